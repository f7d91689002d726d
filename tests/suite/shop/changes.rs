//! Reprinting only what has changed.

use super::numbered;
use crate::support::{Desk, message};

const AGAIN: [&str; 4] = ["deck", "cards.csv", "--changed-since", "output"];

fn built(csv: &str) -> Desk {
    let desk = Desk::with("cards.csv", csv);
    desk.clean(&["deck", "cards.csv"]);
    desk
}

#[test]
fn only_new_and_changed_cards_are_printed_and_the_old_ones_are_named() {
    let desk = built(&numbered(20));
    let whole = std::fs::read(desk.path("output/cards/cards.pdf")).unwrap();
    let edited = numbered(21).replace("Card 3.,Words", "Card 3.,Other").replace("Card 12.,Words\n", "");
    desk.write("cards.csv", edited);
    let ran = desk.clean(&AGAIN);
    let sheets = ran.pdf("sheets");
    assert_eq!((sheets.pages.len(), sheets.count("Card")), (1, 2));
    assert!(sheets.has("Card 3.") && sheets.has("Card 21."));
    assert!(message(&ran.found("changed")).contains("Take out: “Card 3.”, “Card 12.”."));
    assert!(std::fs::read(desk.path("output/cards/cards.pdf")).unwrap() == whole);

    // The whole deck was recorded, so the next comparison starts from here.
    assert!(desk.clean(&AGAIN).files("sheets").is_empty());
    desk.clean(&["deck", "cards.csv"]);
    assert!(!desk.path("output/cards/cards-changes.pdf").exists());
}

#[test]
fn order_does_not_count_but_copies_do() {
    let desk = built("title,qty\nFog,2\nRain,3\nSun,1\n");
    desk.write("cards.csv", "title,qty\nSun,1\nRain,1\nFog,3\n");
    let ran = desk.clean(&[&AGAIN[..], &["-o", "second"]].concat());
    let sheets = ran.pdf("sheets");
    assert_eq!([sheets.count("Fog"), sheets.count("Rain"), sheets.count("Sun")], [1, 0, 0]);
    assert!(message(&ran.found("changed")).contains("Take out: “Rain” × 2."));
}

#[test]
fn a_new_back_or_new_art_changes_a_card() {
    let desk = Desk::with("cards.csv", "title,back,art\nFog,Day,\nRain,Day,moor.png\nSun,Day,\n");
    let paint = |red| image::RgbImage::from_pixel(700, 700, [red, 90, 60].into()).save(desk.path("moor.png")).unwrap();
    paint(10);
    desk.clean(&["deck", "cards.csv"]);
    paint(200);
    desk.write("cards.csv", "title,back,art\nFog,Night,\nRain,Day,moor.png\nSun,Day,\n");
    let ran = desk.clean(&AGAIN);
    assert!(message(&ran.found("changed")).contains("Put in: “Fog”, “Rain”."));
    assert_eq!(ran.report["files"][0]["pages"], 2);
}

#[test]
fn an_edit_to_the_shapes_that_a_themes_drawings_share_changes_its_cards() {
    let game = "title: Moor\ntheme: cocoon\nmaterials:\n  one: {deck: One, cards: [Fog, Rain]}\n";
    let desk = Desk::with("game.yaml", game);
    let again = ["deck", "game.yaml", "--changed-since", "output"];
    desk.clean(&["deck", "game.yaml"]);
    for radius in [4, 5] {
        assert!(desk.clean(&again).files("sheets").is_empty());
        let parts = format!(r#"<circle id="pod" r="{radius}"/><circle id="leaf" r="1"/>"#);
        desk.write("templates/themes/cocoon/parts.svg.tera", parts);
        assert!(message(&desk.clean(&again).found("changed")).contains("Put in: “Fog”, “Rain”."));
    }
}

#[test]
fn cards_that_share_a_title_are_told_apart_and_keep_their_file_names() {
    let desk = built("title,text\nFog,One\nFog,Two\n");
    desk.write("cards.csv", "title,text\nFog,One\nFog,Three\n");
    let ran = desk.clean(&[&AGAIN[..], &["--format", "svg"]].concat());
    assert_eq!(ran.files("card"), [desk.path("output/cards/cards/fog-2.svg")]);
    assert!(message(&ran.found("changed")).contains("Take out: “Fog” (card 2 of its deck)."));
}

#[test]
fn the_changes_of_several_decks_share_a_sheet_and_a_new_deck_is_all_new() {
    let game = "title: Moor\nmaterials:\n  one: {deck: One, cards: [Fog, Rain]}\n";
    let desk = Desk::with("game.yaml", game);
    desk.clean(&["build", "game.yaml"]);
    desk.write("game.yaml", game.replace("Rain", "Hail") + "  two: {deck: Two, cards: [Wolf]}\n");
    let ran = desk.clean(&["deck", "game.yaml", "--changed-since", "output/moor"]);
    let sheets = ran.pdf("sheets");
    assert_eq!((ran.files("sheets").len(), sheets.pages.len()), (1, 1));
    assert!(sheets.has("Hail") && sheets.has("Wolf") && !sheets.has("Fog"));
}

#[test]
fn a_vendors_files_do_not_count_as_printed_nor_replace_what_was() {
    let desk = built(&numbered(2));
    desk.write("cards.csv", numbered(3));
    desk.clean(&["deck", "cards.csv", "--preset", "mpc"]);
    assert!(desk.path("output/cards/cards.pdf").exists());
    assert_eq!(desk.clean(&AGAIN).pdf("sheets").count("Card"), 1);
    desk.write("cards.csv", numbered(5));
    assert_eq!(desk.clean(&[&AGAIN[..], &["--preset", "mpc"]].concat()).files("card").len(), 2);
}

#[test]
fn a_folder_with_no_record_of_the_deck_is_an_error() {
    let desk = Desk::with("cards.csv", numbered(1));
    desk.fails(&AGAIN, "missing-file");
    desk.fails(&[&AGAIN[..], &["--preset", "tts"]].concat(), "option");
}

#[test]
fn an_edit_to_a_card_layout_or_to_a_font_changes_every_card() {
    let desk = built(&numbered(3));
    let read = |path: &str| std::fs::read(crate::support::project(path)).unwrap();
    let changed = |more: &[&str]| desk.clean(&[&AGAIN[..], more].concat()).files("sheets").len();
    desk.write("own/zine/pages.typ", "");
    assert_eq!(changed(&["--templates", "own"]), 0);
    desk.write("own/cards/prompt.typ", read("templates/cards/prompt.typ"));
    assert_eq!([changed(&["--templates", "own"]), changed(&[]), changed(&[])], [1, 1, 0]);
    desk.write("fonts/a.ttf", read("fonts/oxanium/Oxanium-Bold.ttf"));
    assert_eq!(changed(&[]), 0);
    desk.write("fonts/b.ttf", read("fonts/atkinson-hyperlegible-next/AtkinsonHyperlegibleNext-Bold.ttf"));
    assert_eq!(changed(&[]), 1);
}
