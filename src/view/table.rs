//! A table as templates see it.

use serde_json::{Value as Json, json};

use crate::chance::Roll;
use crate::game::{Labels, Table};

pub fn view(table: &Table, labels: &Labels) -> Json {
    let style = &table.style;
    let row = |row: &crate::game::table::Row| {
        let odds = table.chance(row).filter(|_| style.odds).map(|chance| {
            let tenths = (chance.basis_points() + 5) / 10;
            labels.fill(
                "percent",
                &[("n", &if tenths == 0 { "<0.1".into() } else { format!("{}.{}", tenths / 10, tenths % 10) })],
            )
        });
        let points = row.fields.points.map(|points| points_label(points.0.into(), labels));
        json!({
            "key": table.label(row), "title": row.fields.title, "text": row.fields.text, "markup": row.markup(),
            "icon": row.fields.icon, "points": points, "odds": odds,
        })
    };
    // For a d66 grid, the row that each pair of dice lands on.
    let grid = matches!(table.roll, Roll::D66 { .. }).then(|| {
        let results = table.roll.results();
        let covering = |result| Vec::from_iter((0..table.rows.len()).filter(|row| table.rows[*row].covers(result)));
        let cell = |result: i64| {
            results.contains(&result).then(|| json!({"key": result.to_string(), "rows": covering(result)}))
        };
        (1..=6).map(|tens| (1..=6).map(|ones| cell(tens * 10 + ones)).collect::<Vec<_>>()).collect::<Vec<_>>()
    });
    json!({
        "kind": "table", "id": table.id, "instruction": instruction(table.roll, labels),
        "rows": table.rows.iter().map(row).collect::<Vec<_>>(), "layout": style.layout, "columns": style.columns,
        "slot": style.slot, "across": style.across, "down": style.down, "grid": grid,
    })
}

pub fn points_label(points: i64, labels: &Labels) -> String {
    labels.fill(if points == 1 { "points-one" } else { "points" }, &[("n", &points.to_string().replace('-', "−"))])
}

fn instruction(roll: Roll, labels: &Labels) -> String {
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
