//! What can be wrong with one cell. It is reported only if the cell turns out to be part of the table.

use super::Cell;
use crate::base::{Code, Diagnostic};
use crate::source::decode::forbidden_character;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    /// A workbook says that the cell's formula failed.
    Error,
    /// A text file holds what a failed formula shows, which could also be meant as text.
    ErrorText,
    Uncalculated,
    RangeAsDate,
    /// Excel shows the date as the computer's region does, and the file does not say which that was.
    RegionalDate,
    /// The number's format could not be read or applied.
    Unformatted,
    MergedDown,
    Forbidden(char),
}

const ERROR_TEXTS: [&str; 8] = ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"];

/// As Excel shortens them in English, German, French, Spanish, Italian, Dutch and Portuguese.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez janv févr mars avr juin \
    juil août sept déc ene abr ago dic gen mag giu lug set ott mrt mei fev out";

impl Flaw {
    /// What a spreadsheet program did to a cell before it saved the text file.
    pub fn of_exported(text: &str) -> Option<Self> {
        if ERROR_TEXTS.contains(&text) { Some(Self::ErrorText) } else { Self::of_date(text) }
    }

    /// Excel turns `1-3` into `3-Jan` or `01. Mrz`, and `1-50` into `Jan-50`.
    pub fn of_date(text: &str) -> Option<Self> {
        if text.len() > 10 {
            return None;
        }
        let is_number = |part: &str| matches!(part.len(), 1 | 2) && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_month = |part: &str| {
            let part = part.trim_matches(['.', ' ']).to_lowercase();
            MONTHS.split(' ').any(|month| month == part)
        };
        let (left, right) = text.split_once(['-', '.', '/'])?;
        ((is_number(left) && is_month(right)) || (is_number(right) && is_month(left))).then_some(Self::RangeAsDate)
    }

    /// Whether one report stands for every such cell.
    pub fn is_told_once(self) -> bool {
        matches!(self, Self::RegionalDate | Self::Unformatted)
    }

    pub fn report(self, cell: &Cell) -> Diagnostic {
        let text = &cell.text;
        let failed = "Mend the formula. If it is text that starts with =, + or -, type an apostrophe before it.";
        let finding = match self {
            Self::Error => Diagnostic::error(Code::Formula, format!("the cell holds the error `{text}`")).hint(failed),
            Self::ErrorText => {
                Diagnostic::warning(Code::Formula, format!("`{text}` looks like a failed formula")).hint(failed)
            }
            Self::Uncalculated => Diagnostic::error(Code::Formula, "the formula was saved without its result")
                .hint("Open the file in a spreadsheet program and save it again."),
            Self::RangeAsDate => {
                Diagnostic::warning(Code::DateRange, format!("`{text}` looks like a range that was turned into a date"))
                    .hint("If you typed a range such as 1-3, format the column as Text and type it again.")
            }
            Self::RegionalDate => {
                let message = format!("the file does not say how its dates look, so they print like `{text}`");
                Diagnostic::note(Code::NumberFormat, message)
                    .hint("For another look, give the cells a custom date format in an .xlsx file.")
            }
            Self::Unformatted => {
                let message = format!("a number format cannot be read, so numbers print plainly, like `{text}`");
                Diagnostic::warning(Code::NumberFormat, message)
                    .hint("If the cells look different, save the file as .xlsx, or type them as text.")
            }
            Self::MergedDown => Diagnostic::warning(Code::MergedCells, "a merged cell counts for its first row only")
                .hint("Unmerge the cells, and fill in each row."),
            Self::Forbidden(character) => {
                forbidden_character(character).hint("Type the cell's text again; the character may be invisible.")
            }
        };
        finding.at(&cell.at)
    }
}
