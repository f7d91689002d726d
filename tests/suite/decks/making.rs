//! Credits, boxes, vendors' files and reprints.

use super::input;
use crate::support::{Desk, message, project};

const WITH_ICONS: &str = "title,text,icon,qty\nAxe,Chop.,axe,4\nBow,Shoot <:bow>.,,2\n";

#[test]
fn the_icons_credit_stands_once_on_a_sheet_or_else_on_a_card() {
    let desk = Desk::with("cards.csv", WITH_ICONS);
    for more in [&["--paper", "a4"][..], &["--paper", "letter"], &["--paper", "letter", "--size", "mini"]] {
        let sheets = desk.clean(&[&["deck", "cards.csv", "--backs", "duplex"], more].concat()).pdf("sheets");
        assert_eq!(sheets.count("game-icons.net"), 1, "{more:?}");
    }
    let ran = desk.clean(&["deck", "cards.csv", "--preset", "mpc", "--distinct"]);
    assert_eq!((ran.files("card").len(), ran.files("credits").len()), (2, 1));
    desk.write("cards.csv", "title,text\nAxe,Roll <:d6>.\n");
    assert!(!desk.clean(&["deck", "cards.csv"]).pdf("sheets").has("game-icons"));
    assert!(desk.clean(&["deck", "cards.csv", "--format", "svg"]).files("credits").is_empty());
}

#[test]
fn a_template_that_drops_the_credit_gets_a_warning() {
    let desk = Desk::with("cards.csv", WITH_ICONS);
    let images = ["deck", "cards.csv", "--template", "own.typ.tera", "--format", "svg"];
    desk.write("own.typ.tera", "#pad(5mm)[{{ card.text }}]");
    assert_eq!(desk.run(&images).found("credit")["severity"], "warning");
    assert!(desk.clean(&images[..4]).pdf("sheets").has("game-icons.net"));
    desk.write("own.typ.tera", "#pad(5mm)[{{ card.text }} {{ card.credit }}]");
    assert!(desk.clean(&images).files("credits").is_empty());

    let marks = std::fs::read_to_string(project("templates/materials/card-marks.typ.tera")).unwrap();
    desk.write("templates/materials/card-marks.typ.tera", marks.replace("{{ marks.credit | data }}", "[]"));
    assert!(message(&desk.run(&["deck", "cards.csv"]).found("credit")).contains("the sheets"));
}

#[test]
fn a_box_is_as_deep_as_its_deck_and_bears_its_title() {
    let boxed = |count: u32, more: &[&str]| {
        let desk = Desk::with("cards.csv", format!("title,icon,qty\nAxe,axe,{count}\n"));
        desk.clean(&[&["deck", "cards.csv", "--box", "--title", "Woodcraft"], more].concat()).pdf("box")
    };
    // The titles on the two narrow sides are a side and a front apart.
    let depth = |pdf: &crate::support::Pdf| {
        let turned = pdf.pages[0].glyphs.iter().filter(|glyph| glyph.letter == 'W' && glyph.angle % 180 != 0);
        let places: Vec<f64> = turned.map(|glyph| glyph.x).collect();
        (places[1] - places[0]).abs() - 65.0
    };
    let (thin, thick) = (boxed(39, &[]), boxed(39, &["--card-thickness", "0.6mm"]));
    assert!((depth(&thin) - 14.3).abs() < 0.1 && (depth(&thick) - 25.5).abs() < 0.1);
    assert_eq!((thin.pages.len(), thin.count("Woodcraft"), thin.count("game-icons.net")), (1, 5, 1));
    assert!(thin.has("39 cards") && thin.has("50 mm"));
    assert_eq!(boxed(150, &["--size", "tarot"]).pages.len(), 2);

    let desk = Desk::with("cards.csv", "title,qty\nAxe,600\n");
    assert!(message(&desk.fails(&["deck", "cards.csv", "--box"], "overflow")).contains("--paper"));
}

#[test]
fn a_vendor_gets_each_design_once_and_upright() {
    let (desk, file) = (Desk::new(), input("cards/copies.csv"));
    let ran = desk.clean(&[
        "deck",
        &file,
        "--preset",
        "game-crafter",
        "--distinct",
        "--size",
        "3.5x2.5in",
        "--backs",
        "duplex",
    ]);
    assert_eq!((ran.files("card").len(), ran.files("back").len()), (2, 1));
    assert!(ran.diagnostics().iter().any(|note| message(note).contains("“Toll” × 4, “Bridge” × 2")));
    let front = image::open(&ran.files("card")[0]).unwrap().into_rgb8();
    assert_eq!(
        (front.dimensions(), image::image_dimensions(&ran.files("back")[0]).unwrap()),
        ((825, 1125), (825, 1125))
    );
    // The strip along its foot now runs down the right side, into the bleed.
    assert!(front.get_pixel(1, 560).0 == [255; 3] && front.get_pixel(823, 560).0 == [0x1d, 0x45, 0x55]);
}

#[test]
fn picked_cards_are_printed_beside_the_deck() {
    let desk = Desk::with("cards.csv", "title,qty\nToll,3\nThe Bridge,1\nFord,1\nFerry,1\n");
    desk.clean(&["deck", "cards.csv"]);
    let sheets = desk.clean(&["deck", "cards.csv", "--card", "toll", "--card", "5-6", "--card", "Ferry"]).pdf("sheets");
    assert_eq!(["Toll", "Bridge", "Ford", "Ferry"].map(|title| sheets.count(title)), [1, 0, 1, 2]);
    assert!(desk.path("output/cards/cards.pdf").exists() && desk.path("output/cards/cards-picked.pdf").exists());
    assert!(message(&desk.fails(&["deck", "cards.csv", "--card", "The Brige"], "unknown-id")).contains("The Bridge"));
    desk.fails(&["deck", "cards.csv", "--card", "7"], "unknown-id");
}

#[test]
fn whatever_decides_a_cards_print_counts_as_a_change() {
    let csv =
        "title,text,cost,weight,layout\nAxe,Chop <:a.svg>.,1,5,game\nBow,Shoot.,2,,own.typ.tera\nCap,Wear.,3,,game\n";
    let desk = Desk::with("cards.csv", csv);
    let disc =
        |radius| format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{radius}"/></svg>"#);
    desk.write("a.svg", disc(4));
    desk.write("own.typ.tera", "#pad(5mm)[{{ card.title }}]");
    desk.clean(&["deck", "cards.csv"]);
    let changed = |more: &[&str]| {
        let ran = desk.clean(&[&["deck", "cards.csv", "--changed-since", "output"], more].concat());
        let text = if ran.files("sheets").is_empty() { String::new() } else { ran.pdf("sheets").text() };
        ["axe", "bow", "cap"]
            .into_iter()
            .filter(|title| text.to_lowercase().contains(title))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(changed(&[]), "");
    desk.write("a.svg", disc(5));
    assert_eq!(changed(&[]), "axe");
    desk.write("own.typ.tera", "#pad(6mm)[{{ card.title }}]");
    assert_eq!(changed(&[]), "bow");
    desk.write("cards.csv", csv.replace(",3,", ",4,").replace(",5,", ",6,"));
    assert_eq!(changed(&[]), "cap");
    desk.write("cards.csv", csv.replace(",3,,game", ",4,,oracle"));
    assert_eq!(changed(&[]), "cap");
    assert!(changed(&["--all-columns"]).contains("axe"));
    assert_eq!(changed(&["--all-columns", "--lang", "he"]), "axe bow cap");
}
