//! Which way a text runs, and about how much room it takes.

use super::inline::{self, Piece};

/// Whether most of its letters are of a script that runs from the right, such as Hebrew or Arabic.
pub fn runs_from_right(markup: &str) -> bool {
    let is_from_right =
        |c: char| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDCF}' | '\u{FDF0}'..='\u{FEFC}');
    if markup.is_ascii() || !markup.contains(is_from_right) {
        return false;
    }
    let lead = |words: &str| -> isize {
        words.chars().filter(|c| c.is_alphabetic()).map(|c| if is_from_right(c) { 1 } else { -1 }).sum()
    };
    let runs = inline::parse(markup, false);
    runs.iter().map(|run| if let Piece::Words(words) = &run.piece { lead(words) } else { 0 }).sum::<isize>() >= 0
}

/// About how many letters' room it takes on a line. An icon takes that of two, and so does a Chinese character.
pub fn letters(markup: &str) -> usize {
    let of_words = |words: &str| words.chars().map(|c| if c >= '\u{2E80}' { 2 } else { 1 }).sum();
    if !markup.contains(['*', '<', inline::LITERAL]) {
        return of_words(markup);
    }
    let of_piece = |piece: &Piece| match piece {
        Piece::Icon(name) if name == "blank" => 10,
        Piece::Words(words) => of_words(words),
        _ => 2,
    };
    inline::parse(markup, false).iter().map(|run| of_piece(&run.piece)).sum()
}
