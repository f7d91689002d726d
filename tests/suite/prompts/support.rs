//! Deals cards without laying them out.

use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::{Desk, Ran, project};

pub fn input(name: &str) -> String {
    project(&format!("tests/inputs/prompts/{name}"))
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

/// A game of these blocks, each on a line from line 3, and a deck `d` with these keys.
pub fn game(blocks: &[&str], deck: &str) -> Desk {
    let blocks: String = blocks.iter().map(|block| format!("  {block}\n")).collect();
    Desk::with("game.yaml", format!("title: Test\nblocks:\n{blocks}materials:\n  d: {{deck: D, {deck}}}\n"))
}

pub fn list(id: &str, items: &str) -> String {
    format!("{id}: {{list: {id}, items: [{items}]}}")
}

pub fn texts(entries: &Value) -> Vec<String> {
    entries.as_array().unwrap().iter().map(|entry| entry["text"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
pub fn deal(desk: &Desk, source: &str, more: &[&str]) -> Ran {
    let seed: &[&str] = if more.contains(&"--seed") { &[] } else { &["--seed", "test"] };
    desk.clean(&[&["deck", source, "--format", "xlsx"], seed, more].concat())
}

/// The text of each card.
#[track_caller]
pub fn cards(desk: &Desk, source: &str, more: &[&str]) -> Vec<String> {
    texts(&deal(desk, source, more).report["cards"])
}

/// Every card of one pattern over these blocks.
#[track_caller]
pub fn every(blocks: &[&str], pattern: &str) -> Vec<String> {
    cards(&game(blocks, "cards: [x]"), "game.yaml", &["--pattern", pattern])
}

pub fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut tally = BTreeMap::new();
    values.into_iter().for_each(|value| *tally.entry(value).or_default() += 1);
    tally
}
