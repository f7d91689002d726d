//! What the user says of the columns of a card spreadsheet.

use crate::source::draft::{Name, material as draft};

#[derive(Clone, Default)]
pub struct ColumnChoices {
    /// Keys, each with a header. The first for a column counts.
    pub named: Vec<(Name, Name)>,
    /// Whether to print the unknown ones beside a text column.
    pub all: bool,
    /// A user's template knows the columns by their own names, so none is guessed at.
    pub has_template: bool,
}

impl ColumnChoices {
    /// These options, and then the deck's keys that they leave open.
    pub fn with_those_of(&self, deck: &draft::Deck, has_template: bool) -> Self {
        let is_open = |key: &Name| self.named.iter().all(|(asked, _)| asked.value != key.value);
        let mut named = self.named.clone();
        for (key, headers) in deck.columns.iter().flat_map(|columns| &columns.0).filter(|(key, _)| is_open(key)) {
            named.extend(headers.iter().flat_map(|headers| &headers.0).map(|header| (key.clone(), header.clone())));
        }
        Self { named, all: self.all || deck.all_columns, has_template: self.has_template || has_template }
    }
}
