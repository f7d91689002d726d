//! What people type who have not learned Markdown, and what word processors make of it.

use super::lines::{Draft, Oddity, searchable};

const LINKED_FILES: [&str; 6] = [".png", ".jpg", ".jpeg", ".webp", ".svg", ".md"];

pub fn mend(draft: &mut Draft) {
    let mut cramped = Vec::new();
    for line in draft.lines.iter_mut().filter(|line| !line.is_code && line.html_column.is_none()) {
        let (indent, text) = line.parts();
        if let Some(item) = text.strip_prefix(['•', '◦', '▪']).and_then(|rest| rest.strip_prefix([' ', '\t'])) {
            line.text = format!("{indent}- {}", item.trim_start());
        } else if is_cramped_heading(text) {
            cramped.push(line.number);
        }
        if line.text.contains("](") {
            line.text = with_spaced_names_enclosed(&line.text);
        }
    }
    cramped.into_iter().for_each(|line| draft.remark(line, Oddity::CrampedHeading));
}

/// A line of a word processor's contents, whose page number no longer holds: `[Omens<tab>4](#omens)`.
pub fn is_contents_entry(text: &str) -> bool {
    let link = text.strip_prefix('[').and_then(|text| text.strip_suffix(')')?.split_once("](#"));
    let Some((label, _)) = link.filter(|(_, target)| !target.contains(' ')) else { return false };
    label.rsplit_once('\t').is_some_and(|(_, page)| page.trim_matches('*').parse::<u32>().is_ok())
}

/// A tag such as `#draft` or a rank such as `#1` is meant as it is typed.
fn is_cramped_heading(text: &str) -> bool {
    let words = text.trim_start_matches('#');
    words.len() < text.len() && words.starts_with(char::is_uppercase) && !words.contains('#')
}

/// CommonMark takes `![Map](My Map.png)` for words, unless the name stands between `<` and `>`.
fn with_spaced_names_enclosed(text: &str) -> String {
    let (lower, mut mended, mut done) = (searchable(text), String::new(), 0);
    for start in lower.match_indices("](").map(|(at, sign)| at + sign.len()) {
        let rest = lower[start..].split([']', '<', '>', '"']).next().unwrap_or_default();
        let is_followed = |end: &usize| rest[*end..].trim_start().starts_with(')') || &rest[*end..] == " ";
        let ends = LINKED_FILES.iter().flat_map(|kind| rest.match_indices(kind).map(|(at, kind)| at + kind.len()));
        let Some(end) = ends.filter(is_followed).min() else { continue };
        let name = text[start..start + end].trim_start();
        if name.contains(' ') && name.find(')').is_none_or(|close| name[..close].contains('(')) {
            mended.extend([&text[done..start], "<", name, ">"]);
            done = start + end;
        }
    }
    mended + &text[done..]
}
