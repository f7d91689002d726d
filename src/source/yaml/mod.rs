//! YAML as a tree of text with positions.
//!
//! The tree comes straight from the parser's events, because serde stops at the first mistake
//! and guesses types: here `No`, `007` and `null` stay text.

mod advice;
mod node;
mod tree;

use std::sync::Arc;

pub(super) use advice::duplicate_key;
pub use node::{Entry, Node, Value};

use super::decode::decode;
use crate::base::{Diagnostic, Findings, Reported, SourceFile};

pub fn parse(name: &str, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Result<Node, Reported> {
    let file = diagnostics.ok(decode(name, bytes))?;
    diagnostics.extend(super::decode::guess_note(name, bytes));
    let (node, findings) = diagnostics.ok(with_spaces(without_fence(file)).and_then(|file| tree::build(&file)))?;
    diagnostics.extend(findings);
    Ok(node)
}

/// Text copied from a chat or a README often brings its code fence along. The lines keep their numbers.
fn without_fence(file: Arc<SourceFile>) -> Arc<SourceFile> {
    let opened = file.text.trim_start().strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("\n```"));
    let Some((_, inside)) = opened.and_then(|rest| rest.split_once('\n')) else { return file };
    let lines_above = file.text.lines().take_while(|line| line.trim().is_empty()).count() + 1;
    SourceFile::new(&file.name, format!("{}{inside}\n", "\n".repeat(lines_above)))
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t', '\u{A0}']).len()]
}

/// YAML allows only spaces for indenting. Editors put tabs there, and text pasted from a web page has no-break spaces.
fn with_spaces(file: Arc<SourceFile>) -> Result<Arc<SourceFile>, Diagnostic> {
    let is_pasted = file.text.contains("\n\u{A0}") || file.text.contains("\n \u{A0}");
    if !is_pasted && !file.text.contains("\n\t") {
        return Ok(file);
    }
    let (mut text, mut above) = (String::new(), "");
    for (index, line) in file.text.lines().enumerate() {
        let (indent, rest) = line.split_at(indent(line).len());
        if !rest.is_empty() && !rest.starts_with('#') {
            // Unless one indentation starts with the other, which is deeper depends on a tab's width.
            let has_tabs = indent.starts_with('\t') || above.starts_with('\t');
            if has_tabs && !indent.starts_with(above) && !above.starts_with(indent) {
                return Err(advice::mixed_indent(&file.place(index + 1, 1, 1)));
            }
            above = indent;
        }
        let after_tabs = indent.trim_start_matches('\t');
        text += &"  ".repeat(indent.len() - after_tabs.len());
        text += &after_tabs.replace('\u{A0}', if is_pasted { " " } else { "\u{A0}" });
        text.extend([rest, "\n"]);
    }
    Ok(SourceFile::new(&file.name, text))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value of `a.b.c`, or the line and message of the error.
    fn read(text: &str) -> Result<String, (usize, String)> {
        let mut found = Vec::new();
        let root = parse("file", text.as_bytes(), &mut found);
        let root = root.map_err(|_| (found[0].line.unwrap(), found[0].message.clone()))?;
        match &["a", "b", "c"].into_iter().try_fold(&root, Node::get).unwrap().value {
            Value::Scalar(text) => Ok(text.to_string()),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn tabs_and_no_break_spaces_indent_like_spaces() {
        for text in [
            "a:\n\tb:\n\t\tc: one",
            "a:\n\tb:\n    # A remark.\n\n\t  c: one",
            "a:\n  b:\n\t\n    c: one",
            "a:\n\u{A0} b:\n\u{A0} \u{A0} c: one",
            "a:\n \u{A0}b:\n \u{A0} \u{A0}c: one",
        ] {
            assert_eq!(read(text).as_deref(), Ok("one"), "{text:?}");
        }
    }

    #[test]
    fn a_code_fence_around_the_file_is_left_out() {
        assert_eq!(read("```yaml\na: {b: {c: one}}\n```\n").unwrap(), "one");
        assert_eq!(read("\n```\na:\n  b: *c\n```").unwrap_err().0, 4);
    }

    #[test]
    fn within_a_text_they_stay() {
        assert_eq!(
            read("a:\n  b:\n    c: |-\n      one\n      \ttwo\n      \u{A0}three").unwrap(),
            "one\n\ttwo\n\u{A0}three"
        );
    }

    #[test]
    fn tabs_mixed_with_spaces_are_refused_at_their_line() {
        for text in ["a:\n  b:\n\tc: one", "a:\n\tb:\n    c: one", "a:\n  b:\n  \tc: one"] {
            let (line, message) = read(text).unwrap_err();
            assert!(line == 3 && message.contains("tabs and spaces"), "{text:?}: {line} {message}");
        }
    }
}
