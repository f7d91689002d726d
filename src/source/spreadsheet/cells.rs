//! What reading a spreadsheet gives.

use crate::base::Place;

/// A table without blank rows or nameless columns. Every row is as long as the header.
#[derive(Debug)]
pub(crate) struct Spreadsheet {
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// As displayed, trimmed, in NFC and with `\n` line ends.
    pub text: String,
    /// In a text file, on the line where the record starts; in a workbook, the row and column number.
    pub at: Place,
}
