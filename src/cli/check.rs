//! `deckle check`

use clap::Args;
use deckle::Report;

use super::flags::{Cards, Players, Printing};

const FORMATS: &str =
    "The kind of file to try: pdf, png or svg; xlsx for cards; epub or html for a book [default: pdf]";

#[derive(Args)]
#[command(mut_arg("format", |flag| flag.help(FORMATS)))]
pub struct Check {
    /// Games, spreadsheets, Markdown files or zine files
    #[arg(value_name = "GAME|FILE", required_unless_present = "all", conflicts_with = "all")]
    sources: Vec<String>,
    /// All the built-in games. With --players, only those for that many players
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    players: Players,
    /// Only these materials
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// Any word, for trying the materials that are rolled or dealt by chance
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    cards: Cards,
    #[command(flatten)]
    printing: Printing,
}

impl Check {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        self.cards.apply(&mut options);
        options.players = self.players.count;
        options.only = self.only;
        options.seed = self.seed;
        if self.all { deckle::check_all(&options) } else { deckle::check(&self.sources, &options) }
    }
}
