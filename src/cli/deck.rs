//! `deckle deck`

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use deckle::internal::card_presets;
use deckle::{ArtFit, Backs, CardLayout, Length, Report};

use super::flags::{Cards, Players, Printing, at_least_one};

const FORMATS: &str =
    "pdf for printing, png or svg for a picture of each card, or xlsx for the cards as a spreadsheet [default: pdf]";

#[derive(Args)]
#[command(mut_arg("format", |flag| flag.help(FORMATS)))]
pub struct Deck {
    /// A spreadsheet (XLSX, ODS, CSV or TSV), a text file with a card on each line, a game, or a file from Tracery
    #[arg(value_name = "FILE|GAME")]
    source: String,
    /// Make only these decks. Name a table or list to get a card for each of its rows
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    cards: Cards,
    /// How cards get their backs [default: duplex if the deck has backs]
    #[arg(long)]
    backs: Option<Backs>,
    /// The design of the fronts [default: by what the cards have, and their size]
    #[arg(long)]
    layout: Option<CardLayout>,
    /// Whether art is cropped to its frame [default: fill]
    #[arg(long)]
    art_fit: Option<ArtFit>,
    /// The gap between the cards on a page, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Deal this many cards by chance
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    draw: Option<u32>,
    /// Keep the cards that you marked in the column `keep` of this spreadsheet, and deal the others again. --format
    /// xlsx makes the spreadsheet
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Any word. The same word deals the same cards [default: a new one each time]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    players: Players,
    /// Only the cards that are new or changed since you last made the deck in this folder, such as `output`
    #[arg(long, value_name = "DIR")]
    changed_since: Option<PathBuf>,
    /// Only this card, by its title or its number in the deck. Give it again for more cards
    #[arg(long, value_name = "TITLE|N")]
    card: Vec<String>,
    /// One copy of each different card, however many the deck has
    #[arg(long)]
    distinct: bool,
    /// Also make a tuck box for the deck
    #[arg(long = "box")]
    tuck_box: bool,
    /// How thick one card is, for the box [default: 0.32mm]
    #[arg(long, value_name = "LENGTH", requires = "tuck_box")]
    card_thickness: Option<Length>,
    /// Make the files that a print shop or a virtual table asks for
    #[arg(long, value_parser = PossibleValuesParser::new(card_presets()))]
    preset: Option<String>,
    /// The color profile (ICC file) that your print shop gave you, for a preset with CMYK inks
    #[arg(long, value_name = "FILE", requires = "preset")]
    icc: Option<PathBuf>,
    /// Make each page of a CMYK press file one picture, in place of text and lines
    #[arg(long, requires = "preset")]
    raster: bool,
    /// The web address where you will put the pictures for Tabletop Simulator [default: they stay on this computer]
    #[arg(long, value_name = "URL", requires = "preset")]
    base_url: Option<String>,
    #[command(flatten)]
    printing: Printing,
}

impl Deck {
    pub fn run(self) -> Report {
        let mut options = self.printing.options_for(self.preset, self.icc);
        options.raster = self.raster;
        self.cards.apply(&mut options);
        options.only = self.only;
        options.backs = self.backs;
        options.layout = self.layout;
        options.art_fit = self.art_fit;
        options.gutter = self.gutter.unwrap_or_default();
        options.draw = self.draw.map(|draw| draw as usize);
        options.keep = self.keep;
        options.seed = self.seed;
        options.players = self.players.count;
        options.changed_since = self.changed_since;
        options.cards = self.card;
        options.distinct = self.distinct;
        options.tuck_box = self.tuck_box;
        options.card_thickness = self.card_thickness.unwrap_or(options.card_thickness);
        options.base_url = self.base_url;
        deckle::deck(&self.source, &options)
    }
}
