//! `{name}` placeholders, in labels and card patterns.

use super::inline::LITERAL;

/// Each placeholder's byte range and name.
fn find(pattern: &str) -> impl Iterator<Item = (std::ops::Range<usize>, &str)> {
    pattern.match_indices('{').filter_map(|(start, _)| {
        let end = start + 1 + pattern[start + 1..].find(['{', '}', '\n'])?;
        let name = pattern[start + 1..end].trim();
        let escaped = pattern[..start].ends_with(['{', LITERAL]);
        (pattern[end..].starts_with('}') && !name.is_empty() && !escaped).then_some((start..end + 1, name))
    })
}

pub fn names(pattern: &str) -> impl Iterator<Item = &str> {
    find(pattern).map(|(_, name)| name)
}

/// Fills the placeholders that `value` knows, and leaves the others as typed.
pub fn fill(pattern: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    let mut done = 0;
    for (range, name) in find(pattern) {
        if let Some(value) = value(name) {
            filled.push_str(&pattern[done..range.start]);
            filled.push_str(&value);
            done = range.end;
        }
    }
    filled + &pattern[done..]
}

pub fn fill_from(pattern: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    fill(pattern, |name| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string()))
}
