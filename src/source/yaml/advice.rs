//! YAML's traps, explained to someone who only meant to write a sentence.

use std::sync::Arc;

use granit_parser::ScanError;

use crate::base::units::is_dash;
use crate::base::{Code, Diagnostic, Place, SourceFile, limits};

pub fn syntax_error(file: &Arc<SourceFile>, error: &ScanError) -> Diagnostic {
    let lines: Vec<&str> = file.text.lines().collect();
    let number = error.marker().line().clamp(1, lines.len().max(1));
    let at = file.place(number, error.marker().col() + 1, 1);
    let line = lines.get(number - 1).copied().unwrap_or_default().trim();
    let item = line.trim_start_matches("- ");
    let value = item.split_once(": ").filter(|_| !item.starts_with('*')).map_or(item, |(_, value)| value.trim());
    let info = error.info();
    if info.contains("limit") {
        return too_deep(&at);
    }
    if lines.get(number - 1).is_some_and(|line| line.trim_start_matches(' ').starts_with('\t')) {
        return mixed_indent(&at);
    }
    let here_and_above = &lines[number.saturating_sub(2)..number.min(lines.len())];
    let has_no_break_space = here_and_above.iter().any(|line| line.contains(":\u{A0}") || line.contains("-\u{A0}"));
    let quote = || format!("Put the text in quotes: \"{}\"", crate::text::excerpt(value).replace('"', "\\\""));
    let (message, hint) = match value.chars().next() {
        _ if line.starts_with(|c| c != '-' && (is_dash(c) || c == '•')) => {
            ("this list item starts with a dash or bullet".into(), "Start it with a plain hyphen and a space.".into())
        }
        _ if has_no_break_space => (
            "a no-break space follows a colon or hyphen here or just above".into(),
            "Type an ordinary space in its place.".into(),
        ),
        _ if here_and_above.iter().any(|line| hides_its_bracket(line)) => (
            "a `#` here or just above starts a comment, which hides the closing bracket".into(),
            "Put a color in quotes, as in \"#7a3b1d\", and any other text with a `#` too.".into(),
        ),
        _ if here_and_above.iter().any(|line| lacks_space_after_dash(line)) => {
            ("a dash here or just above has no space after it".into(), "Start each item of a list with `- `.".into())
        }
        Some(first @ ('*' | '&' | '!' | '%' | '@' | '`' | '>' | '|')) if value.len() > 2 => {
            (format!("text cannot start with `{first}` unless it is quoted"), quote())
        }
        Some('“' | '‘' | '„') => {
            ("smart quotes do not quote text in YAML".into(), "Use straight quotes: \" or '.".into())
        }
        Some('"' | '\'') if info.contains("escape") => (
            "a backslash in this text is read as an order".into(),
            "Inside double quotes, type a backslash twice.".into(),
        ),
        Some('"' | '\'') => {
            ("the quotes here do not pair up".into(), "Quotes must enclose the whole text, and be closed.".into())
        }
        Some('[' | '{') => {
            ("the brackets here do not pair up".into(), format!("Close the bracket. If it is text: {}", quote()))
        }
        _ if value.contains(": ") => ("a colon inside text starts a new key".into(), quote()),
        _ => (
            "this line does not fit with the lines above it".into(),
            "Check the spaces at its start: the keys of one block start below one another, and not below its dash.\n\
             Check too that each key ends with a colon and a space, and that any quote or bracket above is closed."
                .into(),
        ),
    };
    Diagnostic::error(Code::Syntax, message).at(&at).hint(hint)
}

fn hides_its_bracket(line: &str) -> bool {
    line.split_once(" #").is_some_and(|(before, after)| {
        before.contains(['{', '[']) && after.contains(['}', ']']) && before.matches(['"', '\'']).count() % 2 == 0
    })
}

fn lacks_space_after_dash(line: &str) -> bool {
    line.trim_start().strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// `Gain #1 gold` ends at the `#`. A real comment has a space after it.
pub fn cut_at_hash(at: &Place, after: &str) -> Option<Diagnostic> {
    let comment = after.trim_start_matches([':', ' ', '\t']).strip_prefix('#')?;
    comment.starts_with(|c: char| !c.is_whitespace() && c != '#').then(|| {
        Diagnostic::warning(Code::Comment, "this text ends at the `#`, which starts a comment in YAML")
            .at(at)
            .hint("To print the rest, put the whole text in quotes. For a comment, put a space after the `#`.")
    })
}

pub fn mixed_indent(at: &Place) -> Diagnostic {
    Diagnostic::error(Code::Syntax, "tabs and spaces are mixed in the indentation, here or just above")
        .at(at)
        .hint("Indent with spaces only.")
}

pub fn too_deep(at: &Place) -> Diagnostic {
    limits::exceeded("the nesting", format!("{} levels", limits::YAML_DEPTH)).at(at)
}

pub fn unused_anchor(at: &Place) -> Diagnostic {
    Diagnostic::warning(Code::Anchor, "the word after `&` does not print, because YAML reads it as a name")
        .at(at)
        .hint("To print it, put the whole text in quotes.")
}

pub fn tag(at: &Place) -> Diagnostic {
    Diagnostic::error(Code::Syntax, "text cannot start with `!` unless it is quoted")
        .at(at)
        .hint("Put the text in quotes.")
}

pub fn control_escape(at: &Place) -> Diagnostic {
    Diagnostic::error(Code::Syntax, "a backslash in this text makes an invisible character")
        .at(at)
        .hint("Inside double quotes, type a backslash twice.")
}

pub fn odd_key(at: &Place) -> Diagnostic {
    Diagnostic::error(Code::Syntax, "a key must be a word or a number")
        .at(at)
        .hint("If this is text that starts with a bracket, put it in quotes.")
}

pub fn duplicate_key(name: &str, at: &Place, first: &Place) -> Diagnostic {
    Diagnostic::error(Code::DuplicateKey, format!("`{name}` is given twice, first on line {}", first.line))
        .at(at)
        .also(first, "first given here")
        .hint("Rename or remove one of them.")
}
