//! What braces mean.

use super::support::{cards, every, game, input, list, texts};
use crate::support::{Desk, message};

#[test]
fn a_reference_is_filled_on_cards_in_rolls_and_in_booklets() {
    let (desk, file) = (Desk::new(), input("nested.yaml"));
    let is_whole = |text: &String| {
        ["a wolf", "a boar", "a lynx", "an adder"].iter().any(|beast| *text == format!("You meet {beast}."))
    };
    let built = desk.clean(&["build", &file, "--seed", "road"]);
    let rolled = texts(&desk.clean(&["roll", &file, "event", "--seed", "road", "--count", "8"]).report["rolls"]);
    for said in [texts(&built.report["cards"]), rolled.clone()] {
        assert!(
            said.iter().any(is_whole) && said.iter().all(|text| is_whole(text) || text == "Nothing stirs."),
            "{said:?}"
        );
    }
    assert!(built.material("events").has("You meet a") && !built.material("rolls").has("{"));
    let key = desk.clean(&["preroll", &file, "--seed", "road", "--key"]).files("key");
    let key = std::fs::read_to_string(&key[0]).unwrap();
    let entries: Vec<&str> = key.lines().filter_map(|line| Some(line.split('\t').nth(2)?.split_once(' ')?.1)).collect();
    assert_eq!(entries, rolled);
}

#[test]
fn paper_shows_pointers_and_a_quick_start_fills_its_picks() {
    let desk = Desk::with(
        "game.yaml",
        r#"
title: Test
players: 1
blocks:
  beast: {table: Owls, rows: [owl]}
materials:
  s:
    sheet: Sheet
    copies: per-player
    blocks:
      - {table: Event, rows: ["You meet {beast.a} with {2d6*10} coins in {rain|fog}.", "{1-3} times."]}
      - {choice: Pet, options: ["Tame: {beast.a.upper}"]}
"#,
    );
    let plain = desk.clean(&["build", "game.yaml", "--only", "s"]).material("s");
    assert!(plain.has("You meet an → Owls with 2d6×10 coins in rain / fog.") && plain.has("1–3 times."));
    assert!(plain.has("Tame: an → Owls") && !plain.has("{"));
    assert!(
        desk.clean(&["build", "game.yaml", "--only", "s", "--seed", "a", "--prefilled"])
            .material("s")
            .has("Tame: AN OWL")
    );
}

#[test]
fn articles_follow_the_word_that_comes_next() {
    let said = cards(&Desk::new(), &input("article.csv"), &["--pattern", "{A} {beast} waits at {place.a}."]);
    let expected = ["An owl waits at an inn.", "A heron waits at an abbey.", "A unicorn waits at a ford."];
    assert_eq!([&said[0], &said[4], &said[8]], expected);
    let blocks = [&*list("mood", "honest, ''"), &list("thing", "'{a} {mood} **urn**', the map")];
    assert_eq!(every(&blocks, "{thing.capital}")[0], "An honest urn");
    assert_eq!(every(&blocks, "{thing.a}")[2], "the map");
    assert_eq!(
        every(&[], "{a} {7-8}, {a} {|big} egg"),
        ["a 7, an egg", "a 7, a big egg", "an 8, an egg", "an 8, a big egg"]
    );
}

#[test]
fn plurals_can_be_given_and_agree_with_a_number() {
    let blocks = [&*list("thing", "box, a tooth, 'bag of bones', {text: cow, plural: kine}")];
    assert_eq!(every(&blocks, "{thing.plural.capital}"), ["Boxes", "Teeth", "Bags of bones", "Kine"]);
    let blocks = [&*list("thing", "{text: cow, plural: kine}")];
    assert_eq!(
        every(&blocks, r#"{1-2.words} old {thing.counted} {"is".counted}"#),
        ["one old cow is", "two old kine are"]
    );
    assert_eq!(
        every(&[&list("x", "'<:skull> old-time *king*'")], "{x.upper} {x.headline}"),
        ["skull OLD-TIME KING skull Old-Time King"]
    );
}

#[test]
fn a_name_holds_for_the_card_unless_it_is_new_or_numbered() {
    let blocks = [&*list("who", "A, B"), &list("deed", "'robs {who}'")];
    assert_eq!(every(&blocks, "{who} {deed}"), ["A robs A", "B robs B"]);
    assert_eq!(every(&blocks, "{who}{who.new}"), ["AA", "AB", "BA", "BB"]);
    assert_eq!(every(&blocks, "{who 2} {deed}"), ["A robs B", "B robs A"]);
    assert_eq!(every(&blocks, "{set roll={d2}}{roll}{roll}"), ["11", "22"]);
    let twice = ["t: {table: T, rows: [x, y, {title: Twice, text: '{t 2}+{t 3}'}]}"];
    assert_eq!(every(&twice, "{t}"), ["x", "y", "x+y", "y+x"]);
}

#[test]
fn columns_come_from_the_same_row() {
    let nouns = list("noun", "{text: loup, gender: m, the: le}, {text: louve, gender: f, the: la}");
    let blocks = [&*nouns, &list("adj", "{m: gris, f: grise}")];
    assert_eq!(every(&blocks, "{noun.the} {noun} {adj.{noun.gender}}"), ["le loup gris", "la louve grise"]);
    let desk = Desk::with("lists.csv", "Beast,plural,job,Job Plural,thing\ncow,kine,ox,oxes,box\nowl,,spy,,\n");
    let said =
        cards(&desk, "lists.csv", &["--pattern", "{Beast.plural} {beast.job} {beast.job.plural} {thing.plural}"]);
    assert_eq!(said, ["kine ox oxes boxes", "owls spy spies boxes"]);
}

#[test]
fn a_suit_brings_its_color_and_icon() {
    let suits =
        list("suit", "{text: Blood, color: '#c00000', icon: hearts}, {text: Sea, color: '#0000c0', icon: circle}");
    let desk = game(&[&suits], "pattern: {title: '{suit}', color: '{suit.color}', icon: '{suit.icon}', text: Go.}");
    let images = desk.clean(&["deck", "game.yaml", "--format", "svg"]).files("card");
    for (image, (own, other)) in images.iter().zip([("#c00000", "#0000c0"), ("#0000c0", "#c00000")]) {
        let svg = std::fs::read_to_string(image).unwrap();
        assert!(svg.contains(own) && !svg.contains(other));
    }
    assert_eq!(images.len(), 2);
    let wrong = game(
        &[&list("suit", "{text: a, color: red}, {text: b, color: rde}")],
        "pattern: {text: '{suit}', color: '{suit.color}'}, count: 1",
    );
    assert!(message(&wrong.fails(&["deck", "game.yaml"], "invalid")).contains("`rde`"));
}

#[test]
fn a_users_own_name_wins_over_a_new_word() {
    let blocks =
        [&*list("a", "mine"), &list("2d6", "dice"), &list("x|y", "bar"), &list("1-3", "range"), &list("v1.2", "dot")];
    assert_eq!(every(&blocks, "{a} {A} {2d6} {x|y} {1-3} {v1.2}"), ["mine mine dice bar range dot"]);
    let desk = Desk::with("lists.csv", "item,weight\naxe,5\npin,0\n");
    assert_eq!(cards(&desk, "lists.csv", &["--pattern", "{item}{weight}"]), ["axe5", "axe0", "pin5", "pin0"]);
}

#[test]
fn braces_that_name_nothing_are_reported_where_they_stand() {
    let desk = game(&[&list("beast", "owl"), &list("event", r#"'{beats}', '{"{T}"}: tap'"#)], "pattern: '{event}'");
    let ran = desk.run(&["deck", "game.yaml", "--format", "xlsx"]);
    let found = ran.found("unexpanded");
    assert_eq!((found["severity"].as_str(), found["line"].as_u64()), (Some("warning"), Some(4)));
    assert!(message(&found).contains("Did you mean `beast`?") && ran.diagnostics().len() == 1);
    assert_eq!(texts(&ran.report["cards"]), ["{beats}", "{T}: tap"]);
    for (pattern, meant) in [("{beats}", "`beast`"), ("{beast.plurl}", "`plural`")] {
        assert!(message(&desk.fails(&["deck", "game.yaml", "--pattern", pattern], "unknown-id")).contains(meant));
    }
}

#[test]
fn a_grammar_that_runs_away_is_stopped_by_name() {
    let deck = "pattern: '{x}', count: 9";
    let endless = game(&[&list("x", "'{y}'"), &list("y", "'{x}', '{y}'")], deck);
    assert!(message(&endless.fails(&["deck", "game.yaml"], "limit")).contains("`x` → `y` → `x`"));
    let growing = game(&[&list("x", "{text: '{y}{y.new}{y.new}', weight: 9}, end"), &list("y", "'{x.new}'")], deck);
    assert!(message(&growing.fails(&["check", "game.yaml"], "limit")).contains("`x` → `y` → `x`"));
    growing.fails(&["roll", "game.yaml", "x", "--count", "50"], "limit");
    let doubling =
        |name: &str| Vec::from_iter((0..40).map(|n| list(&format!("l{n}"), &name.replace('#', &(n + 1).to_string()))));
    for step in ["'{l#}{l#}'", "'{l#.new}{l#.new}'"] {
        let lists = [doubling(step), vec![list("l40", "ha")]].concat();
        let desk = game(&Vec::from_iter(lists.iter().map(String::as_str)), "pattern: '{l0}', count: 1");
        assert!(message(&desk.fails(&["deck", "game.yaml"], "limit")).contains("`l0` → `l1`"));
    }
    let lists = [doubling("'{l#}'"), vec![list("l40", "deep")]].concat();
    assert_eq!(every(&Vec::from_iter(lists.iter().map(String::as_str)), "{l0}"), ["deep"]);
}

#[test]
fn a_text_file_is_a_list() {
    let desk = Desk::with("names.txt", "Ada\n\nBram, the younger\n");
    let pdf = desk.clean(&["deck", &input("plain-list.txt")]).pdf("sheets");
    assert!(pdf.has("A stuffed pike hangs over the bar.") && pdf.has("Every mug is chained down."));
    assert_eq!(cards(&desk, "names.txt", &["--pattern", "{names}!"]), ["Ada!", "Bram, the younger!"]);
    desk.write("game.yaml", "title: T\nblocks:\n  who: {list: Who, items: names.txt}\n");
    assert_eq!(cards(&desk, "game.yaml", &["--pattern", "{who}"]), ["Ada", "Bram, the younger"]);
    desk.write("headed.txt", "who\nAda\n");
    assert_eq!(cards(&desk, "headed.txt", &["--pattern", "{who}"]), ["Ada"]);
    desk.write("headed.txt", "Old Friend\nAda\n");
    assert_eq!(cards(&desk, "headed.txt", &["--pattern", "{old_friend}"]), ["Ada"]);
}
