//! Every material of a game, and its pack.

use indexmap::IndexSet;

use super::kit::Kit;
use super::log::Log;
use super::piece::{Piece, RULES};
use super::run::Run;
use super::{copies, deck, filled, pack, preroll, props, rolls, rules, sheet};
use crate::base::options::{Format, Options};
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::built_in_ids;
use crate::game::material::{Kind, Sheet};
use crate::game::prop::Prop;
use crate::game::{Material, select};
use crate::text::counted;

pub fn games(run: &Run<'_>, names: &[&str], log: &mut Log) -> Result<(), Reported> {
    let names = Vec::from_iter(IndexSet::<&str>::from_iter(names.iter().copied()));
    // A game that cannot be read does not keep the mistakes of the others from being found.
    let kits = log.each(&names, |name, log| Ok((Kit::open(run, name, log)?, *name)));
    let kits: Vec<_> = kits.into_iter().flatten().collect();
    if kits.len() == names.len() && !kits.is_empty() {
        log.ok(copies::check_ids(run.options, kits.iter().map(|(kit, _)| &*kit.game)))?;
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
        materials = without_seeded(&game.id, materials, kit.run, log);
    }
    if game.materials.is_empty() && game.rules.is_empty() {
        log.report(Diagnostic::warning(Code::Nothing, "the game has no `materials` to print").at(&game.title.at));
    }
    if kit.run.is_check && options.only.is_empty() {
        rolls::check(game, log);
    }
    let has_pack = options.only.is_empty();
    let copies_of = |material: &Material| copies::of_material(options, material, kit.party);
    let at_the_table =
        Vec::from_iter(materials.iter().copied().filter(|material| !has_pack || copies_of(material) > 0));
    report_missing(kit, &materials, log);

    // `None` is the rules. They are laid out with the materials, and come last in the report.
    let is_taken = game.materials.iter().any(|material| material.id == RULES);
    let has_rules = !game.rules.is_empty() && (has_pack || (!is_taken && options.only.iter().any(|id| id == RULES)));
    let wanted = Vec::from_iter(materials.iter().copied().map(Some).chain(has_rules.then_some(None)));
    let mut pieces = log.all(&wanted, |wanted, log| {
        let (mut pieces, copies) = match wanted {
            Some(wanted) => (material(kit, wanted, name, true, log)?, copies_of(wanted)),
            None => (vec![rules::handout(kit, &at_the_table, log)?], copies::of_own(options, game, RULES)),
        };
        pieces.iter_mut().for_each(|piece| piece.copies = copies);
        Ok(pieces)
    })?;
    if has_pack && kit.outlet.format == Format::Pdf {
        pieces.rotate_right(usize::from(has_rules));
        pack::pack(kit, &Vec::from_iter(pieces.into_iter().flatten()), &at_the_table, log)?;
    }
    Ok(())
}

/// Warns of copies that were asked for and are not among those `made`.
fn report_missing(kit: &Kit<'_>, made: &[&Material], log: &mut Log) {
    for material in &kit.game.materials {
        let is_asked = copies::asked(kit.run.options, &material.id).is_some_and(|copies| copies > 0);
        if is_asked && !made.iter().any(|made| made.id == material.id) {
            let reason = match material.copies(kit.party) {
                0 => format!("is not used with {}", counted(kit.party.players as usize, "player")),
                _ => "needs --seed".into(),
            };
            let warning =
                Diagnostic::warning(Code::Skipped, format!("--copies names `{}`, which {reason}", material.id));
            log.report(warning.at(&material.title.at));
        }
    }
}

/// All of a game's that stands in for dice and cards: booklets, private slips, and cut-outs.
pub fn stand_ins(run: &Run<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let mut kit = Kit::open(run, name, log)?;
    kit.party.is_seeded = true;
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

/// Whether a build leaves it out unless it has a seed.
pub fn needs_seed(material: &Material, options: &Options) -> bool {
    let is_named = !options.only.is_empty() || copies::asked(options, &material.id).is_some();
    material.is_seeded() || (!is_named && (material.stands_in() || material.handling.seeded == Some(true)))
}

fn without_seeded<'m>(id: &str, materials: Vec<&'m Material>, run: &Run<'_>, log: &mut Log) -> Vec<&'m Material> {
    let is_dealt = |each: &Material| run.deals_decks && !each.stands_in() && each.handling.seeded != Some(true);
    let (skipped, kept): (Vec<_>, Vec<_>) =
        materials.into_iter().partition(|each| needs_seed(each, run.options) && !is_dealt(each));
    if !skipped.is_empty() {
        let ids: Vec<&str> = skipped.iter().map(|material| material.id.as_str()).collect();
        let note =
            Diagnostic::note(Code::Skipped, format!("{id}: left out {}, since no seed was given", ids.join(", ")));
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
        Kind::Sheet(own @ Sheet { prop: Some(Prop::Tent), .. }) => props::tents(kit, material, own, log)?,
        Kind::Sheet(own) if own.prop.is_some() || own.rows.is_some() => filled::sheets(kit, material, own, log)?,
        Kind::Sheet(own) => sheet::sheet(kit, material, own, log)?,
        Kind::Tokens(tokens) => vec![sheet::tokens(kit, material, tokens, log)?],
        Kind::Deck(own) => {
            let role = if in_pack { Role::Material } else { Role::Sheets };
            deck::for_home(kit, material, own, role, log)?
        }
        Kind::Preroll(own) => preroll::preroll(kit, material, own, name, in_pack, log)?,
    })
}
