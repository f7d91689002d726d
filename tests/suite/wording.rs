//! `deckle wording` and `--wording`.

use serde_yaml::{Mapping, Value};

use crate::support::{Desk, Pdf, Ran, message, project};

/// Something of every kind that prints words.
const GAME: &str = r###"
title: Harbor Lights
tagline: Nobody leaves
authors: [Mira Voss]
credits: [Thanks everyone]
players: 2-3
gm: Warden
tools: Dice
needs: [Pencils]
blocks:
  weather:
    table: Weather
    roll: d6
    odds: true
    rows: {1-3: Heavy fog, 4-5: {title: Gale, text: Stiff wind, points: 2}, 6: "Storm: \"run\"\n  inland"}
  who: {list: Folk, items: [Pilot, Widow, Customs officer, Stowaway]}
  what: {list: Wants, items: [Passage, Silence, Money]}
rules:
  - text: "## Watch\nEach night, roll.\n\n- Then sleep"
materials:
  keeper:
    sheet: Keeper
    hint: Keep this close
    prepare: Fill first
    copies: per-player
    blocks:
      - {field: Name, hint: Given one, tag: Free, ticks: Known}
      - {choice: Luggage, pick: 1, options: [Locked case, Birdcage, Boots, Umbrella]}
      - {track: Strain, steps: [Calm, Shaken, Lost], start: Calm, marks: {Lost: Gone}}
      - {slots: Oars, captions: [Port, Aft]}
      - {grid: Tides, corner: Moon, across: [Morning], down: [Full], cells: [[Flood]]}
      - {note: Remember}
      - {ruling: Decide}
      - {fold: }
      - use: weather
  coins: {tokens: Coins, pieces: [{token: "Boat {n}", seats: true}]}
  questions: {deck: Questions, back: Secrets, cards: cards.csv}
  hooks: {deck: Hooks, pattern: {text: "{who} wants {what}"}, count: 5}
  book: {preroll: Almanac, from: weather, count: 6}
"###;
const CARDS: &str = "title,subtitle,text,footer\nTicket,Opening,Who paid?,Discard\nLantern,,Whose face?,\n";

fn harbor() -> Desk {
    let desk = Desk::with("game.yaml", GAME);
    desk.write("cards.csv", CARDS);
    desk
}

fn exported(desk: &Desk, game: &str) -> String {
    std::fs::read_to_string(&desk.clean(&["wording", game, "-o", "exported"]).files("export")[0]).unwrap()
}

/// Writes `words.yaml` with each value changed outside its placeholders, by a YAML library that is not Deckle's.
fn reword(desk: &Desk, game: &str, lang: &str, change: impl Fn(char) -> char) {
    let mut words: Mapping = serde_yaml::from_str(&exported(desk, game)).unwrap();
    for value in words.values_mut() {
        let mut is_kept = false;
        let changed = value.as_str().unwrap().chars().map(|c| {
            is_kept = "{<".contains(c) || (is_kept && !"}>".contains(c));
            if is_kept { c } else { change(c) }
        });
        *value = Value::String(changed.collect());
    }
    words.insert("lang".into(), lang.into());
    desk.write("words.yaml", serde_yaml::to_string(&words).unwrap());
}

/// Latin letters as those of the alphabet that starts at `first`.
fn into_script(first: char) -> impl Fn(char) -> char {
    move |c| match c.to_ascii_lowercase() {
        letter @ 'a'..='z' => char::from_u32(first as u32 + letter as u32 - 'a' as u32).unwrap(),
        _ => c,
    }
}

fn pdfs(ran: &Ran) -> Vec<Pdf> {
    ["material", "pack", "sheets", "reading"]
        .iter()
        .flat_map(|role| ran.files(role))
        .map(|path| Pdf::open(&path))
        .collect()
}

#[test]
fn the_exported_file_applied_unchanged_prints_the_same_bytes() {
    let desk = harbor();
    desk.write("it's [mine].csv", "title,text,back\n007,\"a: #b\n\n\t\"\"c\"\"\\\",Rear\nNo,\"x\u{2028}y\n z\",\n");
    for (command, game) in [
        ("build", "game.yaml"),
        ("zine", "game.yaml"),
        ("deck", "it's [mine].csv"),
        ("build", &project("examples/night-ferry")),
    ] {
        desk.write("words.yaml", exported(&desk, game));
        let arguments = if command == "zine" { vec![command, game] } else { vec![command, game, "--seed", "1"] };
        let plain = pdfs(&desk.clean(&arguments));
        let worded = pdfs(&desk.clean(&[&arguments[..], &["--wording", "words.yaml"]].concat()));
        assert!(
            !plain.is_empty() && plain.iter().map(|pdf| &pdf.bytes).eq(worded.iter().map(|pdf| &pdf.bytes)),
            "{game}"
        );
    }
}

#[test]
fn replacing_every_value_leaves_no_original_word() {
    let desk = harbor();
    for arguments in [
        &["build", "game.yaml", "--seed", "1", "--prefilled"][..],
        &["deck", "cards.csv", "--backs", "duplex"],
        &["zine", "game.yaml"],
    ] {
        reword(&desk, arguments[1], "ru", into_script('а'));
        for pdf in pdfs(&desk.clean(&[arguments, &["--wording", "words.yaml"]].concat())) {
            // What stays is the names of dice and of fonts, and the command that makes a piece again.
            let text =
                pdf.text().replace("YoungSerif", "").replace("AtkinsonHyperlegibleNext", "").replace("DejaVuSans", "");
            let latin = text.split(|c: char| !c.is_ascii() || c == ':');
            let words = latin
                .filter(|run| !run.starts_with("deckle"))
                .flat_map(|run| run.split(|c: char| !c.is_ascii_alphabetic()));
            assert_eq!(words.filter(|word| word.len() > 2).collect::<Vec<_>>(), [""; 0], "{arguments:?}: {text}");
        }
    }
}

#[test]
fn keys_survive_reordering_and_new_neighbors() {
    let keys = |desk: &Desk| serde_yaml::from_str::<Mapping>(&exported(desk, "game.yaml")).unwrap();
    let desk = harbor();
    let before = keys(&desk);
    let moved = GAME
        .replace("[Locked case, Birdcage, Boots, Umbrella]", "[Rope, Umbrella, Boots, Birdcage, Locked case]")
        .replace("      - {note: Remember}\n", "")
        .replace("      - {field: Name", "      - {note: Remember}\n      - {field: Name")
        .replace("1-3: Heavy fog, 4-5:", "3-5: Heavy fog, 1-2:");
    desk.write("game.yaml", moved);
    desk.write("cards.csv", "text,footer,subtitle,title\nWhose face?,,,Lantern\nWho paid?,Discard,Opening,Ticket\n");
    let mut after = keys(&desk);
    assert_eq!(after.remove("materials.keeper.rope"), Some("Rope".into()));
    assert_eq!(after, before);
}

#[test]
fn a_seed_keeps_its_results_under_other_words() {
    let desk = harbor();
    let build = ["build", "game.yaml", "--seed", "1", "--prefilled"];
    let results = |ran: &Ran| {
        let ticked = ran
            .pdf("pack")
            .text()
            .to_lowercase()
            .split('✓')
            .skip(1)
            .map(|after| after[..4].to_owned())
            .collect::<Vec<_>>();
        let book = ran.material("book").text().to_lowercase();
        (
            ticked,
            ran.material("hooks").text().to_lowercase(),
            ["heavy", "stiff", "storm"].map(|row| book.matches(row).count()),
        )
    };
    let plain = results(&desk.clean(&build));
    reword(&desk, "game.yaml", "en", |c| c.to_ascii_uppercase());
    assert_eq!(results(&desk.clean(&[&build[..], &["--wording", "words.yaml"]].concat())), plain);

    // Two items may well become one word in another language.
    desk.write("words.yaml", "blocks.who.widow: Pilot\nblocks.weather.weather: Sky");
    let worded = desk.clean(&[&build[..], &["--wording", "words.yaml"]].concat());
    assert!(plain.1.contains("widow") && plain.0.len() == 2);
    assert_eq!(results(&worded), (plain.0, plain.1.replace("widow", "pilot"), plain.2));
    let roll = ["roll", "game.yaml", "weather", "--seed", "1", "--count", "20"];
    assert_eq!(
        desk.clean(&roll).report["rolls"],
        desk.clean(&[&roll[..], &["--wording", "words.yaml"]].concat()).report["rolls"]
    );
}

#[test]
fn stale_keys_and_new_texts_are_reported_and_a_fresh_file_keeps_the_rest() {
    let desk = harbor();
    let words = exported(&desk, "game.yaml").replace("\"Umbrella\"", "\"Schirm\"");
    desk.write("words.yaml", &words);
    desk.write("game.yaml", GAME.replace("Birdcage", "Parrot"));
    let ran = desk.run(&["wording", "game.yaml", "--wording", "words.yaml"]);
    let stale = ran.found("stale-wording");
    assert_eq!(stale["line"], words.lines().position(|line| line.contains("Birdcage")).unwrap() + 1);
    assert!(ran.status == 0 && stale["file"] == "words.yaml" && stale["severity"] == "warning");
    assert_eq!(ran.found("wording")["file"], "game.yaml");
    let fresh = std::fs::read_to_string(&ran.files("export")[0]).unwrap();
    assert!(fresh.contains("Schirm") && fresh.contains("Parrot") && !fresh.contains("Birdcage"));
}

#[test]
fn faults_in_new_words_are_laid_at_the_wording_file() {
    let desk = harbor();
    let check = ["check", "game.yaml", "--wording", "words.yaml"];
    for (line, code) in [
        ("materials.questions.ticket: 龍".into(), "missing-glyph"),
        (format!("materials.questions.ticket: {}", "long ".repeat(60)), "overflow"),
        ("lang: Klingon".into(), "invalid"),
    ] {
        desk.write("words.yaml", format!("# German\n{line}"));
        let found = desk.fails(&check, code);
        assert!(found["file"] == "words.yaml" && found["line"] == 2, "{found}");
    }
    desk.write("words.yaml", "labels.pick: some");
    assert!(message(&desk.run(&check).found("wording")).contains("{n}"));
}

#[test]
fn lang_sets_the_direction_of_writing() {
    let desk = harbor();
    for (lang, first) in [("he", 'א'), ("ar", 'ء')] {
        reword(&desk, "game.yaml", lang, into_script(first));
        let words = std::fs::read_to_string(desk.path("words.yaml")).unwrap();
        let marked = |line: &str| match line.split_once(':') {
            Some((key @ "materials.keeper.name", _)) => format!("{key}: Name\n"),
            Some((key @ "materials.keeper.calm", _)) => format!("{key}: Calm\n"),
            Some((key @ "materials.keeper.lost", _)) => format!("{key}: Lost\n"),
            Some((key @ "materials.keeper.aft", _)) => format!("{key}: Aft\n"),
            _ => format!("{line}\n"),
        };
        desk.write("words.yaml", words.lines().map(marked).collect::<String>());
        let sheet = desk.clean(&["build", "game.yaml", "--seed", "1", "--wording", "words.yaml"]).material("keeper");
        let x = |words| sheet.pages[0].find(words).unwrap()[0].x;
        assert!(x("Name") > 170.0 && x("Calm") > x("Lost") && x("Aft") > 150.0, "{lang}");
    }
}

#[test]
fn a_label_left_in_english_reads_from_the_left_on_a_right_to_left_page() {
    let game = "title: T\nlang: he\nplayers: 3\nmaterials: {s: {sheet: S, blocks: [field: F]}}";
    let build = |game: &str| Desk::with("game.yaml", game).clean(&["build", "game.yaml"]);
    let number_has_jumped = |ran: &Ran| {
        let pack = ran.pdf("pack");
        let x = |words| pack.pages[0].find(words).unwrap()[0].x;
        x("50") > x("mm") + 2.0
    };
    let ran = build(game);
    assert!(!number_has_jumped(&ran));
    assert!(ran.diagnostics().iter().any(|note| message(note).contains("\nPrint at actual size")));
    assert!(number_has_jumped(&build(&format!("{game}\nlabels: {{ruler: 50 mm ארוך}}"))));
}
