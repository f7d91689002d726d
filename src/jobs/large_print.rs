//! In large print, a piece that has to keep its size gets its words on pages beside it.

use std::collections::HashSet;
use std::sync::Arc;

use super::kit::{Kit, print, template};
use super::log::Log;
use super::outlet::Output;
use super::piece::Piece;
use super::rules::free_name;
use crate::base::Reported;
use crate::base::report::Role;
use crate::game::deck::Card;
use crate::game::{Block, Material};
use crate::template::Template;
use crate::text::has_whole;
use crate::view::reading::Words;
use crate::view::{self, PageSetup};

/// The words of a board, or of a sheet that cannot grow.
pub fn of_blocks(
    kit: &Kit<'_>,
    material: &Material,
    blocks: &[Block],
    log: &mut Log,
) -> Result<Option<Piece>, Reported> {
    if kit.run.options.large_print { write(kit, material, Words::Blocks(blocks), log) } else { Ok(None) }
}

/// The words of each distinct card. Plain playing cards have none.
///
/// `template_of` gives a card's own template. Columns that it does not name may be a designer's private notes.
pub fn of_cards<'t>(
    kit: &Kit<'_>,
    material: &Material,
    cards: &[Arc<Card>],
    template_of: impl Fn(&Card) -> Option<&'t Arc<Template>>,
    log: &mut Log,
) -> Result<Option<Piece>, Reported> {
    if !kit.run.options.large_print {
        return Ok(None);
    }
    let as_printed = |card: &Arc<Card>| {
        let source = template_of(card).map_or("", |template| &template.source().text);
        let mut card = Card::clone(card);
        card.extra.retain(|(name, _)| has_whole(source, name, '_'));
        card
    };
    let has_words = |card: &Card| {
        [&card.title, &card.subtitle, &card.text, &card.footer].iter().any(|text| text.is_some())
            || card.further().next().is_some()
    };
    let mut seen = HashSet::new();
    let distinct = cards.iter().filter(|card| seen.insert(Arc::as_ptr(card)));
    let cards = Vec::from_iter(distinct.map(as_printed).filter(has_words));
    if cards.is_empty() { Ok(None) } else { write(kit, material, Words::Cards(&cards), log) }
}

fn write(kit: &Kit<'_>, material: &Material, words: Words<'_>, log: &mut Log) -> Result<Option<Piece>, Reported> {
    let (game, mut resources) = (&kit.game, kit.typesetter.resources());
    let page = PageSetup::at_home(kit.printer.paper.portrait());
    let view = view::reading::words(&mut resources, game, page, kit.party, material, words);
    let document = print(kit, &template(kit, None, "words", log)?, &view, &resources, log)?;
    let name = free_name(game, &format!("{}-large-print", material.id));
    let output = Output { name: &name, ..Output::of(material, Role::LargePrint) };
    kit.outlet.document(&document, &kit.printer.for_reading(&document), output, log)?;
    let title = game.labels.fill("in-large-print", &[("title", &material.title.markup)]);
    let mut piece = Piece::to_read(title, &document, game.labels.get("prepare-large-print"));
    piece.is_optional = material.is_optional();
    Ok(Some(piece))
}
