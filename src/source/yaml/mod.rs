//! YAML as a tree of text with positions.
//!
//! The tree comes straight from the parser's events, because serde stops at the first mistake
//! and guesses types: here `No`, `007` and `null` stay text.

mod advice;
mod tree;

use std::sync::Arc;

pub(super) use advice::duplicate_key;

use super::decode::decode;
use crate::base::{Code, Diagnostic, Findings, Place, Reported, SourceFile};

#[derive(Clone, Debug)]
pub struct Node {
    pub at: Place,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// A key with nothing after it.
    Empty,
    Scalar(Arc<str>),
    List(Arc<[Node]>),
    Map(Arc<[Entry]>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Arc<str>,
    pub key_at: Place,
    pub value: Node,
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Map(entries) = &self.value else { return None };
        entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key)).map(|entry| &entry.value)
    }

    /// What it means, whatever its spacing.
    fn outline(&self) -> String {
        match &self.value {
            Value::Empty => String::new(),
            Value::Scalar(text) => format!("{:?}", text.split_whitespace().collect::<Vec<_>>()),
            Value::List(items) => format!("{:?}", items.iter().map(Node::outline).collect::<Vec<_>>()),
            Value::Map(entries) => {
                entries.iter().map(|entry| format!("({:?} {})", entry.key, entry.value.outline())).collect()
            }
        }
    }
}

pub fn parse(name: &str, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Result<Node, Reported> {
    let file = diagnostics.ok(decode(name, bytes))?;
    diagnostics.extend(super::decode::guess_note(name, bytes));
    let odd_indent = file.text.lines().position(|line| indent(line).contains(['\t', '\u{A0}']));
    let as_typed = tree::build(&file);
    let parsed = match odd_indent {
        Some(line) if as_typed.is_err() || file.text.contains("\n\u{A0}") => with_spaces(&file, line + 1),
        _ => as_typed,
    };
    let (node, findings) = diagnostics.ok(parsed)?;
    diagnostics.extend(findings);
    Ok(node)
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t', '\u{A0}']).len()]
}

/// Reads a file indented with tabs, if it means the same whatever a tab's width.
fn with_spaces(file: &Arc<SourceFile>, first_line: usize) -> Result<(Node, Vec<Diagnostic>), Diagnostic> {
    let readings = [2, 4, 8].map(|width| {
        let respaced = |line: &str| {
            let spaces = indent(line).chars().map(|c| if c == '\t' { width } else { 1 }).sum();
            format!("{}{}\n", " ".repeat(spaces), &line[indent(line).len()..])
        };
        tree::build(&SourceFile::new(&file.name, file.text.lines().map(respaced).collect::<String>()))
    });
    let mut outlines: Vec<String> = readings.iter().flatten().map(|(node, _)| node.outline()).collect();
    outlines.dedup();
    match (outlines.len(), readings) {
        (0, [Err(error), ..]) => Err(error.hint("This file is indented with tabs; spaces are safer.")),
        (1, [Ok(reading), ..] | [_, Ok(reading), _] | [.., Ok(reading)]) => Ok(reading),
        _ => {
            Err(Diagnostic::error(Code::Syntax, "tabs and spaces are mixed, and the meaning depends on a tab's width")
                .at(&file.place(first_line, 1, 1))
                .hint("Indent with spaces only."))
        }
    }
}
