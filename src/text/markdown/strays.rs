//! Marks of emphasis that lost their partners, as they often do when a text is converted to Markdown.

use comrak::Node;
use comrak::nodes::NodeValue;

/// The kinds of emphasis in a paragraph or cell. Without any, an asterisk is more likely meant to print.
#[derive(Clone, Copy, Default)]
pub struct Emphasis {
    italics: bool,
    bold: bool,
}

impl Emphasis {
    pub fn of(parent: Node<'_>) -> Self {
        let has = |is_it: fn(&NodeValue) -> bool| parent.descendants().any(|node| is_it(&node.data().value));
        Self {
            italics: has(|value| matches!(value, NodeValue::Emph(_))),
            bold: has(|value| matches!(value, NodeValue::Strong(_))),
        }
    }

    /// The words of a text node without such marks, if it has any: those that touch a word from outside.
    pub fn without_strays(self, words: &str, node: Node<'_>) -> Option<String> {
        let is_escaped = node.parent().is_some_and(|parent| matches!(parent.data().value, NodeValue::Escaped));
        // As in `a** b**`, where a space has slipped in.
        let is_pair = words.matches("**").count() == 2 && words.contains("** ");
        if is_escaped || !(self.italics || self.bold || is_pair) || !words.contains(['*', '_']) {
            return None;
        }
        let letters: Vec<char> = words.chars().collect();
        let (mut kept, mut end) = (String::new(), 0usize);
        for run in letters.chunk_by(|a, b| a == b) {
            // Another node beside it is emphasis or the like, which it touches.
            let before = end.checked_sub(1).map(|at| letters[at]).or(node.previous_sibling().map(|_| '.'));
            end += run.len();
            let sides = [before, letters.get(end).copied().or(node.next_sibling().map(|_| '.'))]
                .map(|side| side.unwrap_or(' '));
            let is_within = sides.iter().all(|side| side.is_alphabetic()) || sides.iter().all(char::is_ascii_digit);
            let is_mark = match run {
                ['_'] => self.italics && !sides.iter().all(|side| side.is_alphanumeric()),
                ['*'] => self.italics,
                _ => run[0] == '*' && run.len() <= 4,
            };
            if !is_mark || is_within || sides.iter().all(|side| side.is_whitespace()) {
                kept.extend(run);
            } else if sides.iter().all(|side| side.is_alphanumeric()) {
                kept.push(' ');
            }
        }
        (kept != words).then_some(kept)
    }
}
