//! `deckle new`

use std::path::PathBuf;

use clap::Args;
use deckle::{Options, Report};

#[derive(Args)]
pub struct New {
    /// The folder to put it in
    dir: PathBuf,
    /// Copy this built-in game with its theme's templates, or `anthology` for a zine file
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
}

impl New {
    pub fn run(self) -> Report {
        deckle::new_game(&self.dir, self.from.as_deref(), &Options::default())
    }
}
