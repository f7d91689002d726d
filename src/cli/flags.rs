//! Options that several commands share.

use std::path::PathBuf;

use clap::Args;
use deckle::{Flip, Format, Ink, Options, Size};

#[derive(Args)]
#[command(next_help_heading = "Text and design")]
pub struct Reading {
    /// Replace the game's text with that of a file from `deckle wording`
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// Override built-in templates with those in a folder
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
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
    /// a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Paper")]
    paper: Option<Size>,
    /// The ink to print with [default: color]
    #[arg(long, ignore_case = true, help_heading = "Paper")]
    ink: Option<Ink>,
    /// How the printer turns the sheet [default: short-edge for a booklet by itself, else long-edge]
    #[arg(long, ignore_case = true, help_heading = "Paper")]
    flip: Option<Flip>,
}

#[derive(Args)]
#[command(next_help_heading = "Files")]
pub struct Destination {
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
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
    #[arg(long)]
    dpi: Option<f64>,
    #[command(flatten)]
    design: Design,
}

impl Reading {
    pub fn options(self) -> Options {
        let mut options = Options::default();
        (options.wording, options.templates) = (self.wording, self.templates);
        options
    }
}

impl Design {
    pub fn options(self) -> Options {
        let mut options = self.reading.options();
        (options.font_paths, options.theme) = (self.font_path, self.theme);
        options.paper = self.paper.unwrap_or(options.paper);
        options.ink = self.ink.unwrap_or(options.ink);
        options.flip = self.flip.or(options.flip);
        options
    }
}

impl Destination {
    pub fn apply(self, mut options: Options) -> Options {
        (options.out, options.force) = (self.out, self.force);
        options
    }
}

impl Printing {
    pub fn options(self) -> Options {
        let mut options = self.destination.apply(self.design.options());
        options.format = self.format.unwrap_or(options.format);
        options.dpi = self.dpi.unwrap_or(options.dpi);
        options
    }
}
