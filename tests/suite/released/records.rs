//! Against a record that a release wrote, `--changed-since` finds the cards that were edited, and no others.

use super::stored;
use crate::support::{Desk, Ran, message};

/// The stored files, with the record of that name as the build `earlier`, and the command that wrote it.
struct Recorded {
    desk: Desk,
    command: String,
    decks: usize,
}

impl Recorded {
    fn open(name: &str) -> Self {
        let read = |file: &str| std::fs::read_to_string(stored(&format!("records/{file}"))).unwrap();
        let (commands, record) = (read("commands.txt"), read(&format!("{name}.json")));
        let command = commands.lines().find_map(|line| line.strip_prefix(&format!("{name} "))).unwrap();
        let desk = Desk::copy_of("tests/released/format-1");
        desk.write("earlier/.deckle.json", &record);
        let decks = serde_json::from_str::<serde_json::Value>(&record).unwrap()["decks"].as_object().unwrap().len();
        Self { desk, command: command.into(), decks }
    }

    /// Only `deck` compares, whichever command wrote the record.
    fn compare(&self) -> Ran {
        let arguments: Vec<&str> = self.command.split_whitespace().skip(1).collect();
        self.desk.clean(&[&["deck"], &arguments[..], &["--changed-since", "earlier"]].concat())
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let text = std::fs::read_to_string(self.desk.path(file)).unwrap();
        assert!(text.contains(from));
        self.desk.write(file, text.replace(from, to));
    }
}

/// What is said of each deck that is not as it was.
fn changes(ran: &Ran, decks: usize) -> Vec<&str> {
    let notes: Vec<&str> = ran.diagnostics().iter().filter(|found| found["code"] == "changed").map(message).collect();
    assert_eq!(notes.len(), decks, "{}", ran.stderr);
    notes.into_iter().filter(|note| note.contains("Put in") || note.contains("Take out")).collect()
}

#[track_caller]
pub fn assert_unchanged(ran: &Ran, decks: usize) {
    assert_eq!(changes(ran, decks), [""; 0]);
    assert_eq!(ran.report["files"], serde_json::json!([]));
}

#[track_caller]
fn no_card_changed(names: &[&str]) {
    for name in names {
        println!("records/{name}.json");
        let recorded = Recorded::open(name);
        assert_unchanged(&recorded.compare(), recorded.decks);
    }
}

#[test]
fn no_card_changed_with_art_icons_colors_backs_patterns_or_templates() {
    no_card_changed(&["color", "mono", "built"]);
}

#[test]
fn no_card_changed_under_other_options() {
    no_card_changed(&["sized", "laid-out", "drawn", "table", "vendor", "worded", "own-files"]);
}

/// A built-in theme's tokens and the bytes of its ornaments are part of these hashes.
#[test]
fn no_card_changed_in_the_built_in_themes() {
    no_card_changed(&["themes", "mono-noir", "sheet", "template", "pattern"]);
}

#[test]
fn an_edited_card_is_the_only_one_that_changed() {
    let recorded = Recorded::open("color");
    recorded.edit("fair/game.yaml", "Rust red.", "Blood red.");
    let ran = recorded.compare();
    let [note] = changes(&ran, recorded.decks)[..] else { panic!("{}", ran.stderr) };
    assert!(note.contains("Put in: “Hex”.") && note.contains("Take out: “Hex”."), "{note}");
    let sheets = ran.pdf("sheets");
    assert!(sheets.has("Blood red.") && !sheets.has("Named"));
}

#[test]
fn an_edited_picture_changes_the_decks_that_show_it() {
    let recorded = Recorded::open("mono");
    recorded.edit("fair/look/star.svg", "M5 0", "M4 0");
    let ran = recorded.compare();
    let decks: Vec<_> = changes(&ran, recorded.decks).iter().filter_map(|note| note.split(':').next()).collect();
    assert_eq!(decks, ["typst", "svg"]);
}

#[test]
fn no_card_changed_with_stats_dealt_words_newer_designs_or_frames() {
    no_card_changed(&["parts", "generated", "designs", "frames"]);
}
