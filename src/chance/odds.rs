//! Exact chances, by counting.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::Integer;

use super::Roll;
use super::formula::{Keep, Term};
use super::stream::running_totals;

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
    pub fn of(roll: &Roll) -> Option<Self> {
        let each = |ways: &dyn Fn(i64) -> u8| {
            Self(roll.results().into_iter().map(|result| (result, ways(result).into())).collect())
        };
        Some(match roll {
            Roll::Assigned(_) | Roll::Total => return None,
            Roll::Formula(formula) => {
                let terms = formula.terms.iter().map(|term| Self::of_term(term).scored(|sum| sum * term.times));
                terms.fold(Self([(formula.plus, 1u8.into())].into()), |sums, term| sums.plus(&term))
            }
            Roll::D66 { sorted } => each(&|value| if *sorted && value / 10 != value % 10 { 2 } else { 1 }),
            Roll::Suit => each(&|_| 13),
            Roll::Rank => each(&|_| 4),
            Roll::Digits(_) | Roll::Tarot => each(&|_| 1),
        })
    }

    fn of_term(term: &Term) -> Self {
        let (count, faces) = (term.dice.count, term.dice.faces());
        match term.keep {
            Keep::All => Self(faces.map(|face| (face, 1u8.into())).collect()).sum_of_rolls(count),
            Keep::Highest(kept) => Self::of_best(count, kept, faces.rev().collect()),
            Keep::Lowest(kept) => Self::of_best(count, kept, faces.collect()),
        }
    }

    /// The sum of the best `kept` of `count` dice, whose faces are given from best to worst.
    fn of_best(count: u32, kept: u32, faces: Vec<i64>) -> Self {
        let choose = |from: u32, some: u32| num_integer::binomial(BigUint::from(from), some.into());
        // The sums so far, by how many dice show a better face than the one at hand.
        let mut open = vec![Self::default(); kept as usize];
        open[0].add(0, 1u8.into());
        let mut done = Self::default();
        for (index, face) in faces.iter().enumerate() {
            let worse = BigUint::from(faces.len() - 1 - index);
            for better in (0..kept).rev() {
                let (sums, left, wanted) = (open[better as usize].clone(), count - better, kept - better);
                let enough: BigUint = (wanted..=left).map(|alike| choose(left, alike) * worse.pow(left - alike)).sum();
                sums.results().for_each(|(sum, ways)| done.add(sum + face * i64::from(wanted), ways * &enough));
                for alike in 1..wanted {
                    let (next, which) = (&mut open[(better + alike) as usize], choose(left, alike));
                    sums.results().for_each(|(sum, ways)| next.add(sum + face * i64::from(alike), ways * &which));
                }
            }
        }
        done.0.retain(|_, ways| *ways != BigUint::ZERO);
        done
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
        (1..count).fold(self.clone(), |so_far, _| so_far.plus(self))
    }

    fn plus(&self, other: &Self) -> Self {
        let mut sums = Self::default();
        for (sum, ways) in self.results() {
            other.results().for_each(|(result, more)| sums.add(sum + result, ways * more));
        }
        sums
    }

    /// The last result of each share, where the results fall into runs whose chances are as these weights.
    pub fn divide(&self, weights: &[u64]) -> Option<Vec<i64>> {
        let (all, totals) = (self.0.values().sum::<BigUint>(), running_totals(weights.iter().copied()));
        let (whole, mut results, mut so_far) = (*totals.last()?, self.results(), BigUint::ZERO);
        let mut end_of = |total: &u64| {
            let end = results.find(|(_, ways)| {
                so_far += *ways;
                &so_far * whole >= &all * *total
            });
            Some(end?.0).filter(|_| &so_far * whole == &all * *total)
        };
        totals.iter().map(&mut end_of).collect()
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
