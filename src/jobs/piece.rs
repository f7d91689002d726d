//! What a material adds to the pack.

use crate::engine::{Document, Page};
use crate::game::Material;
use crate::text::Markup;

/// What `--copies` calls the two pieces that Deckle adds.
pub const COVER: &str = "cover";
pub const RULES: &str = "rules";

/// How a piece's sides belong on paper.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// Pages to read, on one side of the paper or on both.
    Reading,
    /// Imposed fronts and backs, in turn.
    Duplex,
    /// Nothing may be behind them.
    Single,
}

pub struct Piece {
    pub title: Markup,
    /// The flattened sides of a copy; of each copy, where they differ.
    versions: Vec<Vec<Page>>,
    pub copies: u32,
    /// How many copies lie side by side on those pages.
    pub holds: u32,
    pub sides: Sides,
    /// What to do with it before play.
    pub prepare: Markup,
    /// Whether only a table without real dice or cards needs it.
    pub is_optional: bool,
}

impl Piece {
    /// `usual` is what to do with any piece of its kind.
    pub fn new(material: &Material, versions: Vec<Vec<Page>>, copies: u32, sides: Sides, usual: &str) -> Self {
        let own = material.handling.prepare.as_ref().map_or("", |text| &text.markup);
        let prepare = format!("{usual} {own}").trim().into();
        let (title, is_optional) = (material.title.markup.clone(), material.is_optional());
        Self { title, versions, copies, holds: 1, sides, prepare, is_optional }
    }

    /// One copy of a document that fills the paper.
    pub fn to_read(title: Markup, document: &Document, prepare: Markup) -> Self {
        let versions = vec![document.pages.iter().map(Page::flattened).collect()];
        Self { title, versions, copies: 1, holds: 1, sides: Sides::Reading, prepare, is_optional: false }
    }

    pub fn each_copy(&self) -> impl Iterator<Item = &Vec<Page>> + Clone {
        self.versions.iter().cycle().take(self.copies.div_ceil(self.holds) as usize)
    }
}
