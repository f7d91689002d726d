//! Generated decks, the grammar in rolls and on paper, and other programs' files.

mod curating;
mod dealing;
mod grammar;
mod importing;
mod support;
mod tables;
