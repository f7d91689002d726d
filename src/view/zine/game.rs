//! A game's pages in a zine. They have its own theme and labels.

use serde::Serialize;

use super::chapter::{Anchors, Context, Passage, ThemedSheet, party_for};
use super::part::{WithPart, part};
use crate::game::manuscript::Chapter;
use crate::game::material::Sheet;
use crate::game::{Game, Material};
use crate::text::{Markup, Text, shell_word};
use crate::view::block::{BlockView, Blocks};
use crate::view::{Resources, View};

/// How a game's rules are made to end at the foot of a page.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Fit {
    /// How much of a page the opener takes beyond its least.
    pub opener: f64,
    /// Whether the type is a little smaller.
    pub tight: bool,
}

#[derive(Serialize)]
struct Rules<'a> {
    title: &'a Text,
    site: usize,
    has_opener: bool,
    fit: Fit,
    blocks: Vec<BlockView>,
    /// A manuscript in place of the blocks.
    prose: Option<Vec<Passage>>,
    columns: u32,
    kit: Option<Kit<'a>>,
}

/// The materials that are not in the zine, and how to print them.
#[derive(Serialize)]
struct Kit<'a> {
    pieces: Vec<&'a Text>,
    command: Markup,
}

#[derive(Serialize)]
struct OneSheet {
    sheet: ThemedSheet,
}

/// One game in one zine.
#[derive(Clone, Copy)]
pub struct GameViews<'a> {
    pub context: Context<'a>,
    pub game: &'a Game,
    pub rules: Option<&'a Chapter>,
}

impl<'a> GameViews<'a> {
    /// One sheet alone on the zine's page.
    pub fn sheet(
        self,
        resources: &mut Resources,
        material: &Material,
        sheet: &Sheet,
    ) -> View<'a, impl Serialize + use<'a>> {
        let sheet = ThemedSheet::of(resources, self.game, material, sheet, self.context.page);
        self.part(resources, "sheet", OneSheet { sheet })
    }

    /// A deck's cards.
    pub fn cards(self, resources: &mut Resources, cards: &Chapter) -> View<'a, impl Serialize + use<'a>> {
        let chapter = self.context.chapter(resources, cards, 0.0, &mut Vec::new());
        self.part(resources, "cards", chapter)
    }

    /// The game's opener and rules alone, and how to print the materials that are `apart` from the zine.
    pub fn rules(
        self,
        resources: &mut Resources,
        apart: &[&'a Material],
        fit: Fit,
        anchors: &mut Anchors,
    ) -> View<'a, impl Serialize + use<'a>> {
        let game = self.game;
        let site = resources.add_titled("game", &game.title);
        let site = resources.as_piece(site);
        let own = if self.rules.is_some() { &[] } else { &game.rules[..] };
        let blocks = Blocks::new(resources, &game.theme, &game.labels, party_for(game, None)).list(own);
        let prose = self.rules.map(|rules| self.context.passages(resources, rules, anchors));
        let needs_seed = apart.iter().any(|material| material.is_seeded() || material.stands_in());
        let command =
            format!("deckle build {}{}", shell_word(&game.source), if needs_seed { " --seed WORD" } else { "" });
        let kit =
            Kit { pieces: apart.iter().map(|material| &material.title).collect(), command: Markup::literal(&command) };
        let (has_opener, kit) = (!self.context.zine.is_one_game(), (!apart.is_empty()).then_some(kit));
        let columns = if prose.is_some() { self.context.columns() } else { 1 };
        self.part(resources, "rules", Rules { title: &game.title, site, has_opener, fit, blocks, prose, columns, kit })
    }

    fn part<T: Serialize>(
        self,
        resources: &mut Resources,
        kind: &'static str,
        own: T,
    ) -> View<'a, WithPart<View<'a, T>>> {
        let Context { zine, page, .. } = self.context;
        let own = View::new(resources, self.game, &self.game.theme, page, own);
        part(resources, &zine.front, page, kind, own)
    }
}
