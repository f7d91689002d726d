//! The built-in designs, icons, and templates under a wording.

use super::input;
use crate::support::{Desk, Pdf, message};

const DISC: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="lime"/></svg>"#;

fn pixels_of(sheets: &Pdf, color: [u8; 3]) -> usize {
    sheets.picture(0, 72.0).pixels().filter(|pixel| pixel.0 == color).count()
}

#[test]
fn every_design_prints_every_part() {
    let csv = "title,subtitle,type,cost,text,flavor,attack,footer,corner,icon\n\
               Imp,Lesser,Demon,17,Flies.,It grins.,93,Set one,58,imp\n";
    let desk = Desk::with("cards.csv", csv);
    for layout in ["prompt", "game", "full-art", "oracle", "art", "playing", "tarot"] {
        // A playing card keeps its corners free, which leaves a wide one too little height.
        let size = if layout == "playing" { "tarot" } else { "index" };
        for more in [["--theme", "wallpaper"], ["--ink", "mono"], ["--size", size]] {
            let sheets = desk.clean(&[&["deck", "cards.csv", "--layout", layout], &more[..]].concat()).pdf("sheets");
            for words in ["Imp", "Lesser", "Demon", "17", "Flies.", "It grins.", "93", "Attack", "Set one", "58"] {
                assert!(sheets.has(words), "{layout} {more:?}: {words}");
            }
        }
    }
}

#[test]
fn a_deck_has_one_type_size_which_its_reprints_keep() {
    let csv = |last: &str| format!("title,text\nA,Quick.\nB,Zany {}\nC,{last}\n", "and on it goes ".repeat(22));
    let size = |sheets: &Pdf, words: &str| sheets.pages[0].find(words).unwrap()[0].size;
    let desk = Desk::with("cards.csv", csv("Vivid."));
    let sheets = desk.clean(&["deck", "cards.csv"]).pdf("sheets");
    let usual = size(&sheets, "Zany");
    assert!(usual < 12.0 && size(&sheets, "Quick") == usual && size(&sheets, "Vivid") == usual);

    desk.write("cards.csv", "title,text\nA,Quick.\nC,Jolly.\n");
    let reprint = desk.clean(&["deck", "cards.csv", "--changed-since", "output"]).pdf("sheets");
    assert!(!reprint.has("Quick") && size(&reprint, "Jolly") == usual);
    assert!(size(&desk.clean(&["deck", "cards.csv"]).pdf("sheets"), "Jolly") > 14.0);
}

#[test]
fn a_column_chooses_each_cards_design_or_template() {
    let desk = Desk::with(
        "cards.csv",
        "title,text,layout\nA,Same.,\nA,Same.,Full art\nA,Same.,oracle\nA,Same.,own.typ.tera\n",
    );
    desk.write("own.typ.tera", "#pad(5mm)[Own {{ card.title }}]");
    let files = desk.clean(&["deck", "cards.csv", "--format", "png", "--dpi", "30"]).files("card");
    assert_eq!(
        files.iter().map(|file| std::fs::read(file).unwrap()).collect::<std::collections::HashSet<_>>().len(),
        4
    );
    let sheets = desk.clean(&["deck", "cards.csv"]).pdf("sheets");
    assert_eq!((sheets.count("Same."), sheets.count("Own A")), (3, 1));
    desk.write("cards.csv", "title,layout\nA,game\nB,oracle\nC,orcale\n");
    assert_eq!(desk.fails(&["deck", "cards.csv"], "invalid")["line"], 4);
}

#[test]
fn own_pictures_stand_in_a_line_and_any_icon_takes_a_color() {
    let sheets = Desk::new().clean(&["deck", &input("cards/own-icon.csv")]).pdf("sheets");
    assert!(sheets.has("Pay 2 to draw.") && pixels_of(&sheets, [255, 165, 0]) > 50);

    let game = "title: T\nmaterials:\n  d: {deck: D, cards: set/cards.csv}\n  s: {sheet: S, blocks: [note: Pay <:set/disc.svg>]}";
    let desk = Desk::with("game.yaml", game);
    desk.write("set/disc.svg", DISC);
    desk.write("set/cards.csv", "text\n<:disc.svg> <:disc.svg blue> <:shield red> <:spades #ff00ff>\n");
    let ran = desk.clean(&["build", "game.yaml"]);
    for color in [[0, 255, 0], [0, 0, 255], [255, 0, 0], [255, 0, 255]] {
        assert!(pixels_of(&ran.material("d"), color) > 10, "{color:?}");
    }
    assert!(pixels_of(&ran.material("s"), [0, 255, 0]) > 10);

    desk.write("set/cards.csv", "text\nFine\n<:lost.png>\n");
    assert_eq!(desk.fails(&["deck", "game.yaml"], "missing-file")["line"], 3);
    desk.write("set/cards.csv", "text\n<:shield redd>\n");
    assert!(message(&desk.fails(&["deck", "game.yaml"], "unknown-icon")).contains("`redd` is not a color"));
}

#[test]
fn a_templates_tests_hold_under_any_wording() {
    let (game, wording) = (input("cards/translate-type"), input("cards/translate-type/es.yaml"));
    let desk = Desk::new();
    let sheets = desk.clean(&["deck", &game, "--wording", &wording]).pdf("sheets");
    assert!(sheets.has("Ogre, Criatura") && sheets.has("Attack 3"));
    desk.write("card.typ.tera", "#pad(5mm)[{{ card.type }} #if card.type == \"Creature\" [fights]]");
    let ran = desk.clean(&["deck", &game, "--wording", &wording, "--template", "card.typ.tera"]);
    assert!(ran.pdf("sheets").has("Criatura fights"));
}

#[test]
fn a_themes_own_cover_is_on_its_backs_unless_it_has_a_back() {
    let lime = |ornament: &str| {
        let game =
            format!("title: T\ntheme: {{ornament: {ornament}}}\nmaterials: {{d: {{deck: D, back: B, cards: [A]}}}}");
        let desk = Desk::with("game.yaml", game);
        desk.write("disc.svg", DISC);
        pixels_of(&desk.clean(&["deck", "game.yaml", "--backs", "fold"]).pdf("sheets"), [0, 255, 0]) > 1000
    };
    assert_eq!(["{cover: disc.svg}", "{back: disc.svg}", "{cover: disc.svg, back: none}"].map(lime), [true; 3]);
    assert!(!lime("{masthead: disc.svg}"));
}
