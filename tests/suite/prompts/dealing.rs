//! Weights, even decks, and what `check` says of a pattern.

use proptest::prelude::*;

use super::support::{cards, deal, every, game, input, list, seeded, tally, texts};
use crate::support::{Desk, message};

fn weighted(id: &str, weights: &[usize]) -> String {
    let item = |(index, weight)| format!("{{text: {id}{index}, weight: {weight}}}");
    list(id, &Vec::from_iter(weights.iter().enumerate().map(item)).join(", "))
}

fn plain(id: &str, size: usize) -> String {
    weighted(id, &vec![1; size])
}

/// The word at this place on each card.
fn words(cards: &[String], place: usize) -> Vec<&str> {
    cards.iter().map(|card| card.split(' ').nth(place).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_even_deck_uses_up_each_list_before_it_repeats(sizes in [3..12usize, 3..12usize], share in 0.1..0.5f64, seed in "[a-z]{4}") {
        let count = ((sizes[0] * sizes[1]) as f64 * share).ceil() as usize;
        let blocks = [&*plain("x", sizes[0]), &plain("y", sizes[1]), &list("inner", "'{y}'")];
        let desk = game(&blocks, &format!("pattern: '{{x}} {{inner}}', count: {count}, even: true"));
        let dealt = cards(&desk, "game.yaml", &["--seed", &seed]);
        prop_assert_eq!(tally(&dealt).len(), count);
        for (place, size) in sizes.into_iter().enumerate() {
            prop_assert!(words(&dealt, place).chunks(size).all(|round| tally(round).len() == round.len()), "{:?}", dealt);
        }
    }

    #[test]
    fn an_even_deck_gives_items_and_patterns_exactly_their_weights(
        weights in prop::collection::vec(1..6usize, 2..6), other in 1..4usize, seed in "[a-z]{4}",
    ) {
        let total: usize = weights.iter().sum();
        let patterns = format!("[{{text: '{{x}} {{1-999}}', weight: 2}}, {{text: 'other {{1-999}}', weight: {other}}}]");
        let desk = game(&[&weighted("x", &weights)], &format!("pattern: {patterns}, count: {}", total * (2 + other)));
        let dealt = cards(&desk, "game.yaml", &["--even", "--seed", &seed]);
        let expected = [total * other].into_iter().chain(weights.iter().map(|weight| 2 * weight));
        prop_assert_eq!(Vec::from_iter(tally(words(&dealt, 0)).into_values()), Vec::from_iter(expected));
    }

    #[test]
    fn check_counts_the_cards_that_can_be_dealt(sizes in [2..5usize, 2..5usize], parts in prop::collection::vec(0..6usize, 1..4)) {
        let choices = ["{x}", "{x 2}", "{y}", "{nested}", "{p|{y}}", "{x.new}"];
        let pattern = Vec::from_iter(parts.iter().map(|part| choices[*part])).join(" ");
        let blocks = [&*plain("x", sizes[0]), &plain("y", sizes[1]), &list("nested", "n, 'm{x}', 'o{y}{d2}'")];
        // The range takes it past what `check` makes and compares, so that it has to count.
        let desk = game(&blocks, &format!("pattern: '{pattern} {{1-10000}}', count: 1"));
        let said = desk.clean(&["check", "game.yaml", "--only", "d"]).found("possible");
        let expected = format!(" {}0000 different", every(&blocks, &pattern).len());
        prop_assert!(message(&said).replace(',', "").contains(&expected), "{}: {}", expected, said);
    }
}

#[test]
fn a_deck_by_chance_follows_the_weights() {
    const COUNT: f64 = 4_000.0;
    let deck = "pattern: ['{x} {rain|fog|fog} {2d6}', {text: none, weight: 0.25}], count: 4000, repeats: true";
    let dealt = cards(&game(&[&weighted("x", &[1, 3])], deck), "game.yaml", &[]);
    for (words, chance) in
        [("none", 0.2), ("x0", 0.2), ("x1", 0.6), ("fog", 0.8 * 2.0 / 3.0), (" 7", 0.8 / 6.0), (" 12", 0.8 / 36.0)]
    {
        let seen = dealt.iter().filter(|card| card.contains(words)).count() as f64;
        assert!((seen - chance * COUNT).abs() < 4.0 * (chance * (1.0 - chance) * COUNT).sqrt(), "{words}: {seen}");
    }
}

#[test]
fn each_of_eighteen_people_comes_three_times_and_unevenness_gets_a_note() {
    let (desk, file) = (Desk::new(), input("lists.csv"));
    let even = deal(&desk, &file, &["--pattern", "{who} wants {thing.a}", "--draw", "54", "--even"]);
    let dealt = texts(&even.report["cards"]);
    assert_eq!(Vec::from_iter(tally(dealt.iter().map(|card| card.split(" wants ").next())).into_values()), [3; 18]);
    assert_eq!((tally(&dealt).len(), even.diagnostics().len()), (54, 0));
    let by_chance = deal(&desk, &file, &["--pattern", "{who} wants {thing.a}", "--draw", "18"]);
    let people =
        tally(texts(&by_chance.report["cards"]).iter().map(|card| card.split(" wants ").next().unwrap().to_owned()));
    assert!(message(&by_chance.found("uneven")).contains(&format!("{} of 18 in `who`", 18 - people.len())));
}

#[test]
fn a_row_that_makes_only_one_card_does_not_spoil_the_other_lists() {
    let blocks = [&*plain("x", 10), &plain("y", 10), &list("event", "Nothing, '{x} {y}'")];
    let mut dealt = cards(&game(&blocks, "pattern: '{event}', count: 31, even: true"), "game.yaml", &[]);
    dealt.retain(|card| card != "Nothing");
    assert_eq!([0, 1].map(|place| Vec::from_iter(tally(words(&dealt, place)).into_values())), [[3; 10]; 2]);
}

#[test]
fn no_two_cards_are_the_same_unless_asked() {
    let desk = game(&[&list("x", "owl, cat"), &list("y", "owl, dog")], "pattern: ['{x}', '{y}'], count: up to 9");
    assert_eq!(Vec::from_iter(tally(cards(&desk, "game.yaml", &[])).into_values()), [1; 3]);
    for even in [&[][..], &["--even"]] {
        let found = desk.fails(&[&["deck", "game.yaml", "--draw", "4"], even].concat(), "draw");
        assert!(message(&found).contains("only 3 distinct cards"));
    }
    assert_eq!(cards(&desk, "game.yaml", &["--draw", "4", "--repeats"]).len(), 4);
    assert_eq!(
        cards(&desk, "game.yaml", &["--pattern", "{x}!", "--pattern", "{y}?"]),
        ["owl!", "cat!", "owl?", "dog?"]
    );
}

/// Release 0.1 dealt these. The last cards are so unlikely that they are searched for, not rolled.
#[test]
fn a_released_seed_deals_the_same_cards() {
    let blocks = "blocks:\n  Who: {list: Who, items: [qa, qb, qa, qc]}\n  rare: {table: Rare, roll: 12d6, rows: {12: qx, 13-72: qy}}";
    let deck = "old: {deck: Old, pattern: {text: '{Who}{Who 2}{rare}'}, count: 12}";
    let desk = Desk::with("game.yaml", format!("title: Old\n{blocks}\nmaterials:\n  {deck}\n"));
    assert_eq!(
        cards(&desk, "game.yaml", &["--seed", "kept"]).join(" "),
        "qaqcqy qcqaqy qbqcqy qcqbqy qaqbqy qbqaqy qbqcqx qaqbqx qbqaqx qcqaqx qaqcqx qcqbqx"
    );
}

#[test]
fn check_proofs_the_longest_card_and_names_what_nothing_reaches() {
    let long = format!("short, {{text: '{}', weight: 0.001}}", "word ".repeat(400));
    let blocks = [&*list("x", "'{y}', plain"), &list("y", &long), &list("lost", "one")];
    let desk = game(&blocks, "pattern: '{x} {1-99}', count: 3");
    desk.clean(&["deck", "game.yaml", "--seed", "check"]);
    let ran = desk.run(&["check", "game.yaml"]);
    assert!(ran.status == 1 && message(&ran.found("overflow")).contains("longest"));
    assert!(message(&ran.found("possible")).contains("297 different cards"));
    assert!(message(&ran.found("unused")).contains("`lost`") && ran.found("unused")["line"] == 5);

    // The row with the longest text is not the one with the widest title.
    let rows = list(
        "x",
        &format!("{{title: A, text: {}}}, {{title: {}, text: b, weight: 0.001}}", "so long ".repeat(9), "W".repeat(40)),
    );
    let found = game(&[&rows], "pattern: {title: '{x.title}', text: '{x}'}, count: 1")
        .fails(&["check", "game.yaml"], "overflow");
    assert!(message(&found).contains("`title`"));

    let ran = desk.clean(&["check", &input("lists.csv"), "--pattern", "{who} {name} {thing} {adj} {place}"]);
    assert!(message(&ran.found("unused")).contains("`suit`") && message(&ran.found("possible")).contains("186,624"));
}

#[test]
fn the_built_in_decks_repeat_no_part() {
    for (game, deck) in [("the-lodger", "prompts"), ("cosmic-champions", "prompts"), ("conspiracy", "leads")] {
        let report = deal(&Desk::new(), game, &["--only", deck]).report;
        let dealt = report["cards"].as_array().unwrap();
        let fields = dealt
            .iter()
            .flat_map(|card| ["title", "subtitle", "text", "footer"].map(|key| card[key].as_str().unwrap()));
        let parts =
            fields.flat_map(|text| text.split_inclusive(['.', '?'])).map(str::trim).filter(|part| part.len() > 3);
        let repeated = Vec::from_iter(tally(parts).into_iter().filter(|(_, times)| *times > 1));
        assert_eq!((dealt.len(), repeated), (54, Vec::new()), "{game}");
    }
}
