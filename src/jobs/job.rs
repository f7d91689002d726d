//! The jobs, and the one door to all of them.

use std::sync::Arc;

use super::log::Log;
use super::preset::{Subject, Vendor};
use super::run::Run;
use super::sink::{Discard, Sink};
use super::tabletop::Tabletop;
use super::{build, calibrate, deck, import, questions, rolls, starter, tabletop, zine};
use crate::base::options::{Binding, Format, Options};
use crate::base::report::Report;
use crate::base::threads::on_large_stacks;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::Files;

/// For seeded materials that are only checked, unless one is given.
const CHECKING_SEED: &str = "check";

/// What [`run`](crate::run) is to do. Each is a command of the program, and the manual describes it.
///
/// A game is named by the path of its YAML file, by a folder that holds `game.yaml`, or by a built-in id.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Job<'a> {
    /// Each game's materials, a file each, and one pack to print for tonight.
    Build(&'a [&'a str]),
    /// The same for all the built-in games that allow [`Options::players`].
    BuildAll,
    /// Finds all that a build of these games, spreadsheets or zines would find, and makes no file.
    Check(&'a [&'a str]),
    /// The same for the games of [`Job::BuildAll`].
    CheckAll,
    /// The cards of a spreadsheet, or a game's decks.
    Deck(&'a str),
    /// All of a game's that stands in for dice and cards.
    Preroll(&'a str),
    /// A zine of some games or manuscripts, or from one zine file.
    Zine(&'a [&'a str]),
    /// A zine of all the built-in games.
    ZineAll,
    /// Describes one game, or all the built-in ones, in [`Report::games`].
    List(Option<&'a str>),
    /// The exact chances of a game's tables, in [`Report::tables`].
    Odds(&'a str),
    /// Rolls on a game's table, given in that order, in [`Report::rolls`].
    Roll(&'a str, &'a str),
    /// Every printed string of a game, spreadsheet or zine, in one file.
    Wording(&'a str),
    /// A game's tables, for a virtual tabletop.
    Export(&'a str, Tabletop),
    /// The test page for a duplex printer.
    Calibrate,
    /// A starter game with this name or, given an id too, a copy of that built-in game or zine.
    New(&'a str, Option<&'a str>),
    /// A Tracery grammar or the oracles of a Datasworn ruleset, as a game folder.
    Import(&'a str),
}

/// Reads `files`, and hands each thing that it makes to `sink`. After an error, they are not to be used.
pub fn run_job(job: Job<'_>, files: &Arc<dyn Files>, sink: &dyn Sink, options: &Options) -> Report {
    on_large_stacks(|| match job {
        Job::Check(_) | Job::CheckAll => check(job, files, options),
        Job::Deck(_) => with_preset(job, Subject::Cards, files, sink, options),
        Job::Zine(_) | Job::ZineAll => with_preset(job, Subject::Zine, files, sink, options),
        _ => Run::new(files, sink, options).carry_out(|run, log| dispatch(job, run, None, log)),
    })
}

/// Gives the answer, if the job is a question.
fn dispatch(job: Job<'_>, run: &Run<'_>, vendor: Option<&Vendor>, log: &mut Log) -> Result<Report, Reported> {
    log.ok(check_options(job, run.options))?;
    let mut answer = Report::default();
    match job {
        // All that there is to build of a manuscript is its book, unless one of its pre-rolls is named.
        Job::Build(names) if run.options.only.is_empty() && zine::are_manuscripts(run, names) => {
            zine::named(run, names, None, log)?
        }
        Job::Build(names) => build::games(run, names, log)?,
        Job::BuildAll | Job::CheckAll => build::games(run, &build::games_for_tonight(run, log)?, log)?,
        Job::Check(names) => {
            let (zines, games): (Vec<&str>, Vec<&str>) = names.iter().partition(|name| run.names_a_zine(name));
            let zines = log.all(&zines, |name, log| zine::named(run, &[name], None, log));
            build::games(run, &games, log)?;
            zines?;
        }
        Job::Deck(source) => deck::decks(run, source, vendor, log)?,
        Job::Preroll(game) => build::stand_ins(run, game, log)?,
        Job::Zine(names) => zine::named(run, names, vendor, log)?,
        Job::ZineAll => zine::of_all_games(run, vendor, log)?,
        Job::List(game) => answer.games = Some(questions::list(run, game, log)?),
        Job::Odds(game) => answer.tables = Some(rolls::odds(&run.game(game, log)?)),
        Job::Roll(game, table) => answer.rolls = Some(rolls::roll(run, game, table, log)?),
        Job::Wording(source) => questions::wording(run, source, log)?,
        Job::Export(game, to) => tabletop::export(run, game, to, log)?,
        Job::Calibrate => calibrate::test_sheet(run, log)?,
        Job::Import(file) => import::import(run, file, log)?,
        Job::New(name, from) => starter::new_game(run, name, from, log)?,
    }
    Ok(answer)
}

/// Some formats and bindings are for one job alone.
fn check_options(job: Job<'_>, options: &Options) -> Result<(), Diagnostic> {
    let is_zine = matches!(job, Job::Zine(_) | Job::ZineAll | Job::Check(_));
    let (message, command) = match options.format {
        Some(Format::Xlsx) if !matches!(job, Job::Deck(_) | Job::Check(_)) => {
            ("--format xlsx is for cards".to_owned(), "deck")
        }
        Some(format @ (Format::Epub | Format::Html)) if !is_zine => {
            (format!("--format {} is for books", format.extension()), "zine")
        }
        _ if options.binding == Some(Binding::Perfect) && !is_zine => {
            ("--binding perfect is for books".to_owned(), "zine")
        }
        _ => return Ok(()),
    };
    Err(Diagnostic::error(Code::Option, message).hint(format!("Give it to `deckle {command}`.")))
}

/// A build whose files go nowhere.
fn check(job: Job<'_>, files: &Arc<dyn Files>, options: &Options) -> Report {
    let seeded = Options { seed: options.seed.clone().or(Some(CHECKING_SEED.into())), ..options.clone() };
    let mut report = Run::new(files, &Discard, &seeded).checking().carry_out(|run, log| dispatch(job, run, None, log));
    report.seed = report.seed.filter(|_| options.seed.is_some());
    report.forget_files();
    report
}

/// A preset puts the vendor's figures in place of the user's options.
fn with_preset(job: Job<'_>, subject: Subject, files: &Arc<dyn Files>, sink: &dyn Sink, options: &Options) -> Report {
    let vendor = Vendor::asked(files, options, subject);
    let settled = if let Ok(Some(vendor)) = &vendor { vendor.settle(options) } else { options.clone() };
    Run::new(files, sink, &settled).carry_out(|run, log| {
        let vendor = log.ok(vendor)?;
        log.report_all(vendor.iter().flat_map(|vendor| vendor.overruled(options)));
        dispatch(job, run, vendor.as_ref(), log)
    })
}
