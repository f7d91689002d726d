//! The pack's first page, as its template sees it.

use serde::Serialize;

use super::{PageSetup, Resources, View};
use crate::game::{Game, Party};
use crate::text::Markup;

/// What is in a pack, and how to print it.
#[derive(Default, Serialize)]
pub struct Contents {
    pub items: Vec<Item>,
    pub printing: Vec<Markup>,
    /// What to bring besides.
    pub needs: Vec<Markup>,
}

/// A line of the list.
#[derive(Serialize)]
pub struct Item {
    pub title: Markup,
    pub copies: u32,
    pub pages: String,
    pub prepare: Markup,
}

#[derive(Serialize)]
pub struct WithPack<'a> {
    pack: PackView<'a>,
}

#[derive(Serialize)]
struct PackView<'a> {
    site: usize,
    title: Markup,
    #[serde(flatten)]
    contents: &'a Contents,
}

pub fn pack<'a>(
    resources: &mut Resources,
    game: &'a Game,
    page: PageSetup,
    party: Party,
    contents: &'a Contents,
) -> View<'a, WithPack<'a>> {
    let site = resources.add_origin(&game.title.at, "the pack's first page".into());
    let title = game.labels.count("pack-for", party.players as usize);
    let pack = PackView { site: resources.as_piece(site), title, contents };
    View::new(resources, game, &game.theme, page, WithPack { pack })
}
