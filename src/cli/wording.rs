//! `deckle wording`

use clap::Args;
use deckle::Report;

use super::flags::{Destination, Reading};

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
