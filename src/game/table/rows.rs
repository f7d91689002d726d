//! Gives each row its results, and finds the gaps and overlaps.

use super::Row;
use crate::base::units::Span;
use crate::base::{Code, Diagnostic, Findings, Place, Reported};
use crate::chance::Roll;
use crate::game::resolver::Resolver;
use crate::source::draft::Name;
use crate::source::draft::block::{self as draft, Rows};
use crate::text::ranges;

/// `results` are all that can come up, in rising order; none where the rows set the range.
pub fn resolve(
    table: &draft::Table,
    roll: Roll,
    results: &[i64],
    at: &Place,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Row>, Reported> {
    let rows = match &table.rows {
        Rows::Listed(rows) => share_evenly(rows, roll, results, at, resolver)?,
        Rows::Keyed(rows) => {
            resolver.all(&rows.0, |(key, row), resolver| keyed_row(key, row.as_ref(), roll, results, resolver))?
        }
    };
    let to_cover = if results.is_empty() { &seams(&rows).unwrap_or_default() } else { results };
    check_coverage(&rows, roll, to_cover, table.overlaps, at, resolver);
    Ok(rows)
}

/// A total runs from its lowest key to its highest, and can only break at or beside a key's ends.
fn seams(rows: &[Row]) -> Option<Vec<i64>> {
    let spans = rows.iter().flat_map(|row| &row.spans);
    let ends: Vec<i64> = spans.flat_map(|span| [span.least, span.most.unwrap_or(span.least)]).collect();
    let range = *ends.iter().min()?..=*ends.iter().max()?;
    let mut seams: Vec<i64> = ends.iter().flat_map(|end| end - 1..=end + 1).filter(|at| range.contains(at)).collect();
    seams.sort_unstable();
    seams.dedup();
    Some(seams)
}

fn share_evenly(
    rows: &[draft::Row],
    roll: Roll,
    results: &[i64],
    at: &Place,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Row>, Reported> {
    if results.is_empty() || !results.len().is_multiple_of(rows.len()) {
        let error = Diagnostic::error(
            Code::TableGap,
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
    Ok(rows.iter().zip(results.chunks(results.len() / rows.len())).map(row).collect())
}

fn keyed_row(
    key: &Name,
    row: Option<&draft::Row>,
    roll: Roll,
    results: &[i64],
    resolver: &mut Resolver<'_>,
) -> Result<Row, Reported> {
    let Some(spans) = roll.parse_key(&key.value) else {
        let error =
            Diagnostic::error(Code::Invalid, format!("`{}` is not a result of this roll", key.value)).at(&key.at);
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
            let error = Diagnostic::error(Code::TableRange, format!("this roll cannot give all of `{}`", key.value))
                .at(&key.at);
            return resolver.fail(error.hint(format!("Its results are {}.", names(roll, results))));
        }
    }
    Ok(Row { key: key.value.clone(), at: key.at.clone(), spans, fields: row.ok_or(Reported)?.0.clone() })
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
        let error = Diagnostic::error(Code::TableGap, format!("no row covers {}", names(roll, &missing)));
        resolver.report(error.at(next.map_or(at, |row| &row.at)).hint("Add a row, or widen the key of one."));
    }
    for (index, row) in rows.iter().enumerate().filter(|_| !overlaps) {
        let taken =
            results.iter().zip(&owners).filter(|(result, owner)| row.covers(**result) && **owner != Some(index));
        let (shared, owners): (Vec<i64>, Vec<Option<usize>>) = taken.map(|(result, owner)| (*result, *owner)).unzip();
        if let Some(Some(owner)) = owners.first() {
            let error =
                Diagnostic::error(Code::TableOverlap, format!("two rows cover {}", names(roll, &shared))).at(&row.at);
            let error = error.also(&rows[*owner].at, "also covered here");
            resolver.report(error.hint("Narrow one of the keys or, if both are meant to apply, add `overlaps: true`."));
        }
    }
}
