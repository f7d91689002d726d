//! Printed text: its small markup, its icons, and where it came from.

pub mod icons;
pub mod inline;
pub mod markdown;
pub mod pattern;

use std::sync::Arc;

use serde::{Serialize, Serializer};
use typst::text::Lang;
use unicode_normalization::UnicodeNormalization;

use crate::base::limits;
use crate::base::{Diagnostic, Place};

/// A string that gets printed, in its source markup.
#[derive(Clone, Debug)]
pub struct Text {
    pub markup: Arc<str>,
    /// The author's own words, before any wording file. Seeded streams are named by these.
    pub original: Arc<str>,
    pub at: Place,
}

impl Text {
    pub fn new(markup: impl Into<Arc<str>>, at: &Place) -> Self {
        let markup = markup.into();
        Self { original: markup.clone(), markup, at: at.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.markup.is_empty()
    }

    /// The words without their formatting.
    pub fn plain(&self) -> String {
        inline::plain(&self.markup)
    }

    /// Reports unknown icons and outsize text.
    pub fn check(&self, diagnostics: &mut Vec<Diagnostic>) {
        if limits::is_too_long(&self.markup) {
            diagnostics.push(limits::exceeded("this text", format!("{} characters", limits::TEXT_CHARS)).at(&self.at));
            return;
        }
        for name in inline::icon_names(&self.markup).filter(|name| !icons::exists(name)) {
            diagnostics.push(icons::unknown(name).at(&self.at));
        }
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.markup)
    }
}

/// Lower-case words joined by hyphens, safe as a file name everywhere. It may be empty.
pub fn slug(text: &str) -> String {
    // Every cell of a spreadsheet comes through here, and most need no normalizing.
    let letters: String = if text.is_ascii() {
        text.to_ascii_lowercase().replace('\'', "")
    } else {
        let bare = text.nfkd().filter(|c| !matches!(c, '\u{300}'..='\u{36F}' | '\'' | '’')).nfc();
        bare.flat_map(char::to_lowercase).collect()
    };
    let (mut slug, mut length) = (String::new(), 0);
    for c in letters.chars() {
        if length == 48 {
            break;
        } else if c.is_alphanumeric() || !(slug.is_empty() || slug.ends_with('-')) {
            slug.push(if c.is_alphanumeric() { c } else { '-' });
            length += 1;
        }
    }
    slug.trim_end_matches('-').to_owned()
}

/// Whether a language, such as `he` or `ar-EG`, runs from right to left.
pub fn is_rtl(lang: &str) -> bool {
    let lang = lang.split('-').next().and_then(|lang| lang.parse::<Lang>().ok());
    lang.is_some_and(|lang| !lang.dir().is_positive())
}

/// `stem`, `stem-2`, `stem-3` and so on, to find a name that is free.
pub fn numbered(stem: String) -> impl Iterator<Item = String> {
    (1..).map(move |n: usize| if n == 1 { stem.clone() } else { format!("{stem}-{n}") })
}

/// A word as it has to be typed in a command.
pub fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// The start of a text, to name it in a message.
pub fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(40) {
        Some((at, _)) => format!("{}…", &line[..at]),
        None => line,
    }
}

/// Numbers as a print dialog takes them: `1-3, 7`.
pub fn ranges(numbers: impl IntoIterator<Item = i64>) -> String {
    let mut runs: Vec<(i64, i64)> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    let name = |&(first, last): &(i64, i64)| if first == last { first.to_string() } else { format!("{first}-{last}") };
    runs.iter().map(name).collect::<Vec<_>>().join(", ")
}
