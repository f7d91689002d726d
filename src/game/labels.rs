//! Deckle's own words on the page, which a game or a wording file can replace.

use std::fmt::Display;

use indexmap::IndexMap;

use crate::base::{Code, Diagnostic, Findings, suggest};
use crate::files::Folder;
use crate::source::draft::{Draft, Keyed, Name, Reader};
use crate::source::yaml;
use crate::text::{Markup, Text, is_rtl, pattern};

#[derive(Clone, Debug, serde::Serialize)]
#[serde(transparent)]
pub struct Labels {
    texts: IndexMap<String, Text>,
    /// The English of those that are in Deckle's own translation.
    #[serde(skip)]
    translated: IndexMap<String, Name>,
}

/// Empty if there is no such file.
fn built_in(name: &str, reader: &mut Reader<'_>) -> IndexMap<String, Name> {
    let file = Folder::built_in("data").read(name, u64::MAX).ok();
    let root = file.and_then(|file| yaml::parse(&file.name, &file.bytes, reader.diagnostics).ok());
    let labels = root.and_then(|root| Keyed::<Name>::read(&root, reader).ok()).map_or(Vec::new(), |labels| labels.0);
    labels.into_iter().filter_map(|(key, words)| Some((key.value, words?))).collect()
}

impl Labels {
    /// A wording file wins over the game's `own`, those over the translation for `lang`, and that over English.
    pub fn load(own: &Keyed<Name>, lang: &str, reader: &mut Reader<'_>) -> Self {
        let english = built_in("labels.yaml", reader);
        let language = lang.split('-').next().unwrap_or(lang).to_lowercase();
        let (mut words, mut translated) = (english.clone(), IndexMap::new());
        for (key, translation) in built_in(&format!("labels.{language}.yaml"), reader) {
            let is_given =
                own.0.iter().any(|(own, _)| own.value == key) || reader.wording.gives(&format!("labels.{key}"));
            if let Some(label) = words.get_mut(&key).filter(|_| !is_given) {
                translated.insert(key, std::mem::replace(label, translation));
            }
        }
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
        Self { texts: words.into_iter().map(worded).collect(), translated }
    }

    /// As build records have it. They are older than the translations, which must not make a card count as changed.
    pub fn recorded(&self, key: &str) -> Markup {
        self.translated.get(key).map_or_else(|| self.get(key), |english| english.value.as_str().into())
    }

    pub fn get(&self, key: &str) -> Markup {
        self.fill(key, &[])
    }

    /// A label's markup, with values in its placeholders.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> Markup {
        debug_assert!(self.texts.contains_key(key), "data/labels.yaml has no `{key}`");
        self.texts.get(key).map(|label| pattern::fill_from(&label.markup, values).into()).unwrap_or_default()
    }

    /// A label that has a second form, `key-one`, for when `n` is 1.
    pub fn count(&self, key: &str, n: usize) -> Markup {
        self.fill(&if n == 1 { format!("{key}-one") } else { key.into() }, &[("n", &n)])
    }
}
