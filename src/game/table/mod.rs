//! Tables whose rows cover every result once, with their odds and their rolls.

mod resolve;
mod rows;

use std::iter::repeat_with;
use std::sync::Arc;

use crate::base::Place;
use crate::base::units::{Span, is_dash};
use crate::chance::odds::Ways;
use crate::chance::{Dealer, Fraction, Roll, Stream, Throw};
use crate::source::draft::block::{self as draft, RowFields};
use crate::text::{Markup, Text};

#[derive(Debug)]
pub struct Table {
    pub id: String,
    pub title: Text,
    pub roll: Roll,
    pub rows: Vec<Row>,
    /// `None` where chance alone does not decide.
    pub ways: Option<Ways>,
    /// The table whose points make this total, and over how many draws.
    pub sum: Option<(Arc<Table>, u32)>,
    /// The keys that only say how it is printed.
    pub style: draft::Table,
}

#[derive(Debug)]
pub struct Row {
    /// The key as typed.
    pub key: String,
    pub at: Place,
    pub spans: Vec<Span>,
    pub fields: RowFields,
}

/// One use of a table.
pub struct Outcome {
    pub throw: Throw,
    pub result: i64,
}

impl Row {
    pub fn covers(&self, result: i64) -> bool {
        self.spans.iter().any(|span| span.contains(result))
    }

    /// The title and text as one piece of markup.
    pub fn markup(&self) -> Markup {
        let joined: String = match (&self.fields.title, &self.fields.text) {
            (Some(title), Some(text)) if title.markup.ends_with(char::is_alphanumeric) => {
                format!("**{}.** {}", title.markup, text.markup)
            }
            (Some(title), Some(text)) => format!("**{}** {}", title.markup, text.markup),
            (title, text) => title.iter().chain(text).map(|text| &*text.markup).collect(),
        };
        joined.into()
    }
}

impl Table {
    pub fn rows_for(&self, result: i64) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.covers(result))
    }

    /// What a result says, as markup.
    pub fn text_for(&self, result: i64) -> Markup {
        self.rows_for(result).map(|row| row.markup().to_string()).collect::<Vec<_>>().join("\n").into()
    }

    pub fn points_for(&self, result: i64) -> i64 {
        self.rows_for(result).filter_map(|row| row.fields.points).map(|points| i64::from(points.0)).sum()
    }

    pub fn chance(&self, row: &Row) -> Option<Fraction> {
        Some(self.ways.as_ref()?.chance(|result| row.covers(result)))
    }

    /// A row's key as it prints.
    pub fn label(&self, row: &Row) -> String {
        let part = |part: &str| match (self.roll, self.roll.parse_key(part).as_deref()) {
            (Roll::Suit, Some([span])) => {
                (0..4).filter(|suit| span.contains(*suit)).map(|suit| format!("<:{}>", self.roll.name(suit))).collect()
            }
            _ => with_true_dashes(part),
        };
        row.key.split(',').map(part).collect::<Vec<String>>().join(", ")
    }

    fn total_ways(&self, draws: u32) -> Option<Ways> {
        let scores = self.ways.as_ref()?.scored(|result| self.points_for(result));
        Some(if self.roll.pack().is_some() { scores.sum_of_cards(draws) } else { scores.sum_of_rolls(draws) })
    }

    /// The points of this many rolls, or of this many cards from one shuffle.
    fn score(&self, draws: u32, stream: &mut Stream) -> i64 {
        let throws: Vec<Throw> = match (self.roll.pack(), self.roll.dice()) {
            (Some(pack), _) => pack.shuffled(stream).into_iter().take(draws as usize).map(Throw::Card).collect(),
            (None, Some(dice)) => (0..draws).map(|_| Throw::Dice(dice.throw(stream))).collect(),
            (None, None) => Vec::new(),
        };
        throws.iter().map(|throw| self.points_for(self.roll.result_of(throw))).sum()
    }

    /// The table's own endless sequence for a seed, which `roll` and a pre-roll's `from` share.
    pub fn outcomes(&self, seed: &str) -> Option<Box<dyn Iterator<Item = Outcome> + '_>> {
        let mut stream = Stream::new(seed, &["table", &self.id]);
        let outcome = |throw: Throw| Outcome { result: self.roll.result_of(&throw), throw };
        if let Some((of, draws)) = &self.sum {
            let total = move || Outcome { result: of.score(*draws, &mut stream), throw: Throw::Dice(Vec::new()) };
            return Some(Box::new(repeat_with(total)));
        }
        if let Some(pack) = self.roll.pack() {
            let mut dealer = Dealer::new(pack, stream);
            return Some(Box::new(repeat_with(move || outcome(Throw::Card(dealer.deal())))));
        }
        let dice = self.roll.dice()?;
        Some(Box::new(repeat_with(move || outcome(Throw::Dice(dice.throw(&mut stream))))))
    }
}

/// Without spaces, with en dashes in ranges and minus signs before numbers.
fn with_true_dashes(key: &str) -> String {
    let dash = |(at, c): (usize, char)| match c {
        c if is_dash(c) && at == 0 => '−',
        c if is_dash(c) => '–',
        c => c,
    };
    key.chars().filter(|c| !c.is_whitespace()).enumerate().map(dash).collect::<String>().replace("––", "–−")
}
