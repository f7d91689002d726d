//! How often a deck uses each item of its lists.

use super::dealer::Dealt;
use super::forms::Form;
use super::model::{Grammar, Item, Part};
use crate::base::{Code, Diagnostic};
use crate::text::{excerpt, has_whole, inline};

/// The longest stretch of an item's own words, in lower case, for each column that is read.
fn marks(item: &Item) -> Vec<String> {
    let words = |part: &Part| match part {
        Part::Words(words) => Some(inline::plain(words).trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()),
        _ => None,
    };
    let longest = item.cells.iter().filter_map(|cell| cell.iter().filter_map(words).max_by_key(String::len));
    longest.filter(|words| !words.is_empty()).collect()
}

/// On how many of these cards each item of each list stands. Cards may have been edited, so it goes by their words.
pub(super) fn found_in(grammar: &Grammar, cards: &[String]) -> Vec<Vec<u64>> {
    let cards: Vec<String> = cards.iter().map(|card| card.to_lowercase()).collect();
    let of_item = |item: &Item| {
        if cards.is_empty() {
            return 0;
        }
        let Some(words) = marks(item).into_iter().max_by_key(String::len) else { return 0 };
        let plural = Form::Plural.apply(&words);
        cards.iter().filter(|card| has_whole(card, &words, '-') || has_whole(card, &plural, '-')).count() as u64
    };
    grammar.lists.iter().map(|list| list.items.iter().map(of_item).collect()).collect()
}

impl Grammar {
    /// A note on the lists with items that are on no card, while others are on several.
    pub fn unevenness(&self, cards: &[Dealt], kept: &[String]) -> Option<Diagnostic> {
        const MOST_LISTS: usize = 4;
        let mut used = found_in(self, kept);
        for step in cards.iter().flat_map(|card| &card.trail) {
            step.list.into_iter().for_each(|list| used[list][step.pick] += 1);
        }
        let uneven = self.lists.iter().zip(&used).filter_map(|(list, used)| {
            let (source, unused) = (list.source.as_ref()?, used.iter().filter(|times| **times == 0).count());
            let (item, most) = used.iter().enumerate().rev().max_by_key(|(_, times)| **times)?;
            let row =
                (0..source.weights.len()).find(|row| source.weights[*row] > 0 && list.item_of_row[*row] == item)?;
            let words = excerpt(&source.columns[0].cells[row].plain());
            let told = format!("{unused} of {} in `{}`, while “{words}” came {most} times", used.len(), source.id);
            (unused > 0 && *most > 1).then_some(told)
        });
        let mut uneven: Vec<String> = uneven.collect();
        if uneven.len() > MOST_LISTS {
            let others = format!("and some in {} more lists", uneven.len() - MOST_LISTS + 1);
            uneven.splice(MOST_LISTS - 1.., [others]);
        }
        let note = Diagnostic::note(Code::Uneven, format!("some items went unused: {}", uneven.join("; ")));
        (!uneven.is_empty()).then(|| note.hint("To use up each list before it repeats, give --even, or `even: true`."))
    }
}
