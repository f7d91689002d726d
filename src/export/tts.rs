//! A Tabletop Simulator saved object.

use serde_json::{Map, Value as Json, json};

use crate::base::hash::sha256;
use crate::game::deck::Card;
use crate::impose::atlas::Atlas;
use crate::text::Text;

/// One sheet of cards, with the addresses of its pictures.
pub struct Sheet {
    pub faces: String,
    pub backs: String,
    /// Otherwise `backs` is a sheet like `faces`.
    pub has_one_back: bool,
    pub grid: Atlas,
}

/// The game knows a sheet by a number, and mixes up the cards of two decks that use the same. So the number comes
/// from the pictures, whose names hold their hashes. A card's id, a hundred times as large, must fit in 31 bits.
fn numbers(sheets: &[Sheet]) -> Vec<usize> {
    const NUMBERS: std::ops::Range<usize> = 1_000_000..10_000_000;
    let mut numbers = Vec::new();
    for Sheet { faces, backs, .. } in sheets {
        let names = [faces, backs].map(|address| address.rsplit(['/', '\\']).next().unwrap_or_default());
        let hash = usize::from_str_radix(&sha256(names.concat().as_bytes())[..7], 16).unwrap_or_default();
        numbers.extend((hash..).map(|hash| NUMBERS.start + hash % NUMBERS.len()).find(|free| !numbers.contains(free)));
    }
    numbers
}

/// A face-down deck. Each copy comes with its sheet and its slot there, both from 0.
pub fn saved_object<'a>(
    title: &str,
    credit: &str,
    sheets: &[Sheet],
    copies: impl Iterator<Item = (&'a Card, usize, usize)>,
) -> Vec<u8> {
    let numbers = numbers(sheets);
    let entry = |index: usize| {
        let Sheet { faces, backs, has_one_back, grid } = &sheets[index];
        let sheet = json!({
            "FaceURL": faces, "BackURL": backs, "NumWidth": grid.columns, "NumHeight": grid.rows,
            "BackIsHidden": true, "UniqueBack": !has_one_back, "Type": 0,
        });
        (numbers[index].to_string(), sheet)
    };
    let face_down = json!({
        "posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1,
    });
    let card = |(card, sheet, slot): (&Card, usize, usize)| {
        json!({
            "Name": "Card", "Nickname": card.name(),
            "Description": card.text.as_ref().map_or(String::new(), Text::plain),
            "Transform": face_down, "Hands": true, "HideWhenFaceDown": true,
            "CardID": numbers[sheet] * 100 + slot, "CustomDeck": Map::from_iter([entry(sheet)]),
        })
    };
    let mut cards: Vec<Json> = copies.map(card).collect();
    // The game has no decks of one card.
    let object = if cards.len() == 1 {
        cards.remove(0)
    } else {
        json!({
            "Name": "DeckCustom", "Nickname": title, "Description": credit, "Transform": face_down,
            "HideWhenFaceDown": true,
            "DeckIDs": cards.iter().map(|card| &card["CardID"]).collect::<Vec<_>>(),
            "CustomDeck": (0..sheets.len()).map(entry).collect::<Map<_, _>>(),
            "ContainedObjects": cards,
        })
    };
    format!("{:#}\n", json!({"SaveName": title, "ObjectStates": [object]})).into_bytes()
}
