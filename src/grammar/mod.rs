//! The grammar of prompts: braces in a text that pick from lists, to any depth.
//!
//! [`Lists`] holds what users wrote. A [`Compiler`] follows the braces of some texts and makes a [`Grammar`] of what
//! they reach. One walk, in `expand`, makes a card's words from it; dealing by chance, dealing evenly, listing every
//! card and finding the longest differ only in how they pick.

mod compile;
mod count;
mod deal;
mod dealer;
mod english;
mod even;
mod expand;
mod forms;
mod lists;
mod longest;
mod loops;
mod model;
mod pickers;
mod printed;
mod steps;
mod syntax;
mod teller;
mod usage;

pub use compile::{Compiler, Flaw};
pub use count::Possible;
pub use dealer::{Dealt, Request};
pub use forms::is_form;
pub use lists::{Column, Lists, OWN_COLUMNS, Source, folded};
pub use model::Grammar;
pub use printed::printed;
pub use teller::Teller;
