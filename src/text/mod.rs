//! Printed text: its small markup, its icons, and where it came from.

pub mod answers;
mod direction;
pub mod icons;
pub mod inline;
pub mod markdown;
mod markup;
pub mod pattern;
mod placed;
pub mod prose;

use unicode_normalization::UnicodeNormalization;

pub use direction::{letters, runs_from_right};
pub use markup::Markup;
pub use placed::{Numbering, Text};

/// Whether some words stand in a text, and not as part of a longer word. `joiner` counts as a letter.
pub fn has_whole(text: &str, words: &str, joiner: char) -> bool {
    let joins = |c: char| c.is_alphanumeric() || c == joiner;
    text.match_indices(words)
        .any(|(at, _)| !text[..at].ends_with(joins) && !text[at + words.len()..].starts_with(joins))
}

/// Lower-case words joined by hyphens, safe as a file name everywhere. It may be empty.
pub fn slug(text: &str) -> String {
    // Every cell of a spreadsheet comes through here, and most need no normalizing.
    let letters: String = if text.is_ascii() {
        text.to_ascii_lowercase().replace('\'', "")
    } else {
        let bare = text.nfkd().filter(|c| !matches!(c, '\u{300}'..='\u{36F}' | '\'' | '’')).nfc();
        bare.flat_map(char::to_lowercase).collect()
    };
    let (mut slug, mut length) = (String::new(), 0);
    for c in letters.chars() {
        if length == 48 {
            break;
        } else if c.is_alphanumeric() || !(slug.is_empty() || slug.ends_with('-')) {
            slug.push(if c.is_alphanumeric() { c } else { '-' });
            length += 1;
        }
    }
    slug.trim_end_matches('-').to_owned()
}

/// With a capital first letter.
pub fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An address with the likes of `%20` as their characters.
pub fn percent_decoded(address: &str) -> String {
    percent_encoding::percent_decode_str(address).decode_utf8_lossy().into_owned()
}

/// Whether a language, such as `he` or `ar-EG`, runs from right to left.
pub fn is_rtl(lang: &str) -> bool {
    /// The same that Typst sets so.
    const RIGHT_TO_LEFT: [&str; 11] = ["ar", "dv", "fa", "he", "ks", "pa", "ps", "sd", "ug", "ur", "yi"];
    lang.split('-').next().is_some_and(|lang| RIGHT_TO_LEFT.contains(&lang.to_lowercase().as_str()))
}

/// "1 sheet", "2 sheets": for the terminal, which speaks English.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `stem`, `stem-2`, `stem-3` and so on, to find a name that is free.
pub fn numbered(stem: String) -> impl Iterator<Item = String> {
    (1..).map(move |n: usize| if n == 1 { stem.clone() } else { format!("{stem}-{n}") })
}

/// A word as it has to be typed in a command. Windows knows only double quotes, so they serve wherever they can.
pub fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    match word {
        _ if is_plain => word.into(),
        _ if !word.contains(['"', '$', '`', '\\', '!']) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// The start of a text, to name it in a message.
pub fn excerpt(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(40) {
        Some((at, _)) => format!("{}…", &line[..at]),
        None => line,
    }
}

/// Numbers as a print dialog takes them: `1-3, 7`.
pub fn ranges(numbers: impl IntoIterator<Item = i64>) -> String {
    let mut runs: Vec<(i64, i64)> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    let name = |&(first, last): &(i64, i64)| if first == last { first.to_string() } else { format!("{first}-{last}") };
    runs.iter().map(name).collect::<Vec<_>>().join(", ")
}
