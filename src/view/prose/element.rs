//! The values that `templates/prose` draws.

use serde::Serialize;

use crate::text::prose::{Align, Look, Measure, Reach, Style};
use crate::view::resources::PictureView;

#[derive(Clone, Serialize)]
pub struct Element {
    pub site: Option<usize>,
    pub anchor: Option<usize>,
    /// Whether it stays on one page with the next.
    pub leads_in: bool,
    #[serde(flatten)]
    pub body: Body,
}

/// A `length` is about how many letters' room it takes.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    /// It has a `depth` if it is in the outline. Its `rank` says how it looks.
    Heading {
        depth: Option<usize>,
        rank: usize,
        words: Vec<Word>,
        notes: Vec<Note>,
    },
    Paragraph {
        words: Vec<Word>,
    },
    List {
        items: Vec<Item>,
    },
    Definitions {
        items: Vec<Definition>,
    },
    Quote {
        length: usize,
        prose: Vec<Element>,
    },
    Sidebar {
        look: Look,
        title: Vec<Word>,
        is_wide: bool,
        length: usize,
        prose: Vec<Element>,
    },
    Table(Table),
    /// Small tables, each with its heading if it has one, that may stand side by side.
    Shelf {
        items: Vec<Vec<Element>>,
    },
    Figure {
        images: Vec<Image>,
        caption: Vec<Word>,
    },
    Code {
        words: Vec<Word>,
        length: usize,
    },
    Notes {
        notes: Vec<Note>,
    },
    Rule,
    Space {
        lines: usize,
    },
    Page,
    Column,
    Nothing,
}

#[derive(Clone, Serialize)]
pub struct Item {
    pub number: Option<usize>,
    pub ticked: Option<bool>,
    pub prose: Vec<Element>,
}

#[derive(Clone, Serialize)]
pub struct Definition {
    pub anchor: Option<usize>,
    pub term: Vec<Word>,
    pub words: Vec<Word>,
    pub prose: Vec<Element>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Word {
    Markup(String),
    Special(Special),
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Special {
    Styled {
        style: Style,
        words: Vec<Word>,
    },
    /// It has an `address` to print where no footnote gives that.
    Web {
        url: String,
        words: Vec<Word>,
        address: Vec<Word>,
    },
    Page {
        place: Destination,
        words: Vec<Word>,
        cited: String,
    },
    Note(Note),
    Anchor {
        anchor: usize,
    },
    /// Where a very long word may break.
    Seam,
    Image(Box<Image>),
}

/// Without `prose`, only its mark.
#[derive(Clone, Serialize)]
pub struct Note {
    pub number: usize,
    pub prose: Vec<Element>,
}

/// A page of the book, and how far down it, in millimeters.
#[derive(Clone, Copy, Serialize)]
pub struct Destination {
    pub page: usize,
    pub y: f64,
}

#[derive(Clone, Serialize)]
pub struct Image {
    pub picture: PictureView,
    pub alt: String,
    /// The most that its longer side can have and stay sharp, in millimeters; a drawing has no such limit.
    pub sharp: Option<f64>,
    pub reach: Reach,
    pub width: Option<Measure>,
    pub height: Option<f64>,
}

#[derive(Clone, Serialize)]
pub struct Table {
    pub columns: Vec<Column>,
    /// A cell that another reaches over is `None`.
    pub head: Vec<Vec<Option<Cell>>>,
    pub rows: Vec<Vec<Option<Cell>>>,
    pub length: usize,
    pub has_spans: bool,
    /// Whether its rows may be dealt out over several columns of the page.
    pub may_fold: bool,
    pub is_shelved: bool,
}

#[derive(Clone, Serialize)]
pub struct Column {
    pub align: Align,
    /// Whether it holds what to roll or look up.
    pub is_key: bool,
    /// Whether the table's columns start over here.
    pub starts_over: bool,
    /// Its share of a width that is too small for all.
    pub weight: f64,
    /// Its longest cells and its longest words, to be measured.
    pub longest: Vec<Sample>,
    pub words: Vec<Sample>,
}

#[derive(Clone, Serialize)]
pub struct Sample {
    pub words: Vec<Word>,
    pub is_head: bool,
}

#[derive(Clone, Serialize)]
pub struct Cell {
    pub words: Vec<Word>,
    pub across: usize,
    pub down: usize,
    /// Whether it may run on to the next page.
    pub is_long: bool,
}

impl Element {
    pub fn of(body: Body) -> Self {
        Self { site: None, anchor: None, leads_in: false, body }
    }
}
