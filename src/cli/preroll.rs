//! `deckle preroll`

use clap::Args;
use deckle::{Binding, Report};

use super::flags::{Players, Printing, at_least_one};

#[derive(Args)]
pub struct Preroll {
    /// A game file, a folder with a game.yaml in it, a Markdown file, or an id from `deckle list`
    game: String,
    /// Any word. The same word gives the same results [default: a new one each time]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    players: Players,
    /// How many rolls the booklet has or, in some games, how many whole games it lasts [default: as the game says]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    count: Option<u32>,
    /// Also make a list of all the results, in order
    #[arg(long)]
    key: bool,
    /// mini to fold it from one sheet of paper, saddle to staple it, or none for only a copy to read [default: mini if
    /// it fits, else saddle]
    #[arg(long, hide_possible_values = true)]
    binding: Option<Binding>,
    /// Only these materials or tables
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    printing: Printing,
}

impl Preroll {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        options.seed = self.seed;
        options.players = self.players.count;
        options.count = self.count;
        options.key = self.key;
        options.binding = self.binding;
        options.only = self.only;
        deckle::preroll(&self.game, &options)
    }
}
