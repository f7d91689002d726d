//! A table as templates see it.

use serde::Serialize;

use crate::chance::Roll;
use crate::game::table::Row;
use crate::game::{Labels, Table};
use crate::source::draft::IconName;
use crate::source::draft::block::{Columns, TableLayout};
use crate::text::{Markup, Numbering};

#[derive(Serialize)]
pub struct TableView {
    id: String,
    instruction: Markup,
    rows: Vec<RowView>,
    layout: Option<TableLayout>,
    columns: Option<Columns>,
    pub slot: bool,
    across: Option<Markup>,
    down: Option<Markup>,
    /// For a d66, by tens and then by ones.
    grid: Option<Vec<Vec<Option<GridCell>>>>,
}

#[derive(Serialize)]
struct RowView {
    key: String,
    title: Option<Markup>,
    text: Option<Markup>,
    /// The title and text as one.
    markup: Markup,
    icon: Option<IconName>,
    points: Option<Markup>,
    odds: Option<Markup>,
}

/// A pair of dice, and the rows that it lands on.
#[derive(Serialize)]
struct GridCell {
    key: String,
    rows: Vec<usize>,
}

impl TableView {
    pub fn of(table: &Table, labels: &Labels, copy: Numbering) -> Self {
        let style = &table.style;
        let row = |row: &Row| RowView {
            key: table.label(row),
            title: copy.fill_any(&row.fields.title),
            text: copy.fill_any(&row.fields.text),
            markup: copy.fill_markup(&row.markup()),
            icon: row.fields.icon.clone(),
            points: row.fields.points.map(|points| points_label(points.0.into(), labels)),
            odds: table.chance(row).filter(|_| style.odds).map(|chance| percent(chance.basis_points(), labels)),
        };
        Self {
            id: table.id.clone(),
            instruction: instruction(table.roll, labels),
            rows: table.rows.iter().map(row).collect(),
            layout: style.layout,
            columns: style.columns,
            slot: style.slot,
            across: copy.fill_any(&style.across),
            down: copy.fill_any(&style.down),
            grid: matches!(table.roll, Roll::D66 { .. }).then(|| dice_grid(table)),
        }
    }
}

fn dice_grid(table: &Table) -> Vec<Vec<Option<GridCell>>> {
    let results = table.roll.results();
    let covering = |result| (0..table.rows.len()).filter(|row| table.rows[*row].covers(result)).collect();
    let cell =
        |result: i64| results.contains(&result).then(|| GridCell { key: result.to_string(), rows: covering(result) });
    (1..=6).map(|tens| (1..=6).map(|ones| cell(tens * 10 + ones)).collect()).collect()
}

fn percent(basis_points: u32, labels: &Labels) -> Markup {
    let tenths = (basis_points + 5) / 10;
    let number = if tenths == 0 { "<0.1".into() } else { format!("{}.{}", tenths / 10, tenths % 10) };
    labels.fill("percent", &[("n", &number)])
}

pub fn points_label(points: i64, labels: &Labels) -> Markup {
    labels.fill(if points == 1 { "points-one" } else { "points" }, &[("n", &points.to_string().replace('-', "−"))])
}

fn instruction(roll: Roll, labels: &Labels) -> Markup {
    let (key, dice) = match roll {
        Roll::Sum(dice) => ("roll", Some(dice)),
        Roll::Highest(dice) => ("roll-highest", Some(dice)),
        Roll::Lowest(dice) => ("roll-lowest", Some(dice)),
        Roll::Assigned(dice) => ("roll-assigned", Some(dice)),
        Roll::D66 { sorted: false } => ("roll-d66", None),
        Roll::D66 { sorted: true } => ("roll-d66-sorted", None),
        Roll::Suit => ("roll-suit", None),
        Roll::Rank => ("roll-rank", None),
        Roll::Tarot => ("roll-tarot", None),
        Roll::Total => ("roll-total", None),
    };
    labels.fill(key, &[("dice", &dice.map_or(String::new(), |dice| dice.to_string()))])
}
