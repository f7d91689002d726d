//! Decks: from cards to sheets, to an image each, or to a vendor's files.

mod atlas;
mod changes;
mod choice;
mod credits;
mod fingerprint;
mod front;
mod generated;
mod images;
mod plan;
mod setter;
mod sheets;
mod sizes;
mod tuck_box;
mod vendor;

pub use generated::described;
pub use plan::DeckPlan;
pub use sheets::grid;

use super::kit::Kit;
use super::large_print;
use super::log::Log;
use super::outlet::Output;
use super::piece::Piece;
use super::preset::{Product, Vendor};
use super::run::Run;
use crate::base::options::{Format, Options};
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::game::deck::Deck;
use crate::game::material::Kind;
use crate::game::{Game, Material, select};
use crate::text::slug;

/// The cards of a spreadsheet, or a game's decks.
pub fn decks(run: &Run<'_>, source: &str, vendor: Option<&Vendor>, log: &mut Log) -> Result<(), Reported> {
    let kit = Kit::open(run, source, log)?;
    let (lists, own) = asked_for(&kit, log)?;
    let decks = own.into_iter().chain(&lists).filter_map(|material| Some((material, material.deck()?)));
    // A deck that fails does not keep the mistakes of the others from being found.
    let plans: Vec<_> = decks.flat_map(|(material, deck)| DeckPlan::new(&kit, material, deck, vendor, log)).collect();
    if log.passed().is_ok() {
        log.ok(generated::check_options(run.options, &plans))?;
    }
    if kit.outlet.format == Format::Xlsx {
        return log.all(&plans, |plan, log| generated::workbook(&kit.outlet, plan, log)).map(drop);
    }
    let options = run.options;
    log.ok(check_options(options, vendor))?;
    if options.tuck_box {
        log.all(&plans, |plan, log| tuck_box::write(&kit, plan, log))?;
    }
    if let Some(since) = &options.changed_since {
        return changes::print(&kit, plans, since, vendor, log);
    }
    let print = |plan: &DeckPlan<'_>, copies: &[usize], log: &mut Log| match vendor {
        Some(vendor) => vendor::cards(&kit, plan, copies, vendor, log),
        None => at_home(&kit, plan, copies, Role::Sheets, log).map(drop),
    };
    if !options.cards.is_empty() {
        // They are spares, so the record of the deck stays as it is.
        let picked = Vec::from_iter(plans.iter().zip(choice::picked(&plans, &options.cards, log)?));
        return log
            .all(&picked, |(plan, copies), log| if copies.is_empty() { Ok(()) } else { print(plan, copies, log) })
            .map(drop);
    }
    log.all(&plans, |plan, log| {
        let record = || kit.outlet.record_cards(&changes::record_name(plan.id(), vendor), fingerprint::records(plan));
        let copies = match options.distinct {
            true => choice::distinct(plan.id(), &fingerprint::records(plan), plan.all(), log),
            false => plan.all(),
        };
        rayon::join(|| print(plan, &copies, log), record).0
    })?;
    log.passed()
}

fn check_options(options: &Options, vendor: Option<&Vendor>) -> Result<(), Diagnostic> {
    let parts = [
        ("--changed-since", options.changed_since.is_some()),
        ("--card", !options.cards.is_empty()),
        ("--distinct", options.distinct),
    ];
    let part = parts.iter().find(|(_, is_given)| *is_given);
    let message = match vendor.filter(|vendor| vendor.preset.makes == Product::Atlas).zip(part) {
        Some((vendor, (flag, _))) => {
            format!("{flag} cannot be used with --preset {}, which needs the whole deck", vendor.id)
        }
        None if options.changed_since.is_some() && !options.cards.is_empty() => {
            "--card cannot be used with --changed-since".into()
        }
        None => return Ok(()),
    };
    Err(Diagnostic::error(Code::Option, message))
}

/// One of a game's decks. Gives the pieces for a pack, if it is on sheets.
pub fn for_home(
    kit: &Kit<'_>,
    material: &Material,
    deck: &Deck,
    role: Role,
    log: &mut Log,
) -> Result<Vec<Piece>, Reported> {
    let plan = DeckPlan::new(kit, material, deck, None, log)?;
    kit.outlet.record_cards(&material.id, fingerprint::records(&plan));
    let piece = at_home(kit, &plan, &plan.all(), role, log)?;
    deck.generated().filter(|_| kit.run.is_check).map_or(Ok(()), |deck| generated::check(plan, deck, log))?;
    Ok(piece)
}

fn at_home(
    kit: &Kit<'_>,
    plan: &DeckPlan<'_>,
    copies: &[usize],
    role: Role,
    log: &mut Log,
) -> Result<Vec<Piece>, Reported> {
    let words = |log: &mut Log| {
        large_print::of_cards(kit, plan.material(), &plan.cards, |card| plan.setter.template_of(card), log)
    };
    if kit.outlet.format != Format::Pdf {
        images::write(kit, plan, copies, plan.id(), log)?;
        return words(log).map(|_| Vec::new());
    }
    let (cards, name) = (plan.lay_out(copies, log)?, &(plan.id().to_owned() + choice::suffix(kit.run.options)));
    let piece = sheets::write(kit, plan, cards, plan.seed, Output { name, ..Output::of(plan.material(), role) }, log)?;
    Ok(std::iter::once(piece).chain(words(log)?).collect())
}

/// The decks made of the tables and lists that `--only` names, and the game's own.
fn asked_for<'k>(kit: &'k Kit<'_>, log: &mut Log) -> Result<(Vec<Material>, Vec<&'k Material>), Reported> {
    let (game, mut lists, mut ids) = (&kit.game, Vec::new(), Vec::new());
    for id in &kit.run.options.only {
        match deck_of_block(game, id) {
            Some(list) => lists.push(list),
            None => ids.push(id.clone()),
        }
    }
    let decks = game.materials.iter().filter(|material| material.deck().is_some());
    log.ok(select::check_ids(&ids, decks.clone()))?;
    let own =
        if ids.is_empty() && !lists.is_empty() { Vec::new() } else { select::wanted(decks, &ids, kit.party, log) };
    if own.is_empty() && lists.is_empty() {
        let error = Diagnostic::error(Code::Nothing, format!("{} has no deck", game.title.plain())).at(&game.title.at);
        return log.fail(error.hint("Make one from a table or list with --only ID, or from several with --pattern."));
    }
    Ok((lists, own))
}

/// A card for each row of a block, unless a deck has the same id.
fn deck_of_block(game: &Game, id: &str) -> Option<Material> {
    let is_deck = game.materials.iter().any(|material| material.id == id && material.deck().is_some());
    let block = game.blocks.get(id).filter(|block| block.is_list() && !is_deck)?;
    let deck = Kind::Deck(Deck::from_list(block));
    Some(Material::bare(&format!("{}-cards", slug(id)), block.title.clone(), game.theme.clone(), deck))
}
