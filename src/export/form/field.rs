//! One field of a form.

use std::collections::HashMap;

use crate::base::Rect;

/// What a sheet's blocks are called, by site: the titles of the groups around each, then its own.
pub type Titles = HashMap<usize, Vec<String>>;

pub struct Field {
    pub page: usize,
    /// From the top left of the page with its bleed.
    pub area: Rect,
    pub kind: Kind,
    pub site: Option<usize>,
    pub words: String,
    pub name: String,
    pub tooltip: String,
    /// What is written in it already.
    pub value: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Line,
    Area,
    /// A number, large and centered.
    Stat,
    Tick {
        is_on: bool,
    },
}
