//! Sheets that are `like` another, and sheets that are filled `from` a spreadsheet.

use printpdf::forms::{FormField, parse_form_fields};

use crate::support::{Desk, Pdf, message, project};

const GAME: &str = "title: Tides
players: 3
blocks:
  gifts: {field: Gifts, lines: 2}
  worry: {clock: Worry}
  inner: {group: Inner life, blocks: [{use: worry, hint: It grows.}]}
  sight: {choice: Sight, options: [Far, Second]}
materials:
  seer: {sheet: Seer, like: keeper, with: {gifts: sight, worry: }}
  base:
    sheet: Base
    copies: 0
    orientation: landscape
    blocks:
      - {field: Name, ticks: Lost}
      - {stats: , captions: [Heart, Nerve]}
      - use: gifts
      - use: inner
      - {track: Cold, boxes: 3}
      - {track: Die, steps: [d4, d6]}
      - {rating: Row, dots: 3, start: 1}
      - {field: Story, lines: 2}
  keeper:
    sheet: The Keeper
    like: base
    with:
      gifts: {choice: Keys, pick: 2, write-in: 1, options: ['**Brass.** It opens doors.', 'Iron, rusted', Bone]}
      worry: {clock: The ledger, segments: 6}
  ready: {sheet: Ready, like: keeper, from: people.csv, copies: per-player}
";
const PEOPLE: &str = "NAME;Lost;Heart;Keys;The ledger;Cold;Die;Row;Story
Zoë Thurlow;x;+2;brass, Glass;2/6;1;D6;3;Born under the **wall**.
Wren;;-1;Iron, rusted;;;;0;
";
const READY: &[&str] = &["build", "game.yaml", "--only", "ready"];

fn desk(people: &str) -> Desk {
    let desk = Desk::with("game.yaml", GAME);
    desk.write("people.csv", people);
    desk
}

/// `name=value` for each field that has one.
fn values(pdf: &Pdf) -> Vec<String> {
    let described = |field: FormField| match field.value.as_str() {
        "" | "Off" => None,
        "Yes" => Some(field.name),
        text => Some(format!("{}={text}", field.name)),
    };
    parse_form_fields(&pdf.bytes).unwrap().into_iter().filter_map(described).collect()
}

#[test]
fn a_playbook_takes_the_layout_and_replaces_named_blocks_at_any_depth() {
    let ran = desk(PEOPLE).clean(&["build", "game.yaml", "--only", "keeper,seer"]);
    let (keeper, seer) = (ran.material("keeper"), ran.material("seer"));
    for words in ["Name", "Brass.", "Inner life", "The ledger", "It grows."] {
        assert!(keeper.has(words), "{words}");
    }
    assert!(!keeper.has("Gifts") && !keeper.has("Worry"));
    assert!(seer.has("Second") && seer.has("Story") && !seer.has("Brass") && !seer.has("The ledger"));
    assert!(seer.pages[0].width > seer.pages[0].height);
}

#[test]
fn mistakes_in_a_playbook_are_named_at_their_line() {
    for (wrong, code, words) in [
        ("like: keper", "unknown-id", "Did you mean `keeper`?"),
        ("like: seer", "invalid", "without end"),
        ("like: base, with: {gift: sight}", "unknown-id", "Did you mean `gifts`?"),
        ("like: base, with: {worry: {page: }}", "invalid", "`page` cannot replace"),
        ("with: {gifts: sight}", "missing-key", "`with` needs `like`"),
    ] {
        let desk = desk(PEOPLE);
        desk.write("game.yaml", GAME.replace("like: keeper, with: {gifts: sight, worry: }", wrong));
        let found = desk.fails(&["list", "game.yaml"], code);
        assert!(message(&found).contains(words) && found["line"] == 9, "{found}");
    }
}

#[test]
fn each_row_is_filled_in_and_nothing_of_the_blank_sheet_moves() {
    let ran = desk(PEOPLE).clean(&["build", "game.yaml", "--only", "keeper,ready"]);
    let (blank, ready) = (ran.material("keeper"), ran.material("ready"));
    assert_eq!(ready.pages.len(), 2);
    for words in ["Zoë Thurlow", "+2", "Glass", "Born under the wall."] {
        assert!(ready.pages[0].has(words) && !ready.pages[1].has(words), "{words}");
    }
    for words in ["Heart", "Bone", "The ledger", "Cold", "Story"] {
        let [before, after] = [&blank, &ready].map(|pdf| pdf.pages[0].find(words).unwrap()[0]);
        assert!((before.x - after.x).abs() < 0.01 && (before.y - after.y).abs() < 0.01, "{words}");
    }
}

#[test]
fn values_are_the_forms_own_and_are_not_printed_under_it() {
    let pdf = desk(PEOPLE).clean(&[READY, &["--fillable"]].concat()).material("ready");
    assert!(!pdf.has("Thurlow") && !pdf.has("✓"));
    let mut values = values(&pdf);
    values.sort();
    let expected = [
        "1_cold_1",
        "1_die_d6",
        "1_heart=+2",
        "1_inner-life_the-ledger_1",
        "1_inner-life_the-ledger_2",
        "1_keys=Glass",
        "1_keys_brass-it-opens-doors",
        "1_keys_tick",
        "1_name=Zoë Thurlow",
        "1_name_lost",
        "1_row_1",
        "1_row_2",
        "1_row_3",
        "1_story=Born under the wall.",
        "2_heart=-1",
        "2_keys_iron-rusted",
        "2_name=Wren",
    ];
    assert_eq!(values, expected);
    assert_eq!(desk("Name\nЖанна\n").run(&[READY, &["--fillable"]].concat()).found("fillable")["severity"], "warning");
}

#[test]
fn a_wrong_value_is_an_error_at_its_cell() {
    for (column, value, code, words) in [
        ("Keys", "Wood; Wax", "invalid", "`Wax` is not an option of “Keys”"),
        ("Keys", "Brass; Bone; Wax", "invalid", "says to pick 2"),
        ("Cold", "4", "invalid", "which has 3 boxes"),
        ("Row", "-1", "invalid", "which has 3 dots"),
        ("worry", "many", "invalid", "which has 6 segments"),
        ("Die", "d8", "invalid", "no box `d8`"),
        ("Lost", "maybe", "invalid", "neither yes nor no"),
        ("Story", &"word ".repeat(200), "overflow", "the value of `Story`"),
        ("Heart", "Incomprehensible", "overflow", "the value of `Heart`"),
    ] {
        let found = desk(&format!("Name,{column}\nAda,\nBo,{value}\n")).fails(READY, code);
        assert!(message(&found).contains(words), "{found}");
        assert!(found["file"] == "people.csv" && found["line"] == 3 && found["column"] == 4, "{found}");
    }
}

#[test]
fn a_column_that_fills_nothing_is_a_warning_unless_it_is_a_note() {
    let ran = desk("Name,Storry,# Player\nAda,Born.,Sam\n").run(READY);
    let found = ran.found("unknown-column");
    assert!(found["severity"] == "warning" && message(&found).contains("Did you mean `Story`?"), "{found}");
    assert_eq!(ran.diagnostics().len(), 1);
    desk("Ship,Port\nAda,Hull\n").fails(READY, "unknown-column");
}

#[test]
fn a_column_chooses_each_rows_playbook() {
    let ready = desk("Playbook,Name,Gifts\nSeer,Ada,Far\nkeeper,Bo,Bone\n").clean(READY).material("ready");
    assert!(ready.pages[0].has("Sight") && ready.pages[1].has("The Keeper") && ready.pages[1].has("Bo"));
    assert_eq!(desk("Playbook,Name\nSeeer,Ada\n").fails(READY, "unknown-id")["line"], 2);
    let found = desk("Playbook,Keys\nKeeper,Bone\nSeer,Bone\n").fails(READY, "unknown-column");
    assert_eq!(found["line"], 3);
}

#[test]
fn namesakes_are_told_apart_by_their_group_or_number() {
    let blocks = "[{group: Ship, blocks: [{field: Name}]}, {group: Port, blocks: [{field: Name}]}, \
                  {group: , repeat: 2, blocks: [{field: Friend}]}]";
    let desk =
        Desk::with("game.yaml", format!("title: T\nmaterials: {{ready: {{sheet: S, from: a.csv, blocks: {blocks}}}}}"));
    desk.write("a.csv", "Port: Name,Friend 2\nHull,Bo\n");
    let pdf = desk.clean(&[READY, &["--fillable"]].concat()).material("ready");
    assert_eq!(values(&pdf), ["1_port_name=Hull", "1_friend-2=Bo"]);
    desk.write("a.csv", "Name\nHull\n");
    assert!(message(&desk.fails(READY, "invalid")).contains("`Ship: Name` or `Port: Name`"));
}

#[test]
fn the_pack_has_each_row_once_and_on_its_own_sheet_of_paper() {
    let pack = desk(PEOPLE).clean(&["build", "game.yaml", "--sides", "2"]).pdf("pack");
    let pages = ["Zoë", "Wren"].map(|name| pack.pages.iter().position(|page| page.has(name)).unwrap());
    assert_eq!((pack.count("Zoë"), pages[0] % 2, pages[1] - pages[0]), (1, 0, 2));
}

#[test]
fn the_example_prints_five_playbooks_and_their_characters_on_both_papers() {
    for paper in ["a4", "letter"] {
        let ran = Desk::new().clean(&["build", &project("examples/high-water"), "--paper", paper]);
        let characters = ran.material("characters");
        assert!(characters.pages.len() == 5 && characters.pages[2].has("Dorcas Oake"));
        assert!(characters.pages[2].has("The Midwife") && ran.material("midwife").pages.len() == 1);
    }
}
