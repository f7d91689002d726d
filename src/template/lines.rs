//! Reads a template's text for what Tera does not tell: what it includes, and which line makes which.

use std::sync::Arc;

use crate::base::{Place, SourceFile};

const MARK: char = '\u{FDD1}';
const TAGS: [(&str, &str); 3] = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")];

/// The names in `{% include "…" %}` and `{% extends "…" %}`.
pub fn included(text: &str, source: &Arc<SourceFile>) -> Vec<(String, Place)> {
    let in_line = |(index, line): (usize, &str)| -> Vec<(String, Place)> {
        let name = |tag: &str| {
            let tag = tag.trim_start_matches('-').trim_start();
            let rest = tag.strip_prefix("include").or_else(|| tag.strip_prefix("extends"))?;
            Some((rest.split(['"', '\'', '`']).nth(1)?.to_owned(), source.place(index + 1, 1, usize::MAX)))
        };
        line.split("{%").skip(1).filter_map(name).collect()
    };
    text.lines().enumerate().flat_map(in_line).collect()
}

/// The template with a mark at the start of each line's own output.
pub fn mark(file: usize, template: &str) -> String {
    let mut marked = String::new();
    let mut closer: Option<&str> = None;
    for (index, line) in template.split_inclusive('\n').enumerate() {
        let mut wanted = true;
        for (at, c) in line.char_indices() {
            let rest = &line[at..];
            match closer {
                Some(end) if line[..at + c.len_utf8()].ends_with(end) => closer = None,
                Some(_) => {}
                None => {
                    closer = TAGS.iter().find(|(opener, _)| rest.starts_with(opener)).map(|(_, closer)| *closer);
                    // A mark beside a tag that trims would keep the whitespace, and so shift the lines.
                    let prints = closer.is_none() || (rest.starts_with("{{") && !rest.starts_with("{{-"));
                    if wanted && prints && !c.is_whitespace() {
                        marked.push_str(&format!("{MARK}{file} {}{MARK}", index + 1));
                        wanted = false;
                    }
                }
            }
            marked.push(c);
        }
    }
    marked
}

/// The file and line of the last mark up to a line of marked output.
pub fn origin(marked: &str, line: usize) -> Option<(usize, usize)> {
    let marks = marked.lines().take(line).flat_map(|line| line.split(MARK).skip(1).step_by(2));
    let (file, line) = marks.last()?.split_once(' ')?;
    Some((file.parse().ok()?, line.parse().ok()?))
}
