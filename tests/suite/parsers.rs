//! Whatever is typed, the answer is a result or a diagnostic.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Desk, project};

/// `PROPTEST_CASES=100000` turns these into a long fuzzing run.
fn config(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn fragments(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces), 0..7).prop_map(|pieces| pieces.concat())
}

const NUMBERS: &[&str] = &[
    "0",
    "00",
    "1",
    "6",
    "66",
    "100",
    "9223372036854775807",
    "-",
    "–",
    "−",
    "+",
    ",",
    ".",
    " ",
    "d",
    "%",
    "x",
    "mm",
    "in",
    "K",
    "A",
    "♥",
    "é",
    "per-player",
    "1e9",
    "nan",
];
const ROLLS: &[&str] =
    &["d6", "2d6", "d66", "d66 sorted", "rank", "suit", "tarot", "total", "assigned d6", "3d6 highest", "d%"];
const MARKUP: &[&str] = &[
    "*",
    "**",
    "***",
    "\\",
    "<:",
    "d6",
    ">",
    "[",
    "](",
    "https://a",
    ")",
    "{",
    "}",
    "'",
    "\"",
    " ",
    "a",
    "é",
    "\n",
    "# ",
    "- ",
    "1. ",
];

fn read(game: &[u8]) -> deckle::Report {
    let desk = Desk::with("game.yaml", game);
    let report = deckle::odds(&desk.path("game.yaml").to_string_lossy(), &deckle::Options::default());
    assert!(
        report.diagnostics.iter().all(|found| found.line.is_some() && !found.render(false).is_empty()),
        "{report:?}"
    );
    assert_eq!(report.succeeded(), report.tables.is_some());
    report
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn lengths_and_sizes_are_finite_or_refused(typed in fragments(NUMBERS)) {
        prop_assert!(typed.parse::<deckle::Length>().map_or(true, |length| length.mm().abs() <= 3000.0));
        prop_assert!(typed.parse::<deckle::Size>().map_or_else(|error| error.contains(&typed), |size| size.to_string().ends_with("mm")));
    }

    #[test]
    fn dice_keys_and_counts_are_read_or_refused(roll in prop_oneof![fragments(NUMBERS), prop::sample::select(ROLLS).prop_map(String::from)], key in fragments(NUMBERS), count in fragments(NUMBERS)) {
        let game = serde_json::json!({"title": "T", "players": count, "blocks": {
            "t": {"table": "T", "roll": roll, "rows": {key: "a"}},
            "s": {"slots": "S", "count": count, "size": count},
            "k": {"track": "K", "from": count, "to": 3},
        }});
        read(game.to_string().as_bytes());
    }

    #[test]
    fn markup_loses_no_letter(text in fragments(MARKUP)) {
        let report = read(serde_json::json!({"title": "T", "blocks": {"t": {"table": "T", "rows": [text]}}}).to_string().as_bytes());
        if let Some(tables) = report.tables {
            let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
            prop_assert_eq!(letters(&tables[0].rows[0].text), letters(&text));
        }
    }

    #[test]
    fn a_damaged_game_file_is_read_or_refused(edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\t\n :-[]{}&*!#|>\"'0\xFF"[..])), 1..4)) {
        let mut game = std::fs::read(project("examples/night-ferry/game.yaml")).unwrap();
        edits.iter().for_each(|(at, byte)| *at.get_mut(&mut game) = *byte);
        read(&game);
    }
}
