//! CSV and its kin. The scanner is ours because CSV libraries accept an unclosed quote and tell no columns.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::Arc;

use super::findings::Findings;
use super::flaw::Flaw;
use super::grid::{Entry, Row, Tally, tidy};
use super::{Cell, header};
use crate::base::{Code, Diagnostic, Place, SourceFile};

/// `None` reads each line as one cell, commas and all.
type Separator = Option<u8>;

const SEPARATORS: [Separator; 4] = [None, Some(b'\t'), Some(b';'), Some(b',')];

pub(super) fn read(file: &Arc<SourceFile>, known: &[&str], findings: &mut Findings) -> Result<Vec<Row>, Diagnostic> {
    let declared = declared_separator(&file.text);
    let separator = declared.or_else(|| guess_separator(file, known));
    let mut rows = Scanner::new(file, separator).rows(usize::MAX, findings)?;
    if declared.is_some() {
        rows.retain(|row| row.first().at.line > 1);
    }
    // Text copied from a chat or a README often brings its code fence along.
    if rows.len() > 1 && rows[0].first().text.starts_with("```") && rows[rows.len() - 1].texts().eq(["```"]) {
        rows.pop();
        rows.remove(0);
    }
    Ok(rows)
}

/// Excel takes the separator from a first line such as `sep=;`.
fn declared_separator(text: &str) -> Separator {
    let (key, value) = text.lines().next()?.trim_start_matches('"').split_once('=')?;
    let separator = value.bytes().next().filter(|&byte| byte == b'\t' || (byte.is_ascii_punctuation() && byte != b'"'));
    separator.filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// The separator that brings out the best header or, failing that, the most even rows.
fn guess_separator(file: &Arc<SourceFile>, known: &[&str]) -> Separator {
    let merit = |separator| {
        let rows = Scanner::new(file, separator).rows(header::SEARCHED_ROWS, &mut Findings::default()).ok()?;
        if rows.is_empty() {
            // Nothing but separators: an empty sheet, not a column named `,,`.
            return Some((usize::MAX, Reverse(0), 0));
        }
        if let Some((index, names)) = header::by_known_names(&rows, known) {
            return Some((names, Reverse(rows[index].first().at.line), rows[index].fields?));
        }
        let widths: Vec<usize> = rows.iter().filter_map(|row| row.fields).collect();
        let (width, alike) = header::commonest(widths.iter().copied().filter(|&width| width > 1))?;
        (widths[0] > 1 || alike * 2 > widths.len()).then_some((0, Reverse(widths.len() - alike), width))
    };
    SEPARATORS.into_iter().min_by_key(|&separator| Reverse(merit(separator))).flatten()
}

struct Scanner<'a> {
    file: &'a Arc<SourceFile>,
    separator: Separator,
    rest: &'a str,
    line: usize,
    /// As a spreadsheet program counts: a cell may hold several lines, and a `sep=` line is no row.
    row: usize,
    column: usize,
    tally: Tally,
}

struct Field<'a> {
    /// `None` if a quote is left open.
    text: Option<Cow<'a, str>>,
    /// The bytes that it takes up in the file.
    length: usize,
}

impl<'a> Scanner<'a> {
    fn new(file: &'a Arc<SourceFile>, separator: Separator) -> Self {
        let row = usize::from(declared_separator(&file.text).is_none());
        Self { file, separator, rest: &file.text, line: 1, row, column: 1, tally: Tally::default() }
    }

    fn rows(mut self, most: usize, findings: &mut Findings) -> Result<Vec<Row>, Diagnostic> {
        let mut rows = Vec::new();
        while !self.rest.is_empty() && rows.len() < most {
            rows.extend(self.record(findings)?);
        }
        Ok(rows)
    }

    /// The next record, unless it is blank.
    fn record(&mut self, findings: &mut Findings) -> Result<Option<Row>, Diagnostic> {
        let first_line = self.line;
        let row = Some(self.row).filter(|row| *row != first_line);
        self.row += 1;
        let mut entries = Vec::new();
        let mut column = 0;
        loop {
            column += 1;
            let field = self.field();
            let start = if self.line == first_line { self.column } else { 1 };
            let length = self.rest[..field.length].split('\n').next().unwrap_or_default().chars().count();
            let at = Place { row, ..self.file.place(first_line, start, length.max(1)) };
            let text = tidy(field.text.as_deref().unwrap_or(&self.rest[..field.length]));
            // Blank fields count too, or a file of nothing but separators would be slow to refuse.
            self.tally.count(&text).map_err(|error| error.at(&at))?;
            if field.text.is_none() {
                findings.push(unclosed_quote().at(&at));
            }
            if !text.is_empty() {
                entries.push(Entry { column, flaw: Flaw::of_exported(&text), cell: Cell { text, at } });
            }
            self.advance(field.length);
            let is_last = self.rest.is_empty() || self.rest.starts_with('\n');
            self.advance(self.rest.len().min(1));
            if is_last {
                return Ok((!entries.is_empty()).then_some(Row { entries, fields: Some(column) }));
            }
        }
    }

    fn field(&self) -> Field<'a> {
        let rest = self.rest;
        let Some(inside) = rest.trim_start_matches([' ', '\u{FEFF}']).strip_prefix('"') else {
            let length = self.field_end(0);
            return Field { text: Some(rest[..length].into()), length };
        };
        if let Some(close) = closing_quote(inside) {
            let after = rest.len() - inside.len() + close + 1;
            let length = self.field_end(after);
            if rest[after..length].trim().is_empty() {
                return Field { text: Some(inside[..close].replace("\"\"", "\"").into()), length };
            }
            // A hand-typed `"No," she said` is speech, not CSV quoting.
            let typed = &rest[..length];
            if !typed.contains('\n') && typed.matches('"').count().is_multiple_of(2) {
                return Field { text: Some(typed.into()), length };
            }
        }
        // Going on from the next line finds the errors after this one.
        Field { text: None, length: rest.find('\n').unwrap_or(rest.len()) }
    }

    fn field_end(&self, from: usize) -> usize {
        let ends = |byte: u8| byte == b'\n' || Some(byte) == self.separator;
        self.rest[from..].bytes().position(ends).map_or(self.rest.len(), |length| from + length)
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.rest = rest;
        for (index, line) in passed.split('\n').enumerate() {
            if index > 0 {
                (self.line, self.column) = (self.line + 1, 1);
            }
            self.column += line.chars().count();
        }
    }
}

/// The first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

fn unclosed_quote() -> Diagnostic {
    Diagnostic::error(Code::Syntax, "the quote that opens this cell is not closed")
        .hint(r#"End the cell with a quote, and double every quote inside it: "She said ""no"" twice"."#)
}
