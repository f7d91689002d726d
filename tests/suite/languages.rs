//! Deckle's own labels in other languages, and scripts that no font has.

use crate::support::{Desk, message};

const LANGUAGES: [(&str, &str); 5] =
    [("es", "elige 2"), ("fr", "2 au choix"), ("de", "wähle 2"), ("pt-BR", "escolha 2"), ("it", "scegline 2")];
const BUILD: &[&str] = &["build", "game.yaml", "--only", "it"];

fn game(keys: &str) -> Desk {
    let sheet = "{sheet: S, blocks: [{choice: C, pick: 2, options: [a, b]}]}";
    Desk::with("game.yaml", format!("title: T\n{keys}\nmaterials: {{it: {sheet}}}"))
}

#[test]
fn lang_chooses_the_labels_and_any_other_language_gets_english() {
    for (lang, words) in LANGUAGES.into_iter().chain([("sv", "pick 2")]) {
        assert!(game(&format!("lang: {lang}")).clean(BUILD).material("it").has(words), "{lang}");
    }
}

#[test]
fn a_games_labels_and_a_wording_file_win_over_the_translation() {
    assert!(game("lang: de\nlabels: {pick: 'nimm {n}'}").clean(BUILD).material("it").has("nimm 2"));
    let desk = game("");
    for (wording, words) in [("lang: de", "wähle 2"), ("lang: de\nlabels.pick: pick {n}", "pick 2")] {
        desk.write("de.yaml", wording);
        let ran = desk.clean(&[BUILD, &["--wording", "de.yaml"]].concat());
        assert!(ran.material("it").has(words), "{wording}");
    }
}

#[test]
fn a_missing_script_is_one_error_that_names_a_font() {
    let desk = Desk::with("cards.csv", "title,text\n灯台,夜の海を渡る。\n船長,カードを引く\nThai,ทะเล\n");
    let ran = desk.run(&["deck", "cards.csv"]);
    let errors: Vec<_> = ran.diagnostics().iter().filter(|found| found["severity"] == "error").collect();
    assert_eq!((ran.status, errors.len()), (1, 2), "{}", ran.stderr);
    assert!(message(errors[0]).contains("Noto Sans JP") && errors[0]["line"] == 2);
    assert!(message(errors[1]).contains("Noto Sans Thai") && errors[1]["line"] == 4);
}
