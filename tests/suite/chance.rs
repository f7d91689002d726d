//! Exact odds, and rolls that follow them.

use std::collections::HashSet;

use crate::support::{Desk, project};

const TABLES: &str = "
title: Odds
blocks:
  sum: {table: T, roll: 3d6, rows: {3-9: a, '10,11': b, 12+: c}}
  high: {table: T, roll: 3d6 highest, rows: {1-3: a, 4-5: b, 6: c}}
  low: {table: T, roll: 2d6 lowest, rows: {1: a, 2-5: b, 6: c}}
  pair: {table: T, roll: d66, rows: {11-16: a, 21-65: b, 66: c}}
  sorted: {table: T, roll: d66 sorted, rows: {11: a, 12: b, 13-66: c}}
  suit: {table: T, roll: suit, rows: {red: a, ♣: b, spades: c}}
  rank: {table: T, roll: rank, rows: {A: {text: a}, 2-10: {text: b, points: 1}, J-K: {text: c, points: 3}}}
  tarot: {table: T, roll: tarot, rows: {0: a, 1-10: b, 11-21: c}}
  even: {table: T, roll: d%, rows: [a, b]}
  hand: {table: T, roll: total, sum: {of: rank, draws: 2}, rows: {0: a, 1-5: b, 6: c}}
  placed: {table: T, roll: assigned d6, rows: {1-3: a, 4-6: b}}
  both: {table: T, roll: d4, overlaps: true, rows: {1-3: a, 3+: b}}
";

fn chances(desk: &Desk, game: &str) -> Vec<(String, Vec<Option<String>>)> {
    let report = desk.clean(&["odds", game]).report;
    let chance = |row: &serde_json::Value| row["chance"].as_str().map(str::to_owned);
    let table = |table: &serde_json::Value| {
        (table["id"].as_str().unwrap().into(), table["rows"].as_array().unwrap().iter().map(chance).collect())
    };
    report["tables"].as_array().unwrap().iter().map(table).collect()
}

/// The rolls and their texts.
pub fn rolls(desk: &Desk, game: &str, table: &str, seed: &str, count: usize) -> Vec<(String, String)> {
    let report = desk.clean(&["roll", game, table, "--seed", seed, "--count", &count.to_string()]).report;
    assert_eq!(report["seed"], seed);
    report["rolls"]
        .as_array()
        .unwrap()
        .iter()
        .map(|rolled| (rolled["roll"].as_str().unwrap().into(), rolled["text"].as_str().unwrap().into()))
        .collect()
}

#[test]
fn odds_are_exact_fractions_in_lowest_terms() {
    let desk = Desk::with("game.yaml", TABLES);
    let shown = |game: &str| -> Vec<String> {
        let line = |(id, rows): (String, Vec<Option<String>>)| {
            format!("{id} {}", rows.into_iter().map(|row| row.unwrap_or("null".into())).collect::<Vec<_>>().join(" "))
        };
        chances(&desk, game).into_iter().map(line).collect()
    };
    let expected = [
        "sum 3/8 1/4 3/8",
        "high 1/8 49/108 91/216",
        "low 11/36 2/3 1/36",
        "pair 1/6 29/36 1/36",
        "sorted 1/36 1/18 11/12",
        "suit 1/2 1/4 1/4",
        "rank 1/13 9/13 3/13",
        "tarot 1/22 5/11 1/2",
        "even 1/2 1/2",
        "hand 1/221 209/221 11/221",
        "placed null null",
        "both 3/4 1/2",
    ];
    assert_eq!(shown("game.yaml"), expected);
    assert_eq!(shown(&project("tests/inputs/dashes.yaml")), ["sky 9/100 41/100 49/100 1/100"]);
}

#[test]
fn frequencies_fit_the_exact_odds() {
    const COUNT: usize = 6000;
    let desk = Desk::with("game.yaml", TABLES);
    for (id, rows) in chances(&desk, "game.yaml").into_iter().filter(|(id, _)| id != "placed") {
        let rolled = rolls(&desk, "game.yaml", &id, "fair", COUNT);
        for (chance, letter) in rows.iter().zip(['a', 'b', 'c']) {
            let (ways, out_of) = chance.as_ref().unwrap().split_once('/').unwrap();
            let p = ways.parse::<f64>().unwrap() / out_of.parse::<f64>().unwrap();
            let seen = rolled.iter().filter(|(_, text)| text.contains(letter)).count() as f64;
            assert!(
                (seen - p * COUNT as f64).abs() < 4.0 * (p * (1.0 - p) * COUNT as f64).sqrt(),
                "{id} {letter}: {seen}"
            );
        }
    }
    desk.fails(&["roll", "game.yaml", "placed"], "invalid");
}

#[test]
fn cards_do_not_repeat_until_the_pack_is_used_up() {
    let desk = Desk::with("game.yaml", TABLES);
    for (table, size) in [("rank", 52), ("tarot", 22)] {
        let drawn = rolls(&desk, "game.yaml", table, "deal", 3 * size);
        assert!(drawn.chunks(size).all(|shuffle| shuffle.iter().collect::<HashSet<_>>().len() == size));
        assert_ne!(drawn[..size], drawn[size..2 * size]);
    }
}

#[test]
fn a_larger_count_extends_the_rolls_and_another_table_changes_nothing() {
    let desk = Desk::with("game.yaml", TABLES);
    desk.write("more.yaml", TABLES.replace("blocks:\n", "blocks:\n  first: {table: T, rows: [a, b]}\n"));
    assert_eq!(rolls(&desk, "game.yaml", "sum", "s", 10), rolls(&desk, "more.yaml", "sum", "s", 30)[..10]);
    assert_ne!(rolls(&desk, "game.yaml", "sum", "s", 10), rolls(&desk, "game.yaml", "sum", "t", 10));
}

#[test]
fn a_fresh_seed_is_reported_and_makes_the_same_rolls_again() {
    let desk = Desk::with("game.yaml", TABLES);
    let first = desk.clean(&["roll", "game.yaml", "sum", "--count", "9"]).report;
    let seed = first["seed"].as_str().unwrap();
    assert_eq!(seed.split('-').count(), 3);
    assert_eq!(desk.clean(&["roll", "game.yaml", "sum", "--count", "9", "--seed", seed]).report, first);
}
