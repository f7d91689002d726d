//! Cards as a spreadsheet, and keeping the good ones.

use calamine::{Reader, Xlsx};

use super::support::{cards, deal, game, input, list, tally, texts};
use crate::support::{Desk, Ran};

/// The rows of the spreadsheet that a run wrote, which has no formula.
fn rows(ran: &Ran) -> Vec<Vec<String>> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(&ran.files("export")[0]).unwrap();
    assert_eq!(workbook.worksheet_formula("Cards").unwrap().used_cells().count(), 0);
    workbook.worksheet_range("Cards").unwrap().rows().map(|row| row.iter().map(ToString::to_string).collect()).collect()
}

#[test]
fn the_spreadsheet_holds_text_and_reads_back_as_the_same_cards() {
    let desk = game(&[&list("x", "'=1+1', '+007', '**1-2**'")], "pattern: {title: T, text: '{x}', icon: skull}");
    let ran = deal(&desk, "game.yaml", &[]);
    let expected = [
        ["keep", "title", "text", "icon"],
        ["", "T", "=1+1", "skull"],
        ["", "T", "+007", "skull"],
        ["", "T", "**1-2**", "skull"],
    ];
    assert_eq!(rows(&ran), expected);
    let (file, bytes) = (ran.files("export")[0].clone(), std::fs::read(&ran.files("export")[0]).unwrap());
    let pdf = desk.clean(&["deck", file.to_str().unwrap()]).pdf("sheets");
    assert!(pdf.has("=1+1") && pdf.has("+007") && pdf.has("1-2") && !pdf.has("*"));
    assert!(std::fs::read(&deal(&desk, "game.yaml", &[]).files("export")[0]).unwrap() == bytes);
    desk.fails(&["build", "game.yaml", "--format", "xlsx"], "option");
}

#[test]
fn marked_cards_stay_in_their_places_and_the_rest_are_new_and_even() {
    let (desk, file, pattern) = (Desk::new(), input("lists.csv"), ["--pattern", "{who} wants {thing.a}", "--even"]);
    let first = cards(&desk, &file, &[&pattern[..], &["--draw", "36"]].concat());
    let is_kept = |index: usize| index.is_multiple_of(3);
    let row = |(index, card): (usize, &String)| {
        if is_kept(index) { format!("yes,,{card}!\n") } else { format!(",,{card}\n") }
    };
    desk.write(
        "marked.csv",
        String::from_iter(["Keep,title,text\n".into()].into_iter().chain(first.iter().enumerate().map(row))),
    );

    let ran = deal(&desk, &file, &[&pattern[..], &["--keep", "marked.csv"]].concat());
    let second = texts(&ran.report["cards"]);
    for (index, card) in second.iter().enumerate() {
        assert!(if is_kept(index) {
            *card == format!("{}!", first[index])
        } else {
            !first.iter().skip(1).step_by(3).any(|old| old == card)
        });
        assert_eq!(rows(&ran)[index + 1][0], if is_kept(index) { "x" } else { "" });
    }
    assert_eq!(Vec::from_iter(tally(second.iter().map(|card| card.split(" wants ").next())).into_values()), [2; 18]);
    desk.fails(&[&["deck", &file, "--keep", "marked.csv", "--draw", "3"], &pattern[..]].concat(), "draw");
    desk.fails(&[&["deck", &file, "--keep", &file], &pattern[..]].concat(), "missing-key");
    desk.fails(&["deck", "marked.csv", "--keep", "marked.csv"], "option");
}

#[test]
fn a_card_that_was_passed_over_returns_only_when_no_other_is_left() {
    let desk = game(&[&list("x", "a, b, c")], "pattern: '{x}', count: 2");
    desk.write("marked.csv", "keep,text\nx,a\n,b\n");
    assert_eq!(cards(&desk, "game.yaml", &["--keep", "marked.csv"]), ["a", "c"]);
    for boxes in ["keep,text\nTRUE,a\nFALSE,b\n", "keep;text\nWAHR;a\nFALSCH;b\n"] {
        desk.write("boxes.csv", boxes);
        assert_eq!(cards(&desk, "game.yaml", &["--keep", "boxes.csv"]), ["a", "c"]);
    }
    let all = cards(&desk, "game.yaml", &["--keep", "marked.csv", "--draw", "3"]);
    assert_eq!((&*all[0], tally(&all).len()), ("a", 3));
}

#[test]
fn a_marked_row_without_its_words_is_pointed_out() {
    let desk = game(&[&list("x", "a, b, c")], "pattern: '{x}', count: 2");
    for (marked, line) in [("keep,text\nx,a\nx,\n", 3), ("keep,wording\nx,a\n,b\n", 2)] {
        desk.write("marked.csv", marked);
        let found = desk.run(&["deck", "game.yaml", "--keep", "marked.csv", "--seed", "a"]).found("missing-key");
        assert!(found["file"] == "marked.csv" && found["line"] == line, "{found}");
    }
}
