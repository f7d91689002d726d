//! The lists that braces can name, as their authors wrote them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::text::Text;

/// The columns that every list has, in this order.
pub const OWN_COLUMNS: [&str; 3] = ["text", "title", "key"];

/// A table, list, choice or spreadsheet column.
#[derive(Debug)]
pub struct Source {
    pub id: String,
    pub title: Text,
    /// It starts with [`OWN_COLUMNS`].
    pub columns: Vec<Column>,
    /// One for each row. A row of weight 0 is no item.
    pub weights: Vec<u64>,
    /// A spreadsheet's column, whose cells are read as text only once something reaches them.
    pub is_column: bool,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    /// One for each row, or none at all.
    pub cells: Arc<[Text]>,
    /// Whether it has a roll of its own.
    pub is_apart: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Lists {
    pub sources: Vec<Arc<Source>>,
    by_id: HashMap<String, usize>,
    by_folded_id: HashMap<String, usize>,
    /// The names that some text gives a value, with `{set name=…}`.
    variables: HashSet<String>,
}

/// A name without the differences that people overlook: letter case, and spaces for hyphens.
pub fn folded(name: &str) -> String {
    let lower = name.to_lowercase();
    lower.split(|c: char| c.is_whitespace() || c == '-').filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

impl Column {
    pub fn new(name: &str, cells: impl Into<Arc<[Text]>>) -> Self {
        Self { name: folded(name), cells: cells.into(), is_apart: false }
    }
}

impl Source {
    /// Items that are only words, which `{id.title}` gives too.
    pub fn of_texts(id: &str, title: &Text, texts: Arc<[Text]>, weights: Vec<u64>) -> Self {
        let [text, title_column, key] = OWN_COLUMNS;
        let columns = vec![Column::new(text, texts.clone()), Column::new(title_column, texts), Column::new(key, [])];
        Self { id: id.into(), title: title.clone(), columns, weights, is_column: false }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        let name = folded(name);
        self.columns.iter().position(|column| column.name == name)
    }

    pub fn has_braces(&self) -> bool {
        self.columns.iter().flat_map(|column| column.cells.iter()).any(|cell| cell.markup.contains(['{', '}']))
    }
}

impl Lists {
    /// A spreadsheet's column wins over a block of the same name; otherwise the first one wins.
    pub fn add(&mut self, source: Arc<Source>) {
        let (index, name) = (self.sources.len(), folded(&source.id));
        let first = *self.by_folded_id.entry(name.clone()).or_insert(index);
        if !source.is_column {
            self.by_id.insert(source.id.clone(), index);
        } else if first != index && !self.sources[first].is_column {
            self.by_folded_id.insert(name, index);
        }
        self.sources.push(source);
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let alike = *self.by_folded_id.get(&folded(name))?;
        Some(self.by_id.get(name).copied().filter(|_| !self.sources[alike].is_column).unwrap_or(alike))
    }

    /// Learns the names that this text sets.
    pub fn note_variables(&mut self, markup: &str) {
        let names = markup.split("{set ").skip(1).filter_map(|rest| Some(rest.split_once('=')?.0));
        self.variables.extend(names.filter(|name| !name.contains(['{', '}', '|'])).map(folded));
    }

    pub fn is_variable(&self, name: &str) -> bool {
        !self.variables.is_empty() && self.variables.contains(&folded(name))
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().map(|source| source.id.as_str())
    }
}
