//! Reads a spreadsheet for a game. A text file with one item a line is a spreadsheet of one column.

use super::resolver::Resolver;
use crate::base::{Diagnostic, Reported};
use crate::files::File;
use crate::source::decode::decode;
use crate::source::spreadsheet::{self, Cell, Spreadsheet};

/// `known` are lower-case names that mark the header. `heading` names the column of a plain list, if it may be one.
pub fn read(
    file: &File,
    worksheet: Option<&str>,
    known: &[&str],
    heading: Option<&str>,
    resolver: &mut Resolver<'_>,
) -> Result<Spreadsheet, Reported> {
    let _running = resolver.observer.running(spreadsheet::is_unbounded(&file.bytes).then_some(&*file.name));
    read_unwatched(file, worksheet, known, heading, resolver.reader.diagnostics)
}

/// The same, outside any game.
pub fn read_unwatched(
    file: &File,
    worksheet: Option<&str>,
    known: &[&str],
    heading: Option<&str>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Spreadsheet, Reported> {
    diagnostics.extend(crate::source::decode::guess_note(&file.name, &file.bytes));
    if let Some(list) = heading.and_then(|heading| plain_list(file, known, heading)) {
        return Ok(list);
    }
    spreadsheet::read(&file.name, &file.bytes, worksheet, known, diagnostics)
}

fn plain_list(file: &File, known: &[&str], heading: &str) -> Option<Spreadsheet> {
    /// Further down, a line such as "Corner" is an item, and no header under a title.
    const HEADER_LINES: usize = 3;
    let source = file.name.to_lowercase().ends_with(".txt").then(|| decode(&file.name, &file.bytes).ok())??;
    let lines = (1..).zip(source.text.lines()).map(|(number, line)| (number, line.trim()));
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let is_header = |(index, (_, line)): (usize, &(usize, &str))| {
        let fields = line.split([',', ';']).map(|field| field.trim_matches(['"', ' ']));
        line.contains('\t') || spreadsheet::known_names(fields, known) > usize::from(index >= HEADER_LINES)
    };
    if lines.is_empty() || lines.iter().take(50).enumerate().any(is_header) {
        return None;
    }
    let row =
        |(number, line): &(usize, &str)| vec![Cell { text: (*line).into(), at: source.place(*number, 1, usize::MAX) }];
    Some(Spreadsheet {
        header: vec![Cell { text: heading.into(), at: source.start() }],
        rows: lines.iter().map(row).collect(),
    })
}
