//! One card, with its pictures read.

use std::sync::Arc;

use super::part::{Part, PartKind};
use crate::base::options::{ArtFit, CardLayout};
use crate::base::{Findings, Place, Reported, limits};
use crate::chance;
use crate::files::File;
use crate::game::Table;
use crate::game::resolver::Resolver;
use crate::game::table::Row;
use crate::picture::Picture;
use crate::source::draft::material as draft;
use crate::source::draft::{Color, Count, Name};
use crate::text::{Text, excerpt, icons, letters};

#[derive(Clone, Debug)]
pub enum Icon {
    BuiltIn(String),
    File(Arc<Picture>),
}

#[derive(Clone, Debug)]
pub struct Card {
    pub at: Place,
    pub title: Option<Text>,
    pub subtitle: Option<Text>,
    pub text: Option<Text>,
    pub footer: Option<Text>,
    pub corner: Option<Text>,
    pub back: Option<Text>,
    pub icon: Option<Icon>,
    pub art: Option<Arc<Picture>>,
    pub art_fit: Option<ArtFit>,
    pub back_art: Option<Arc<Picture>>,
    pub color: Option<Color>,
    pub lines: u32,
    pub qty: Count,
    pub parts: Vec<Part>,
    /// Whether they come from columns that nobody asked for.
    pub has_unasked_parts: bool,
    /// Either takes the place of the deck's design.
    pub layout: Option<CardLayout>,
    pub template: Option<Arc<File>>,
    /// Whether it is the one that Deckle adds for a deck's credits.
    pub is_credits: bool,
    /// Further columns, by name.
    pub extra: Vec<(String, Text)>,
}

impl Card {
    fn blank(at: &Place) -> Self {
        Self {
            at: at.clone(),
            title: None,
            subtitle: None,
            text: None,
            footer: None,
            corner: None,
            back: None,
            icon: None,
            art: None,
            art_fit: None,
            back_art: None,
            color: None,
            lines: 0,
            qty: Count::ONE,
            parts: Vec::new(),
            has_unasked_parts: false,
            layout: None,
            template: None,
            is_credits: false,
            extra: Vec::new(),
        }
    }

    pub fn of_text(text: Text) -> Self {
        Self { text: Some(text.clone()), ..Self::blank(&text.at) }
    }

    pub fn of_row(table: &Table, row: &Row) -> Self {
        Self {
            title: row.fields.title.clone().or(Some(table.title.clone())),
            text: row.body(),
            corner: Some(Text::new(table.label(row), &row.at)),
            icon: row.fields.icon.clone().map(|icon| Icon::BuiltIn(icon.0)),
            ..Self::blank(&row.at)
        }
    }

    pub fn playing(card: chance::Card, at: &Place) -> Self {
        Self {
            corner: Some(Text::new(card.index(), at)),
            icon: card.suit().map(|suit| Icon::BuiltIn(suit.into())),
            ..Self::blank(at)
        }
    }

    /// Paths start from the file at `from`.
    pub fn resolve(card: &draft::Card, at: &Place, from: &str, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let given = |text: &Option<Text>| text.clone().filter(|text| !text.is_empty());
        let icon = card.icon.as_ref().map(|icon| match icons::in_cell(&icon.value) {
            None => resolver.picture(icon, from).map(Icon::File),
            Some(name) if icons::exists(&name) => Ok(Icon::BuiltIn(name)),
            Some(name) => resolver.fail(icons::unknown(&name).at(&icon.at)),
        });
        let art = card.art.as_ref().map(|art| resolver.picture(art, from));
        let back_path = card.back.as_ref().filter(|back| Picture::is_named_like_one(&back.markup));
        let back_art =
            back_path.map(|back| resolver.picture(&Name { value: back.markup.to_string(), at: back.at.clone() }, from));
        let template = card.template.as_ref().map(|path| resolver.file(path, from, limits::ASSET_BYTES));
        let extra = card.extra.iter().flat_map(|extra| &extra.0);
        Ok(Self {
            at: at.clone(),
            title: given(&card.title),
            subtitle: given(&card.subtitle),
            text: given(&card.text),
            footer: given(&card.footer),
            corner: given(&card.corner),
            back: given(&card.back).filter(|_| back_path.is_none()),
            icon: icon.transpose()?,
            art: art.transpose()?,
            art_fit: card.art_fit,
            back_art: back_art.transpose()?,
            color: card.color.clone(),
            lines: card.lines.map_or(0, |lines| lines.count()),
            qty: card.qty.unwrap_or(Count::ONE),
            parts: Part::all_of(card),
            has_unasked_parts: false,
            layout: card.layout,
            template: template.transpose()?.map(Arc::new),
            is_credits: false,
            extra: extra.filter_map(|(name, text)| Some((name.value.clone(), text.clone()?))).collect(),
        })
    }

    /// Each text with the name of its key or column.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.keyed_texts().chain(self.further())
    }

    /// Its parts, and then the columns that only a template prints.
    pub fn further(&self) -> impl Iterator<Item = (&str, &Text)> {
        let parts = self.parts.iter().map(|part| (part.name.as_str(), &part.value));
        parts.chain(self.extra.iter().map(|(name, text)| (name.as_str(), text)))
    }

    pub fn keyed_texts(&self) -> impl Iterator<Item = (&str, &Text)> {
        let own = [
            ("title", &self.title),
            ("subtitle", &self.subtitle),
            ("text", &self.text),
            ("footer", &self.footer),
            ("corner", &self.corner),
            ("back", &self.back),
        ];
        own.into_iter().filter_map(|(name, text)| Some((name, text.as_ref()?)))
    }

    pub fn has_words(&self) -> bool {
        self.title.is_some() || self.text.is_some()
    }

    /// Its parts of one kind that are not empty.
    pub fn given(&self, kind: PartKind) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.kind == kind && !part.value.is_empty())
    }

    pub fn type_line(&self) -> Option<String> {
        self.given(PartKind::Type)
            .map(|part| part.value.markup.to_string())
            .reduce(|line, more| line + "\u{A0}· " + &more)
    }

    /// The texts that share the frame `text`.
    pub fn body(&self) -> impl Iterator<Item = (&str, &Text)> {
        let parts = self.given(PartKind::Paragraph).chain(self.given(PartKind::Flavor));
        self.text.iter().map(|text| ("text", text)).chain(parts.map(|part| (part.name.as_str(), &part.value)))
    }

    pub fn longest_in_body(&self) -> Option<(&str, &Text)> {
        self.body().max_by_key(|(_, text)| text.markup.len())
    }

    /// About how many letters' room they take.
    pub fn body_length(&self) -> usize {
        self.body().map(|(_, text)| letters(&text.markup) + 15 * text.markup.split('\n').count()).sum()
    }

    /// Whether it has something that only a game card has a good place for.
    pub fn is_game_card(&self) -> bool {
        let has = |kind| self.given(kind).next().is_some();
        let is_dressed = has(PartKind::Flavor) || self.art.is_some();
        has(PartKind::Cost) || has(PartKind::Stat) || (has(PartKind::Type) && is_dressed)
    }

    pub fn is_reworded(&self) -> bool {
        self.texts().any(|(_, text)| text.markup != text.original)
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let own =
            [&mut self.title, &mut self.subtitle, &mut self.text, &mut self.footer, &mut self.corner, &mut self.back];
        let parts = self.parts.iter_mut().map(|part| &mut part.value);
        own.into_iter().flatten().chain(parts).chain(self.extra.iter_mut().map(|(_, text)| text))
    }

    /// Whether a built-in layout would find nothing to put on its front.
    pub fn is_blank(&self) -> bool {
        let words = [&self.title, &self.subtitle, &self.text, &self.footer, &self.corner];
        words.iter().all(|text| text.is_none())
            && self.parts.iter().all(|part| part.value.is_empty())
            && self.icon.is_none()
            && self.art.is_none()
            && self.lines == 0
    }

    /// About how many letters' room its text takes, where a new line wastes some.
    pub fn text_length(&self) -> usize {
        self.text.as_ref().map_or(0, |text| text.markup.chars().count() + 15 * text.markup.matches('\n').count())
    }

    /// A few words that tell it from the others.
    pub fn name(&self) -> String {
        let suit = match &self.icon {
            Some(Icon::BuiltIn(name)) if self.title.is_none() && self.text.is_none() => name,
            _ => "",
        };
        excerpt(&format!("{} {suit}", self.texts().next().map_or(String::new(), |(_, text)| text.plain())))
    }
}
