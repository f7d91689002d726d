//! What went wrong, where, and how to mend it, as data.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::Code;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The run fails and writes nothing.
    Error,
    /// The run goes on, but the result is probably not what was meant.
    Warning,
    /// Worth knowing.
    Note,
}

/// One finding about the input or the pages made from it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for the kind of finding, such as `overflow`.
    pub code: &'static str,
    /// What is wrong, and how to mend it on a further line.
    pub message: String,
    /// The file at fault, if one is.
    pub file: Option<String>,
    /// The line, from 1; in a workbook, the row.
    pub line: Option<usize>,
    /// The column, from 1.
    pub column: Option<usize>,
    #[serde(skip)]
    pub(crate) kind: Code,
    /// The character that no font has, if that is what is wrong.
    #[serde(skip)]
    pub(crate) missing: Option<char>,
    #[serde(skip)]
    places: Vec<(Place, String)>,
}

/// A file's name as the user knows it, with its text for snippets.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub name: String,
    /// Empty for a file without lines to show, such as a workbook.
    pub text: String,
}

/// A stretch of one line of a file. Lines and columns count characters from 1.
#[derive(Clone)]
pub(crate) struct Place {
    pub file: Arc<SourceFile>,
    pub line: usize,
    pub column: usize,
    pub length: usize,
    /// In CSV, the row that a spreadsheet program shows, where that is not the line.
    pub row: Option<usize>,
}

impl std::fmt::Debug for Place {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}:{}", self.file.name, self.line, self.column)
    }
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    pub fn place(self: &Arc<Self>, line: usize, column: usize, length: usize) -> Place {
        Place { file: self.clone(), line, column, length, row: None }
    }

    pub fn start(self: &Arc<Self>) -> Place {
        self.place(1, 1, 1)
    }
}

impl Diagnostic {
    fn new(severity: Severity, code: Code, message: String) -> Self {
        let message = printable(&message);
        Self {
            severity,
            code: code.name(),
            kind: code,
            message,
            file: None,
            line: None,
            column: None,
            missing: None,
            places: Vec::new(),
        }
    }

    pub(crate) fn error(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message.into())
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::error(Code::Invalid, message)
    }

    pub(crate) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message.into())
    }

    pub(crate) fn note(code: Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Note, code, message.into())
    }

    pub(crate) fn at(mut self, place: &Place) -> Self {
        self.file = Some(place.file.name.clone());
        self.line = Some(place.line);
        self.column = Some(place.column);
        if let Some(row) = place.row.filter(|_| self.places.iter().all(|(earlier, _)| earlier.row.is_none())) {
            let end = self.message.find('\n').unwrap_or(self.message.len());
            self.message.insert_str(end, &format!(" (row {row} of the spreadsheet)"));
        }
        self.places.insert(0, (place.clone(), String::new()));
        self
    }

    /// [`Self::at`], unless it has a line already.
    pub(crate) fn or_at(self, place: &Place) -> Self {
        if self.line.is_some() { self } else { self.at(place) }
    }

    /// Names a file as a whole, where no line is at fault.
    pub(crate) fn in_file(mut self, name: impl Into<String>) -> Self {
        self.file = Some(name.into());
        self
    }

    /// Points to a second place, such as the first of two equal keys.
    pub(crate) fn also(mut self, place: &Place, label: impl Into<String>) -> Self {
        self.places.push((place.clone(), label.into()));
        self
    }

    /// Says how to mend it. The hint is part of the message, so that scripts get it too.
    pub(crate) fn hint(mut self, hint: impl AsRef<str>) -> Self {
        self.message.push('\n');
        self.message.push_str(&printable(hint.as_ref()));
        self
    }

    /// The same finding where the run can go on, with another hint in the place of its own.
    pub(crate) fn into_warning(self, hint: &str) -> Self {
        Self { severity: Severity::Warning, ..self }.with_only_hint(hint)
    }

    pub(crate) fn with_only_hint(mut self, hint: &str) -> Self {
        self.message.truncate(self.message.find('\n').unwrap_or(self.message.len()));
        self.hint(hint)
    }

    pub(crate) fn lacking(mut self, letter: char) -> Self {
        self.missing = Some(letter);
        self
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.kind == code
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The diagnostic for a terminal, with its source lines; `styled` adds ANSI colors.
    pub fn render(&self, styled: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut lines = self.message.lines();
        let title = level.primary_title(lines.next().unwrap_or_default()).id(self.code);
        let mut group = annotate_snippets::Group::with_title(title);
        let excerpts: Vec<_> = self.places.iter().map(|(place, label)| (place, label, place.excerpt())).collect();
        for (place, label, excerpt) in &excerpts {
            let path = printable(&place.file.name);
            group = match excerpt {
                Some((line, span)) => {
                    let kind = if label.is_empty() { AnnotationKind::Primary } else { AnnotationKind::Context };
                    let mark = kind.span(span.clone()).label(label.as_str());
                    group.element(Snippet::source(line).line_start(place.line).path(path).annotation(mark))
                }
                None => group.element(annotate_snippets::Origin::path(path).line(place.line).char_column(place.column)),
            };
        }
        if let (true, Some(file)) = (self.places.is_empty(), &self.file) {
            group = group.element(annotate_snippets::Origin::path(printable(file)));
        }
        for hint in lines {
            group = group.element(Level::HELP.message(hint));
        }
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl Place {
    /// The first line from here on that `is_it`, or else this place.
    pub fn onward_to(&self, is_it: impl Fn(&str) -> bool) -> Self {
        let below = self.file.text.lines().skip(self.line - 1).position(is_it);
        below.map_or_else(|| self.clone(), |below| self.file.place(self.line + below, 1, usize::MAX))
    }

    /// The place's line, and the bytes of it to underline.
    fn excerpt(&self) -> Option<(String, std::ops::Range<usize>)> {
        let line = printable(self.file.text.lines().nth(self.line.checked_sub(1)?)?);
        let byte = |chars: usize| line.char_indices().nth(chars).map_or(line.len(), |(at, _)| at);
        let first = self.column.saturating_sub(1);
        let span = byte(first)..byte(first.saturating_add(self.length));
        Some((line, span))
    }
}

/// Text from a stranger's file must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|c| if steers(c) { '\u{FFFD}' } else { c }).collect()
}

/// The candidate that `typed` is most likely a slip for.
pub(crate) fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(80).collect();
    let reach = (typed.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|candidate| (strsim::damerau_levenshtein(&typed, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= reach)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// A hint that names the likely candidate, or else lists them.
pub(crate) fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match closest(typed, candidates.iter().copied()) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None if candidates.is_empty() => "There are none to choose from.".into(),
        None => format!("Choose from: {}.", candidates[..candidates.len().min(40)].join(", ")),
    }
}
