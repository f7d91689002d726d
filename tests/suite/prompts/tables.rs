//! Sums of dice, weights, result columns and rows from a spreadsheet.

use num_integer::Integer;
use proptest::prelude::*;

use super::support::{input, seeded, tally, texts};
use crate::support::{Desk, message};

fn table(keys: &str) -> Desk {
    let sheet = "materials:\n  s: {sheet: S, blocks: [{use: t}]}\n  p: {preroll: P, from: t, count: 6}";
    Desk::with("game.yaml", format!("title: Test\nblocks:\n  t: {{table: T, {keys}}}\n{sheet}\n"))
}

/// Each row of the first table as `key chance`.
fn odds(desk: &Desk, file: &str) -> Vec<String> {
    let report = desk.run(&["odds", file]).report;
    let rows = report["tables"][0]["rows"].as_array().unwrap_or_else(|| panic!("{report}"));
    rows.iter().map(|row| format!("{} {}", row["key"].as_str().unwrap(), row["chance"].as_str().unwrap())).collect()
}

fn fraction(ways: usize, all: usize) -> String {
    format!("{}/{}", ways / ways.gcd(&all), all / ways.gcd(&all))
}

/// Some dice as they are typed, with the result of every way that they can fall.
fn dice() -> impl Strategy<Value = (String, Vec<i64>)> {
    (1..4usize, 1..6i64, 0..3usize, 1..4usize, 1..3i64).prop_map(|(count, sides, keep, kept, times)| {
        let (name, faces) = if sides == 1 { ("F".into(), -1..=1) } else { (sides.to_string(), 1..=sides) };
        let add_die = |throws: Vec<Vec<i64>>, _| {
            throws.iter().flat_map(|throw| faces.clone().map(move |face| [throw, &[face][..]].concat())).collect()
        };
        let kept = if keep == 0 { count } else { kept.min(count) };
        let result = |mut throw: Vec<i64>| {
            throw.sort_by_key(|face| if keep == 1 { -face } else { *face });
            throw[..kept].iter().sum::<i64>() * times
        };
        let keeping = [String::new(), format!(" highest {kept}"), format!("kl{kept}")];
        (
            format!("{count}d{name}{}*{times}", keeping[keep]),
            (0..count).fold(vec![vec![]], add_die).into_iter().map(result).collect(),
        )
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_odds_of_a_sum_are_those_of_every_way_that_its_dice_can_fall(one in dice(), other in dice(), is_less: bool, plus in 0..3i64) {
        let sign = if is_less { -1 } else { 1 };
        let counted = tally(one.1.iter().flat_map(|first| other.1.iter().map(move |second| first + sign * second + plus)));
        let rows = Vec::from_iter(counted.keys().map(|result| format!("{result}: '{result}'"))).join(", ");
        let desk = table(&format!("roll: {} {} {} + {plus}, rows: {{{rows}}}", one.0, if is_less { '-' } else { '+' }, other.0));
        let expected = counted.iter().map(|(result, ways)| format!("{result} {}", fraction(*ways, one.1.len() * other.1.len())));
        prop_assert_eq!(odds(&desk, "game.yaml"), Vec::from_iter(expected));
        let rolls = desk.clean(&["roll", "game.yaml", "t", "--count", "40", "--seed", "a"]).report;
        prop_assert!(rolls["rolls"].as_array().unwrap().iter().all(|rolled| rolled["roll"] == rolled["text"]));
    }

    #[test]
    fn weights_become_ranges_with_exactly_their_odds(weights in prop::collection::vec(1..9usize, 1..7), scale in 0..4usize) {
        let total: usize = weights.iter().sum();
        let roll = if scale == 0 { String::new() } else { format!("roll: d{} sides, ", total * scale) };
        let rows = Vec::from_iter(weights.iter().map(|weight| format!("{{text: x, weight: {weight}}}"))).join(", ");
        let chances = odds(&table(&format!("{roll}rows: [{rows}]")), "game.yaml");
        let chances = Vec::from_iter(chances.iter().filter_map(|row| row.split(' ').nth(1)));
        prop_assert_eq!(chances, Vec::from_iter(weights.iter().map(|weight| fraction(*weight, total))));
    }
}

#[test]
fn the_usual_dice_have_their_known_odds() {
    let desk = Desk::new();
    assert_eq!(odds(&desk, &input("weights.yaml")), ["1-12 3/5", "13-19 7/20", "20 1/20"]);
    assert_eq!(odds(&desk, &input("fate.yaml"))[0], "-4 1/81");
    assert!(desk.clean(&["build", &input("fate.yaml"), "--only", "s"]).material("s").has("roll 4dF"));
    assert_eq!(odds(&table("roll: 4d6kh3, rows: {3: a, 4-17: b, 18: c}"), "game.yaml")[2], "18 7/432");
    assert_eq!(odds(&table("roll: d6+d8, rows: {2: a, 3+: b}"), "game.yaml")[0], "2 1/48");
    table("roll: d20, rows: [{text: a, weight: 2}, b]").fails(&["odds", "game.yaml"], "table-gap");
}

#[test]
fn d666_is_three_digits_where_the_keys_or_the_roll_say_so() {
    let ran = Desk::new().run(&["odds", &input("d666.yaml")]);
    assert!(["666 sides", "three d6", "`d666 digits`"].iter().all(|words| message(&ran.found("roll")).contains(words)));
    assert_eq!((ran.status, &ran.report["tables"][0]["rows"][0]["key"]), (0, &"1-111".into()));
    assert_eq!(odds(&table("roll: d666, rows: {111: a, 112-666: b}"), "game.yaml")[0], "111 1/216");
    assert_eq!(odds(&table("roll: d666, rows: {1-111: a, 112-666: b}"), "game.yaml")[0], "1-111 1/6");
    assert_eq!(odds(&table("roll: d666 digits, rows: [a, b]"), "game.yaml"), ["111-366 1/2", "411-666 1/2"]);
}

#[test]
fn a_bad_roll_gets_one_error() {
    for (roll, code) in [
        ("2x6", "invalid"),
        ("2d6 highest 3", "invalid"),
        ("d6+", "invalid"),
        ("d6 d8", "invalid"),
        ("60d2+60d2", "limit"),
    ] {
        for rows in ["{1-6: a}", "[a, b]"] {
            let ran = table(&format!("roll: {roll}, rows: {rows}")).run(&["odds", "game.yaml"]);
            assert!(ran.diagnostics().len() == 1 && message(&ran.found(code)).contains(roll), "{}", ran.stderr);
        }
    }
}

#[test]
fn result_columns_are_rolled_together_or_apart() {
    let keys = "results: [Name, Job], rows: [[Ada, smith], {name: Bram, job: spy}]";
    let rolled = |desk: &Desk, count: &str| {
        texts(&desk.clean(&["roll", "game.yaml", "t", "--count", count, "--seed", "a"]).report["rolls"])
    };
    assert_eq!(
        Vec::from_iter(tally(rolled(&table(keys), "40")).into_keys()),
        ["Name: Ada\nJob: smith", "Name: Bram\nJob: spy"]
    );
    let desk = table(&format!("{keys}, apart: true"));
    assert_eq!(tally(rolled(&desk, "40")).len(), 4);

    let key = std::fs::read_to_string(&desk.clean(&["preroll", "game.yaml", "--seed", "a", "--key"]).files("key")[0])
        .unwrap();
    let entries = key.lines().filter_map(|line| line.splitn(3, '\t').nth(2));
    let entries = entries.map(|entry| entry.replace('\t', "\n").replace(" 1", "").replace(" 2", ""));
    assert_eq!(Vec::from_iter(entries), rolled(&desk, "6"));

    let pdf = desk.clean(&["build", "game.yaml", "--only", "s"]).material("s");
    let left = |words| pdf.pages[0].find(words).unwrap()[0].x;
    assert!(pdf.has("for each column") && left("Ada") < left("smith"));
    assert!([("Name", "Bram"), ("Job", "spy")].iter().all(|(heading, cell)| (left(heading) - left(cell)).abs() < 0.1));
}

#[test]
fn a_slip_in_a_row_is_not_taken_for_a_column() {
    for rows in ["[{txet: a}, b]", "[{text: Hello, world}, b]", "[{Storm: mark 1}, b]", "[{text: a, wieght: 2}, b]"] {
        table(&format!("rows: {rows}")).fails(&["odds", "game.yaml"], "unknown-key");
    }
    table("results: [A, B], rows: [[a, b, c]]").fails(&["odds", "game.yaml"], "invalid");
}

#[test]
fn rows_come_from_a_spreadsheet() {
    let desk = table("rows: loot.csv");
    desk.write("loot.csv", "Loot of the marsh\n\nD6;Item;Worth\n1–2;key;{d1} pence\n3-6;comb;\n");
    assert_eq!(odds(&desk, "game.yaml"), ["1–2 1/3", "3-6 2/3"]);
    let rolled = texts(&desk.clean(&["roll", "game.yaml", "t", "--count", "30", "--seed", "a"]).report["rolls"]);
    assert_eq!(Vec::from_iter(tally(rolled).into_keys()), ["Item: comb", "Item: key\nWorth: 1 pence"]);
    desk.write("loot.csv", "Text,Weight\nkey,3\ncomb,\n");
    assert_eq!(odds(&desk, "game.yaml"), ["1-3 3/4", "4 1/4"]);
    desk.write("loot.csv", "d6,text\n1-2,key\n4-6,comb\n");
    let gap = desk.fails(&["odds", "game.yaml"], "table-gap");
    assert!(gap["file"].as_str().unwrap().ends_with("loot.csv") && gap["line"] == 3);
}

#[test]
fn a_stitch_in_time_shows_the_odds_of_its_pools() {
    let desk = Desk::new();
    let report = desk.clean(&["odds", "a-stitch-in-time"]).report;
    let skill = report["tables"].as_array().unwrap().iter().find(|table| table["id"] == "skill").unwrap();
    let chances = |row: usize| {
        Vec::from_iter(
            skill["rows"][row]["others"].as_array().unwrap().iter().map(|other| other["chance"].as_str().unwrap()),
        )
    };
    assert_eq!([chances(0), chances(2)], [["1/6", "11/36", "91/216"], ["1/2", "1/4", "1/8"]]);
    let pools = table("roll: d6, odds-for: [d6, 2d6 highest], rows: {1-5: a, 6: b}");
    assert!(pools.clean(&["build", "game.yaml", "--only", "s"]).material("s").has("b 16.7 % 30.6 %"));
    table("roll: d6, odds-for: [2d6], rows: {1-6: a}").fails(&["odds", "game.yaml"], "table-gap");
}
