//! Each job as a short list of stages.

mod binding;
mod booklet;
mod build;
mod check;
mod deck;
mod key;
mod log;
mod pack;
mod preroll;
mod preview;
mod questions;
mod run;
mod sheet;
pub mod shop;
mod starter;
mod studio;
mod tiles;
mod zine;

pub use build::{build, build_all};
pub use check::{check, check_all};
pub use deck::deck;
pub use preroll::preroll;
pub use preview::{Preview, ProofPage, Proofs, preview};
pub use questions::{built_in_games, icons, list, odds, roll, schema, wording};
pub use starter::new_game;
pub use zine::{zine, zine_all};

/// "1 sheet", "2 sheets": for the terminal, which speaks English.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
