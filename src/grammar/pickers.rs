//! Picking by chance, and picking every possibility in turn.

use std::collections::HashMap;

use super::expand::{Choice, Picker, Step};
use super::model::{Grammar, Numbers};
use crate::chance::{Stream, running_totals};

/// Picks by weight. Each draw and each list has a stream of its own, so that changing one leaves the others alone.
pub struct Random {
    seed: String,
    purpose: Vec<String>,
    streams: HashMap<String, Stream>,
}

impl Random {
    pub fn new(seed: &str, purpose: &[&str]) -> Self {
        Self {
            seed: seed.into(),
            purpose: purpose.iter().map(|name| (*name).into()).collect(),
            streams: HashMap::new(),
        }
    }

    pub fn stream(&mut self, name: &str) -> &mut Stream {
        if !self.streams.contains_key(name) {
            let purpose: Vec<&str> = self.purpose.iter().map(String::as_str).chain([name]).collect();
            self.streams.insert(name.into(), Stream::new(&self.seed, &purpose));
        }
        self.streams.get_mut(name).expect("it was just inserted")
    }
}

/// An index, by these weights; `None` if they are all 0.
pub fn by_weight(weights: impl Iterator<Item = u64>, stream: &mut Stream) -> Option<usize> {
    let totals = running_totals(weights);
    totals.last().is_some_and(|total| *total > 0).then(|| stream.weighted(&totals))
}

impl Picker for Random {
    fn pick(&mut self, grammar: &Grammar, choice: &Choice<'_>) -> usize {
        match *choice {
            Choice::Item { list, .. } if grammar.lists[list].items.len() == 1 => 0,
            Choice::Item { list, stream, taken, .. } => {
                let (list, stream) = (&grammar.lists[list], self.stream(stream));
                let first = stream.weighted(&list.totals);
                if !taken.contains(&first) {
                    return first;
                }
                let free =
                    list.items.iter().enumerate().map(|(at, item)| if taken.contains(&at) { 0 } else { item.weight });
                by_weight(free, stream).unwrap_or(first)
            }
            Choice::Number(number) => match &number.range {
                Numbers::Between(..) => self.stream(&number.typed).below(number.count()),
                Numbers::Rolled(roll, results) => {
                    let throw = roll.throw(self.stream(&number.typed));
                    results.binary_search(&roll.result_of(&throw)).unwrap_or(0)
                }
            },
            Choice::Value { stream, count } => self.stream(stream).below(count),
        }
    }
}

/// Makes these picks, and after them always the first.
pub struct Replay(pub std::vec::IntoIter<usize>);

impl Picker for Replay {
    fn pick(&mut self, _: &Grammar, _: &Choice<'_>) -> usize {
        self.0.next().unwrap_or(0)
    }
}

/// The picks that come after a trail, as on an odometer; none when it rolls over.
pub fn after(trail: &[Step]) -> Option<Vec<usize>> {
    let last = trail.iter().rposition(|step| step.pick + 1 < step.count)?;
    Some(trail[..last].iter().map(|step| step.pick).chain([trail[last].pick + 1]).collect())
}
