//! The record in each output folder of what was written there, and by which run.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{disk, names};
use crate::base::{Code, Diagnostic, suggest};

pub(super) const FILE_NAME: &str = ".deckle.json";
const VERSION: u64 = 1;

/// Sorted maps keep the bytes the same in whatever order threads finish.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: u64,
    pub files: BTreeMap<String, Written>,
    pub decks: BTreeMap<String, Deck>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Written {
    pub run: String,
    pub hash: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Deck {
    pub run: String,
    pub cards: Vec<CardRecord>,
}

/// One copy of a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CardRecord {
    pub title: String,
    pub hash: String,
}

impl Default for Record {
    fn default() -> Self {
        Self { version: VERSION, files: BTreeMap::new(), decks: BTreeMap::new() }
    }
}

impl Record {
    /// The record in `folder`, if it has one. The caller adds the hint to an error.
    pub fn read(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let path = folder.join(FILE_NAME);
        let fault =
            |what: String| disk::error_in(&path, Code::Record, format!("the record `{}` {what}", path.display()));
        let unreadable = |error| fault(format!("cannot be read: {error}"));
        let damaged = |error| fault(format!("is damaged: {error}"));
        let bytes = match disk::kind(&path).map_err(unreadable)? {
            None => return Ok(None),
            Some(kind) if kind.is_file() => fs::read(&path).map_err(unreadable)?,
            Some(_) => return Err(fault("is not a plain file".into())),
        };
        let Header { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if version > VERSION {
            return Err(fault(format!("has version {version}, which needs a newer Deckle")));
        }
        let record: Self = serde_json::from_slice(&bytes).map_err(damaged)?;
        match record.files.keys().find(|file| !names::is_file_name(file)) {
            Some(file) => Err(fault(format!("is damaged: `{file}` is not a file of its folder"))),
            None => Ok(Some(record)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.decks.is_empty()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("a record holds only text and a number");
        bytes.push(b'\n');
        bytes
    }
}

/// A deck's cards as an earlier run recorded them. `dir` is that run's output folder, or the folder `name` in it.
pub(crate) fn recorded_cards(dir: &Path, name: &str, deck: &str) -> Result<Vec<CardRecord>, Diagnostic> {
    let hint = "Name the output folder of an earlier run of this deck.";
    let read = |folder: &Path| Record::read(folder).map_err(|error| error.hint(hint));
    let record = match read(&dir.join(name))? {
        None => read(dir)?,
        found => found,
    };
    let missing = || {
        let message = format!("`{}` has no record of the deck `{deck}`", dir.display());
        disk::error_in(dir, Code::MissingFile, message).hint(hint)
    };
    let mut decks = record.filter(|record| !record.decks.is_empty()).ok_or_else(missing)?.decks;
    let found = decks.remove(deck).ok_or_else(|| missing().hint(suggest(deck, decks.keys().map(String::as_str))))?;
    Ok(found.cards)
}
