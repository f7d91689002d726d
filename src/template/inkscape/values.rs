//! Keeps a card's values apart from the drawing that they are put into.

use std::io;

use super::xml::{name_of, unescaped};
use crate::base::{Code, Diagnostic};
use crate::text::inline::LITERAL;

/// Around each value in the output, which keeps its markup until it is known to lie in a frame or not.
const OPEN: char = '\u{FDD2}';
const CLOSE: char = '\u{FDD3}';

/// Text for XML, on one line.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace([OPEN, CLOSE], "")).replace('\n', "&#10;")
}

/// `{{ text }}` in a card's SVG.
pub fn write_value(markup: &str, out: &mut dyn io::Write) -> io::Result<()> {
    write!(out, "{OPEN}{}{CLOSE}", escaped(markup))
}

/// The template's own text and the values in it, in turn: each stretch with the value that follows it.
pub fn values(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(CLOSE).map(|piece| piece.split_once(OPEN).unwrap_or((piece, "")))
}

/// Where in the SVG a value stands.
enum Position {
    Text,
    Attribute,
    Style,
    Comment,
    /// Within a tag, but in no quotes.
    Name,
}

/// The position at the end of `svg`.
fn position_after(svg: &str) -> Position {
    let tag = &svg[svg.rfind('<').unwrap_or(0)..];
    if tag.starts_with("<!--") {
        return if tag.contains("-->") { Position::Text } else { Position::Comment };
    }
    let (is_closed, open_quote) = scan(tag);
    let in_style = match open_quote {
        Some(at) => tag[..at].trim_end_matches([' ', '=']).ends_with("style"),
        None => (name_of(tag).ends_with("style") && !tag.starts_with("</")) || tag.starts_with("<![CDATA["),
    };
    if in_style {
        Position::Style
    } else if is_closed {
        Position::Text
    } else if open_quote.is_some() {
        Position::Attribute
    } else {
        Position::Name
    }
}

/// Whether a tag reaches its `>`, and else where a quote is left open.
fn scan(tag: &str) -> (bool, Option<usize>) {
    let mut quote: Option<(usize, char)> = None;
    for (at, c) in tag.char_indices() {
        match quote {
            None if c == '>' => return (true, None),
            None if c == '"' || c == '\'' => quote = Some((at, c)),
            Some((_, opener)) if opener == c => quote = None,
            _ => {}
        }
    }
    (false, quote.map(|(at, _)| at))
}

/// The output with only the values in its text still marked, or else the line where one would be more than a value.
pub fn settle(output: &str) -> Result<String, (usize, Diagnostic)> {
    let mut svg = String::with_capacity(output.len());
    for (own, value) in values(output) {
        svg.push_str(own);
        if value.is_empty() {
            continue;
        }
        match position_after(&svg) {
            Position::Comment => {}
            Position::Text => svg.push_str(&format!("{OPEN}{value}{CLOSE}")),
            Position::Attribute => svg.push_str(&value.replace(LITERAL, "")),
            Position::Style if !unescaped(value).contains([';', '{', '}']) => svg.push_str(&value.replace(LITERAL, "")),
            Position::Style | Position::Name => {
                let error =
                    Diagnostic::error(Code::Template, "a text cannot stand here, where it would become SVG code");
                let hint = "Put it in a text or in an attribute's quotes; in a style, it can be one value only.";
                return Err((svg.matches('\n').count() + 1, error.hint(hint)));
            }
        }
    }
    Ok(svg)
}
