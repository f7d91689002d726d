//! A filled copy of a sheet for each row of a spreadsheet.

mod blanks;
mod rows;
mod values;

pub use rows::{Source, rows};
