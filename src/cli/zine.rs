//! `deckle zine`

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use deckle::internal::zine_presets;
use deckle::{Binding, Length, Report, Size};

use super::flags::{Printing, at_least_one};

const FORMATS: &str = "pdf for printing, png or svg for a picture of each page, epub for an e-book, or html for one web \
                       page [default: pdf]";

#[derive(Args)]
#[command(mut_arg("format", |flag| flag.help(FORMATS)))]
pub struct Zine {
    /// Games, Markdown files or a folder of them, one zine file, or `anthology`
    #[arg(value_name = "GAME|FILE", required_unless_present = "all", conflicts_with = "all")]
    sources: Vec<String>,
    /// All the built-in games
    #[arg(long)]
    all: bool,
    /// How it is bound [default: saddle]
    #[arg(long)]
    binding: Option<Binding>,
    /// The width of a glued book's spine, such as 6mm [default: from the number of pages]
    #[arg(long, value_name = "LENGTH")]
    spine: Option<Length>,
    /// Show facing pages side by side in the PDF for reading
    #[arg(long)]
    spreads: bool,
    /// The size of a finished page, such as a6 [default: half the paper]
    #[arg(long, value_name = "SIZE")]
    page: Option<Size>,
    /// For a thick book to sew: fold it in sets of at most this many sheets of paper
    #[arg(long, value_name = "SHEETS", value_parser = at_least_one)]
    signature: Option<u32>,
    /// The inner pages of a folded book stick out. Move those on each further sheet of paper this much nearer the fold,
    /// such as 0.1mm
    #[arg(long, value_name = "LENGTH")]
    creep: Option<Length>,
    /// Make the files that a print shop asks for
    #[arg(long, value_parser = PossibleValuesParser::new(zine_presets()))]
    preset: Option<String>,
    /// The color profile (ICC file) that your print shop gave you, for a preset with CMYK inks
    #[arg(long, value_name = "FILE", requires = "preset")]
    icc: Option<PathBuf>,
    /// Make each page of a CMYK press file one picture, in place of text and lines
    #[arg(long, requires = "preset")]
    raster: bool,
    #[command(flatten)]
    printing: Printing,
}

impl Zine {
    pub fn run(self) -> Report {
        let mut options = self.printing.options_for(self.preset, self.icc);
        options.raster = self.raster;
        options.binding = self.binding;
        options.spine = self.spine;
        options.spreads = self.spreads;
        options.page = self.page;
        options.signature = self.signature.map(|sheets| sheets as usize);
        options.creep = self.creep.unwrap_or_default();
        if self.all { deckle::zine_all(&options) } else { deckle::zine(&self.sources, &options) }
    }
}
