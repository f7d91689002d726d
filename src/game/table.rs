//! Tables whose rows cover every result once, with their odds and their rolls.

use std::sync::Arc;

use super::block::check_items;
use super::resolver::Resolver;
use crate::chance::odds::Ways;
use crate::chance::{Dealer, Dice, Fraction, Roll, Stream, Throw};
use crate::diagnostic::{Diagnostic, Place};
use crate::source::draft::block::{self as draft, RowFields, Rows, TableLayout};
use crate::text::{Text, ranges, slug};
use crate::units::{Span, is_dash};

#[derive(Debug)]
pub struct Table {
    pub id: String,
    pub title: Text,
    pub roll: Roll,
    pub rows: Vec<Row>,
    /// `None` where chance alone does not decide.
    pub ways: Option<Ways>,
    /// The table whose points make this total, and over how many draws.
    pub sum: Option<(Arc<Table>, u32)>,
    /// The keys that only say how it is printed.
    pub style: draft::Table,
}

#[derive(Debug)]
pub struct Row {
    /// The key as typed.
    pub key: String,
    pub at: Place,
    pub spans: Vec<Span>,
    pub fields: RowFields,
}

/// One use of a table.
pub struct Outcome {
    pub throw: Throw,
    pub result: i64,
}

impl Row {
    pub fn covers(&self, result: i64) -> bool {
        self.spans.iter().any(|span| span.contains(result))
    }

    /// The title and text as one piece of markup.
    pub fn markup(&self) -> String {
        match (&self.fields.title, &self.fields.text) {
            (Some(title), Some(text)) if title.markup.ends_with(char::is_alphanumeric) => {
                format!("**{}.** {}", title.markup, text.markup)
            }
            (Some(title), Some(text)) => format!("**{}** {}", title.markup, text.markup),
            (title, text) => title.iter().chain(text).map(|text| &*text.markup).collect(),
        }
    }
}

impl Table {
    pub fn resolve(
        table: &draft::Table,
        id: Option<&str>,
        title: &Text,
        resolver: &mut Resolver<'_>,
    ) -> Option<Arc<Self>> {
        let at = table.roll.as_ref().map_or(&title.at, |roll| &roll.at);
        let count = match &table.rows {
            Rows::Listed(rows) => rows.len(),
            Rows::Keyed(rows) => rows.0.len(),
        };
        check_items(count, "rows", &title.at, resolver)?;
        let roll = match (&table.roll, &table.rows) {
            (Some(roll), _) => roll.value,
            (None, Rows::Listed(_)) => Roll::Sum(Dice { count: 1, sides: count as u32 }),
            (None, _) => {
                return resolver.fail(
                    Diagnostic::error("missing-key", "this table has no `roll`")
                        .at(at)
                        .hint("Add one, such as `roll: d6`."),
                );
            }
        };
        let sum = match &table.sum {
            Some(sum) => Some((summed_table(sum, roll, resolver)?, sum.draws.count())),
            None => None,
        };
        let ways = sum.as_ref().map_or_else(|| Ways::of(roll), |(of, draws)| of.total_ways(*draws));
        let mut results =
            ways.as_ref().map_or_else(|| roll.results(), |ways| ways.results().map(|(result, _)| result).collect());
        let rows = match &table.rows {
            Rows::Listed(rows) => share_evenly(rows, roll, &results, at, resolver)?,
            Rows::Keyed(rows) => {
                let rows: Vec<_> =
                    rows.0.iter().map(|(key, row)| keyed_row(key, row.as_ref(), roll, &results, resolver)).collect();
                rows.into_iter().collect::<Option<_>>()?
            }
        };
        if results.is_empty() {
            // A total runs from its lowest key to its highest, and can only break beside a key's ends.
            let ends: Vec<i64> = rows
                .iter()
                .flat_map(|row| &row.spans)
                .flat_map(|span| [span.least, span.most.unwrap_or(span.least)])
                .collect();
            let range = *ends.iter().min()?..=*ends.iter().max()?;
            results =
                ends.iter().flat_map(|end| [end - 1, *end, end + 1]).filter(|result| range.contains(result)).collect();
            results.sort_unstable();
            results.dedup();
        }
        check_coverage(&rows, roll, &results, table.overlaps, at, resolver);
        if table.layout == Some(TableLayout::Grid) && !matches!(roll, Roll::D66 { .. }) {
            return resolver
                .reader
                .invalid(at, "only a d66 table can have `layout: grid`; for others, use a `grid` block".into());
        }
        if table.odds && ways.is_none() {
            return resolver
                .reader
                .invalid(at, "this roll has no odds to print, since chance alone does not decide it".into());
        }
        let id = id.map_or_else(|| unused_id(title, resolver), str::to_owned);
        let table = Arc::new(Self { id, title: title.clone(), roll, rows, ways, sum, style: table.clone() });
        resolver.tables.push(table.clone());
        Some(table)
    }

    pub fn rows_for(&self, result: i64) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.covers(result))
    }

    /// What a result says, as markup.
    pub fn text_for(&self, result: i64) -> String {
        self.rows_for(result).map(Row::markup).collect::<Vec<_>>().join("\n")
    }

    pub fn points_for(&self, result: i64) -> i64 {
        self.rows_for(result).filter_map(|row| row.fields.points).map(|points| i64::from(points.0)).sum()
    }

    pub fn chance(&self, row: &Row) -> Option<Fraction> {
        Some(self.ways.as_ref()?.chance(|result| row.covers(result)))
    }

    /// A row's key as it prints.
    pub fn label(&self, row: &Row) -> String {
        let part = |part: &str| match (self.roll, self.roll.parse_key(part).as_deref()) {
            (Roll::Suit, Some([span])) => {
                (0..4).filter(|suit| span.contains(*suit)).map(|suit| format!("<:{}>", self.roll.name(suit))).collect()
            }
            _ => part
                .split_whitespace()
                .collect::<String>()
                .char_indices()
                .map(|(at, c)| match c {
                    c if is_dash(c) && at == 0 => '−',
                    c if is_dash(c) => '–',
                    c => c,
                })
                .collect::<String>()
                .replace("––", "–−"),
        };
        row.key.split(',').map(part).collect::<Vec<String>>().join(", ")
    }

    fn total_ways(&self, draws: u32) -> Option<Ways> {
        let scores = self.ways.as_ref()?.scored(|result| self.points_for(result));
        Some(if self.roll.pack().is_some() { scores.sum_of_cards(draws) } else { scores.sum_of_rolls(draws) })
    }

    /// The table's own endless sequence for a seed, which `roll` and a pre-roll's `from` share.
    pub fn outcomes(&self, seed: &str) -> Option<Box<dyn Iterator<Item = Outcome> + '_>> {
        let mut stream = Stream::new(seed, &["table", &self.id]);
        let outcome = |throw: Throw| Outcome { result: self.roll.result_of(&throw), throw };
        if let Some((of, draws)) = &self.sum {
            let total = move || {
                let throws: Vec<Throw> = match (of.roll.pack(), of.roll.dice()) {
                    (Some(pack), _) => {
                        pack.shuffled(&mut stream).into_iter().take(*draws as usize).map(Throw::Card).collect()
                    }
                    (_, dice) => (0..*draws).filter_map(|_| Some(Throw::Dice(dice?.throw(&mut stream)))).collect(),
                };
                Outcome {
                    result: throws.iter().map(|throw| of.points_for(of.roll.result_of(throw))).sum(),
                    throw: Throw::Dice(Vec::new()),
                }
            };
            return Some(Box::new(std::iter::repeat_with(total)));
        }
        if let Some(pack) = self.roll.pack() {
            let mut dealer = Dealer::new(pack, stream);
            return Some(Box::new(std::iter::repeat_with(move || outcome(Throw::Card(dealer.deal())))));
        }
        let dice = self.roll.dice()?;
        Some(Box::new(std::iter::repeat_with(move || outcome(Throw::Dice(dice.throw(&mut stream))))))
    }
}

fn unused_id(title: &Text, resolver: &Resolver<'_>) -> String {
    let stem = Some(slug(&title.original)).filter(|stem| !stem.is_empty()).unwrap_or("table".into());
    let mut ids = std::iter::once(stem.clone()).chain((2..).map(|n| format!("{stem}-{n}")));
    ids.find(|id| !resolver.is_named(id) && resolver.tables.iter().all(|table| table.id != *id)).unwrap_or_default()
}

fn summed_table(sum: &draft::Sum, roll: Roll, resolver: &mut Resolver<'_>) -> Option<Arc<Table>> {
    let table = resolver.table(&sum.of)?;
    let problem = if roll != Roll::Total {
        "`sum` goes with `roll: total`".into()
    } else if table.roll.dice().is_none() && table.roll.pack().is_none() {
        format!("`{}` is not decided by dice or cards alone", table.id)
    } else if table.rows.iter().all(|row| row.fields.points.is_none()) {
        format!("no row of `{}` has `points`", table.id)
    } else {
        return Some(table);
    };
    resolver.reader.invalid(&sum.of.at, problem)
}

fn share_evenly(
    rows: &[draft::Row],
    roll: Roll,
    results: &[i64],
    at: &Place,
    resolver: &mut Resolver<'_>,
) -> Option<Vec<Row>> {
    if results.is_empty() || !results.len().is_multiple_of(rows.len()) {
        let error = Diagnostic::error(
            "table-gap",
            format!("{} rows cannot share {} results evenly", rows.len(), results.len()),
        );
        return resolver.fail(
            error.at(at).hint("Add or remove rows, change the roll, or give each row its key, as in `1-2: Rain.`"),
        );
    }
    let row = |(row, share): (&draft::Row, &[i64])| {
        let (least, most) = (share[0], share[share.len() - 1]);
        let key = if least == most { roll.name(least) } else { format!("{}-{}", roll.name(least), roll.name(most)) };
        let at = row.0.text.iter().chain(&row.0.title).map(|text| &text.at).next().unwrap_or(at).clone();
        Row { key, at, spans: vec![Span { least, most: Some(most) }], fields: row.0.clone() }
    };
    Some(rows.iter().zip(results.chunks(results.len() / rows.len())).map(row).collect())
}

fn keyed_row(
    key: &crate::source::draft::Name,
    row: Option<&draft::Row>,
    roll: Roll,
    results: &[i64],
    resolver: &mut Resolver<'_>,
) -> Option<Row> {
    let Some(spans) = roll.parse_key(&key.value) else {
        let error = Diagnostic::error("invalid", format!("`{}` is not a result of this roll", key.value)).at(&key.at);
        return resolver.fail(
            error.hint(
                "Keys look like 4, 1-3, 4,5,6, 7+, J-K or hearts. A range that became a date needs typing again.",
            ),
        );
    };
    if let (Some(first), Some(last), false) = (results.first(), results.last(), roll == Roll::Total) {
        let possible = |span: &Span| {
            span.least >= *first
                && span.most.is_none_or(|most| most <= *last)
                && results.iter().any(|result| span.contains(*result))
        };
        if !spans.iter().all(possible) {
            let error =
                Diagnostic::error("table-range", format!("this roll cannot give all of `{}`", key.value)).at(&key.at);
            return resolver.fail(error.hint(format!("Its results are {}.", names(roll, results))));
        }
    }
    Some(Row { key: key.value.clone(), at: key.at.clone(), spans, fields: row?.0.clone() })
}

fn names(roll: Roll, results: &[i64]) -> String {
    match roll {
        Roll::Suit | Roll::Rank => results.iter().map(|result| roll.name(*result)).collect::<Vec<_>>().join(", "),
        _ => ranges(results.iter().copied()),
    }
}

fn check_coverage(rows: &[Row], roll: Roll, results: &[i64], overlaps: bool, at: &Place, resolver: &mut Resolver<'_>) {
    let owners: Vec<Option<usize>> =
        results.iter().map(|result| rows.iter().position(|row| row.covers(*result))).collect();
    let missing: Vec<i64> =
        results.iter().zip(&owners).filter(|(_, owner)| owner.is_none()).map(|(result, _)| *result).collect();
    if let Some(first) = missing.first() {
        let next = rows.iter().find(|row| row.spans.iter().any(|span| span.least > *first)).or(rows.last());
        let error = Diagnostic::error("table-gap", format!("no row covers {}", names(roll, &missing)));
        resolver.fail::<()>(error.at(next.map_or(at, |row| &row.at)).hint("Add a row, or widen the key of one."));
    }
    for (index, row) in rows.iter().enumerate().filter(|_| !overlaps) {
        let taken =
            results.iter().zip(&owners).filter(|(result, owner)| row.covers(**result) && **owner != Some(index));
        let (shared, owners): (Vec<i64>, Vec<Option<usize>>) = taken.map(|(result, owner)| (*result, *owner)).unzip();
        if let Some(Some(owner)) = owners.first() {
            let error =
                Diagnostic::error("table-overlap", format!("two rows cover {}", names(roll, &shared))).at(&row.at);
            let error = error.also(&rows[*owner].at, "also covered here");
            resolver
                .fail::<()>(error.hint("Narrow one of the keys or, if both are meant to apply, add `overlaps: true`."));
        }
    }
}
