//! Materials with their blocks, cards and themes resolved.

use std::sync::Arc;

use super::deck::Deck;
use super::id::checked_id;
use super::preroll::Preroll;
use super::prop::{self, Prop};
use super::resolver::Resolver;
use super::token::Token;
use super::{Block, Party, Theme, block, headings};
use crate::base::units::Size;
use crate::base::{Diagnostic, Findings, Reported, limits};
use crate::files::File;
use crate::source::draft::material::{self as draft, Handling, MastheadSize, Orientation};
use crate::source::draft::{Count, Keyed, Name};
use crate::text::Text;

const RESERVED_IDS: [&str; 2] = ["pack", "zine"];

/// Of a sheet, in millimeters.
const LEAST_SIDE: f64 = 60.0;
const LEAST_PROP_SIDE: f64 = 35.0;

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

#[derive(Clone)]
pub struct Sheet {
    pub is_board: bool,
    pub blocks: Vec<Block>,
    pub orientation: Option<Orientation>,
    pub size: Option<Size>,
    pub fit: bool,
    pub masthead: MastheadSize,
    pub prefill: bool,
    /// What it is, if it is printed as a thing.
    pub prop: Option<Prop>,
    /// Its filled copies, if it has a `from`.
    pub rows: Option<Arc<[Material]>>,
}

impl Sheet {
    /// One, and another for each `page`.
    pub fn sides(&self, party: Party) -> usize {
        let is_page = |block: &&Block| matches!(*block.kind, block::Kind::Page) && party.sees(&block.layout);
        1 + self.blocks.iter().filter(is_page).count()
    }

    fn resolve(
        sheet: &draft::Sheet,
        material: &draft::Material,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let prop = Prop::of(material);
        let least = if prop.is_some() { LEAST_PROP_SIDE } else { LEAST_SIDE };
        if let Some(size) = sheet.size.filter(|size| size.portrait().width < least) {
            let message = format!("a {} of {size} is too small: each side needs {least} mm", material.name);
            let error = Diagnostic::invalid(message).at(&material.at);
            return resolver.fail(error.hint("For small things, use a `deck` or `tokens`."));
        }
        let is_per_player = material.common.copies.as_ref().is_some_and(|copies| copies.value.per_player > 0);
        Ok(Self {
            is_board: matches!(material.kind, draft::Kind::Board(_)),
            blocks: resolver.blocks(&sheet.blocks),
            orientation: sheet.orientation,
            size: sheet.size,
            fit: sheet.fit,
            masthead: sheet.masthead.unwrap_or(MastheadSize::Full),
            prefill: sheet.prefill.unwrap_or(is_per_player),
            prop,
            rows: None,
        })
    }

    /// What its `zine` key comes to. A heading without words is fine on paper, but keeps a sheet out of a zine.
    fn suits_a_zine(&self, material: &draft::Material, resolver: &mut Resolver<'_>) -> Option<bool> {
        let mut errors = headings::check_blocks(&self.blocks);
        errors.extend(headings::check_title(&material.title));
        if errors.is_empty() {
            return material.common.zine;
        }
        if material.common.zine == Some(true) {
            resolver.reader.diagnostics.extend(errors);
        }
        Some(false)
    }
}

impl Material {
    pub fn bare(id: &str, title: Text, theme: Arc<Theme>, kind: Kind) -> Self {
        Self { id: id.into(), title, handling: Handling::default(), theme, template: None, kind }
    }

    pub fn resolve_all(drafts: Keyed<draft::Material>, theme: &Arc<Theme>, resolver: &mut Resolver<'_>) -> Vec<Self> {
        drafts.0.into_iter().filter_map(|(id, draft)| Self::resolve(&id, draft?, theme, resolver).ok()).collect()
    }

    fn resolve(
        id: &Name,
        draft: draft::Material,
        theme: &Arc<Theme>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        if RESERVED_IDS.contains(&id.value.to_lowercase().as_str()) {
            let error = Diagnostic::invalid(format!("the id `{}` is reserved for a file that Deckle makes", id.value));
            resolver.report(error.at(&id.at).hint("Give the material another id."));
        }
        let mut handling = draft.common.clone();
        if let Some(copies) =
            handling.copies.as_ref().filter(|copies| copies.value.of(limits::ASSUMED_SEATS) > limits::COPIES)
        {
            resolver.report(limits::exceeded("the number of copies", limits::COPIES).at(&copies.at));
        }
        let id = checked_id(id, &mut resolver.reader);
        let kind = match &draft.kind {
            draft::Kind::Sheet(_) | draft::Kind::Board(_) | draft::Kind::Handout(_) | draft::Kind::Tent(_) => {
                let sheet = Sheet::resolve(&prop::as_sheet(&draft).ok_or(Reported)?, &draft, resolver)?;
                handling.zine = sheet.suits_a_zine(&draft, resolver);
                Kind::Sheet(sheet)
            }
            draft::Kind::Deck(deck) => {
                Kind::Deck(Deck::resolve(deck, &id, &draft.at, handling.template.is_some(), resolver)?)
            }
            draft::Kind::Preroll(preroll) => Kind::Preroll(Preroll::resolve(preroll, &draft.title, resolver)?),
            draft::Kind::Tokens(tokens) => {
                resolver.check_items(tokens.pieces.len(), "pieces", &draft.at)?;
                Kind::Tokens(resolver.all(&tokens.pieces, Token::resolve)?)
            }
        };
        let theme = match &handling.theme {
            Some(choice) => Theme::resolve(Some(choice.0.clone()), Some(theme), resolver)?,
            None => theme.clone(),
        };
        let template = match &handling.template {
            Some(path) => Some(resolver.file(path, resolver.own_path(), limits::ASSET_BYTES)?),
            None => None,
        };
        Ok(Self { id, title: draft.title, handling, theme, template, kind })
    }

    pub fn deck(&self) -> Option<&Deck> {
        if let Kind::Deck(deck) = &self.kind { Some(deck) } else { None }
    }

    /// The sheet or board that it is.
    pub fn plain_sheet(&self) -> Option<&Sheet> {
        if let Kind::Sheet(sheet @ Sheet { prop: None, .. }) = &self.kind { Some(sheet) } else { None }
    }

    /// The filled copies of a sheet that has them, or else itself.
    pub fn versions(&self) -> Vec<(&Self, &Sheet)> {
        let Kind::Sheet(sheet) = &self.kind else { return Vec::new() };
        sheet.rows.as_ref().map_or(vec![(self, sheet)], |rows| rows.iter().flat_map(Self::versions).collect())
    }

    pub fn kind_name(&self) -> &'static str {
        match &self.kind {
            Kind::Sheet(Sheet { prop: Some(prop), .. }) => prop.name(),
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

    /// Whether it is a plain stand-in for cards or dice, which a table that has the real ones can do without.
    pub fn is_optional(&self) -> bool {
        self.handling.stand_in && !matches!(self.kind, Kind::Preroll(_))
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
