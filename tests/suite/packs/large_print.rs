//! Large print and light ink.

use crate::support::{Desk, Pdf};

const GAME: &str = r#"title: Lighthouse
authors: Ada
theme: thriller
rules:
  - premise: You keep the last lamp.
  - text: Trim the wick.
blocks:
  weather: {table: Weather, rows: [Thick fog., A stiff wind.]}
materials:
  keeper:
    sheet: Keeper
    fit: true
    blocks:
      - {group: null, columns: 3, blocks: [{field: Name}, {use: weather}, {choice: Post, options: [Lamp, Bell]}]}
      - {slots: Dice, captions: [Unshakable, Spare]}
      - {track: Strain, from: 0, to: 9, size: 7mm, marks: {8: Faltering, 9: Overwhelmed}}
      - {grid: Log, across: [Vessel, Registration, Destination, Temperature, Observations, Quartermaster, Signature], lines: 9}
      - {field: Diary, lines: 7}
  chart: {board: Chart, blocks: [{slots: Harbor, hint: Ships wait here.}, {note: Reefs lie north.}]}
  gulls:
    deck: Gulls
    back: Gull
    cards: [{title: Herring, text: It steals a chip., qty: 3}, {title: Kittiwake, text: It cries its name.}]
  oil: {tokens: Oil, pieces: [{token: Flask, icon: star}]}
"#;

fn size_of(pdf: &Pdf, words: &str) -> f64 {
    pdf.pages.iter().find_map(|page| page.find(words)).unwrap_or_else(|| panic!("no “{words}”"))[0].size
}

/// All is 14 pt or more, but for the foot, which is 10 pt.
#[track_caller]
fn assert_large(pdf: &Pdf) {
    for page in &pdf.pages {
        for glyph in &page.glyphs {
            let least = if glyph.y > page.height - 22.0 { 10.0 } else { 14.0 };
            assert!(glyph.size > least - 0.05, "{glyph:?} in {}", page.text());
        }
    }
}

#[test]
fn what_can_grow_does_and_loses_nothing() {
    let desk = Desk::with("game.yaml", GAME);
    let ran = desk.clean(&["build", "game.yaml", "--large-print"]);
    let (keeper, mut pack) = (ran.material("keeper"), ran.pdf("pack"));
    pack.pages.truncate(1);
    [&keeper, &ran.pdf("rules"), &ran.material("oil"), &pack].into_iter().for_each(assert_large);
    assert!(keeper.pages.len() > 1 && ran.files("large-print").len() == 2);
    for words in ["A stiff wind.", "Unshakable", "Overwhelmed", "Quartermaster", "Signature"] {
        assert!(keeper.has(words), "{words}");
    }
}

#[test]
fn boards_and_cards_keep_their_size_and_get_their_words_beside_them() {
    let desk = Desk::with("game.yaml", GAME);
    let usual = desk.clean(&["build", "game.yaml"]);
    let usual = [usual.material("chart").bytes, usual.material("gulls").bytes];
    desk.write("settings.yaml", "large-print: true\n");
    let ran = desk.clean(&["build", "game.yaml"]);
    assert!(usual == [ran.material("chart").bytes, ran.material("gulls").bytes]);

    let [chart, gulls] = [0, 1].map(|index| Pdf::open(&ran.files("large-print")[index]));
    [&chart, &gulls].into_iter().for_each(assert_large);
    assert!(chart.has("Ships wait here.") && chart.has("Reefs lie north."));
    assert_eq!((gulls.count("It steals a chip."), gulls.count("It cries its name.")), (1, 1));
    let pack = ran.pdf("pack");
    let board = pack.pages.iter().position(|page| page.has("Reefs lie north.")).unwrap();
    assert_eq!(pack.pages[board + 1].text(), chart.pages[0].text());
    assert!(desk.clean(&["deck", "game.yaml"]).pdf("large-print").has("It cries its name."));
}

#[test]
fn the_proof_holds_a_template_to_the_larger_sizes() {
    let small = "{% include \"materials/setup.typ.tera\" %}\n#show: publication.with(c, none)\n\
                 #pad(20mm, text(size: 12pt)[Set by hand.])\n";
    let desk = Desk::with(
        "game.yaml",
        "title: T\nmaterials:\n  a: {sheet: A, template: own.typ.tera, blocks: [{note: Read me.}]}\n",
    );
    desk.write("own.typ.tera", small);
    let ran = desk.clean(&["build", "game.yaml", "--only", "a", "--large-print"]);
    assert_eq!(ran.found("large-print")["line"], 3);
    assert!(size_of(&ran.material("a"), "Set by hand.") < 12.1 && size_of(&ran.pdf("large-print"), "Read me.") > 13.9);

    desk.write("game.yaml", GAME);
    desk.write("templates/materials/rules.typ.tera", small);
    desk.clean(&["build", "game.yaml", "--only", "rules"]);
    desk.fails(&["build", "game.yaml", "--only", "rules", "--large-print"], "small-type");
}

#[test]
fn light_ink_keeps_the_colors_and_drops_the_fills() {
    let desk = Desk::with("game.yaml", GAME);
    // The most ink on any page, as a share of it, and whether every page has color.
    let inks = |arguments: &[&str]| {
        let pack = desk.clean(&[&["build", "game.yaml"], arguments].concat()).pdf("pack");
        let pictures = Vec::from_iter((0..pack.pages.len()).map(|page| pack.picture(page, 30.0)));
        let share = |picture: &image::RgbImage| {
            picture.iter().map(|level| f64::from(255 - level)).sum::<f64>() / 255.0 / picture.len() as f64
        };
        let has_color = |picture: &image::RgbImage| picture.pixels().any(|pixel| pixel[0].abs_diff(pixel[2]) > 12);
        (pictures.iter().map(share).fold(0.0, f64::max), pictures.iter().all(has_color))
    };
    assert!(inks(&[]).0 > 0.1);
    desk.write("settings.yaml", "ink: light\n");
    let (most, has_color) = inks(&[]);
    assert!(most < 0.1 && has_color, "{most}");
    assert!(!inks(&["--ink", "mono"]).1);
}

#[test]
fn cards_count_as_changed_in_another_ink() {
    let desk = Desk::with("game.yaml", GAME);
    desk.clean(&["deck", "game.yaml"]);
    let again = |ink| desk.clean(&["deck", "game.yaml", "--changed-since", "output", "-o", ink, "--ink", ink]);
    assert!(again("color").files("sheets").is_empty());
    assert_eq!(again("light").pdf("sheets").count("It steals a chip."), 3);
}

#[test]
fn large_print_has_all_that_a_card_says() {
    let desk = Desk::with("cards.csv", "title,text,cost,attack,flavor\nWolf,It bites.,3,77,Howls at dusk\n");
    let words = desk.run(&["deck", "cards.csv", "--large-print"]).pdf("large-print");
    assert!(["It bites.", "Cost: 3", "77", "Howls at dusk"].iter().all(|part| words.has(part)), "{}", words.text());
}

#[test]
fn large_print_has_no_column_that_the_cards_leave_off() {
    let desk = Desk::with("cards.csv", "title,text,lair,id\nWolf,It bites.,Old quarry,Unbalanced\n");
    desk.write("card.typ.tera", "#box(width: 100%, inset: 8mm)[{{ card.title }}, {{ card.lair }}]");
    let plain = desk.run(&["deck", "cards.csv", "--large-print"]).pdf("large-print");
    assert!(plain.has("It bites.") && !plain.has("Old quarry") && !plain.has("Unbalanced"));
    let own = desk.run(&["deck", "cards.csv", "--large-print", "--template", "card.typ.tera"]).pdf("large-print");
    assert!(own.has("Old quarry") && !own.has("Unbalanced"));
}
