//! The settings at the top of a Markdown file.

use super::draft::{self, Draft, Reader, Record, canonical};
use super::wording::Wording;
use super::yaml::{self, Entry, Node, Value};
use crate::base::{Code, Diagnostic, Reported, closest};

/// What other tools call a zine's keys.
const SYNONYMS: [(&str, &str); 4] =
    [("authors", "author"), ("language", "lang"), ("rights", "copyright"), ("toc-depth", "contents-depth")];

const LEAST_TO_TELL: usize = 5;

/// A file's two parts. Each has empty lines where the other was, so that every line keeps its number.
pub struct Parts {
    /// As YAML.
    pub settings: Option<String>,
    pub body: String,
}

/// Whether a line starts like `title:` or `title =`.
fn is_setting(line: &str, sign: char) -> bool {
    let is_key = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_\"'".contains(c));
    line.split_once(sign).is_some_and(|(key, _)| is_key(key.trim_end()))
}

/// Another tool's settings mean something else, but for the title and the author.
fn foreign(line: &str, sign: char) -> String {
    let setting = line.split_once(sign).map(|(key, value)| (key.trim_end(), value.trim()));
    let shared = setting.filter(|(key, value)| ["title", "author"].contains(key) && !value.starts_with(['>', '|']));
    shared.map_or(String::new(), |(key, value)| format!("{key}: {value}"))
}

/// A word processor turns three hyphens into one or two dashes.
fn fence(line: &str) -> &str {
    let line = line.trim_end();
    if ["—", "–", "—-", "–-", "-—", "-–"].contains(&line) { "---" } else { line }
}

pub fn split(text: &str) -> Parts {
    let lines: Vec<&str> = text.lines().collect();
    let start = lines.iter().take_while(|line| line.trim().is_empty()).count();
    // The usual YAML, Hugo's TOML, and the Homebrewery's block of code.
    let (ends, sign): (&[&str], char) = match lines.get(start).map(|line| fence(line)) {
        Some("---") => (&["---", "..."], ':'),
        Some("+++") => (&["+++"], '='),
        Some("```metadata") => (&["```"], ':'),
        _ => (&[], ':'),
    };
    let length = lines.iter().skip(start + 1).position(|line| ends.contains(&fence(line)));
    let inside = length.map(|length| &lines[start + 1..=start + length]);
    // A rule at the top of a text is no front matter.
    let is_settings = |inside: &&[&str]| {
        let first = inside.iter().find(|line| !line.trim().is_empty() && !line.starts_with('#'));
        first.map_or(inside.iter().all(|line| line.trim().is_empty()), |line| is_setting(line, sign))
    };
    let Some(inside) = inside.filter(is_settings) else { return Parts { settings: None, body: text.into() } };
    let own = |line: &&str| if ends[0] == "---" { (*line).to_owned() } else { foreign(line, sign) };
    let end = start + inside.len() + 2;
    Parts {
        settings: Some("\n".repeat(start + 1) + &inside.iter().map(own).collect::<Vec<_>>().join("\n")),
        body: "\n".repeat(end) + &lines[end..].join("\n"),
    }
}

/// The settings that a zine knows, as a zine file would give them. Other tools read them too, so a key that a zine
/// does not have is passed over, and one whose value it cannot use is only warned of.
pub fn settings(name: &str, yaml: &str, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<Entry>, Reported> {
    let mut found = Vec::new();
    let root = yaml::parse(name, yaml.as_bytes(), &mut found);
    diagnostics.extend(found.into_iter().filter(|found| root.is_err() || found.is(Code::Comment)));
    let Value::Map(entries) = root?.value else { return Ok(Vec::new()) };
    let mut kept: Vec<Entry> = Vec::new();
    for entry in entries.iter().filter(|entry| !matches!(entry.value.value, Value::Empty)) {
        let key = canonical(&entry.key);
        let key = SYNONYMS.iter().find(|(other, _)| *other == key).map_or(key.as_str(), |(_, own)| own);
        let entry = Entry {
            key: key.into(),
            value: if key == "author" { names(&entry.value) } else { entry.value.clone() },
            ..entry.clone()
        };
        let Some(mistake) = mistake_in(&entry) else {
            kept.retain(|earlier| earlier.key != entry.key);
            kept.push(entry);
            continue;
        };
        if mistake.is(Code::UnknownKey) && mistake.line == Some(entry.key_at.line) {
            diagnostics.extend(misspelled(&entry));
        } else if key != "format" {
            let instead = if key == "isbn" { "prints no barcode".into() } else { format!("uses the default `{key}`") };
            diagnostics.push(mistake.into_warning(&format!("Deckle ignores this line, and {instead}.")));
        }
    }
    Ok(kept)
}

/// A key that is nearly one of a zine's. Short ones are too much alike to tell.
fn misspelled(entry: &Entry) -> Option<Diagnostic> {
    let known = draft::zine::Zine::keys();
    let meant = closest(&entry.key, known.iter().map(String::as_str).chain(["title"]))?;
    let warning = Diagnostic::warning(Code::UnknownKey, format!("a book has no key `{}`", entry.key));
    (entry.key.len() >= LEAST_TO_TELL).then(|| warning.at(&entry.key_at).hint(format!("Did you mean `{meant}`?")))
}

/// Some tools give an author as a `name` among other keys.
fn names(authors: &Node) -> Node {
    match &authors.value {
        Value::List(list) => Node::list(list.iter().map(names), &authors.at),
        _ => authors.get("name").unwrap_or(authors).clone(),
    }
}

fn mistake_in(entry: &Entry) -> Option<Diagnostic> {
    let title =
        Entry::of("zine", if &*entry.key == "title" { entry.value.clone() } else { Node::text("", &entry.key_at) });
    let entries = if ["title", "zine"].contains(&&*entry.key) { vec![title] } else { vec![title, entry.clone()] };
    let mut found = Vec::new();
    let _ = draft::zine::Zine::read(
        &Node::map(entries, &entry.key_at),
        &mut Reader::new(&mut found, &mut Wording::default()),
    );
    found.into_iter().find(Diagnostic::is_error)
}
