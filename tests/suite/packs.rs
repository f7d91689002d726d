//! The rules as a handout, what a pack holds, and how it is printed.

mod large_print;

use crate::support::{Desk, Page, Pdf, Ran, message, squeezed};

const GAME: &str = r#"title: Lighthouse
players: 2-3
needs:
  - {bring: Two bone dice, unless: [nights, chits]}
  - Wax crayons
blocks:
  weather: {table: Weather, hint: At dusk., roll: d6, rows: {1-3: Thick fog., 4-6: A stiff wind.}}
  ships: {table: Ships, rows: [A collier., A clipper.]}
rules:
  - text: |
      ## The watch
      Trim the wick.
  - premise: You keep the last lamp.
  - use: weather
  - use: ships
  - {note: Open the booklet., seeded: true}
  - {note: Shake the cup., seeded: false}
  - {note: Only the zine says this., handout: false}
materials:
  chits: {tokens: Chits, stand-in: true, pieces: [{token: Pip, count: 2}]}
  keeper: {sheet: Keeper, copies: per-player, blocks: [{field: Nickname}]}
  almanac: {sheet: Almanac, blocks: [{use: weather}]}
  poster: {sheet: Poster, pack: false, blocks: [{use: ships}]}
  nights: {preroll: Nights, from: weather, count: 6}
"#;

fn build(game: &str, arguments: &str) -> Ran {
    let arguments = ["build", "game.yaml"].into_iter().chain(arguments.split_whitespace());
    Desk::with("game.yaml", game).clean(&Vec::from_iter(arguments))
}

fn pages_with(pack: &Pdf, words: &str) -> Vec<usize> {
    (1..).zip(&pack.pages).filter(|(_, page)| page.has(words)).map(|(number, _)| number).collect()
}

#[test]
fn the_rules_follow_the_cover_and_open_with_their_premise() {
    let ran = build(GAME, "");
    let (rules, pack) = (ran.pdf("rules"), ran.pdf("pack"));
    assert_eq!(pack.pages[1].text(), rules.pages[0].text());
    let top = |words| rules.pages[0].find(words).unwrap()[0].y;
    assert!(
        top("READ ALOUD") < top("You keep the last lamp.") && top("You keep the last lamp.") < top("Trim the wick.")
    );
    assert!(rules.has("Shake the cup.") && !rules.has("Open the booklet.") && !rules.has("Only the zine says this."));
}

#[test]
fn a_table_is_in_the_pack_once_on_its_sheet_or_else_in_the_rules() {
    let pack = build(GAME, "").pdf("pack");
    assert!(pack.pages[1].has("At dusk.") && pack.pages[1].has("On the sheet Almanac"));
    assert_eq!((pages_with(&pack, "Thick fog."), pages_with(&pack, "A collier.")), (vec![6], vec![2]));

    let without = build(GAME, "--copies almanac=0").pdf("pack");
    assert_eq!((pages_with(&without, "Thick fog."), without.count("Almanac")), (vec![2], 0));
    let kept = GAME.replace("  - use: weather", "  - {use: weather, handout: true}");
    assert!(build(&kept, "").pdf("rules").has("Thick fog."));
    let alone = build(GAME, "--only rules");
    assert!(alone.pdf("rules").has("Thick fog.") && alone.report["files"].as_array().unwrap().len() == 1);
}

#[test]
fn long_rules_keep_their_order_and_end_in_level_columns() {
    let paragraphs: String =
        (1..=90).map(|n| format!("      Rule {n}. {}End{n}.\n\n", "Mind the lamp. ".repeat(9))).collect();
    let rules = build(&format!("title: Long\nrules:\n  - text: |\n{paragraphs}"), "").pdf("rules");
    let text = rules.text();
    let places: Vec<usize> = (1..=90).map(|n| text.find(&format!("End{n}.")).unwrap()).collect();
    assert!(places.is_sorted() && rules.pages.len() > 1);

    let last = rules.pages.last().unwrap();
    let foot = |is_left: bool| {
        let body = last.glyphs.iter().filter(|glyph| glyph.size > 8.0 && (glyph.x < last.width / 2.0) == is_left);
        body.map(|glyph| glyph.y).fold(0.0, f64::max)
    };
    assert!((foot(true) - foot(false)).abs() < 22.0, "{} and {}", foot(true), foot(false));
}

#[test]
fn a_table_longer_than_a_column_runs_on_whole() {
    let rows = Vec::from_iter((1..=100).map(|n| format!("Omen{n}x"))).join(", ");
    let rules = build(&format!("title: Long\nrules:\n  - {{table: Omens, rows: [{rows}]}}\n"), "").pdf("rules");
    assert!((1..=100).all(|n| rules.count(&format!("Omen{n}x")) == 1));
}

#[test]
fn copies_choose_what_the_pack_holds() {
    let ran = build(GAME, "--copies keeper=1,poster=2,rules=2 --copies cover=0");
    let pack = ran.pdf("pack");
    assert_eq!(pages_with(&pack, "Trim the wick."), [1, 2]);
    assert_eq!((pages_with(&pack, "Nickname"), pages_with(&pack, "A collier.")), (vec![3], vec![5, 6]));
    assert!(pack.pages.len() == 6 && !pack.has("In this pack"));

    let ran = build(GAME, "--copies rules=0,keeper=0");
    assert!(ran.pdf("pack").pages.len() == 2 && ran.material("keeper").has("Nickname"));
}

#[test]
fn copies_that_cannot_be_had_are_reported() {
    let desk = Desk::with("game.yaml", GAME);
    assert!(message(&desk.fails(&["build", "game.yaml", "--copies", "keper=2"], "unknown-id")).contains("`keeper`"));
    desk.fails(&["build", "game.yaml", "--copies", "keeper=501"], "limit");
    for wrong in ["keeper", "keeper=-1", "keeper=two"] {
        assert_eq!(desk.run(&["build", "game.yaml", "--copies", wrong]).status, 2);
    }
    let ran = desk.run(&["build", "game.yaml", "--copies", "nights=1"]);
    assert!(
        ran.diagnostics().iter().any(|found| found["severity"] == "warning" && message(found).contains("needs --seed"))
    );

    desk.write("game.yaml", GAME.replace("[nights, chits]", "nihgts"));
    assert_eq!(desk.fails(&["build", "game.yaml"], "unknown-id")["line"], 4);
}

#[test]
fn a_material_called_rules_or_cover_keeps_its_name() {
    let ran = build(&GAME.replace("almanac:", "rules:").replace("keeper:", "cover:"), "--copies rules=2,cover=0");
    assert!(ran.material("rules").has("Thick fog.") && ran.files("rules")[0].ends_with("rules-handout.pdf"));
    let pack = ran.pdf("pack");
    assert!(pack.pages[0].has("In this pack") && !pack.has("Nickname"));
    assert_eq!((pack.count("Trim the wick."), pack.count("Thick fog.")), (1, 2));
}

#[test]
fn a_seeded_cover_asks_only_for_what_the_pack_does_not_replace() {
    assert!(build(GAME, "").pdf("pack").pages[0].has("Two bone dice"));
    let pack = build(GAME, "--seed fog").pdf("pack");
    assert!(pack.pages[0].has("Wax crayons") && !pack.has("Two bone dice"));
    assert!(pack.has("Open the booklet.") && !pack.has("Shake the cup."));
    let last = pack.pages.len();
    assert!(pack.pages[last - 1].has("Pip") && pack.pages[0].has(&format!("Optional: skip p. {last} ")));
    assert!(build(GAME, "--seed fog --copies chits=0").pdf("pack").pages[0].has("Two bone dice"));

    let unmarked = GAME.replace("{bring: Two bone dice, unless: [nights, chits]}", "Two bone dice");
    let cover = &build(&unmarked, "--seed fog").pdf("pack").pages[0];
    assert!(cover.has("Two bone dice") && cover.has("already rolled or dealt"));
}

#[test]
fn count_sizes_the_booklet_as_it_does_for_preroll() {
    let desk = Desk::with("game.yaml", GAME);
    let booklet = |command| desk.clean(&[command, "game.yaml", "--seed", "fog", "--count", "9"]).material("nights");
    let (built, rolled) = (booklet("build"), booklet("preroll"));
    assert_eq!(built.text(), rolled.text());
    assert_eq!(built.count("Thick fog.") + built.count("A stiff wind."), 9);
}

/// Three sheets of cards, with a letter on each sheet's fronts and on its backs.
fn three_sheets() -> String {
    let card = |name| format!("      - {{title: Front{name}, back: Back{name}, qty: 9}}\n");
    format!("title: Cards\nmaterials:\n  cards:\n    deck: Cards\n    cards:\n{}", ["A", "B", "C"].map(card).concat())
}

fn sides(pages: &[Page]) -> Vec<&'static str> {
    let names = ["FrontA", "FrontB", "FrontC", "BackA", "BackB", "BackC"];
    let name_of =
        |page: &Page| names.into_iter().find(|name| page.text().to_lowercase().contains(&name.to_lowercase()));
    pages.iter().filter_map(name_of).collect()
}

#[test]
fn a_pack_says_how_to_stack_turned_sheets_and_can_reverse_their_backs() {
    let pack = build(&three_sheets(), "").pdf("pack");
    assert_eq!(sides(&pack.pages), ["FrontA", "FrontB", "FrontC", "BackA", "BackB", "BackC"]);
    assert!(pack.pages[0].has("so that p. 2 feeds first"));

    let pack = build(&three_sheets(), "--reverse-backs").pdf("pack");
    assert_eq!(sides(&pack.pages), ["FrontA", "FrontB", "FrontC", "BackC", "BackB", "BackA"]);
    assert!(pack.pages[0].has("so that p. 4 feeds first"));

    let duplex = build(&three_sheets(), "--reverse-backs --sides 2").pdf("pack");
    assert_eq!(sides(&duplex.pages), ["FrontA", "BackA", "FrontB", "BackB", "FrontC", "BackC"]);
}

#[test]
fn the_settings_reverse_the_backs_of_card_sheets_and_booklets() {
    let desk = Desk::with("cards.yaml", three_sheets());
    desk.write("game.yaml", GAME);
    let backs = |ran: &Ran| Vec::from_iter(Pdf::open(&ran.files("imposed")[2]).pages.iter().map(Page::text));
    let booklet = ["preroll", "game.yaml", "--only", "nights", "--seed", "fog", "--binding", "saddle"];
    let mut in_order = backs(&desk.clean(&booklet));

    desk.write("settings.yaml", "reverse-backs: true\n");
    let ran = desk.clean(&booklet);
    assert!(in_order.len() > 1 && message(&ran.found("printing")).contains("the last one feeds first"));
    assert_eq!(backs(&desk.clean(&[&booklet[..], &["--reverse-backs=false"]].concat())), in_order);
    in_order.reverse();
    assert_eq!(backs(&desk.clean(&booklet)), in_order);

    let files = desk.clean(&["deck", "cards.yaml"]).files("sheets");
    assert_eq!(sides(&Pdf::open(&files[1]).pages), ["FrontA", "FrontB", "FrontC"]);
    assert_eq!(sides(&Pdf::open(&files[2]).pages), ["BackC", "BackB", "BackA"]);
}

#[test]
fn spare_room_gets_no_lines_for_notes() {
    let sheet = |blocks: &str| {
        build(&format!("title: T\nmaterials:\n  a: {{sheet: Sparse, blocks: [{blocks}]}}\n"), "--only a").material("a")
    };
    let lowest_ink = |pdf: &Pdf| {
        let picture = pdf.picture(0, 25.4);
        (0..270).rfind(|y| (15..195).any(|x| picture.get_pixel(x, *y).0[1] < 235)).unwrap()
    };
    let (read, written) = (sheet("{text: Little to say.}"), sheet("{field: Diary, lines: 5}"));
    assert!(!squeezed(&read.text().to_lowercase()).contains("notes") && lowest_ink(&read) < 60);
    // Five lines would end about 85 mm down. They may double, and no more.
    assert!((110..160).contains(&lowest_ink(&written)), "{}", lowest_ink(&written));
}

#[test]
fn a_word_that_runs_out_of_a_heading_is_an_error_in_every_style() {
    let game = |style: &str, title: &str| {
        let blocks = format!("[{{field: {title}, lines: 2, ticks: [Facet, Card]}}, {{area: null}}]");
        let group = format!("{{group: null, columns: [52mm, 1], blocks: {blocks}}}");
        Desk::with(
            "game.yaml",
            format!("title: T\ntheme: {{heading: {style}}}\nmaterials:\n  a: {{sheet: S, blocks: [{group}]}}\n"),
        )
    };
    for style in ["stamp", "tab", "bracket", "marker"] {
        game(style, "Counterinvestigationalistically").fails(&["build", "game.yaml", "--only", "a"], "overflow");
    }
    // One that fits the column, but not beside its ticks, sends them to the next line.
    let sheet = game("stamp", "Counterinvestigation").clean(&["build", "game.yaml", "--only", "a"]).material("a");
    let page = &sheet.pages[0];
    assert!(page.find("Facet").unwrap()[0].y > page.find("ounterinvestigation").unwrap()[0].y + 3.0);
}
