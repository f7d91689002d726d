//! Puts values into Typst source in the form that their position needs.
//!
//! Tera escapes blindly, but what is inert in Typst's markup is a variable in its code and ends a string. So a
//! template leaves holes, Typst's own parser says where each one lies, and only then is it filled.

use std::io;
use std::ops::Range;

use super::escape;
use crate::base::{Code, Diagnostic};
use crate::engine::syntax::{self, Position};
use crate::text::inline;

// No template can hold a control character.
const TEXT: char = '\u{1}';
const DATA: char = '\u{2}';
const END: char = '\u{3}';
/// A hole stays on one line, so that lines can be traced to the template.
const NEWLINE: &str = "\u{4}";
/// A word in markup, a name in code and in math.
const STAND_IN: &str = "qq";

struct Hole<'a> {
    /// Where its stand-in is.
    range: Range<usize>,
    is_data: bool,
    value: &'a str,
}

/// `{{ text }}` in a Typst template.
pub fn write_text(markup: &str, out: &mut dyn io::Write) -> io::Result<()> {
    // Captured output that has been through a filter comes here a second time.
    write!(out, "{TEXT}{}{END}", markup.replace([TEXT, DATA, END], "").replace('\n', NEWLINE))
}

/// A hole for a Typst literal.
pub fn data(literal: &str) -> String {
    format!("{DATA}{literal}{END}")
}

/// The source with its holes filled, or else the line at fault, from 1.
pub fn fill(output: &str) -> Result<String, (usize, Diagnostic)> {
    let (mut skeleton, mut holes, mut rest) = (String::new(), Vec::new(), output);
    while let Some((before, hole, after)) = next_hole(rest) {
        skeleton.push_str(before);
        let range = skeleton.len()..skeleton.len() + STAND_IN.len();
        holes.push(Hole { range, is_data: hole.starts_with(DATA), value: &hole[1..] });
        skeleton.push_str(STAND_IN);
        rest = after;
    }
    skeleton.push_str(rest);
    let on_line = |at: usize, error| (skeleton[..at].matches('\n').count() + 1, error);
    let ranges: Vec<_> = holes.iter().map(|hole| hole.range.clone()).collect();
    let positions = syntax::positions(&skeleton, &ranges).map_err(|(at, error)| on_line(at, error))?;

    let (mut source, mut done) = (String::with_capacity(output.len()), 0);
    for (hole, position) in holes.iter().zip(positions) {
        source.push_str(&skeleton[done..hole.range.start]);
        hole.push(position, &mut source).map_err(|error| on_line(hole.range.start, error))?;
        done = hole.range.end;
    }
    Ok(source + &skeleton[done..])
}

fn next_hole(text: &str) -> Option<(&str, &str, &str)> {
    let (before, after) = text.split_once(END)?;
    let (before, hole) = before.split_at(before.find([TEXT, DATA])?);
    Some((before, hole, after))
}

impl Hole<'_> {
    fn push(&self, position: Position, source: &mut String) -> Result<(), Diagnostic> {
        let markup = || self.value.replace(NEWLINE, "\n");
        match (position, self.is_data) {
            (Position::Comment, _) => source.push(' '),
            (Position::Code, true) => source.push_str(self.value),
            (Position::Code, false) => escape::push_text(source, &markup()),
            (Position::Markup, true) => source.extend(["#(", self.value, ");"]),
            (Position::Markup, false) => {
                source.push_str("#[");
                escape::push_runs(source, &inline::parse(&markup(), false));
                source.push_str("];");
            }
            (Position::String, false) if !source.ends_with('\\') => {
                escape::push_words(source, &inline::plain(&markup()));
            }
            (Position::String, true) => {
                let error = Diagnostic::error(Code::Template, "`data` cannot stand inside a Typst string");
                return Err(error.hint("Remove the quotes, or the filter."));
            }
            _ => {
                let error =
                    Diagnostic::error(Code::Template, "a text cannot stand here, where it would become Typst code");
                return Err(error.hint(
                    "Put it in markup, in a string, or by itself as a value. For a number, add `| int` or `| float`.",
                ));
            }
        }
        Ok(())
    }
}
