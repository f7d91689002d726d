//! The manual's examples work, and it leaves no key out.

mod guides;
mod links;
mod reference;

use crate::support::{Desk, project};

/// The pages whose examples stand alone. The others are run by the tests of their own topics.
const PAGES: &[&str] = &[
    "docs/cards.md",
    "docs/chance.md",
    "docs/commands.md",
    "docs/format.md",
    "docs/packs.md",
    "docs/prompts.md",
    "docs/sheets.md",
    "docs/themes.md",
    "docs/zines.md",
];

/// The other pages that explain keys of game and zine files.
const MORE_KEYS: [&str; 3] = ["docs/covers.md", "docs/reference/blocks.md", "docs/reference/materials.md"];

fn page(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

struct CodeBlock<'a> {
    /// The text between the last block and this one.
    before: &'a str,
    language: &'a str,
    code: &'a str,
}

fn code_blocks(page: &str) -> Vec<CodeBlock<'_>> {
    let parts = Vec::from_iter(page.split("```"));
    let blocks = parts.chunks_exact(2).map(|pair| (pair[0], pair[1].split_once('\n').unwrap()));
    blocks.map(|(before, (language, code))| CodeBlock { before, language, code }).collect()
}

fn code_spans(prose: &str) -> impl Iterator<Item = &str> {
    prose.split('`').skip(1).step_by(2)
}

/// The arguments of each `deckle` command. The manual quotes with `"`, which every system's terminal reads.
fn commands<'a>(block: &CodeBlock<'a>) -> Vec<Vec<&'a str>> {
    let words = |(index, part): (usize, &'a str)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    };
    let lines = block.code.lines().filter(|_| block.language == "sh");
    let commands = lines.filter_map(|line| line.split("  #").next()?.strip_prefix("deckle "));
    commands.map(|command| command.split('"').enumerate().flat_map(words).collect()).collect()
}

fn all_pages() -> String {
    PAGES.iter().map(|name| page(name)).collect()
}

#[test]
fn every_yaml_example_builds() {
    let pages = all_pages();
    let examples = Vec::from_iter(code_blocks(&pages).into_iter().filter(|block| block.language == "yaml"));
    assert!(examples.len() >= 7);
    for example in examples {
        let mut game: serde_yaml::Mapping = serde_yaml::from_str(example.code).unwrap();
        if !game.contains_key("zine") {
            let uses: Vec<_> = game
                .get("blocks")
                .iter()
                .flat_map(|blocks| blocks.as_mapping().unwrap().keys())
                .map(|id| serde_json::json!({"use": id.as_str()}))
                .collect();
            game.entry("title".into()).or_insert("Example".into());
            game.entry("materials".into()).or_insert(
                serde_yaml::to_value(serde_json::json!({"sheet": {"sheet": "Sheet", "blocks": uses}})).unwrap(),
            );
        }
        Desk::with("example.yaml", serde_yaml::to_string(&game).unwrap()).clean(&["check", "example.yaml"]);
    }
}

#[test]
fn every_command_example_runs() {
    let desk = Desk::with("cards.csv", "title,text\nThe toll,Pay a coin.\n");
    desk.write(
        "lists.csv",
        (1..9).fold("who,what\n".to_owned(), |rows, n| rows + &format!("Stranger {n},thing {n}\n")),
    );
    let pages = all_pages();
    let commands = Vec::from_iter(code_blocks(&pages).iter().flat_map(commands));
    assert!(commands.len() >= 12);
    for command in commands {
        let in_project = |word: &&str| if word.starts_with("examples/") { project(word) } else { word.to_string() };
        let words = Vec::from_iter(command.iter().map(in_project));
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let report = desk.clean(&words).report;
        // A check has nothing to show, if all is well.
        let is_filled = |key: &str| report[key].as_array().is_some_and(|items| !items.is_empty());
        let answers = ["files", "games", "tables", "rolls", "icons"].into_iter().any(is_filled);
        assert!(answers || words[0] == "check", "{command:?} gave nothing");
        for file in report["files"].as_array().unwrap() {
            assert!(desk.path(file["path"].as_str().unwrap()).metadata().unwrap().len() > 0);
        }
    }
}

#[test]
fn every_key_of_the_schema_is_in_the_manual() {
    fn keys(schema: &serde_json::Value, found: &mut Vec<String>) {
        found.extend(schema["properties"].as_object().into_iter().flat_map(|properties| properties.keys().cloned()));
        schema["anyOf"].as_array().into_iter().flatten().for_each(|choice| keys(choice, found));
    }
    let schema: serde_json::Value = serde_json::from_str(&deckle::schema()).unwrap();
    let mut found = Vec::new();
    schema["definitions"].as_object().unwrap().values().for_each(|definition| keys(definition, &mut found));
    let documented = keys_in_code_spans(&(all_pages() + &MORE_KEYS.map(page).concat()));
    // The reference has a section for each of these.
    let kinds = &reference::kinds("block") | &reference::kinds("material");
    assert!(found.len() > 200);
    found.retain(|key| !documented.contains(key) && !kinds.contains(key));
    assert_eq!(found, [""; 0]);
}

/// The keys that a page names outside its examples: `key`, `key: value` or `{one, other}`.
fn keys_in_code_spans(page: &str) -> Vec<String> {
    let spans = page.split("```").step_by(2).flat_map(code_spans);
    let keys =
        spans.flat_map(|span| span.trim_matches(['{', '}']).split(", ")).filter_map(|part| part.split(':').next());
    keys.map(str::to_owned).collect()
}

#[test]
fn a_word_in_a_sentence_or_an_example_does_not_document_a_key() {
    let page = "A title, a hint: `ticks: Seen`, `{of: ID, draws: 5}`.\n```yaml\nfill: true\n```\nAnd `span`.";
    assert_eq!(keys_in_code_spans(page), ["ticks", "of", "draws", "span"]);
}

#[test]
fn help_offers_only_what_a_command_can_make() {
    let choices = ["png", "svg", "xlsx", "epub", "html", "perfect"];
    for (command, expected) in [
        ("build", &["png", "svg"][..]),
        ("preroll", &["png", "svg"]),
        ("deck", &["png", "svg", "xlsx"]),
        ("check", &["png", "svg", "xlsx", "epub", "html"]),
        ("zine", &["png", "svg", "epub", "html", "perfect"]),
    ] {
        let help = String::from_utf8(Desk::new().command().args([command, "--help"]).output().unwrap().stdout).unwrap();
        assert_eq!(Vec::from_iter(choices.into_iter().filter(|choice| help.contains(choice))), expected, "{command}");
    }
}
