//! Finds the row that names the columns, under any title rows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::findings::Findings;
use super::grid::Row;
use crate::base::{Code, Diagnostic};

/// Further down, a column's name is more likely a word on a card.
pub(super) const SEARCHED_ROWS: usize = 50;

/// The index of the header. `rows` must not be empty.
pub(super) fn find(rows: &[Row], known: &[&str], findings: &mut Findings) -> usize {
    let named = by_known_names(rows, known).filter(|&(index, names)| names > 1 || !is_among_entries(rows, index));
    let index = named.map_or_else(|| first_full_width(rows), |(index, _)| index);
    let header = &rows[index];
    let could_be_data = |row: &&Row| {
        named.is_none() || row.entries.len() >= header.entries.len() || known_names(row.texts(), known) > 0
    };
    if let Some(skipped) = rows[..index].iter().find(could_be_data) {
        let warning = Diagnostic::warning(Code::Header, "the rows above the header are left out")
            .at(&skipped.first().at)
            .also(&header.first().at, "taken as the header")
            .hint("Delete them if they are titles, or else put the column names in the first row.");
        findings.push(warning);
    }
    report_duplicates(header, findings);
    index
}

/// Whether a row that has one known name is an entry like those above it, such as a card that is called Name.
fn is_among_entries(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let as_wide = rows[..index].iter().filter(|above| above.entries.len() >= row.entries.len()).count();
    // Titles above a single column are as wide as it is, but a blank line sets them off.
    let follows = index > 0 && rows[index - 1].first().at.line + 1 == row.first().at.line;
    (as_wide > 1 && (row.entries.len() > 1 || (follows && as_wide > 2)))
        || (as_wide > 0 && row.texts().any(is_unlike_a_header))
}

/// Whether a cell is a number or a sentence, as no column is named.
pub(crate) fn is_unlike_a_header(cell: &str) -> bool {
    cell.parse::<f64>().is_ok_and(f64::is_finite) || (cell.ends_with(['.', '!', '?']) && cell.split(' ').count() > 2)
}

/// The first of the rows with the most known names, and how many it has.
pub(super) fn by_known_names(rows: &[Row], known: &[&str]) -> Option<(usize, usize)> {
    let counts = rows.iter().take(SEARCHED_ROWS).map(|row| known_names(row.texts(), known)).enumerate();
    counts.filter(|&(_, names)| names > 0).min_by_key(|&(_, names)| Reverse(names))
}

/// The least of the values that occur most often, and how often that is.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().min_by_key(|&(_, count)| Reverse(count))
}

/// How many of the known names are among some cells. `Card Text` is the column `card_text`.
pub(crate) fn known_names<'a>(cells: impl Iterator<Item = &'a str>, known: &[&str]) -> usize {
    let bare = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
    let known: Vec<String> = known.iter().map(|name| bare(name)).collect();
    let mut names: Vec<String> = cells.map(bare).filter(|name| known.contains(name)).collect();
    names.sort_unstable();
    names.dedup();
    names.len()
}

/// Full width is the usual width, not the greatest, so that a row with a stray comma is not taken for the header.
fn first_full_width(rows: &[Row]) -> usize {
    let mut widths = rows.iter().take(SEARCHED_ROWS).map(|row| row.entries.len());
    let full = commonest(widths.clone().filter(|&width| width > 1)).map_or(1, |(width, _)| width);
    widths.position(|width| width >= full).unwrap_or(0)
}

fn report_duplicates(header: &Row, findings: &mut Findings) {
    let mut seen = HashMap::new();
    for cell in header.entries.iter().map(|entry| &entry.cell) {
        if let Some(earlier) = seen.insert(cell.text.to_lowercase(), &cell.at) {
            let error = Diagnostic::error(Code::DuplicateKey, format!("two columns are named `{}`", cell.text));
            findings.push(error.at(&cell.at).also(earlier, "the other one").hint("Rename or delete one of them."));
        }
    }
}
