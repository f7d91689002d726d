//! A beginner's slips, in file names, YAML and commands, get a message that says what to do.

use crate::support::{Desk, message, sheet_game};

#[test]
fn a_name_that_is_nearly_a_file_s_is_told_so() {
    let desk = Desk::with("cards.csv.txt", "title\nStorm\n");
    desk.write("mine/game.yaml.txt", "title: T");
    desk.write("Omens.md", "Words.");
    let cases = [
        ("cards.csv", "There is `cards.csv.txt`. Take `.txt` off"),
        ("mine", "game.yaml.txt`. Take `.txt` off"),
        ("omen.md", "Did you mean `Omens.md`?"),
        ("absent.csv", "the terminal is in the right folder"),
        ("the-loger", "Did you mean `the-lodger`?"),
    ];
    for (name, words) in cases {
        let found = desk.fails(&["list", name], "missing-file");
        assert!(message(&found).contains(words), "{found}");
    }
}

#[test]
fn an_office_program_s_own_file_is_refused_by_its_kind() {
    for (name, bytes) in [("book.docx", &b"PK\x03\x04\x14\0"[..]), ("cards.csv", b"{\\rtf1\\ansi title,text}")] {
        let found = Desk::with(name, bytes).fails(&["check", name], "encoding");
        assert!(found["file"] == name && message(&found).contains("Export a text as Markdown"), "{found}");
    }
}

#[test]
fn slips_in_yaml_are_told_in_plain_words() {
    let cases = [
        ("- field: A\n-field: B", "syntax", "has no space after it"),
        ("- track: T\nboxes: 3", "syntax", "not below its dash"),
        ("- {note: A, frame: #7a3b1d}\n- field: B", "syntax", "Put a color in quotes"),
        ("- {note: A, icon: wolf head}", "unknown-icon", "Did you mean `wolf-head`?"),
    ];
    for (blocks, code, words) in cases {
        let found = sheet_game(blocks).fails(&["check", "game.yaml"], code);
        assert!(message(&found).contains(words) && !message(&found).contains("parsing"), "{found}");
    }
    let desk = Desk::with("game.yaml", "title: T\nmaterials:\nwagon:\n  sheet: Wagon\n");
    assert!(message(&desk.fails(&["check", "game.yaml"], "unknown-key")).contains("start it with two spaces"));
}

#[test]
fn slips_in_a_command_are_forgiven_or_explained() {
    let desk = Desk::with("cards.csv", "title\nStorm\n");
    assert_eq!(
        desk.clean(&["deck", "cards.csv", "--backs", "Duplex", "--layout", "Prompt"]).pdf("sheets").pages.len(),
        2
    );
    assert!(!desk.clean(&["deck", "cards.csv", "--preset", "MPC"]).report["files"][0].is_null());
    assert!(desk.run(&["deck", "my", "cards.csv"]).stderr.contains("put straight quotes around"));
    assert!(desk.run(&["build", "larvae", "--players", "three"]).stderr.contains("such as 3"));
    assert_eq!(desk.clean(&["icons", "Wolf head"]).report["icons"][0], "wolf-head");
}

#[test]
fn a_file_that_a_run_removes_is_named() {
    let decks = "  own: {deck: Own, cards: [Storm]}\n  dealt: {deck: Dealt, pattern: '{1-3}', count: 2}\n";
    let desk = Desk::with("game.yaml", format!("title: T\nmaterials:\n{decks}"));
    desk.clean(&["build", "game.yaml", "--seed", "a"]);
    assert!(message(&desk.clean(&["build", "game.yaml"]).found("stale-file")).starts_with("t: removed dealt.pdf,"));
}

#[test]
fn text_that_runs_over_a_card_s_border_is_too_long_and_not_too_faint() {
    let desk =
        Desk::with("cards.csv", format!("title,text,cost,type\nLong,{},1,Tool\n", "many words here ".repeat(150)));
    let ran = desk.run(&["deck", "cards.csv"]);
    assert_eq!(Vec::from_iter(ran.diagnostics().iter().map(|found| &found["code"])), ["overflow"]);
}
