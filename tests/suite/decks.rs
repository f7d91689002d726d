//! From a spreadsheet or a game to cards that line up.

mod columns;
mod designs;
mod making;

use std::collections::HashSet;

use crate::support::{Desk, Glyph, message, project};

fn input(name: &str) -> String {
    project(&format!("tests/inputs/{name}"))
}

#[test]
fn every_character_prints_as_typed() {
    let sheets = Desk::new().clean(&["deck", &input("as-typed.csv")]).pdf("sheets");
    assert_eq!(sheets.pages.len(), 1);
    let typed = [
        "Scored 2B* on the test",
        "Under <2% of raids",
        "You are #1 with $5 @home",
        "Say {{ name }} and {% raw %} aloud",
        "Left // right \\ back",
        "Roll 2*3*4 and keep_the_rest",
        "Greet <name> in [brackets]",
        "= “No,” she said",
        "Suits ♥♦♣♠ and Zoë, Łódź, Ωμέγα, Привет",
    ];
    typed.iter().for_each(|words| assert!(sheets.has(words), "{words}"));
}

#[test]
fn every_way_of_saving_a_spreadsheet_gives_the_same_cards() {
    let desk = Desk::new();
    let clean = desk.clean(&["deck", &input("clean.csv")]).pdf("sheets");
    assert_eq!((clean.count("Café Pay 3 € or leave; don’t argue."), clean.count("007")), (2, 1));
    assert!(clean.pages[0].find("then go").unwrap()[0].y > clean.pages[0].find("Wait here").unwrap()[0].y + 3.0);
    for file in ["excel-europe.csv", "excel-unicode.tsv", "workbook.xlsx"] {
        assert!(desk.clean(&["deck", &input(file)]).pdf("sheets").picture(0, 40.0) == clean.picture(0, 40.0), "{file}");
    }
}

#[test]
fn text_shrinks_to_fit_and_then_fails_naming_row_column_and_card() {
    let desk = Desk::with("cards.csv", format!("title,text\nShort,Fits.\n{},Fits.\n", "A very long title ".repeat(4)));
    let ran = desk.clean(&["deck", "cards.csv"]);
    let sheet = &ran.pdf("sheets").pages[0];
    assert_eq!(ran.found("shrunk")["line"], 3);
    assert!((8.0..sheet.find("Short").unwrap()[0].size).contains(&sheet.find("A very").unwrap()[0].size));

    let desk = Desk::new();
    let found = desk.fails(&["deck", &input("too-long.csv")], "overflow");
    assert!(found["line"] == 3 && message(&found).contains("the `text` of the card “Saga”"), "{found}");
    assert!(!desk.path("output").exists());
}

#[test]
fn a_missing_glyph_names_the_character_and_the_way_out() {
    let found = Desk::new().fails(&["deck", &input("no-glyph.csv")], "missing-glyph");
    assert!(found["line"] == 3 && message(&found).contains('龘') && message(&found).contains("--font-path"));
}

#[test]
fn images_have_distinct_stable_names_in_deck_order() {
    let desk = Desk::new();
    let files = desk.clean(&["deck", &input("same-title.csv"), "--format", "png"]).files("card");
    let names = ["ambush", "ambush-2", "ambush-3", "up-down"]
        .map(|name| desk.path(&format!("output/same-title/cards/{name}.png")));
    assert_eq!(files, names);
    assert_eq!(files.iter().map(|file| std::fs::read(file).unwrap()).collect::<HashSet<_>>().len(), 4);
    assert_eq!(image::image_dimensions(&files[0]).unwrap(), (750, 1050));
    let ran = desk.clean(&["deck", &input("ten-backs.csv"), "--format", "svg"]);
    assert_eq!((ran.files("card").len(), ran.files("back").len()), (10, 10));
}

/// The column and row of the poker card that a glyph is on.
fn slot(glyph: Glyph, width: f64, height: f64) -> (i32, i32) {
    (((glyph.x - width / 2.0) / 63.5).round() as i32, ((glyph.y - height / 2.0) / 88.9).round() as i32)
}

#[test]
fn each_back_lies_behind_its_front_for_both_flips() {
    let desk = Desk::new();
    for (paper, flip) in [("a4", "long-edge"), ("letter", "short-edge")] {
        let sheets = desk.clean(&["deck", &input("ten-backs.csv"), "--flip", flip, "--paper", paper]).pdf("sheets");
        assert_eq!(sheets.pages.len(), 4);
        for card in 0..10 {
            let (front, back) = (&sheets.pages[card / 9 * 2], &sheets.pages[card / 9 * 2 + 1]);
            let (column, row) =
                slot(front.find(&format!("Front{:02}", card + 1)).unwrap()[3], front.width, front.height);
            assert_eq!((column, row), (card as i32 % 3 - 1, card as i32 % 9 / 3 - 1));
            let glyph = back.find(&format!("Back{:02}", card + 1)).unwrap()[3];
            let expected = if flip == "long-edge" { ((-column, row), 0) } else { ((column, -row), 180) };
            assert_eq!((slot(glyph, back.width, back.height), glyph.angle), expected);
        }
    }
}

#[test]
fn folded_backs_lie_beside_their_fronts_and_none_leaves_them_out() {
    let desk = Desk::new();
    let sheets = desk.clean(&["deck", &input("ten-backs.csv"), "--backs", "fold", "--bleed", "2mm"]).pdf("sheets");
    let (front, back) = (sheets.pages[0].find("Front01").unwrap()[3], sheets.pages[0].find("Back01").unwrap()[3]);
    assert!(
        (63.5..95.0).contains(&(back.x - front.x))
            && sheets.count("Back") == 10
            && sheets.preference("Duplex") == "Simplex"
    );
    assert!(!desk.clean(&["deck", &input("ten-backs.csv"), "--backs", "none"]).pdf("sheets").has("Back"));
}

#[test]
fn every_layout_holds_every_part_at_every_size() {
    let desk = Desk::with(
        "cards.csv",
        "title,subtitle,text,footer,corner,icon,color,art,back\nLantern,Tool,Light **one** room <:d6>,Rare,7,lantern,gold,,Dark\nMoor,,Cross it.,,,,,moor.png,moor.png\n",
    );
    image::RgbImage::from_pixel(1400, 1600, [40, 90, 60].into()).save(desk.path("moor.png")).unwrap();
    for layout in ["prompt", "art", "playing", "tarot"] {
        for size in ["poker", "bridge", "tarot", "70x100mm"] {
            let sheets =
                desk.clean(&["deck", "cards.csv", "--layout", layout, "--size", size, "--bleed", "3mm"]).pdf("sheets");
            for words in ["Lantern", "Tool", "Light one room", "Rare", "7", "game-icons.net", "Cross it.", "Dark"] {
                assert!(sheets.has(words), "{layout} {size}: {words}");
            }
        }
    }
    for size in ["mini", "square", "index"] {
        assert!(desk.clean(&["deck", &input("clean.csv"), "--size", size]).pdf("sheets").has("Tell nobody."));
    }
}

#[test]
fn soft_art_gets_a_warning_at_its_row() {
    let desk = Desk::with("cards.csv", "title,art\nMoor,moor.png\n");
    image::RgbImage::from_pixel(250, 400, [40, 90, 60].into()).save(desk.path("moor.png")).unwrap();
    let found = desk.run(&["deck", "cards.csv"]).found("low-resolution");
    assert!(found["severity"] == "warning" && found["line"] == 2 && message(&found).contains("100 dpi"), "{found}");
}

/// The cards of a build, in order, from its record.
pub fn dealt(desk: &Desk, arguments: &[&str]) -> Vec<String> {
    let files = desk.clean(&[arguments, &["--format", "svg"]].concat()).files("card");
    files.iter().map(|file| file.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

#[test]
fn a_draw_deals_without_repeats_by_the_seed() {
    let (desk, file) = (Desk::new(), input("ten-backs.csv"));
    let draw = |count, seed| dealt(&desk, &["deck", &file, "--draw", count, "--seed", seed, "--backs", "none"]);
    assert_eq!(draw("10", "a").iter().filter(|name| name.len() == 7).collect::<HashSet<_>>().len(), 10);
    assert_eq!(draw("4", "a"), draw("10", "a")[..4]);
    assert_ne!(draw("10", "a"), draw("10", "b"));
    assert!(message(&desk.fails(&["deck", &file, "--draw", "11"], "draw")).contains("10"));
}

#[test]
fn a_pattern_treats_columns_as_lists() {
    let desk = Desk::with("lists.csv", "Who,What\nAnn,gold\nBob,sleep\nCy,\n");
    let pattern = ["deck", "lists.csv", "--pattern", "{who} wants {what}"];
    let every =
        ["ann-wants-gold", "ann-wants-sleep", "bob-wants-gold", "bob-wants-sleep", "cy-wants-gold", "cy-wants-sleep"];
    assert_eq!(dealt(&desk, &pattern), every);
    let mut drawn = dealt(&desk, &[&pattern[..], &["--draw", "6"]].concat());
    drawn.sort();
    assert_eq!(drawn, every);
    assert!(message(&desk.fails(&[&pattern[..], &["--draw", "7"]].concat(), "draw")).contains("only 6 distinct"));
    assert_eq!(
        dealt(&desk, &["deck", "lists.csv", "--pattern", "{who} {who 2}"]),
        ["ann-bob", "ann-cy", "bob-ann", "bob-cy", "cy-ann", "cy-bob"]
    );
    assert!(message(&desk.fails(&["deck", "lists.csv", "--pattern", "{whom}"], "unknown-id")).contains("`Who`"));
}

#[test]
fn generated_cards_follow_the_odds_and_any_table_is_a_deck() {
    let game = "title: T\nblocks:\n  sky: {table: Sky, roll: d6, rows: {1-5: rain, 6: frogs}}\nmaterials:\n  days: {deck: Days, pattern: {text: '{sky}'}, count: 300, repeats: true}\n  pack52: {deck: Cards, standard: true}";
    let desk = Desk::with("game.yaml", game);
    let sheets = desk.clean(&["deck", "game.yaml", "--only", "days", "--seed", "wet"]).pdf("sheets");
    assert!(
        (30..=72).contains(&sheets.count("frogs"))
            && sheets.count("rain") + sheets.count("frogs") == 300
            && sheets.has("Seed wet")
    );
    assert!(desk.clean(&["deck", "game.yaml", "--only", "sky"]).pdf("sheets").has("1–5 Sky rain"));
    assert_eq!(
        dealt(&desk, &["deck", "game.yaml", "--only", "pack52"]).iter().filter(|name| name.ends_with("spades")).count(),
        13
    );
}

#[test]
fn reading_a_file_as_windows_1252_gets_a_note_at_its_first_accent() {
    let found = Desk::new().clean(&["deck", &input("excel-europe.csv")]).found("encoding");
    assert_eq!(found["line"], 4);
}

#[test]
fn a_card_looks_the_same_whatever_shares_its_layout() {
    let rows = [
        "One,A,Plain words.,a.svg,".to_owned(),
        "Two,B,Other words.,b.svg,".into(),
        "Six,C,**Bold** <:d6>,a.svg,".into(),
        "Ten,D,Over art.,,a.svg".into(),
        "Red,E,Over more.,,b.svg".into(),
        format!("{},F,It shrinks.,b.svg,", "A long title ".repeat(5)),
    ];
    let desk = Desk::new();
    for (name, shape) in [("a.svg", r#"<circle cx="5" cy="5" r="4"/>"#), ("b.svg", r#"<path d="M0 0h9v9z"/>"#)] {
        desk.write(name, format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>"#));
    }
    for layout in ["prompt", "art", "playing", "tarot"] {
        let pictures = |rows: &[String]| -> Vec<Vec<u8>> {
            desk.write("cards.csv", format!("title,corner,text,icon,art\n{}", rows.join("\n")));
            let ran = desk.clean(&["deck", "cards.csv", "--layout", layout, "--format", "png", "--dpi", "60"]);
            ran.files("card").iter().map(|file| std::fs::read(file).unwrap()).collect()
        };
        let together = pictures(&rows);
        assert_eq!(together.iter().collect::<HashSet<_>>().len(), rows.len());
        assert!(together == rows.chunks(1).flat_map(pictures).collect::<Vec<_>>(), "{layout}");
    }
}

#[test]
fn a_long_deck_is_one_file_in_order_with_one_copy_of_a_shared_picture() {
    let rows: String = (0..700).map(|n| format!("Card {n}.,Text {n}.,back.png\n")).collect();
    let desk = Desk::with("cards.csv", format!("title,text,back\n{rows}"));
    image::RgbImage::from_pixel(600, 840, [20, 60, 200].into()).save(desk.path("back.png")).unwrap();
    let sheets = desk.clean(&["deck", "cards.csv"]).pdf("sheets");
    assert_eq!((sheets.pages.len(), sheets.preference("Duplex")), (156, "DuplexFlipLongEdge".into()));
    for n in 0..700 {
        assert!(sheets.pages[n / 9 * 2].has(&format!("Card {n}. Text {n}.")), "{n}");
    }
    assert!(sheets.picture(1, 20.0) == sheets.picture(153, 20.0));
    assert!(sheets.picture(153, 20.0).pixels().any(|pixel| pixel[0] < 40 && pixel[2] > 180));
    let file = String::from_utf8_lossy(&sheets.bytes);
    assert_eq!((file.matches("/Subtype/Image").count(), file.matches("NPages>156<").count()), (1, 1));
}

#[test]
fn cards_that_would_all_be_blank_are_refused() {
    let desk = Desk::with("cards.csv", "id,status\n7,draft\n");
    assert!(message(&desk.fails(&["deck", "cards.csv"], "unknown-column")).contains("--all-columns"));
    desk.write("cards.csv", "who,what\nA thief,gold\n");
    let ran = desk.clean(&["deck", "cards.csv"]);
    assert!(ran.pdf("sheets").has("A thief gold") && message(&ran.found("columns")).contains("--pattern"));
    desk.write("cards.csv", "Card Name,Card Text\nRope,Ten feet\n");
    assert!(desk.clean(&["deck", "cards.csv"]).pdf("sheets").has("Rope Ten feet"));
    desk.write("cards.csv", "title\nRope\n");
    let name = desk.clean(&["deck", "cards.csv"]).pdf("sheets").pages[0].find("Rope").unwrap()[0];
    assert!(name.size > 18.0 && name.y > 45.0, "a name alone is large and central: {name:?}");
}

#[test]
fn a_picture_gives_way_before_text_is_refused() {
    let stats = "Damage 3\nReach 1\nWeight 2\nCost 10\nRare";
    let desk = Desk::with("cards.csv", format!("title,subtitle,footer,art,text\nSword,Arms,Set 1,a.svg,\"{stats}\""));
    desk.write("a.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>"#);
    for layout in ["art", "prompt", "tarot"] {
        assert!(desk.clean(&["deck", "cards.csv", "--layout", layout]).pdf("sheets").has(stats), "{layout}");
    }
}

#[test]
fn an_overflow_is_one_error_with_the_whole_excess() {
    let excess = |lines: usize| {
        let desk =
            Desk::with("cards.csv", format!("title,subtitle,text\nT,Sub,\"{}\"", vec!["A line"; lines].join("\n")));
        let ran = desk.run(&["deck", "cards.csv"]);
        assert_eq!(ran.diagnostics().len(), 1, "{}", ran.stderr);
        let found = ran.found("overflow");
        message(&found).split(' ').find_map(|word| word.parse::<f64>().ok()).unwrap()
    };
    let line = 8.0 * 1.23 * 25.4 / 72.0;
    assert!((excess(24) - excess(22) - 2.0 * line).abs() < 0.2);
}

#[test]
fn a_corner_stands_before_its_title_in_either_direction() {
    for (lang, corner_is_left) in [("en", true), ("he", false)] {
        let game =
            format!("title: T\nlang: {lang}\nmaterials: {{d: {{deck: D, cards: [{{title: Z, corner: 7, text: x}}]}}}}");
        let sheets = Desk::with("game.yaml", game).clean(&["deck", "game.yaml"]).pdf("sheets");
        let apart = sheets.pages[0].find("Z").unwrap()[0].x - sheets.pages[0].find("7").unwrap()[0].x;
        assert!((5.0..15.0).contains(&apart.abs()) && (apart > 0.0) == corner_is_left, "{lang}: {apart}");
    }
}

#[test]
fn mistakes_in_a_pattern_are_named() {
    let desk = Desk::with("lists.csv", "who,what\nAnn,love\nBo,gold\n");
    let deck = |pattern| ["deck", "lists.csv", "--pattern", pattern, "--draw", "2"];
    assert_eq!(desk.run(&deck("{who wants {what}")).found("pattern")["severity"], "warning");
    assert!(message(&desk.fails(&deck("{who} {who 2} {who 3}"), "draw")).contains("`who` more often"));
    assert!(message(&desk.fails(&deck("who wants what"), "draw")).contains("names no list"));
}
