//! Deckle's own words on the page, which a game or a wording file can replace.

use std::fmt::Display;

use indexmap::IndexMap;

use crate::base::{Code, Diagnostic, Findings, suggest};
use crate::files::Folder;
use crate::source::draft::{Draft, Keyed, Name, Reader};
use crate::source::yaml;
use crate::text::{Markup, Text, is_rtl, pattern};

#[derive(Clone, Debug, serde::Serialize)]
pub struct Labels(IndexMap<String, Text>);

impl Labels {
    pub fn load(own: &Keyed<Name>, lang: &str, reader: &mut Reader<'_>) -> Self {
        let file = Folder::built_in("data").read("labels.yaml", u64::MAX).ok();
        let root = file.and_then(|file| yaml::parse(&file.name, &file.bytes, reader.diagnostics).ok());
        let built_in =
            root.and_then(|root| Keyed::<Name>::read(&root, reader).ok()).map_or(Vec::new(), |labels| labels.0);
        let english: IndexMap<String, Name> =
            built_in.into_iter().filter_map(|(key, words)| Some((key.value, words?))).collect();
        let mut words = english.clone();
        for (key, replacement) in &own.0 {
            if !words.contains_key(&key.value) {
                let error = Diagnostic::error(Code::UnknownKey, format!("there is no label `{}`", key.value));
                reader.report(error.at(&key.at).hint(suggest(&key.value, words.keys().map(String::as_str))));
            } else if let Some(replacement) = replacement {
                words[&key.value] = replacement.clone();
            }
        }
        let worded = |(key, words): (String, Name)| {
            let mut text =
                reader.wording.apply(format!("labels.{key}"), Text::new(words.value, &words.at), reader.diagnostics);
            text.check(reader.diagnostics);
            if is_rtl(lang) && *text.markup == english[&key].value {
                // Isolated as left to right, or its numbers and full stop would jump to the other end.
                text.markup = format!("\u{2066}{}\u{2069}", text.markup).into();
            }
            (key, text)
        };
        Self(words.into_iter().map(worded).collect())
    }

    pub fn get(&self, key: &str) -> Markup {
        self.fill(key, &[])
    }

    /// A label's markup, with values in its placeholders.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> Markup {
        debug_assert!(self.0.contains_key(key), "data/labels.yaml has no `{key}`");
        self.0.get(key).map(|label| pattern::fill_from(&label.markup, values).into()).unwrap_or_default()
    }

    /// A label that has a second form, `key-one`, for when `n` is 1.
    pub fn count(&self, key: &str, n: usize) -> Markup {
        self.fill(&if n == 1 { format!("{key}-one") } else { key.into() }, &[("n", &n)])
    }
}
