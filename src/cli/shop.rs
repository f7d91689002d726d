//! The commands for printers and virtual tables.

#[derive(clap::Args)]
pub struct Export {}

#[derive(clap::Args)]
pub struct Calibrate {}

impl Export {
    pub fn run(self) -> deckle::Report {
        todo!()
    }
}

impl Calibrate {
    pub fn run(self) -> deckle::Report {
        todo!()
    }
}
