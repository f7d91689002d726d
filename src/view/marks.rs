//! Marks for the printer and the knife, as templates see them: around cards, around tiles, and on the test page.

use serde::Serialize;

use super::{PageSetup, Resources, View};
use crate::game::{Game, Material};
use crate::impose::grid::{Grid, Line};
use crate::impose::offset::Offset;
use crate::impose::tiles::{Tile, Tiling};
use crate::text::Markup;

#[derive(Serialize)]
pub struct WithMarks<T> {
    marks: T,
    site: usize,
    title: Markup,
}

#[derive(Serialize)]
pub struct CardMarks {
    crop: Vec<Line>,
    fold: Vec<Line>,
    /// Where it starts, and whether it is upright.
    ruler: Option<(f64, f64, bool)>,
    seed: Option<Markup>,
    /// Lines of fine print, for the margin across from the ruler.
    credit: Option<String>,
}

#[derive(Serialize)]
pub struct TileMarks<'a> {
    tiles: &'a [Tile],
    captions: Vec<Markup>,
    rows: usize,
    columns: usize,
    border: f64,
    overlap: f64,
}

#[derive(Serialize)]
pub struct TestSheet {
    site: usize,
    title: Markup,
    corrected: Option<Markup>,
}

/// `seed` is the one that chose the cards.
pub fn around_cards<'a>(
    resources: &mut Resources,
    game: &'a Game,
    material: &Material,
    grid: &Grid,
    seed: Option<&str>,
    credit: Option<String>,
) -> View<'a, WithMarks<CardMarks>> {
    let seed = seed.map(|seed| game.labels.fill("seeded", &[("seed", &Markup::literal(seed))]));
    let marks = CardMarks { crop: grid.crop_marks(), fold: grid.fold_marks(), ruler: grid.ruler(), seed, credit };
    with_marks(resources, game, material, PageSetup { size: grid.sheet, bleed: 0.0, safe: 0.0, inner: 0.0 }, marks)
}

/// A page for each tile, with its caption and where to trim and join it.
pub fn around_tiles<'a>(
    resources: &mut Resources,
    game: &'a Game,
    material: &Material,
    tiling: &'a Tiling,
    [border, overlap]: [f64; 2],
) -> View<'a, WithMarks<TileMarks<'a>>> {
    let Tiling { sheet, columns, rows, tiles } = tiling;
    let caption = |tile: &Tile| {
        let (title, row, column) = (&material.title.markup, tile.row + 1, tile.column + 1);
        let places = [("row", &row), ("rows", rows), ("column", &column), ("columns", columns)];
        let places = places.map(|(name, number)| (name, number as &dyn std::fmt::Display));
        game.labels.fill("tile", &[&places[..], &[("title", title)]].concat())
    };
    let captions = tiles.iter().map(caption).collect();
    let marks = TileMarks { tiles, captions, rows: *rows, columns: *columns, border, overlap };
    with_marks(resources, game, material, PageSetup::at_home(*sheet), marks)
}

fn with_marks<'a, T: Serialize>(
    resources: &mut Resources,
    game: &'a Game,
    material: &Material,
    page: PageSetup,
    marks: T,
) -> View<'a, WithMarks<T>> {
    let site = resources.add_origin(&material.title.at, "the marks around this material".into());
    let own = WithMarks { marks, site: resources.as_piece(site), title: material.title.markup.unformatted() };
    View::new(resources, game, &material.theme, page, own)
}

/// `offset` is the one that the sheet allows for.
pub fn test_sheet<'a>(
    resources: &mut Resources,
    game: &'a Game,
    page: PageSetup,
    offset: Offset,
) -> View<'a, TestSheet> {
    let site = resources.add_origin(&game.title.at, "the test page".into());
    let [right, down] = [offset.right, offset.down].map(|mm| format!("{mm:.2}"));
    let corrected = game.labels.fill("calibrate-corrected", &[("right", &right), ("down", &down)]);
    let own = TestSheet {
        site: resources.as_piece(site),
        title: game.labels.get("calibrate").unformatted(),
        corrected: (!offset.is_zero()).then_some(corrected),
    };
    View::new(resources, game, &game.theme, page, own)
}
