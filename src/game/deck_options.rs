//! What a command line asks of generated decks.

use crate::files::File;

#[derive(Clone, Default)]
pub struct DeckOptions {
    /// These take the place of a game's decks, and read a spreadsheet's columns as lists.
    pub patterns: Vec<String>,
    pub even: bool,
    pub repeats: bool,
    /// A spreadsheet of cards, some of them marked to be kept.
    pub keep: Option<File>,
    /// Whether patterns that make too many cards to print them all may give some.
    pub is_trial: bool,
    /// Whether the cards have a template, which may read any header.
    pub has_template: bool,
}
