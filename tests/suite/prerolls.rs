//! Booklets and slips, read back from their pages as a player would.

use std::collections::{HashMap, HashSet};

use crate::chance::rolls;
use crate::support::{Desk, Pdf, Ran, project, squeezed};

const GAME: &str = "
title: Trip
players: 2-4
blocks:
  luck: {table: Luck, roll: rank, rows: {A-7: poor, 8-K: good}}
  room: {list: Room, items: [attic, cellar, porch]}
materials:
  days:
    preroll: Days
    sequences:
      - sequence: day
        count: 14
        parts: [{title: 'seat {n}', dice: 3d6, per-player: true}]
        apart: {title: night, parts: [{dice: [d4, d12]}]}
  tales:
    preroll: Tales
    sequences: [{sequence: tale, count: 5, runs: 4, run: 'Tale {n}', shuffle: all, parts: [{from: luck}]}]
    slips: [{title: Hands, cards: 4, runs: 4, shuffle: all}]
  masks:
    preroll: Masks
    slips:
      - title: Roles
        roles: [{title: Wolf}, {title: Sheep, text: 'in the {room}', qty: per-player - 1}]
";

/// A line of the key.
struct Keyed {
    number: String,
    address: (usize, String),
    parts: Vec<String>,
}

fn key_text(ran: &Ran) -> String {
    std::fs::read_to_string(&ran.files("key")[0]).unwrap()
}

fn key(ran: &Ran) -> Vec<Keyed> {
    let entry = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let (page, place) = fields.get(1)?.split_once(' ')?;
        Some(Keyed {
            number: fields[0].into(),
            address: (page.parse().ok()?, place.into()),
            parts: fields[2..].iter().map(|part| part.to_string()).collect(),
        })
    };
    key_text(ran).lines().filter_map(entry).collect()
}

/// The text of each entry by its address. An entry starts at its letter, the only capital in 9.5 pt.
fn entries(booklet: &Pdf) -> HashMap<(usize, String), String> {
    let mut entries = HashMap::<_, String>::new();
    for (index, page) in booklet.pages.iter().enumerate().take(booklet.pages.len() - 1).skip(1) {
        let mut place = String::new();
        for glyph in page.glyphs.iter().filter(|glyph| glyph.y < page.height - 10.0 || glyph.size < 11.5) {
            if glyph.letter.is_ascii_uppercase() && (glyph.size - 9.5).abs() < 0.01 {
                place = glyph.letter.into();
            } else {
                entries.entry((index + 1, place.clone())).or_default().push(glyph.letter);
            }
        }
    }
    entries
}

fn pointer(text: &str, label: &str) -> Option<(usize, String)> {
    let (page, rest) = text.split_once(&squeezed(&format!("{label}: page")))?.1.split_once('·')?;
    Some((page.parse().ok()?, rest[..1].into()))
}

#[test]
fn following_the_printed_pointers_visits_every_entry_once_in_the_order_of_the_key() {
    let ran = Desk::with("game.yaml", GAME).clean(&[
        "preroll",
        "game.yaml",
        "--only",
        "days",
        "--seed",
        "rails",
        "--key",
        "--binding",
        "saddle",
    ]);
    let (booklet, key) = (ran.pdf("reading"), key(&ran));
    let entries = entries(&booklet);
    let mut visited = Vec::new();
    let mut here = pointer(&booklet.pages.last().unwrap().text(), "Start").unwrap();
    while let Some(next) = pointer(&entries[&here], "Next") {
        let night = pointer(&entries[&here], "night").unwrap();
        let spreads: HashSet<usize> = [here.0 / 2, night.0 / 2, next.0 / 2].into();
        assert_eq!(spreads.len(), 3, "what is read in turn is never in view together");
        visited.extend([here, night]);
        here = next;
    }
    assert!(entries[&here].contains("Youhaveusedthemall"));
    assert_eq!(visited, key.iter().map(|line| line.address.clone()).collect::<Vec<_>>());
    assert_eq!((visited.len(), entries.len()), (28, 29));
    for line in key.iter().filter(|line| !line.number.ends_with('+')) {
        assert!(entries[&line.address].contains(&squeezed(&line.parts.concat().replace(':', ""))), "{:?}", line.parts);
    }
    assert!(
        booklet.pages[0].has("Seed rails") && booklet.pages[0].has("deckle preroll game.yaml --seed rails --players 4")
    );
}

#[test]
fn entry_n_is_roll_n_and_a_short_booklet_is_a_mini() {
    let (desk, ferry) = (Desk::new(), project("examples/night-ferry"));
    let ran = desk.clean(&["preroll", &ferry, "--seed", "tide", "--key"]);
    let (entries, key) = (entries(&ran.pdf("reading")), key(&ran));
    assert_eq!(key.len(), 24);
    for (line, (roll, text)) in key.iter().zip(rolls(&desk, &ferry, "omens", "tide", 24)) {
        assert_eq!(line.parts, [format!("{roll} {text}")]);
        assert!(entries[&line.address].contains(&squeezed(&format!("= {roll} {text}"))));
    }
    assert_eq!((ran.pdf("reading").pages.len(), ran.pdf("imposed").pages.len()), (8, 1));
    assert_eq!(self::key(&desk.clean(&["preroll", &ferry, "--count", "1", "--key"])).len(), 1);
    desk.fails(&["preroll", &ferry, "--count", "200", "--binding", "mini"], "overflow");
}

#[test]
fn count_paper_and_players_leave_earlier_results_alone() {
    let desk = Desk::with("game.yaml", GAME);
    let first_two_seats = |more: &[&str]| -> Vec<Vec<String>> {
        let ran = desk.clean(&[&["preroll", "game.yaml", "--only", "days", "--seed", "s", "--key"], more].concat());
        key(&ran).into_iter().map(|line| line.parts.into_iter().take(2).collect()).collect()
    };
    let (short, long) =
        (first_two_seats(&["--players", "2", "--count", "5"]), first_two_seats(&["--count", "9", "--paper", "letter"]));
    assert_eq!((short.len(), long.len()), (10, 18));
    assert_eq!(short, long[..10]);
}

#[test]
fn runs_and_slips_of_one_shuffle_share_no_card() {
    let ran = Desk::with("game.yaml", GAME).clean(&["preroll", "game.yaml", "--only", "tales", "--seed", "s", "--key"]);
    let (text, key) = (key_text(&ran), key(&ran));
    for (run, entries) in (1..).zip(key.chunks(5)) {
        let hands = text
            .lines()
            .filter(|line| line.contains(&format!(", Run {run}\t")))
            .flat_map(|line| line.split('\t').nth(1).unwrap().split(' '));
        let cards: HashSet<&str> =
            hands.chain(entries.iter().map(|entry| entry.parts[0].split(' ').next().unwrap())).collect();
        assert_eq!(cards.len(), 4 * 4 + 5);
    }
    let booklet = ran.pdf("reading");
    assert!(entries(&booklet).values().all(|entry| !entry.contains("Tale")), "an entry never names its run");
    assert!(booklet.pages.last().unwrap().has("Tale 4: page"));
    assert_eq!(ran.pdf("material").count("Player 3"), 4);
}

#[test]
fn roles_are_dealt_one_to_a_seat_with_one_pick_for_all() {
    let desk = Desk::with("game.yaml", GAME);
    let mut wolves = HashSet::new();
    for seed in ["a", "b", "c", "d", "e"] {
        let ran = desk.clean(&["preroll", "game.yaml", "--only", "masks", "--seed", seed, "--key"]);
        let slips = ran.pdf("material");
        assert_eq!((slips.count("Wolf"), slips.count("Sheep")), (1, 3));
        assert!(["attic", "cellar", "porch"].iter().any(|room| slips.count(room) == 3));
        wolves.insert(key_text(&ran).lines().find(|line| line.ends_with("Wolf")).unwrap().to_owned());
    }
    assert!(wolves.len() > 1);
}

#[test]
fn build_is_random_only_with_a_seed() {
    let (desk, ferry) = (Desk::new(), project("examples/night-ferry"));
    let unseeded = desk.clean(&["build", &ferry]);
    assert!(unseeded.report["seed"].is_null() && unseeded.found("skipped")["severity"] == "note");
    assert!(!unseeded.pdf("pack").has("The book of omens"));
    assert!(desk.clean(&["build", &ferry, "--seed", "*tide's* <:x>"]).pdf("pack").has("Seed *tide's* <:x>"));
}
