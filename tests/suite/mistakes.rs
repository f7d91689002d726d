//! Bad input gets a clear error with its file and line, and odd input is read as it was meant.

use crate::support::{Desk, message, project, sheet_game};

fn input(name: &str) -> String {
    project(&format!("tests/inputs/{name}"))
}

#[test]
fn each_known_mistake_is_named_at_its_line() {
    let cases = [
        ("gap.yaml", "table-gap", 8, "covers 3"),
        ("overlap.yaml", "table-overlap", 8, "cover 3"),
        ("duplicate-key.yaml", "duplicate-key", 9, "line 8"),
        ("typo-key.yaml", "unknown-key", 7, "`options`"),
        ("leading-bold.yaml", "syntax", 7, "in quotes"),
    ];
    for (file, code, line, words) in cases {
        let desk = Desk::new();
        let found = desk.fails(&["build", &input(file)], code);
        assert_eq!((&found["line"], found["file"].as_str()), (&line.into(), Some(input(file).as_str())), "{file}");
        assert!(message(&found).contains(words), "{found}");
        assert!(!desk.path("output").exists());
    }
}

#[test]
fn text_cut_at_a_hash_gets_a_warning() {
    let found = Desk::new().run(&["check", &input("hash.yaml")]).found("comment");
    assert_eq!((&found["severity"], &found["line"]), (&"warning".into(), &7.into()));
    assert!(message(&found).contains("quotes"));
}

#[test]
fn a_game_needs_a_title_and_the_schema_says_so() {
    Desk::with("game.yaml", "players: 2").fails(&["check", "game.yaml"], "missing-key");
    let schema: serde_json::Value = serde_json::from_str(&deckle::schema()).unwrap();
    assert_eq!(schema["definitions"]["Game"]["required"], serde_json::json!(["title"]));
}

#[test]
fn built_in_data_is_not_taken_for_a_game() {
    for name in ["labels", "presets"] {
        Desk::new().fails(&["list", name], "missing-file");
    }
}

#[test]
fn an_id_cannot_be_a_name_that_windows_takes_for_a_device() {
    for id in ["aux", "aux.cards"] {
        Desk::with("game.yaml", format!("title: T\nid: {id}")).fails(&["list", "game.yaml"], "invalid");
    }
}

#[test]
fn only_a_limit_gets_the_code_for_limits() {
    for (count, code) in [("1000000", "limit"), ("this is over the limit of decency", "invalid")] {
        sheet_game(&format!("- slots: S\n  count: {count}")).fails(&["check", "game.yaml"], code);
    }
}

#[test]
fn check_tries_a_pattern_as_deck_would() {
    let desk = Desk::with("lists.csv", "who,what\nA ghost,rest\n");
    desk.clean(&["check", "lists.csv", "--pattern", "{who} wants {what}", "--bleed", "3mm"]);
    desk.fails(&["check", "lists.csv", "--pattern", "{whom}"], "unknown-id");
}

#[test]
fn odds_say_when_a_game_has_no_tables() {
    assert!(sheet_game("- field: Name").clean(&["odds", "game.yaml"]).stderr.contains("no tables"));
}

#[test]
fn plain_values_are_text() {
    let sheet = Desk::new().clean(&["build", &input("plain-values.yaml")]).material("sheet");
    assert!(sheet.has("1 No 2 007 3 1.10 4 null"), "{}", sheet.text());
}

#[test]
fn all_mistakes_are_reported_at_once_with_their_source() {
    let desk = sheet_game(
        "- feild: Name\n- track: Dread\n  boxes: many\n- use: nowhere\n- table: T\n  roll: d4\n  rows: {1: a, 4: <:skul>}\n\
         - figure: F\n  file: lost.png\n- table: U\n  roll: d4\n  rows: {1-5: a}",
    );
    let ran = desk.run(&["check", "game.yaml"]);
    let found: Vec<_> = ran
        .diagnostics()
        .iter()
        .map(|found| (found["code"].as_str().unwrap(), found["line"].as_u64().unwrap()))
        .collect();
    for expected in [
        ("unknown-key", 6),
        ("invalid", 8),
        ("unknown-id", 9),
        ("unknown-icon", 12),
        ("table-gap", 12),
        ("missing-file", 14),
        ("table-range", 17),
    ] {
        assert!(found.contains(&expected), "{expected:?} is not in {found:?}");
    }
    assert!(ran.stderr.contains("- feild: Name") && ran.stderr.contains("Did you mean `field`?"));
}

#[test]
fn a_file_prints_the_same_however_it_was_saved() {
    let clean = "title: Café\ntheme:\n  inks:\n    accent: teal\nmaterials:\n  tokens:\n    tokens: Coins\n    pieces:\n      - token: é\n        size: 18.5mm\n        color: navy\n        count: 2\n";
    let utf16 = |text: &str| {
        [0xFF, 0xFE].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect::<Vec<u8>>()
    };
    let variants = [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16(clean),
        encoding_rs::WINDOWS_1252.encode(clean).0.into_owned(),
        clean.replace('é', "e\u{301}").into_bytes(),
        clean
            .replace("\n        ", "\n\t\t\t  ")
            .replace("\n      -", "\n\t\t\t-")
            .replace("\n    ", "\n\t\t")
            .replace("\n  ", "\n\t")
            .into_bytes(),
        clean
            .replace("18.5mm", "18,5 mm")
            .replace("color", "Colour")
            .replace("count: 2", "count: 2.0")
            .replace("teal", "“teal”")
            .into_bytes(),
    ];
    let printed = |bytes: &[u8]| Desk::with("game.yaml", bytes).clean(&["build", "game.yaml"]).material("tokens").bytes;
    let expected = printed(clean.as_bytes());
    for (index, variant) in variants.iter().enumerate() {
        assert!(printed(variant) == expected, "variant {index}");
    }
}

#[test]
fn what_yaml_would_swallow_is_named() {
    for (typed, code) in [
        ("“Name”", "smart-quotes"),
        ("&amp; more", "anchor"),
        ("!Stop now", "syntax"),
        ("Note: this", "syntax"),
        ("[Name]", "invalid"),
        (r#""a\back""#, "syntax"),
    ] {
        let found = sheet_game(&format!("- field: {typed}")).run(&["check", "game.yaml"]).found(code);
        assert_eq!(found["line"], 6, "{typed}");
    }
}

#[test]
fn a_no_break_space_after_a_colon_is_named() {
    let found = sheet_game("- field:\u{A0}Name\n  lines: 2").fails(&["check", "game.yaml"], "syntax");
    assert!(message(&found).contains("no-break space"), "{found}");
}

#[test]
fn what_serde_yaml_reads_is_read_the_same() {
    let rows = "- &same plain words\n- *same\n- 'it''s'\n- \"tab\\there \\u00e9\"\n- >-\n  folded\n  lines\n- |-\n  kept\n  lines\n- wrapped\n  plain\n- a#b - c:d\n";
    let expected: Vec<String> = serde_yaml::from_str(rows).unwrap();
    let indented: String = rows.lines().map(|line| format!("      {line}\n")).collect();
    let desk = Desk::with("game.yaml", format!("title: T\nblocks:\n  t:\n    table: T\n    rows:\n{indented}"));
    let report = desk.clean(&["odds", "game.yaml"]).report;
    let read: Vec<&str> =
        report["tables"][0]["rows"].as_array().unwrap().iter().map(|row| row["text"].as_str().unwrap()).collect();
    assert_eq!(read, expected.iter().map(|text| text.replace('\'', "’").replace('\t', " ")).collect::<Vec<_>>());
}

#[test]
fn each_limit_is_an_error_of_its_own_code() {
    let laughs: String = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    let doubling: String = (1..12)
        .map(|n| format!("  b{n}: {{group: , blocks: [{}]}}\n", format!("{{use: b{}}}, ", n - 1).repeat(4)))
        .collect();
    let games = [
        format!("title: T\na0: &a0 x\n{laughs}"),
        format!("title: {}", "[".repeat(5000)),
        format!("title: T\n#{}", "x".repeat(17 << 20)),
        "title: T\nblocks:\n  a: {use: b}\n  b: {group: , blocks: [{use: a}]}".into(),
        format!("title: T\nblocks:\n  b0: {{field: x}}\n{doubling}rules: [{{use: b11}}]"),
        "title: T\nrules: [{track: x, boxes: 99999999999999999999}]".into(),
        "title: T\nrules: [{table: x, roll: 1000d1000, rows: [a]}]".into(),
        "title: T\nmaterials: {s: {sheet: S, copies: 40000}}".into(),
        "title: T\nmaterials: {d: {deck: D, cards: [{title: a, qty: 50000}, {title: b}]}}".into(),
        "title: T\nmaterials: {s: {board: S, size: 9000x9000mm}}".into(),
    ];
    for game in games {
        Desk::with("game.yaml", game).fails(&["build", "game.yaml"], "limit");
    }
    sheet_game("- field: x").fails(&["build", "game.yaml", "--format", "png", "--dpi", "90000"], "limit");
}

#[test]
fn a_game_reads_and_writes_nothing_outside_its_folders() {
    let desk = Desk::with("secret.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    let mut paths =
        vec!["../secret.svg".to_owned(), "a/../../secret.svg".into(), desk.path("secret.svg").display().to_string()];
    desk.write("game/game.yaml", "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("secret.svg"), desk.path("game/link.svg")).unwrap();
        paths.push("link.svg".into());
    }
    for path in paths {
        desk.write("game/game.yaml", format!("title: T\nrules: [{{figure: F, file: '{path}'}}]"));
        desk.fails(&["check", "game"], "outside-project");
    }
    for game in ["title: T\nid: ../up", "title: T\nmaterials: {../up: {sheet: S}}"] {
        desk.write("game/game.yaml", game);
        desk.fails(&["build", "game"], "outside-project");
    }
    desk.write("game/game.yaml", "title: ../../up\nmaterials: {s: {sheet: S}}");
    assert_eq!(desk.clean(&["build", "game"]).files("material"), [desk.path("output/up/s.pdf")]);
}

#[test]
fn wrong_usage_exits_with_2_and_a_newer_format_is_refused() {
    let desk = Desk::with("game.yaml", "format: 2\ntitle: T\nnovelty: 1");
    for arguments in
        [&["build"][..], &["build", "x", "--paper", "big"], &["build", "x", "--sides", "3"], &["frobnicate"]]
    {
        assert_eq!(desk.run(arguments).status, 2, "{arguments:?}");
    }
    assert_eq!(desk.run(&["build", "game.yaml"]).diagnostics().len(), 1);
    desk.fails(&["build", "game.yaml"], "format");
    desk.fails(&["build", "nowhere"], "missing-file");
}

#[test]
fn a_picture_that_was_cut_short_is_refused_at_its_line() {
    for name in ["art.png", "art.jpg"] {
        let desk = sheet_game(&format!("- {{figure: F, file: {name}, height: 20mm}}"));
        image::RgbImage::from_fn(300, 300, |x, y| [x as u8, y as u8, (x * y) as u8].into())
            .save(desk.path(name))
            .unwrap();
        desk.clean(&["check", "game.yaml"]);
        let whole = std::fs::read(desk.path(name)).unwrap();
        desk.write(name, &whole[..whole.len() / 2]);
        assert_eq!(desk.fails(&["check", "game.yaml"], "picture")["line"], 6);
    }
}

#[test]
fn what_cannot_be_laid_out_is_refused_in_the_users_file() {
    let cases = [
        ("rules: [{page: Two}]", "invalid"),
        ("materials: {s: {sheet: S, blocks: [{page: Two, tag: New}]}}", "invalid"),
        ("materials: {s: {sheet: S, size: 20x20mm}}", "invalid"),
        ("materials: {s: {sheet: S, blocks: [&g {grid: G, columns: 24, lines: 500}, *g]}}", "limit"),
        ("materials: {t: {tokens: T, pieces: [{token: a, seats: true, count: 500}]}}", "limit"),
    ];
    for (game, code) in cases {
        let found = Desk::with("game.yaml", format!("title: T\n{game}")).fails(&["build", "game.yaml"], code);
        assert_eq!((found["file"].as_str(), &found["line"]), (Some("game.yaml"), &2.into()));
    }
}
