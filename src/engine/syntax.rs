//! Asks Typst's parser what stretches of a source are.

use std::ops::Range;

use typst::syntax::{SyntaxKind, SyntaxNode};

use crate::base::{Code, Diagnostic};

#[derive(Clone, Copy)]
pub enum Position {
    Markup,
    Code,
    String,
    Comment,
    /// Within a name, a label, a web address or raw text.
    Other,
}

/// The position of each of some words, given in order by their bytes; or else the byte of a syntax error.
pub fn positions(source: &str, words: &[Range<usize>]) -> Result<Vec<Position>, (usize, Diagnostic)> {
    let mut positions = vec![Position::Other; words.len()];
    locate(&typst::syntax::parse(source), 0, words, &mut positions)?;
    Ok(positions)
}

/// Positions mean nothing after a syntax error, so that ends it.
fn locate(
    node: &SyntaxNode,
    mut start: usize,
    words: &[Range<usize>],
    positions: &mut [Position],
) -> Result<(), (usize, Diagnostic)> {
    let mut previous = SyntaxKind::End;
    for child in node.children() {
        let range = start..start + child.len();
        if child.kind() == SyntaxKind::Error {
            return Err((start, syntax_error(child)));
        }
        locate(child, start, words, positions)?;
        let first = words.partition_point(|word| word.start < range.start);
        let is_leaf = child.children().len() == 0;
        for index in (first..words.len()).take_while(|index| is_leaf && words[*index].start < range.end) {
            let stands_alone = words[index] == range && previous != SyntaxKind::Dot;
            positions[index] = match child.kind() {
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
