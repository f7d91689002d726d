//! What a material adds to the pack.

use crate::engine::Page;
use crate::game::Material;
use crate::text::Markup;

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
    pub sides: Sides,
    /// What to do with it before play.
    pub prepare: Markup,
}

impl Piece {
    /// `usual` is what to do with any piece of its kind.
    pub fn new(material: &Material, versions: Vec<Vec<Page>>, copies: u32, sides: Sides, usual: &str) -> Self {
        let own = material.handling.prepare.as_ref().map_or("", |text| &text.markup);
        let prepare = format!("{usual} {own}").trim().into();
        let copies = if material.handling.pack == Some(false) { 0 } else { copies };
        Self { title: material.title.markup.clone(), versions, copies, sides, prepare }
    }

    pub fn each_copy(&self) -> impl Iterator<Item = &Vec<Page>> + Clone {
        self.versions.iter().cycle().take(self.copies as usize)
    }
}
