//! EPUB and HTML, read back as XML. `.ci/check-epub` has EPUBCheck read them too.

use std::collections::{BTreeMap, HashSet};
use std::io::{Cursor, Read};

use roxmltree::{Document, Node, ParsingOptions};

use crate::support::{Desk, message};

/// The bytes of the one file that `zine` makes.
fn made(desk: &Desk, source: &str, format: &str) -> Vec<u8> {
    let ran = desk.run(&["zine", source, "--format", format]);
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let files = ran.files("reading");
    assert_eq!((files.len(), ran.report["files"].as_array().unwrap().len()), (1, 1));
    assert!(files[0].ends_with(format!("zine.{format}")));
    std::fs::read(&files[0]).unwrap()
}

/// Without its style sheet, which is no XML.
fn page(desk: &Desk, source: &str) -> String {
    let html = String::from_utf8(made(desk, source, "html")).unwrap();
    html[..html.find("<style>").unwrap()].to_owned() + html.split_once("</style>").unwrap().1
}

fn unpacked(epub: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(epub)).unwrap();
    let names: Vec<String> =
        (0..archive.len()).map(|at| archive.by_index(at).unwrap().name().unwrap().into()).collect();
    let file = |name: String| {
        let mut bytes = Vec::new();
        archive.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        (name.trim_start_matches("book/").to_owned(), bytes)
    };
    names.into_iter().map(file).collect()
}

fn parsed(xml: &(impl AsRef<[u8]> + ?Sized)) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(str::from_utf8(xml.as_ref()).unwrap(), options).unwrap()
}

fn all<'a>(document: &'a Document<'a>, names: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| names.split(' ').any(|name| node.tag_name().name() == name))
}

fn words(node: Node<'_, '_>) -> String {
    let text: String = node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn texts(document: &Document<'_>, names: &str) -> Vec<String> {
    all(document, names).map(words).collect()
}

fn careless() -> Desk {
    Desk::copy_of("tests/inputs/screen")
}

#[test]
fn an_epub_is_whole_and_the_same_each_time() {
    let epub = made(&careless(), "careless.md", "epub");
    assert_eq!(&epub[30..58], b"mimetypeapplication/epub+zip");
    assert!(epub == made(&careless(), "careless.md", "epub"));
    let files = unpacked(&epub);
    let package = parsed(&files["package.opf"]);
    let listed: HashSet<&str> = all(&package, "item").map(|item| item.attribute("href").unwrap()).collect();
    assert!(listed.iter().all(|name| files.contains_key(*name)) && listed.len() + 3 == files.len());
    let cover = all(&package, "item").find(|item| item.attribute("properties") == Some("cover-image")).unwrap();
    assert_eq!(image::load_from_memory(&files[cover.attribute("href").unwrap()]).unwrap().height(), 1600);

    let mut followed = 0;
    for (name, xml) in files.iter().filter(|(name, _)| name.ends_with(".xhtml")) {
        let document = parsed(xml);
        let addresses = document.descendants().filter_map(|node| node.attribute("href").or(node.attribute("src")));
        for address in addresses.filter(|address| !address.contains(':')) {
            let (file, id) = address.split_once('#').unwrap_or((address, ""));
            let target = &files[if file.is_empty() { name } else { file }];
            let places = || parsed(target).descendants().filter(|node| node.attribute("id") == Some(id)).count();
            assert!(id.is_empty() || places() == 1, "{address} in {name}");
            followed += 1;
        }
    }
    assert!(followed > 40, "{followed}");
}

#[test]
fn text_stays_text_and_no_picture_can_run() {
    let html = page(&careless(), "careless.md");
    let document = parsed(&html);
    assert_eq!(all(&document, "script style iframe object").count(), 0);
    for attribute in document.descendants().flat_map(|node| node.attributes()) {
        let (name, value) = (attribute.name(), attribute.value());
        assert!(!name.starts_with("on") && !value.starts_with("javascript"), "{name}={value}");
        assert!(name != "src" || value.starts_with("data:image/"), "{value}");
    }
    let body = words(document.root());
    for typed in
        ["</style><script>alert(3)</script>", "<img src=x onerror=alert(4)>", "A <script>alert(1)</script> & B"]
    {
        assert!(body.contains(typed), "{typed}");
    }
    let links = all(&document, "a").filter_map(|link| link.attribute("href")).filter(|address| address.contains(':'));
    let expected = "https://example.org/a%20b?c=1&d=%5B2%5D#e%23f https://example.org/100%25 mailto:ada@example.org \
        https://example.org/stra%C3%9Fe https://example.org/";
    assert_eq!(links.collect::<Vec<_>>().join(" "), expected);

    let files = unpacked(&made(&careless(), "careless.md", "epub"));
    let (_, svg) = files.iter().find(|(name, _)| name.ends_with(".svg")).unwrap();
    let drawn = String::from_utf8_lossy(svg);
    assert!(!drawn.contains("alert") && !drawn.contains("example.org") && drawn.contains("#008080"), "{drawn}");
    assert!(drawn.contains("#ffffff") && all(&parsed(svg), "text").count() == 0, "its words are outlines");
}

#[test]
fn a_manuscript_keeps_its_structure() {
    let html = page(&careless(), "careless.md");
    let document = parsed(&html);
    let levels: Vec<u8> =
        all(&document, "h1 h2 h3 h4 h5 h6").map(|node| node.tag_name().name().as_bytes()[1]).collect();
    assert!(levels.windows(2).all(|pair| pair[1] <= pair[0] + 1), "no level is skipped");
    assert!(texts(&document, "h3").contains(&"Skipped levels1".into()));
    assert_eq!(texts(&document, "th"), ["d6", "Who", "Twice1", "1-3", "4-6"]);
    let wide = all(&document, "td").find(|cell| words(*cell) == "Wide").unwrap();
    assert_eq!((wide.attribute("colspan"), wide.attribute("rowspan")), (Some("2"), Some("2")));
    assert!(all(&document, "ol").any(|list| list.attribute("start") == Some("3")));
    assert_eq!(
        texts(&document, "aside"),
        ["1. Twice, with a link and a note (Round and round.).", "2. Within a link."]
    );
    assert_eq!(texts(&document, "dt dd figcaption"), ["Its <caption>", "Term", "Meaning"]);
    assert!(all(&document, "img").any(|image| image.attribute("alt") == Some("A “quoted” <map> & more")));
    assert!(all(&document, "svg").any(|icon| icon.attribute("aria-label") == Some("skull")));
    let body = words(document.root());
    assert!(body.contains("from the ’90s, when it’s late") && body.contains("game-icons.net"));
    let onward = all(&document, "a").find(|link| words(*link) == "onward").unwrap().attribute("href").unwrap();
    let target = document.descendants().find(|node| node.attribute("id") == Some(&onward[1..])).unwrap();
    assert!(words(target).starts_with("Title"), "{}", words(target));
    let index = document.descendants().find(|node| node.attribute("id") == Some("index")).unwrap();
    assert!(["risk", "Term", "Wolf"].iter().all(|term| words(index).contains(term)));
}

#[test]
fn every_kind_of_block_and_card_can_be_read() {
    let html = page(&careless(), "game.yaml");
    let document = parsed(&html);
    let body = words(document.root());
    let expected = "Every <block> & card|2–4 players|Read <this> aloud.|A remark.|Ruling A verdict.|One each.|\
        Name Free ☐ Lost Or a nickname.|Gifts pick one|☐ Keys ☐ Sleep ☐ ____|Speak Listen|Calm Start Wary Gone Leave|\
        Storm ●●○○○○|Rowing ●○○|Heart Nerve|Left Right|Portrait|Omens roll d6|Hide this|Reverse|Friend 1 Friend 2|\
        Harbor|Lantern × 3 Brass It <glows> & hums. Keep it|Cost: Two coins Forty feet.|Penny × 6";
    expected.split('|').for_each(|part| assert!(body.contains(part), "{part} in {body}"));
    assert_eq!(texts(&document, "th td").join("|"), "1–3|Gulls|50.0 %|4–6|Stars|50.0 %||Buy|Sell|Rope|Two|One");
    assert_eq!(texts(&document, "h2"), ["Contents", "How to play", "Hero", "Finds", "Coins", "Credits"]);
    assert!(all(&document, "img").any(|image| image.attribute("alt") == Some("The marsh")));
}

#[test]
fn a_book_says_its_language_and_needs_no_font_for_it() {
    let files = unpacked(&made(&Desk::with("book.md", "---\nlang: he\n---\n# שלום\n\nעולם"), "book.md", "epub"));
    let (package, chapter) = (parsed(&files["package.opf"]), parsed(&files["part-1.xhtml"]));
    assert_eq!(texts(&package, "title language"), ["שלום", "he"]);
    assert_eq!(all(&package, "spine").next().unwrap().attribute("page-progression-direction"), Some("rtl"));
    assert_eq!(chapter.root_element().attribute("dir"), Some("rtl"));

    let ran = Desk::with("book.md", "---\nlang: ja\n---\n# 霧の町\n\n雨が降る。")
        .run(&["zine", "book.md", "--format", "html"]);
    assert_eq!((ran.status, &ran.found("missing-glyph")["severity"]), (0, &"warning".into()));
    assert!(std::fs::read_to_string(&ran.files("reading")[0]).unwrap().contains("雨が降る。"));
}

#[test]
fn a_font_is_embedded_only_if_it_allows_that() {
    let mut font = std::fs::read(crate::support::project("fonts/bebas-neue/BebasNeue-Regular.ttf")).unwrap();
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let permissions = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap()) as usize + 9;
    for (allowed, is_embedded) in [(0, true), (2, false)] {
        font[permissions] = allowed;
        let desk = Desk::with("book.md", "---\ntheme: {fonts: {title: Bebas Neue}}\n---\n# Fog\n\nRain.");
        desk.write("fonts/own.ttf", &font);
        let ran = desk.clean(&["zine", "book.md", "--format", "epub"]);
        let files = unpacked(&std::fs::read(&ran.files("reading")[0]).unwrap());
        assert_eq!(files.values().any(|bytes| *bytes == font), is_embedded);
        assert!(is_embedded || message(&ran.found("font")).contains("Bebas Neue"));
        assert!(String::from_utf8_lossy(&files["book.css"]).contains("SIL OPEN FONT LICENSE"));
    }
}

#[test]
fn only_a_book_has_these_formats() {
    for format in ["epub", "html"] {
        for command in ["build", "deck"] {
            careless().fails(&[command, "game.yaml", "--format", format], "option");
        }
    }
}

#[test]
fn braces_in_a_roll_table_pick_when_rolled_and_point_when_read() {
    let omens = "## Omens\n\n| d2 | Omen |\n|--|--|\n| 1-2 | **You** meet {beasts.a}, {T} and {\"{beasts}\"}. |";
    let beasts =
        "## Beasts\n\n| d2 | Beast |\n|--|--|\n| 1-2 | owl |\n\n| Sign | Use |\n|--|--|\n| {beasts} | As typed |";
    let desk = Desk::with("book.md", format!("{omens}\n\n{beasts}"));
    let rolled = desk.run(&["roll", "book.md", "omens"]).report["rolls"].to_string();
    assert!(rolled.contains("You meet an owl, {T} and {beasts}."), "{rolled}");
    let cells = texts(&parsed(&page(&desk, "book.md")), "td");
    assert_eq!(cells, ["You meet a → Beasts, {T} and {beasts}.", "owl", "{beasts}", "As typed"]);
    assert!(desk.run(&["zine", "book.md", "--binding", "none"]).pdf("reading").has("Beasts, {T} and {beasts}."));
}

#[test]
fn an_option_for_paper_is_warned_of() {
    let ran = Desk::with("book.md", "Words.").run(&["zine", "book.md", "--format", "html", "--spine", "5mm"]);
    assert_eq!((ran.status, message(&ran.found("option"))), (0, "--spine has no effect with --format html"));
}
