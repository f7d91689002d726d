//! The built-in icons: signs that `lib/icons.typ` draws, and the game-icons.net set.

use std::cmp::Ordering;

use crate::diagnostic::{Diagnostic, closest};

/// Drawn by Deckle itself, so they need no credit.
const SIGNS: [&str; 18] = [
    "hearts", "diamonds", "clubs", "spades", "d4", "d6", "d8", "d10", "d12", "d20", "box", "blank", "card", "circle",
    "star", "arrow", "check", "cross",
];

/// A line per icon, `name path`, sorted by name.
static GAME_ICONS: &str = include_str!("../../icons/game-icons.txt");

pub fn exists(name: &str) -> bool {
    SIGNS.contains(&name) || path(name).is_some()
}

pub fn needs_credit(name: &str) -> bool {
    !SIGNS.contains(&name) && path(name).is_some()
}

pub fn names() -> impl Iterator<Item = &'static str> {
    SIGNS.into_iter().chain(GAME_ICONS.lines().filter_map(|line| line.split(' ').next()))
}

/// An icon's outline on a 512 × 512 grid. The search bisects the text itself, so start-up reads none of it.
pub fn path(name: &str) -> Option<&'static str> {
    let mut lines = GAME_ICONS;
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |at| at + 1);
        let (line, after) = lines[start..].split_once('\n')?;
        let (found, outline) = line.split_once(' ')?;
        lines = match name.cmp(found) {
            Ordering::Equal => return Some(outline.trim_end()),
            Ordering::Less => &lines[..start],
            Ordering::Greater => after,
        };
    }
    None
}

pub fn unknown(name: &str) -> Diagnostic {
    let similar = closest(name, names()).or_else(|| names().find(|icon| icon.split('-').any(|word| word == name)));
    let hint = similar.map_or(String::new(), |icon| format!("Did you mean `{icon}`? "));
    Diagnostic::error("unknown-icon", format!("there is no icon `{name}`"))
        .hint(hint + "`deckle icons WORD` lists them.")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_listed_icon_is_found_and_no_other() {
        assert!(super::names().count() > 4000);
        assert!(super::names().all(super::exists));
        assert!(!super::exists("") && !super::exists("zzzz") && !super::exists("skul"));
    }
}
