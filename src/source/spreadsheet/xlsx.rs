//! Excel's XLSX. The library gives each cell's value and number format; [`Format`] puts the two together.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::flaw::Flaw;
use super::number::{Format, serial_of_iso_date};
use super::package::Package;
use super::workbook::{Shown, Workbook, unreadable};
use crate::base::Diagnostic;

type File<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(package: &mut Package, book: &mut Workbook) -> Result<(), Diagnostic> {
    let mut file = Xlsx::new(Cursor::new(package.bytes)).map_err(unreadable)?;
    for sheet in file.sheets_metadata().to_vec() {
        if book.begin_sheet(&sheet.name, sheet.visible == SheetVisible::Visible)? && sheet.typ == SheetType::WorkSheet {
            read_sheet(&mut file, &sheet.name, book)?;
        }
    }
    Ok(())
}

fn read_sheet(file: &mut File, name: &str, book: &mut Workbook) -> Result<(), Diagnostic> {
    let from_one = |(row, column): (u32, u32)| (row as usize + 1, column as usize + 1);
    let counts_from_1904 = file.has_1904_epoch();
    let uncalculated = formulas_without_results(file, name).map_err(unreadable)?;
    let merged = file.merge_cells_by_sheet_name(name).map_err(unreadable)?;
    let mut cells = file.worksheet_cells_reader(name).map_err(unreadable)?;
    let formats: Vec<Format> = cells.styles().iter().map(format_of).collect();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let shown = match uncalculated.contains(&cell.get_position()) {
            true => Shown::uncalculated(),
            false => show(cell.get_value(), formats.get(style).unwrap_or(&Format::General), counts_from_1904),
        };
        let (row, column) = from_one(cell.get_position());
        book.add(row, column, &shown)?;
    }
    for (row, column) in merged.iter().filter(|area| area.end.0 > area.start.0).map(|area| from_one(area.start)) {
        book.merge_down(row, column);
    }
    Ok(())
}

/// The library gives a cell with its style or with its formula, so this is a pass of its own.
fn formulas_without_results(file: &mut File, name: &str) -> Result<HashSet<(u32, u32)>, XlsxError> {
    let (mut cells, mut found) = (file.worksheet_cells_reader(name)?, HashSet::new());
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            found.insert(cell.pos);
        }
    }
    Ok(found)
}

fn format_of(style: &Style) -> Format {
    let Some(format) = &style.number_format else { return Format::General };
    match (format.format_id, format.format_code.as_str()) {
        // The library has American codes for the two regional dates, and `General` for the ids that it lacks.
        (Some(id @ (14 | 22)), _) | (Some(id @ ..164), "General") => Format::built_in(id),
        (_, code) => Format::from_code(code),
    }
}

fn show(value: &DataRef, format: &Format, counts_from_1904: bool) -> Shown {
    match value {
        DataRef::Empty => Shown::default(),
        DataRef::String(text) | DataRef::DurationIso(text) => format.show_text(text),
        DataRef::SharedString(text) => format.show_text(text),
        DataRef::Int(number) => format.show(*number as f64, counts_from_1904),
        DataRef::Float(number) => format.show(*number, counts_from_1904),
        DataRef::DateTime(date) => format.show(date.as_f64(), counts_from_1904),
        DataRef::DateTimeIso(text) => {
            serial_of_iso_date(text).map_or_else(|| Shown::plain(text), |days| format.show(days, false))
        }
        DataRef::Bool(value) => Shown::boolean(*value),
        DataRef::Error(error) => Shown::flawed(error.to_string(), Flaw::Error),
    }
}
