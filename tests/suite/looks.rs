//! What is printed looks as it did. `docs/testing.md` says how to renew the reference pictures, and to add one.

mod compare;

use image::RgbImage;

use self::compare::{CHANGED, assert_looks, difference, pages, pages_on, side_by_side};
use crate::support::{Desk, project};

/// A module with a test for each case, whose picture is `tests/looks/GROUP/CASE.png`.
macro_rules! looks {
    ($group:ident { $($case:ident: $pages:expr,)* }) => {
        mod $group {
            use super::*;
            $(
                #[test]
                fn $case() {
                    assert_looks(stringify!($group), stringify!($case), &$pages);
                }
            )*
        }
    };
}

fn block(id: &str) -> Vec<RgbImage> {
    pages(&format!("build blocks.yaml --only {id}"), "material", 72.0)
}

looks!(blocks {
    area: block("area"),
    choice: block("choice"),
    clock: block("clock"),
    field: block("field"),
    figure: block("figure"),
    fold: block("fold"),
    grid: block("grid"),
    group: block("group"),
    list: block("list"),
    note: block("note"),
    page: block("page"),
    rating: block("rating"),
    ruling: block("ruling"),
    slots: block("slots"),
    stats: block("stats"),
    table: block("table"),
    table_d66: block("table-d66"),
    table_odds: block("table-odds"),
    text: block("text"),
    track: block("track"),
});

/// On paper just large enough for four cards.
fn deck(arguments: &str) -> Vec<RgbImage> {
    pages(&format!("deck cards.yaml --paper 230x150mm --only {arguments}"), "sheets", 60.0)
}

looks!(cards {
    art: deck("art"),
    backs: deck("backs"),
    full_art: deck("game --layout full-art"),
    game: deck("game"),
    game_mono: deck("game --ink mono"),
    mono: deck("prompt --ink mono"),
    oracle: deck("game --layout oracle"),
    playing: deck("playing"),
    prompt: deck("prompt"),
    tarot: deck("tarot"),
});

/// A sheet, and the two sides of a card.
fn theme(arguments: &str) -> Vec<RgbImage> {
    let sheet = pages(&format!("build theme.yaml --only sheet --theme {arguments}"), "material", 50.0);
    let card = pages(&format!("deck theme.yaml --paper 100x125mm --theme {arguments}"), "sheets", 50.0);
    [sheet, card].concat()
}

looks!(themes {
    case_file: theme("case-file"),
    cocoon: theme("cocoon"),
    conference: theme("conference"),
    deckle: theme("deckle"),
    diagnostic: theme("diagnostic"),
    flyer: theme("flyer"),
    game_show: theme("game-show"),
    illuminated: theme("illuminated"),
    noir: theme("noir"),
    orbit: theme("orbit"),
    ossuary: theme("ossuary"),
    signal: theme("signal"),
    terrace: theme("terrace"),
    thread: theme("thread"),
    thriller: theme("thriller"),
    wallpaper: theme("wallpaper"),
    noir_mono: theme("noir --ink mono"),
});

/// Whole sheets of paper, where places matter more than letters.
fn paper(command: &str, role: &str) -> Vec<RgbImage> {
    pages(command, role, 36.0)
}

looks!(impositions {
    cards_bleed: paper("deck cards.yaml --only five --backs none --bleed 3mm --gutter 2mm --paper letter", "sheets"),
    cards_box: paper("deck cards.yaml --only five --box", "box"),
    cards_duplex: paper("deck cards.yaml --only five", "sheets"),
    cards_fold: paper("deck cards.yaml --only five --backs fold", "sheets"),
    cards_short_edge: paper("deck cards.yaml --only five --flip short-edge", "sheets"),
    mini: paper("preroll kit.yaml --only nights --seed fog --binding mini", "imposed"),
    saddle: paper("zine kit.yaml", "imposed")[..2],
    slips: paper("preroll kit.yaml --only masks --seed fog", "material"),
    tiles: paper("build kit.yaml --only board", "material"),
});

looks!(materials {
    pack: paper("build kit.yaml", "pack")[..2],
    rules: pages("build rules.yaml --only rules,almanac", "rules", 60.0),
    rules_light: pages("build rules.yaml --only rules --ink light", "rules", 50.0),
    rules_large: paper("build rules.yaml --only rules --large-print", "rules"),
    sheet_large: paper("build rules.yaml --only almanac --large-print", "material"),
    words_large: paper("build rules.yaml --only chart --large-print", "large-print"),
    tokens: paper("build blocks.yaml --only tokens", "material"),
    zine: paper("zine kit.yaml --binding none", "reading"),
});

fn prop(id: &str) -> Vec<RgbImage> {
    pages(&format!("build props.yaml --paper a4 --only {id}"), "material", 60.0)
}

looks!(props {
    clipping: prop("clipping"),
    dossier: prop("dossier"),
    filled: prop("filled"),
    letter: prop("letter"),
    plain: prop("plain"),
    sign: prop("sign"),
    tent: prop("tent"),
    tokens: prop("tokens"),
});

#[test]
fn every_built_in_theme_has_a_picture() {
    for theme in std::fs::read_dir(project("templates/themes")).unwrap() {
        let picture = format!("tests/looks/themes/{}.png", theme.unwrap().file_name().display());
        assert!(std::fs::exists(project(&picture)).unwrap(), "there is no {picture}");
    }
}

#[test]
fn a_pale_line_that_moves_by_a_fifth_of_a_millimeter_is_marked() {
    let line_at = |mm: f64| {
        let desk = Desk::with("game.yaml", "title: T\nmaterials: {a: {sheet: A, size: 100x100mm, template: a.typ}}");
        let line = "line(length: 50mm, stroke: 0.4pt + luma(160))";
        desk.write("a.typ", format!("#set page(width: 100mm, height: 100mm)\n#place(dy: {mm}mm, {line})"));
        side_by_side(&pages_on(&desk, "build game.yaml --only a", "material", 72.0))
    };
    let before = line_at(20.0);
    assert!(difference(&before, &line_at(20.0)).is_none());
    let marked = difference(&before, &line_at(20.2)).unwrap();
    // The line is 142 pixels long.
    assert!((140..450).contains(&marked.pixels().filter(|pixel| **pixel == CHANGED).count()));
}
