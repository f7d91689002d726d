//! Puts values into Typst source in the form that their position needs.
//!
//! Tera escapes blindly, but what is inert in Typst's markup is a variable in its code and ends a string. So a
//! template leaves holes, Typst's own parser says where each one lies, and only then is it filled.

use std::io;
use std::ops::Range;

use typst::syntax::{SyntaxKind, SyntaxNode};

use super::escape;
use crate::base::{Code, Diagnostic};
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
    position: Position,
}

#[derive(Clone, Copy)]
enum Position {
    Markup,
    Code,
    String,
    Comment,
    /// Within a name, a label, a web address or raw text.
    Other,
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
        holes.push(Hole { range, is_data: hole.starts_with(DATA), value: &hole[1..], position: Position::Other });
        skeleton.push_str(STAND_IN);
        rest = after;
    }
    skeleton.push_str(rest);
    let on_line = |at: usize, error| (skeleton[..at].matches('\n').count() + 1, error);
    locate(&typst::syntax::parse(&skeleton), 0, &mut holes).map_err(|(at, error)| on_line(at, error))?;

    let (mut source, mut done) = (String::with_capacity(output.len()), 0);
    for hole in &holes {
        source.push_str(&skeleton[done..hole.range.start]);
        hole.push(&mut source).map_err(|error| on_line(hole.range.start, error))?;
        done = hole.range.end;
    }
    Ok(source + &skeleton[done..])
}

fn next_hole(text: &str) -> Option<(&str, &str, &str)> {
    let (before, after) = text.split_once(END)?;
    let (before, hole) = before.split_at(before.find([TEXT, DATA])?);
    Some((before, hole, after))
}

/// Gives each hole within `node` its position. Positions mean nothing after a syntax error, so that ends it.
fn locate(node: &SyntaxNode, mut start: usize, holes: &mut [Hole<'_>]) -> Result<(), (usize, Diagnostic)> {
    let mut previous = SyntaxKind::End;
    for child in node.children() {
        let range = start..start + child.len();
        if child.kind() == SyntaxKind::Error {
            return Err((start, syntax_error(child)));
        }
        locate(child, start, holes)?;
        let first = holes.partition_point(|hole| hole.range.start < range.start);
        let is_leaf = child.children().len() == 0;
        for hole in holes[first..].iter_mut().take_while(|hole| is_leaf && hole.range.start < range.end) {
            let stands_alone = hole.range == range && previous != SyntaxKind::Dot;
            hole.position = match child.kind() {
                SyntaxKind::Text if node.kind() != SyntaxKind::Raw => Position::Markup,
                SyntaxKind::MathIdent if stands_alone => Position::Markup,
                SyntaxKind::Ident if stands_alone => Position::Code,
                SyntaxKind::Str => Position::String,
                SyntaxKind::LineComment | SyntaxKind::BlockComment => Position::Comment,
                _ => Position::Other,
            };
        }
        (start, previous) = (range.end, child.kind());
    }
    Ok(())
}

fn syntax_error(node: &SyntaxNode) -> Diagnostic {
    let (errors, _) = node.errors_and_warnings();
    let message = errors.first().map_or("this is not valid Typst", |error| error.message.as_str());
    let hints = errors.iter().flat_map(|error| &error.hints);
    hints.fold(Diagnostic::error(Code::Template, message), |error, hint| error.hint(&hint.v))
}

impl Hole<'_> {
    fn push(&self, source: &mut String) -> Result<(), Diagnostic> {
        let markup = || self.value.replace(NEWLINE, "\n");
        match (self.position, self.is_data) {
            (Position::Comment, _) => source.push(' '),
            (Position::Code, true) => source.push_str(self.value),
            (Position::Code, false) => escape::push_text(source, &markup(), false),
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
