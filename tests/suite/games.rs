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
    (options.out, options.paper, options.ink, options.seed) =
        (desk.path("out"), paper.parse().unwrap(), ink, Some("amber-otter-42".into()));
    for game in listed() {
        for players in player_counts(&game) {
            (options.players, options.prefilled) = (Some(players), players == 3);
            let report = deckle::build(&[game["id"].as_str().unwrap()], &options);
            let faults: Vec<String> = report
                .diagnostics
                .iter()
                .filter(|found| found.severity != deckle::Severity::Note)
                .map(|found| found.render(false))
                .collect();
            assert!(faults.is_empty(), "{} for {players}:\n{}", game["id"], faults.join("\n"));
            assert_eq!(report.files.iter().filter(|file| file.role == "pack").count(), 1);
        }
        comemo::evict(0);
    }
    let zine = desk
        .clean(&[
            "zine",
            if paper == "a4" { "anthology" } else { "--all" },
            "--paper",
            paper,
            "--ink",
            &format!("{ink:?}"),
        ])
        .pdf("reading");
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
    let summary: Vec<String> = games
        .iter()
        .map(|game| {
            format!(
                "{} {}{}",
                game["id"].as_str().unwrap(),
                game["players"].as_str().unwrap(),
                if game["gm"].is_null() { "" } else { " gm" }
            )
        })
        .collect();
    let expected = [
        "a-stitch-in-time 2+",
        "be-my-bodyguard 2-4",
        "conspiracy 1-5",
        "cosmic-champions 1-4",
        "ghost-squadron 3-5 gm",
        "gotta-get-out 2+",
        "here-at-the-end 2+",
        "interment 2+",
        "larvae 2-5 gm",
        "liturgy-of-the-dragon 2-4",
        "mimic-escape 4+ gm",
        "publish-or-perish 2-5",
        "reflections 3",
        "the-lodger 2-4",
    ];
    assert_eq!(summary, expected);
    for game in &games {
        assert!(game["tagline"].is_string() && game["needs"][0].is_string(), "{}", game["id"]);
        assert!(
            game["materials"].as_array().unwrap().iter().any(|material| material["id"] == "reference"),
            "{}",
            game["id"]
        );
    }
}

#[test]
fn check_and_build_leave_out_the_same_games_for_a_number_of_players() {
    let left_out = |command| {
        let ran = Desk::new().clean(&[command, "--all", "--players", "1", "--only", "reference"]);
        ran.found("skipped")["message"].as_str().unwrap().to_owned()
    };
    let note = left_out("check");
    assert!(note.contains("the-lodger") && !note.contains("conspiracy"), "{note}");
    assert_eq!(note, left_out("build"));
}

#[test]
fn a_game_that_is_named_twice_is_built_once() {
    let ran = Desk::new().clean(&["build", "larvae", "interment", "larvae", "--only", "reference"]);
    assert_eq!(ran.files("material").len(), 2);
}

#[test]
fn no_game_is_named_in_the_source() {
    fn sources(folder: &std::path::Path) -> String {
        let read = |entry: std::fs::DirEntry| {
            if entry.path().is_dir() { sources(&entry.path()) } else { std::fs::read_to_string(entry.path()).unwrap() }
        };
        folder.read_dir().unwrap().flatten().map(read).collect()
    }
    let code = sources(project("src").as_ref()).to_lowercase();
    assert_eq!(
        deckle::internal::built_in_games().into_iter().filter(|id| code.contains(id)).collect::<Vec<_>>(),
        [""; 0]
    );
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
            "h" => {}
            "B" | "S" => {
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
    assert!(
        ["Chill", "1+", "Research the Lodger", "5+", "Corruption", "Grime", "Minerva McJanda"]
            .iter()
            .all(|words| board.has(words))
    );
    let whats_new = material("cosmic-champions", "whats-new", "4");
    let place = |lower: usize, higher: usize| {
        whats_new.pages[0]
            .glyphs
            .windows(2)
            .find(|pair| {
                format!("{}{}", pair[0].letter, pair[1].letter) == format!("{lower}{higher}")
                    && (pair[0].y - pair[1].y).abs() < 0.1
                    && pair[1].x - pair[0].x < 3.0
                    && pair[0].y > 30.0
            })
            .map(|pair| pair[0])
    };
    for (lower, higher) in (1..=6).flat_map(|lower| (lower..=6).map(move |higher| (lower, higher))) {
        let here = place(lower, higher).unwrap();
        assert!(
            (here.y - place(lower, 6).unwrap().y).abs() < 1.0 && (here.x - place(1, higher).unwrap().x).abs() < 3.0,
            "{lower}{higher}"
        );
    }
    let pages = [
        ("cosmic-champions", "whats-new", 1),
        ("conspiracy", "story-sheet", 2),
        ("the-lodger", "resident", 1),
        ("cosmic-champions", "champion", 1),
        ("conspiracy", "protagonist", 1),
    ];
    pages.into_iter().for_each(|(game, id, count)| assert_eq!(material(game, id, "4").pages.len(), count, "{id}"));
}

#[test]
fn conspiracys_endings_have_the_odds_of_five_cards() {
    let report = Desk::new().clean(&["odds", "conspiracy"]).report;
    let endings = report["tables"].as_array().unwrap().iter().find(|table| table["id"] == "endings").unwrap();
    let percents: Vec<f64> =
        endings["rows"].as_array().unwrap().iter().map(|row| row["percent"].as_f64().unwrap()).collect();
    assert_eq!(percents, [14.90, 18.86, 44.07, 13.50, 8.68]);
}

#[test]
fn mimic_escape_has_four_fewer_plain_objects_than_players() {
    for players in [4, 5, 8] {
        let cards = crate::decks::dealt(
            &Desk::new(),
            &["deck", "mimic-escape", "--only", "roles", "--players", &players.to_string()],
        );
        assert_eq!(
            (
                cards.len(),
                cards
                    .iter()
                    .filter(|name| name.trim_end_matches(|c: char| c == '-' || c.is_numeric()) == "object")
                    .count()
            ),
            (players - 1, players - 4)
        );
    }
}

/// Each titled block of a game file with its size: the keys of its rows, or its number of items or boxes.
fn sizes(node: &serde_yaml::Value, found: &mut Vec<String>) {
    let word = |value: &serde_yaml::Value| serde_yaml::to_string(value).unwrap().trim().trim_matches('\'').to_owned();
    let title = ["choice", "list", "table", "track"].iter().find_map(|kind| node.get(kind)?.as_str());
    let contents = ["options", "items", "rows", "steps", "boxes", "to"].iter().find_map(|key| node.get(key));
    found.extend(title.zip(contents).map(|(title, contents)| match (contents.as_mapping(), contents.as_sequence()) {
        (Some(rows), _) if rows.len() < 8 => format!("{title}={}", rows.keys().map(word).collect::<Vec<_>>().join(",")),
        (Some(rows), _) => format!("{title}={}", rows.len()),
        (_, Some(items)) => format!("{title}={}", items.len()),
        _ => format!("{title}={}", word(contents)),
    }));
    let children =
        node.as_mapping().into_iter().flat_map(|map| map.values()).chain(node.as_sequence().into_iter().flatten());
    children.for_each(|child| sizes(child, found));
}

#[test]
fn the_data_has_the_counts_of_the_rules() {
    let expected = [
        (
            "the-lodger",
            "Job=7; You and the player on your left=6; Faults=8; Signs=5; Face the Lodger=1-2,3-4,5-6; Corruption=8; Daily Drama=1,2,3,4,5,6",
        ),
        (
            "cosmic-champions",
            "Between raids=21; Element=4; Fighting style=7; Proudest moment=5; Greatest shame=4; Sun=5; Void=5; Consequences=4",
        ),
        (
            "conspiracy",
            "Challenge=J-K,6-10,2-5,A; Endings=0-2,3,4-5,6,7+; Who=7; Goal=4; Methods=9; Structure=3; Victory points=10",
        ),
        ("publish-or-perish", "Specialty=hearts,spades,diamonds,clubs; Day=7"),
        ("larvae", "Success=6,4-5,2-3,1; Harm=4-6,2-3,1; Witnesses=5-6,3-4,1-2"),
        ("mimic-escape", "The room=8"),
        (
            "liturgy-of-the-dragon",
            "Role=6; Who comes=hearts,spades,diamonds,clubs; Why they come=13; I doubt=4; Above all=4",
        ),
        ("interment", "Rite prompts=5"),
        ("here-at-the-end", "What the cards recall=22"),
        ("reflections", "The Rookie's card=red,black"),
        (
            "ghost-squadron",
            "Memory 1: who mattered most=16; Memory 2: why you were scanned=16; Memory 3: why you enlisted=16; Corruption=4; Program=6; Module=6; Armament=7; Battery=4; Fates at war's end=6; Attempt=4-6,1-3; Glitch=5-6,2-4,1; Escalation=6,4-5,1-3; Risk=5-6,2-4,1; Drain=4-6,1-3; Try to escape=5-6,1-4",
        ),
        (
            "gotta-get-out",
            "The occasion=4; Temperament=4; Your key=5; Age=hearts,diamonds,clubs,spades; A new loop=A,2-4,5-7,8-10,J,Q,K; Endings=0-1,2-10,11-20,21+",
        ),
        (
            "be-my-bodyguard",
            "Why you matter=5; Where you trained=5; What brought you close=4; How the affair serves your plan=3; For yourself, you want=4; From the other, you want=4",
        ),
        ("a-stitch-in-time", "Skill roll=6,4-5,1-3; Branch=6,4-5,1-3; Merge=4-6,1-3; Faults=3; Twists=5; Potential=4"),
    ];
    let data = |game: &str| {
        serde_yaml::from_str::<serde_yaml::Value>(
            &std::fs::read_to_string(project(&format!("data/{game}/game.yaml"))).unwrap(),
        )
        .unwrap()
    };
    for (game, counts) in expected {
        let mut found = Vec::new();
        sizes(&data(game), &mut found);
        counts
            .split("; ")
            .for_each(|count| assert!(found.iter().any(|size| size == count), "{game}: {count} is not in {found:?}"));
    }
    let scenes = &data("be-my-bodyguard")["materials"]["scenes"]["cards"];
    let stakes =
        scenes.as_sequence().unwrap().iter().map(|scene| scene["text"].as_str().unwrap().matches("<:circle>").count());
    assert_eq!((stakes.len(), stakes.sum::<usize>()), (11, 37));
    assert_eq!(die_slots(&material("ghost-squadron", "action-stations", "4")), 5);
}
