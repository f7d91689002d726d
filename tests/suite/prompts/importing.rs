//! Tracery grammars and Datasworn rulesets.

use serde_json::json;

use super::support::{cards, input, tally, texts};
use crate::support::{Desk, message};

/// All the cards of a grammar, which its imported game deals too.
fn all_of(grammar: serde_json::Value) -> Vec<String> {
    let desk = Desk::with("grammar.json", grammar.to_string());
    let dealt = cards(&desk, "grammar.json", &[]);
    let files = desk.clean(&["import", "grammar.json", "-o", "games"]).files("source");
    serde_yaml::from_slice::<serde_yaml::Mapping>(&std::fs::read(&files[0]).unwrap()).unwrap();
    assert!(files[0].ends_with("games/grammar/game.yaml"));
    assert_eq!(cards(&desk, "games/grammar", &["--force"]), dealt);
    tally(dealt).into_keys().collect()
}

#[test]
fn a_grammar_deals_prompts() {
    let desk = Desk::new();
    let ran = desk.clean(&["deck", &input("grammar.json"), "--seed", "a"]);
    let expected = ["A widow seeks a map.", "A widow seeks an oar.", "The cook seeks a map.", "The cook seeks an oar."];
    assert_eq!(Vec::from_iter(tally(texts(&ran.report["cards"])).into_keys()), expected);
    assert!(ran.pdf("sheets").has("The cook seeks an oar."));
}

#[test]
fn each_tag_picks_anew_however_deep() {
    let grammar = json!({"origin": "#pair##pair#", "pair": "#x#", "x": ["a", "b"], "X": "never"});
    assert_eq!(all_of(grammar), ["aa", "ab", "ba", "bb"]);
}

#[test]
fn actions_hold_a_pick_for_their_tag_or_until_they_are_popped() {
    let scoped = json!({"origin": "#[x:#name#]story# #x#", "story": "#x##x#", "name": ["a", "b"], "x": "base"});
    assert_eq!(all_of(scoped), ["aa base", "bb base"]);
    assert_eq!(all_of(json!({"origin": "[x:a,b|c]#x##x#"})), ["aa", "ab|c", "b|ca", "b|cb|c"]);
    assert_eq!(all_of(json!({"origin": "[x:1][x:2]#x#[x:POP]#x#"})), ["21"]);
    let pronouns =
        json!({"origin": "[#set#]#they# #their#", "set": ["lost[they:she][their:her]", "[they:he][their:his]"]});
    assert_eq!(all_of(pronouns), ["he his", "she her"]);
}

#[test]
fn modifiers_and_signs_mean_what_they_do_in_tracery() {
    let origin =
        "#a.s# #b.ed# #c.capitalizeAll# #c.firstS# #c.replace(o,0)# #c.a.capitalize##end# \\#1 {x} *y* <:z>: no";
    let grammar = json!({"origin": origin, "a": "fox", "b": "cry", "c": "oath of old", "end": " too"});
    assert_eq!(
        all_of(grammar),
        ["foxes cried Oath Of Old oaths of old 0ath 0f 0ld An oath of old too #1 {x} *y* <:z>: no"]
    );
    let verbs = json!({"origin": "#a.ed# #b.ed# #c.ed#", "a": "stop", "b": "rain", "c": "open"});
    assert_eq!(all_of(verbs), ["stopped rained opened"]);
    let desk = Desk::with("odd.json", "{\n\"origin\": \"#x.beeSpeak#\",\n\"x\": [\"a\", {\"b\": 1}]\n}");
    let ran = desk.run(&["import", "odd.json"]);
    let warned = ran.diagnostics().iter().filter(|found| found["severity"] == "warning");
    assert_eq!(Vec::from_iter(warned.map(|found| found["line"].as_u64().unwrap())), [2, 3]);
    assert!(message(&ran.found("import")).contains("beeSpeak"));
}

#[test]
fn a_ruleset_keeps_its_ranges_rolls_and_credits() {
    let desk = Desk::new();
    let ran = desk.clean(&["import", &input("ruleset.json"), "-o", "games"]);
    assert!(message(&ran.found("import")).contains("left out: moves, 1 row that no roll gives"));
    let odds = desk.clean(&["odds", "games/marsh"]).report;
    let rows = odds["tables"].as_array().unwrap().iter().flat_map(|table| table["rows"].as_array().unwrap());
    let rows = rows.map(|row| {
        format!("{} {}", row["key"].as_str().unwrap(), row["text"].as_str().unwrap().replace('\u{A0}', " "))
    });
    let expected = [
        "1-30 Reeds: tall {ones}",
        "31-60 You must Wade",
        "61-80 A → Kind",
        "81-100 Roll twice",
        "2-7 Ground: Mud\nPace: Slow",
        "8-12 Ground: No\nPace: Swim, or sink",
        "1-4 heron",
        "1-4 Old → Kind",
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    let rolled = tally(texts(
        &desk.clean(&["roll", "games/marsh", "wilds-sight", "--count", "300", "--seed", "a"]).report["rolls"],
    ));
    assert!(rolled.len() == 3 + 6 && rolled.contains_key("Roll twice. A heron + You must Wade"), "{rolled:?}");

    let zine = desk.clean(&["zine", "games/marsh", "--binding", "none"]).pdf("reading");
    assert!(zine.has("A. Designer") && zine.has("CC BY-SA 4.0") && zine.has("Swim, or sink"));
    assert!(cards(&desk, "games/marsh", &[]).iter().all(|card| card.starts_with("Sight: ")));
    assert!(desk.clean(&["preroll", "games/marsh", "--seed", "a", "--count", "4"]).pdf("reading").has("Pace:"));
}

#[test]
fn import_replaces_nothing_and_refuses_other_files() {
    let desk = Desk::with("game.json", r#"{"title": "A game in JSON"}"#);
    desk.clean(&["list", "game.json"]);
    desk.fails(&["import", "game.json"], "invalid");
    desk.write("broken.json", "{\"origin\": [\"a\"");
    desk.fails(&["import", "broken.json"], "syntax");
    desk.clean(&["import", &input("grammar.json")]);
    desk.fails(&["import", &input("grammar.json")], "exists");
}
