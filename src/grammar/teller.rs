//! Fills in the braces of rows that were rolled, or of options that were picked.

use std::sync::Arc;

use super::compile::Compiler;
use super::expand::{Expansion, Stop};
use super::lists::{Lists, Source};
use super::model::{Grammar, ROOT};
use super::pickers::Random;
use crate::base::Diagnostic;
use crate::text::Text;

pub struct Teller {
    grammar: Grammar,
    random: Random,
}

impl Teller {
    pub fn new(source: &Arc<Source>, lists: &Lists, seed: &str, purpose: &[&str]) -> Result<Self, Diagnostic> {
        let (grammar, _) =
            Compiler::new(lists, &source.title.at, &mut Text::clone).sources(std::slice::from_ref(source));
        grammar.check_ends()?;
        Ok(Self { grammar, random: Random::new(seed, purpose) })
    }

    /// The markup of a list's item.
    pub fn item(&mut self, row: usize) -> Result<String, Diagnostic> {
        Ok(self.tell(&[(row, vec![0])])?.concat().concat())
    }

    /// The markup of these columns of each of these rows. A name is the same throughout, as on a card.
    pub fn tell(&mut self, rows: &[(usize, Vec<usize>)]) -> Result<Vec<Vec<String>>, Diagnostic> {
        let Self { grammar, random } = self;
        let mut expansion = Expansion::new(grammar, random);
        let told = rows.iter().map(|(row, columns)| expansion.row(grammar.lists[ROOT].item_of_row[*row], columns));
        told.collect::<Result<_, _>>().map_err(|stop| match stop {
            Stop::Clash(list) => grammar.overdrawn().at(&grammar.lists[list].at),
            Stop::Failed(error) => error,
        })
    }
}
