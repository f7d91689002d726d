//! The one way that text reaches Typst and SVG, where it can never become code.

use std::fmt::Write as _;
use std::io;

use tera::Value;

use crate::text::inline::{self, Piece, Run};

/// Escapes that mean the same in Typst's markup and in its strings.
pub fn push_words(out: &mut String, words: &str) {
    let mut before = ' ';
    for c in words.chars() {
        // Markup collapses spaces, and reads digits and a period at the start of a line as a list.
        match c {
            'a'..='z' | 'A'..='Z' | '0'..='9' | ',' => out.push(c),
            ' ' if before != ' ' => out.push(c),
            _ => out.extend(c.escape_unicode()),
        }
        before = c;
    }
}

fn push_string(out: &mut String, words: &str) {
    out.push('"');
    for c in words.chars() {
        match c {
            '"' | '\\' | '\0'..='\x1F' | '\u{85}' | '\u{2028}' | '\u{2029}' => out.extend(c.escape_unicode()),
            _ => out.push(c),
        }
    }
    out.push('"');
}

pub fn push_runs(out: &mut String, runs: &[Run]) {
    for run in runs {
        let styles = [(run.bold, "#strong["), (run.italic, "#emph[")].into_iter().filter(|(on, _)| *on);
        styles.clone().for_each(|(_, call)| out.push_str(call));
        match &run.piece {
            Piece::Words(words) => push_words(out, words),
            Piece::Icon(name) => {
                out.push_str("#icon(");
                push_string(out, name);
                out.push_str(");");
            }
            Piece::Link { label, url } => {
                out.push_str("#link(");
                push_string(out, url);
                out.push_str(")[");
                push_runs(out, &inline::parse(if label.is_empty() { url } else { label }, false));
                out.push_str("];");
            }
        }
        styles.for_each(|_| out.push_str("];"));
    }
}

/// `{{ text }}` in an SVG template.
pub fn write_xml(markup: &str, out: &mut dyn io::Write) -> io::Result<()> {
    out.write_all(quick_xml::escape::escape(inline::unstyled(markup)).as_bytes())
}

/// Text as a Typst value: a string where it is plain, and else content.
pub fn push_text(out: &mut String, markup: &str) {
    if !markup.contains(['*', '<', '"', '\'', '\t', inline::LITERAL]) {
        return push_string(out, markup);
    }
    match &inline::parse(markup, false)[..] {
        [Run { piece: Piece::Words(words), bold: false, italic: false }] => push_string(out, words),
        runs => {
            out.push('[');
            push_runs(out, runs);
            out.push(']');
        }
    }
}

/// Any value as a Typst literal on one line.
pub fn push_data(out: &mut String, value: &Value) {
    if let Some(text) = value.as_str() {
        push_text(out, text);
    } else if let Some(items) = value.as_array() {
        out.push('(');
        for item in items {
            push_data(out, item);
            out.push(',');
        }
        out.push(')');
    } else if let Some(map) = value.as_map() {
        out.push_str("(:");
        for (key, value) in map {
            let key = key.to_string();
            push_string(out, &key);
            out.push(':');
            push_data(out, value);
            out.push(',');
        }
        out.push(')');
    } else if value.is_number() || value.is_bool() {
        let _ = write!(out, "{value}");
    } else {
        out.push_str("none");
    }
}
