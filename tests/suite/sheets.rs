//! Sheets, boards, tokens and the pack.

use crate::support::{Desk, project, sheet_game};

const EVERY_BLOCK: &str = "
- text: \"## Heading\\nSome *words*.\\n\\n- An item\"
- note: A remark.
- ruling: A ruling.
- group: Crew
  columns: [2, 1]
  blocks:
    - {field: Name, ticks: Retired}
    - {track: Die, steps: [d4, d6], start: d4, shape: dice}
- group:
  repeat: per-player
  columns: 2
  blocks: [{field: 'Seat {n}'}]
- {choice: Coat, options: [Wool, Oilskin], pick: 1, write-in: 1}
- {list: Ports, items: [Hull, Cork], numbered: true}
- {slots: Hold, captions: [Fore, Aft]}
- page: Second side
- {area: Portrait, ground: dots, fill: true}
- {grid: Tides, across: [Day, Night], down: [Full], cells: [[High, Flood]], lines: 2}
- {table: Luck, roll: 2d6, odds: true, rows: {2-6: Bad, 7+: {text: Good, points: 2}}}
- {field: Only for two, players: 2}
- fold: Fold under
";

#[test]
fn every_kind_of_block_prints_its_words() {
    let sheet = sheet_game(EVERY_BLOCK).clean(&["build", "game.yaml", "--players", "3"]).material("sheet");
    assert_eq!(sheet.pages.len(), 2);
    let front = [
        "Heading",
        "Some words.",
        "An item",
        "A remark.",
        "RULING A ruling.",
        "Crew",
        "Retired",
        "d4",
        "Start",
        "Seat 3",
        "pick one",
        "Oilskin",
        "2 Cork",
        "Aft",
    ];
    let back = [
        "Second side",
        "Portrait",
        "Full High Flood",
        "roll 2d6",
        "2–6 Bad 41.7 %",
        "7+ Good 2 points 58.3 %",
        "Fold under",
    ];
    for (page, words) in sheet.pages.iter().zip([&front[..], &back]) {
        words.iter().for_each(|words| assert!(page.has(words), "{words} is not in {}", page.text()));
    }
    assert!(!sheet.has("Seat 4") && !sheet.has("Only for two"));
    let (name, die) = (sheet.pages[0].find("Name").unwrap()[0], sheet.pages[0].find("Die").unwrap()[0]);
    assert!(name.x < 20.0 && (130.0..145.0).contains(&die.x), "the columns are two to one");
    assert!(sheet.pages[1].find("Fold under").unwrap()[0].y > 270.0, "the area fills the page");
    assert_eq!(
        (sheet.preference("PrintScaling"), sheet.preference("Duplex")),
        ("None".into(), "DuplexFlipLongEdge".into())
    );
}

#[test]
fn a_long_table_runs_on_under_its_heading() {
    let sheet = Desk::new().clean(&["build", &project("tests/inputs/hundred-rows.yaml")]).material("sheet");
    assert!(sheet.pages.len() > 1 && sheet.pages.iter().all(|page| page.has("Sky roll d100")));
    assert!((1..=100).all(|row| sheet.count(&format!("{row} Sky{row:03} brings")) == 1));
}

#[test]
fn pages_are_the_paper_and_boards_larger_than_it_are_tiled() {
    let desk = Desk::with(
        "game.yaml",
        "title: T\nmaterials:\n  wide: {board: Wide, orientation: landscape}\n  big: {board: Big, size: a3}",
    );
    let ran = desk.clean(&["build", "game.yaml", "--paper", "letter"]);
    let page = &ran.material("wide").pages[0];
    assert!((page.width - 279.4).abs() < 0.1 && (page.height - 215.9).abs() < 0.1);
    assert_eq!(ran.material("big").pages.len(), 4);
    assert!(ran.pdf("pack").pages.iter().all(|page| page.width < page.height));
    assert_eq!(desk.clean(&["build", "game.yaml", "--paper", "a3"]).material("big").pages.len(), 1);
}

const KIT: &str = "
title: Kit
players: 2-5
gm: Warden
needs: [Three pencils]
materials:
  hero: {sheet: Hero, copies: per-player, blocks: [{choice: Class, pick: 1, options: [A, B, C, D, E, F, G, H]}]}
  story: {sheet: Story, blocks: [{field: Front}, {page: Overleaf}, {field: Back}]}
  duel: {sheet: Duel, players: 2}
  spare: {sheet: Spare, pack: false}
  coins: {tokens: Coins, pieces: [{token: Groat, count: 2 per-player + 1}, {token: 'Pawn {n}', seats: true}]}
";

#[test]
fn the_pack_has_the_copies_for_tonight() {
    let ran = Desk::with("game.yaml", KIT).clean(&["build", "game.yaml", "--players", "4"]);
    let pack = ran.pdf("pack");
    assert_eq!(pack.pages.len(), 1 + 3 + 2 + 1);
    assert!(
        pack.pages[0].has("Hero 3 2–4")
            && pack.pages[0].has("Three pencils")
            && pack.pages[0].has("Cut out the tokens")
    );
    assert!(pack.pages[1..4].iter().all(|page| page.has("Class")));
    assert!(!pack.has("Duel") && !pack.has("Spare") && ran.material("spare").has("Spare"));
    assert_eq!((pack.count("Groat"), pack.count("Pawn 3"), pack.count("Pawn 4")), (1 + 7, 1, 0));
    assert_eq!((pack.preference("Duplex"), &ran.report["seed"]), ("Simplex".into(), &serde_json::Value::Null));
}

#[test]
fn on_two_sides_each_piece_starts_a_sheet_and_backs_suit_the_flip() {
    let desk = Desk::with("game.yaml", KIT);
    for (flip, angle, duplex) in [("long-edge", 0, "DuplexFlipLongEdge"), ("short-edge", 180, "DuplexFlipShortEdge")] {
        let pack = desk.clean(&["build", "game.yaml", "--players", "3", "--sides", "2", "--flip", flip]).pdf("pack");
        let blank: Vec<bool> = pack.pages.iter().map(|page| page.glyphs.is_empty()).collect();
        assert_eq!(blank, [false, true, false, true, false, true, false, false, false, true]);
        assert_eq!(
            (pack.pages[7].find("Overleaf").unwrap()[0].angle, pack.preference("Duplex")),
            (angle, duplex.into())
        );
    }
}

#[test]
fn a_player_count_that_the_game_does_not_allow_is_an_error() {
    let found = Desk::with("game.yaml", KIT).fails(&["build", "game.yaml", "--players", "6"], "players");
    assert_eq!(found["line"], 3);
}

#[test]
fn a_quick_start_ticks_each_players_own_picks() {
    let ran = Desk::with("game.yaml", KIT).clean(&["build", "game.yaml", "--seed", "ready", "--prefilled"]);
    let pack = ran.pdf("pack");
    let picks: Vec<char> =
        pack.pages[1..5].iter().map(|page| page.text().split_once('✓').unwrap().1.chars().next().unwrap()).collect();
    assert_eq!((pack.count("✓"), pack.count("Quick start, picked by the seed ready")), (4, 4));
    assert!(picks.iter().any(|pick| *pick != picks[0]), "{picks:?}");
}

#[test]
fn mono_has_no_color_even_in_pictures() {
    let desk = sheet_game(
        "- {figure: Flag, file: flag.svg, height: 20mm}\n- {figure: Photo, file: photo.png, height: 20mm}\n- text: <:hearts>",
    );
    desk.write("flag.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'><style>.a{fill:#0a0}</style><rect class='a' width='1' height='1'/><rect x='1' width='1' height='1' style='fill:red' stroke='blue' stroke-width='.1'/></svg>");
    image::RgbImage::from_pixel(400, 400, [200, 30, 30].into()).save(desk.path("photo.png")).unwrap();
    let colored = |ink| {
        let picture = desk.clean(&["build", "game.yaml", "--ink", ink]).material("sheet").picture(0, 50.0);
        picture.pixels().filter(|pixel| pixel[0].abs_diff(pixel[1]) > 6 || pixel[1].abs_diff(pixel[2]) > 6).count()
    };
    assert!(colored("color") > 1000);
    assert_eq!(colored("mono"), 0);
}

#[test]
fn images_state_their_resolution() {
    let desk = sheet_game("- field: Name");
    let file =
        std::fs::read(&desk.clean(&["build", "game.yaml", "--format", "png", "--dpi", "100"]).files("material")[0])
            .unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    assert_eq!((reader.info().size(), reader.info().pixel_dims.unwrap().xppu), ((827, 1169), 3937));
    let svg =
        std::fs::read_to_string(&desk.clean(&["build", "game.yaml", "--format", "svg"]).files("material")[0]).unwrap();
    assert!(roxmltree::Document::parse(&svg).unwrap().root_element().attribute("width").unwrap().starts_with("595.2"));
}

#[test]
fn what_is_longer_than_a_page_runs_on_and_loses_nothing() {
    let items: Vec<String> = (1..=90).map(|n| format!("Item{n}")).collect();
    let figure = "- {figure: Map, file: map.svg, fill: true, blocks: [{text: Pinned, at: [10, 10, 50, 50]}]}";
    let desk = sheet_game(&format!(
        "{figure}\n- {{list: L, columns: 1, items: {items:?}}}\n- {{field: F, lines: 40}}\n- {{slots: S, count: 150}}\n- text: Last"
    ));
    desk.write("map.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'/>");
    let sheet = desk.clean(&["build", "game.yaml"]).material("sheet");
    assert!(sheet.pages.len() >= 4 && sheet.has("Pinned") && sheet.has("Item90") && sheet.has("Last"));
}
