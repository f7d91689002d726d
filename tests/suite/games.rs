//! The built-in games: that they print cleanly, and hold what their rules call for.

use serde_json::Value;

use crate::support::{Desk, Pdf, project};

fn listed() -> Vec<Value> {
    Desk::new().clean(&["list"]).report["games"].as_array().unwrap().clone()
}

/// Every allowed count, to 8 where there is no upper limit.
fn player_counts(game: &Value) -> std::ops::RangeInclusive<u32> {
    let players = game["players"].as_str().unwrap().replace('+', "-8");
    let (least, most) = players.split_once('-').unwrap_or((&players, &players));
    least.parse().unwrap()..=most.parse().unwrap()
}

fn builds_without_a_warning(paper: &str, ink: deckle::Ink) {
    // Through the library, so that what two player counts share is laid out once.
    let desk = Desk::new();
    let mut options = deckle::Options::default();
    (options.out, options.paper, options.ink, options.seed) = (desk.path("out"), paper.parse().unwrap(), ink, Some("amber-otter-42".into()));
    for game in listed() {
        for players in player_counts(&game) {
            (options.players, options.prefilled) = (Some(players), players == 3);
            let report = deckle::build(&[game["id"].as_str().unwrap()], &options);
            let faults: Vec<String> = report.diagnostics.iter().filter(|found| found.severity != deckle::Severity::Note).map(|found| found.render(false)).collect();
            assert!(faults.is_empty(), "{} for {players}:\n{}", game["id"], faults.join("\n"));
            assert_eq!(report.files.iter().filter(|file| file.role == "pack").count(), 1);
        }
        comemo::evict(0);
    }
    let zine = desk.clean(&["zine", if paper == "a4" { "anthology" } else { "--all" }, "--paper", paper, "--ink", &format!("{ink:?}")]).pdf("reading");
    assert_eq!((zine.pages.len() % 4, zine.has("Conspiracy")), (0, paper != "a4"));
}

#[test]
fn every_game_and_the_anthology_build_on_a4_in_color() {
    builds_without_a_warning("a4", deckle::Ink::Color);
}

#[test]
fn every_game_and_the_anthology_build_on_a4_in_mono() {
    builds_without_a_warning("a4", deckle::Ink::Mono);
}

#[test]
fn every_game_and_the_anthology_build_on_letter_in_color() {
    builds_without_a_warning("letter", deckle::Ink::Color);
}

#[test]
fn every_game_and_the_anthology_build_on_letter_in_mono() {
    builds_without_a_warning("letter", deckle::Ink::Mono);
}

#[test]
fn the_list_helps_a_host_choose() {
    let games = listed();
    let summary: Vec<String> = games.iter().map(|game| format!("{} {}{}", game["id"].as_str().unwrap(), game["players"].as_str().unwrap(), if game["gm"].is_null() { "" } else { " gm" })).collect();
    let expected = [
        "a-stitch-in-time 2+", "be-my-bodyguard 2-4", "conspiracy 1-5", "cosmic-champions 1-4", "ghost-squadron 3-5 gm", "gotta-get-out 2+", "here-at-the-end 2+",
        "interment 2+", "larvae 2-5 gm", "liturgy-of-the-dragon 2-4", "mimic-escape 4+ gm", "publish-or-perish 2-5", "reflections 3", "the-lodger 2-4",
    ];
    assert_eq!(summary, expected);
    for game in &games {
        assert!(game["tagline"].is_string() && game["needs"][0].is_string(), "{}", game["id"]);
        assert!(game["materials"].as_array().unwrap().iter().any(|material| material["id"] == "reference"), "{}", game["id"]);
    }
}

#[test]
fn no_game_is_named_in_the_source() {
    fn sources(folder: &std::path::Path) -> String {
        let read = |entry: std::fs::DirEntry| if entry.path().is_dir() { sources(&entry.path()) } else { std::fs::read_to_string(entry.path()).unwrap() };
        folder.read_dir().unwrap().flatten().map(read).collect()
    }
    let code = sources(project("src").as_ref()).to_lowercase();
    assert_eq!(deckle::built_in_games().into_iter().filter(|id| code.contains(id)).collect::<Vec<_>>(), [""; 0]);
}

fn material(game: &str, id: &str, players: &str) -> Pdf {
    Desk::new().clean(&["build", game, "--only", id, "--players", players]).material(id)
}

/// The closed outlines on the first page that are squares of 17 to 19 mm.
fn die_slots(pdf: &Pdf) -> usize {
    let document = lopdf::Document::load_mem(&pdf.bytes).unwrap();
    let content = document.get_and_decode_page_content(document.page_iter().next().unwrap()).unwrap();
    let (mut points, mut slots) = (Vec::<f32>::new(), 0);
    for operation in content.operations {
        match operation.operator.as_str() {
            "m" | "l" | "c" => points.extend(operation.operands.iter().map(|number| number.as_float().unwrap())),
            "B" | "b" => {
                let extent = |axis: usize| {
                    let along = points.iter().skip(axis).step_by(2).copied();
                    (along.clone().fold(f32::MIN, f32::max) - along.fold(f32::MAX, f32::min)) * 25.4 / 72.0
                };
                slots += usize::from((17.0..19.0).contains(&extent(0)) && (extent(0) - extent(1)).abs() < 0.01);
                points.clear();
            }
            _ => points.clear(),
        }
    }
    slots
}

#[test]
fn the_first_three_games_have_their_pages() {
    let board = material("the-lodger", "board", "4");
    assert_eq!((board.pages.len(), die_slots(&board)), (1, 36));
    assert!(["Chill", "1+", "Research the Lodger", "5+", "Corruption", "Grime", "Minerva McJanda"].iter().all(|words| board.has(words)));
    let whats_new = material("cosmic-champions", "whats-new", "4");
    let place = |lower: usize, higher: usize| whats_new.pages[0].glyphs.windows(2).find(|pair| {
        format!("{}{}", pair[0].letter, pair[1].letter) == format!("{lower}{higher}") && (pair[0].y - pair[1].y).abs() < 0.1 && pair[1].x - pair[0].x < 3.0 && pair[0].y > 30.0
    }).map(|pair| pair[0]);
    for (lower, higher) in (1..=6).flat_map(|lower| (lower..=6).map(move |higher| (lower, higher))) {
        let here = place(lower, higher).unwrap();
        assert!((here.y - place(lower, 6).unwrap().y).abs() < 1.0 && (here.x - place(1, higher).unwrap().x).abs() < 3.0, "{lower}{higher}");
    }
    let pages = [("cosmic-champions", "whats-new", 1), ("conspiracy", "story-sheet", 2), ("the-lodger", "resident", 1), ("cosmic-champions", "champion", 1), ("conspiracy", "protagonist", 1)];
    pages.into_iter().for_each(|(game, id, count)| assert_eq!(material(game, id, "4").pages.len(), count, "{id}"));
}

#[test]
fn conspiracys_endings_have_the_odds_of_five_cards() {
    let report = Desk::new().clean(&["odds", "conspiracy"]).report;
    let endings = report["tables"].as_array().unwrap().iter().find(|table| table["id"] == "endings").unwrap();
    let percents: Vec<f64> = endings["rows"].as_array().unwrap().iter().map(|row| row["percent"].as_f64().unwrap()).collect();
    assert_eq!(percents, [14.90, 18.86, 44.07, 13.50, 8.68]);
}

#[test]
fn mimic_escape_has_four_fewer_plain_objects_than_players() {
    for players in [4, 5, 8] {
        let cards = crate::decks::dealt(&Desk::new(), &["deck", "mimic-escape", "--only", "roles", "--players", &players.to_string()]);
        assert_eq!((cards.len(), cards.iter().filter(|name| name.trim_end_matches(|c: char| c == '-' || c.is_numeric()) == "object").count()), (players - 1, players - 4));
    }
}
