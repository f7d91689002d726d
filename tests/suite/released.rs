//! What users stored with earlier releases still opens, and their seeds keep their results.
//! Add to `tests/released` and to these tests; change neither.

#[path = "../released/library-0.1.0.rs"]
mod library_0_1_0;
#[path = "../released/library-in-memory.rs"]
mod library_in_memory;
mod records;
mod transcripts;

use crate::chance::rolls;
use crate::decks::dealt;
use crate::support::{Desk, project};

const SEED: &str = "amber-otter-42";

fn stored(name: &str) -> String {
    project(&format!("tests/released/format-1/{name}"))
}

/// These two were computed apart from Deckle, from the algorithm as `docs/chance.md` states it.
#[test]
fn a_seed_keeps_its_rolls_and_draws() {
    let rolled = |table, count| -> Vec<String> {
        rolls(&Desk::new(), &stored("night-ferry"), table, SEED, count).into_iter().map(|(roll, _)| roll).collect()
    };
    assert_eq!(rolled("omens", 12).join(" "), "10 5 5 6 7 9 9 8 8 9 7 6");
    assert_eq!(rolled("strangers", 8).join(" "), "9S 5H AD QD 2S 3S 6D 2C");
}

#[test]
fn a_seed_keeps_its_entries_and_slips() {
    let ran = Desk::new().clean(&["preroll", &stored("trip.yaml"), "--seed", SEED, "--key"]);
    let keys: String = ran.files("key").iter().map(|key| std::fs::read_to_string(key).unwrap()).collect();
    // An entry's place is layout, which a release may change.
    let without_place = |line: &str| match line.splitn(3, '\t').collect::<Vec<_>>()[..] {
        [number, _, results] => Some(format!("{number}\t{results}")),
        [_, _] => Some(line.to_owned()),
        _ => None,
    };
    let expected = std::fs::read_to_string(stored("trip-results.txt")).unwrap();
    assert_eq!(keys.lines().filter_map(without_place).collect::<Vec<_>>(), expected.lines().collect::<Vec<_>>());
}

#[test]
fn a_seed_keeps_its_cards_and_quick_starts() {
    let desk = Desk::new();
    let generated = dealt(&desk, &["deck", &stored("trip.yaml"), "--seed", SEED]).join(" ");
    assert_eq!(
        generated,
        "good-porch-attic poor-attic-porch poor-porch-attic poor-attic-cellar poor-porch-cellar poor-cellar-porch"
    );
    assert_eq!(
        dealt(&desk, &["deck", &stored("night-ferry"), "--draw", "4", "--seed", SEED]),
        ["silence", "the-timetable", "the-ticket", "the-toll"]
    );
    let pack = desk.clean(&["build", &stored("trip.yaml"), "--seed", SEED, "--prefilled"]).pdf("pack").text();
    assert_eq!(pack.split('✓').skip(1).map(|rest| &rest[..1]).collect::<String>(), "GBGA");
}

#[test]
fn a_game_with_its_wording_and_settings_still_prints() {
    let desk = Desk::with("settings.yaml", std::fs::read(stored("settings.yaml")).unwrap());
    let ran = desk.clean(&["build", &stored("night-ferry"), "--wording", &stored("wording.yaml"), "--seed", SEED]);
    let sheet = ran.material("passenger");
    assert!(sheet.has("Voyageur") && (sheet.pages[0].width - 215.9).abs() < 0.1);
    assert!(ran.material("river").has("La brume cache les rives."));
}

#[test]
fn a_zine_file_a_template_and_a_build_record_still_work() {
    let desk = Desk::with("earlier/night-ferry/.deckle.json", std::fs::read(stored("record.json")).unwrap());
    let zine = desk.clean(&["zine", &stored("zine.yaml")]).pdf("reading");
    assert!(zine.has("All aboard.") && zine.has("La brume"));
    let cards = desk.clean(&["deck", &stored("night-ferry"), "--template", &stored("card.typ.tera")]).pdf("sheets");
    assert!(cards.has("Ask: The ticket / Who paid for your crossing?"));
    records::assert_unchanged(&desk.clean(&["deck", &stored("night-ferry"), "--changed-since", "earlier"]), 1);
}

#[test]
fn settings_for_large_print_and_a_game_without_chance_still_open() {
    let desk = Desk::with("settings.yaml", std::fs::read(stored("settings-large.yaml")).unwrap());
    let pack = desk.clean(&["build", &stored("quiet.yaml")]).pdf("pack");
    assert!(pack.pages[1].glyphs.is_empty() && pack.pages[2].find("Yesterday").unwrap()[0].size > 13.9);
    let reason = desk.clean(&["preroll", &stored("quiet.yaml")]).found("no-preroll");
    assert_eq!(reason["message"], "Nothing here is left to chance.");
}

/// So that no release has a key that these tests have never read.
#[test]
fn every_key_is_in_a_stored_file() {
    fn add_keys<'a>(schema: &'a serde_json::Value, keys: &mut Vec<&'a str>) {
        keys.extend(schema["properties"].as_object().into_iter().flat_map(|own| own.keys()).map(String::as_str));
        let within = schema.as_object().into_iter().flat_map(|all| all.values());
        within.chain(schema.as_array().into_iter().flatten()).for_each(|inner| add_keys(inner, keys));
    }
    fn text_in(path: &std::path::Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| text_in(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|end| end == "yaml" || end == "md") => {
                std::fs::read_to_string(path).unwrap()
            }
            Err(_) => String::new(),
        }
    }
    let (schema, text) = (serde_json::from_str(&deckle::schema()).unwrap(), text_in(stored("").as_ref()));
    let given: Vec<&str> = text.split([' ', '\n', '{', '[']).filter_map(|word| word.strip_suffix(':')).collect();
    let mut keys = Vec::new();
    add_keys(&schema, &mut keys);
    assert!(keys.len() > 100);
    keys.retain(|key| !given.contains(key));
    assert_eq!(keys, [""; 0], "add a file with these to tests/released");
}
