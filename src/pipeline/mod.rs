//! Each job as a short list of stages.

mod binding;
mod build;
mod card_sheets;
mod cards;
mod deck;
mod key;
mod pack;
mod preroll;
mod preview;
mod questions;
mod run;
mod sheet;
pub mod shop;
mod starter;
mod studio;
mod zine;

pub use build::{build, build_all, check};
pub use deck::deck;
pub use preroll::preroll;
pub use preview::{Preview, ProofPage, Proofs, preview};
pub use questions::{built_in_games, icons, list, odds, roll, schema, wording};
pub use starter::new_game;
pub use zine::{zine, zine_all};

/// For a Ctrl-C handler: lets files that are being put in place land, and clears away the rest.
/// No job of this process writes anything afterwards.
pub fn abandon() {
    crate::store::abandon();
}

/// Clears from an output folder what a killed job left, and puts back what it was replacing.
/// The next job that writes there would do the same.
pub fn recover(out: &std::path::Path) {
    crate::store::recover(out);
}

/// "1 sheet", "2 sheets": for the terminal, which speaks English.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
