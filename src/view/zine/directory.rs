//! Where things have come to stand in a book. Links, the contents and the index print their numbers from it.

use std::collections::HashMap;

use crate::game::zine::Spot;
use crate::text::Markup;
use crate::view::prose::Destination;

#[derive(Default)]
pub struct Directory {
    pub spots: HashMap<Spot, Destination>,
    /// Titles and headings, in order.
    pub outline: Vec<Entry>,
    /// What an index lists besides those.
    pub terms: Vec<Entry>,
}

pub struct Entry {
    pub words: Markup,
    pub depth: usize,
    /// The item that it is the title of.
    pub title_of: Option<usize>,
    pub place: Destination,
}

impl Directory {
    /// Until its page is known, a link keeps room for two digits.
    pub fn find(&self, spot: Spot) -> Destination {
        self.spots.get(&spot).copied().unwrap_or(Destination { page: 10, y: 0.0 })
    }
}
