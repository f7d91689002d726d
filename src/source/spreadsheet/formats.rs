//! Tells the formats of workbooks apart by their bytes, and reads each with its own reader.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::findings::Findings;
use super::grid::Row;
use super::package::Package;
use super::workbook::{Workbook, unreadable};
use super::{ods, xls, xlsx};
use crate::base::Diagnostic;
use crate::source::decode::{COMPOUND_FILE_MARK, ZIP_MARK};

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MARK) || bytes.starts_with(COMPOUND_FILE_MARK)
}

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    worksheet: Option<&str>,
    known: &[&str],
    findings: &mut Findings,
) -> Result<Vec<Row>, Diagnostic> {
    open(name, bytes, worksheet)?.into_rows(known, findings)
}

pub(super) fn open(name: &str, bytes: &[u8], worksheet: Option<&str>) -> Result<Workbook, Diagnostic> {
    let mut book = Workbook::new(name, worksheet);
    // The libraries underneath were not all written with damaged files in mind.
    catch_unwind(AssertUnwindSafe(|| fill(&mut book, bytes))).unwrap_or_else(|_| Err(unreadable("it is damaged")))?;
    Ok(book)
}

fn fill(book: &mut Workbook, bytes: &[u8]) -> Result<(), Diagnostic> {
    if bytes.starts_with(COMPOUND_FILE_MARK) {
        return xls::read(bytes, book);
    }
    let mut package = Package::open(bytes)?;
    if package.has(ods::CONTENT) { ods::read(&mut package, book) } else { xlsx::read(&mut package, book) }
}
