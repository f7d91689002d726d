//! What one run is to make of a deck: its copies, and their distinct faces.

use std::sync::Arc;

use indexmap::IndexMap;

use super::press::{Face, Press};
use crate::base::options::Backs;
use crate::base::{Code, Diagnostic};
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::game::material::Kind;
use crate::jobs::log::Log;
use crate::jobs::shop::preset::Vendor;
use crate::jobs::studio::Studio;
use crate::view;
use crate::view::card::Design;

/// Text stays this far inside a card's edge, for the knife's sake.
const SAFE: f64 = 3.0;

/// A deck as one run is to make it.
pub struct Order<'a> {
    pub press: Press<'a>,
    /// Every copy.
    pub cards: Vec<Arc<Card>>,
    pub backs: Backs,
    /// Empty unless it chose the cards.
    pub seed: &'a str,
}

/// The distinct faces of some copies, and which of them each copy has.
pub struct Faces<'a> {
    pub distinct: Vec<Face<'a>>,
    pub fronts: Vec<usize>,
    /// Empty where backs are not printed.
    pub backs: Vec<usize>,
}

impl Order<'_> {
    pub fn material(&self) -> &Material {
        self.press.design.material
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.cards.len()).collect()
    }

    pub fn faces(&self, copies: &[usize]) -> Faces<'_> {
        let cards = || copies.iter().map(|copy| &self.cards[*copy]);
        let mut fronts = IndexMap::new();
        let front_of =
            cards().map(|card| fronts.insert_full(Arc::as_ptr(card), Face { card, is_back: false }).0).collect();
        let mut backs = IndexMap::new();
        let back_of = cards().filter(|_| self.backs != Backs::None).map(|card| {
            let own = card.back.as_ref().map(|back| (&back.markup, card.color.as_ref().map(|color| &color.0)));
            let entry = backs.entry((own, card.back_art.as_ref().map(|art| &art.id)));
            let index = entry.index();
            entry.or_insert(Face { card, is_back: true });
            fronts.len() + index
        });
        let back_of = back_of.collect();
        Faces { distinct: fronts.into_values().chain(backs.into_values()).collect(), fronts: front_of, backs: back_of }
    }
}

impl Studio<'_> {
    pub(super) fn order<'o>(
        &'o self,
        material: &'o Material,
        vendor: Option<&Vendor>,
        log: &mut Log,
    ) -> Option<Order<'o>> {
        let (options, Kind::Deck(deck)) = (self.options, &material.kind) else { return None };
        let seed = if deck.is_seeded() || options.draw.is_some() { self.run.seed() } else { "" };
        let cards = log.ok(deck
            .cards(&material.id, self.party, seed, options.draw)
            .map_err(|error| error.or_at(&material.title.at)))?;
        if cards.is_empty() {
            return log
                .fail(Diagnostic::error(Code::Nothing, "this deck has no cards to print").at(&material.title.at));
        }
        let has_backs = deck.back.is_some() || cards.iter().any(|card| card.back.is_some() || card.back_art.is_some());
        let backs = options.backs.unwrap_or(if has_backs { Backs::Duplex } else { Backs::None });
        let mut press = self.press(material, deck, log)?;
        if let Some(vendor) = vendor {
            press.design.page = vendor.page(press.design.page.size);
        }
        match unprinted_columns(&cards).filter(|_| press.front.is_none()) {
            Some(error) if error.is_error() => return log.fail(error),
            found => log.diagnostics.extend(found),
        }
        Some(Order { press, cards, backs, seed })
    }

    fn press<'p>(&'p self, material: &'p Material, deck: &'p Deck, log: &mut Log) -> Option<Press<'p>> {
        let options = self.options;
        let (front, size) = log.ok(self.front(material, deck))?;
        let page = view::Page { size, bleed: options.card_bleed().0, safe: SAFE };
        if page.size.portrait().width < 25.0 {
            return log.fail(
                Diagnostic::error(Code::Invalid, format!("a card of {} is too small for text", page.size))
                    .at(&material.title.at)
                    .hint("For counters, use `tokens`."),
            );
        }
        let design =
            Design { game: &self.game, material, deck, page, layout: options.layout, art_fit: options.art_fit };
        Some(Press { studio: self, design, deck: self.template(None, "deck", log)?, front })
    }
}

/// Further columns are often a designer's own notes; but where no card has `text`, they were meant to print.
fn unprinted_columns(cards: &[Arc<Card>]) -> Option<Diagnostic> {
    let filled = cards.iter().flat_map(|card| &card.extra).filter(|(_, text)| !text.is_empty());
    let at = &filled.clone().next()?.1.at;
    let names: indexmap::IndexSet<&str> = filled.map(|(name, _)| name.as_str()).collect();
    let message = format!("only a template of your own prints `{}`", Vec::from_iter(names).join("`, `"));
    if cards.iter().all(|card| card.is_blank()) {
        let error =
            Diagnostic::error(Code::UnknownColumn, format!("these cards would be blank, since {message}")).at(at);
        return Some(
            error.hint("Name a column `title` or `text` in the first row. For lists to draw from, give --pattern."),
        );
    }
    let report = if cards.iter().any(|card| card.text.is_some()) { Diagnostic::note } else { Diagnostic::warning };
    Some(
        report(Code::UnknownColumn, message)
            .at(at)
            .hint("Name a column `text`, `subtitle`, `footer` or `corner` to print it."),
    )
}
