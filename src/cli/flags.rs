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
    /// Everyone at the table, a GM included [default: the most that the game allows, or four if it has no limit]
    #[arg(id = "players", long = "players", value_name = "N", value_parser = whole_number)]
    pub count: Option<u32>,
}

#[derive(Args)]
pub struct Cards {
    /// The size of cards: poker, bridge, mini, tarot, square, index, or one such as 70x100mm
    #[arg(long)]
    size: Option<Size>,
    /// How far each card's background runs on past the cut, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    bleed: Option<Length>,
    /// Deal cards from a sentence with gaps, such as "{who} wants {what}"; each gap names a column or table. Give it
    /// again for more sentences
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Vec<String>,
    /// Use up each list before repeating from it
    #[arg(long)]
    even: bool,
    /// Allow a pattern to make the same card twice
    #[arg(long)]
    repeats: bool,
    /// Your own template for the fronts of cards: an SVG or Typst file
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// Which tab of the spreadsheet to read, by name or number
    #[arg(long, alias = "sheet", value_name = "NAME")]
    worksheet: Option<String>,
    /// Say what a column is: text=Effect prints your column Effect as the text, and none=Notes leaves Notes out. Give
    /// it again for more columns
    #[arg(long, value_name = "KEY=HEADER")]
    column: Vec<String>,
    /// Also print the columns that Deckle does not know
    #[arg(long)]
    all_columns: bool,
    /// The title of a spreadsheet's deck, for its backs and box [default: the file's name]
    #[arg(long = "title", value_name = "TEXT")]
    deck_title: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Text and design")]
pub struct Reading {
    /// Use other words, such as a translation, from a file that `deckle wording` made
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// Use the templates in this folder in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The language of your text, such as de or he, unless its file names one
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Text and design")]
pub struct Design {
    #[command(flatten)]
    reading: Reading,
    /// Also use the fonts in this folder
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
    /// The paper in your printer: a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Size>,
    /// The ink to print with [default: color]
    #[arg(long)]
    ink: Option<Ink>,
    /// Make text at least 14 pt. Boards and cards keep their size, and their words are printed large on extra pages.
    /// Add =false to overrule your settings
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "false", hide_possible_values = true)]
    large_print: Option<bool>,
    /// Put the backs in reverse order, for printing both sides by hand
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "false", hide_possible_values = true)]
    reverse_backs: Option<bool>,
    /// Which edge your printer turns the paper on [default: short-edge for a booklet by itself, otherwise long-edge]
    #[arg(long)]
    flip: Option<Flip>,
    /// If the backs print too far to the right, by how much, such as 0.5mm. Less than 0 means to the left.
    /// `deckle calibrate` measures it
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    back_right: Option<Length>,
    /// If the backs print too low, by how much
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
    /// pdf for printing, or png or svg for a picture of each page [default: pdf]
    #[arg(long, hide_possible_values = true)]
    format: Option<Format>,
    /// How many pixels a PNG has to the inch [default: 300]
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
        options.preset = preset.map(|name| name.to_lowercase());
        options.icc = icc;
        options
    }
}

fn whole_number(typed: &str) -> Result<u32, &'static str> {
    typed.parse().map_err(|_| "give a whole number, such as 3")
}

pub fn at_least_one(typed: &str) -> Result<u32, &'static str> {
    typed.parse().ok().filter(|count| *count > 0).ok_or("give a whole number, at least 1")
}

fn resolution(typed: &str) -> Result<f64, &'static str> {
    typed.parse().ok().filter(|dpi: &f64| dpi.is_finite() && *dpi >= 10.0).ok_or("give a number, at least 10")
}
