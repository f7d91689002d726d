//! A number format's code, such as `+0;-0;;@`, with the parts of Excel's way that `ssfmt` lacks.

use ssfmt::ast::{Condition, FormatPart};
use ssfmt::parser::lexer::Lexer;
use ssfmt::parser::tokens::Token;
use ssfmt::{FormatOptions, NumberFormat, Section};

pub struct FormatCode {
    /// For positive numbers, negative ones and zero, unless they have conditions.
    numbers: Vec<Section>,
    text: Option<Section>,
}

impl FormatCode {
    pub fn parse(code: &str) -> Option<Self> {
        let mut numbers = NumberFormat::parse(&with_general_kept(code)?).ok()?.sections().to_vec();
        let has_four = numbers.len() == 4;
        let text = numbers.pop_if(|last| has_four || last.has_text_placeholder());
        Some(Self { numbers, text })
    }

    pub fn is_date(&self) -> bool {
        self.numbers.iter().any(Section::has_date_parts)
    }

    pub fn number(&self, value: f64, options: &FormatOptions) -> Option<String> {
        if self.numbers.is_empty() {
            return Some(general(value));
        }
        let sections = (0..self.numbers.len()).map(|index| self.section_for(index, value)).collect();
        let value = if self.is_date() { value } else { self.ready_to_round(value) };
        NumberFormat::from_sections(sections).try_format(value, options).ok()
    }

    pub fn text(&self, text: &str) -> String {
        let Some(section) = self.text.as_ref().filter(|_| !text.is_empty()) else { return text.into() };
        let printed = section.parts.iter().map(|part| match part {
            FormatPart::TextPlaceholder | FormatPart::GeneralNumber => text,
            FormatPart::Literal(literal) | FormatPart::EscapedLiteral(literal) => literal,
            _ => "",
        });
        printed.collect()
    }

    /// A section with its `General` written out. Left to the library, an empty one would print the number.
    fn section_for(&self, index: usize, value: f64) -> Section {
        let mut section = self.numbers[index].clone();
        let is_for_negatives = match section.condition {
            Some(Condition::LessThan(limit) | Condition::LessOrEqual(limit)) => limit <= 0.0,
            _ => index == 1 && self.numbers.iter().all(|other| other.condition.is_none()),
        };
        if let Some(at) = section.parts.iter().position(|part| *part == FormatPart::GeneralNumber) {
            section.parts[at] = FormatPart::Literal(general(value.abs()));
            let sign = if value < 0.0 && !is_for_negatives { "-" } else { "" };
            section.parts.insert(0, FormatPart::Literal(sign.into()));
        } else if section.parts.is_empty() {
            section.parts.push(FormatPart::Literal(String::new()));
        }
        section
    }

    /// Excel rounds the 15 digits that it shows, so 1.005 goes up, though in binary it is a little less.
    fn ready_to_round(&self, value: f64) -> f64 {
        let shown: f64 = format!("{value:.14e}").parse().unwrap_or(value);
        let nudged = if shown.fract() == 0.0 { shown } else { shown * (1.0 + 2.0 * f64::EPSILON) };
        let mut conditions = self.numbers.iter().filter_map(|section| section.condition);
        let is_alike = conditions.all(|condition| condition.evaluate(value) == condition.evaluate(nudged));
        if is_alike && nudged.is_finite() { nudged } else { value }
    }
}

pub(super) fn general(value: f64) -> String {
    ssfmt::format_default(value, "General").unwrap_or_else(|_| value.to_string())
}

/// The library drops a `General` that ends its section, so each gets an empty text after it.
fn with_general_kept(code: &str) -> Option<String> {
    let (mut lexer, mut kept, mut from) = (Lexer::new(code), String::new(), 0);
    loop {
        let next = lexer.next_token().ok()?;
        match next.token {
            Token::Eof => return Some(kept + &code[from..]),
            Token::General => {
                kept.extend([&code[from..next.end], "\"\""]);
                from = next.end;
            }
            _ => {}
        }
    }
}
