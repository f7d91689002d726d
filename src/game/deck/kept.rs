//! The cards of an earlier deal, read back from the spreadsheet in which a designer marked the good ones.

use super::card::Card;
use crate::base::{Code, Diagnostic, Findings, Reported, limits};
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::game::sheet_file;
use crate::grammar::folded;
use crate::source::draft::material as draft;
use crate::source::draft::{Draft, Record};
use crate::source::spreadsheet::Cell;
use crate::source::yaml::{Entry, Node};
use crate::text::answers::is_no;

pub const KEEP: &str = "keep";

/// Each row's card, and whether it is marked. Paths start from the game's file, as they did in its patterns.
pub fn read(file: &File, resolver: &mut Resolver<'_>) -> Result<Vec<(Card, bool)>, Reported> {
    let sheet = sheet_file::read(file, None, &[KEEP, "title", "text"], None, resolver)?;
    let Some(marks) = sheet.header.iter().position(|header| folded(&header.text) == KEEP) else {
        let error = Diagnostic::error(Code::MissingKey, format!("`{}` has no column `{KEEP}`", file.name))
            .at(&sheet.header[0].at);
        return resolver.fail(error.hint("Start from the spreadsheet that `deckle deck --format xlsx` writes."));
    };
    if sheet.rows.len() > limits::CARDS {
        return resolver.fail(limits::exceeded("the number of rows", limits::CARDS).at(&sheet.header[0].at));
    }
    let keys = draft::Card::keys();
    let card = |row: &Vec<Cell>, resolver: &mut Resolver<'_>| {
        let at = &row[0].at;
        let entry = |key: &str, value| Entry { key: key.into(), key_at: at.clone(), value };
        let filled = sheet
            .header
            .iter()
            .zip(row)
            .enumerate()
            .filter(|(index, (_, cell))| *index != marks && !cell.text.is_empty());
        let entries = filled.map(|(_, (header, cell))| entry(&folded(&header.text), Node::text(&cell.text, &cell.at)));
        let (mut own, extra): (Vec<Entry>, Vec<Entry>) =
            entries.partition(|entry| keys.contains(&entry.key.replace('_', "-")));
        own.push(entry("extra", Node::map(extra, at)));
        let card = draft::Card::read(&Node::map(own, at), &mut resolver.reader)?;
        let is_marked = !is_no(&row[marks].text) && row[marks].text != "0";
        Ok((Card::resolve(&card, at, resolver.own_path(), resolver)?, is_marked))
    };
    resolver.all(&sheet.rows, card)
}

/// A mark beside an emptied row, or a column that was renamed, would keep a card without its words.
pub fn warn_of_blanks(earlier: &[(Card, bool)], resolver: &mut Resolver<'_>) {
    if let Some((card, _)) = earlier.iter().find(|(card, is_marked)| *is_marked && !card.has_words()) {
        let warning = Diagnostic::warning(Code::MissingKey, "this row is marked to keep, but has no title or text");
        resolver.report(warning.at(&card.at).hint("Take the mark away, or put its words in the column `text`."));
    }
}
