//! A table with its rows, their odds and its rolls.

use std::iter::repeat_with;
use std::sync::Arc;

use crate::base::Place;
use crate::base::units::{Span, is_dash};
use crate::chance::odds::Ways;
use crate::chance::{Dealer, Fraction, Roll, Stream, Throw};
use crate::grammar::Source;
use crate::source::draft::block::Columns;
use crate::source::draft::table::{self as draft, RowFields, Rows};
use crate::text::{Markup, Text};

#[derive(Debug)]
pub struct List {
    /// As they print.
    pub items: Vec<Text>,
    pub numbered: bool,
    pub columns: Option<Columns>,
    pub inline: bool,
}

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
    /// Those of its result columns; none for a table with one.
    pub headings: Arc<[Text]>,
    /// Each column as a table of its own, if they are rolled apart.
    pub apart: Vec<Arc<Table>>,
    /// Other rolls that are read on the same rows, to print their odds.
    pub others: Vec<(Roll, Ways)>,
    /// Its rows as they were written, braces and all.
    pub source: Arc<Source>,
    /// The source's column for each heading.
    pub(super) columns: Vec<usize>,
}

/// Its texts are as they print: a reference to another table is a pointer.
#[derive(Debug)]
pub struct Row {
    /// The key as typed.
    pub key: String,
    pub at: Place,
    pub spans: Vec<Span>,
    pub fields: RowFields,
    /// One for each heading.
    pub cells: Vec<Text>,
    pub(super) headings: Arc<[Text]>,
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

    /// All its texts as one.
    pub fn markup(&self) -> Markup {
        let (title, text) = (self.fields.title.as_ref(), self.fields.text.as_ref());
        self.compose(
            title.map(|title| &*title.markup),
            text.map(|text| &*text.markup),
            self.cells.iter().map(|cell| &*cell.markup),
        )
    }

    /// Its title and text as one.
    pub fn lead(&self) -> Option<Markup> {
        let (title, text) = (self.fields.title.as_ref(), self.fields.text.as_ref());
        title.or(text).map(|_| {
            self.compose(title.map(|title| &*title.markup), text.map(|text| &*text.markup), std::iter::empty())
        })
    }

    /// Its text and cells, without its title.
    pub fn body(&self) -> Option<Text> {
        let (text, cells) = (self.fields.text.as_ref(), self.cells.iter().map(|cell| &*cell.markup));
        let markup = self.compose(None, text.map(|text| &*text.markup), cells);
        Some(Text { markup, ..text.or(self.cells.first())?.clone() })
    }

    /// A line for the title and text, and one for each cell.
    pub(super) fn compose<'a>(
        &self,
        title: Option<&str>,
        text: Option<&str>,
        cells: impl Iterator<Item = &'a str>,
    ) -> Markup {
        let lead = match (title, text) {
            (Some(title), Some(text)) => Some(joined(title, text)),
            _ => title.or(text).map(str::to_owned),
        };
        let line = |(heading, cell): (&Text, &str)| {
            if heading.is_empty() { cell.into() } else { format!("**{}:** {cell}", heading.markup) }
        };
        let lines = self.headings.iter().zip(cells).filter(|(_, cell)| !cell.is_empty()).map(line);
        Vec::from_iter(lead.into_iter().chain(lines)).join("\n").into()
    }
}

/// A title as the bold lead-in of a text.
pub(super) fn joined(title: &str, text: &str) -> String {
    format!("**{title}{}** {text}", if title.ends_with(char::is_alphanumeric) { "." } else { "" })
}

impl Table {
    /// Where its rows start in the game's file.
    pub fn line(&self) -> Option<usize> {
        if let Rows::File(path) = &self.style.rows {
            Some(path.at.line)
        } else {
            self.rows.first().map(|row| row.at.line)
        }
    }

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
        label(&self.roll, &row.key)
    }

    pub(super) fn total_ways(&self, draws: u32) -> Option<Ways> {
        let scores = self.ways.as_ref()?.scored(|result| self.points_for(result));
        Some(if self.roll.pack().is_some() { scores.sum_of_cards(draws) } else { scores.sum_of_rolls(draws) })
    }

    /// The points of this many rolls, or of this many cards from one shuffle.
    fn score(&self, draws: u32, stream: &mut Stream) -> i64 {
        let throws: Vec<Throw> = match self.roll.pack() {
            Some(pack) => pack.shuffled(stream).into_iter().take(draws as usize).map(Throw::Card).collect(),
            None => (0..draws).map(|_| self.roll.throw(stream)).collect(),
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
        self.roll.dice()?;
        Some(Box::new(repeat_with(move || outcome(self.roll.throw(&mut stream)))))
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

pub(super) fn label(roll: &Roll, key: &str) -> String {
    let part = |part: &str| match (roll, roll.parse_key(part).as_deref()) {
        (Roll::Suit, Some([span])) => {
            (0..4).filter(|suit| span.contains(*suit)).map(|suit| format!("<:{}>", roll.name(suit))).collect()
        }
        _ => with_true_dashes(part),
    };
    key.split(',').map(part).collect::<Vec<String>>().join(", ")
}
