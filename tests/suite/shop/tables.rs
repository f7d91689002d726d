//! Tabletop Simulator and Foundry VTT.

use std::path::Path;

use serde_json::{Value, json};

use super::numbered;
use crate::support::{Desk, Ran, message};

fn read(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn saved_object(ran: &Ran) -> Value {
    read(ran.files("export").last().unwrap())["ObjectStates"][0].take()
}

/// The sheet that a card's id names.
fn sheet_of<'a>(deck: &'a Value, id: &Value) -> &'a Value {
    &deck["CustomDeck"][(id.as_u64().unwrap() / 100).to_string()]
}

fn picture(url: &Value) -> image::RgbImage {
    let path = url.as_str().unwrap().strip_prefix(if cfg!(windows) { "file:///" } else { "file://" });
    let picture = image::open(path.unwrap()).unwrap();
    assert_eq!(picture.color(), image::ColorType::Rgb8);
    picture.into_rgb8()
}

fn grid(sheet: &Value) -> (u32, u32) {
    (sheet["NumWidth"].as_u64().unwrap() as u32, sheet["NumHeight"].as_u64().unwrap() as u32)
}

/// The pixels of one slot of a sheet.
fn slot(picture: &image::RgbImage, (columns, rows): (u32, u32), slot: u32) -> image::RgbImage {
    assert_eq!((picture.width() % columns, picture.height() % rows), (0, 0));
    let (width, height) = (picture.width() / columns, picture.height() / rows);
    image::imageops::crop_imm(picture, slot % columns * width, slot / columns * height, width, height).to_image()
}

#[test]
fn seventy_cards_take_two_sheets_and_none_lies_in_the_hidden_slot() {
    let csv = (0..70).fold("title,color\n".to_owned(), |csv, n| csv + &format!("Card {n},#{n:02x}2040\n"));
    let ran = Desk::with("cards.csv", csv).clean(&["deck", "cards.csv", "--preset", "tts"]);
    let deck = saved_object(&ran);
    let entries = [0, 69].map(|card| sheet_of(&deck, &deck["DeckIDs"][card]));
    let sheets = entries.map(|sheet| (grid(sheet), picture(&sheet["FaceURL"])));
    assert_eq!([sheets[0].0, sheets[1].0], [(10, 7), (2, 2)]);
    assert!(sheets.iter().all(|(_, picture)| picture.width().max(picture.height()) <= 4096));
    assert_eq!(picture(&entries[0]["BackURL"]).dimensions(), (750, 1050));

    let cards = deck["ContainedObjects"].as_array().unwrap();
    assert_eq!(cards.len(), 70);
    for (n, card) in cards.iter().enumerate() {
        assert_eq!((&card["Nickname"], &card["CardID"]), (&json!(format!("Card {n}")), &deck["DeckIDs"][n]));
        let id = card["CardID"].as_u64().unwrap() as u32;
        let ((columns, rows), picture) = &sheets[n / 69];
        assert_eq!(sheet_of(&deck, &card["CardID"]), entries[n / 69]);
        assert!(id % 100 < columns * rows - 1);
        let corner = picture.get_pixel(
            id % 100 % columns * (picture.width() / columns),
            (id % 100 / columns + 1) * (picture.height() / rows) - 2,
        );
        assert_eq!(corner.0, [n as u8, 0x20, 0x40]);
    }
    assert!(slot(&sheets[1].1, (2, 2), 3) == picture(&entries[1]["BackURL"]));
}

#[test]
fn copies_share_a_slot_and_backs_that_differ_get_a_sheet_in_the_same_order() {
    let desk = Desk::with("cards.csv", "title,back,qty\nFog,Day,2\nRain,Night,1\nSun,Day,1\n");
    let deck = saved_object(&desk.clean(&["deck", "cards.csv", "--preset", "tts"]));
    let sheet = sheet_of(&deck, &deck["DeckIDs"][0]);
    let ids = [0, 0, 1, 2].map(|slot| deck["DeckIDs"][0].as_u64().unwrap() / 100 * 100 + slot);
    assert_eq!((&deck["DeckIDs"], &sheet["UniqueBack"]), (&json!(ids), &json!(true)));
    let backs = picture(&sheet["BackURL"]);
    let [fog, rain, sun] = [0, 1, 2].map(|at| slot(&backs, grid(sheet), at));
    assert!(fog == sun && fog != rain);
}

#[test]
fn one_card_is_no_deck_and_hosted_pictures_get_their_address() {
    let desk = Desk::with("cards.csv", numbered(1));
    let card =
        saved_object(&desk.clean(&["deck", "cards.csv", "--preset", "tts", "--base-url", "https://example.org/a/"]));
    assert_eq!(card["Name"], "Card");
    let address = sheet_of(&card, &card["CardID"])["FaceURL"].as_str().unwrap();
    let file = address.strip_prefix("https://example.org/a/").unwrap();
    assert!(file.starts_with("cards-tts/faces-1-") && desk.path("output/cards").join(file).is_file());
}

#[test]
fn a_sheet_changes_its_address_and_its_number_just_when_it_changes() {
    let desk = Desk::new();
    let made = |title: &str| {
        desk.write("cards.csv", format!("title\n{title}\n"));
        let card = saved_object(&desk.clean(&["deck", "cards.csv", "--preset", "tts"]));
        (card["CardID"].clone(), sheet_of(&card, &card["CardID"])["FaceURL"].clone())
    };
    let [fog, again, rain] = ["Fog", "Fog", "Rain"].map(made);
    assert!(fog == again && fog.0 != rain.0 && fog.1 != rain.1);
    assert!(rain.0.as_i64() < Some(i32::MAX.into()));
}

const TABLES: &str = "
title: Moor
blocks:
  plain: {table: Plain, roll: d6, rows: {'1,6': a, 2-5: b}}
  sum: {table: Sum, roll: 2d6, rows: {2-6: a, 7: b, 8+: c}}
  high: {table: High, roll: 3d6 highest, rows: {1-3: a, 4-5: b, 6: c}}
  low: {table: Low, roll: 2d6 lowest, rows: {1: a, 2-6: b}}
  tens: {table: Tens, roll: d66, rows: {11-23: a, 24-66: b}}
  sorted: {table: Sorted, roll: d66 sorted, rows: {11: a, 12-26: b, 33-66: c}}
  suit: {table: Suit, roll: suit, rows: {hearts: {text: a, points: 2}, 'diamonds,spades': {text: b, points: 1}, clubs: c}}
  rank: {table: Rank, roll: rank, rows: {2-10: a, J-A: b}}
  tarot: {table: Tarot, roll: tarot, overlaps: true, rows: {0-11: a, 10-21: b}}
  hand: {table: Hand, roll: total, sum: {of: suit, draws: 3}, rows: {0-2: a, 3: b, 4+: c}}
";

/// Every equally likely total of the formulas that Deckle writes, by Foundry's rules.
fn totals(formula: &str) -> Vec<i64> {
    if formula == "1d6 * 10 + 1d6" {
        return (0..36).map(|throw| (throw / 6 + 1) * 10 + throw % 6 + 1).collect();
    }
    let (dice, keep) = formula.split_once('k').unwrap_or((formula, ""));
    let (count, sides) = dice.split_once('d').unwrap();
    let (count, sides): (u32, i64) = (count.parse().unwrap(), sides.parse().unwrap());
    let total = |throw: i64| {
        let faces = (0..count).map(|die| throw / sides.pow(die) % sides + 1);
        match keep {
            "h" => faces.max().unwrap(),
            "l" => faces.min().unwrap(),
            _ => faces.sum(),
        }
    };
    (0..sides.pow(count)).map(total).collect()
}

#[test]
fn foundry_rolls_every_kind_of_table_with_the_odds_that_deckle_counts() {
    let desk = Desk::with("game.yaml", TABLES);
    let (ran, odds) = (desk.clean(&["export", "game.yaml", "--to", "foundry"]), desk.clean(&["odds", "game.yaml"]));
    let (files, tables) = (ran.files("export"), odds.report["tables"].as_array().unwrap());
    assert_eq!((files.len(), tables.len()), (10, 10));
    for (path, table) in files.iter().zip(tables) {
        let exported = read(path);
        assert_eq!(exported["name"], table["title"]);
        let totals = totals(exported["formula"].as_str().unwrap());
        for row in table["rows"].as_array().unwrap() {
            let text = format!("<p>{}</p>", row["text"].as_str().unwrap());
            let is_row = |result: &&Value| result["description"].as_str().unwrap().starts_with(&text);
            let hits = |result: &Value| {
                assert_eq!((&result["type"], &result["drawn"]), (&json!("text"), &json!(false)));
                assert!(result["weight"].as_u64() > Some(0) && result["name"].is_string());
                let range = result["range"][0].as_i64().unwrap()..=result["range"][1].as_i64().unwrap();
                totals.iter().filter(|total| range.contains(total)).count()
            };
            let hits: usize = exported["results"].as_array().unwrap().iter().filter(is_row).map(hits).sum();
            let (ways, out_of) = row["chance"].as_str().unwrap().split_once('/').unwrap();
            assert_eq!(
                hits * out_of.parse::<usize>().unwrap(),
                totals.len() * ways.parse::<usize>().unwrap(),
                "{table}"
            );
        }
    }
    let converted = ran.diagnostics().iter().filter(|found| found["code"] == "converted");
    let ids: Vec<&str> = converted.map(|found| message(found).split('`').nth(1).unwrap()).collect();
    assert_eq!(ids, ["sorted", "suit", "rank", "tarot", "hand"]);
}

#[test]
fn a_table_with_no_odds_or_with_rounded_odds_gets_a_warning_at_its_line() {
    let game = "title: Moor
blocks:
  oars: {table: Oars, roll: assigned d6, rows: {1-3: a, 4+: b}}
  score: {table: Score, roll: total, rows: {-2-0: a, 1+: b}}
  coin: {table: Coin, roll: d6, rows: {1: {text: a, points: 1}, 2-6: b}}
  many: {table: Many, roll: total, sum: {of: coin, draws: 20}, rows: {0-19: a, 20: b}}
";
    let ran = Desk::with("game.yaml", game).run(&["export", "game.yaml", "--to", "foundry"]);
    let found: Vec<Value> =
        ran.diagnostics().iter().map(|it| json!([it["severity"], it["code"], it["line"]])).collect();
    assert_eq!(
        json!(found),
        json!([["warning", "no-odds", 3], ["warning", "no-odds", 4], ["warning", "converted", 6]])
    );
    let [oars, score, _, many] = [0, 1, 2, 3].map(|table| read(&ran.files("export")[table]));
    assert_eq!((&oars["results"][1]["range"], &score["results"][0]["range"]), (&json!([4, 6]), &json!([-2, 0])));
    assert_eq!((&score["formula"], &many["results"][1]["weight"]), (&json!("1d4 - 3"), &json!(1)));
}

#[test]
fn a_rows_text_reaches_foundry_as_html_that_says_what_was_typed() {
    let row = r#"{title: Fog, text: "**Run** <b>far</b> & <:hearts>\nHide"}"#;
    let desk =
        Desk::with("game.yaml", format!("title: Moor\nblocks:\n  omens: {{table: Omens, rows: [{row}, Rain]}}\n"));
    let table = read(&desk.clean(&["export", "game.yaml", "--to", "foundry"]).files("export")[0]);
    assert_eq!(table["results"][0]["name"], "Fog");
    assert!(table["results"][0]["text"].as_str().unwrap().starts_with("<p><strong>Fog</strong></p><p><strong>Run"));
    assert_eq!([&table["_stats"]["coreVersion"], &table["results"][0]["_stats"]["coreVersion"]], ["12.331"; 2]);
    assert_eq!(
        table["results"][0]["description"],
        "<p><strong>Run</strong> &lt;b&gt;far&lt;/b&gt; &amp; ♥<br>Hide</p>"
    );
    Desk::with("game.yaml", "title: Moor\n").fails(&["export", "game.yaml", "--to", "foundry"], "nothing");
}
