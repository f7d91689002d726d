//! Only the cards that are new or changed since an earlier build.

use std::collections::HashMap;
use std::path::Path;

use super::plan::{CardPages, DeckPlan};
use super::{choice, fingerprint, images, sheets, vendor};
use crate::base::options::Format;
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::Files;
use crate::files::record::{CardRecord, names_of, recorded_cards};
use crate::game::Game;
use crate::jobs::kit::Kit;
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::jobs::preset::Vendor;
use crate::text::counted;

/// The changed copies of one deck, laid out.
type Reprint<'a> = (&'a DeckPlan<'a>, CardPages);

/// What was sent to a vendor is recorded apart, since it says nothing of the cards that were printed at home.
pub fn record_name(deck: &str, vendor: Option<&Vendor>) -> String {
    vendor.map_or(deck.into(), |vendor| format!("{deck} for {}", vendor.id))
}

pub fn print<'p>(
    kit: &Kit<'_>,
    plans: Vec<DeckPlan<'p>>,
    since: &Path,
    vendor: Option<&Vendor>,
    log: &mut Log,
) -> Result<(), Reported> {
    let compare = |mut plan: DeckPlan<'p>| {
        let (id, mut now) = (plan.id(), fingerprint::records(&plan));
        let before = log.ok(earlier_cards(&**kit.run.files, since, &kit.game, id, vendor))?;
        let comparable = fingerprint::like_first_release(&plan, &before).unwrap_or_else(|| now.clone());
        let mut wanted = unmatched(&comparable, &before);
        log.report(describe(id, &comparable, &wanted, &before));
        // New cards are to look like the old ones that they join.
        if let Some(sizes) = before.first().and_then(|card| card.sizes.clone()).filter(|_| wanted.len() < now.len()) {
            (now[0].sizes, plan.setter.sizes) = (Some(sizes.clone()), sizes);
        }
        if kit.run.options.distinct {
            wanted = choice::distinct(id, &now, wanted, log);
        }
        kit.outlet.record_cards(&record_name(id, vendor), now);
        Ok((plan, wanted))
    };
    let compared: Vec<Result<_, Reported>> = plans.into_iter().map(compare).collect();
    let compared = compared.into_iter().collect::<Result<Vec<_>, _>>()?;
    let for_sheets = log.all(&compared, |(plan, wanted), log| {
        match vendor {
            _ if wanted.is_empty() => {}
            Some(vendor) => vendor::cards(kit, plan, wanted, vendor, log)?,
            None if kit.outlet.format != Format::Pdf => images::write(kit, plan, wanted, plan.id(), log)?,
            None => return Ok(Some((plan, plan.lay_out(wanted, log)?))),
        }
        Ok(None)
    })?;
    shared_sheets(kit, for_sheets.into_iter().flatten(), log)
}

fn earlier_cards(
    files: &dyn Files,
    since: &Path,
    game: &Game,
    id: &str,
    vendor: Option<&Vendor>,
) -> Result<Vec<CardRecord>, Diagnostic> {
    let read = |id: &str| recorded_cards(files, since, &game.id, &record_name(id, vendor));
    // A deck is new if the build is this game's and has only others.
    let is_new = || game.materials.iter().any(|other| read(&other.id).is_ok());
    read(id).or_else(|error| if is_new() { Ok(Vec::new()) } else { Err(error) })
}

/// Decks of one size share their sheets, if they get their backs the same way.
fn shared_sheets<'r>(
    kit: &Kit<'_>,
    reprints: impl Iterator<Item = Reprint<'r>>,
    log: &mut Log,
) -> Result<(), Reported> {
    let kind = |plan: &DeckPlan<'_>| (plan.setter.design.page.size, plan.backs);
    let mut groups: Vec<Vec<Reprint<'_>>> = Vec::new();
    for reprint in reprints {
        match groups.iter_mut().find(|group| kind(group[0].0) == kind(reprint.0)) {
            Some(group) => group.push(reprint),
            None => groups.push(vec![reprint]),
        }
    }
    for group in groups {
        let (plan, is_alone, seed) = (group[0].0, group.len() == 1, group.iter().find_map(|(plan, _)| plan.seed));
        let name = format!("{}{}-changes", plan.id(), if is_alone { "" } else { "-and-more" });
        let output = Output { material: is_alone.then_some(plan.id()), ..Output::new(&name, Role::Sheets) };
        let mut all = CardPages::default();
        for (_, cards) in group {
            all.fronts.extend(cards.fronts);
            all.backs.extend(cards.backs);
            all.has_icons |= cards.has_icons;
        }
        sheets::write(kit, plan, all, seed, output, log)?;
    }
    Ok(())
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
        0 => Diagnostic::note(Code::Changed, format!("{id}: no card is new or changed, so there is nothing to print"))
            .hint(
                "Deckle compares with its last run there, printed or not. For a card that you still need, use --card.",
            ),
        new => Diagnostic::note(Code::Changed, format!("{id}: {new} of {} new or changed", counted(now.len(), "card")))
            .hint(format!("Put in: {}.", names_of(now, wanted))),
    };
    if !stale.is_empty() {
        note = note.hint(format!("Take out: {}.", names_of(before, &stale)));
    }
    if stale.len() == before.len() && stale.len() > 1 {
        note =
            note.hint("Every card has changed. Another size, ink, theme, template, seed or --backs changes them all.");
    }
    note
}
