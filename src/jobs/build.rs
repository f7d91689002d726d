//! Every material of a game, and its pack.

use indexmap::IndexSet;

use super::kit::Kit;
use super::log::Log;
use super::piece::Piece;
use super::run::Run;
use super::{deck, pack, preroll, sheet};
use crate::base::options::Format;
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::built_in_ids;
use crate::game::material::Kind;
use crate::game::{Material, select};
use crate::text::counted;

pub fn games(run: &Run<'_>, names: &[&str], log: &mut Log) -> Result<(), Reported> {
    let names = Vec::from_iter(IndexSet::<&str>::from_iter(names.iter().copied()));
    // A game that cannot be read does not keep the mistakes of the others from being found.
    let kits = log.each(&names, |name, log| Ok((Kit::open(run, name, log)?, *name)));
    let kits: Vec<_> = kits.into_iter().flatten().collect();
    if kits.len() == names.len() && !kits.is_empty() {
        log.ok(select::check_ids(&run.options.only, kits.iter().flat_map(|(kit, _)| &kit.game.materials)))?;
    }
    log.all_forgetting(&kits, |(kit, name), log| game(kit, name, log))?;
    log.passed()
}

/// The built-in games that allow the players asked for, with a note of the others.
pub fn games_for_tonight(run: &Run<'_>, log: &mut Log) -> Result<Vec<&'static str>, Reported> {
    let ids = built_in_ids();
    let Some(players) = run.options.players else { return Ok(ids) };
    // A game that cannot be read stays in, so that building it reports why.
    let refusal = |id: &str| run.game(id, &mut Log::default()).ok()?.party(Some(players)).err();
    let refusals = log.all(&ids, |id, _| Ok(refusal(id)))?;
    let (allowed, refused): (Vec<_>, Vec<_>) =
        ids.into_iter().zip(refusals).partition(|(_, refusal)| refusal.is_none());
    match refused.first() {
        Some((_, Some(refusal))) if allowed.is_empty() => return log.fail(refusal.clone()),
        Some(_) => {
            let (party, ids) = (counted(players as usize, "player"), Vec::from_iter(refused.iter().map(|(id, _)| *id)));
            log.report(Diagnostic::note(
                Code::Skipped,
                format!("left out what is not for {party}: {}", ids.join(", ")),
            ));
        }
        None => {}
    }
    Ok(allowed.into_iter().map(|(id, _)| id).collect())
}

/// `name` is the game as the command line named it.
pub fn game(kit: &Kit<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let (game, options) = (&kit.game, kit.run.options);
    let mut materials = select::wanted(&game.materials, &options.only, kit.party, log);
    if options.seed.is_none() {
        materials = without_seeded(&game.id, materials, options.only.is_empty(), log);
    }
    if game.materials.is_empty() {
        log.report(Diagnostic::warning(Code::Nothing, "the game has no `materials` to print").at(&game.title.at));
    }
    let pieces = log.all(&materials, |wanted, log| material(kit, wanted, name, true, log))?;
    if options.only.is_empty() && kit.outlet.format == Format::Pdf {
        pack::pack(kit, &Vec::from_iter(pieces.into_iter().flatten()), log)?;
    }
    Ok(())
}

/// All of a game's that stands in for dice and cards: booklets, private slips, and cut-outs.
pub fn stand_ins(run: &Run<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let kit = Kit::open(run, name, log)?;
    let (game, only) = (&kit.game, &run.options.only);
    log.ok(select::check_ids(only, &game.materials))?;
    let mut materials = select::wanted(&game.materials, only, kit.party, log);
    materials.retain(|material| material.stands_in());
    match (&materials[..], &game.no_preroll) {
        ([], Some(reason)) => log.report(Diagnostic::note(Code::NoPreroll, reason.plain())),
        ([], None) => {
            let error = Diagnostic::error(Code::Nothing, format!("{} has no pre-roll", game.title.plain()));
            let hint = "Add a material with `preroll:` and a title, and `from:` with a table's id.";
            return log.fail(error.at(&game.title.at).hint(hint));
        }
        _ => {}
    }
    log.all(&materials, |wanted, log| material(&kit, wanted, name, false, log)).map(drop)
}

fn without_seeded<'m>(id: &str, materials: Vec<&'m Material>, is_whole: bool, log: &mut Log) -> Vec<&'m Material> {
    let needs_seed = |material: &&Material| material.is_seeded() || (material.stands_in() && is_whole);
    let (skipped, kept): (Vec<_>, Vec<_>) = materials.into_iter().partition(needs_seed);
    if !skipped.is_empty() {
        let ids: Vec<&str> = skipped.iter().map(|material| material.id.as_str()).collect();
        let note = Diagnostic::note(Code::Skipped, format!("{id}: left out {}, for want of a seed", ids.join(", ")));
        log.report(note.hint("Add --seed and any word to get them too."));
    }
    kept
}

/// Makes its files, and gives what it adds to a pack.
fn material(
    kit: &Kit<'_>,
    material: &Material,
    name: &str,
    in_pack: bool,
    log: &mut Log,
) -> Result<Vec<Piece>, Reported> {
    Ok(match &material.kind {
        Kind::Sheet(own) => vec![sheet::sheet(kit, material, own, log)?],
        Kind::Tokens(tokens) => vec![sheet::tokens(kit, material, tokens, log)?],
        Kind::Deck(own) => {
            let role = if in_pack { Role::Material } else { Role::Sheets };
            deck::for_home(kit, material, own, role, log)?.into_iter().collect()
        }
        Kind::Preroll(own) => preroll::preroll(kit, material, own, name, in_pack, log)?,
    })
}
