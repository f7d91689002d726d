//! Shows a stored number as Excel's number format would.

mod code;

use ssfmt::{DateSystem, FormatOptions};

use self::code::{FormatCode, general};
use super::flaw::Flaw;
use super::workbook::Shown;

/// Excel's own limit.
const LONGEST_CODE: usize = 255;
/// Excel's dates end with the year 9999.
const DAYS: std::ops::Range<f64> = 0.0..2_958_466.0;

pub(super) enum Format {
    General,
    Code(FormatCode),
    /// Shown year first, the one order that no reader mistakes.
    RegionalDate,
    Unknown,
}

impl Format {
    pub fn from_code(code: &str) -> Self {
        if code.is_empty() || code == "@" || code.eq_ignore_ascii_case("general") {
            Self::General
        } else if code.chars().count() > LONGEST_CODE {
            Self::Unknown
        } else {
            FormatCode::parse(code).map_or(Self::Unknown, Self::Code)
        }
    }

    pub fn built_in(id: u32) -> Self {
        match id {
            14 | 22 | 27..=31 | 36 | 50..=58 => Self::RegionalDate,
            _ => ssfmt::format_code_from_id(id).map_or(Self::Unknown, Self::from_code),
        }
    }

    pub fn show_text(&self, text: &str) -> Shown {
        Shown::plain(if let Self::Code(format) = self { format.text(text) } else { text.into() })
    }

    pub fn show(&self, value: f64, counts_from_1904: bool) -> Shown {
        if !value.is_finite() {
            return Shown::flawed("#NUM!", Flaw::Error);
        }
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let with_code = |code| ssfmt::format(value, code, &options).unwrap_or_else(|_| value.to_string());
        let unformatted = || Shown::flawed(general(value), Flaw::Unformatted);
        match self {
            Self::General => Shown::plain(general(value)),
            Self::RegionalDate if DAYS.contains(&value) => {
                let code = match (value < 1.0, value.fract() == 0.0) {
                    (true, _) => "hh:mm",
                    (false, true) => "yyyy-mm-dd",
                    (false, false) => "yyyy-mm-dd hh:mm",
                };
                Shown::flawed(with_code(code), Flaw::RegionalDate)
            }
            Self::Code(format) if !format.is_date() || DAYS.contains(&value) => {
                let Some(text) = format.number(value, &options) else { return unformatted() };
                // Accounting formats pad with spaces to line up a column.
                let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
                Shown { flaw: Flaw::of_date(&text).filter(|_| format.is_date()), text }
            }
            _ => unformatted(),
        }
    }
}

/// Days since 1899-12-30, for a date written as `2024-03-01` or `2024-03-01T12:30:00`.
pub(super) fn serial_of_iso_date(text: &str) -> Option<f64> {
    let (date, time) = text.trim_end_matches('Z').split_once('T').unwrap_or((text, "0"));
    let parts: Vec<u16> = date.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year @ 1900..=9999, month @ 1..=12, day @ 1..=31] = parts[..] else { return None };
    let mut days = ssfmt::date_serial::date_to_serial(year.into(), month.into(), day.into(), DateSystem::Date1900);
    for (part, per_day) in time.split(':').zip([24.0, 1_440.0, 86_400.0]) {
        days += part.parse::<f64>().ok()? / per_day;
    }
    Some(days)
}
