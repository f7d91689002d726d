//! Pages to read, as their templates see them: the rules, and the words of a piece in large print.

use std::sync::Arc;

use serde::Serialize;

use super::block::{BlockView, Blocks};
use super::{PageSetup, Resources, View};
use crate::game::block::Kind;
use crate::game::deck::{Card, Part, PartKind};
use crate::game::{Block, Game, Labels, Material, Party, material};
use crate::text::{Markup, Text};

#[derive(Serialize)]
pub struct WithRules<'a> {
    rules: RulesView<'a>,
}

#[derive(Serialize)]
struct RulesView<'a> {
    site: usize,
    title: Markup,
    plain_title: Markup,
    hint: Option<&'a Text>,
    needs: Vec<&'a Text>,
    blocks: Vec<BlockView>,
}

/// What a piece of fixed size has to read.
#[derive(Clone, Copy)]
pub enum Words<'a> {
    Blocks(&'a [Block]),
    Cards(&'a [Card]),
}

#[derive(Serialize)]
pub struct WithWords<'a> {
    words: WordsView<'a>,
}

#[derive(Serialize)]
struct WordsView<'a> {
    site: usize,
    title: &'a Text,
    plain_title: Markup,
    hint: Option<&'a Text>,
    blocks: Vec<BlockView>,
    cards: Vec<CardWords<'a>>,
}

#[derive(Serialize)]
struct CardWords<'a> {
    site: usize,
    corner: Option<&'a Text>,
    title: Option<&'a Text>,
    subtitle: Option<&'a Text>,
    text: Option<&'a Text>,
    footer: Option<&'a Text>,
    /// Its parts, and then its further columns, each with its name.
    others: Vec<Markup>,
}

/// `beside` are the materials that the table will have too.
pub fn rules<'a>(
    resources: &mut Resources,
    game: &'a Game,
    page: PageSetup,
    party: Party,
    beside: &[&Material],
) -> View<'a, WithRules<'a>> {
    let mut on_sheets = Vec::new();
    for material in beside {
        let material::Kind::Sheet(sheet) = &material.kind else { continue };
        let label = if sheet.is_board { "on-the-board" } else { "on-the-sheet" };
        let pointer = game.labels.fill(label, &[("title", &material.title.markup)]);
        add_blocks(&sheet.blocks, party, &pointer, &mut on_sheets);
    }
    let site = resources.add_origin(&game.title.at, "the rules".into());
    let site = resources.as_piece(site);
    let mut blocks = Blocks::new(resources, &game.theme, &game.labels, party);
    blocks.on_sheets = Some(on_sheets);
    let (blocks, title) = (blocks.list(&game.rules), game.labels.get("rules"));
    let (hint, needs) = (game.tagline.as_ref(), game.needs_beside(beside));
    let rules = RulesView { site, plain_title: title.unformatted(), title, hint, needs, blocks };
    View::new(resources, game, &game.theme, page, WithRules { rules })
}

/// Notes each block that a sheet prints tonight, with the words that point to it.
fn add_blocks(blocks: &[Block], party: Party, pointer: &Markup, found: &mut Vec<(Arc<Kind>, Markup)>) {
    for block in blocks.iter().filter(|block| party.sees(&block.layout)) {
        found.push((block.kind.clone(), pointer.clone()));
        add_blocks(block.kind.children(), party, pointer, found);
    }
}

pub fn words<'a>(
    resources: &mut Resources,
    game: &'a Game,
    page: PageSetup,
    party: Party,
    material: &'a Material,
    words: Words<'a>,
) -> View<'a, WithWords<'a>> {
    let (title, hint) = (&material.title, material.handling.hint.as_ref());
    let site = resources.add_titled("large print of", title);
    let site = resources.as_piece(site);
    let (blocks, cards) = match words {
        Words::Blocks(blocks) => {
            (Blocks::new(resources, &material.theme, &game.labels, party).list(blocks), Vec::new())
        }
        Words::Cards(cards) => {
            (Vec::new(), cards.iter().map(|card| card_words(resources, card, &game.labels)).collect())
        }
    };
    let words = WordsView { site, title, plain_title: title.markup.unformatted(), hint, blocks, cards };
    View::new(resources, game, &material.theme, page, WithWords { words })
}

fn card_words<'a>(resources: &mut Resources, card: &'a Card, labels: &Labels) -> CardWords<'a> {
    let of_part = |part: &Part| match (&part.label, part.kind) {
        (Some(label), _) => format!("{}: {}", label.markup, part.value.markup),
        (None, PartKind::Cost) => format!("{}: {}", labels.get("cost"), part.value.markup),
        (None, _) => part.value.markup.to_string(),
    };
    let kinds = [PartKind::Cost, PartKind::Stat, PartKind::Paragraph, PartKind::Flavor];
    let parts = card.type_line().into_iter().chain(kinds.into_iter().flat_map(|kind| card.given(kind)).map(of_part));
    let other =
        |(name, text): &(String, Text)| format!("{}: {}", Markup::literal(&name.replace('_', " ")), text.markup);
    let columns = card.extra.iter().filter(|(_, text)| !text.is_empty()).map(other);
    CardWords {
        site: resources.add_origin(&card.at, "this card".into()),
        corner: card.corner.as_ref(),
        title: card.title.as_ref(),
        subtitle: card.subtitle.as_ref(),
        text: card.text.as_ref(),
        footer: card.footer.as_ref(),
        others: parts.chain(columns).map(Markup::from).collect(),
    }
}
