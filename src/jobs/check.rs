//! A build that writes nothing.

use super::build::{build_each, games_for_tonight};
use super::log::Log;
use super::run::Run;
use crate::base::Code;
use crate::base::options::Options;
use crate::base::report::Report;
use crate::files::Input;
use crate::game::zine::Zine;

/// For seeded materials, unless one is given.
const SEED: &str = "check";

/// Finds everything that a build of these games, spreadsheets or zines would find, and writes nothing.
///
/// Seeded materials are tried with a fixed seed, unless one is given.
pub fn check(sources: &[impl AsRef<str>], options: &Options) -> Report {
    let is_zine = |name: &&str| Input::find(name).is_ok_and(|input| Zine::is_zine_file(&input));
    let (zines, games): (Vec<&str>, Vec<&str>) = sources.iter().map(AsRef::as_ref).partition(is_zine);
    rehearse(options, |run, log| {
        log.each(&zines, |name, log| super::zine::make(run, &[name], log));
        if games.is_empty() { None } else { build_each(run, &games, log) }
    })
}

/// [`check`] for the games that [`build_all`](crate::build_all) would build.
pub fn check_all(options: &Options) -> Report {
    rehearse(options, |run, log| build_each(run, &games_for_tonight(run, log)?, log))
}

fn rehearse(options: &Options, job: impl FnOnce(&Run<'_>, &mut Log) -> Option<()>) -> Report {
    let seeded = Options { seed: options.seed.clone().or(Some(SEED.into())), ..options.clone() };
    let (mut report, _) = Run::asking(&seeded, job);
    report.seed = report.seed.filter(|_| options.seed.is_some());
    report.diagnostics.retain(|found| !found.is(Code::Printing));
    report
}
