//! The commands that make files.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use deckle::{ArtFit, Backs, Binding, CardLayout, Length, Report, Size};

use super::flags::{Destination, Printing, Reading};
use super::terminal;

fn or_all(games: Vec<String>, all: bool) -> Vec<String> {
    if all { deckle::built_in_games().into_iter().map(str::to_owned).collect() } else { games }
}

#[derive(Args)]
pub struct Build {
    /// YAML files, folders that hold game.yaml, or built-in ids
    #[arg(value_name = "GAME", required_unless_present = "all", conflicts_with = "all")]
    games: Vec<String>,
    /// All the built-in games; with --players, those that allow that many
    #[arg(long)]
    all: bool,
    /// Everyone at the table, a GM included [default: the game's most, or four]
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// Only these materials, and no pack
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// Whether the pack is printed on one side of the paper or on two [default: 1]
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    sides: Option<u8>,
    /// Any text; adds the pre-roll and other seeded materials
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Tick the choices of character sheets by the seed, for a quick start
    #[arg(long, requires = "seed")]
    prefilled: bool,
    /// Make fields, ticks and choices into form fields
    #[arg(long)]
    fillable: bool,
    #[command(flatten)]
    printing: Printing,
}

impl Build {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        (options.players, options.only, options.seed, options.prefilled) =
            (self.players, self.only, self.seed, self.prefilled);
        options.fillable = self.fillable;
        options.two_sided = self.sides.map_or(options.two_sided, |sides| sides == 2);
        if self.all { deckle::build_all(&options) } else { deckle::build(&self.games, &options) }
    }
}

#[derive(Args)]
pub struct Preroll {
    /// A YAML file, a folder that holds game.yaml, or a built-in id
    game: String,
    /// Any text; the same seed gives the same results [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Everyone at the table, a GM included
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// How many entries or, where they come in runs, how many runs
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Also write the results in plain order
    #[arg(long)]
    key: bool,
    /// How it is bound [default: mini if it fits, else saddle]
    #[arg(long)]
    binding: Option<Binding>,
    /// Only these materials
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    printing: Printing,
}

impl Preroll {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        (options.seed, options.players, options.count) = (self.seed, self.players, self.count);
        (options.key, options.binding, options.only) = (self.key, self.binding, self.only);
        deckle::preroll(&self.game, &options)
    }
}

#[derive(Args)]
pub struct Deck {
    /// A CSV, TSV, XLSX or ODS file, or a game
    #[arg(value_name = "FILE|GAME")]
    source: String,
    /// Only these decks; a table's or list's id makes a deck of its rows
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// poker, bridge, mini, tarot, square, index, or a size such as 70x100mm
    #[arg(long)]
    size: Option<Size>,
    /// How cards get their backs [default: duplex if the deck has backs]
    #[arg(long)]
    backs: Option<Backs>,
    /// The design of the fronts [default: by the card's art and size]
    #[arg(long)]
    layout: Option<CardLayout>,
    /// How art meets its frame [default: fill]
    #[arg(long)]
    art_fit: Option<ArtFit>,
    /// How far the ground runs past the cut, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    bleed: Option<Length>,
    /// The space between cards on a sheet
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Deal this many cards by the seed
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    draw: Option<u32>,
    /// Any text; the same seed deals the same cards [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Generate cards from the columns or tables named in braces
    #[arg(long, value_name = "TEXT")]
    pattern: Option<String>,
    /// A Tera template for the fronts, in Typst or SVG
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// The worksheet to read, by name or number
    #[arg(long, alias = "sheet", value_name = "NAME")]
    worksheet: Option<String>,
    /// Everyone at the table, for quantities that depend on it
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// Only the cards that are new or changed since the build in this output folder
    #[arg(long, value_name = "DIR")]
    changed_since: Option<PathBuf>,
    /// Make the files that a print shop or a virtual table asks for
    #[arg(long, value_parser = PossibleValuesParser::new(deckle::card_presets()))]
    preset: Option<String>,
    /// The print shop's ICC profile, for a preset that makes CMYK
    #[arg(long, value_name = "FILE", requires = "preset")]
    icc: Option<PathBuf>,
    /// Where you will host the folder of pictures for a virtual table [default: on this disk]
    #[arg(long, value_name = "URL", requires = "preset")]
    base_url: Option<String>,
    #[command(flatten)]
    printing: Printing,
}

impl Deck {
    pub fn run(self) -> Report {
        let mut options = self.printing.options_for(self.preset, self.icc);
        (options.changed_since, options.base_url) = (self.changed_since, self.base_url);
        (options.only, options.size, options.backs, options.layout) = (self.only, self.size, self.backs, self.layout);
        (options.art_fit, options.bleed, options.gutter) =
            (self.art_fit, self.bleed.unwrap_or_default(), self.gutter.unwrap_or_default());
        (options.draw, options.seed, options.pattern) = (self.draw.map(|draw| draw as usize), self.seed, self.pattern);
        (options.template, options.worksheet, options.players) = (self.template, self.worksheet, self.players);
        terminal::with_progress(options, |options| deckle::deck(&self.source, options))
    }
}

#[derive(Args)]
pub struct Zine {
    /// Games, or one zine file, or `anthology`
    #[arg(value_name = "GAME|FILE", required_unless_present = "all", conflicts_with = "all")]
    sources: Vec<String>,
    /// All the built-in games
    #[arg(long)]
    all: bool,
    /// How it is bound [default: saddle]
    #[arg(long)]
    binding: Option<Binding>,
    /// The trim size of a page [default: half the paper]
    #[arg(long, value_name = "SIZE")]
    page: Option<Size>,
    /// Fold at most this many sheets together
    #[arg(long, value_name = "SHEETS", value_parser = value_parser!(u32).range(1..))]
    signature: Option<u32>,
    /// Move the pages of each further sheet this far toward the spine, such as 0.1mm
    #[arg(long, value_name = "LENGTH")]
    creep: Option<Length>,
    /// Make the files that a print shop asks for
    #[arg(long, value_parser = PossibleValuesParser::new(deckle::zine_presets()), conflicts_with = "binding")]
    preset: Option<String>,
    /// The print shop's ICC profile, for a preset that makes CMYK
    #[arg(long, value_name = "FILE", requires = "preset")]
    icc: Option<PathBuf>,
    #[command(flatten)]
    printing: Printing,
}

impl Zine {
    pub fn run(self) -> Report {
        let mut options = self.printing.options_for(self.preset, self.icc);
        (options.binding, options.page, options.creep) = (self.binding, self.page, self.creep.unwrap_or_default());
        options.signature = self.signature.map(|sheets| sheets as usize);
        if self.all { deckle::zine_all(&options) } else { deckle::zine(&self.sources, &options) }
    }
}

#[derive(Args)]
pub struct Check {
    /// Games, spreadsheets or zine files
    #[arg(value_name = "GAME|FILE", required_unless_present = "all", conflicts_with = "all")]
    sources: Vec<String>,
    /// All the built-in games
    #[arg(long)]
    all: bool,
    /// Everyone at the table, a GM included
    #[arg(long, value_name = "N")]
    players: Option<u32>,
    /// Only these materials
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// The seed to try seeded materials with
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// The size of cards
    #[arg(long)]
    size: Option<Size>,
    /// A Tera template for the fronts of cards
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
    /// The worksheet to read, by name or number
    #[arg(long, alias = "sheet", value_name = "NAME")]
    worksheet: Option<String>,
    #[command(flatten)]
    printing: Printing,
}

impl Check {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        (options.players, options.only, options.seed) = (self.players, self.only, self.seed);
        (options.size, options.template, options.worksheet) = (self.size, self.template, self.worksheet);
        deckle::check(&or_all(self.sources, self.all), &options)
    }
}

#[derive(Args)]
pub struct Wording {
    /// A game, spreadsheet or zine file
    game: String,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    reading: Reading,
}

impl Wording {
    pub fn run(self) -> Report {
        deckle::wording(&self.game, &self.destination.apply(self.reading.options()))
    }
}
