//! Reads a table from CSV, TSV, XLSX, XLS or ODS, as people really save them.
//!
//! Each format gives sparse [`grid::Row`]s; [`header`] finds the column names and [`table`] squares up the rest.

mod cells;
mod delimited;
mod findings;
mod flaw;
mod formats;
mod grid;
mod header;
mod number;
mod ods;
mod package;
mod table;
#[cfg(test)]
mod tests;
mod workbook;
mod xls;
mod xlsx;

pub(crate) use self::cells::{Cell, Spreadsheet};
use self::findings::Findings;
pub(crate) use self::header::{is_unlike_a_header, known_names};
use super::decode::decode;
use crate::base::{Code, Diagnostic, Reported, limits};
use crate::files::names::{WORKBOOK_EXTENSIONS, has_extension};

/// Whether reading it may take all memory. The library for workbooks copies every text before any can be counted.
pub(crate) fn is_unbounded(bytes: &[u8]) -> bool {
    formats::is_workbook(bytes)
}

/// Reads the table. The bytes decide the format, not the name.
///
/// `worksheet` is a name, or a number from 1. `known` are lower-case column names that mark the header row.
pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    worksheet: Option<&str>,
    known: &[&str],
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Spreadsheet, Reported> {
    let mut findings = Findings::default();
    let table = read_rows(name, bytes, worksheet, known, &mut findings)
        .and_then(|rows| table::assemble(rows, known, &mut findings));
    findings.conclude(name, table, diagnostics)
}

/// The names of a workbook's visible worksheets, and of the one that [`read`] takes. Other files have none.
pub(crate) fn worksheets(bytes: &[u8], worksheet: Option<&str>, known: &[&str]) -> (Vec<String>, Option<String>) {
    let is_read = formats::is_workbook(bytes) && bytes.len() as u64 <= limits::SPREADSHEET_BYTES;
    let book = is_read.then(|| formats::open("", bytes, worksheet).ok()).flatten();
    book.map(|book| book.tabs(known)).unwrap_or_default()
}

fn read_rows(
    name: &str,
    bytes: &[u8],
    worksheet: Option<&str>,
    known: &[&str],
    findings: &mut Findings,
) -> Result<Vec<grid::Row>, Diagnostic> {
    if bytes.len() as u64 > limits::SPREADSHEET_BYTES {
        return Err(grid::too_many_bytes("the spreadsheet's size", limits::SPREADSHEET_BYTES));
    }
    if formats::is_workbook(bytes) {
        return formats::read(name, bytes, worksheet, known, findings);
    }
    let file = decode(name, bytes);
    // Some web sites export CSV under a workbook's name, which is fine, and some export HTML.
    let is_plain_text = file.as_ref().is_ok_and(|file| !file.text.trim_start().starts_with('<'));
    if has_extension(name, &WORKBOOK_EXTENSIONS) && !is_plain_text {
        return Err(workbook::unreadable("it is some other kind of file"));
    }
    if let Some(worksheet) = worksheet {
        let message = format!("a text file has no worksheets, so `{worksheet}` is ignored");
        findings.push(Diagnostic::warning(Code::Worksheet, message).hint("Leave the worksheet out."));
    }
    delimited::read(&file?, known, findings)
}
