//! One run of a job: its seed, its findings, and files that land all together or not at all.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::OnceLock;

use super::log::Log;
use crate::base::options::Options;
use crate::base::report::{OutputFile, Report};
use crate::base::{Code, Diagnostic};
use crate::chance::fresh_seed;
use crate::files::Input;
use crate::game::{Game, Loader};
use crate::native::store::{self, Batch, CardRecord};
use crate::source::Wording;
use crate::text::inline::LITERAL;

pub struct Run<'a> {
    pub options: &'a Options,
    command: &'static str,
    /// `None` when only checking.
    batch: Option<Batch>,
    pub purpose: Purpose,
    seed: OnceLock<String>,
}

/// What becomes of a run's pages. A preview keeps those of the files with one `role`.
pub enum Purpose {
    Files,
    /// With `cards`, a deck gives those of its faces in place of its sheets.
    Pages {
        role: &'static str,
        cards: Option<Range<usize>>,
    },
    Pdf {
        role: &'static str,
    },
}

impl Purpose {
    pub fn keeps(&self, output: Output<'_>) -> bool {
        matches!(self, Self::Pages { role, .. } | Self::Pdf { role } if *role == output.role)
    }
}

/// Where one game's files go.
pub struct Outlet<'a> {
    target: Option<(&'a Batch, store::Folder)>,
    game: String,
}

/// A file about to be written.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub name: &'a str,
    pub role: &'static str,
    pub material: Option<&'a str>,
    pub pages: Option<usize>,
}

impl<'a> Run<'a> {
    /// Does `job`, and puts its files in place unless it found an error.
    pub fn writing(
        command: &'static str,
        options: &'a Options,
        job: impl FnOnce(&Run<'a>, &mut Log) -> Option<()>,
    ) -> Report {
        let batch = Some(Batch::new(&options.out, options.force));
        Self { options, command, batch, purpose: Purpose::Files, seed: OnceLock::new() }.finish(job).0
    }

    /// Does `job` and writes nothing.
    pub fn asking<T>(options: &'a Options, job: impl FnOnce(&Run<'a>, &mut Log) -> Option<T>) -> (Report, Option<T>) {
        Self::previewing(Purpose::Files, options, job)
    }

    /// Does `job`, which finds in its log what `purpose` asks for.
    pub fn previewing<T>(
        purpose: Purpose,
        options: &'a Options,
        job: impl FnOnce(&Run<'a>, &mut Log) -> Option<T>,
    ) -> (Report, Option<T>) {
        Self { options, command: "check", batch: None, purpose, seed: OnceLock::new() }.finish(job)
    }

    fn finish<T>(self, job: impl FnOnce(&Run<'a>, &mut Log) -> Option<T>) -> (Report, Option<T>) {
        let mut log = Log::default();
        let answer = log.ok(check_options(self.options)).and_then(|()| job(&self, &mut log));
        if answer.is_none() && self.batch.is_some() && !log.failed() {
            log.add(Diagnostic::error(
                Code::Internal,
                "Deckle stopped without a reason, which is a bug. Please report it.",
            ));
        }
        if let Some(batch) = self.batch.filter(|_| !log.failed()) {
            log.diagnostics.extend(batch.commit().unwrap_or_else(|errors| errors));
        }
        if log.failed() {
            log.files.clear();
            // How to print is beside the point when there is nothing to print.
            log.diagnostics.retain(|found| !found.is(Code::Printing));
        }
        let mut seen = HashSet::new();
        log.diagnostics.retain(|found| seen.insert((found.message.clone(), found.file.clone(), found.line)));
        (
            Report {
                seed: self.seed.into_inner(),
                files: log.files,
                diagnostics: log.diagnostics,
                ..Report::default()
            },
            answer,
        )
    }

    /// Asking marks the run as random.
    pub fn seed(&self) -> &str {
        self.seed.get_or_init(|| self.options.seed.clone().unwrap_or_else(fresh_seed))
    }

    pub fn loader(&self) -> Loader<'a> {
        let options = self.options;
        Loader {
            templates: options.templates.as_deref(),
            theme: options.theme.as_deref(),
            worksheet: options.worksheet.as_deref(),
            pattern: options.pattern.as_deref(),
        }
    }

    pub fn wording(&self, log: &mut Log) -> Wording {
        self.options.wording.as_ref().map(|path| Wording::from_path(path, &mut log.diagnostics)).unwrap_or_default()
    }

    pub fn game(&self, name: &str, log: &mut Log) -> Option<Game> {
        let input = log.ok(Input::find(name))?;
        if crate::game::zine::Zine::is_zine_file(&input) {
            return log.fail(
                Diagnostic::error(Code::Invalid, format!("`{name}` is a zine, not a game"))
                    .in_file(input.file.name)
                    .hint("Give it alone to `deckle zine`."),
            );
        }
        let game = self.loader().load(&input, self.wording(log), &mut log.diagnostics).ok();
        game.filter(|_| !log.failed())
    }

    pub fn outlet(&self, game: &Game) -> Outlet<'_> {
        let options = self.options;
        let making = options.preset.as_deref().unwrap_or(options.file_format().extension());
        let run = format!("{} {making} {}{}", self.command, game.folder.landmark(), game.source);
        let is_whole = options.only.is_empty() && options.changed_since.is_none();
        let folder = |batch| (batch, Batch::folder(batch, &game.id, &run, is_whole));
        Outlet { target: self.batch.as_ref().map(folder), game: game.id.clone() }
    }
}

fn check_options(options: &Options) -> Result<(), Diagnostic> {
    [options.back_right, options.back_down].into_iter().try_for_each(crate::impose::offset::check)?;
    let lengths = [("--bleed", options.card_bleed()), ("--gutter", options.gutter), ("--creep", options.creep)];
    let problem = if let Some((flag, _)) = lengths.iter().find(|(_, length)| !(0.0..=25.0).contains(&length.0)) {
        format!("{flag} must be from 0 to 25 mm")
    } else if !(options.dpi >= 10.0 && options.dpi.is_finite()) {
        "--dpi must be at least 10".into()
    } else if !options.paper.is_paper() {
        format!("paper of {} is too small to print on", options.paper)
    } else if options
        .seed
        .as_ref()
        .is_some_and(|seed| seed.len() > 400 || seed.contains(|c: char| c.is_control() || c == LITERAL))
    {
        "a seed is one line of text, of at most 400 bytes".into()
    } else if [options.count.map(|count| count as usize), options.draw, options.signature].contains(&Some(0)) {
        "--count, --draw and --signature must be at least 1".into()
    } else if options.templates.as_ref().is_some_and(|folder| !folder.is_dir()) {
        return Err(Diagnostic::error(Code::MissingFile, "--templates does not name a folder"));
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(Code::Option, problem))
}

impl Outlet<'_> {
    pub fn write(&self, output: Output<'_>, bytes: &[u8], log: &mut Log) -> Option<()> {
        crate::base::activity::progress();
        let Some((batch, folder)) = &self.target else { return Some(()) };
        let path = log.ok(batch.add(folder, output.name, bytes))?;
        let material = output.material.map(str::to_owned);
        log.files.push(OutputFile { path, role: output.role, game: self.game.clone(), material, pages: output.pages });
        Some(())
    }

    pub fn record_cards(&self, deck: &str, cards: Vec<CardRecord>) {
        if let Some((batch, folder)) = &self.target {
            batch.record_cards(folder, deck, cards);
        }
    }
}
