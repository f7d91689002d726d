//! A string in the inline markup, which is parsed at most once, however often it is asked about.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

use super::icons;
use super::inline::{self, Piece, Run};

#[derive(Clone, Default)]
pub struct Markup(Arc<Parsed>);

#[derive(Default)]
struct Parsed {
    source: String,
    runs: OnceLock<Vec<Run>>,
}

impl Markup {
    /// Markup that prints `text` exactly.
    pub fn literal(text: &str) -> Self {
        inline::literal(text).into()
    }

    fn runs(&self) -> &[Run] {
        self.0.runs.get_or_init(|| inline::parse(self, false))
    }

    /// The words alone, for messages, names and metadata.
    pub fn plain(&self) -> String {
        inline::plain_runs(self.runs())
    }

    /// Markup for the words alone, where Typst needs a string.
    pub fn unformatted(&self) -> Self {
        Self::literal(&self.plain())
    }

    /// Whether it prints anything but icons and spaces.
    pub fn has_words(&self) -> bool {
        self.runs().iter().any(|run| matches!(&run.piece, Piece::Words(words) if !words.trim().is_empty()))
    }

    pub fn needs_icon_credit(&self) -> bool {
        inline::icon_names(self).any(icons::needs_credit)
    }
}

impl Deref for Markup {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.source
    }
}

impl From<String> for Markup {
    fn from(source: String) -> Self {
        Self(Arc::new(Parsed { source, runs: OnceLock::new() }))
    }
}

impl From<&str> for Markup {
    fn from(source: &str) -> Self {
        source.to_owned().into()
    }
}

impl PartialEq for Markup {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl std::fmt::Display for Markup {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self)
    }
}

impl std::fmt::Debug for Markup {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.source.fmt(out)
    }
}

impl Serialize for Markup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}
