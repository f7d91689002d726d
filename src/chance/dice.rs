//! Dice of one kind, and what they show.

use std::str::FromStr;

use super::Stream;
use crate::base::units::whole;
use crate::base::{Diagnostic, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub count: u32,
    pub sides: u32,
    /// Fate dice show −1, 0 or 1.
    pub are_fate: bool,
}

/// One die as it fell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub die: Dice,
    pub value: i64,
}

impl FromStr for Dice {
    type Err = Diagnostic;

    fn from_str(typed: &str) -> Result<Self, Diagnostic> {
        let not_dice = || Diagnostic::invalid(format!("`{typed}` does not name dice, as d6 or 2d6 does"));
        let lower = typed.trim().to_lowercase();
        let (count, sides) = lower.split_once('d').ok_or_else(not_dice)?;
        let count = if count.is_empty() { Some(1) } else { whole(count) };
        let are_fate = sides == "f";
        let sides = if are_fate {
            Some(3)
        } else if sides == "%" {
            Some(100)
        } else {
            whole(sides)
        };
        let (Some(count @ 1..), Some(sides @ 1..)) = (count, sides) else { return Err(not_dice()) };
        let (most, most_sides, range) = (limits::DICE, limits::SIDES, limits::DICE_RANGE);
        if count > most.into() || sides > most_sides.into() || (count > 1 && count * sides > range.into()) {
            let most = format!("{most} dice, {most_sides} sides, or {range} for dice times sides");
            return Err(limits::exceeded(&format!("`{typed}`"), most));
        }
        Ok(Self { count: count as u32, sides: sides as u32, are_fate })
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.count > 1 {
            write!(out, "{}", self.count)?;
        }
        if self.are_fate { write!(out, "dF") } else { write!(out, "d{}", self.sides) }
    }
}

impl Dice {
    pub const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides, are_fate: false }
    }

    /// What one of them can show.
    pub fn faces(self) -> std::ops::RangeInclusive<i64> {
        if self.are_fate { -1..=1 } else { 1..=self.sides.into() }
    }

    pub fn throw(self, stream: &mut Stream) -> Vec<Face> {
        let face = |_| Face {
            die: Self { count: 1, ..self },
            value: self.faces().start() + stream.below(self.sides as usize) as i64,
        };
        (0..self.count).map(face).collect()
    }
}
