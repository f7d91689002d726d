//! What a build records of each card, so that a later one can tell which have changed.

use std::sync::Arc;

use super::Order;
use super::press::Face;
use crate::game::deck::Card;
use crate::pipeline::shop::preset::Vendor;
use crate::store::{CardRecord, sha256};
use crate::template::view;

/// What was sent to a vendor is recorded apart, since it says nothing of the cards that were printed at home.
pub fn record_name(deck: &str, vendor: Option<&Vendor>) -> String {
    vendor.map_or(deck.into(), |vendor| format!("{deck} for {}", vendor.id))
}

impl Order<'_> {
    /// A hash of all that decides how each copy prints.
    pub fn records(&self) -> Vec<CardRecord> {
        let (press, cards, faces) = (&self.press, &self.cards, self.faces(&self.all()));
        let mut scene = press.studio.scene();
        let shared = scene.deck(press.design);
        let template = press.template_digest();
        let shared = sha256(format!("{}{}{template}", press.design.page.size, shared["theme"]).as_bytes());
        let view = |face: &Face<'_>| {
            let view = press.view(*face, &mut scene);
            if press.front.is_some() && !face.is_back { view::card::complete(view, face.card) } else { view }
                .to_string()
        };
        let views: Vec<String> = faces.distinct.iter().map(view).collect();
        let record = |(copy, card): (usize, &Arc<Card>)| {
            let back = faces.backs.get(copy).map_or("", |back| &views[*back]);
            CardRecord {
                title: card.name(),
                hash: sha256(format!("{shared}{}{back}", views[faces.fronts[copy]]).as_bytes()),
            }
        };
        cards.iter().enumerate().map(record).collect()
    }
}
