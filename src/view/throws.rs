//! Dice and cards as they fell, with what their tables say to them, as the templates of booklets and slips see them.

use indexmap::IndexMap;
use serde::Serialize;

use super::table::points_label;
use crate::chance::{Card, Throw};
use crate::game::preroll::Shown;
use crate::game::table::Row;
use crate::game::{Labels, Table};
use crate::text::Markup;

/// Letters differ in width, so the row with the most of them need not take the most lines.
const LONGEST_KEPT: usize = 4;

#[derive(Serialize)]
pub struct PartView {
    title: Option<Markup>,
    dice: Vec<DieView>,
    /// Whether its dice need their names.
    named: bool,
    card: Option<PlayingCard>,
    /// Where several dice make one.
    result: Option<i64>,
    /// Of the longest result that its dice can give.
    digits: usize,
    rows: Vec<RowView>,
    /// Whether crosses stand in place of its results.
    crossed: bool,
}

#[derive(Serialize)]
struct DieView {
    name: String,
    value: i64,
}

#[derive(Serialize)]
pub struct PlayingCard {
    index: String,
    suit: Option<&'static str>,
}

#[derive(PartialEq, Serialize)]
struct RowView {
    /// The key of its table in [`LongestRows`].
    table: String,
    text: Markup,
    points: Option<Markup>,
}

impl From<Card> for PlayingCard {
    fn from(card: Card) -> Self {
        Self { index: card.index(), suit: card.suit() }
    }
}

/// Every row is padded to the length of these, so that its own tells nothing.
#[derive(Default, Serialize)]
pub struct LongestRows(IndexMap<String, Vec<RowView>>);

pub fn part_title(part: &Shown, labels: &Labels) -> Option<Markup> {
    part.title.clone().or_else(|| Some(labels.fill("player", &[("n", &part.seat?)])))
}

impl PartView {
    pub fn of(part: &Shown, is_brief: bool, labels: &Labels) -> Self {
        let (dice, card) = match &part.throw {
            Throw::Dice(dice) => (&dice[..], None),
            Throw::Card(card) => (&[][..], Some((*card).into())),
        };
        let roll = part.tables.first().map(|table| &table.roll);
        // One die needs no total, unless something is added to it.
        let result = roll.map(|roll| roll.result_of(&part.throw));
        let results = roll.map(|roll| roll.results()).unwrap_or_default();
        Self {
            title: part_title(part, labels),
            dice: dice.iter().map(|face| DieView { name: face.die.to_string(), value: face.value }).collect(),
            named: dice.iter().any(|face| face.die.sides != 6) && part.tables.is_empty(),
            card,
            result: result.filter(|result| dice.len() > 1 || dice.iter().any(|face| face.value != *result)),
            digits: results
                .first()
                .into_iter()
                .chain(results.last())
                .map(|end| end.to_string().len())
                .max()
                .unwrap_or(1),
            rows: rows_of(part, is_brief, labels).collect(),
            crossed: false,
        }
    }

    pub fn crossed_out(self, labels: &Labels) -> Self {
        let texts = std::iter::once(labels.get("no-more")).chain(std::iter::repeat(Markup::default()));
        let rows = self.rows.into_iter().zip(texts).map(|(row, text)| RowView { text, points: None, ..row });
        Self { rows: rows.collect(), crossed: true, ..self }
    }
}

/// All that a brief entry prints of a row, unless the row is filled in anew each time.
pub fn brief_title(row: &Row) -> Option<Markup> {
    row.fields.title.as_ref().filter(|_| !row.markup().contains('{')).map(|title| title.markup.clone())
}

fn rows_of(part: &Shown, is_brief: bool, labels: &Labels) -> impl Iterator<Item = RowView> {
    let row = move |table: &Table, text| RowView::of(table, table.roll.result_of(&part.throw), text, is_brief, labels);
    part.tables.iter().zip(&part.texts).map(move |(table, text)| row(table, text))
}

impl RowView {
    /// `text` is all that the table says to `result`.
    fn of(table: &Table, result: i64, text: &Markup, is_brief: bool, labels: &Labels) -> Self {
        let titles = table.rows_for(result).map(|row| brief_title(row).filter(|_| is_brief));
        let titles = titles.map(|title| Some(format!("**{}**", title?))).collect::<Option<Vec<_>>>();
        let has_points = table.rows.iter().any(|row| row.fields.points.is_some());
        Self {
            table: format!("{} {is_brief}", table.id),
            text: titles.map_or(text.clone(), |titles| titles.join(" ").into()),
            points: has_points.then(|| points_label(table.points_for(result), labels)),
        }
    }
}

impl LongestRows {
    pub fn add(&mut self, part: &Shown, is_brief: bool, labels: &Labels) {
        for (table, shown) in part.tables.iter().zip(rows_of(part, is_brief, labels)) {
            // The rows that did not come up count too, or the length of the lines would tell that they did not.
            let all_rows = || {
                let texts = table.roll.results().into_iter().map(|result| (result, table.text_for(result)));
                let written = texts.filter(|(_, text)| !text.contains('{'));
                written.map(|(result, text)| RowView::of(table, result, &text, is_brief, labels)).collect()
            };
            let longest: &mut Vec<RowView> = self.0.entry(shown.table.clone()).or_insert_with(all_rows);
            longest.push(shown);
            longest.sort_by_cached_key(|row| (std::cmp::Reverse(row.text.chars().count()), row.text.to_string()));
            longest.dedup();
            longest.truncate(LONGEST_KEPT);
        }
    }
}
