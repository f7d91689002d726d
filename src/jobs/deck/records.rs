//! What a build records of each card, so that a later one can tell which have changed.

use std::sync::Arc;

use serde_json::Value as Json;

use super::Order;
use super::press::Face;
use crate::game::deck::Card;
use crate::jobs::shop::preset::Vendor;
use crate::native::store::{CardRecord, sha256};
use crate::view;

/// What was sent to a vendor is recorded apart, since it says nothing of the cards that were printed at home.
pub fn record_name(deck: &str, vendor: Option<&Vendor>) -> String {
    vendor.map_or(deck.into(), |vendor| format!("{deck} for {}", vendor.id))
}

impl Order<'_> {
    /// A hash of all that decides how each copy prints.
    pub fn records(&self) -> Vec<CardRecord> {
        let (press, cards, faces) = (&self.press, &self.cards, self.faces(&self.all()));
        let mut scene = press.studio.scene();
        let theme = &scene.deck(press.design)["theme"];
        let design = format!("{}{theme}{}", press.design.page.size, press.template_digest());
        let shared = sha256(format!("{design}{}", self.digest_of_own_files(&design)).as_bytes());
        let view = |face: &Face<'_>| {
            let view = press.view(*face, &mut scene);
            let is_own = press.front.is_some() && !face.is_back;
            Json::to_string(&if is_own { view::card::complete(view, face.card) } else { view })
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

    /// The user's fonts that `design` names, and their own versions of the templates that cards use.
    fn digest_of_own_files(&self, design: &str) -> String {
        let studio = self.press.studio;
        let templates = ["cards/", "lib/", "materials/deck."].map(|start| studio.game.library.overrides(start));
        let fonts = studio.workshop.fonts.own_files_named_in(design);
        templates.iter().flatten().map(|file| &file.bytes[..]).chain(fonts).map(sha256).collect()
    }
}
