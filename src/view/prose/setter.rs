//! What is remembered while one chapter or `text` block is set.

use std::collections::HashMap;

use super::element::{Destination, Image, Note};
use crate::game::Labels;
use crate::text::prose::{self, Block};

/// What only a book can tell its text: a `text` block has no pages, pictures or places of its own.
pub trait Book {
    fn site(&mut self, line: usize, name: String) -> usize;
    fn image(&mut self, image: &prose::Image) -> Option<Image>;
    /// Where a link within the book leads, if anywhere.
    fn destination(&mut self, target: &str) -> Option<Destination>;
    /// Numbers a place whose page will be needed.
    fn anchor(&mut self, line: usize, listed: Listed) -> usize;
}

/// Where else a place is named, and by which words.
#[derive(Clone)]
pub enum Listed {
    Nowhere,
    /// In the contents and the index.
    Heading {
        depth: usize,
        words: String,
    },
    InIndex(String),
}

/// Makes the elements of one chapter or `text` block.
pub struct Setter<'a> {
    pub(super) notes: &'a [Vec<Block>],
    pub(super) labels: &'a Labels,
    pub(super) book: Option<&'a mut dyn Book>,
    /// The levels of heading that are in use, rising: each has its own look.
    pub(super) levels: Vec<u8>,
    /// Those of the headings that the text at hand stands under.
    pub(super) open_levels: Vec<u8>,
    /// The number that each footnote of the prose has got.
    pub(super) numbers: HashMap<usize, usize>,
    pub(super) notes_so_far: usize,
    /// The notes that must be printed apart from their marks; `None` where each can be printed from its mark.
    pub(super) gathered: Option<Vec<Note>>,
    pub(super) is_in_note: bool,
    pub(super) line: usize,
}

impl<'a> Setter<'a> {
    pub fn new(notes: &'a [Vec<Block>], labels: &'a Labels, levels: Vec<u8>, book: Option<&'a mut dyn Book>) -> Self {
        let (open_levels, numbers, gathered) = (Vec::new(), HashMap::new(), book.is_none().then(Vec::new));
        Self {
            notes,
            labels,
            book,
            levels,
            open_levels,
            numbers,
            notes_so_far: 0,
            gathered,
            is_in_note: false,
            line: 0,
        }
    }

    pub(super) fn anchor(&mut self, listed: Listed) -> Option<usize> {
        let line = self.line;
        self.book.as_mut().map(|book| book.anchor(line, listed))
    }
}
