//! What Markdown becomes on the page, in a manuscript and in a game's `text` block.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{Desk, Page, Pdf, Ran, message, sheet_game};

const SQUARE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9' fill='#f00'/></svg>";

fn input(name: &str) -> Ran {
    Desk::copy_of("tests/inputs/books").run(&["zine", name, "--binding", "none"])
}

fn book(text: &str) -> Pdf {
    let desk = Desk::with("book.md", text);
    desk.write("red.svg", SQUARE);
    desk.clean(&["zine", "book.md", "--binding", "none"]).pdf("reading")
}

/// Where some words start.
#[track_caller]
fn at(page: &Page, words: &str) -> (f64, f64) {
    let first = &page.find(words).unwrap_or_else(|| panic!("no `{words}` in {}", page.text()))[0];
    (first.x, first.y)
}

fn warnings(ran: &Ran) -> Vec<(&str, u64)> {
    let warnings = ran.diagnostics().iter().filter(|found| found["severity"] == "warning");
    warnings.map(|found| (found["code"].as_str().unwrap(), found["line"].as_u64().unwrap())).collect()
}

#[test]
fn tables_quotations_and_footnotes_print_without_their_marks() {
    let zine = input("markdown.md").pdf("reading");
    let page = &zine.pages[1];
    assert!(page.has("Weapon Harm Cost Sling d4 2 Pike d8 9 Example. Ada buys a pike for 9 7 coins. See Arms (p. 2)."));
    assert!(zine.pages[0].has("Arms by A. Writer") && !zine.has("author") && at(page, "Sling").1 == at(page, "d4").1);

    let ran = input("prints-raw.md");
    let page = &ran.pdf("reading").pages[1];
    assert!(page.has("An italic word, code, a note1 and a link. See https://example.org. A quote on two lines."));
    assert!(at(page, "The note.").1 > 185.0 && at(page, "Its second").0 == at(page, "Item").0);
    assert!(["TODO", "draft", "*", "#", ">", "`", "_", "["].iter().all(|mark| !page.has(mark)));
    let size = |words| page.find(words).unwrap()[0].size;
    assert!(size("Level two") > size("Level three") && size("Level three") > size("Item"));
    assert_eq!(warnings(&ran), [("link", 6)]);

    assert!(input("padded-table.md").pdf("reading").has("the bars of a table in the source. 2 Nothing."));
    let page = &input("commonmark.md").pdf("reading").pages[1];
    assert!(page.has("Steps 1 One 2 Two 3 Three plus list") && page.has("https://example.org/Hearts_(card_game)"));
    assert!(at(page, "plus").1 < at(page, "list").1 && at(page, "Edmund").0 == at(page, "Your brother").0);
}

#[test]
fn a_long_table_runs_on_in_order_under_its_header() {
    let rows: String =
        (1..=60).map(|n| format!("| Row{n:02} | A result that is too long to be set in two columns |\n")).collect();
    let zine = book(&format!("| Name | Outcome |\n|-|-|\n{rows}"));
    assert!(zine.pages[1..3].iter().all(|page| page.has("Name Outcome Row")) && zine.count("Row") == 60);
    assert!(at(&zine.pages[1], "Outcome").0 < 50.0, "a short column takes no more than it needs");

    let sheet = Desk::copy_of("tests/inputs/books").clean(&["build", "two-columns.yaml", "--only", "s"]).material("s");
    let page_of = |n: usize| sheet.pages.iter().position(|page| page.has(&format!("{n} Omen {n}"))).unwrap();
    assert!((10..=100).map(page_of).is_sorted() && sheet.pages.iter().all(|page| page.has("Omen roll d100")));
}

#[test]
fn narrow_tables_stand_side_by_side_and_a_wide_one_loses_no_cell() {
    let small = |name: &str| format!("### {name}\n\n| | |\n|-|-|\n| 1 | {name}ish |\n\n");
    let words: String = (1..=20).map(|n| format!("| {n} | Word{n:02} |\n")).collect();
    let wide = |cell: &dyn Fn(u32) -> String| (1..=18).map(cell).collect::<Vec<_>>().join("|") + "\n";
    let wide = wide(&|n| format!("Head{n:02}")) + &wide(&|_| "-".into()) + &wide(&|n| format!("Cell{n:02}"));
    let zine = book(&format!(
        "# T\n\n{}{}Then:\n\n| d20 | Word |\n|-|-|\n{words}\nLast:\n\n{wide}",
        small("Sky"),
        small("Sand")
    ));
    let page = &zine.pages[1];
    assert!(at(page, "Skyish").1 == at(page, "Sandish").1 && at(page, "Sandish").0 > 70.0);
    assert!(at(page, "Word20").0 > 90.0 && at(page, "Word02").0 == at(page, "Word01").0);
    assert!((1..=18).all(|n| zine.has(&format!("Cell{n:02}"))));
}

#[test]
fn no_heading_or_lead_in_ends_a_page() {
    let section = |n: usize| {
        format!("## Head{n:02}\n\nLead{n:02}:\n\n- Item{n:02}\n\n{}\n\n", "Some words. ".repeat(3 + n * 7 % 23))
    };
    let zine = book(&format!("---\ncontents-depth: 0\n---\n{}", (1..=40).map(section).collect::<String>()));
    for n in 1..=40 {
        assert!(zine.pages.iter().any(|page| page.has(&format!("Head{n:02} Lead{n:02}: Item{n:02}"))), "{n}");
    }
}

#[test]
fn what_is_too_long_for_a_line_or_a_page_runs_on() {
    let long = "The river rises. ".repeat(330);
    let text = format!(
        "{} `{}`\n\n::: note\n{long}\n:::\n\n| a | b |\n|-|-|\n| c | {long} |\n",
        "x".repeat(150),
        "y".repeat(150)
    );
    let zine = book(&text);
    assert!(zine.has(&"x".repeat(150)) && zine.has(&"y".repeat(150)) && zine.count("river") == 660);
}

#[test]
fn a_picture_takes_its_column_or_a_page_and_one_that_is_not_there_is_an_error() {
    let zine = book("# T\n\n![Red](red.svg \"Small\"){width=30mm}\n\n![Red](red.svg){.page #map}\n\nSee [it](#map).");
    let red = |page| zine.picture(page, 25.4).pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count();
    assert!((841..=900).contains(&red(1)) && red(2) > 26_000, "{} {}", red(1), red(2));
    assert!(zine.pages[1].has("Small See it (p. 3).") && zine.pages[2].text().is_empty());

    let desk = Desk::with("book.md", "Words\n\n![A](https://example.org/a.png)");
    let found = desk.fails(&["zine", "book.md"], "missing-file");
    assert!(found["line"] == 3 && message(&found).contains("Save it"));
    desk.write("book.md", "Words\n\n\n![A](gone.png)");
    assert_eq!(desk.fails(&["zine", "book.md"], "missing-file")["line"], 4);
    desk.write("my red.svg", SQUARE);
    desk.write("book.md", "#### Words\n\n![](my%20red.svg)");
    let ran = desk.run(&["zine", "book.md"]);
    assert_eq!((ran.status, warnings(&ran)), (0, vec![("alt-text", 3)]));
}

#[test]
fn a_brew_gets_its_columns_and_pages_and_one_warning_for_each_kind_of_loss() {
    let brew = "# T\n{{note\nLeft {{color:red hand}}\n}}\n{{pageNumber 1}}\n\\column\nRight {{color:blue hand}}\n\\page\nNext\n{{pageNumber 2}}";
    let ran = Desk::with("brew.md", brew).run(&["zine", "brew.md"]);
    let zine = ran.pdf("reading");
    assert!(
        at(&zine.pages[1], "Left hand").0 < 20.0
            && at(&zine.pages[1], "Right hand").0 > 70.0
            && zine.pages[2].has("Next")
    );
    assert!(!zine.has("{") && !zine.has("\\"));
    assert_eq!(warnings(&ran), [("markdown", 3), ("markdown", 5)]);
}

#[test]
fn a_fault_names_its_line() {
    let desk = Desk::new();
    for (last, code) in [("<:skul>", "unknown-icon"), ("a \u{1F9FF}", "missing-glyph"), ("![[nothing]]", "unknown-id")]
    {
        desk.write("book.md", format!("---\ntitle: T\n---\n<!--\n-->\nFine.\n\n{last}\n"));
        let found = desk.fails(&["check", "book.md"], code);
        assert_eq!((&found["file"], &found["line"]), (&"book.md".into(), &8.into()), "{code}");
    }
}

#[test]
fn a_text_block_has_the_same_structure_and_prints_the_rest_as_typed() {
    let text = "> Quoted[^1]\\n\\n| A | B |\\n|-|-|\\n| 2*3*4 | <b> |\\n\\n::: tip\\nName ____ _x_<!-- no -->\\n:::\\n\\n[^1]: Noted";
    let sheet = sheet_game(&format!("- text: \"{text}\"")).clean(&["build", "game.yaml"]).material("sheet");
    assert!(sheet.has("Quoted1 A B 2*3*4 <b> Tip Name ____ _x_ 1 Noted"), "{}", sheet.text());
}

#[test]
fn what_a_word_processor_or_a_beginner_makes_of_markdown_is_read_as_meant() {
    let desk =
        Desk::with("book.md", "—\ntitle: Tides\nauthor: A. Writer\n—\n\n• Rope\n•\tLamp\n\n![A map](My Map (2).svg)\n");
    desk.write("My Map (2).svg", SQUARE);
    let zine = desk.clean(&["zine", "book.md", "--binding", "none"]).pdf("reading");
    assert!(zine.pages[0].has("Tides by A. Writer") && !zine.has("title:") && !zine.has(".svg"));
    let (rope, lamp) = (at(&zine.pages[1], "Rope"), at(&zine.pages[1], "Lamp"));
    assert!(rope.0 == lamp.0 && rope.1 < lamp.1);
    assert!(zine.picture(1, 20.0).pixels().any(|pixel| pixel.0 == [255, 0, 0]));
}

#[test]
fn a_heading_without_its_space_is_warned_of_and_a_tag_is_not() {
    let ran = Desk::with("book.md", "#draft\n\n#1 rule\n\n##All aboard\n").run(&["check", "book.md"]);
    assert_eq!(warnings(&ran), [("markdown", 5)]);
}

#[test]
fn pictures_that_are_written_out_in_the_text_print() {
    let address = |color: [u8; 3]| {
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_pixel(300, 200, color.into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png.into_inner()))
    };
    let (red, blue) = (address([255, 0, 0]), address([0, 0, 255]));
    let text = format!("![Red][image1]\n\n![][image2]\n\n[image1]: <{red}>\n[image2]: <{blue}>\n");
    let ran = Desk::with("book.md", text).run(&["zine", "book.md", "--binding", "none"]);
    assert_eq!(warnings(&ran), [("alt-text", 3)]);
    let page = ran.pdf("reading").picture(1, 20.0);
    for channel in [0, 2] {
        assert!(page.pixels().any(|pixel| pixel[channel] > 240 && pixel[2 - channel] < 15));
    }
    let found =
        Desk::with("book.md", "Words.\n\n![Red](data:image/png;base64,AAAA)").fails(&["check", "book.md"], "picture");
    assert_eq!(found["line"], 3);
}

#[test]
fn a_word_processor_s_contents_are_left_out_and_its_bold_row_is_a_header() {
    let text = "[**Tides\t71**](#tides)\n\n[Finds\t72](#finds)  \n[Finds 73](#finds)\n\n# Tides\n\n## Finds\n\n\
                | | |\n|-|-|\n| **d6** | **Find** |\n| 1-3 | Rope |\n| 4-6 | Coin |\n";
    let desk = Desk::with("book.md", text);
    let zine = desk.clean(&["zine", "book.md", "--binding", "none"]).pdf("reading");
    assert!(!zine.has("71") && !zine.has("72") && zine.has("Finds 73"), "{}", zine.text());
    let cards = desk.clean(&["deck", "book.md", "--only", "finds"]).pdf("sheets");
    assert!(cards.has("Rope") && cards.has("Coin"));
}
