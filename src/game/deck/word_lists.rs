//! A spreadsheet's columns as lists.

use std::sync::Arc;

use super::pattern::Blank;
use crate::base::Reported;
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::game::sheet_file;
use crate::grammar::{Column, Lists, Source, folded, is_form};
use crate::text::{Text, pattern};

/// The game's lists, and a list for each column.
pub fn read(
    file: &File,
    worksheet: Option<&str>,
    blanks: &[Blank],
    resolver: &mut Resolver<'_>,
) -> Result<Lists, Reported> {
    let named: Vec<String> = blanks.iter().flat_map(Blank::texts).flat_map(|text| names(&text.markup)).collect();
    // `{a}` is an article, unless it is the only name there is.
    let wanted = named.iter().map(String::as_str).filter(|name| *name != "a" || named.iter().all(|name| name == "a"));
    let sheet = sheet_file::read(file, worksheet, &Vec::from_iter(wanted), Some(file.stem()), resolver)?;
    let column = |(index, header): (usize, &crate::source::spreadsheet::Cell)| {
        Column::new(
            &header.text,
            Vec::from_iter(sheet.rows.iter().map(|row| Text::new(row[index].text.as_str(), &row[index].at))),
        )
    };
    let columns: Vec<Column> = sheet.header.iter().enumerate().map(column).collect();
    let mut lists = resolver.catalog.lists.clone();
    let cells = columns.iter().flat_map(|column| column.cells.iter()).filter(|cell| cell.markup.contains('{'));
    let drawn: Vec<String> =
        cells.clone().flat_map(|cell| names(&cell.markup)).chain(named).map(|name| folded(&name)).collect();
    cells.for_each(|cell| lists.note_variables(&cell.markup));
    let is_drawn: Vec<bool> = columns.iter().map(|column| drawn.contains(&column.name)).collect();
    for (index, (header, own)) in sheet.header.iter().zip(&columns).enumerate() {
        let weights = own.cells.iter().map(|cell| u64::from(!cell.is_empty())).collect();
        let title = Text::new(header.text.as_str(), &header.at);
        let mut source =
            Source { is_column: true, ..Source::of_texts(&header.text, &title, own.cells.clone(), weights) };
        // `{suit.color}` is the column "suit color" or else "color".
        let prefix = own.name.clone() + "_";
        let qualified = columns
            .iter()
            .filter_map(|other| Some(Column::new(other.name.strip_prefix(&prefix)?, other.cells.clone())));
        // A column such as "plural" belongs to the nearest list on its left.
        let owner =
            |column: usize| is_drawn[..column].iter().rposition(|is| *is).or(is_drawn.iter().position(|is| *is));
        let others = columns
            .iter()
            .enumerate()
            .filter(|(at, other)| *at != index && (!is_form(&other.name) || owner(*at) == Some(index)));
        source.columns.extend(qualified.chain(others.map(|(_, other)| other.clone())));
        lists.add(Arc::new(source));
    }
    Ok(lists)
}

/// What the braces in a text may name, in lower case.
fn names(markup: &str) -> Vec<String> {
    let stem = |name: &str| {
        name.split('.')
            .next()
            .unwrap_or(name)
            .trim_end_matches(|c: char| c.is_ascii_digit() && name.contains(' '))
            .trim()
            .to_lowercase()
    };
    pattern::names(markup).flat_map(|name| [name.to_lowercase(), stem(name)]).collect()
}
