//! Commands give what they gave in a release. In a transcript, each line `$ COMMAND` is followed by that.

use crate::support::{Desk, Pdf, project};

fn transcript(name: &str) -> Vec<(Vec<String>, String)> {
    let text = std::fs::read_to_string(project(&format!("tests/released/{name}"))).unwrap();
    let entries = text.split("$ ").skip(1).map(|entry| entry.split_once('\n').unwrap());
    let entries =
        Vec::from_iter(entries.map(|(command, said)| (command.split(' ').map(Into::into).collect(), said.into())));
    assert!(!entries.is_empty());
    entries
}

fn words(command: &[String]) -> Vec<&str> {
    command.iter().map(String::as_str).collect()
}

#[test]
fn a_seed_keeps_its_generated_cards_and_its_rolls_within_rolls() {
    let desk = Desk::copy_of("tests/released/format-1");
    for (command, expected) in transcript("format-1/dealt.txt") {
        let report = desk.clean(&words(&command)).report;
        let line = |entry: &serde_json::Value| {
            let parts = ["roll", "title", "text"].into_iter().filter_map(|key| entry[key].as_str());
            Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" | ").replace('\n', " / ") + "\n"
        };
        let entries = report["rolls"].as_array().or(report["cards"].as_array()).unwrap();
        assert_eq!(entries.iter().map(line).collect::<String>(), expected, "{command:?}");
    }
}

/// Layout may change, but none of a user's words may go missing.
#[test]
fn stored_games_decks_and_books_keep_their_words() {
    let desk = Desk::copy_of("tests/released/format-1");
    for (command, expected) in transcript("format-1/printed.txt") {
        let ran = desk.clean(&words(&command));
        let file = ["pack", "sheets", "reading", "material"].into_iter().flat_map(|role| ran.files(role)).next();
        let text = Pdf::open(&file.unwrap()).text().to_lowercase();
        let lost = Vec::from_iter(expected.split_whitespace().filter(|word| !text.contains(word)));
        assert_eq!(lost, [""; 0], "{command:?}");
    }
}

#[test]
fn every_command_keeps_its_flags() {
    for (command, expected) in transcript("flags.txt") {
        let help = String::from_utf8(Desk::new().command().args(&command).arg("-h").output().unwrap().stdout).unwrap();
        let starts = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let flags = Vec::from_iter(starts.flat_map(|line| line.trim().split([' ', ',', '[']).take(3)));
        let lost = Vec::from_iter(expected.split_whitespace().filter(|flag| !flags.contains(flag)));
        assert_eq!(lost, [""; 0], "{command:?}");
    }
}
