//! What a zine holds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::base::Diagnostic;
use crate::base::isbn::Isbn;
use crate::game::manuscript::Chapter;
use crate::game::{Block, Game, Material, headings};
use crate::picture::Picture;
use crate::source::draft::zine::Padding;
use crate::text::Text;

pub struct Zine {
    /// The zine's own title, theme and labels, as a game. That has the roll tables of its chapters, and its
    /// authors or else its editor.
    pub front: Arc<Game>,
    pub editor: Option<Text>,
    pub has_authors: bool,
    pub cover: Option<(Arc<Picture>, Text)>,
    pub covers: Covers,
    pub blurb: Option<Text>,
    pub design: Design,
    pub contents: Vec<Item>,
    /// For each item: where its links within the book lead, by their targets as typed.
    pub links: Vec<HashMap<String, Spot>>,
    /// The blocks and sheets that chapters place, by the item and the name as typed.
    pub pieces: HashMap<(usize, String), Piece>,
    /// The same and the decks, by their games' ids and their own.
    pub placed: HashSet<(String, String)>,
    /// The games that are in it only by their pieces.
    pub quoted: Vec<Arc<Game>>,
}

/// What is outside the book, besides its front picture and its blurb.
#[derive(Default)]
pub struct Covers {
    /// Whether the front picture goes without the title.
    pub is_untitled: bool,
    /// A picture, and what it shows.
    pub back: Option<(Arc<Picture>, Text)>,
    pub color: Option<String>,
    pub isbn: Option<Isbn>,
    /// Says that the title is only a file's name, which matters once the book is printed.
    pub note: Option<Diagnostic>,
}

/// `None` leaves a choice to Deckle.
#[derive(Default)]
pub struct Design {
    pub columns: Option<u32>,
    pub starts_right: bool,
    pub contents_depth: Option<usize>,
    pub has_index: bool,
    pub has_title_page: bool,
    pub padding: Option<Padding>,
    pub copyright: Option<Text>,
}

pub enum Item {
    /// With `rules`, those are printed in place of its own.
    Game {
        game: Arc<Game>,
        rules: Option<Chapter>,
        /// The places among its materials of those that the zine file has chosen.
        pieces: Option<Vec<usize>>,
    },
    Chapter(Chapter),
    Picture {
        picture: Arc<Picture>,
        alt: Text,
        caption: Option<Text>,
    },
}

/// What a link leads to.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spot {
    Contents,
    /// The first page of an item.
    Start(usize),
    /// In an item, and at a line of its manuscript.
    Line(usize, usize),
}

pub enum Piece {
    Block(Arc<Game>, Box<Block>),
    /// By its place among the game's materials.
    Sheet(Arc<Game>, usize),
}

impl Item {
    pub fn of_game(game: impl Into<Arc<Game>>) -> Self {
        Self::Game { game: game.into(), rules: None, pieces: None }
    }

    pub fn game(&self) -> Option<&Arc<Game>> {
        if let Self::Game { game, .. } = self { Some(game) } else { None }
    }

    pub fn chapter(&self) -> Option<&Chapter> {
        match self {
            Self::Chapter(chapter) | Self::Game { rules: Some(chapter), .. } => Some(chapter),
            _ => None,
        }
    }

    pub fn title(&self) -> Option<&Text> {
        self.game().map(|game| &game.title).or_else(|| self.chapter()?.title.as_ref())
    }
}

impl Zine {
    pub fn new(front: Arc<Game>, contents: Vec<Item>) -> Self {
        let (editor, cover, covers, blurb, design, links, pieces, placed, quoted) = Default::default();
        Self { front, editor, has_authors: true, cover, covers, blurb, design, contents, links, pieces, placed, quoted }
    }

    pub fn of_game(game: Game) -> Self {
        let game = Arc::new(game);
        Self::new(game.clone(), vec![Item::of_game(game)])
    }

    pub fn is_one_game(&self) -> bool {
        matches!(&self.contents[..], [Item::Game { game, .. }] if Arc::ptr_eq(game, &self.front))
    }

    /// All that it prints something of.
    pub fn games(&self) -> impl Iterator<Item = &Arc<Game>> {
        self.contents.iter().filter_map(Item::game).chain(&self.quoted)
    }

    /// Whether a chapter has this sheet or deck already.
    pub fn places(&self, game: &Game, material: &Material) -> bool {
        self.placed.contains(&(game.id.clone(), material.id.clone()))
    }

    /// A title that will do for a game by itself may not do as a heading.
    pub fn check_titles(&self) -> impl Iterator<Item = Diagnostic> {
        let of_games =
            self.contents.iter().filter_map(Item::game).filter_map(|game| headings::check_title(&game.title));
        self.covers.note.clone().into_iter().chain(of_games)
    }
}
