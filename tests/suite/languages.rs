//! Deckle's own labels in other languages, and scripts that no font has.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Desk, message, project};

const LANGUAGES: [(&str, &str); 5] =
    [("es", "elige 2"), ("fr", "2 au choix"), ("de", "wähle 2"), ("pt-BR", "escolha 2"), ("it", "scegline 2")];
const BUILD: &[&str] = &["build", "game.yaml", "--only", "it"];

fn game(keys: &str) -> Desk {
    let sheet = "{sheet: S, blocks: [{choice: C, pick: 2, options: [a, b]}]}";
    Desk::with("game.yaml", format!("title: T\n{keys}\nmaterials: {{it: {sheet}}}"))
}

/// Each key of a file of labels, with its placeholders.
fn placeholders(name: &str) -> BTreeMap<String, BTreeSet<String>> {
    let labels: BTreeMap<String, String> =
        serde_yaml::from_slice(&std::fs::read(project(&format!("data/{name}"))).unwrap()).unwrap();
    let names = |words: &str| words.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().into()).collect();
    labels.into_iter().map(|(key, words)| (key, names(&words))).collect()
}

#[test]
fn every_translation_has_exactly_the_keys_and_placeholders_of_the_english() {
    let english = placeholders("labels.yaml");
    for (lang, _) in LANGUAGES {
        let name = format!("labels.{}.yaml", &lang[..2]);
        let translated = placeholders(&name);
        let keys = english.keys().chain(translated.keys());
        let wrong: BTreeSet<_> = keys.filter(|key| english.get(*key) != translated.get(*key)).collect();
        assert!(wrong.is_empty(), "in data/{name}, these are missing, stale or have other placeholders: {wrong:?}");
    }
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

#[test]
fn a_card_whose_credit_is_now_translated_has_not_changed_since_its_release() {
    let desk = Desk::copy_of("tests/released/format-1/spanish");
    desk.write("earlier/.deckle.json", std::fs::read(desk.path("record.json")).unwrap());
    let found = desk.clean(&["deck", "spanish.yaml", "--changed-since", "earlier"]).found("changed");
    assert!(message(&found).contains("no card is new or changed"), "{found}");
}
