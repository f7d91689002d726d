//! Games that are played from the book alone.

use crate::support::{Desk, Pdf, message, project};

fn book(desk: &Desk, arguments: &[&str]) -> Pdf {
    desk.clean(&[&["zine", "--binding", "none"], arguments].concat()).pdf("reading")
}

/// The number of the first page that has these words.
fn page_of(zine: &Pdf, words: &str) -> usize {
    1 + zine.pages.iter().position(|page| page.has(words)).unwrap_or_else(|| panic!("no page has {words}"))
}

fn assert_facing(zine: &Pdf, left: &str, right: &str) {
    let (first, second) = (page_of(zine, left), page_of(zine, right));
    assert_eq!((first % 2, second), (0, first + 1), "{left} is on page {first}");
}

const HARBOR: &str = "
title: Harbor
players: 4+
gm: the Pilot
blocks:
  weather: {table: Weather, roll: d6, rows: {1-3: Flat calm., 4-6: A rising gale.}}
rules: [text: Sail out., use: weather]
materials:
  sailor:
    sheet: Sailor
    blocks: [field: Nickname, use: weather, {grid: Voyages, across: [Port, Cargo], lines: 12}]
  reference: {sheet: Crib, blocks: [use: weather]}
  log: {sheet: Logbook, blocks: [{grid: , across: [Day, Remarks], lines: 20}]}
  roles:
    deck: Roles
    cards:
      - {title: Captain, text: Gives the orders.}
      - {title: Cook, text: Hides the rum., cost: 3}
      - {title: Stowaway, text: Keeps out of sight., qty: per-player - 3}
  forecasts: {deck: Forecasts, from: weather}
  pack-of-cards: {deck: Playing cards, standard: true}
  extra: {deck: Extras, pack: false, cards: [A spare anchor]}
  letter: {handout: A letter, text: Come home at once.}
  coins: {tokens: Coins, pieces: [{token: Doubloon, count: 12, hint: Buys a day ashore.}]}
";

#[test]
fn a_book_holds_what_play_needs_and_says_nothing_twice() {
    let zine = book(&Desk::with("game.yaml", HARBOR), &["game.yaml"]);
    for words in [
        "Nickname",
        "1 Captain Gives the orders.",
        "Cost: 3",
        "Keeps out of sight. 1 with 5 players, and 1 more for each further player",
        "Come home at once.",
        "Doubloon Buys a day ashore. × 12",
    ] {
        assert!(zine.has(words), "{words}");
    }
    for words in ["Voyages", "Crib", "Logbook", "Forecasts", "Playing cards", "A spare anchor", "deckle "] {
        assert!(!zine.text().contains(&words.replace(' ', "")), "{words}");
    }
    assert_eq!(zine.count("A rising gale."), 1);
}

#[test]
fn a_zine_file_chooses_the_pieces_and_their_order() {
    let desk = Desk::with("game.yaml", HARBOR);
    desk.write("zine.yaml", "zine: Z\ncontents: [{game: game.yaml, pieces: [log, roles, extra]}]");
    let zine = book(&desk, &["zine.yaml"]);
    assert!(page_of(&zine, "Remarks") < page_of(&zine, "Captain") && zine.has("A spare anchor"));
    assert!(!zine.has("Nickname") && !zine.has("Doubloon"));
    desk.write("zine.yaml", "zine: Z\ncontents: [{game: game.yaml, pieces: []}]");
    assert_eq!(book(&desk, &["zine.yaml"]).pages.len(), 3);
    desk.write("zine.yaml", "zine: Z\ncontents:\n  - game: game.yaml\n    pieces: [sailer]");
    let found = desk.fails(&["zine", "zine.yaml"], "unknown-id");
    assert!(found["line"] == 4 && message(&found).contains("`sailor`"), "{found}");
}

#[test]
fn the_stored_keys_for_books_keep_their_meaning() {
    let (desk, stored) = (Desk::new(), |name| project(&format!("tests/released/format-1/playable/{name}")));
    let zine = desk.clean(&["zine", &stored("zine.yaml")]).pdf("reading");
    assert!(zine.pages[0].has("A game by The Deckle project") && zine.pages[0].has("A pocket edition"));
    assert!(page_of(&zine, "A rusted key") < page_of(&zine, "Nickname") && !zine.has("Whistle"));
    assert!(zine.has("Pockets") && !zine.has("Rucksack") && zine.count("The tide turns") == 2);
    assert!(zine.has("example.org/strand") && !zine.has("example.org/low-tide"));
    assert_eq!(zine.pages[zine.pages.len() - 2].text(), "Notes");
    let sheet = desk.clean(&["build", &stored("game.yaml")]).material("beachcomber");
    assert!(sheet.has("Rucksack") && !sheet.has("Pockets"));
}

#[test]
fn the_address_stands_once_for_each_game_with_its_code() {
    let desk = Desk::with("zine.yaml", "zine: Z\nurl: example.org/a_b*c\ncontents: [game: a.yaml, game: b.yaml]");
    desk.write("a.yaml", "title: Alpha\nrules: [text: Play.]");
    desk.write("b.yaml", "title: Beta\nrules: [text: Rest.]");
    let zine = book(&desk, &["zine.yaml"]);
    assert_eq!(zine.count("example.org/a_b*c"), 2);

    // The code is the only black at the foot of the page, right of the words.
    let page = zine.picture(page_of(&zine, "Play.") - 1, 300.0);
    let top = (zine.pages[page_of(&zine, "Play.") - 1].find("Play.").unwrap()[0].y * 300.0 / 25.4) as u32;
    let is_black = |x, y| page.get_pixel(x, y).0 == [0; 3];
    let black = Vec::from_iter(
        (top..2330).flat_map(|y| (1300..page.width()).map(move |x| (x, y))).filter(|(x, y)| is_black(*x, *y)),
    );
    let ((left, upper), side) = (black[0], black[black.len() - 1].1 - black[0].1 + 1);
    let code = qrcode::QrCode::new("https://example.org/a_b*c").unwrap();
    let middle = |module: usize| ((module as f64 + 0.5) * f64::from(side) / code.width() as f64) as u32;
    for (index, color) in code.to_colors().into_iter().enumerate() {
        let (x, y) = (left + middle(index % code.width()), upper + middle(index / code.width()));
        assert_eq!(is_black(x, y), color == qrcode::Color::Dark, "module {index}");
    }

    desk.write("book.md", "---\ntitle: T\nurl: https://example.org/kit\n---\n# One\nWords.\n\n# Two\nMore.");
    assert_eq!(book(&desk, &["book.md"]).count("example.org/kit"), 1);
    for typed in ["javascript:alert(1)", "ftp://example.org", "my kit", "/about/"] {
        desk.write("zine.yaml", format!("zine: Z\nurl: '{typed}'\ncontents: [game: a.yaml]"));
        assert_eq!(desk.fails(&["zine", "zine.yaml"], "invalid")["line"], 2);
    }
}

#[test]
fn what_takes_two_pages_lies_on_facing_ones_wherever_it_starts() {
    let rows: String = (1..=44).map(|row| format!("{row}: Omen {row}., ")).collect();
    let desk = Desk::with(
        "game.yaml",
        "title: G\nrules: [text: Play.]\nmaterials:\n  a: {sheet: A, blocks: [field: Front, page: B, field: Rear]}",
    );
    desk.write("table.yaml", format!("title: T\nrules: [{{table: Omens, roll: d44, columns: 1, rows: {{{rows}}}}}]"));
    for before in ["", "{chapter: One, text: Words.}, "] {
        let items = "game: game.yaml, game: table.yaml, {chapter: Two, text: '![[other/a]]'}";
        desk.write(
            "other.yaml",
            "title: O\nmaterials:\n  a: {sheet: C, blocks: [field: Recto, page: D, field: Verso]}",
        );
        desk.write("zine.yaml", format!("zine: Z\ncontents: [{before}{items}]"));
        let zine = book(&desk, &["zine.yaml"]);
        assert_facing(&zine, "Front", "Rear");
        assert_facing(&zine, "Omen 1.", "Omen 44.");
        assert_facing(&zine, "Recto", "Verso");
        assert!(zine.pages[1].has(&format!("T {}", page_of(&zine, "Front") + 2)), "the contents count the fillers");
    }
}

#[test]
fn a_legend_stays_with_its_table_and_a_subhead_is_smaller_than_its_heading() {
    let rows: String = (1..=8).map(|row| format!("{row}: Sign {row}., ")).collect();
    let desk = Desk::new();
    for paragraphs in [22, 24, 26] {
        let text = "Walk on.\\n\\n".repeat(paragraphs);
        let table = format!("{{table: Signs, roll: d8, rows: {{{rows}}}}}");
        desk.write(
            "game.yaml",
            format!("title: G\nrules: [text: \"## Signposts\\n{text}\", {table}, note: A star means luck.]"),
        );
        let zine = book(&desk, &["game.yaml"]);
        assert_eq!(page_of(&zine, "Sign 1."), page_of(&zine, "A star means luck."));
        let size = |words| zine.pages[page_of(&zine, words) - 1].find(words).unwrap()[0].size;
        assert!(size("Signposts") > 1.15 * size("Signs roll"), "{} {}", size("Signposts"), size("Signs roll"));
    }
}

#[test]
fn a_board_goes_across_a_spread_with_each_word_once() {
    let desk = Desk::with(
        "map.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 14 9'><rect width='14' height='9' fill='#def'/></svg>",
    );
    let board = "{figure: , file: map.svg, alt: A bay, blocks: [{text: West quay, at: [5, 5, 40, 20]}, {text: East quay, at: [55, 5, 40, 20]}]}";
    desk.write("game.yaml", format!("title: G\nrules: [text: Play.]\nmaterials: {{bay: {{board: Bay, orientation: landscape, blocks: [{board}]}}}}"));
    let zine = book(&desk, &["game.yaml"]);
    assert_facing(&zine, "West quay", "East quay");
    assert_eq!((zine.count("West quay"), zine.count("East quay")), (1, 1));
}

#[test]
fn the_designer_is_on_the_cover_and_the_credits_say_each_thing_once() {
    let desk = Desk::with("zine.yaml", "zine: Z\ncontents: [game: a.yaml, game: b.yaml, game: c.yaml]");
    for (name, author) in [("a", "Ada"), ("b", "Ada"), ("c", "Bram")] {
        let keys = "credits: Printed by leave.\nedition: A retelling\nrules: [text: Play.]";
        desk.write(&format!("{name}.yaml"), format!("title: Game {name}\nauthors: {author}\n{keys}"));
    }
    let zine = book(&desk, &["zine.yaml"]);
    assert!(zine.pages[0].has("Games by Ada, Bram") && zine.pages[0].has("A retelling"));
    assert!(zine.has("Game a · Game b by Ada") && zine.count("Printed by leave.") == 1);
}

#[test]
fn conspiracy_has_its_story_sheet_on_facing_pages() {
    let zine = book(&Desk::new(), &["conspiracy"]);
    assert!(zine.pages[0].has("Esteban Manchado Velázquez") && zine.pages[0].has("An unofficial retelling"));
    assert_facing(&zine, "Intellectuals", "The mole is");
    assert_facing(&zine, "A meeting after hours", "Tell the ending that your victory points");
}

#[test]
fn an_emptied_ruling_takes_its_label_along() {
    let (desk, wording) = (Desk::new(), project("tests/inputs/books/empty-ruling.yaml"));
    let ran = desk.run(&["zine", "interment", "--binding", "none", "--wording", &wording]);
    assert_eq!((ran.pdf("reading").count("RULING"), book(&desk, &["interment"]).count("RULING")), (1, 2));
}

#[test]
fn a_misspelled_key_in_front_matter_is_told_and_another_tool_s_is_not() {
    let desk = Desk::with("book.md", "---\ntitle: T\nlayout: post\ntags: [a]\nsubtitel: Oh\n---\nWords.");
    let ran = desk.run(&["check", "book.md"]);
    let found = Vec::from_iter(ran.diagnostics().iter().filter(|found| found["code"] == "unknown-key"));
    assert!(found.len() == 1 && found[0]["line"] == 5 && message(found[0]).contains("subtitel"), "{found:?}");
}

#[test]
fn what_a_book_leaves_out_is_named() {
    let desk = Desk::with("game.yaml", HARBOR);
    for format in ["pdf", "epub"] {
        let ran = desk.clean(&["zine", "game.yaml", "--format", format]);
        let grids = ran.diagnostics().iter().filter(|found| message(found).contains("`zine: true`"));
        assert_eq!(Vec::from_iter(grids.map(|found| &found["line"])), [11, 13]);
    }
    let mini = desk.clean(&["zine", "game.yaml", "--binding", "mini"]).found("too-large");
    assert!(message(&mini).contains("leaves out sailor, roles, letter, coins"), "{mini}");
}

#[test]
fn a_deck_that_stays_out_of_a_book_is_named_with_its_own_reason() {
    let decks = "  many: {deck: Many, pattern: '{1-300}'}\n  few: {deck: Few, pattern: '{1-3}', count: 9}\n";
    let desk = Desk::with("game.yaml", format!("title: T\nrules: [text: Draw.]\nmaterials:\n{decks}"));
    for format in ["pdf", "epub"] {
        let ran = desk.run(&["zine", "game.yaml", "--format", format]);
        let said: String = ran.diagnostics().iter().map(message).collect();
        assert!(said.contains("t/many (it has too many cards)") && said.contains("t/few ("), "{said}");
        assert_eq!(said.matches("too many cards").count(), 1, "{said}");
    }
}
