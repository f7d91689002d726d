//! From a table as it was typed to one that can be rolled.

use std::sync::Arc;

use super::{Table, rows};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::chance::odds::Ways;
use crate::chance::{Dice, Roll};
use crate::game::resolver::Resolver;
use crate::source::draft::block::{self as draft, Rows, TableLayout};
use crate::text::{Text, numbered, slug};

impl Table {
    pub fn resolve(
        table: &draft::Table,
        id: Option<&str>,
        title: &Text,
        resolver: &mut Resolver<'_>,
    ) -> Result<Arc<Self>, Reported> {
        let at = table.roll.as_ref().map_or(&title.at, |roll| &roll.at);
        let roll = roll_of(table, title, resolver)?;
        let sum = match &table.sum {
            Some(sum) => Some((summed_table(sum, roll, resolver)?, sum.draws.count())),
            None => None,
        };
        let ways = sum.as_ref().map_or_else(|| Ways::of(roll), |(of, draws)| of.total_ways(*draws));
        let results =
            ways.as_ref().map_or_else(|| roll.results(), |ways| ways.results().map(|(result, _)| result).collect());
        let rows = rows::resolve(table, roll, &results, at, resolver)?;
        if table.layout == Some(TableLayout::Grid) && !matches!(roll, Roll::D66 { .. }) {
            return resolver.invalid(at, "only a d66 table can have `layout: grid`; for others, use a `grid` block");
        }
        if table.odds && ways.is_none() {
            return resolver.invalid(at, "this roll has no odds to print, since chance alone does not decide it");
        }
        let id = id.map_or_else(|| unused_id(title, resolver), str::to_owned);
        let table = Arc::new(Self { id, title: title.clone(), roll, rows, ways, sum, style: table.clone() });
        resolver.tables.push(table.clone());
        Ok(table)
    }
}

/// A plain list needs no `roll`: its die has a side for each row.
fn roll_of(table: &draft::Table, title: &Text, resolver: &mut Resolver<'_>) -> Result<Roll, Reported> {
    let count = match &table.rows {
        Rows::Listed(rows) => rows.len(),
        Rows::Keyed(rows) => rows.0.len(),
    };
    resolver.check_items(count, "rows", &title.at)?;
    match (&table.roll, &table.rows) {
        (Some(roll), _) => Ok(roll.value),
        (None, Rows::Listed(_)) => Ok(Roll::Sum(Dice { count: 1, sides: count as u32 })),
        (None, Rows::Keyed(_)) => {
            let error = Diagnostic::error(Code::MissingKey, "this table has no `roll`").at(&title.at);
            resolver.fail(error.hint("Add one, such as `roll: d6`."))
        }
    }
}

fn unused_id(title: &Text, resolver: &Resolver<'_>) -> String {
    let stem = Some(slug(&title.original)).filter(|stem| !stem.is_empty()).unwrap_or("table".into());
    let mut ids = numbered(stem);
    ids.find(|id| !resolver.is_named(id) && resolver.tables.iter().all(|table| table.id != *id)).unwrap_or_default()
}

fn summed_table(sum: &draft::Sum, roll: Roll, resolver: &mut Resolver<'_>) -> Result<Arc<Table>, Reported> {
    let table = resolver.table(&sum.of)?;
    let problem = if roll != Roll::Total {
        "`sum` goes with `roll: total`".into()
    } else if table.roll.dice().is_none() && table.roll.pack().is_none() {
        format!("`{}` is not decided by dice or cards alone", table.id)
    } else if table.rows.iter().all(|row| row.fields.points.is_none()) {
        format!("no row of `{}` has `points`", table.id)
    } else {
        return Ok(table);
    };
    resolver.invalid(&sum.of.at, problem)
}
