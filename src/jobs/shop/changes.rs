//! Only the cards that are new or changed since an earlier build.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use indexmap::IndexMap;

use super::preset::{Product, Vendor};
use crate::base::options::Format;
use crate::base::{Code, Diagnostic};
use crate::jobs::counted;
use crate::jobs::deck::{Order, record_name};
use crate::jobs::log::Log;
use crate::jobs::run::Output;
use crate::jobs::studio::Studio;
use crate::native::store::{CardRecord, recorded_cards};
use crate::typeset::Page;

/// The changed copies of one deck, laid out.
struct Reprint<'a> {
    order: &'a Order<'a>,
    fronts: Vec<Page>,
    backs: Vec<Page>,
}

impl Studio<'_> {
    pub(in crate::jobs) fn changes(
        &self,
        orders: &[Order<'_>],
        since: &Path,
        vendor: Option<&Vendor>,
        log: &mut Log,
    ) -> Option<()> {
        if let Some(vendor) = vendor.filter(|vendor| vendor.preset.makes == Product::Atlas) {
            let message =
                format!("--changed-since does not go with --preset {}, which needs the whole deck", vendor.id);
            return log.fail(Diagnostic::error(Code::Option, message));
        }
        let reprints = log.each(orders, |order, log| {
            let (id, now) = (&order.material().id, order.records());
            let before = log.ok(self.earlier_cards(since, id, vendor))?;
            let wanted = unmatched(&now, &before);
            log.add(describe(id, &now, &wanted, &before));
            self.outlet.record_cards(&record_name(id, vendor), now);
            match vendor {
                _ if wanted.is_empty() => {}
                Some(vendor) => self.vendor_cards(order, &wanted, vendor, log)?,
                None if self.options.file_format() != Format::Pdf => self.card_images(order, &wanted, id, log),
                None => return self.card_pages(order, &wanted, log),
            }
            None
        });
        let reprints = orders.iter().zip(reprints);
        self.shared_sheets(
            reprints.filter_map(|(order, pages)| pages.map(|(fronts, backs)| Reprint { order, fronts, backs })),
            log,
        )
    }

    fn earlier_cards(&self, since: &Path, id: &str, vendor: Option<&Vendor>) -> Result<Vec<CardRecord>, Diagnostic> {
        let read = |id: &str| recorded_cards(since, &self.game.id, &record_name(id, vendor));
        // A deck is new if the build is this game's and has only others.
        let is_new = || self.game.materials.iter().any(|other| read(&other.id).is_ok());
        read(id).or_else(|error| if is_new() { Ok(Vec::new()) } else { Err(error) })
    }

    /// Decks of one size share their sheets, if they get their backs the same way.
    fn shared_sheets<'r>(&self, reprints: impl Iterator<Item = Reprint<'r>>, log: &mut Log) -> Option<()> {
        let mut groups: Vec<Vec<Reprint<'_>>> = Vec::new();
        for reprint in reprints {
            let kind = |reprint: &Reprint<'_>| (reprint.order.press.design.page.size, reprint.order.backs);
            match groups.iter_mut().find(|group| kind(&group[0]) == kind(&reprint)) {
                Some(group) => group.push(reprint),
                None => groups.push(vec![reprint]),
            }
        }
        for group in groups {
            let (order, is_alone) = (group[0].order, group.len() == 1);
            let id = &order.material().id;
            let name = if is_alone { format!("{id}-changes") } else { format!("{id}-and-more-changes") };
            let output = Output { name: &name, role: "sheets", material: is_alone.then_some(id), pages: None };
            let fronts: Vec<&Page> = group.iter().flat_map(|reprint| &reprint.fronts).collect();
            let backs: Vec<&Page> = group.iter().flat_map(|reprint| &reprint.backs).collect();
            let seed = group.iter().map(|reprint| reprint.order.seed).max().unwrap_or_default();
            self.card_sheets(order.material(), &fronts, &backs, order.backs, seed, output, log)?;
        }
        Some(())
    }
}

/// The copies in `cards` that are left once each is paired off with a like one in `others`.
fn unmatched(cards: &[CardRecord], others: &[CardRecord]) -> Vec<usize> {
    let mut spare = HashMap::<&str, usize>::new();
    others.iter().for_each(|other| *spare.entry(&other.hash).or_default() += 1);
    let mut pair_off = |card: &CardRecord| {
        spare.get_mut(card.hash.as_str()).filter(|spare| **spare > 0).map(|spare| *spare -= 1).is_some()
    };
    (0..cards.len()).filter(|copy| !pair_off(&cards[*copy])).collect()
}

fn describe(id: &str, now: &[CardRecord], wanted: &[usize], before: &[CardRecord]) -> Diagnostic {
    let stale = unmatched(before, now);
    let mut note = match wanted.len() {
        0 => Diagnostic::note(Code::Changed, format!("{id}: no card is new or changed, so there is nothing to print")),
        new => Diagnostic::note(Code::Changed, format!("{id}: {new} of {} new or changed", counted(now.len(), "card")))
            .hint(format!("Put in: {}.", names(now, wanted))),
    };
    if !stale.is_empty() {
        note = note.hint(format!("Take out: {}.", names(before, &stale)));
    }
    if stale.len() == before.len() && stale.len() > 1 {
        note = note.hint("No card is as it was. Another size, ink, theme, template, seed or --backs changes them all.");
    }
    note
}

/// Titles, with the number of copies, and with the place in the deck where different cards share a title.
fn names(deck: &[CardRecord], copies: &[usize]) -> String {
    let mut namesakes = HashMap::<&str, HashSet<&str>>::new();
    for card in deck {
        namesakes.entry(&card.title).or_default().insert(&card.hash);
    }
    // The first copy of each card, and how many there are.
    let mut cards = IndexMap::<&str, (usize, usize)>::new();
    for copy in copies {
        cards.entry(&deck[*copy].hash).or_insert((*copy, 0)).1 += 1;
    }
    let name = |&(copy, count): &(usize, usize)| {
        let title = deck[copy].title.as_str();
        let place =
            if namesakes[title].len() > 1 { format!(" (card {} of its deck)", copy + 1) } else { String::new() };
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        format!("“{title}”{place}{count}")
    };
    cards.values().map(name).collect::<Vec<_>>().join(", ")
}
