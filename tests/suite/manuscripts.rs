//! Books from Markdown alone: their chapters, their page numbers and their tables to roll on.

use crate::support::{Desk, Pdf, project};

const TABLES: &str = "# Marsh\n\n## Omens\n\n| d6 | Sign | Means |\n|-|-|-|\n| 1–2 | **Gulls** | Hurry |\n| 3+ | Star | Luck |\n\n\
    ## Finds\n\n| D100 | Find | D100 | Find |\n|-|-|-|-|\n| 01-10 | Key | 51-00 | Cup |\n| 11-50 | Pin | | |\n\n\
    | Name | Cost |\n|-|-|\n| Rope | 1 |\n";

fn words(count: usize) -> String {
    "The river rises at night. ".repeat(count / 5)
}

#[track_caller]
fn page_of(zine: &Pdf, words: &str) -> usize {
    1 + zine.pages.iter().rposition(|page| page.has(words)).unwrap_or_else(|| panic!("no `{words}`"))
}

#[test]
fn a_folder_s_files_come_in_natural_order_and_links_between_them_print_true_pages() {
    let desk =
        Desk::with("book/00-book.md", "---\ntitle: Marsh\nlayout: post\nchapters-start: right\nindex: true\n---\n");
    desk.write(
        "book/10-end.md",
        format!("{}\n\n## Far away\n\nA [bog]{{.index}} ends it. See [the start](2-start.md).", words(900)),
    );
    desk.write("book/2-start.md", "---\ntitle: Start\nauthor: Ada\n---\n# Start\n\nGo [far](10-end.md#far-away).");
    desk.write("book/_draft.md", "Unfinished");
    let zine = desk.clean(&["zine", "book"]).pdf("reading");
    let (start, end, far) = (page_of(&zine, "Go far"), page_of(&zine, "End The river"), page_of(&zine, "ends it"));
    assert!(start % 2 == 1 && end % 2 == 1 && start < end && end < far && !zine.has("Unfinished"));
    assert!(zine.has(&format!("Go far (p. {far}).")) && zine.has(&format!("See the start (p. {start}).")));
    assert!(
        zine.pages[2].has(&format!("Contents Start by Ada {start} End {end} Far away {far}")),
        "{}",
        zine.pages[2].text()
    );
    assert!(zine.pages[0].has("Marsh by Ada") && zine.has(&format!("B bog, {far}")));
    assert_eq!(zine.pages[start - 1].text().matches("Start").count(), 1);
}

#[test]
fn a_chapter_s_file_does_not_repeat_its_title() {
    let desk = Desk::with("zine.yaml", "zine: Z\ncontents: [{chapter: The Wick, file: wick.md}]");
    desk.write("wick.md", "---\nauthor: Bram\n---\n# The wick\n\nIt burns.");
    assert_eq!(desk.clean(&["zine", "zine.yaml"]).pdf("reading").pages[1].text(), "2TheWickbyBramItburns.");
}

#[test]
fn a_title_and_a_byline_above_the_first_chapter_go_on_the_cover() {
    let book = |line: &str| {
        let desk = Desk::with("draft 3.md", format!("# **Salt Roads**\n\n{line}\n\n# One\n\nGo.\n\n# Two\n\nStop."));
        desk.clean(&["zine", "draft 3.md"]).pdf("reading")
    };
    let zine = book("*By Ada Marsh*");
    assert!(zine.pages[0].has("Salt Roads by Ada Marsh"), "{}", zine.pages[0].text());
    assert!(zine.pages[1].has("Contents One 3 Two 4"), "{}", zine.pages[1].text());

    for sentence in ["By Monday, all were gone.", "by the river", "by [Ada](#two)", "by Ada\nVersion 2"] {
        let zine = book(sentence);
        assert!(zine.pages[0].has("Draft 3") && zine.has("Salt Roads"), "{sentence}");
    }
}

#[test]
fn a_line_between_the_title_and_the_byline_is_the_subtitle() {
    let book = |top: &str| {
        let desk = Desk::with("draft 3.md", format!("{top}\n\nby Ada\n\n# One\n\nGo.\n\n# Two\n\nStop."));
        desk.clean(&["zine", "draft 3.md"]).pdf("reading")
    };
    for line in ["*A game of tides*", "## A game of tides", "A game of tides\n\n---"] {
        let zine = book(&format!("# Salt\n\n{line}"));
        assert_eq!(zine.pages[0].text(), "SaltAgameoftidesbyAda", "{line}");
        assert!(zine.pages[1].has("Contents One 3 Two 4"), "{line}");
    }
    let zine = book("---\nsubtitle: Second edition\n---\n# Salt\n\nA game of tides");
    assert!(zine.pages[0].has("Second edition by Ada") && zine.has("A game of tides"));
}

#[test]
fn a_book_that_is_named_after_its_file_says_so() {
    let notes = |text: &str| {
        let found = Desk::with("draft 3.md", text).clean(&["zine", "draft 3.md"]).diagnostics().to_vec();
        Vec::from_iter(found.into_iter().filter(|found| found["code"] == "markdown"))
    };
    let found = notes("# Salt\n\nVersion 1.2\n\n# One\n\nGo.");
    assert!(found[0]["message"].as_str().unwrap().contains("named “Draft 3”"), "{found:?}");
    assert!(notes("# Salt\n\n# One\n\nGo.").is_empty());
    assert!(notes("---\nzine: Salt\n---\nGo.").is_empty());
    assert!(Desk::with("b.md", format!("{TABLES}\n# End")).clean(&["odds", "b.md"]).diagnostics().is_empty());
}

#[test]
fn a_part_s_title_prints_though_nothing_stands_below_it() {
    let desk = Desk::with("marsh/1.md", "# Marsh\n\n# Reeds\n\nThey sway.");
    desk.write("marsh/2.md", "# Part Two\n\n# Mud\n\nIt holds.");
    desk.write("zine.yaml", "zine: Marsh\ncontents: [file: marsh/1.md, file: marsh/2.md]");
    for source in ["marsh", "zine.yaml"] {
        let zine = desk.clean(&["zine", source]).pdf("reading");
        assert_eq!(["They sway", "Part Two", "It holds"].map(|words| page_of(&zine, words)), [3, 4, 5], "{source}");
        assert!(zine.pages[0].has("Marsh"), "{source}");
        let top = |page: usize, title: &str| zine.pages[page].find(title).unwrap()[0].y;
        assert!(top(3, "Part Two") > top(4, "Mud") + 40.0, "a divider's title stands lower than a chapter's");
    }
}

#[test]
fn a_byline_reaches_the_cover_beside_front_matter_and_above_smaller_headings() {
    for (keys, chapter, cover) in [
        ("author: Wick", "# One", "Salt by Wick, Ada"),
        ("author: Ada", "# One", "Salt by Ada"),
        ("title: Salt Roads", "# One", "Salt Roads by Ada"),
        ("columns: 1", "## One", "Salt by Ada"),
    ] {
        let desk = Desk::with("b.md", format!("---\n{keys}\n---\n# Salt\n\nby Ada\n\n{chapter}\n\nGo."));
        let zine = desk.clean(&["zine", "b.md"]).pdf("reading");
        assert_eq!(zine.pages[0].text(), cover.replace(' ', ""), "{keys}");
    }
}

#[test]
fn the_first_of_several_parts_is_not_the_book_s_title() {
    let parts = "# Part One\n\n# Reeds\n\nThey sway.\n\n# Part Two\n\n# Mud\n\nIt holds.";
    for text in [
        parts.to_owned(),
        format!("# Marsh\n\n{parts}"),
        format!("---\ntitle: Marsh\n---\n{parts}"),
        parts.replace("Two\n", "Two\n\nLater.\n"),
    ] {
        let zine = Desk::with("marsh.md", &text).clean(&["zine", "marsh.md"]).pdf("reading");
        assert_eq!(zine.pages[0].text(), "Marsh", "{text}");
        assert!(zine.pages[1].has("Contents Part One 3 Reeds 4 Part Two 5 Mud 6"), "{text}");
    }
}

#[test]
fn a_file_s_title_and_its_heading_both_print_unless_the_heading_has_the_title_s_words() {
    let desk = Desk::with("book/1.md", "---\ntitle: Characters\n---\n# Part One\n\nThey sway.");
    desk.write("book/2.md", "---\ntitle: Combat\n---\n# Combat rules\n\nIt hurts.");
    desk.write("book/3.md", "---\ntitle: Magic items\n---\n# Items\n\n| d4 | Find |\n|-|-|\n| 1-4 | Key |");
    let zine = desk.clean(&["zine", "book"]).pdf("reading");
    let pages = Vec::from_iter(zine.pages[2..4].iter().map(|page| page.text()));
    assert_eq!(pages, ["3CharactersPartOneTheysway.", "4CombatrulesIthurts."]);
    assert!(zine.pages[4].has("Magic items Items"));
    assert_eq!(desk.clean(&["odds", "book"]).report["tables"][0]["id"], "items");
}

#[test]
fn the_front_matter_designs_the_book() {
    let settings =
        "title: T\ncolumns: 2\ntitle-page: true\ncopyright: All **ours**.\ncontents-depth: 1\ntheme: {margin: 20mm}";
    let desk =
        Desk::with("book.md", format!("---\n{settings}\n---\n# One\n\n## Sub\n\n{}\n\n# Two\n\nEnd", words(300)));
    let zine = desk.clean(&["zine", "book.md"]).pdf("reading");
    assert!(zine.pages[1].text().is_empty() && zine.pages[2].text() == "T" && zine.pages[3].has("All ours. Fonts:"));
    assert!(zine.pages[4].has("One 6 Two") && !zine.pages[4].has("Sub"));
    let body = || zine.pages[5].glyphs.iter().filter(|glyph| (60.0..180.0).contains(&glyph.y)).map(|glyph| glyph.x);
    let margin = body().fold(f64::MAX, f64::min);
    assert!((margin - 20.0).abs() < 0.3, "the theme's margin is {margin}");
    let starts_second = body().any(|x| (74.0..77.0).contains(&x));
    assert!(starts_second && !body().any(|x| (69.0..73.5).contains(&x)), "two columns");

    desk.write("book.md", "---\ntitle: T\ncolumns: many\n---\nWords");
    let ran = desk.run(&["zine", "book.md"]);
    assert_eq!((ran.status, &ran.found("invalid")["line"]), (0, &3.into()));
}

#[test]
fn a_table_under_a_die_plays_as_a_game_s_does() {
    let desk = Desk::with("book.md", TABLES);
    desk.write(
        "game.yaml",
        "title: G\nblocks:\n  omens: {table: Omens, roll: d6, results: [Sign, Means], rows: {1-2: [Gulls, Hurry], 3+: [Star, Luck]}}",
    );
    let tables = &desk.clean(&["odds", "book.md"]).report["tables"];
    let chances =
        |table: usize| Vec::from_iter(tables[table]["rows"].as_array().unwrap().iter().map(|row| &row["chance"]));
    assert_eq!((&tables[0]["id"], &tables[1]["id"], tables.get(2)), (&"omens".into(), &"finds".into(), None));
    assert_eq!([chances(0), chances(1)].concat(), ["1/3", "2/3", "1/10", "2/5", "1/2"]);
    let rolls = |file| desk.clean(&["roll", file, "omens", "--seed", "tide", "--count", "9"]).report["rolls"].clone();
    assert_eq!(rolls("book.md"), rolls("game.yaml"));
    assert!(desk.clean(&["deck", "book.md", "--only", "finds"]).material("finds-cards").has("Cup"));
    assert!(desk.clean(&["preroll", "book.md", "--only", "omens", "--seed", "tide"]).material("omens").has("Luck"));
}

#[test]
fn a_gap_or_an_overlap_is_a_warning_at_its_line() {
    let desk =
        Desk::with("book.md", "# T\n\n| 2d6 | Result |\n|-|-|\n| 6- | Miss |\n| 8-9 | Mixed |\n| 9 or more | Hit |\n");
    let ran = desk.run(&["zine", "book.md"]);
    assert!(ran.status == 0 && ran.pdf("reading").has("6- Miss"));
    for (code, line) in [("table-gap", 6), ("table-overlap", 7)] {
        assert_eq!((&ran.found(code)["severity"], &ran.found(code)["line"]), (&"warning".into(), &line.into()));
    }
    assert_eq!(desk.run(&["roll", "book.md", "t", "--count", "50", "--seed", "a"]).status, 0);
}

#[test]
fn a_game_takes_a_manuscript_for_its_rules_and_that_places_its_pieces() {
    let desk = Desk::copy_of("examples/low-water");
    desk.write("zine.yaml", "zine: Z\ncontents: [{game: own.yaml, rules: rules.md}]");
    let kit = std::fs::read_to_string(project("examples/low-water/kit.yaml")).unwrap();
    desk.write("own.yaml", kit + "rules: [text: Our summary.]\n");
    desk.write("rules.md", "# Low Water\n\nThe original.\n\n![[sea]]\n\n![[ashore]]\n\n![[mudlark]]\n\nAfterword.");
    let zine = desk.clean(&["zine", "zine.yaml"]).pdf("reading");
    assert!(
        zine.pages[1].has("The original. The sea")
            && zine.pages[1].has("The debt Who held your rope")
            && !zine.has("Our summary")
    );
    assert!(zine.pages[2].has("The keepsake") && zine.count("The keepsake") == 1 && zine.pages[3].has("Afterword"));
    desk.write("rules.md", "Words\n\n![[see]]");
    assert_eq!(desk.fails(&["zine", "zine.yaml"], "unknown-id")["line"], 3);
}

#[test]
fn the_example_builds_without_a_warning_or_a_raw_mark() {
    let zine = Desk::copy_of("examples/low-water").clean(&["zine", "low-water.md"]).pdf("reading");
    assert!(["TODO", "*", "|", "{", "[", ":::", "~"].iter().all(|mark| !zine.has(mark)));
    assert!(zine.has(&format!("The Ferryman (p. {})", page_of(&zine, "Patient, dripping"))));
}

#[test]
fn a_whole_book_fits_in_one_file() {
    let desk = Desk::with("book.md", format!("{}\n\n{TABLES}", words(50_000)));
    assert_eq!(desk.clean(&["odds", "book.md"]).report["tables"].as_array().unwrap().len(), 2);
}
