//! A pre-roll's results for a seed. The names of the streams here are part of the promise that a seed keeps them.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Draw, Part, Preroll, Sequence, Slips};
use crate::chance::{Card, Dealer, Pack, Stream, Throw};
use crate::diagnostic::{Diagnostic, Place};
use crate::game::{Party, Table, deck};
use crate::limits;
use crate::text::{Text, pattern};

pub struct Dealt<'a> {
    pub chains: Vec<Chain<'a>>,
    pub slips: Vec<(&'a Slips, Vec<Slip>)>,
}

pub struct Chain<'a> {
    pub sequence: &'a Sequence,
    pub runs: Vec<Vec<Entry>>,
}

pub struct Entry {
    pub parts: Vec<Shown>,
    /// Empty unless the sequence has an `apart`.
    pub apart: Vec<Shown>,
}

/// One part of an entry, for one seat.
pub struct Shown {
    pub title: Option<String>,
    /// From 1, where the part is per player.
    pub seat: Option<u32>,
    pub throw: Throw,
    pub tables: Vec<Arc<Table>>,
}

/// Runs, seats and slips count from 1.
pub struct Slip {
    pub run: u32,
    pub seat: u32,
    pub number: u32,
    pub cards: Vec<Card>,
    pub role: Option<deck::Card>,
}

struct Croupier<'a> {
    seed: &'a str,
    id: &'a str,
    party: Party,
    /// Each shuffle with how many cards it has given.
    shuffles: HashMap<(String, u32, Pack), (Dealer, usize)>,
    streams: HashMap<Vec<String>, Stream>,
}

/// Where a card comes from.
struct Shuffle<'a> {
    name: &'a str,
    run: u32,
    /// Whether running out is an error, and not the start of a new shuffle.
    is_single: bool,
    at: &'a Place,
}

impl Preroll {
    /// `count` replaces the number of runs where there are runs, and else the number of entries.
    pub fn deal<'a>(&'a self, id: &str, seed: &str, party: Party, count: Option<u32>) -> Result<Dealt<'a>, Diagnostic> {
        let mut croupier = Croupier { seed, id, party, shuffles: HashMap::new(), streams: HashMap::new() };
        let slips =
            self.slips.iter().map(|slips| Ok((slips, croupier.slips(slips, count)?))).collect::<Result<_, _>>()?;
        let chains = self.sequences.iter().map(|sequence| croupier.chain(sequence, count)).collect::<Result<_, _>>()?;
        Ok(Dealt { chains, slips })
    }
}

impl Croupier<'_> {
    fn chain<'a>(&mut self, sequence: &'a Sequence, asked: Option<u32>) -> Result<Chain<'a>, Diagnostic> {
        let (runs, count) = match sequence.runs {
            Some(runs) => (asked.unwrap_or(runs), sequence.count),
            None => (1, asked.unwrap_or(sequence.count)),
        };
        if runs.saturating_mul(count) > limits::ENTRIES {
            return Err(limits::exceeded("the number of entries", limits::ENTRIES).at(&sequence.title.at));
        }
        if let Some((table, outcomes)) =
            sequence.from.as_ref().and_then(|table| Some((table, table.outcomes(self.seed)?)))
        {
            let shown = |throw| Shown { title: None, seat: None, throw, tables: vec![table.clone()] };
            let entries = outcomes
                .take(count as usize)
                .map(|outcome| Entry { parts: vec![shown(outcome.throw)], apart: Vec::new() });
            return Ok(Chain { sequence, runs: vec![entries.collect()] });
        }
        let apart = sequence.apart.as_ref().map_or(&[][..], |(_, parts)| parts);
        let mut entry = |run| {
            Ok(Entry {
                parts: self.parts(sequence, &sequence.parts, "parts", run)?,
                apart: self.parts(sequence, apart, "apart", run)?,
            })
        };
        Ok(Chain {
            sequence,
            runs: (1..=runs).map(|run| (0..count).map(|_| entry(run)).collect()).collect::<Result<_, Diagnostic>>()?,
        })
    }

    fn parts(&mut self, sequence: &Sequence, parts: &[Part], side: &str, run: u32) -> Result<Vec<Shown>, Diagnostic> {
        let name = |part: &Part| {
            part.title
                .as_ref()
                .map(|title| title.original.to_string())
                .or_else(|| Some(part.tables.first()?.id.clone()))
        };
        let is_single = sequence.runs.is_some() || sequence.shuffle.is_some();
        let shuffle = Shuffle {
            name: sequence.shuffle.as_deref().unwrap_or(&sequence.title.original),
            run,
            is_single,
            at: &sequence.title.at,
        };
        let mut shown = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let twins = parts[..index].iter().filter(|earlier| name(earlier) == name(part)).count();
            let seats: Vec<Option<u32>> =
                if part.per_player { (1..=self.party.seats).map(Some).collect() } else { vec![None] };
            for seat in seats {
                let throw = match &part.draw {
                    Draw::Card(pack) => Throw::Card(self.card(*pack, &shuffle)?),
                    Draw::Dice(dice) => {
                        let numbers = format!("{twins} {} {run}", seat.unwrap_or(0));
                        let purpose = [
                            "dice",
                            self.id,
                            &sequence.title.original,
                            side,
                            &name(part).unwrap_or_default(),
                            &numbers,
                        ];
                        let stream = self
                            .streams
                            .entry(purpose.map(str::to_owned).into())
                            .or_insert_with(|| Stream::new(self.seed, &purpose));
                        Throw::Dice(dice.iter().flat_map(|dice| dice.throw(stream)).collect())
                    }
                };
                let numbered = |title: &Text| {
                    seat.map_or(title.markup.to_string(), |seat| pattern::fill_from(&title.markup, &[("n", &seat)]))
                };
                shown.push(Shown {
                    title: part.title.as_ref().map(numbered),
                    seat,
                    throw,
                    tables: part.tables.clone(),
                });
            }
        }
        Ok(shown)
    }

    fn card(&mut self, pack: Pack, shuffle: &Shuffle<'_>) -> Result<Card, Diagnostic> {
        let fresh = || {
            (
                Dealer::new(
                    pack,
                    Stream::new(self.seed, &["shuffle", self.id, shuffle.name, &shuffle.run.to_string()]),
                ),
                0,
            )
        };
        let (dealer, given) = self.shuffles.entry((shuffle.name.into(), shuffle.run, pack)).or_insert_with(fresh);
        *given += 1;
        if shuffle.is_single && *given > pack.cards().len() {
            let error = Diagnostic::error(
                "draw",
                format!("one run needs more than the {} cards of a shuffle", pack.cards().len()),
            );
            return Err(error.at(shuffle.at).hint("Lower `count`, or the number of players."));
        }
        Ok(dealer.deal())
    }

    fn slips(&mut self, slips: &Slips, asked: Option<u32>) -> Result<Vec<Slip>, Diagnostic> {
        let declared = &slips.declared;
        let (title, at) = (&*declared.title.original, &declared.title.at);
        let seats = if declared.seats.is_empty() { self.party.seats } else { declared.seats.len() as u32 };
        let runs = declared.runs.map_or(1, |runs| asked.unwrap_or(runs.count()));
        if runs.saturating_mul(seats).saturating_mul(declared.count.map_or(1, |count| count.count())) > limits::ENTRIES
        {
            return Err(limits::exceeded("the number of slips", limits::ENTRIES).at(at));
        }
        let mut dealt = Vec::new();
        for run in 1..=runs {
            if let Some(roles) = &slips.roles {
                let purpose = ["roles", self.id, title, &run.to_string()];
                roles.check_count(Some(1), true).map_err(|error| error.at(at))?;
                let roles = roles.draw(1, true, self.seed, &purpose).into_iter().flatten();
                let roles: Vec<_> = roles
                    .flat_map(|role| {
                        std::iter::repeat_n(role.clone(), role.qty.of(self.party.seats).min(seats + 1) as usize)
                    })
                    .collect();
                if roles.len() < seats as usize {
                    return Err(Diagnostic::error(
                        "draw",
                        format!("there are {} roles for {seats} seats", roles.len()),
                    )
                    .at(at)
                    .hint("Add roles, or give one a `qty`."));
                }
                let order = Stream::new(self.seed, &purpose).order(roles.len());
                dealt.extend((1..=seats).zip(order).map(|(seat, role)| Slip {
                    run,
                    seat,
                    number: 1,
                    cards: Vec::new(),
                    role: Some(roles[role].clone()),
                }));
                continue;
            }
            let shuffle =
                Shuffle { name: declared.shuffle.as_ref().map_or(title, |name| &name.value), run, is_single: true, at };
            for number in 1..=declared.count.map_or(1, |count| count.count()) {
                let size = declared
                    .cards
                    .0
                    .get(number as usize - 1)
                    .or(declared.cards.0.last())
                    .map_or(1, |size| size.count());
                for seat in 1..=seats {
                    let cards = (0..size).map(|_| self.card(Pack::Standard, &shuffle)).collect::<Result<_, _>>()?;
                    dealt.push(Slip { run, seat, number, cards, role: None });
                }
            }
        }
        dealt.sort_by_key(|slip| (slip.run, slip.seat, slip.number));
        Ok(dealt)
    }
}
