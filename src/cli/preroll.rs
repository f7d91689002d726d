//! `deckle preroll`

use clap::Args;
use deckle::{Binding, Report};

use super::flags::{Players, Printing, at_least_one};

#[derive(Args)]
pub struct Preroll {
    /// A YAML file, a folder that holds game.yaml, or a built-in id
    game: String,
    /// Any text; the same seed gives the same results [default: a fresh one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    players: Players,
    /// How many entries or, where they come in runs, how many runs
    #[arg(long, value_name = "N", value_parser = at_least_one)]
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
        options.seed = self.seed;
        options.players = self.players.count;
        options.count = self.count;
        options.key = self.key;
        options.binding = self.binding;
        options.only = self.only;
        deckle::preroll(&self.game, &options)
    }
}
