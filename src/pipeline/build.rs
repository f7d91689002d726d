//! Every material of a game, and its pack.

use super::pack::Piece;
use super::preroll::Occasion;
use super::run::{Log, Run};
use super::studio::Studio;
use crate::diagnostic::{Diagnostic, suggest};
use crate::game::Material;
use crate::game::material::Kind;
use crate::game::zine::Zine;
use crate::options::{Format, Options};
use crate::report::Report;
use crate::source::Input;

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
    Run::writing("build", options, |run, log| {
        let refusal = |id: &&str, _: &mut Log| run.game(id, &mut Log::default())?.party(options.players).err();
        let ids = super::built_in_games();
        let refusals = if options.players.is_some() { log.each(&ids, refusal) } else { vec![None; ids.len()] };
        let (allowed, refused): (Vec<_>, Vec<_>) =
            ids.into_iter().zip(refusals).partition(|(_, refusal)| refusal.is_none());
        if allowed.is_empty() {
            return log.fail(refused.into_iter().find_map(|(_, refusal)| refusal)?);
        }
        if let (Some(players), false) = (options.players, refused.is_empty()) {
            let ids: Vec<&str> = refused.iter().map(|(id, _)| *id).collect();
            log.add(Diagnostic::note(
                "skipped",
                format!("left out what is not for {}: {}", super::counted(players as usize, "player"), ids.join(", ")),
            ));
        }
        build_each(run, &allowed.iter().map(|(id, _)| *id).collect::<Vec<_>>(), log)
    })
}

/// Finds everything that a build of these games, spreadsheets or zines would find, and writes nothing.
///
/// Seeded materials are tried with a fixed seed, unless one is given.
pub fn check(sources: &[impl AsRef<str>], options: &Options) -> Report {
    let seeded = Options { seed: options.seed.clone().or(Some("check".into())), ..options.clone() };
    let is_zine = |name: &&str| Input::find(name).is_ok_and(|input| Zine::is_zine_file(&input));
    let (zines, games): (Vec<&str>, Vec<&str>) = sources.iter().map(AsRef::as_ref).partition(is_zine);
    let (mut report, _) = Run::asking(&seeded, |run, log| {
        log.each(&zines, |name, log| super::zine::make(run, &[name], log));
        if games.is_empty() { None } else { build_each(run, &games, log) }
    });
    report.seed = report.seed.filter(|_| options.seed.is_some());
    report.diagnostics.retain(|found| found.code != "printing");
    report
}

fn build_each(run: &Run<'_>, names: &[&str], log: &mut Log) -> Option<()> {
    let mut names = names.to_vec();
    names.dedup();
    let studios = log.each(&names, |name, log| Some((Studio::open(run, name, log)?, *name)));
    let all_opened = studios.iter().all(Option::is_some);
    let studios: Vec<_> = studios.into_iter().flatten().collect();
    let ids: Vec<&str> =
        studios.iter().flat_map(|(studio, _)| &studio.game.materials).map(|material| material.id.as_str()).collect();
    if all_opened {
        check_ids(&run.options.only, &ids, log)?;
    }
    log.each_forgetting(&studios, |(studio, name), log| studio.build(name, log));
    Some(())
}

fn check_ids(asked: &[String], known: &[&str], log: &mut Log) -> Option<()> {
    match asked.iter().find(|id| !known.contains(&id.as_str())) {
        Some(id) => log.fail(
            Diagnostic::error("unknown-id", format!("there is no material `{id}` to make here"))
                .hint(suggest(id, known.iter().copied())),
        ),
        None => Some(()),
    }
}

impl Studio<'_> {
    pub fn build(&self, name: &str, log: &mut Log) -> Option<()> {
        let options = self.options;
        let mut materials = self.wanted(&options.only, |_| true, log);
        if options.seed.is_none() {
            let needs_seed =
                |material: &&Material| material.is_seeded() || (material.stands_in() && options.only.is_empty());
            let skipped: Vec<&str> =
                materials.iter().copied().filter(needs_seed).map(|material| material.id.as_str()).collect();
            if !skipped.is_empty() {
                let note = Diagnostic::note(
                    "skipped",
                    format!("{}: left out {}, for want of a seed", self.game.id, skipped.join(", ")),
                );
                log.add(note.hint("Add --seed and any word to get them too."));
            }
            materials.retain(|material| !needs_seed(material));
        }
        if self.game.materials.is_empty() {
            log.add(Diagnostic::warning("nothing", "the game has no `materials` to print").at(&self.game.title.at));
        }
        let pieces =
            log.each(&materials, |material, log| self.material(material, Occasion { name, in_pack: true }, log));
        if options.only.is_empty() && options.format == Format::Pdf && !log.failed() {
            self.pack(&pieces.into_iter().flatten().collect::<Vec<Piece>>(), log)?;
        }
        Some(())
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
        let known = self.game.materials.iter().filter(|material| is_of_kind(&material.kind));
        check_ids(ids, &known.map(|material| material.id.as_str()).collect::<Vec<_>>(), log)?;
        Some(self.wanted(ids, is_of_kind, log))
    }

    fn wanted(&self, ids: &[String], is_of_kind: impl Fn(&Kind) -> bool, log: &mut Log) -> Vec<&Material> {
        let mut wanted: Vec<&Material> =
            self.game.materials.iter().filter(|material| is_of_kind(&material.kind)).collect();
        wanted.retain(|material| ids.is_empty() || ids.contains(&material.id));
        for unused in wanted.iter().filter(|material| material.copies(self.party) == 0 && !ids.is_empty()) {
            log.add(
                Diagnostic::warning(
                    "skipped",
                    format!("`{}` is not used with {} players", unused.id, self.party.players),
                )
                .at(&unused.title.at),
            );
        }
        wanted.retain(|material| material.copies(self.party) > 0);
        wanted
    }
}
