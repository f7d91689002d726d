//! Materials with their blocks, cards and themes resolved.

use std::sync::Arc;

use super::deck::Deck;
use super::load::checked_id;
use super::preroll::Preroll;
use super::resolver::Resolver;
use super::{Block, Party, Theme};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::source::File;
use crate::source::draft::material::{self as draft, Handling, MastheadSize, Orientation, Token};
use crate::source::draft::{Count, Keyed, Name};
use crate::text::Text;
use crate::units::Size;

const RESERVED_IDS: [&str; 2] = ["pack", "zine"];

const LEAST_SIDE: f64 = 60.0;

pub struct Material {
    pub id: String,
    pub title: Text,
    pub handling: Handling,
    pub theme: Arc<Theme>,
    pub template: Option<File>,
    pub kind: Kind,
}

pub enum Kind {
    Sheet(Sheet),
    Deck(Deck),
    Tokens(Vec<Token>),
    Preroll(Preroll),
}

pub struct Sheet {
    pub is_board: bool,
    pub blocks: Vec<Block>,
    pub orientation: Option<Orientation>,
    pub size: Option<Size>,
    pub fit: bool,
    pub masthead: MastheadSize,
    pub prefill: bool,
}

impl Material {
    pub fn bare(id: &str, title: Text, theme: Arc<Theme>, kind: Kind) -> Self {
        Self { id: id.into(), title, handling: Handling::default(), theme, template: None, kind }
    }

    pub fn resolve_all(drafts: Keyed<draft::Material>, theme: &Arc<Theme>, resolver: &mut Resolver<'_>) -> Vec<Self> {
        drafts.0.into_iter().filter_map(|(id, draft)| Self::resolve(&id, draft?, theme, resolver)).collect()
    }

    fn resolve(id: &Name, draft: draft::Material, theme: &Arc<Theme>, resolver: &mut Resolver<'_>) -> Option<Self> {
        if RESERVED_IDS.contains(&id.value.to_lowercase().as_str()) {
            let error =
                Diagnostic::error("invalid", format!("the id `{}` is reserved for a file that Deckle makes", id.value));
            resolver.fail::<()>(error.at(&id.at).hint("Give the material another id."));
        }
        let handling = draft.common;
        if let Some(copies) = handling.copies.as_ref().filter(|copies| copies.value.of(8) > limits::COPIES) {
            resolver.fail::<()>(limits::exceeded("the number of copies", limits::COPIES).at(&copies.at));
        }
        let id = checked_id(id, &mut resolver.reader);
        let per_player = handling.copies.as_ref().is_some_and(|copies| copies.value.per_player > 0);
        if let draft::Kind::Sheet(sheet) | draft::Kind::Board(sheet) = &draft.kind
            && let Some(size) = sheet.size.filter(|size| size.portrait().width < LEAST_SIDE)
        {
            let error = Diagnostic::error(
                "invalid",
                format!("a sheet of {size} is too small: each side needs {LEAST_SIDE} mm"),
            );
            return resolver.fail(error.at(&draft.at).hint("For small pieces, use a `deck` or `tokens`."));
        }
        let kind = match &draft.kind {
            draft::Kind::Sheet(sheet) | draft::Kind::Board(sheet) => Kind::Sheet(Sheet {
                is_board: matches!(draft.kind, draft::Kind::Board(_)),
                blocks: resolver.blocks(&sheet.blocks),
                orientation: sheet.orientation,
                size: sheet.size,
                fit: sheet.fit,
                masthead: sheet.masthead.unwrap_or(MastheadSize::Full),
                prefill: sheet.prefill.unwrap_or(per_player),
            }),
            draft::Kind::Deck(deck) => Kind::Deck(Deck::resolve(deck, &id, &draft.at, resolver)?),
            draft::Kind::Preroll(preroll) => Kind::Preroll(Preroll::resolve(preroll, &draft.title, resolver)?),
            draft::Kind::Tokens(tokens) => {
                super::block::check_items(tokens.pieces.len(), "pieces", &draft.at, resolver)?;
                Kind::Tokens(tokens.pieces.clone())
            }
        };
        let theme = match &handling.theme {
            Some(choice) => Theme::resolve(Some(choice.0.clone()), Some(theme), resolver)?,
            None => theme.clone(),
        };
        let template = match &handling.template {
            Some(path) => Some(resolver.file(path, &resolver.input.file.inside.clone(), limits::ASSET_BYTES)?),
            None => None,
        };
        Some(Self { id, title: draft.title, handling, theme, template, kind })
    }

    pub fn kind_name(&self) -> &'static str {
        match &self.kind {
            Kind::Sheet(sheet) if sheet.is_board => "board",
            Kind::Sheet(_) => "sheet",
            Kind::Deck(_) => "deck",
            Kind::Tokens(_) => "tokens",
            Kind::Preroll(_) => "preroll",
        }
    }

    /// How many go in the pack; none if it is not for this many players.
    pub fn copies(&self, party: Party) -> u32 {
        let copies = self.handling.copies.as_ref().map_or(Count::ONE, |copies| copies.value);
        if party.is_within(self.handling.players) { copies.of(party.seats) } else { 0 }
    }

    /// Whether it replaces dice or cards.
    pub fn stands_in(&self) -> bool {
        self.handling.stand_in || matches!(self.kind, Kind::Preroll(_))
    }

    /// Whether what it prints depends on a seed.
    pub fn is_seeded(&self) -> bool {
        match &self.kind {
            Kind::Preroll(_) => true,
            Kind::Deck(deck) => deck.is_seeded(),
            _ => false,
        }
    }
}
