//! Field names come from words, not places, so that they outlast other paper and new blocks.

use std::collections::{HashMap, HashSet};

use super::field::{Field, Kind, Titles};
use crate::text::slug;

pub(super) fn assign(fields: &mut [Field], titles: &Titles) {
    let (mut stems, mut namesakes) = (HashMap::new(), HashMap::new());
    let (mut taken, mut repeats) = (HashSet::new(), HashMap::new());
    for field in fields {
        let titles = field.site.and_then(|site| titles.get(&site)).map_or(&[][..], Vec::as_slice);
        let stem = stems.entry(field.site).or_insert_with(|| block_stem(titles, &mut namesakes));
        let name = joined([stem.clone(), own_name(field, stem)], "_");
        let count: &mut u32 = repeats.entry(name.clone()).or_default();
        while field.name.is_empty() || !taken.insert(field.name.clone()) {
            *count += 1;
            field.name = if *count == 1 { name.clone() } else { format!("{name}_{count}") };
        }
        let words = joined(titles.iter().chain([&field.words]).cloned(), ": ");
        field.tooltip = match *count {
            _ if words.is_empty() => count.to_string(),
            1 => words,
            _ => format!("{words} ({count})"),
        };
    }
}

/// What the names of one block's fields start with. `namesakes` counts the blocks so far with each stem.
fn block_stem(titles: &[String], namesakes: &mut HashMap<String, u32>) -> String {
    let stem = joined(titles.iter().map(|title| slug(title)), "_");
    let count = namesakes.entry(stem.clone()).or_default();
    *count += 1;
    if *count == 1 || stem.is_empty() { stem } else { format!("{stem}-{count}") }
}

fn own_name(field: &Field, stem: &str) -> String {
    match slug(&field.words) {
        own if !own.is_empty() => own,
        _ if matches!(field.kind, Kind::Tick { .. }) => "tick".into(),
        _ if stem.is_empty() => "text".into(),
        _ => String::new(),
    }
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}
