//! Dice that are added up: `2d6+1`, `d6+d8`, `4d6 highest 3`, `3d6*10`.

use std::collections::BTreeSet;
use std::str::FromStr;

use super::dice::{Dice, Face};
use crate::base::units::is_dash;
use crate::base::{Diagnostic, limits};

/// Rows' keys go no further.
const MOST_RESULT: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub terms: Vec<Term>,
    pub plus: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub dice: Dice,
    pub keep: Keep,
    /// Negative for dice that are taken away.
    pub times: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    All,
    Highest(u32),
    Lowest(u32),
}

impl Term {
    pub fn kept(&self) -> u32 {
        match self.keep {
            Keep::All => self.dice.count,
            Keep::Highest(count) | Keep::Lowest(count) => count,
        }
    }

    /// `typed` is in lower case, without spaces.
    fn parse(typed: &str, sign: i64) -> Result<Self, Diagnostic> {
        let (pool, times) = match typed.split_once('*') {
            Some((times, pool)) if pool.contains('d') => (pool, number(times)?),
            Some((pool, times)) => (pool, number(times)?),
            None => (typed, 1),
        };
        let kept = |count: &str| if count.is_empty() { Ok(1) } else { number(count).map(|count| count as u32) };
        let (dice, keep) = match (pool.split_once("kh").or(pool.split_once('k')), pool.split_once("kl")) {
            (_, Some((dice, count))) => (dice, Keep::Lowest(kept(count)?)),
            (Some((dice, count)), _) => (dice, Keep::Highest(kept(count)?)),
            _ => (pool, Keep::All),
        };
        let term = Self { dice: dice.parse()?, keep, times: sign * times };
        if times == 0 || !(1..=term.dice.count).contains(&term.kept()) {
            return Err(unreadable());
        }
        Ok(term)
    }
}

fn unreadable() -> Diagnostic {
    Diagnostic::invalid("this is not a sum of dice")
}

fn number(digits: &str) -> Result<i64, Diagnostic> {
    digits.parse().ok().filter(|number| (0..=MOST_RESULT).contains(number)).ok_or_else(unreadable)
}

impl FromStr for Formula {
    type Err = Diagnostic;

    /// `typed` is in lower case.
    fn from_str(typed: &str) -> Result<Self, Diagnostic> {
        let words: Vec<&str> = typed.split_whitespace().filter(|word| *word != "keep").collect();
        if words.windows(2).any(|pair| {
            pair[0].ends_with(|c: char| c.is_ascii_digit())
                && pair[1].starts_with(|c: char| c.is_ascii_digit() || c == 'd')
        }) {
            return Err(unreadable());
        }
        let tight = words
            .concat()
            .replace("highest", "kh")
            .replace("lowest", "kl")
            .replace(['x', '×'], "*")
            .replace(is_dash, "+-");
        let mut formula = Self { terms: Vec::new(), plus: 0 };
        for part in tight.split('+') {
            let (sign, part) = part.strip_prefix('-').map_or((1, part), |part| (-1, part));
            match part.contains('d') {
                true => formula.terms.push(Term::parse(part, sign)?),
                false => formula.plus += sign * number(part)?,
            }
        }
        if formula.terms.is_empty() {
            return Err(unreadable());
        }
        formula.within_limits(typed)
    }
}

impl Formula {
    pub fn of(dice: Dice, keep: Keep) -> Self {
        Self { terms: vec![Term { dice, keep, times: 1 }], plus: 0 }
    }

    /// Its one term, if nothing is done to that.
    pub fn alone(&self) -> Option<Term> {
        self.terms.first().copied().filter(|term| self.terms.len() == 1 && term.times == 1 && self.plus == 0)
    }

    /// In rising order.
    pub fn results(&self) -> Vec<i64> {
        let add = |sums: BTreeSet<i64>, term: &Term| {
            let (faces, kept) = (term.dice.faces(), i64::from(term.kept()));
            let values = kept * faces.start()..=kept * faces.end();
            sums.iter().flat_map(|sum| values.clone().map(move |value| sum + value * term.times)).collect()
        };
        self.terms.iter().fold(BTreeSet::from([self.plus]), add).into_iter().collect()
    }

    fn within_limits(self, typed: &str) -> Result<Self, Diagnostic> {
        let size = |dice: Dice| dice.count * dice.sides;
        let reach = self.terms.iter().map(|term| i64::from(size(term.dice)) * term.times.abs()).sum::<i64>();
        let results = self.terms.iter().map(|term| i64::from(size(term.dice))).fold(1, i64::saturating_mul).min(reach);
        let keeps_many =
            |term: &Term| term.keep != Keep::All && term.kept() > 1 && size(term.dice) > limits::KEPT_RANGE;
        let dice = self.terms.iter().map(|term| term.dice);
        let count = dice.clone().map(|dice| dice.count).sum::<u32>();
        let most = if self.terms.len() > limits::DICE as usize
            || count > limits::DICE
            || (count > 1 && dice.map(size).sum::<u32>() > limits::DICE_RANGE)
        {
            format!("{} dice, or {} for dice times sides", limits::DICE, limits::DICE_RANGE)
        } else if self.terms.iter().any(keeps_many) {
            format!("{} for dice times sides, where several dice are kept", limits::KEPT_RANGE)
        } else if results > limits::RESULTS || reach + self.plus.abs() > MOST_RESULT {
            format!("{} different results, none above {MOST_RESULT}", limits::RESULTS)
        } else {
            return Ok(self);
        };
        Err(limits::exceeded(&format!("`{typed}`"), most))
    }

    /// `faces` are the terms' dice, in order.
    pub fn result_of(&self, mut faces: &[Face]) -> i64 {
        let of_term = |term: &Term| {
            let own = faces.split_off(..term.dice.count as usize).unwrap_or_default();
            let mut values: Vec<i64> = own.iter().map(|face| face.value).collect();
            values.sort_by_key(|value| if matches!(term.keep, Keep::Highest(_)) { -value } else { *value });
            term.times * values.iter().take(term.kept() as usize).sum::<i64>()
        };
        self.terms.iter().map(of_term).sum::<i64>() + self.plus
    }

    /// The formula in some notation, given how that writes a term's dice, a minus and a product.
    pub fn written(&self, pool: impl Fn(&Term) -> String, minus: &str, by: &str) -> String {
        let sign = |number: i64| if number < 0 { minus } else { "+" };
        let term = |term: &Term| {
            let times = if term.times.abs() == 1 { String::new() } else { format!("{by}{}", term.times.abs()) };
            format!("{}{}{times}", sign(term.times), pool(term))
        };
        let plus = (self.plus != 0).then(|| format!("{}{}", sign(self.plus), self.plus.abs()));
        self.terms.iter().map(term).chain(plus).collect::<String>().trim_start_matches('+').to_owned()
    }
}
