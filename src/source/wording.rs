//! Every printed string has a key, and a wording file puts other words in its place.

use std::fmt::Write;
use std::path::Path;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use super::Input;
use super::yaml::{self, Entry, Value};
use crate::diagnostic::{Diagnostic, Place};
use crate::text::{Text, pattern, slug};

#[derive(Default)]
pub struct Wording {
    given: IndexMap<String, Entry>,
    /// Each string met so far, by key, as it will print.
    seen: IndexMap<String, Text>,
}

impl Wording {
    pub fn from_path(path: &Path, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let input = Input::at(path).map_err(|error| diagnostics.push(error));
        input.map(|input| Self::from_file(&input.file, diagnostics)).unwrap_or_default()
    }

    pub fn from_file(file: &super::File, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let not_text = |at: &Place| {
            Diagnostic::error("invalid", "a wording file maps each key to one text")
                .at(at)
                .hint("Start from the file that `deckle wording GAME` writes, and keep each text in its quotes.")
        };
        let mut wording = Self::default();
        let Some(root) = yaml::parse(&file.name, &file.bytes, diagnostics) else { return wording };
        match &root.value {
            Value::Empty => {}
            Value::Map(entries) => {
                for entry in entries.iter() {
                    match entry.value.value {
                        Value::Scalar(_) => drop(wording.given.insert(entry.key.to_string(), entry.clone())),
                        _ => diagnostics.push(not_text(&entry.value.at)),
                    }
                }
            }
            _ => diagnostics.push(not_text(&root.at)),
        }
        wording
    }

    /// A key made of the owner and the words themselves, so that it survives reordering.
    pub fn key(owner: &str, words: &str) -> String {
        let slug = slug(words);
        let mut letters = slug.chars().map(|c| if c == '-' { ' ' } else { c });
        let spelled: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        if spelled == words {
            return format!("{owner}.{slug}");
        }
        let start: Vec<&str> = slug.split('-').take(4).collect();
        let hash = Sha256::digest(words.as_bytes());
        format!("{owner}.{}-{:02x}{:02x}{:02x}", start.join("-"), hash[0], hash[1], hash[2])
    }

    /// The text as it will print.
    pub fn apply(&mut self, key: String, mut text: Text, diagnostics: &mut Vec<Diagnostic>) -> Text {
        if let Some(Entry { value: yaml::Node { at, value: Value::Scalar(words) }, .. }) = self.given.get(&key) {
            let lost = pattern::names(&text.markup).find(|name| !pattern::names(words).any(|kept| kept == *name));
            if let Some(name) = lost.filter(|_| !self.seen.contains_key(&key)) {
                let warning = Diagnostic::warning("wording", format!("this wording leaves out `{{{name}}}`"));
                diagnostics
                    .push(warning.at(at).hint("Keep each placeholder as it is: a number or name takes its place."));
            }
            text = Text { markup: words.trim().into(), original: text.original, at: at.clone() };
        }
        self.seen.insert(key, text.clone());
        text
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.seen.values()
    }

    pub fn stale_keys(&self) -> impl Iterator<Item = Diagnostic> {
        self.given.iter().filter(|(key, _)| !self.seen.contains_key(*key)).map(|(key, entry)| {
            Diagnostic::warning("stale-wording", format!("the game has no text with the key `{key}`"))
                .at(&entry.key_at)
                .hint(
                    "Its words have changed or gone. `deckle wording GAME --wording FILE` keeps the rest of your work.",
                )
        })
    }

    pub fn to_yaml(&self) -> String {
        let mut yaml = String::from(
            "# Edit the values, keep the keys and any {placeholders}, and build with --wording THIS-FILE.\n\
             # `lang` sets hyphenation and the direction of writing.\n",
        );
        let mut last_owner = None;
        for (key, text) in &self.seen {
            let owner = key.rsplit_once('.').map(|(owner, _)| owner);
            if std::mem::replace(&mut last_owner, owner) != owner {
                yaml.push('\n');
            }
            let quoted = |text: &str| serde_json::Value::from(text).to_string();
            let is_word = key.chars().all(|c| c.is_alphanumeric() || "-._".contains(c));
            let key = if is_word { key.clone() } else { quoted(key) };
            let _ = match text.markup.contains('\n') {
                true => writeln!(yaml, "{key}: |-\n  {}", text.markup.replace('\n', "\n  ")),
                false => writeln!(yaml, "{key}: {}", quoted(&text.markup)),
            };
        }
        yaml
    }
}
