//! What a book holds of a game, so that it can be played from the book alone.

use std::sync::Arc;

use super::model::{Item, Zine};
use super::trimming::{Printed, for_a_zine, logs, trimmed};
use crate::base::{Code, Diagnostic};
use crate::game::deck::{Card, Deck};
use crate::game::material::{Kind, Sheet};
use crate::game::prop::Prop;
use crate::game::token::Token;
use crate::game::{Block, Game, Material, Party};
use crate::source::draft::Count;
use crate::source::draft::address::Address;
use crate::text::Markup;

/// A deck of more different cards is in a book only if it is asked for.
const MOST_DESIGNS: usize = 250;
/// A card that only larger tables use is looked for at a table of so many more.
const MORE_SEATS: u32 = 8;

pub struct Holdings<'a> {
    /// Empty where a manuscript takes their place.
    pub rules: Vec<Block>,
    /// In the order of the zine file's `pieces`, or else of the game's materials.
    pub pieces: Vec<Held<'a>>,
    /// Decks that would swamp the book or cannot be dealt, each with the reason.
    pub left_out: Vec<(&'a Material, String)>,
    /// Says what the sheets of a user's game have lost.
    pub notes: Vec<Diagnostic>,
    /// Where readers get the full-size kit.
    pub url: Option<&'a Address>,
}

pub struct Held<'a> {
    pub material: &'a Material,
    /// The table that it is shown for.
    pub party: Party,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    /// Without its empty logs and what the rules have said.
    Sheet(Sheet),
    Cards(Vec<Design>),
    Tokens(&'a [Token]),
}

/// One of a deck's different cards.
pub struct Design {
    pub card: Arc<Card>,
    /// How many the deck has, unless it is one.
    pub copies: Option<Markup>,
}

/// The table that a material is shown for: the game's usual one, if it is used there.
pub fn party_for(game: &Game, material: Option<&Material>) -> Party {
    let usual = game.party(None).unwrap_or(Party { players: 4, seats: 4, is_seeded: false });
    let needed =
        material.and_then(|material| material.handling.players).filter(|players| !usual.is_within(Some(*players)));
    needed.and_then(|players| game.party(Some(players.least as u32)).ok()).unwrap_or(usual)
}

/// A number of things in words that hold for any table.
pub fn amount(game: &Game, count: Count) -> Markup {
    let (labels, gms) = (&game.labels, u32::from(game.gm.is_some()));
    match count {
        Count { per_player: 0, .. } => format!("× {}", count.of(0)).into(),
        Count { per_player, plus: 0 } if gms == 0 => labels.fill("per-player", &[("n", &per_player)]),
        Count { per_player, plus } => {
            let least = game.players.as_ref().map_or(1, |(span, _)| (span.least as u32).saturating_sub(gms));
            let seats = least.max(plus.min(0).unsigned_abs() / per_player + 1);
            labels.fill(
                "per-further-player",
                &[("n", &count.of(seats)), ("players", &(seats + gms)), ("more", &per_player)],
            )
        }
    }
}

/// A deck that a seed deals has the same cards in every copy of the book.
fn designs(game: &Game, material: &Material, deck: &Deck) -> Result<Vec<Design>, Diagnostic> {
    let usual = party_for(game, Some(material));
    let deal = |party| deck.cards(&material.id, party, &game.id, None, &mut Vec::new());
    let cards = deal(Party { seats: usual.seats + MORE_SEATS, ..usual }).or_else(|_| deal(usual))?;
    let design = |copies: &[Arc<Card>]| {
        let (card, is_listed) = (copies[0].clone(), deck.generated().is_none());
        Design { copies: (is_listed && card.qty != Count::ONE).then(|| amount(game, card.qty)), card }
    };
    Ok(cards.chunk_by(Arc::ptr_eq).map(design).collect())
}

/// Whether a table needs it that has real dice and cards.
fn is_needed(material: &Material) -> bool {
    let is_pointless = match &material.kind {
        Kind::Sheet(sheet) => matches!(sheet.prop, Some(Prop::Tent)),
        Kind::Deck(deck) => deck.is_standard,
        _ => false,
    };
    let handling = &material.handling;
    !is_pointless && !material.stands_in() && handling.pack != Some(false) && handling.seeded != Some(true)
}

fn left_out_log(grid: &Block) -> Diagnostic {
    let note = Diagnostic::note(Code::Skipped, "the book leaves out this grid, since it is only empty rows");
    note.at(&grid.title.at).hint("To keep it, give it `zine: true`.")
}

impl Zine {
    /// `None` if that item of the contents is no game.
    pub fn holdings(&self, item: usize) -> Option<Holdings<'_>> {
        let Item::Game { game, rules: own_rules, pieces: chosen } = self.contents.get(item)? else { return None };
        let rules = if own_rules.is_some() { Vec::new() } else { for_a_zine(&game.rules) };
        let printed = Printed::by(if own_rules.is_some() { &[] } else { &game.rules }, party_for(game, None));
        let is_wanted = |material: &&Material| {
            material.handling.zine.unwrap_or_else(|| is_needed(material)) && !self.places(game, material)
        };
        let materials: Vec<&Material> = match chosen {
            Some(places) => places.iter().map(|place| &game.materials[*place]).collect(),
            None => game.materials.iter().filter(is_wanted).collect(),
        };
        let (mut pieces, mut left_out, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for material in materials {
            let is_asked = chosen.is_some() || material.handling.zine == Some(true);
            let party = party_for(game, Some(material));
            let mut hold = |material, form| pieces.push(Held { material, party, form });
            match &material.kind {
                // Each copy of a letter says something else.
                Kind::Sheet(Sheet { prop: Some(_), .. }) => {
                    for (version, sheet) in material.versions() {
                        hold(version, Form::Sheet(Sheet { blocks: for_a_zine(&sheet.blocks), ..sheet.clone() }));
                    }
                }
                Kind::Sheet(sheet) => {
                    let whole = || Some(for_a_zine(&sheet.blocks)).filter(|blocks| is_asked && !blocks.is_empty());
                    let trimmed = trimmed(sheet, &printed, party);
                    if !game.folder.is_built_in && (trimmed.is_some() || !is_asked) {
                        notes.extend(logs(&sheet.blocks).into_iter().map(left_out_log));
                    }
                    if let Some(blocks) = trimmed.or_else(whole) {
                        hold(material, Form::Sheet(Sheet { blocks, ..sheet.clone() }));
                    }
                }
                Kind::Deck(deck) => match designs(game, material, deck) {
                    Ok(cards) if cards.is_empty() => {}
                    Ok(cards) if !is_asked && cards.iter().all(|design| printed.has_card(&design.card)) => {}
                    Ok(cards) if is_asked || cards.len() <= MOST_DESIGNS => hold(material, Form::Cards(cards)),
                    Ok(_) => left_out.push((material, "it has too many cards".into())),
                    Err(fault) => left_out.push((material, fault.message)),
                },
                Kind::Tokens(tokens) => hold(material, Form::Tokens(tokens)),
                Kind::Preroll(_) => {}
            }
        }
        Some(Holdings { rules, pieces, left_out, notes, url: game.url.as_ref().or(self.front.url.as_ref()) })
    }
}
