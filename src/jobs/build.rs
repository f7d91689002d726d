//! Every material of a game, and its pack.

use indexmap::IndexSet;

use super::counted;
use super::log::Log;
use super::pack::Piece;
use super::preroll::Occasion;
use super::run::Run;
use super::studio::Studio;
use crate::base::options::{Format, Options};
use crate::base::report::Report;
use crate::base::{Code, Diagnostic, suggest};
use crate::game::Material;
use crate::game::material::Kind;

/// Makes each game's materials, a file each, and one pack to print for tonight.
///
/// A game is a YAML file, a folder that holds `game.yaml`, or a built-in game's id. Nothing is random unless
/// there is an [`Options::seed`]; without one, seeded materials are skipped with a note.
pub fn build(games: &[impl AsRef<str>], options: &Options) -> Report {
    let names: Vec<&str> = games.iter().map(AsRef::as_ref).collect();
    Run::writing("build", options, |run, log| build_each(run, &names, log))
}

/// [`build`] for all the built-in games or, given [`Options::players`], for those that allow that many.
pub fn build_all(options: &Options) -> Report {
    Run::writing("build", options, |run, log| build_each(run, &games_for_tonight(run, log)?, log))
}

/// The built-in games that allow the players asked for, with a note of the others.
pub fn games_for_tonight(run: &Run<'_>, log: &mut Log) -> Option<Vec<&'static str>> {
    let ids = super::built_in_games();
    let Some(players) = run.options.players else { return Some(ids) };
    // A game that cannot be read stays in, so that building it reports why.
    let refusals = log.each(&ids, |id, _| run.game(id, &mut Log::default())?.party(Some(players)).err());
    let (mut allowed, mut refused) = (Vec::new(), Vec::new());
    for (id, refusal) in ids.into_iter().zip(&refusals) {
        match refusal {
            Some(_) => refused.push(id),
            None => allowed.push(id),
        }
    }
    if allowed.is_empty() {
        return log.fail(refusals.into_iter().flatten().next()?);
    }
    if !refused.is_empty() {
        let party = counted(players as usize, "player");
        log.add(Diagnostic::note(Code::Skipped, format!("left out what is not for {party}: {}", refused.join(", "))));
    }
    Some(allowed)
}

pub fn build_each(run: &Run<'_>, names: &[&str], log: &mut Log) -> Option<()> {
    let names = Vec::from_iter(IndexSet::<&str>::from_iter(names.iter().copied()));
    let studios = log.each(&names, |name, log| Some((Studio::open(run, name, log)?, *name)));
    let studios: Vec<_> = studios.into_iter().flatten().collect();
    if studios.len() == names.len() {
        let materials = studios.iter().flat_map(|(studio, _)| &studio.game.materials);
        check_ids(&run.options.only, materials, log)?;
    }
    log.each_forgetting(&studios, |(studio, name), log| studio.build(name, log));
    Some(())
}

fn check_ids<'m>(asked: &[String], materials: impl Iterator<Item = &'m Material>, log: &mut Log) -> Option<()> {
    let known: Vec<&str> = materials.map(|material| material.id.as_str()).collect();
    let Some(id) = asked.iter().find(|id| !known.contains(&id.as_str())) else { return Some(()) };
    let error = Diagnostic::error(Code::UnknownId, format!("there is no material `{id}` to make here"));
    log.fail(error.hint(suggest(id, known)))
}

impl Studio<'_> {
    pub fn build(&self, name: &str, log: &mut Log) -> Option<()> {
        let options = self.options;
        let mut materials = self.wanted(&options.only, |_| true, log);
        if options.seed.is_none() {
            materials = self.without_seeded(materials, log);
        }
        if self.game.materials.is_empty() {
            log.add(Diagnostic::warning(Code::Nothing, "the game has no `materials` to print").at(&self.game.title.at));
        }
        let pieces =
            log.each(&materials, |material, log| self.material(material, Occasion { name, in_pack: true }, log));
        if options.only.is_empty() && options.file_format() == Format::Pdf && !log.failed() {
            self.pack(&pieces.into_iter().flatten().collect::<Vec<Piece>>(), log)?;
        }
        Some(())
    }

    fn without_seeded<'m>(&self, materials: Vec<&'m Material>, log: &mut Log) -> Vec<&'m Material> {
        let needs_seed =
            |material: &&Material| material.is_seeded() || (material.stands_in() && self.options.only.is_empty());
        let (skipped, kept): (Vec<_>, Vec<_>) = materials.into_iter().partition(needs_seed);
        if !skipped.is_empty() {
            let ids: Vec<&str> = skipped.iter().map(|material| material.id.as_str()).collect();
            let message = format!("{}: left out {}, for want of a seed", self.game.id, ids.join(", "));
            log.add(Diagnostic::note(Code::Skipped, message).hint("Add --seed and any word to get them too."));
        }
        kept
    }

    pub fn material(&self, material: &Material, occasion: Occasion<'_>, log: &mut Log) -> Vec<Piece> {
        match &material.kind {
            Kind::Sheet(sheet) => self.sheet(material, sheet, log).into_iter().collect(),
            Kind::Tokens(tokens) => self.tokens(material, tokens, log).into_iter().collect(),
            Kind::Deck(_) => {
                self.deck(material, if occasion.in_pack { "material" } else { "sheets" }, log).into_iter().collect()
            }
            Kind::Preroll(preroll) => self.preroll(material, preroll, occasion, log).unwrap_or_default(),
        }
    }

    /// The materials of some kind that `ids` name; it is an error if one names none.
    pub fn chosen(&self, ids: &[String], is_of_kind: impl Fn(&Kind) -> bool, log: &mut Log) -> Option<Vec<&Material>> {
        check_ids(ids, self.game.materials.iter().filter(|material| is_of_kind(&material.kind)), log)?;
        Some(self.wanted(ids, is_of_kind, log))
    }

    fn wanted(&self, ids: &[String], is_of_kind: impl Fn(&Kind) -> bool, log: &mut Log) -> Vec<&Material> {
        let mut wanted = Vec::new();
        for material in self.game.materials.iter().filter(|material| is_of_kind(&material.kind)) {
            let (is_named, is_used) = (ids.contains(&material.id), material.copies(self.party) > 0);
            if is_used && (is_named || ids.is_empty()) {
                wanted.push(material);
            } else if is_named {
                let message = format!("`{}` is not used with {} players", material.id, self.party.players);
                log.add(Diagnostic::warning(Code::Skipped, message).at(&material.title.at));
            }
        }
        wanted
    }
}
