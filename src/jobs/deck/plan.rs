//! What one run is to make of a deck: its copies, and their distinct faces.

use std::sync::Arc;

use indexmap::IndexMap;

use super::front;
use super::setter::{CardSetter, Face};
use crate::base::options::Backs;
use crate::base::report::DealtCard;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::Page;
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::jobs::kit::{Kit, template};
use crate::jobs::log::Log;
use crate::jobs::preset::Vendor;
use crate::text::Text;
use crate::view::PageSetup;
use crate::view::card::Design;

/// Text stays this far inside a card's edge, for the knife's sake.
const SAFE: f64 = 3.0;
const NARROWEST: f64 = 25.0;

pub struct DeckPlan<'a> {
    pub setter: CardSetter<'a>,
    /// Every copy.
    pub cards: Vec<Arc<Card>>,
    pub backs: Backs,
    /// The one that chose the cards.
    pub seed: Option<&'a str>,
}

/// The distinct faces of some copies, and which of them each copy has.
pub struct Faces<'a> {
    pub distinct: Vec<Face<'a>>,
    pub fronts: Vec<usize>,
    /// Empty where backs are not printed.
    pub backs: Vec<usize>,
}

/// The flattened pages of some copies.
#[derive(Default)]
pub struct CardPages {
    pub fronts: Vec<Page>,
    /// Empty where they are not printed.
    pub backs: Vec<Page>,
}

impl<'a> DeckPlan<'a> {
    pub fn new(
        kit: &'a Kit<'_>,
        material: &'a Material,
        deck: &'a Deck,
        vendor: Option<&Vendor>,
        log: &mut Log,
    ) -> Result<Self, Reported> {
        let (options, at) = (kit.run.options, &material.title.at);
        let seed = (deck.is_seeded() || options.draw.is_some()).then(|| kit.run.seed());
        let mut notes = Vec::new();
        let cards = deck.cards(&material.id, kit.party, seed.unwrap_or_default(), options.draw, &mut notes);
        let cards = log.ok(cards.map_err(|error| error.or_at(at)))?;
        if cards.is_empty() {
            return log.fail(Diagnostic::error(Code::Nothing, "this deck has no cards to print").at(at));
        }
        if deck.generated().is_some() && !kit.run.is_check {
            log.report_all(notes.into_iter().map(|note| note.or_at(at)));
            log.cards.extend(reported(&material.id, &cards));
        }
        let has_backs = deck.back.is_some() || cards.iter().any(|card| card.back.is_some() || card.back_art.is_some());
        let backs = options.backs.unwrap_or(if has_backs { Backs::Duplex } else { Backs::None });
        let (front, size) = log.ok(front::template_and_size(kit.run, &kit.typesetter.templates, material, deck))?;
        if size.portrait().width < NARROWEST {
            let error = Diagnostic::invalid(format!("a card of {size} is too small for text"));
            return log.fail(error.at(at).hint("For counters, use `tokens`."));
        }
        match unprinted_columns(&cards).filter(|_| front.is_none()) {
            Some(error) if error.is_error() => return log.fail(error),
            found => log.report_all(found),
        }
        let at_home = PageSetup { size, bleed: options.card_bleed().0, safe: SAFE };
        let page = vendor.map_or(at_home, |vendor| vendor.page(size));
        let design = Design { game: &kit.game, material, deck, page, layout: options.layout, art_fit: options.art_fit };
        let (typesetter, proofreader, template) =
            (&kit.typesetter, &kit.proofreader, template(kit, None, "deck", log)?);
        Ok(Self { setter: CardSetter { typesetter, proofreader, design, template, front }, cards, backs, seed })
    }

    pub fn material(&self) -> &'a Material {
        self.setter.design.material
    }

    pub fn id(&self) -> &'a str {
        &self.material().id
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
            let own = card.back.as_ref().map(|back| (&*back.markup, card.color.as_ref().map(|color| &color.0)));
            let entry = backs.entry((own, card.back_art.as_ref().map(|art| &art.id)));
            let index = entry.index();
            entry.or_insert(Face { card, is_back: true });
            fronts.len() + index
        });
        let back_of = back_of.collect();
        Faces { distinct: fronts.into_values().chain(backs.into_values()).collect(), fronts: front_of, backs: back_of }
    }

    pub fn lay_out(&self, copies: &[usize], log: &mut Log) -> Result<CardPages, Reported> {
        let faces = self.faces(copies);
        let pages = self.setter.set_all(&faces.distinct, |_, page, _| Ok(page), log)?;
        let pages_of = |faces: &[usize]| faces.iter().map(|face| pages[*face].clone()).collect();
        Ok(CardPages { fronts: pages_of(&faces.fronts), backs: pages_of(&faces.backs) })
    }
}

fn reported(deck: &str, cards: &[Arc<Card>]) -> Vec<DealtCard> {
    let plain = |text: &Option<Text>| text.as_ref().map_or(String::new(), Text::plain);
    let of_card = |card: &Arc<Card>| DealtCard {
        deck: deck.into(),
        title: plain(&card.title),
        subtitle: plain(&card.subtitle),
        text: plain(&card.text),
        footer: plain(&card.footer),
    };
    cards.iter().map(of_card).collect()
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
