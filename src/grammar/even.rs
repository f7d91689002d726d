//! Deals so that each list is used up before it repeats.
//!
//! The next item is one of those that were used least for their weight. So every item comes once before any comes
//! twice, and after as many picks as the weights add up to, each has come exactly as often as its weight.

use std::cmp::Ordering;

use super::dealer::{Dealer, Dealt, Request, attempt};
use super::expand::{Choice, Picker, Step};
use super::model::{Grammar, List};
use super::pickers::{Random, by_weight};
use crate::base::Diagnostic;
use crate::chance::Stream;

// Changing these changes what a seed draws.
const TRIES_PER_CARD: usize = 40;
/// After this many tries, a list that has been let off passes over the items that led nowhere.
const STRICT_TRIES: usize = 3;
/// How often the last cards are dealt again, a few more each time, when all that is left would repeat a card.
const RETREATS_PER_CARD: usize = 60;
const RETREATS_PER_DECK: usize = 3_000;

struct Bag {
    used: Vec<u64>,
    /// The items whose turn it is; empty until they are needed.
    due: Vec<usize>,
    is_weighted: bool,
    passed_over: Vec<usize>,
}

struct Even {
    bags: Vec<Bag>,
    random: Random,
}

impl Bag {
    fn compare(&self, list: &List, one: usize, other: usize) -> Ordering {
        let share = |item: usize, of: usize| u128::from(self.used[item]) * u128::from(list.items[of].weight);
        share(one, other).cmp(&share(other, one))
    }

    fn least_used(&self, list: &List, is_free: impl Fn(&usize) -> bool + Copy) -> Vec<usize> {
        let free = (0..self.used.len()).filter(is_free);
        let least = free.clone().min_by(|one, other| self.compare(list, *one, *other));
        free.filter(|item| least.is_some_and(|least| self.compare(list, *item, least).is_eq())).collect()
    }

    /// A place in `items`, which is not empty.
    fn one_of(&self, items: &[usize], list: &List, stream: &mut Stream) -> usize {
        match self.is_weighted {
            true => by_weight(items.iter().map(|item| list.items[*item].weight), stream).unwrap_or(0),
            false => stream.below(items.len()),
        }
    }

    fn take(&mut self, list: &List, taken: &[usize], stream: &mut Stream) -> usize {
        if self.due.is_empty() {
            self.due = self.least_used(list, |_| true);
        }
        let place = self.one_of(&self.due, list, stream);
        let is_free = |item: &usize| !taken.contains(item) && !self.passed_over.contains(item);
        if is_free(&self.due[place]) {
            let item = self.due.swap_remove(place);
            self.used[item] += 1;
            return item;
        }
        let mut free = self.least_used(list, is_free);
        if free.is_empty() {
            free = self.least_used(list, |item| !taken.contains(item));
        }
        let item = if free.is_empty() { self.due[place] } else { free[self.one_of(&free, list, stream)] };
        self.charge(item);
        item
    }

    fn charge(&mut self, item: usize) {
        self.used[item] += 1;
        self.due.retain(|due| *due != item);
    }

    fn give_back(&mut self, list: &List, item: usize) {
        self.used[item] -= 1;
        match self.due.iter().find(|due| **due != item).map(|due| self.compare(list, item, *due)) {
            Some(Ordering::Equal) => self.due.push(item),
            Some(Ordering::Greater) => {}
            Some(Ordering::Less) | None => self.due.clear(),
        }
    }
}

impl Picker for Even {
    fn pick(&mut self, grammar: &Grammar, choice: &Choice<'_>) -> usize {
        let Choice::Item { list, taken, .. } = *choice else { return self.random.pick(grammar, choice) };
        let own = &grammar.lists[list];
        self.bags[list].take(own, taken, self.random.stream(&own.name))
    }
}

fn items(trail: &[Step]) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    trail.iter().filter_map(|step| Some((step.list?, step.pick)))
}

impl Even {
    fn new(grammar: &Grammar, request: &Request<'_>) -> Self {
        let bag = |(list, used): (&List, Vec<u64>)| {
            let is_weighted = list.items.windows(2).any(|pair| pair[0].weight != pair[1].weight);
            Bag { used, due: Vec::new(), is_weighted, passed_over: Vec::new() }
        };
        let bags = grammar.lists.iter().zip(super::usage::found_in(grammar, request.kept)).map(bag).collect();
        Self { bags, random: Random::new(request.seed, &[request.purpose, &["even"]].concat()) }
    }

    fn give_back(&mut self, grammar: &Grammar, trail: &[Step]) {
        items(trail).rev().for_each(|(list, item)| self.bags[list].give_back(&grammar.lists[list], item));
    }

    /// A card of items whose turn it is, but for the lists that are let off; or else the picks of the first try.
    fn try_card(&mut self, dealer: &Dealer<'_>, let_off: &[usize]) -> Result<Result<Dealt, Vec<Step>>, Diagnostic> {
        let mut found = Err(Vec::new());
        for tries in 1..=TRIES_PER_CARD {
            let trail = match dealer.judge(attempt(dealer.grammar, self)?) {
                Ok(card) => {
                    found = Ok(card);
                    break;
                }
                Err(trail) => trail,
            };
            self.give_back(dealer.grammar, &trail);
            let in_vain = items(&trail).filter(|(list, _)| tries >= STRICT_TRIES && let_off.contains(list));
            in_vain.for_each(|(list, item)| self.bags[list].passed_over.push(item));
            if tries == 1 {
                found = Err(trail);
            }
        }
        let_off.iter().for_each(|list| self.bags[*list].passed_over.clear());
        Ok(found)
    }

    /// Lets off one more list, the outermost that helps; failing that, takes any card.
    fn relent(
        &mut self,
        dealer: &mut Dealer<'_>,
        stuck: &[Step],
        let_off: &mut Vec<usize>,
    ) -> Result<Option<Dealt>, Diagnostic> {
        for (list, _) in items(stuck) {
            if !let_off.contains(&list) && dealer.grammar.lists[list].items.len() > 1 {
                let_off.push(list);
                if let Ok(card) = self.try_card(dealer, let_off)? {
                    return Ok(Some(card));
                }
                let_off.pop();
            }
        }
        let card = dealer.any_card()?;
        card.iter().flat_map(|card| items(&card.trail)).for_each(|(list, item)| self.bags[list].charge(item));
        Ok(card)
    }
}

pub(super) fn deal(mut dealer: Dealer<'_>, request: &Request<'_>) -> Result<Vec<Dealt>, Diagnostic> {
    let mut even = Even::new(dealer.grammar, request);
    // The lists with an item that has made all the cards it can, and so cannot keep its turn.
    let mut let_off = Vec::new();
    let (mut furthest, mut retreats, mut all_retreats) = (0, 0, 0);
    while dealer.cards.len() < request.count {
        let card = match even.try_card(&dealer, &let_off)? {
            Ok(card) => card,
            Err(_) if retreats < RETREATS_PER_CARD && all_retreats < RETREATS_PER_DECK && furthest > 0 => {
                (retreats, all_retreats) = (retreats + 1, all_retreats + 1);
                let back_to = usize::saturating_sub(furthest, retreats).min(dealer.cards.len().saturating_sub(1));
                while dealer.cards.len() > back_to
                    && let Some(card) = dealer.take_back()
                {
                    even.give_back(dealer.grammar, &card.trail);
                }
                continue;
            }
            Err(stuck) => match even.relent(&mut dealer, &stuck, &mut let_off)? {
                Some(card) => card,
                None => break,
            },
        };
        dealer.keep(card);
        if dealer.cards.len() > furthest {
            (furthest, retreats) = (dealer.cards.len(), 0);
        }
    }
    Ok(dealer.cards)
}
