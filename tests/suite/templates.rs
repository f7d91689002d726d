//! Templates in Typst: for cards, for sheets, and in place of the built-in ones.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::{Desk, message, project};

const DECK: &[&str] = &["deck", "cards.csv", "--template", "design/card.typ"];
const SETUP: &str =
    "{% include \"materials/setup.typ.tera\" %}\n#show: publication.with(c, none)\n#set page(margin: 15mm)\n";
const GAME: &str = "title: Tides\nmaterials:\n  log:\n    sheet: Log\n    blocks: [field: Ship]\n";

fn desk(cards: &str, template: &str) -> Desk {
    let desk = Desk::with("cards.csv", cards);
    desk.write("design/card.typ", template);
    desk
}

fn padded(body: &str) -> String {
    format!("#pad(5mm)[\n{body}\n]")
}

fn place(found: &Value) -> (String, u64) {
    (
        found["file"].as_str().unwrap().replace('\\', "/").trim_start_matches("./").into(),
        found["line"].as_u64().unwrap(),
    )
}

fn csv(texts: &[String]) -> String {
    texts.iter().fold("text\n".into(), |csv, text| format!("{csv}\"{}\"\n", text.replace('"', "\"\"")))
}

#[test]
fn the_example_in_typst_prints() {
    let (cards, card) = (project("examples/relics/relics.csv"), project("examples/relics/card.typ.tera"));
    let pdf = Desk::new().clean(&["deck", &cards, "--template", &card]).pdf("sheets");
    assert!(pdf.has("Tongueless bell") && pdf.has("It burns without oil."));
    assert_eq!(pdf.count("★"), 6);
}

#[test]
fn a_frame_in_a_template_shrinks_and_is_proofed() {
    let template = padded(r#"#frame("text", height: 14mm, size: 12pt)[{{ card.text }}]"#);
    let desk = desk(&format!("text\n{}", "some more words ".repeat(6)), &template);
    assert_eq!(place(&desk.clean(DECK).found("shrunk")), ("cards.csv".into(), 2));
    desk.write("cards.csv", format!("text\nfits\n{}", "some more words ".repeat(30)));
    assert_eq!(place(&desk.fails(DECK, "overflow")), ("cards.csv".into(), 3));
}

#[test]
fn a_text_stays_text_in_every_position() {
    let texts =
        [r#"#panic() \ ] ) $x$ <a> @b // c"#, "calc", "1, 2", "-5", "007", "= - + / a: b", "none", "a`b`_c_~d--e..."];
    let positions = [
        "{{ card.text }}",
        "#{{ card.text }}",
        "#text({{ card.text }})",
        "#{ let words = {{ card.text }}; words }",
        r#"#"{{ card.text }}""#,
        "#emph[{{ card.text }}]",
        "- {{ card.text }}",
        "{{ card.text | data }}",
        "#({{ card | data }}).text",
        "{% set held %}{{ card.text }}{% endset %}{{ held | trim }}",
        "/* {{ card.text }} */ #card.text // {{ card.text }}",
    ];
    let template = padded(&positions.join("\n\n"));
    let pdf = desk(&csv(&texts.map(String::from)), &template).clean(DECK).pdf("sheets");
    for text in texts {
        assert_eq!(pdf.count(text), positions.len(), "{text} in {}", pdf.text());
    }
}

#[test]
fn formatting_cannot_end_a_string() {
    let pdf = desk("text\nRoll <:d6> **now**", &padded(r#"#"{{ card.text }}""#)).clean(DECK).pdf("sheets");
    assert!(pdf.has("Roll d6 now"), "{}", pdf.text());
}

#[test]
fn a_position_where_text_would_be_code_is_refused() {
    for position in [
        "#card.{{ card.text }}",
        "#sym{{ card.text }}",
        "@{{ card.text }}",
        "`{{ card.text }}`",
        "#h({{ card.text }}mm)",
        r#"#"{{ card.text | data }}""#,
        "{{ card.text | safe }}",
    ] {
        let found = desk("text\ntitle", &padded(position)).fails(DECK, "template");
        assert_eq!(place(&found), ("design/card.typ".into(), 2), "{position}");
    }
}

#[test]
fn errors_point_to_the_line_of_a_card_template() {
    let before = "{% for n in range(end=3) %}\n#h({{ n }}pt)\n{% endfor -%}\n{# a\ncomment #}\n";
    for mistake in [
        "{{ card.titel }}",
        "{{ card.title | shout }}",
        "{% iff %}",
        "#nothing",
        "#text(size: 3)[a]",
        "#box[",
        "]",
        "#frame(1)",
        "#image(\"gone.png\")",
    ] {
        let ran = desk("title\n\"Two\nlines\"", &format!("{before}{mistake}\nafter\n")).run(DECK);
        assert_eq!(ran.status, 1, "{mistake}");
        assert_eq!(place(&ran.diagnostics()[0]), ("design/card.typ".into(), 6), "{mistake}\n{}", ran.stderr);
    }
}

#[test]
fn paths_start_from_the_template() {
    let template =
        "#import \"parts/words.typ\": word\n#pad(5mm)[#word #read(\"note.txt\") {% include \"parts/more.tera\" %}]";
    let desk = desk("title\nA", template);
    desk.write("design/parts/words.typ", "#let word = [Imported]");
    desk.write("design/parts/more.tera", "Included {{ card.title }}");
    desk.write("design/note.txt", "Read");
    assert!(desk.clean(DECK).pdf("sheets").has("Imported Read Included A"));
    desk.write("game.yaml", "title: G\nmaterials:\n  a: {deck: A, cards: cards.csv, template: design/card.typ}");
    assert!(desk.clean(&["build", "game.yaml"]).material("a").has("Imported Read Included A"));

    desk.write("design/parts/words.typ", "\n\n#let word = nothing");
    assert_eq!(place(&desk.fails(DECK, "template")), ("design/parts/words.typ".into(), 3));
}

#[test]
fn a_sheet_can_have_a_template_of_its_own() {
    let desk = Desk::with("game.yaml", format!("{GAME}    template: layouts/log.typ.tera\n"));
    desk.write("layouts/motto.txt", "Hold fast");
    let own = "{{ sheet.title }}: #read(\"motto.txt\")\n#context draw-all({{ sheet.sides[0].blocks | data }}, c + (width: 150mm))\n";
    desk.write("layouts/log.typ.tera", format!("{SETUP}{own}"));
    assert!(desk.clean(&["build", "game.yaml"]).material("log").has("Log: Hold fast Ship"));
    desk.write("layouts/log.typ.tera", format!("{SETUP}\n#nothing"));
    assert_eq!(place(&desk.fails(&["build", "game.yaml"], "template")), ("layouts/log.typ.tera".into(), 5));

    desk.write("game.yaml", format!("{GAME}    template: log.svg\n"));
    desk.write("log.svg", "<svg/>");
    assert_eq!(place(&desk.fails(&["build", "game.yaml"], "template")), ("game.yaml".into(), 6));
}

#[test]
fn templates_are_overridden_by_the_games_folder_and_that_by_the_option() {
    let desk = Desk::with("game.yaml", GAME);
    let field = |words: &str| format!("#let is-inline(b, c) = false\n#let body(b, c, height, draw) = [{words}]");
    desk.write("templates/blocks/field.typ", field("From the game"));
    desk.write("mine/blocks/field.typ", field("From the option"));
    assert!(desk.clean(&["build", "game.yaml"]).material("log").has("From the game"));
    let with_mine = ["build", "game.yaml", "--templates", "mine"];
    assert!(desk.clean(&with_mine).material("log").has("From the option"));

    desk.write("mine/blocks/field.typ", field("#nothing"));
    assert_eq!(place(&desk.fails(&with_mine, "template")), ("mine/blocks/field.typ".into(), 2));
    for mistake in ["{{ sheet.nothing }}", "#nothing"] {
        desk.write("templates/materials/sheet.typ.tera", format!("{SETUP}{mistake}"));
        let found = desk.fails(&["build", "game.yaml"], "template");
        assert_eq!(place(&found), ("templates/materials/sheet.typ.tera".into(), 4), "{mistake}");
    }
}

#[test]
fn a_template_reads_nothing_outside_its_folder() {
    let desk = desk("title\nA", "");
    desk.write("beside.typ", "Secret");
    desk.write("design/game.yaml", format!("{GAME}    template: card.typ\n"));
    desk.write("design/linking.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><image href="../beside.typ"/></svg>"#);
    let mut ways = vec![
        r#"#read("../beside.typ")"#,
        r#"#include "/../beside.typ""#,
        r#"#import "a/../../beside.typ""#,
        r#"#image("linking.svg")"#,
        r#"#import "@local/beside:1.0.0""#,
        r#"{% include "../beside.typ" %}"#,
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("beside.typ"), desk.path("design/link.typ")).unwrap();
        ways.extend([r#"#include "link.typ""#, r#"{% include "link.typ" %}"#]);
    }
    for arguments in [DECK, &["build", "design/game.yaml"]] {
        for way in &ways {
            desk.write("design/card.typ", way);
            desk.fails(arguments, "outside-project");
        }
        // To Typst, a path from the root starts at the folder.
        for whole in [desk.path("beside.typ").display().to_string().replace('\\', "/"), "/beside.typ".into()] {
            desk.write("design/card.typ", format!("#read(\"{whole}\")"));
            let ran = desk.run(arguments);
            assert!(ran.status == 1 && !ran.stderr.contains("Secret"), "{}", ran.stderr);
        }
    }
}

/// The names in the first column of the table under a heading of the manual.
fn documented(heading: &str) -> Vec<String> {
    let manual = std::fs::read_to_string(project("docs/templates.md")).unwrap();
    let section = manual.split_once(&format!("# {heading}\n")).unwrap().1.split("\n#").next().unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    let names: Vec<String> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect();
    assert!(!names.is_empty(), "{heading}");
    names
}

/// Tera that fails unless the keys are there, if only as null.
fn requiring(keys: &[String], within: &str) -> String {
    let check = |key: &String| {
        let path = format!("{within}{key}");
        let is_there =
            path.rsplit_once('.').map_or(format!("{path} is defined"), |(map, key)| format!("\"{key}\" in {map}"));
        format!("{{% if not ({is_there}) %}}{{{{ throw(message=\"no {path}\") }}}}{{% endif %}}\n")
    };
    keys.iter().map(check).collect()
}

#[test]
fn templates_see_every_key_that_the_manual_promises() {
    let everywhere = requiring(&documented("Every Typst or card template"), "");
    desk("title\nA", &(everywhere.clone() + &requiring(&documented("Cards"), ""))).clean(DECK);

    let blocks = json!([
        {"text": "a"}, {"note": "a"}, {"ruling": "a"}, {"fold": "a"}, {"field": "a"}, {"choice": "a", "options": ["b"]},
        {"list": "a", "items": ["b"]}, {"track": "a", "boxes": 1}, {"slots": "a"}, {"area": "a"}, {"grid": "a", "lines": 1},
        {"table": "a", "roll": "d2", "rows": ["b", "c"]}, {"figure": "a", "file": "a.svg.tera"}, {"group": "a", "blocks": []},
    ]);
    let mut sheet = format!("{SETUP}{everywhere}{}", requiring(&documented("Sheets"), ""));
    let (common, own) = (documented("Every block"), documented("Blocks by kind"));
    for (index, block) in blocks.as_array().unwrap().iter().enumerate() {
        let kind = block.as_object().unwrap().keys().next().unwrap();
        let own: Vec<String> =
            own.iter().filter_map(|key| key.strip_prefix(&format!("{kind}."))).map(String::from).collect();
        assert!(!own.is_empty(), "the manual has nothing on `{kind}`");
        sheet += &requiring(&[common.clone(), own].concat(), &format!("sheet.sides[0].blocks[{index}]."));
    }
    sheet += &format!("#let offered = ({},)\n", documented("Typst functions").join(", "));
    sheet += "#picture({{ sheet.sides[0].blocks[12].picture | data }}, 9mm, 9mm)";
    let game = json!({"title": "G", "materials": {"a": {"sheet": "A", "template": "a.typ", "blocks": blocks}}});
    let desk = Desk::with("game.yaml", game.to_string());
    desk.write("a.typ", sheet);
    desk.write("a.svg.tera", requiring(&documented("Drawings"), "") + r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#);
    desk.clean(&["build", "game.yaml"]);

    desk.write("a.typ", requiring(&["sheet.nothing".into()], ""));
    assert!(message(&desk.fails(&["build", "game.yaml"], "template")).contains("no sheet.nothing"));
}

#[test]
fn the_filters_do_what_the_manual_says() {
    let uses = [
        ("data", "'**a**' | data", "a"),
        ("plain", "'**a** <:hearts>' | plain", "a ♥"),
        ("floor", "7.5 | floor", "7"),
        ("ceil", "7.5 | ceil", "8"),
        ("at_least", "1 | at_least(n=2.5)", "2.5"),
        ("at_most", "9 | at_most(n=3.5)", "3.5"),
        ("sin", "30 | sin", "0.5"),
        ("cos", "60 | cos", "0.5"),
        ("sqrt", "2.25 | sqrt", "1.5"),
        ("noise", "(1 | noise) == (1 | noise) and (1 | noise) != (2 | noise)", "true"),
        ("icon_path", "('anchor' | icon_path | length) > 50", "true"),
    ];
    assert_eq!(documented("Filters"), uses.map(|(name, ..)| name));
    let template: String = uses.iter().map(|(name, code, _)| format!("#\"{name}\"={{{{ {code} }}}} \\\n")).collect();
    let pdf = desk("title\nA", &padded(&template)).clean(DECK).pdf("sheets");
    uses.iter().for_each(|(name, _, result)| assert!(pdf.has(&format!("{name}={result}")), "{name} in {}", pdf.text()));
}

/// The same awkward texts on every run. Asterisks are escaped, and no `<` starts an icon.
fn awkward_texts(count: usize) -> Vec<String> {
    let syntax = vec![
        "\\*",
        "{{ x }}",
        "{% a %}",
        "{#",
        "#let",
        "//",
        "/\\*",
        "--",
        "---",
        "...",
        "-1",
        "1. ",
        "- ",
        "= ",
        "+ ",
        "\n",
        "  ",
        "&amp;",
        "&#60;",
        "]]>",
        "<!--",
        "</text>",
        "\\u{41}",
        "\\n",
        "https://a.b",
        "[a](b)",
        "@x",
        "<x>",
        "$x$",
        "```",
        "~",
        "%7B",
        "\"",
        "'",
    ];
    let piece = prop_oneof![
        3 => proptest::sample::select(syntax).prop_map(String::from),
        3 => "[ -)+-~]",
        1 => "[À-öΑ-Ρа-я€–—•×]",
    ];
    let text = proptest::collection::vec(piece, 1..7).prop_map(|pieces| pieces.concat().replace("<:", "< :"));
    let mut runner = TestRunner::deterministic();
    (0..count).map(|n| format!("{} Q{n}Q", text.new_tree(&mut runner).unwrap().current())).collect()
}

#[test]
fn any_text_comes_back_from_the_pdf_as_typed() {
    let texts = awkward_texts(180);
    let desk = desk(&csv(&texts), &padded("{{ card.text }}\n\n#text({{ card.text }})\n\n#\"{{ card.text }}\""));
    let drawing = r#"<svg viewBox="0 0 100 140" width="100mm" height="140mm" font-size="3" font-family="Crimson Pro">
        <text x="5" y="10">{{ card.text }}</text><text x="5" y="20" style="inline-size:90">{{ card.text }}</text></svg>"#;
    desk.write("design/card.svg", drawing);
    let blocks =
        json!([{"list": "List", "items": texts, "columns": 1}, {"choice": "Choice", "options": texts, "columns": 1}]);
    desk.write("game.yaml", json!({"title": "G", "materials": {"a": {"sheet": "A", "blocks": blocks}}}).to_string());

    let in_svg = ["deck", "cards.csv", "--template", "design/card.svg"];
    for (arguments, times) in [(&DECK[..2], 1), (DECK, 3), (&in_svg, 2), (&["build", "game.yaml", "--only", "a"], 2)] {
        let ran = desk.run(arguments);
        // In a list, braces that name nothing print as typed, with a warning.
        assert!(ran.diagnostics().iter().all(|found| found["severity"] == "note" || found["code"] == "unexpanded"));
        let pdf = if arguments[0] == "deck" { ran.pdf("sheets") } else { ran.material("a") };
        let printed = pdf.text().replace(['‘', '’'], "'").replace(['“', '”'], "\"");
        for text in &texts {
            let typed = crate::support::squeezed(&text.replace("\\*", "*"));
            assert_eq!(printed.matches(&typed).count(), times, "{text:?} from {arguments:?}");
        }
    }
}
