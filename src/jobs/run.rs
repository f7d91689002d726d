//! One run of a job: its files, its sink, its options and its seed.

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::log::Log;
use super::sink::Sink;
use crate::base::options::Options;
use crate::base::report::Report;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::chance::fresh_seed;
use crate::files::{Files, Folder, Input};
use crate::game::zine::Zine;
use crate::game::{DeckOptions, Game, Loader};
use crate::impose::offset;
use crate::source::Wording;
use crate::text::inline::LITERAL;

pub struct Run<'a> {
    pub files: &'a Arc<dyn Files>,
    pub sink: &'a dyn Sink,
    pub options: &'a Options,
    /// Whether its log is to have every page that was proofed.
    pub keeps_proofs: bool,
    /// Errors of the proof, as they print, that are not to stop it. They stay with their pages.
    pub overlooked: HashSet<String>,
    /// Whether it is a `check`, which looks for more than a build does.
    pub is_check: bool,
    /// Whether a build deals its decks though the options have no seed.
    pub deals_decks: bool,
    decks: DeckOptions,
    templates: Option<Folder>,
    seed: OnceLock<String>,
}

impl<'a> Run<'a> {
    pub fn new(files: &'a Arc<dyn Files>, sink: &'a dyn Sink, options: &'a Options) -> Self {
        let templates = options.templates.as_deref().map(|path| Folder::new(files, path));
        let decks = DeckOptions {
            patterns: options.pattern.iter().chain(&options.more_patterns).cloned().collect(),
            even: options.even,
            repeats: options.repeats,
            keep: None,
            is_trial: false,
            has_template: options.template.is_some(),
        };
        Self {
            files,
            sink,
            options,
            keeps_proofs: false,
            overlooked: HashSet::new(),
            is_check: false,
            deals_decks: false,
            decks,
            templates,
            seed: OnceLock::new(),
        }
    }

    pub fn checking(mut self) -> Self {
        (self.is_check, self.decks.is_trial) = (true, true);
        self
    }

    /// The seed is for decks alone, and brings no pre-rolls.
    pub fn dealing(self, seed: &str) -> Self {
        Self { deals_decks: true, seed: self.options.seed.as_deref().unwrap_or(seed).to_owned().into(), ..self }
    }

    /// Does a job, and adds what it logged to the answer that it gives.
    pub fn carry_out(mut self, job: impl FnOnce(&Self, &mut Log) -> Result<Report, Reported>) -> Report {
        let mut log = Log::default();
        let answer = log.ok(self.check_options().and_then(|()| self.read_kept())).and_then(|()| job(&self, &mut log));
        if answer.is_err() && log.passed().is_ok() {
            let message = "Deckle stopped without a reason, which is a bug. Please report it.";
            log.report(Diagnostic::error(Code::Internal, message));
        }
        crate::proof::merge_missing_glyphs(&mut log.diagnostics);
        let mut seen = HashSet::new();
        log.diagnostics.retain(|found| seen.insert((found.message.clone(), found.file.clone(), found.line)));
        let (seed, files, diagnostics) = (self.seed.into_inner(), log.files, log.diagnostics);
        let mut report = Report { seed, files, diagnostics, cards: log.cards, ..answer.unwrap_or_default() };
        if !report.succeeded() {
            report.forget_files();
        }
        report
    }

    /// Asking marks the run as random.
    pub fn seed(&self) -> &str {
        self.seed.get_or_init(|| self.options.seed.clone().unwrap_or_else(fresh_seed))
    }

    pub fn loader(&self) -> Loader<'_> {
        let options = self.options;
        Loader {
            templates: self.templates.as_ref(),
            theme: options.theme.as_deref(),
            worksheet: options.worksheet.as_deref(),
            decks: &self.decks,
            columns: &options.columns,
            all_columns: options.all_columns,
            deck_title: options.deck_title.as_deref(),
            lang: options.lang.as_deref(),
            observer: &options.observer,
        }
    }

    /// What an argument names.
    pub fn input(&self, name: &str, log: &mut Log) -> Result<Input, Reported> {
        log.ok(Input::find(self.files, name))
    }

    /// What an option names.
    pub fn file(&self, path: &Path) -> Result<Input, Diagnostic> {
        Input::at(self.files, path)
    }

    pub fn names_a_zine(&self, name: &str) -> bool {
        Input::find(self.files, name).is_ok_and(|input| input.is_manuscript() || Zine::is_zine_file(&input))
    }

    /// Reading goes on without a wording file that is broken, to find the game's own mistakes too.
    pub fn wording(&self, log: &mut Log) -> Wording {
        let input = self.options.wording.as_deref().and_then(|path| log.ok(self.file(path)).ok());
        input.map(|input| Wording::from_file(&input.file, &mut log.diagnostics)).unwrap_or_default()
    }

    pub fn game(&self, name: &str, log: &mut Log) -> Result<Game, Reported> {
        let input = self.input(name, log)?;
        if input.is_manuscript() {
            return Arc::into_inner(self.zine(&input, log)?.front).ok_or(Reported);
        }
        if Zine::is_zine_file(&input) {
            let error = Diagnostic::invalid(format!("`{name}` is a zine, not a game")).in_file(input.file.name);
            return log.fail(error.hint("Give it alone to `deckle zine`."));
        }
        let game = self.loader().load(&input, self.wording(log), &mut log.diagnostics)?;
        log.passed().map(|()| game)
    }

    /// A built-in game in its own words.
    pub fn built_in_game(&self, id: &str, log: &mut Log) -> Result<Game, Reported> {
        self.loader().load(&log.ok(Input::built_in(id))?, Wording::default(), &mut log.diagnostics)
    }

    /// Of a zine file or a manuscript.
    pub fn zine(&self, input: &Input, log: &mut Log) -> Result<Zine, Reported> {
        if input.is_manuscript() {
            return self.loader().load_manuscripts(
                std::slice::from_ref(input),
                self.wording(log),
                &mut log.diagnostics,
            );
        }
        self.loader().load_zine(input, self.wording(log), &mut log.diagnostics)
    }

    fn read_kept(&mut self) -> Result<(), Diagnostic> {
        self.decks.keep = self.options.keep.as_deref().map(|path| self.file(path)).transpose()?.map(|input| input.file);
        Ok(())
    }

    fn check_options(&self) -> Result<(), Diagnostic> {
        let options = self.options;
        [options.back_right, options.back_down].into_iter().try_for_each(offset::check)?;
        let lengths = [("--bleed", options.card_bleed()), ("--gutter", options.gutter), ("--creep", options.creep)];
        let is_odd = |seed: &String| seed.len() > 400 || seed.contains(|c: char| c.is_control() || c == LITERAL);
        let problem = if let Some((flag, _)) = lengths.iter().find(|(_, length)| !(0.0..=25.0).contains(&length.0)) {
            format!("{flag} must be from 0 to 25 mm")
        } else if !(options.dpi >= 10.0 && options.dpi.is_finite()) {
            "--dpi must be at least 10".into()
        } else if !options.paper.is_paper() {
            format!("paper of {} is too small to print on", options.paper)
        } else if options.seed.as_ref().is_some_and(is_odd) {
            "a seed is one line of text, of at most 400 bytes".into()
        } else if [options.count.map(|count| count as usize), options.draw, options.signature].contains(&Some(0)) {
            "--count, --draw and --signature must be at least 1".into()
        } else if options.templates.as_ref().is_some_and(|folder| !self.files.is_folder(folder)) {
            return Err(Diagnostic::error(Code::MissingFile, "--templates does not name a folder"));
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(Code::Option, problem))
    }
}
