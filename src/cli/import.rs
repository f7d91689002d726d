//! `deckle import`

use std::path::PathBuf;

use clap::Args;
use deckle::{Options, Report};

#[derive(Args)]
pub struct Import {
    /// A Tracery grammar or a Datasworn ruleset, as JSON
    file: String,
    /// The folder that gets the game's folder
    #[arg(short, long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
}

impl Import {
    pub fn run(self) -> Report {
        let mut options = Options::default();
        options.out = self.out;
        deckle::import(&self.file, &options)
    }
}
