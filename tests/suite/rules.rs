//! The built-in games' rules, as they are printed: that they are right, and that they teach the game.

use crate::support::{Desk, Pdf, squeezed};

/// One piece of the pack for the seed `tonight`.
fn seeded(game: &str, id: &str) -> Pdf {
    Desk::new().clean(&["build", game, "--only", id, "--seed", "tonight"]).material(id)
}

fn unseeded(game: &str, id: &str) -> Pdf {
    Desk::new().clean(&["build", game, "--only", id]).material(id)
}

/// Themes set headings in capitals, and columns hyphenate.
fn bare(text: &str) -> String {
    squeezed(text).to_lowercase().replace('-', "").replace('’', "'")
}

#[track_caller]
fn says(pdf: &Pdf, passages: &[&str]) {
    let text = bare(&pdf.text());
    passages.iter().for_each(|words| assert!(text.contains(&bare(words)), "“{words}” is not in {text}"));
}

#[track_caller]
fn never_says(pdf: &Pdf, passages: &[&str]) {
    let text = bare(&pdf.text());
    passages.iter().for_each(|words| assert!(!text.contains(&bare(words)), "“{words}” is in {text}"));
}

/// For each game: its premise, how to start, what to do on a turn, and how it ends.
const LESSONS: [(&str, [&str; 4]); 14] = [
    (
        "a-stitch-in-time",
        ["You are time criminals", "rates three skills", "Anyone may start as the Focus", "ends when the crew says so"],
    ),
    (
        "be-my-bodyguard",
        ["A very important person", "Open with The Morning After", "each lay a card face down", "After the climax"],
    ),
    (
        "conspiracy",
        ["behind a curtain", "begin with scene 1", "what the scene is about", "tenth scene is the Epilogue"],
    ),
    (
        "cosmic-champions",
        ["you are its Champions", "makes four choices", "On 4 or more you stagger", "nothing left to strike out"],
    ),
    ("ghost-squadron", ["Your body is dead", "Choose a name", "one die on every live station", "Approval reaches 0"]),
    ("gotta-get-out", ["you died", "the highest has initiative", "Start the timer", "ending for your own total"]),
    ("here-at-the-end", ["Twilight Acres", "The oldest player", "tell a short story", "revealed all four secrets"]),
    ("interment", ["Each of you is a mourner", "three heaps", "hands one token", "The kind that you hold most of"]),
    ("larvae", ["It left eggs", "The GM opens with", "one die to answer each question", "when every larva has left"]),
    ("liturgy-of-the-dragon", ["that church's clergy", "hand of four cards", "lays down one card", "winter is over"]),
    ("mimic-escape", ["wakes in total darkness", "Set the clock", "Go up to anyone", "or by breaking the Mimic"]),
    ("publish-or-perish", ["Medical Symposium", "Deal five cards face down", "takes one action", "ends after day 7"]),
    ("reflections", ["that one detective", "Take one age each", "plays a card and files", "the story satisfies you"]),
    ("the-lodger", ["in your twenties", "Take a resident sheet", "place one die on one action", "Bring it to 0"]),
];

#[test]
fn every_handout_opens_with_its_premise_and_teaches_the_game() {
    assert_eq!(LESSONS.map(|(game, _)| game).to_vec(), deckle::internal::built_in_games());
    for (game, lessons) in LESSONS {
        let handout = seeded(game, "rules");
        says(&handout, &lessons);
        let text = bare(&handout.text());
        let places = lessons.map(|words| text.find(&bare(words)));
        assert_eq!(places.iter().min(), places.first(), "{game}");
        // Players have never seen the games' sources.
        never_says(&handout, &["the original", "the book gives", "rules page", "the source"]);
    }
}

#[test]
fn a_bodyguard_test_does_good_when_the_colors_match() {
    let rule = "lasting good when your card's color matches theirs, and harm when the two differ";
    for id in ["rules", "vip-subconscious", "bodyguard-subconscious"] {
        says(&unseeded("be-my-bodyguard", id), &[rule]);
    }
    let sheet = unseeded("be-my-bodyguard", "vip");
    says(&sheet, &["it does you good only if your subconscious plays the same color"]);
    let place = |words| sheet.pages[0].find(words).unwrap()[0];
    let (black_column, black_row) = (place("Conscious black").x - 1.0, place("BITTER VICTORY").y - 1.0);
    assert!(place("Subconscious red").y < black_row && place("Subconscious black").y > black_row);
    let is_black = |words| (place(words).x > black_column, place(words).y > black_row);
    assert_eq!(
        ["ROUSING SUCCESS", "HAPPY ACCIDENT", "BITTER VICTORY", "TERRIBLE FAILURE"].map(is_black),
        [(false, false), (true, true), (false, true), (true, false)]
    );
}

#[test]
fn the_lodgers_horror_burnout_and_clues_are_right_on_every_piece() {
    let horror = "Whenever your turn comes and Horror has left you no die to spend";
    let burnout = "If you already have 4 Burnout, take Horror instead";
    let clue = "Spend it when you Face the Lodger to shed 1 extra Corruption";
    let rulings = ["Ruling A clue works whatever the Face dice show", "Ruling If Horror has taken some of your dice"];
    for id in ["rules", "reference"] {
        let piece = unseeded("the-lodger", id);
        says(&piece, &[horror, burnout, clue]);
        says(&piece, &rulings);
    }
    says(&unseeded("the-lodger", "resident"), &[horror, burnout]);
    says(&unseeded("the-lodger", "board"), &[clue, "Left with none by Horror? Tell how you give in"]);
}

#[test]
fn a_stitch_in_time_says_how_to_travel_and_shows_it() {
    let rule = "While you have at least 1 Flow, you may rewind or skip ahead";
    says(&unseeded("a-stitch-in-time", "rules"), &[rule, "An example", "drops to 2 Flow"]);
    says(&unseeded("a-stitch-in-time", "criminal"), &[rule]);
}

#[test]
fn the_other_games_print_the_numbers_of_their_rules() {
    let rules: [(&str, &[&str]); 8] = [
        ("conspiracy", &["J–K Full success. No catch. 2 points", "6–10 Partial success", "2–5 Failure"]),
        ("cosmic-champions", &["4+ Success", "1–4 Trouble", "Ruling A highest die of 4 is both"]),
        ("ghost-squadron", &["Under the number of missions fought", "5–6 Gain a route", "Clear 4 glitches"]),
        ("gotta-get-out", &["Over 21? You die", "Ace 1 · Jack 11 · Queen 12 · King 13", "to the lowest total"]),
        ("larvae", &["6 It works, and it teaches you", "1 It fails, and it teaches you", "2–3 Hurt"]),
        ("liturgy-of-the-dragon", &["Red It heals", "Black It hurts", "Whoever laid the highest card picks a tenet"]),
        ("publish-or-perish", &["Gain 1 prestige", "gain 5 prestige", "Whoever drew lowest arrives sick"]),
        ("reflections", &["Higher Something was overlooked", "One number Your private life", "One color Your career"]),
    ];
    rules.into_iter().for_each(|(game, passages)| says(&unseeded(game, "reference"), passages));
}

#[test]
fn mimic_escape_has_its_room_chosen_once() {
    for id in ["script", "rules"] {
        says(&unseeded("mimic-escape", id), &["Choose a room"]);
        let with_slips = seeded("mimic-escape", id);
        says(&with_slips, &["The slips have dealt the roles and chosen the room"]);
        never_says(&with_slips, &["Choose a room", "Object card", "Bank Vault"]);
    }
}

#[test]
fn a_handout_names_the_booklet_only_where_there_is_one() {
    let (with_booklet, with_cards) = (seeded("conspiracy", "rules"), unseeded("conspiracy", "rules"));
    says(&with_booklet, &["Sealed orders"]);
    never_says(&with_booklet, &["Shuffle"]);
    says(&with_cards, &["Shuffle a deck of 52"]);
    never_says(&with_cards, &["Sealed orders"]);
}

#[test]
fn conspiracys_story_sheet_has_large_type_and_room_for_every_scene() {
    for paper in ["a4", "letter"] {
        let ran = Desk::new().clean(&["build", "conspiracy", "--only", "story-sheet", "--paper", paper]);
        let scenes = &ran.material("story-sheet").pages[1];
        assert!(scenes.find("A meeting after hours").unwrap()[0].size >= 9.5, "{paper}");
        let headings =
            ["1. SEED", "2. INC", "3. FIRST", "4. COM", "5. INV", "6. INV", "7. INV", "8. DEF", "9. FIN", "10. EPI"];
        let tops = headings.map(|words| scenes.find(words).unwrap()[0].y);
        // Three lines to write on.
        assert!(tops.windows(2).all(|pair| pair[1] - pair[0] >= 21.0), "{paper}: {tops:?}");
    }
}

/// The results in a pre-roll's key, without their places in the booklet.
fn results(game: &str, more: &[&str]) -> Vec<String> {
    let ran =
        Desk::new().clean(&[&["preroll", game, "--seed", "tonight", "--key", "--binding", "none"], more].concat());
    let key = std::fs::read_to_string(&ran.files("key")[0]).unwrap();
    key.lines().filter_map(|line| Some(line.splitn(3, '\t').skip(1).last()?.to_owned())).collect()
}

#[test]
fn a_seeded_pack_lasts_one_evening_and_a_count_extends_it() {
    let stories = results("conspiracy", &[]);
    let cards: Vec<&str> = stories.iter().filter_map(|entry| entry.split(' ').next()).collect();
    assert_eq!(cards.join(" "), "9H KC AC 5H 10D 7C AC 2H 3C 9S 9D 3H QC 5D 7H");
    let longer = results("conspiracy", &["--count", "4"]);
    assert_eq!((longer.len(), &longer[..15]), (20, &stories[..]));
    // Two years, each of four visitors and four hands.
    assert_eq!(results("liturgy-of-the-dragon", &[]).len(), 2 * (4 + 4));
}

#[test]
fn the_lodgers_log_has_a_row_for_each_day_of_its_booklet() {
    let days = results("the-lodger", &[]).iter().filter(|entry| entry.contains("Drama")).count();
    let rows: String = (1..=days).map(|day| day.to_string()).collect();
    says(&seeded("the-lodger", "house"), &[&format!("Corruption {rows} The Lodger")]);
}

#[test]
fn conspiracys_entries_print_only_the_name_of_their_result() {
    let booklet = Desk::new().clean(&["preroll", "conspiracy", "--seed", "tonight", "--binding", "none"]);
    let booklet = booklet.material("preroll");
    // Two of the three stories have an ace, and the back page explains it.
    assert_eq!(["The mole", "turns traitor", "*"].map(|words| booklet.count(words)), [3, 1, 0]);
}
