//! The ways to pick a table's row, and the keys that name their results.

use std::str::FromStr;

use super::Stream;
use super::cards::{Card, Pack, SUITS, rank_name};
use super::dice::{Dice, Face};
use super::formula::{Formula, Keep, Term};
use crate::base::units::{Span, whole};
use crate::base::{Code, Diagnostic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Roll {
    Formula(Formula),
    D66 {
        sorted: bool,
    },
    /// A die for each digit, with these sides: `d666 digits`.
    Digits(Vec<u32>),
    Suit,
    Rank,
    Tarot,
    /// The player places a die of their choice, so rows have no odds.
    Assigned(Dice),
    /// A score built up in play.
    Total,
}

/// What came up: dice in rolled order, or a card.
#[derive(Clone, Debug, PartialEq)]
pub enum Throw {
    Dice(Vec<Face>),
    Card(Card),
}

impl FromStr for Roll {
    type Err = Diagnostic;

    fn from_str(typed: &str) -> Result<Self, Diagnostic> {
        let lower = typed.to_lowercase();
        let unknown = || {
            Diagnostic::invalid(format!("`{typed}` is not a roll")).hint(
                "Use one like d6, 2d6+1, d6+d8, 4dF, d100, d66, d66 sorted, d666 digits, 3d6 highest, 4d6 highest 3, \
                 2d6 lowest, suit, rank, tarot, assigned d6 or total.",
            )
        };
        let sum = |dice| Self::Formula(Formula::of(dice, Keep::All));
        let roll = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["d66" | "1d66"] | ["d66", "digits"] => Ok(Self::D66 { sorted: false }),
            ["d66", "sorted"] => Ok(Self::D66 { sorted: true }),
            ["suit"] => Ok(Self::Suit),
            ["rank"] => Ok(Self::Rank),
            ["tarot"] => Ok(Self::Tarot),
            ["total"] => Ok(Self::Total),
            ["assigned", die] => die.parse().map(Self::Assigned),
            [die @ "d6666"] | [die, "digits"] => Self::digits(die).ok_or_else(unknown),
            [die, "sides"] => die.parse().map(sum),
            [pool] if let Ok(dice) = pool.parse() => Ok(sum(dice)),
            _ => lower.parse().map(Self::Formula),
        };
        roll.map_err(|error| if error.is(Code::Limit) { error } else { unknown() })
    }
}

impl Roll {
    /// `d666` as three d6, or `d48` as a d4 and a d8.
    pub fn digits(die: &str) -> Option<Self> {
        let sides = die.strip_prefix('d')?.chars().map(|digit| digit.to_digit(10).filter(|sides| *sides > 1));
        sides.collect::<Option<Vec<_>>>().filter(|sides| (2..=4).contains(&sides.len())).map(Self::Digits)
    }

    pub fn pack(&self) -> Option<Pack> {
        match self {
            Self::Suit | Self::Rank => Some(Pack::Standard),
            Self::Tarot => Some(Pack::MajorArcana),
            _ => None,
        }
    }

    /// The dice to roll, where chance alone decides by dice.
    pub fn dice(&self) -> Option<Vec<Dice>> {
        match self {
            Self::Formula(formula) => Some(formula.terms.iter().map(|term| term.dice).collect()),
            Self::D66 { .. } => Some(vec![Dice::new(2, 6)]),
            Self::Digits(sides) => Some(sides.iter().map(|sides| Dice::new(1, *sides)).collect()),
            _ => None,
        }
    }

    /// Rolls its dice, if it has any.
    pub fn throw(&self, stream: &mut Stream) -> Throw {
        Throw::Dice(self.dice().into_iter().flatten().flat_map(|dice| dice.throw(stream)).collect())
    }

    /// Every result in rising order; none for a `total`, whose rows set its range.
    pub fn results(&self) -> Vec<i64> {
        match self {
            Self::Formula(formula) => formula.results(),
            Self::Assigned(dice) => Formula::of(*dice, Keep::All).results(),
            Self::D66 { sorted } => (1..=6)
                .flat_map(|tens| (if *sorted { tens } else { 1 }..=6).map(move |ones| tens * 10 + ones))
                .collect(),
            Self::Digits(sides) => sides.iter().fold(vec![0], |starts, sides| {
                starts.iter().flat_map(|start| (1..=i64::from(*sides)).map(move |digit| start * 10 + digit)).collect()
            }),
            Self::Suit => (0..4).collect(),
            Self::Rank => (1..=13).collect(),
            Self::Tarot => (0..22).collect(),
            Self::Total => Vec::new(),
        }
    }

    pub fn result_of(&self, throw: &Throw) -> i64 {
        let faces = match throw {
            Throw::Card(Card::Playing { suit, .. }) if *self == Self::Suit => return (*suit).into(),
            Throw::Card(Card::Playing { rank: number, .. } | Card::Arcanum(number)) => return (*number).into(),
            Throw::Dice(faces) => faces,
        };
        let mut digits: Vec<i64> = faces.iter().map(|face| face.value).collect();
        match self {
            Self::Formula(formula) => return formula.result_of(faces),
            Self::D66 { sorted: true } => digits.sort_unstable(),
            _ => {}
        }
        digits.into_iter().fold(0, |number, digit| number * 10 + digit)
    }

    /// A result as a key would name it.
    pub fn name(&self, result: i64) -> String {
        match self {
            Self::Suit => SUITS[result.clamp(0, 3) as usize].into(),
            Self::Rank => rank_name(result).into(),
            _ => result.to_string(),
        }
    }

    /// The results that a row's key stands for: `4`, `1-3`, `4,5,6`, `7+`, `00`, `J-K`, `♥`.
    pub fn parse_key(&self, key: &str) -> Option<Vec<Span>> {
        let span = |least, most| Span { least, most: Some(most) };
        let mut spans = Vec::new();
        for part in key.to_lowercase().split([',', '/']).map(str::trim) {
            match (self, part) {
                (Self::Suit, "red") => spans.push(span(0, 1)),
                (Self::Suit, "black") => spans.push(span(2, 3)),
                _ => match Span::parse_with(part, |name| self.parse_result(name))? {
                    // An ace may close a range as the high card.
                    Span { least: least @ 2.., most: Some(1) } if *self == Self::Rank => {
                        spans.extend([span(least, 13), span(1, 1)])
                    }
                    Span { least, most: Some(most) } if most < least => return None,
                    parsed => spans.push(parsed),
                },
            }
        }
        Some(spans)
    }

    fn parse_result(&self, name: &str) -> Option<i64> {
        match (self, name.trim_end_matches(['\u{FE0E}', '\u{FE0F}'])) {
            (Self::Suit, "hearts" | "heart" | "♥" | "♡" | "❤") => Some(0),
            (Self::Suit, "diamonds" | "diamond" | "♦" | "♢") => Some(1),
            (Self::Suit, "clubs" | "club" | "♣" | "♧") => Some(2),
            (Self::Suit, "spades" | "spade" | "♠" | "♤") => Some(3),
            (Self::Suit, _) => None,
            (Self::Rank, "a" | "ace") => Some(1),
            (Self::Rank, "j" | "jack") => Some(11),
            (Self::Rank, "q" | "queen") => Some(12),
            (Self::Rank, "k" | "king") => Some(13),
            (_, "00") if self.results().last() == Some(&100) => Some(100),
            (_, "000") if self.results().last() == Some(&1_000) => Some(1_000),
            (_, number) => whole(number).filter(|number| number.unsigned_abs() <= 1_000_000),
        }
    }
}

/// As a game file writes it.
impl std::fmt::Display for Roll {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let pool = |term: &Term| match term.keep {
            Keep::All => term.dice.to_string(),
            Keep::Highest(1) => format!("{} highest", term.dice),
            Keep::Lowest(1) => format!("{} lowest", term.dice),
            Keep::Highest(kept) => format!("{} highest {kept}", term.dice),
            Keep::Lowest(kept) => format!("{} lowest {kept}", term.dice),
        };
        match self {
            Self::Formula(formula) => out.write_str(&formula.written(pool, "-", "*")),
            Self::D66 { sorted } => out.write_str(if *sorted { "d66 sorted" } else { "d66" }),
            Self::Digits(sides) => write!(out, "d{} digits", String::from_iter(sides.iter().map(u32::to_string))),
            Self::Assigned(dice) => write!(out, "assigned {dice}"),
            Self::Suit | Self::Rank | Self::Tarot | Self::Total => out.write_str(&format!("{self:?}").to_lowercase()),
        }
    }
}
