//! A table as a Foundry VTT RollTable.

use num_bigint::BigUint;
use num_integer::Integer;
use serde_json::{Value as Json, json};

use crate::chance::odds::Ways;
use crate::chance::{Dice, Keep, Roll, Term};
use crate::game::table::Row;
use crate::game::{Game, Table};
use crate::text::inline;

/// The most sides of a die that stands in for another roll. Foundry's random numbers have 32 bits.
const MOST_SIDES: u64 = 100_000_000;

/// The oldest version that the file is for. Foundry refuses data from a newer one than itself, and takes data that
/// names none for very old.
const CORE_VERSION: &str = "12.331";

/// How a table's odds fare in Foundry.
#[derive(Clone, Copy, PartialEq)]
pub enum Odds {
    /// It rolls the table's own dice.
    Same,
    /// It rolls one die, whose sides are shared out by weight.
    Weighted,
    /// As `Weighted`, but the exact die would be too large.
    Rounded,
    /// The table has none, since chance alone does not decide it.
    None,
}

pub struct RollTable {
    pub formula: String,
    pub odds: Odds,
    pub json: Vec<u8>,
}

/// One result of the table, and the numbers that give it in Foundry.
struct Outcome {
    result: i64,
    range: [i64; 2],
    weight: u64,
}

pub fn roll_table(game: &Game, table: &Table) -> RollTable {
    let (formula, odds, outcomes) = match (&table.ways, own_formula(&table.roll)) {
        (Some(ways), Some(formula)) => {
            let outcome = |(result, weight)| Outcome { result, range: [result; 2], weight };
            (formula, Odds::Same, weights(ways).0.into_iter().map(outcome).collect())
        }
        (Some(ways), None) => by_weight(ways),
        (None, _) => to_look_up(table),
    };
    let mut results = Vec::new();
    for row in &table.rows {
        // A result has one range, so a row such as `1,6` becomes two.
        for run in outcomes.split(|outcome| !row.covers(outcome.result)).filter(|run| !run.is_empty()) {
            let (name, description) = (name(table, row, odds), description(game, row));
            let heading = (!name.is_empty()).then(|| format!("<p><strong>{}</strong></p>", in_html(&name)));
            results.push(json!({
                "type": "text",
                "name": name,
                "description": description,
                // Version 12 has only this.
                "text": heading.unwrap_or_default() + &description,
                "weight": run.iter().map(|outcome| outcome.weight).sum::<u64>(),
                "range": [run[0].range[0], run[run.len() - 1].range[1]],
                "drawn": false,
                "_stats": {"coreVersion": CORE_VERSION},
            }));
        }
    }
    results.sort_by_key(|result: &Json| result["range"][0].as_i64());
    let by = game.author_names().map(|authors| game.labels.fill("by", &[("authors", &authors)]).to_string());
    let credit = [Some(game.title.markup.to_string()), by].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let caveat = (odds == Odds::None).then(|| html(&game.labels.get("look-up")));
    let title = Some(table.title.plain()).filter(|title| !title.trim().is_empty());
    let json = json!({
        "name": title.unwrap_or_else(|| table.id.clone()),
        "description": caveat.unwrap_or_default() + &html(&credit),
        "formula": formula,
        "replacement": true,
        "displayRoll": true,
        "results": results,
        "_stats": {"coreVersion": CORE_VERSION},
    });
    RollTable { formula, odds, json: format!("{json:#}\n").into_bytes() }
}

fn own_formula(roll: &Roll) -> Option<String> {
    let dice = |dice: Dice| format!("{}{}", dice.count, Dice { count: 1, ..dice });
    let pool = |term: &Term| {
        let kept = if term.kept() > 1 { term.kept().to_string() } else { String::new() };
        match term.keep {
            Keep::All => dice(term.dice),
            Keep::Highest(_) => format!("{}kh{kept}", dice(term.dice)),
            Keep::Lowest(_) => format!("{}kl{kept}", dice(term.dice)),
        }
    };
    match roll {
        Roll::Formula(formula) => Some(formula.written(pool, "-", "*")),
        Roll::Assigned(assigned) => Some(dice(*assigned)),
        Roll::D66 { sorted: false } => Some("1d6 * 10 + 1d6".into()),
        Roll::Digits(sides) => {
            let digit = |(place, sides): (usize, &u32)| format!("1d{sides} * {}", 10u32.pow(place as u32));
            Some(Vec::from_iter(sides.iter().rev().enumerate().rev().map(digit)).join(" + "))
        }
        Roll::D66 { sorted: true } | Roll::Suit | Roll::Rank | Roll::Tarot | Roll::Total => None,
    }
}

/// The smallest whole numbers in the ratio of the results' chances, and whether they are exact.
fn weights(ways: &Ways) -> (Vec<(i64, u64)>, bool) {
    let common = ways.results().fold(BigUint::ZERO, |common, (_, ways)| common.gcd(ways)).max(1u8.into());
    let total: BigUint = ways.results().map(|(_, ways)| ways).sum();
    let is_exact = &total / &common <= BigUint::from(MOST_SIDES);
    let weight = |ways: &BigUint| if is_exact { ways / &common } else { ways * MOST_SIDES / &total };
    let weights = ways.results().map(|(result, ways)| (result, u64::try_from(weight(ways)).unwrap_or(1).max(1)));
    (weights.collect(), is_exact)
}

fn by_weight(ways: &Ways) -> (String, Odds, Vec<Outcome>) {
    let (weights, is_exact) = weights(ways);
    let mut sides = 0;
    let outcome = |(result, weight): (i64, u64)| {
        let first = sides + 1;
        sides += weight as i64;
        Outcome { result, range: [first, sides], weight }
    };
    let outcomes = weights.into_iter().map(outcome).collect();
    (format!("1d{sides}"), if is_exact { Odds::Weighted } else { Odds::Rounded }, outcomes)
}

/// The rows under their own numbers. Foundry renumbers a table that has no formula, so it gets one that spans them.
fn to_look_up(table: &Table) -> (String, Odds, Vec<Outcome>) {
    let spans = table.rows.iter().flat_map(|row| &row.spans);
    let mut edges: Vec<i64> = spans.flat_map(|span| [span.least, span.most.unwrap_or(span.least) + 1]).collect();
    edges.extend(table.roll.results().last().map(|last| last + 1));
    edges.sort_unstable();
    edges.dedup();
    let between =
        |pair: &[i64]| Outcome { result: pair[0], range: [pair[0], pair[1] - 1], weight: pair[1].abs_diff(pair[0]) };
    let (first, end) = (edges.first().copied().unwrap_or(1), edges.last().copied().unwrap_or(2));
    let formula = own_formula(&table.roll).unwrap_or_else(|| match first - 1 {
        0 => format!("1d{}", end - first),
        shift => format!("1d{} {} {}", end - first, if shift < 0 { '-' } else { '+' }, shift.abs()),
    });
    (formula, Odds::None, edges.windows(2).map(between).collect())
}

/// A row's title, after its key where the range does not tell it.
fn name(table: &Table, row: &Row, odds: Odds) -> String {
    let key = (odds != Odds::Same).then(|| table.label(row));
    let parts: Vec<&str> =
        key.as_deref().into_iter().chain(row.fields.title.iter().map(|title| &*title.markup)).collect();
    parts.into_iter().map(inline::plain).collect::<Vec<_>>().join(": ")
}

fn description(game: &Game, row: &Row) -> String {
    let points = row.fields.points.map(|points| match points.0 {
        1 => game.labels.get("points-one"),
        n => game.labels.fill("points", &[("n", &n)]),
    });
    row.body().iter().map(|text| &*text.markup).chain(points.as_deref()).map(html).collect()
}

fn in_html(words: &str) -> String {
    quick_xml::escape::partial_escape(words).replace('\n', "<br>")
}

fn html(markup: &str) -> String {
    let run = |run: inline::Run| {
        let words = in_html(&run.piece.plain());
        let words = if run.italic { format!("<em>{words}</em>") } else { words };
        if run.bold { format!("<strong>{words}</strong>") } else { words }
    };
    format!("<p>{}</p>", inline::parse(markup, false).into_iter().map(run).collect::<String>())
}
