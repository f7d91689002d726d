//! Each job as a short list of stages.

mod binding;
mod build;
mod card_sheets;
mod cards;
mod deck;
mod key;
mod pack;
mod preroll;
mod questions;
mod run;
mod sheet;
pub mod shop;
mod studio;
mod zine;

pub use build::{build, build_all, check};
pub use deck::deck;
pub use preroll::preroll;
pub use questions::{built_in_games, icons, list, odds, roll, schema, wording};
pub use zine::{zine, zine_all};

/// For a Ctrl-C handler: lets files that are being put in place land, and clears away the rest.
/// No job of this process writes anything afterwards.
pub fn abandon() {
    crate::store::abandon();
}

/// "1 sheet", "2 sheets": for the terminal, which speaks English.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
