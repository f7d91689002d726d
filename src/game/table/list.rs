//! Resolves lists and choices: rows without a roll.

use std::sync::Arc;

use super::columns::Columns;
use super::file;
use super::model::{List, joined};
use crate::base::{Findings, Place, Reported, limits};
use crate::game::resolver::Resolver;
use crate::grammar::Source;
use crate::source::draft::block::{self as draft, Choice};
use crate::source::draft::table::{Likelihood, Row, RowFields, Rows};
use crate::text::Text;

impl List {
    pub fn resolve(
        list: &draft::List,
        id: Option<&str>,
        title: &Text,
        at: &Place,
        resolver: &mut Resolver<'_>,
    ) -> Result<(Self, Arc<Source>), Reported> {
        let read = match &list.items.0 {
            Rows::File(path) => &file::read(path, list.worksheet.as_deref(), resolver)?.0,
            listed => listed,
        };
        let rows: Vec<&Row> = read.all().ok_or(Reported)?;
        // Lists for patterns are long. One that prints is held to the limit on blocks.
        resolver.check_items(rows.len().min(1), "items", at)?;
        if rows.len() > limits::CARDS {
            return resolver.fail(limits::exceeded("the number of `items`", limits::CARDS).at(at));
        }
        let (columns, weights) =
            (Columns::of(&rows, &[], resolver)?, Likelihood::whole(rows.iter().map(|row| &row.fields.weight)));
        let source = columns.source(id.unwrap_or_default(), title, &rows, Vec::new(), weights);
        let item = |(fields, first): (&RowFields, &Text)| match (&fields.title, &fields.text) {
            (Some(title), Some(text)) => Text { markup: joined(&title.markup, &text.markup).into(), ..text.clone() },
            _ => first.clone(),
        };
        let items = columns.fields.iter().zip(source.columns[0].cells.iter()).map(item);
        let items = items.map(|item| resolver.catalog.printed(&item)).collect();
        let list = Self { items, numbered: list.numbered, columns: list.columns, inline: list.inline };
        Ok((list, resolver.catalog.add(source, id.is_some())))
    }
}

/// A choice with its options as they print.
pub fn resolve_choice(
    choice: Choice,
    id: Option<&str>,
    title: &Text,
    resolver: &mut Resolver<'_>,
) -> (Choice, Arc<Source>) {
    let options = choice.options.iter().map(|option| resolver.catalog.printed(option)).collect();
    let source =
        Source::of_texts(id.unwrap_or_default(), title, choice.options.clone().into(), vec![1; choice.options.len()]);
    (Choice { options, ..choice }, resolver.catalog.add(source, id.is_some()))
}
