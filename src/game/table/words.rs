//! What a table's results say, with their braces filled in by a seed.

use super::model::Table;
use crate::base::Diagnostic;
use crate::grammar::{Lists, Teller};
use crate::text::Markup;

pub struct Words {
    /// `None` for a table without braces.
    teller: Option<Teller>,
}

impl Words {
    /// For the table's own sequence, which `roll` and a pre-roll's `from` share.
    pub fn of_sequence(table: &Table, lists: &Lists, seed: &str) -> Result<Self, Diagnostic> {
        Self::new(table, lists, seed, &["words", &table.id])
    }

    pub fn new(table: &Table, lists: &Lists, seed: &str, purpose: &[&str]) -> Result<Self, Diagnostic> {
        let teller = table.source.has_braces().then(|| Teller::new(&table.source, lists, seed, purpose));
        Ok(Self { teller: teller.transpose()? })
    }

    pub fn of(&mut self, table: &Table, result: i64) -> Result<Markup, Diagnostic> {
        const TEXT: usize = 0;
        const TITLE: usize = 1;
        let Some(teller) = &mut self.teller else { return Ok(table.text_for(result)) };
        let covering: Vec<usize> = (0..table.rows.len()).filter(|row| table.rows[*row].covers(result)).collect();
        // The source gives a lone title as the text too.
        let lead = |row: usize| {
            let (fields, [text, title]) =
                (&table.rows[row].fields, [TEXT, TITLE].map(|column| &table.source.columns[column].cells[row]));
            match (&fields.title, &fields.text) {
                (None, None) => &[][..],
                (Some(_), _) if title.markup != text.markup || fields.text.is_some() => &[TITLE, TEXT],
                _ => &[TEXT],
            }
        };
        let told =
            teller.tell(&Vec::from_iter(covering.iter().map(|row| (*row, [lead(*row), &table.columns].concat()))))?;
        let line = |(row, texts): (&usize, &Vec<String>)| {
            let (lead, cells) = texts.split_at(lead(*row).len());
            let (text, title) = (lead.last().map(String::as_str), lead.first().filter(|_| lead.len() > 1));
            table.rows[*row].compose(title.map(String::as_str), text, cells.iter().map(String::as_str)).to_string()
        };
        Ok(Vec::from_iter(covering.iter().zip(&told).map(line)).join("\n").into())
    }
}
