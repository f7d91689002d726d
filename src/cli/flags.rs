//! Options that several commands share.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::Args;
use deckle::internal::Settings;
use deckle::{Diagnostic, Flip, Format, Ink, Length, Options, Report, Size};

static SAVED: LazyLock<Result<Settings, Vec<Diagnostic>>> =
    LazyLock::new(|| Settings::path().map_or(Ok(Settings::default()), |path| Settings::read(&path)));

/// What is wrong with the settings file, if anything. A command that prints must not go on without them.
pub fn broken_settings() -> Option<Report> {
    let errors = SAVED.as_ref().err()?;
    let mut report = Report::default();
    report.diagnostics.clone_from(errors);
    Some(report)
}

pub fn apply_saved(options: &mut Options) {
    if let Ok(settings) = &*SAVED {
        settings.apply(options);
    }
}

#[derive(Args)]
pub struct Players {
    /// Everyone at the table, a GM included [default: the game's most, or four]
    #[arg(id = "players", long = "players", value_name = "N")]
    pub count: Option<u32>,
}

#[derive(Args)]
pub struct Cards {
    /// The size of cards: poker, bridge, mini, tarot, square, index, or one such as 70x100mm
    #[arg(long)]
    size: Option<Size>,
    /// How far the ground of cards runs past the cut, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    bleed: Option<Length>,
    /// Generate cards from the columns or tables named in braces; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Vec<String>,
    /// Use up each list before repeating from it
    #[arg(long)]
    even: bool,
    /// Allow a pattern to make the same card twice
    #[arg(long)]
    repeats: bool,
    /// A Tera template for the fronts of cards, in Typst or SVG
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// The worksheet to read, by name or number
    #[arg(long, alias = "sheet", value_name = "NAME")]
    worksheet: Option<String>,
    /// What a column is, such as text=Effect, stat=Attack or none=Notes; may be repeated
    #[arg(long, value_name = "KEY=HEADER")]
    column: Vec<String>,
    /// Print the columns that Deckle does not know too
    #[arg(long)]
    all_columns: bool,
    /// The title of a spreadsheet's deck, for its backs and box [default: the file's name]
    #[arg(long = "title", value_name = "TEXT")]
    deck_title: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Text and design")]
pub struct Reading {
    /// Replace the game's text with that of a file from `deckle wording`
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// Override built-in templates with those in a folder
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The language of a file that does not say, such as de or he
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Text and design")]
pub struct Design {
    #[command(flatten)]
    reading: Reading,
    /// Use the fonts in a folder too
    #[arg(long, value_name = "DIR")]
    font_path: Vec<PathBuf>,
    /// Use this theme in place of the file's own
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    #[command(flatten)]
    printer: Printer,
}

/// What the settings file can hold too.
#[derive(Args)]
#[command(next_help_heading = "Paper")]
pub struct Printer {
    /// a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Size>,
    /// The ink to print with [default: color]
    #[arg(long, ignore_case = true)]
    ink: Option<Ink>,
    /// Set text in at least 14 pt; boards and cards get their words on pages beside them
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    large_print: Option<bool>,
    /// Put the backs in reverse order, for sheets that are turned by hand
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    reverse_backs: Option<bool>,
    /// How the printer turns the sheet [default: short-edge for a booklet by itself, else long-edge]
    #[arg(long, ignore_case = true)]
    flip: Option<Flip>,
    /// How far right the printer lays backs, as read from `deckle calibrate`, such as -0.5mm
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    back_right: Option<Length>,
    /// How far down the printer lays backs, likewise
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    back_down: Option<Length>,
}

#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct Destination {
    /// The folder to write to [default: output]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that Deckle did not write, or that were edited since
    #[arg(long)]
    force: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct Printing {
    #[command(flatten)]
    destination: Destination,
    /// The kind of file [default: pdf]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// The resolution of PNG files [default: 300]
    #[arg(long, value_parser = resolution)]
    dpi: Option<f64>,
    /// Keep pictures whole in PDF and SVG files: not cropped, scaled or turned into JPEG
    #[arg(long)]
    original_pictures: bool,
    #[command(flatten)]
    design: Design,
}

impl Cards {
    pub fn apply(self, options: &mut Options) {
        options.size = self.size;
        options.bleed = self.bleed;
        let mut patterns = self.pattern.into_iter();
        (options.pattern, options.more_patterns) = (patterns.next(), patterns.collect());
        options.even = self.even;
        options.repeats = self.repeats;
        options.template = self.template;
        options.worksheet = self.worksheet;
        options.columns = self.column;
        options.all_columns = self.all_columns;
        options.deck_title = self.deck_title;
    }
}

impl Reading {
    pub fn options(self) -> Options {
        let mut options = super::observer::default_options();
        options.wording = self.wording;
        options.templates = self.templates;
        options.lang = self.lang;
        options
    }
}

impl Design {
    pub fn options(self) -> Options {
        let mut options = self.reading.options();
        options.font_paths = self.font_path;
        options.theme = self.theme;
        apply_saved(&mut options);
        self.printer.settings().apply(&mut options);
        options
    }
}

impl Printer {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.paper = self.paper;
        settings.ink = self.ink;
        settings.large_print = self.large_print;
        settings.reverse_backs = self.reverse_backs;
        settings.flip = self.flip;
        settings.back_right = self.back_right;
        settings.back_down = self.back_down;
        settings
    }
}

impl Destination {
    pub fn apply(self, mut options: Options) -> Options {
        options.follows_output_link = self.out.is_some();
        options.out = self.out.unwrap_or(options.out);
        options.force = self.force;
        options
    }
}

impl Printing {
    pub fn options(self) -> Options {
        let mut options = self.destination.apply(self.design.options());
        options.format = self.format;
        options.dpi = self.dpi.unwrap_or(options.dpi);
        options.original_pictures = self.original_pictures;
        options
    }

    /// A home printer that has only black ink is no reason to order cards in gray.
    pub fn options_for(self, preset: Option<String>, icc: Option<PathBuf>) -> Options {
        let ink = self.design.printer.ink.or(preset.is_some().then_some(Ink::Color));
        let mut options = self.options();
        options.ink = ink.unwrap_or(options.ink);
        options.preset = preset;
        options.icc = icc;
        options
    }
}

pub fn at_least_one(typed: &str) -> Result<u32, &'static str> {
    typed.parse().ok().filter(|count| *count > 0).ok_or("give a whole number, at least 1")
}

fn resolution(typed: &str) -> Result<f64, &'static str> {
    typed.parse().ok().filter(|dpi: &f64| dpi.is_finite() && *dpi >= 10.0).ok_or("give a number, at least 10")
}
