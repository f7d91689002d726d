//! The resolved model: what a draft means, valid by construction.

pub mod block;
pub mod deck;
mod labels;
mod load;
pub mod material;
mod picture;
pub mod preroll;
mod resolver;
pub mod table;
mod theme;
mod track;
pub mod zine;

use std::sync::Arc;

use indexmap::IndexMap;

pub use block::Block;
pub use labels::Labels;
pub use load::{Loader, file_name};
pub use material::Material;
pub use picture::{Picture, PictureFormat, inline_links};
pub use table::Table;
pub use theme::Theme;

use crate::diagnostic::{Diagnostic, Place};
use crate::source::{Folder, Library, Wording};
use crate::text::Text;
use crate::units::Span;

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
        let span = self
            .players
            .as_ref()
            .map_or(Span { least: 1 + i64::from(self.gm.is_some()), most: None }, |(span, _)| *span);
        let players = asked.unwrap_or(span.most.unwrap_or(span.least.max(4)) as u32);
        if players > crate::limits::PLAYERS {
            return Err(crate::limits::exceeded("--players", crate::limits::PLAYERS));
        }
        if !span.contains(players.into()) {
            let counted = self.gm.as_ref().map_or(String::new(), |gm| format!(", counting the {}", gm.plain()));
            let error = Diagnostic::error(
                "players",
                format!("{} is for {span} players{counted}, not {players}", self.title.plain()),
            );
            return Err(error
                .at(self.players.as_ref().map_or(&self.title.at, |(_, at)| at))
                .hint("Give --players a number in that range."));
        }
        Ok(Party { players, seats: players - u32::from(self.gm.is_some()) })
    }
}
