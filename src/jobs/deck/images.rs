//! Writes an image of each card.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Order;
use crate::game::deck::Card;
use crate::jobs::log::Log;
use crate::jobs::run::Output;
use crate::jobs::studio::Studio;
use crate::text::{numbered, slug};
use crate::typeset::Page;

impl Studio<'_> {
    /// An image of each of some copies, named as in the whole deck.
    pub fn card_images(&self, order: &Order<'_>, copies: &[usize], folder: &str, log: &mut Log) {
        let (id, extension) = (&order.material().id, self.options.file_format().extension());
        let (names, faces) = (file_names(&order.cards), order.faces(copies));
        let mut copies_of = vec![Vec::new(); faces.distinct.len()];
        for (copy, face) in faces.fronts.iter().enumerate().chain(faces.backs.iter().enumerate()) {
            copies_of[*face].push(copies[copy]);
        }
        let write = |face: usize, page: Page, log: &mut Log| {
            let bytes = log.ok(self.image(&page))?;
            let (role, suffix) = if faces.distinct[face].is_back { ("back", ".back") } else { ("card", "") };
            for copy in &copies_of[face] {
                let name = format!("{folder}/{}{suffix}.{extension}", names[*copy]);
                self.outlet.write(Output { name: &name, role, material: Some(id), pages: Some(1) }, &bytes, log)?;
            }
            Some(
                copies_of[face]
                    .iter()
                    .map(|copy| (role == "back", *copy))
                    .zip(std::mem::take(&mut log.files))
                    .collect::<Vec<_>>(),
            )
        };
        let mut written: Vec<_> =
            order.press.print_all(&faces.distinct, write, log).into_iter().flatten().flatten().collect();
        written.sort_by_key(|(order, _)| *order);
        log.files.extend(written.into_iter().map(|(_, file)| file));
    }
}

/// Names from the cards' own words, so that adding a card renames no other.
fn file_names(cards: &[Arc<Card>]) -> Vec<String> {
    let (mut taken, mut untried) = (HashSet::new(), HashMap::new());
    let name = |card: &Arc<Card>| {
        let stem = crate::game::file_name(&slug(&card.name()), "card");
        let names = untried.entry(stem.clone()).or_insert_with(|| numbered(stem));
        names.find(|name| taken.insert(name.clone())).unwrap_or_default()
    };
    cards.iter().map(name).collect()
}
