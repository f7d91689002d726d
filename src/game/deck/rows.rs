//! A spreadsheet's rows as cards, or its columns as lists.

use std::sync::Arc;

use super::Card;
use super::pattern::{Item, Pattern};
use crate::base::limits;
use crate::base::{Code, Diagnostic, Findings, Reported, closest, suggest};
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::source::draft::{Draft, Keyed, Name, Reader, material as draft};
use crate::source::spreadsheet::{self, Cell};
use crate::source::yaml::{Node, Value};
use crate::text::pattern;

/// Each of a card's keys, with the other headers that mean it.
const COLUMNS: [(&str, &[&str]); 12] = [
    ("title", &["name", "card_name", "card_title"]),
    ("text", &["description", "body", "card_text"]),
    ("qty", &["count", "copies", "quantity"]),
    ("subtitle", &[]),
    ("footer", &[]),
    ("corner", &[]),
    ("icon", &[]),
    ("art", &[]),
    ("art_fit", &[]),
    ("color", &["colour"]),
    ("back", &[]),
    ("lines", &[]),
];

/// A header as a template names it.
fn column_name(header: &str) -> String {
    header
        .to_lowercase()
        .split(|c: char| c.is_whitespace() || c == '-')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

fn read(
    file: &File,
    worksheet: Option<&str>,
    known: &[&str],
    resolver: &mut Resolver<'_>,
) -> Result<spreadsheet::Spreadsheet, Reported> {
    resolver.reader.diagnostics.extend(crate::source::decode::guess_note(&file.name, &file.bytes));
    let _running = resolver.observer.running(spreadsheet::is_unbounded(&file.bytes).then_some(&*file.name));
    spreadsheet::read(&file.name, &file.bytes, worksheet, known, resolver.reader.diagnostics)
}

pub fn cards(
    file: &File,
    worksheet: Option<&str>,
    id: &str,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Arc<Card>>, Reported> {
    let known: Vec<&str> = COLUMNS.iter().flat_map(|(key, others)| [key].into_iter().chain(*others)).copied().collect();
    let sheet = read(file, worksheet, &known, resolver)?;
    let names = keys_of(&sheet.header);
    warn_of_typos(&names, &sheet.header, &known, resolver);
    let at = &sheet.header[0].at;
    if sheet.rows.is_empty() {
        return resolver.fail(
            Diagnostic::error(Code::Invalid, "there are no cards under this header")
                .at(at)
                .hint("The first row names the columns, such as `title,text`."),
        );
    }
    if sheet.rows.len() > limits::CARDS {
        return resolver.fail(limits::exceeded("the number of rows", limits::CARDS).at(at));
    }
    let card = |row: &Vec<Cell>| {
        let card = resolver.reader.within(format!("materials.{id}"), |reader| draft_of(&names, row, reader));
        Card::resolve(&card, &row[0].at, &file.inside, resolver).map(Arc::new)
    };
    Ok(sheet.rows.iter().flat_map(card).collect())
}

/// What each column is to a card: one of its keys, or a further value.
fn keys_of(header: &[Cell]) -> Vec<String> {
    let mut names: Vec<String> = header.iter().map(|cell| column_name(&cell.text)).collect();
    for (key, others) in COLUMNS {
        let meant = [key].iter().chain(others).find_map(|header| names.iter().position(|name| name == header));
        if let Some(column) = meant {
            names[column] = key.into();
        }
    }
    names
}

fn warn_of_typos(names: &[String], header: &[Cell], known: &[&str], resolver: &mut Resolver<'_>) {
    let unknown = names.iter().zip(header).filter(|(name, _)| name.len() > 3 && !known.contains(&name.as_str()));
    for (name, cell) in unknown {
        let meant = closest(name, ["title", "subtitle", "text", "footer", "quantity", "description", "color"]);
        if let Some(key) = meant.filter(|key| !names.iter().any(|name| name == key)) {
            let message = format!("only a template of your own prints the column `{}`", cell.text);
            let warning = Diagnostic::warning(Code::UnknownColumn, message).at(&cell.at);
            resolver.report(warning.hint(format!("Did you mean `{key}`?")));
        }
    }
}

fn draft_of(names: &[String], row: &[Cell], reader: &mut Reader<'_>) -> draft::Card {
    let mut card = draft::Card::default();
    let mut extra = Vec::new();
    for (name, cell) in names.iter().zip(row) {
        let node = || Node { at: cell.at.clone(), value: Value::Scalar(cell.text.as_str().into()) };
        let mut text = || Some(reader.text(&cell.text, &cell.at));
        match name.as_str() {
            "title" => card.title = text(),
            "subtitle" => card.subtitle = text(),
            "text" => card.text = text(),
            "footer" => card.footer = text(),
            "corner" => card.corner = text(),
            "back" => card.back = text(),
            "icon" | "art" | "art_fit" | "color" | "lines" | "qty" if cell.text.is_empty() => {}
            "icon" => card.icon = Draft::read(&node(), reader).ok(),
            "art" => card.art = Draft::read(&node(), reader).ok(),
            "art_fit" => card.art_fit = Draft::read(&node(), reader).ok(),
            "color" => card.color = Draft::read(&node(), reader).ok(),
            "lines" => card.lines = Draft::read(&node(), reader).ok(),
            "qty" => card.qty = Draft::read(&node(), reader).ok(),
            _ => extra.push((Name { value: name.clone(), at: cell.at.clone() }, text())),
        }
    }
    draft::Card { extra: Some(Keyed(extra)), ..card }
}

pub fn pattern(
    file: &File,
    worksheet: Option<&str>,
    id: &str,
    card: Card,
    resolver: &mut Resolver<'_>,
) -> Result<Pattern, Reported> {
    let wanted: Vec<String> =
        card.texts().flat_map(|(_, text)| pattern::names(&text.markup)).map(str::to_lowercase).collect();
    let wanted: Vec<&str> = wanted.iter().map(String::as_str).collect();
    let sheet = read(file, worksheet, &wanted, resolver)?;
    let headers: Vec<String> = sheet.header.iter().map(|cell| cell.text.to_lowercase()).collect();
    let list = |name: &Name, resolver: &mut Resolver<'_>| {
        let Some(column) = headers.iter().position(|header| column_name(header) == column_name(&name.value)) else {
            let error = Diagnostic::error(Code::UnknownId, format!("`{}` has no column `{}`", file.name, name.value))
                .at(&name.at);
            return resolver.fail(error.hint(suggest(&name.value, headers.iter().map(String::as_str))));
        };
        let cells = sheet.rows.iter().map(|row| &row[column]).filter(|cell| !cell.text.is_empty());
        Ok(resolver.reader.within(format!("materials.{id}"), |reader| {
            cells.map(|cell| Item::of(&reader.text(&cell.text, &cell.at))).collect()
        }))
    };
    Pattern::new(vec![card], &headers, list, resolver)
}
