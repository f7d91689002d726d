//! A spreadsheet's rows as cards.

use std::sync::Arc;

use super::Card;
use crate::base::limits;
use crate::base::{Code, Diagnostic, Findings, Reported, closest};
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::game::sheet_file;
use crate::grammar::folded;
use crate::source::draft::{Draft, Keyed, Name, Reader, material as draft};
use crate::source::spreadsheet::Cell;
use crate::source::yaml::{Node, Value};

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

pub fn cards(
    file: &File,
    worksheet: Option<&str>,
    id: &str,
    has_template: bool,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Arc<Card>>, Reported> {
    let known: Vec<&str> = COLUMNS.iter().flat_map(|(key, others)| [key].into_iter().chain(*others)).copied().collect();
    // A template may read any header, so for one the first line stays a header.
    let plain = Some("text").filter(|_| !has_template && !resolver.asked.has_template);
    let sheet = sheet_file::read(file, worksheet, &known, plain, resolver)?;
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
    let mut names: Vec<String> = header.iter().map(|cell| folded(&cell.text)).collect();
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
