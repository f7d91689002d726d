//! What one run makes of a deck, and what follows from that for each card.

use super::PageSetup;
use crate::base::options::{ArtFit, CardLayout};
use crate::game::deck::{Card, Deck, Icon};
use crate::game::{Game, Material};
use crate::text::{Text, icons};

#[derive(Clone, Copy)]
pub struct Design<'a> {
    pub game: &'a Game,
    pub material: &'a Material,
    pub deck: &'a Deck,
    pub page: PageSetup,
    /// Options, which win over the deck's own keys.
    pub layout: Option<CardLayout>,
    pub art_fit: Option<ArtFit>,
    /// Whether any card has what only a game card has a place for, so that all look alike.
    pub has_game_cards: bool,
    /// Whether an option gave the language, which then decides the direction of writing too.
    pub is_lang_asked: bool,
}

impl<'a> Design<'a> {
    pub fn layout_of(self, card: &Card) -> CardLayout {
        let usual = if self.has_game_cards { CardLayout::Game } else { self.plain_layout(card) };
        card.layout.or(self.layout).or(self.deck.layout).unwrap_or(usual)
    }

    /// For a card that has only words and pictures, where nothing asks for another.
    pub fn plain_layout(self, card: &Card) -> CardLayout {
        match card.art {
            Some(_) => CardLayout::Art,
            None if self.page.size.height > 1.65 * self.page.size.width => CardLayout::Tarot,
            None => CardLayout::Prompt,
        }
    }

    pub fn art_fit_of(self, card: &Card) -> ArtFit {
        let asked = card.art_fit.or(self.art_fit).or(self.deck.art_fit);
        asked.filter(|_| card.art.is_some()).unwrap_or(ArtFit::Fill)
    }

    pub fn back_text(self, card: &'a Card) -> &'a Text {
        card.back.as_ref().or(self.deck.back.as_ref()).unwrap_or(&self.material.title)
    }

    /// Whether each text runs the way that its own letters do.
    pub fn follows_text(self) -> bool {
        !self.is_lang_asked && !self.game.is_rtl()
    }

    /// The line that credits the game's authors.
    pub fn designer(self) -> Option<String> {
        self.game.author_names().map(|authors| format!("{} · {authors}", self.game.title.markup))
    }

    /// That line, and under it the one for the icons.
    pub fn credit(self, credits_icons: bool) -> Option<String> {
        let icons = credits_icons.then(|| self.game.labels.get("icon-credit").to_string());
        self.designer().into_iter().chain(icons).reduce(|above, below| format!("{above}\n{below}"))
    }
}

/// Whether a card's front has an icon that needs credit. Only a template prints its further columns.
pub fn front_uses_icons(card: &Card, with_extra: bool) -> bool {
    let unprinted = if with_extra { 0 } else { card.extra.len() };
    let mut texts = card.texts().take(card.texts().count() - unprinted).filter(|(name, _)| *name != "back");
    let in_icon = card.icon.as_ref().is_some_and(|icon| match icon {
        Icon::BuiltIn(name) => icons::needs_credit(name),
        Icon::File(picture) => picture.draws_icons(),
    });
    in_icon || texts.any(|(_, text)| text.markup.needs_icon_credit()) || card.art.iter().any(|art| art.draws_icons())
}
