//! The resolved model: what a draft means, valid by construction.

pub mod block;
pub mod deck;
mod headings;
mod id;
mod labels;
mod load;
pub mod material;
mod picture;
pub mod preroll;
mod resolver;
mod svg_links;
pub mod table;
mod theme;
mod track;
pub mod zine;

use std::sync::Arc;

use indexmap::IndexMap;

pub use block::Block;
pub use id::file_name;
pub use labels::Labels;
pub use load::Loader;
pub use material::Material;
pub use picture::{Picture, PictureFormat};
pub use svg_links::inline_links;
pub use table::Table;
pub use theme::{ROOT_THEME, Theme};

use crate::base::limits;
use crate::base::units::Span;
use crate::base::{Code, Diagnostic, Place};
use crate::files::{Folder, Library};
use crate::source::Wording;
use crate::text::Text;

pub struct Game {
    pub id: String,
    pub title: Text,
    pub tagline: Option<Text>,
    pub authors: Vec<Text>,
    pub credits: Vec<Text>,
    pub lang: String,
    pub players: Option<(Span, Place)>,
    pub gm: Option<Text>,
    pub tools: Option<Text>,
    pub needs: Vec<Text>,
    pub no_preroll: Option<Text>,
    pub theme: Arc<Theme>,
    pub labels: Labels,
    /// The blocks that have an id.
    pub blocks: IndexMap<String, Block>,
    pub tables: Vec<Arc<Table>>,
    pub rules: Vec<Block>,
    pub materials: Vec<Material>,
    /// Its file in `folder`, or its id if it is built in.
    pub source: String,
    pub folder: Folder,
    pub library: Library,
    pub wording: Wording,
}

/// Who is at the table tonight.
#[derive(Clone, Copy, Debug)]
pub struct Party {
    pub players: u32,
    /// The players other than a GM.
    pub seats: u32,
}

impl Party {
    pub fn is_within(self, players: Option<Span>) -> bool {
        players.is_none_or(|span| span.contains(self.players.into()))
    }
}

impl Game {
    pub fn party(&self, asked: Option<u32>) -> Result<Party, Diagnostic> {
        let gms = u32::from(self.gm.is_some());
        let (span, at) = match &self.players {
            Some((span, at)) => (*span, at),
            None => (Span { least: (1 + gms).into(), most: None }, &self.title.at),
        };
        let players = asked.unwrap_or(span.most.unwrap_or(span.least.max(4)) as u32);
        if players > limits::PLAYERS {
            return Err(limits::exceeded("--players", limits::PLAYERS));
        }
        if !span.contains(players.into()) {
            let counted = self.gm.as_ref().map_or(String::new(), |gm| format!(" (one is {})", gm.plain()));
            let message = format!("{} is for {span} players{counted}, not {players}", self.title.plain());
            return Err(Diagnostic::error(Code::Players, message)
                .at(at)
                .hint("Give --players a number in that range."));
        }
        Ok(Party { players, seats: players - gms })
    }
}
