//! The ways to pick a table's row, and the keys that name their results.

use std::str::FromStr;

use super::Stream;
use super::cards::{Card, Pack, SUITS, rank_name};
use crate::base::limits;
use crate::base::units::{Span, whole};
use crate::base::{Code, Diagnostic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Sum(Dice),
    Highest(Dice),
    Lowest(Dice),
    D66 {
        sorted: bool,
    },
    Suit,
    Rank,
    Tarot,
    /// The player places a die of their choice, so rows have no odds.
    Assigned(Dice),
    /// A score built up in play.
    Total,
}

/// What came up: dice as sides and value, in rolled order, or a card.
#[derive(Clone, Debug, PartialEq)]
pub enum Throw {
    Dice(Vec<(u32, u32)>),
    Card(Card),
}

impl FromStr for Dice {
    type Err = Diagnostic;

    fn from_str(typed: &str) -> Result<Self, Diagnostic> {
        let not_dice = || Diagnostic::invalid(format!("`{typed}` does not name dice, as d6 or 2d6 does"));
        let lower = typed.trim().to_lowercase();
        let (count, sides) = lower.split_once('d').ok_or_else(not_dice)?;
        let count = if count.is_empty() { Some(1) } else { whole(count) };
        let sides = if sides == "%" { Some(100) } else { whole(sides) };
        let (Some(count @ 1..), Some(sides @ 1..)) = (count, sides) else { return Err(not_dice()) };
        let (most, most_sides, range) = (limits::DICE, limits::SIDES, limits::DICE_RANGE);
        if count > most.into() || sides > most_sides.into() || count * sides > range.into() {
            let most = format!("{most} dice, {most_sides} sides, or {range} for dice times sides");
            return Err(limits::exceeded(&format!("`{typed}`"), most));
        }
        Ok(Self { count: count as u32, sides: sides as u32 })
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.count > 1 {
            write!(out, "{}", self.count)?;
        }
        write!(out, "d{}", self.sides)
    }
}

impl Dice {
    pub fn throw(self, stream: &mut Stream) -> Vec<(u32, u32)> {
        (0..self.count).map(|_| (self.sides, stream.die(self.sides))).collect()
    }
}

impl FromStr for Roll {
    type Err = Diagnostic;

    fn from_str(typed: &str) -> Result<Self, Diagnostic> {
        let lower = typed.to_lowercase();
        let unknown = || {
            Diagnostic::invalid(format!(
                "`{typed}` is not a roll; use one like d6, 2d6, d100, d66, d66 sorted, 3d6 highest, 2d6 lowest, \
                 suit, rank, tarot, assigned d6 or total"
            ))
        };
        let dice = |dice: &str| {
            dice.parse().map_err(|error: Diagnostic| if error.is(Code::Limit) { error } else { unknown() })
        };
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["d66" | "1d66"] => Self::D66 { sorted: false },
            ["d66", "sorted"] => Self::D66 { sorted: true },
            ["suit"] => Self::Suit,
            ["rank"] => Self::Rank,
            ["tarot"] => Self::Tarot,
            ["total"] => Self::Total,
            ["assigned", die] => Self::Assigned(dice(die)?),
            [pool, "highest"] => Self::Highest(dice(pool)?),
            [pool, "lowest"] => Self::Lowest(dice(pool)?),
            [pool] => Self::Sum(dice(pool)?),
            _ => return Err(unknown()),
        })
    }
}

impl Roll {
    pub fn pack(self) -> Option<Pack> {
        match self {
            Self::Suit | Self::Rank => Some(Pack::Standard),
            Self::Tarot => Some(Pack::MajorArcana),
            _ => None,
        }
    }

    /// The dice to roll, where chance alone decides by dice.
    pub fn dice(self) -> Option<Dice> {
        match self {
            Self::Sum(dice) | Self::Highest(dice) | Self::Lowest(dice) => Some(dice),
            Self::D66 { .. } => Some(Dice { count: 2, sides: 6 }),
            _ => None,
        }
    }

    /// Every result in rising order; none for a `total`, whose rows set its range.
    pub fn results(self) -> Vec<i64> {
        match self {
            Self::Sum(dice) | Self::Assigned(dice) => (dice.count.into()..=(dice.count * dice.sides).into()).collect(),
            Self::Highest(dice) | Self::Lowest(dice) => (1..=dice.sides.into()).collect(),
            Self::D66 { sorted } => {
                (1..=6).flat_map(|tens| (if sorted { tens } else { 1 }..=6).map(move |ones| tens * 10 + ones)).collect()
            }
            Self::Suit => (0..4).collect(),
            Self::Rank => (1..=13).collect(),
            Self::Tarot => (0..22).collect(),
            Self::Total => Vec::new(),
        }
    }

    pub fn result_of(self, throw: &Throw) -> i64 {
        let values = match throw {
            Throw::Card(Card::Playing { suit, .. }) if self == Self::Suit => return (*suit).into(),
            Throw::Card(Card::Playing { rank: number, .. } | Card::Arcanum(number)) => return (*number).into(),
            Throw::Dice(dice) => dice.iter().map(|(_, value)| i64::from(*value)),
        };
        let (lowest, highest) = (values.clone().min().unwrap_or(0), values.clone().max().unwrap_or(0));
        match self {
            Self::Highest(_) => highest,
            Self::Lowest(_) => lowest,
            Self::D66 { sorted: true } => lowest * 10 + highest,
            Self::D66 { sorted: false } => values.fold(0, |digits, value| digits * 10 + value),
            _ => values.sum(),
        }
    }

    /// A result as a key would name it.
    pub fn name(self, result: i64) -> String {
        match self {
            Self::Suit => SUITS[result.clamp(0, 3) as usize].into(),
            Self::Rank => rank_name(result).into(),
            _ => result.to_string(),
        }
    }

    /// The results that a row's key stands for: `4`, `1-3`, `4,5,6`, `7+`, `00`, `J-K`, `♥`.
    pub fn parse_key(self, key: &str) -> Option<Vec<Span>> {
        let span = |least, most| Span { least, most: Some(most) };
        let mut spans = Vec::new();
        for part in key.to_lowercase().split([',', '/']).map(str::trim) {
            match (self, part) {
                (Self::Suit, "red") => spans.push(span(0, 1)),
                (Self::Suit, "black") => spans.push(span(2, 3)),
                _ => match Span::parse_with(part, |name| self.parse_result(name))? {
                    // An ace may close a range as the high card.
                    Span { least: least @ 2.., most: Some(1) } if self == Self::Rank => {
                        spans.extend([span(least, 13), span(1, 1)])
                    }
                    Span { least, most: Some(most) } if most < least => return None,
                    parsed => spans.push(parsed),
                },
            }
        }
        Some(spans)
    }

    fn parse_result(self, name: &str) -> Option<i64> {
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
            (_, number) => whole(number).filter(|number| number.unsigned_abs() <= 1_000_000),
        }
    }
}
