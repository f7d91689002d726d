//! Each job as a function that reads the disk and writes to the output folder.

use std::path::Path;

use super::disk::disk;
use super::new_folder::run_into;
use super::to_disk::run_to_disk;
use crate::base::options::Options;
use crate::base::report::Report;
use crate::jobs::preview::Preview;
use crate::jobs::{Discard, Job, Tabletop, run_job};

fn names(names: &[impl AsRef<str>]) -> Vec<&str> {
    names.iter().map(AsRef::as_ref).collect()
}

/// For a job that writes nothing.
fn ask(job: Job<'_>, options: &Options) -> Report {
    run_job(job, &disk(), &Discard, options)
}

/// Makes each game's materials, a file each, and one pack to print for tonight.
///
/// A game is a YAML file, a folder that holds `game.yaml`, or a built-in game's id. Nothing is random unless
/// there is an [`Options::seed`]; without one, seeded materials are skipped with a note.
pub fn build(games: &[impl AsRef<str>], options: &Options) -> Report {
    run_to_disk("build", Job::Build(&names(games)), options)
}

/// [`build`] for all the built-in games or, given [`Options::players`], for those that allow that many.
pub fn build_all(options: &Options) -> Report {
    run_to_disk("build", Job::BuildAll, options)
}

/// Finds everything that a build of these games, spreadsheets or zines would find, and writes nothing.
///
/// Seeded materials are tried with a fixed seed, unless one is given.
pub fn check(sources: &[impl AsRef<str>], options: &Options) -> Report {
    ask(Job::Check(&names(sources)), options)
}

/// [`check`] for the games that [`build_all`] would build.
pub fn check_all(options: &Options) -> Report {
    ask(Job::CheckAll, options)
}

/// Makes the cards of a spreadsheet, or a game's decks.
///
/// [`Options::only`] may also name a table, list or choice, which becomes a card for each row.
/// [`Options::preset`] makes files for a print shop or a virtual table, and [`Options::changed_since`] only the
/// cards that differ from an earlier build.
pub fn deck(source: &str, options: &Options) -> Report {
    run_to_disk("deck", Job::Deck(source), options)
}

/// Makes everything of a game's that stands in for dice and cards: booklets, private slips, and cut-outs.
pub fn preroll(game: &str, options: &Options) -> Report {
    run_to_disk("preroll", Job::Preroll(game), options)
}

/// Makes a zine of some games, or from one zine file: a tagged PDF to read, and an imposed one to print.
///
/// With [`Options::preset`] it makes a print shop's files instead.
pub fn zine(sources: &[impl AsRef<str>], options: &Options) -> Report {
    run_to_disk("zine", Job::Zine(&names(sources)), options)
}

/// [`zine`] for the built-in anthology, followed by every built-in game that is not in it.
pub fn zine_all(options: &Options) -> Report {
    run_to_disk("zine", Job::ZineAll, options)
}

/// Describes one game, or all the built-in ones, in [`Report::games`].
pub fn list(game: Option<&str>, options: &Options) -> Report {
    ask(Job::List(game), options)
}

/// Counts the exact chance of every row of every table, in [`Report::tables`].
pub fn odds(game: &str, options: &Options) -> Report {
    ask(Job::Odds(game), options)
}

/// Rolls or draws on a table [`Options::count`] times, in [`Report::rolls`].
pub fn roll(game: &str, table: &str, options: &Options) -> Report {
    ask(Job::Roll(game, table), options)
}

/// Writes every printed string of a game, spreadsheet or zine to one file, for [`Options::wording`] to apply.
pub fn wording(game: &str, options: &Options) -> Report {
    run_to_disk("wording", Job::Wording(game), options)
}

/// Writes each of a game's tables for a virtual tabletop, and reports every one that is rolled differently there.
pub fn export(game: &str, to: Tabletop, options: &Options) -> Report {
    run_to_disk("export", Job::Export(game, to), options)
}

/// Makes one duplex sheet with rulers and verniers, which show a printer's flip and back offset.
///
/// Like every duplex job it is corrected by [`Options::back_right`] and [`Options::back_down`]: leave them at zero
/// to measure a printer, and set them to see that the sheet then reads zero.
pub fn calibrate(options: &Options) -> Report {
    run_to_disk("calibrate", Job::Calibrate, options)
}

/// Writes a starter game to `folder` or, given `from`, a copy of that built-in game or zine with its themes.
///
/// The JSON Schema goes beside it, for editors. No file is ever replaced: if one is in the way, none is written.
pub fn new_game(folder: &Path, from: Option<&str>, options: &Options) -> Report {
    let whole = std::path::absolute(folder).unwrap_or_default();
    run_into(Some(folder), Job::New(&whole.file_name().unwrap_or_default().to_string_lossy(), from), options)
}

/// Writes a Tracery grammar, or the oracles of a Datasworn ruleset, as a game's folder in [`Options::out`].
///
/// The files are the user's from then on. None is ever replaced: if one is in the way, none is written.
pub fn import(file: &str, options: &Options) -> Report {
    run_into(None, Job::Import(file), options)
}

/// Reads a game, spreadsheet or zine file, to lay out its pages in memory. Nothing is written.
///
/// ```
/// let preview = deckle::internal::preview("examples/night-ferry", &deckle::Options::default());
/// let proofs = preview.pages("questions", 0..2);
/// assert_eq!(proofs.pages.len(), 2);
/// assert!(proofs.pages[0].png(96.0).unwrap().starts_with(b"\x89PNG"));
/// ```
pub fn preview(source: &str, options: &Options) -> Preview {
    Preview::open(disk(), source, options)
}
