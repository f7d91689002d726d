//! The built-in icons: signs that `lib/icons.typ` draws, and the game-icons.net set.

use std::cmp::Ordering;

use crate::base::{Code, Diagnostic, assets, closest};

/// Drawn by Deckle itself, so they need no credit.
const SIGNS: [&str; 18] = [
    "hearts", "diamonds", "clubs", "spades", "d4", "d6", "d8", "d10", "d12", "d20", "box", "blank", "card", "circle",
    "star", "arrow", "check", "cross",
];

/// Everyday words that the set has only in longer names.
#[rustfmt::skip]
const PLAIN_NAMES: [(&str, &str); 33] = [
    ("axe", "battle-axe"), ("bell", "ringing-bell"), ("boat", "sailboat"), ("bomb", "unlit-bomb"),
    ("book", "book-cover"), ("bow", "bow-arrow"), ("candle", "candle-light"), ("clock", "alarm-clock"),
    ("coin", "crown-coin"), ("dice", "rolling-dices"), ("dog", "sitting-dog"), ("dragon", "spiked-dragon-head"),
    ("flag", "flying-flag"), ("food", "meal"), ("gem", "cut-diamond"), ("gun", "revolver"),
    ("hammer", "claw-hammer"), ("heart", "hearts"), ("leaf", "oak-leaf"), ("lightning", "power-lightning"),
    ("lock", "padlock"), ("magic", "magic-swirl"), ("map", "treasure-map"), ("mask", "domino-mask"),
    ("potion", "round-potion"), ("question", "help"), ("scroll", "scroll-unfurled"), ("ship", "galleon"),
    ("skull", "death-skull"), ("sword", "broadsword"), ("tree", "oak"), ("water", "water-drop"),
    ("wolf", "wolf-head"),
];

/// It has a file for each first letter, with a line per icon, `name path`, sorted by name.
const GAME_ICONS: &str = "icons/game-icons";

/// An icon as it is written between `<:` and `>`: a name or a picture's path, and then maybe a color.
pub struct Written<'a> {
    pub name: &'a str,
    color: Option<svgtypes::Color>,
}

impl<'a> Written<'a> {
    /// `None` for what is no icon, and prints as typed.
    pub fn parse(typed: &'a str) -> Option<Self> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if is_name(typed) || is_own(typed) {
            return Some(Self { name: typed, color: None });
        }
        let (name, color) = typed.rsplit_once(' ')?;
        match color.parse() {
            Ok(color) if is_name(name) || is_own(name) => Some(Self { name, color: Some(color) }),
            // A mistyped color is reported as an unknown icon.
            _ => (is_name(color) && !name.contains(' ') && (exists(name) || is_own(name)))
                .then_some(Self { name: typed, color: None }),
        }
    }

    /// As templates get it, with any color as ` #rrggbb`.
    pub fn spelled(&self) -> String {
        let color = self.color.map(|color| format!(" #{:02x}{:02x}{:02x}", color.red, color.green, color.blue));
        self.name.to_owned() + &color.unwrap_or_default()
    }
}

/// Whether it is the path of a user's own picture.
pub fn is_own(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, end)| ["svg", "png", "jpg", "jpeg"].iter().any(|known| end.eq_ignore_ascii_case(known)))
}

/// The name of an icon that may be spelled with a color.
pub fn uncolored(icon: &str) -> &str {
    icon.rsplit_once(" #").map_or(icon, |(name, _)| name)
}

/// The built-in icon that a cell or key names, with or without its brackets.
pub fn in_cell(typed: &str) -> Option<String> {
    let name = typed.trim_start_matches("<:").trim_end_matches('>').to_lowercase();
    (!name.contains(['.', '/', '\\'])).then(|| Written::parse(&name).map_or(name.clone(), |icon| icon.spelled()))
}

pub fn exists(name: &str) -> bool {
    let name = uncolored(name);
    SIGNS.contains(&name) || path(name).is_some()
}

pub fn needs_credit(name: &str) -> bool {
    let name = uncolored(name);
    !SIGNS.contains(&name) && path(name).is_some()
}

/// The names of the built-in icons, some more than once.
pub fn names() -> impl Iterator<Item = &'static str> {
    let lines = assets::paths_under(GAME_ICONS).filter_map(assets::text).flat_map(str::lines);
    let of_the_set = lines.filter_map(|line| line.split(' ').next());
    SIGNS.into_iter().chain(PLAIN_NAMES.map(|(plain, _)| plain)).chain(of_the_set)
}

/// An icon's outline on a 512 × 512 grid. The search bisects the text itself.
pub fn path(name: &str) -> Option<&'static str> {
    let name = PLAIN_NAMES.iter().find(|(plain, _)| *plain == name).map_or(name, |(_, full)| full);
    let mut lines = assets::text(&format!("{GAME_ICONS}/{}.txt", name.chars().next()?))?;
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
    let has_color = |(icon, _): &(&str, &str)| (exists(icon) || is_own(icon)) && !exists(&name.replace(' ', "-"));
    if let Some((_, color)) = name.rsplit_once(' ').filter(has_color) {
        return Diagnostic::error(Code::UnknownIcon, format!("`{color}` is not a color, such as red or #1f6f78"));
    }
    let similar = closest(name, names()).or_else(|| names().find(|icon| icon.split('-').any(|word| word == name)));
    let hint = similar.map_or(String::new(), |icon| format!("Did you mean `{icon}`? "));
    Diagnostic::error(Code::UnknownIcon, format!("there is no icon `{name}`"))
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

    #[test]
    fn a_plain_name_hides_no_icon_and_is_credited() {
        for (plain, _) in super::PLAIN_NAMES {
            assert_eq!(super::names().filter(|name| *name == plain).count(), 1, "{plain}");
            assert!(super::needs_credit(plain), "{plain}");
        }
    }
}
