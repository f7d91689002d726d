//! What one cell of a spreadsheet has put into a block.

use crate::base::Place;
use crate::text::Markup;

#[derive(Clone, Debug)]
pub struct Entry {
    /// Which copy of a repeated block it is for.
    pub copy: Option<u32>,
    pub part: Part,
    /// The header above its cell.
    pub column: String,
    pub at: Place,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "part", content = "index", rename_all = "lowercase")]
pub enum Part {
    Body,
    /// One of a row of stats.
    Stat(usize),
    /// One of the `ticks` beside the title.
    Tick(usize),
}

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Value {
    /// The indexes of options, boxes, segments or dots.
    pub ticked: Vec<usize>,
    /// What is written on a field, or on each blank of a choice.
    pub words: Vec<Markup>,
}
