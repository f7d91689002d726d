//! Finds the HTML tags that are blocks, so that the Markdown between them is read as Markdown.

use super::lines::{GUARD, Line, searchable};
use super::tag::Tag;

/// These hold blocks, and are closed.
const CONTAINERS: [&str; 29] = [
    "aside",
    "details",
    "summary",
    "div",
    "section",
    "article",
    "center",
    "blockquote",
    "figure",
    "figcaption",
    "ul",
    "ol",
    "li",
    "dl",
    "dt",
    "dd",
    "table",
    "caption",
    "tr",
    "td",
    "th",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "footer",
];
/// These only part one block from the next.
const DIVIDERS: [&str; 10] = ["p", "hr", "thead", "tbody", "tfoot", "colgroup", "col", "nav", "html", "body"];

pub enum Part {
    Text(String),
    Open(Tag),
    Close(String),
    Divider(Tag),
}

/// Whether HTML lets an open `outer` end where `next` starts.
pub fn ends_before(outer: &str, next: &str) -> bool {
    matches!(
        (outer, next),
        ("li", "li") | ("dt" | "dd", "dt" | "dd") | ("td" | "th", "td" | "th" | "tr") | ("tr", "tr")
    )
}

/// Whether a line of HTML stops in the middle of a tag.
pub fn is_cut_short(line: &Line) -> bool {
    let last = line.text.rsplit_once('<').map(|(_, tag)| tag);
    line.html_column.is_some() && last.is_some_and(|tag| tag.starts_with(char::is_alphabetic) && !tag.contains('>'))
}

/// What stands before a line's own text: for HTML, whose indentation means nothing, that of the block that it is in.
pub fn indent_and_rest(line: &Line) -> (&str, &str) {
    let (indent, _) = line.parts();
    let kept = line.html_column.map_or(indent.len(), |column| column.min(indent.len()));
    (&indent[..kept], &line.text[indent.len()..])
}

/// A line's text and block tags. Outside of HTML, a tag can only close something: `<table>` may be just a word there.
pub fn parts(text: &str, is_html: bool, is_open: impl Fn(&str) -> bool) -> Vec<Part> {
    let (searched, mut parts, mut done) = (searchable(text), Vec::new(), 0);
    for (start, _) in searched.match_indices('<') {
        let Some(length) = searched[start + 1..].find(['<', '>']).filter(|_| start >= done) else { continue };
        let end = start + 1 + length;
        let (inside, closes) = (&text[start + 1..end], searched[start + 1..].starts_with('/'));
        if !searched[end..].starts_with('>') || inside.starts_with(' ') {
            continue;
        }
        let tag = Tag::of_html(inside);
        let name = tag.name.as_str();
        let part = if name == "pre" && is_html {
            Part::Text("~~~~".into())
        } else if DIVIDERS.contains(&name) && (is_html || closes) {
            Part::Divider(tag)
        } else if !CONTAINERS.contains(&name) || !(is_html || closes && is_open(name)) {
            continue;
        } else if closes {
            Part::Close(tag.name)
        } else if inside.ends_with('/') {
            Part::Divider(tag)
        } else {
            Part::Open(tag)
        };
        parts.extend([guarded(&text[done..start]), part]);
        done = end + 1;
    }
    parts.push(guarded(&text[done..]));
    parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
    parts
}

/// A line or an item of a list that starts with any other tag is a paragraph.
fn guarded(text: &str) -> Part {
    let text = text.trim_start();
    let (markers, rest) = text.split_at(markers_end(text));
    Part::Text(if rest.starts_with('<') { format!("{markers}{GUARD}{rest}") } else { text.into() })
}

/// Where the likes of `- ` and `1. > ` end.
pub fn markers_end(text: &str) -> usize {
    let markers = text.trim_start_matches(|c: char| c.is_ascii_digit() || "-+*.):> ".contains(c));
    text[..text.len() - markers.len()].rfind(' ').map_or(0, |space| space + 1)
}
