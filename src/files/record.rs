//! The record in each output folder of what was written there, and by which run.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::base::{Code, Diagnostic, suggest};

pub const FILE_NAME: &str = ".deckle.json";
const VERSION: u64 = 1;

/// Sorted maps keep the bytes the same in whatever order threads finish.
#[derive(Serialize, Deserialize)]
pub struct Record {
    version: u64,
    pub files: BTreeMap<String, Written>,
    pub decks: BTreeMap<String, Deck>,
}

#[derive(Serialize, Deserialize)]
pub struct Written {
    pub run: String,
    pub hash: String,
}

#[derive(Serialize, Deserialize)]
pub struct Deck {
    pub run: String,
    pub cards: Vec<CardRecord>,
}

/// One copy of a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRecord {
    pub title: String,
    pub hash: String,
    /// The deck's type sizes in points, by frame, which reprints keep. Only its first card has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sizes: Option<BTreeMap<String, f64>>,
}

impl Default for Record {
    fn default() -> Self {
        Self { version: VERSION, files: BTreeMap::new(), decks: BTreeMap::new() }
    }
}

pub fn fault(path: &Path, what: &str) -> Diagnostic {
    Diagnostic::error(Code::Record, format!("the record `{}` {what}", path.display())).in_file(path.to_string_lossy())
}

impl Record {
    /// The record in `folder`, if it has one. The caller adds the hint to an error.
    pub fn read(files: &dyn Files, folder: &Path) -> Result<Option<Self>, Diagnostic> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        use std::io::ErrorKind::{NotADirectory, NotFound};
        let path = folder.join(FILE_NAME);
        let unreadable = |error| fault(&path, &format!("cannot be read: {error}"));
        let damaged = |error| fault(&path, &format!("is damaged: {error}"));
        let bytes = match files.kind(&path) {
            Ok(super::Kind::File(size)) => files.bytes(&path, size).map_err(unreadable)?,
            Ok(_) => return Err(fault(&path, "is not a plain file")),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            Err(error) => return Err(unreadable(error)),
        };
        let Header { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if version > VERSION {
            return Err(fault(&path, &format!("has version {version}, which needs a newer Deckle")));
        }
        serde_json::from_slice(&bytes).map(Some).map_err(damaged)
    }
}

/// A deck's cards as an earlier run recorded them. `dir` is that run's output folder, or the folder `name` in it.
pub fn recorded_cards(files: &dyn Files, dir: &Path, name: &str, deck: &str) -> Result<Vec<CardRecord>, Diagnostic> {
    let hint = "Name the output folder of an earlier run of this deck.";
    let read = |folder: &Path| Record::read(files, folder).map_err(|error| error.hint(hint));
    let record = match read(&dir.join(name))? {
        None => read(dir)?,
        found => found,
    };
    let missing = || {
        let message = format!("`{}` has no record of the deck `{deck}`", dir.display());
        Diagnostic::error(Code::MissingFile, message).in_file(dir.to_string_lossy()).hint(hint)
    };
    let mut decks = record.filter(|record| !record.decks.is_empty()).ok_or_else(missing)?.decks;
    let found = decks.remove(deck).ok_or_else(|| missing().hint(suggest(deck, decks.keys().map(String::as_str))))?;
    Ok(found.cards)
}

/// Titles, with the number of copies, and with the place in the deck where different cards share a title.
pub fn names_of(deck: &[CardRecord], copies: &[usize]) -> String {
    let mut namesakes = HashMap::<&str, HashSet<&str>>::new();
    for card in deck {
        namesakes.entry(&card.title).or_default().insert(&card.hash);
    }
    // The first copy of each card, and how many there are.
    let mut cards = IndexMap::<&str, (usize, usize)>::new();
    for copy in copies {
        cards.entry(&deck[*copy].hash).or_insert((*copy, 0)).1 += 1;
    }
    let name = |&(copy, count): &(usize, usize)| {
        let title = deck[copy].title.as_str();
        let place =
            if namesakes[title].len() > 1 { format!(" (card {} of its deck)", copy + 1) } else { String::new() };
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        format!("“{title}”{place}{count}")
    };
    cards.values().map(name).collect::<Vec<_>>().join(", ")
}
