//! Exact chances, by counting.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Dice, Roll};

/// A chance in lowest terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Fraction {
    ways: BigUint,
    out_of: BigUint,
}

/// In how many equally likely ways each result comes about.
#[derive(Clone, Debug, Default)]
pub struct Ways(BTreeMap<i64, BigUint>);

impl Fraction {
    /// The chance in hundredths of a percent, rounded.
    pub fn basis_points(&self) -> u32 {
        u32::try_from((&self.ways * 20_000u32 + &self.out_of) / (&self.out_of * 2u32)).unwrap_or(10_000)
    }
}

impl std::fmt::Display for Fraction {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}/{}", self.ways, self.out_of)
    }
}

impl Ways {
    /// The ways of a roll; none where chance alone does not decide.
    pub fn of(roll: Roll) -> Option<Self> {
        let highest = |dice: Dice, value: i64| {
            BigUint::from(value as u64).pow(dice.count) - BigUint::from(value as u64 - 1).pow(dice.count)
        };
        let each = |ways: &dyn Fn(i64) -> BigUint| {
            Self(roll.results().into_iter().map(|result| (result, ways(result))).collect())
        };
        Some(match roll {
            Roll::Assigned(_) | Roll::Total => return None,
            Roll::Sum(dice) => {
                let one_die = Self((1..=dice.sides).map(|face| (face.into(), 1u8.into())).collect());
                one_die.sum_of_rolls(dice.count)
            }
            Roll::Highest(dice) => each(&|value| highest(dice, value)),
            Roll::Lowest(dice) => each(&|value| highest(dice, i64::from(dice.sides) + 1 - value)),
            Roll::D66 { sorted } => each(&|value| if sorted && value / 10 != value % 10 { 2u8 } else { 1 }.into()),
            Roll::Suit => each(&|_| 13u8.into()),
            Roll::Rank => each(&|_| 4u8.into()),
            Roll::Tarot => each(&|_| 1u8.into()),
        })
    }

    pub fn results(&self) -> impl Iterator<Item = (i64, &BigUint)> {
        self.0.iter().map(|(result, ways)| (*result, ways))
    }

    fn add(&mut self, result: i64, ways: BigUint) {
        *self.0.entry(result).or_default() += ways;
    }

    /// The same ways, gathered by what each result scores.
    pub fn scored(&self, points: impl Fn(i64) -> i64) -> Self {
        let mut scores = Self::default();
        self.results().for_each(|(result, ways)| scores.add(points(result), ways.clone()));
        scores
    }

    /// The sum over `count` independent rolls.
    pub fn sum_of_rolls(&self, count: u32) -> Self {
        (1..count).fold(self.clone(), |so_far, _| {
            let mut sums = Self::default();
            for (sum, ways) in so_far.results() {
                self.results().for_each(|(result, more)| sums.add(sum + result, ways * more));
            }
            sums
        })
    }

    /// The sum over `count` cards from one pack, where each way is a card.
    pub fn sum_of_cards(&self, count: u32) -> Self {
        // The sums reached with each number of cards, taking the pack one card at a time.
        let mut hands = vec![Self::default(); count as usize + 1];
        hands[0].add(0, 1u8.into());
        for (points, cards) in self.results() {
            for _ in 0..u32::try_from(cards).unwrap_or(0) {
                for held in (1..hands.len()).rev() {
                    let (fewer, more) = hands.split_at_mut(held);
                    fewer[held - 1].results().for_each(|(sum, ways)| more[0].add(sum + points, ways.clone()));
                }
            }
        }
        hands.pop().unwrap_or_default()
    }

    /// The ways of some results as a machine word: exact unless the roll has more than 2⁵⁰ ways, and never 0.
    pub fn weight(&self, covers: impl Fn(i64) -> bool) -> u64 {
        let excess = self.0.values().sum::<BigUint>().bits().saturating_sub(50);
        u64::try_from(self.count(covers) >> excess).unwrap_or(0).max(1)
    }

    fn count(&self, covers: impl Fn(i64) -> bool) -> BigUint {
        self.results().filter(|(result, _)| covers(*result)).map(|(_, ways)| ways).sum()
    }

    pub fn chance(&self, covers: impl Fn(i64) -> bool) -> Fraction {
        let out_of = self.0.values().sum::<BigUint>().max(1u8.into());
        let ways = self.count(covers);
        let common = ways.gcd(&out_of);
        Fraction { ways: ways / &common, out_of: out_of / common }
    }
}
