//! Cards generated from a pattern: `{who} wants {what}`.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::Card;
use crate::base::limits;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::chance::Stream;
use crate::game::block::Kind;
use crate::game::resolver::Resolver;
use crate::game::table::{Row, Table};
use crate::source::draft::Name;
use crate::text::{Text, pattern};

/// Draws from one list must differ. Beyond this many combinations for each that does, finding them takes too long.
const MOST_COMBINATIONS_PER_CARD: usize = 200;
/// Changing this changes what a seed draws.
const MOST_ROLLS_PER_CARD: usize = 500;

/// What a placeholder can become. `{id.title}` and `{id.key}` reach a table row's other parts.
#[derive(Clone)]
pub struct Item {
    text: String,
    title: String,
    key: String,
    /// Its title and text before any wording, which must not change what a seed draws.
    original: (String, String),
    weight: u64,
}

/// One draw from a list. `{who 2}` is a second draw, which differs from `{who}`.
struct Slot {
    list: String,
    items: Vec<Item>,
}

/// Cards whose placeholders are all filled from the same draws.
pub struct Pattern {
    pub cards: Vec<Card>,
    slots: IndexMap<String, Slot>,
}

impl Item {
    pub fn of(text: &Text) -> Self {
        let original = (String::new(), text.original.to_string());
        Self { text: text.markup.to_string(), title: text.markup.to_string(), key: String::new(), original, weight: 1 }
    }

    /// A row with only a title or only a text shows it for both.
    fn of_row(table: &Table, row: &Row) -> Self {
        let (title, text) = (row.fields.title.as_ref(), row.fields.text.as_ref());
        let markup = |text: Option<&Text>| text.map_or(String::new(), |text| text.markup.to_string());
        let original = |text: Option<&Text>| text.map_or(String::new(), |text| text.original.to_string());
        Self {
            text: markup(text.or(title)),
            title: markup(title.or(text)),
            key: table.label(row),
            original: (original(title), original(text)),
            weight: table.ways.as_ref().map_or(1, |ways| ways.weight(|result| row.covers(result))),
        }
    }
}

/// A placeholder's slot, and the part of the item that it shows.
fn split(placeholder: &str) -> (&str, &str) {
    placeholder
        .rsplit_once('.')
        .filter(|(_, part)| ["title", "key", "text"].contains(part))
        .unwrap_or((placeholder, "text"))
}

/// `who 2` draws from `who`, unless a list has that very name.
fn list_of<'a>(slot: &'a str, lists: &[String]) -> &'a str {
    match slot.rsplit_once(' ') {
        Some((list, number)) if number.parse::<u8>().is_ok() && !lists.contains(&slot.to_lowercase()) => list,
        _ => slot,
    }
}

impl Slot {
    fn new(list: &Name, items: Vec<Item>, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        if items.is_empty() {
            return resolver.invalid(&list.at, format!("the list `{}` is empty", list.value));
        }
        Ok(Self { list: list.value.to_lowercase(), items: merge_equals(items) })
    }

    fn running_weights(&self) -> Vec<u64> {
        let add = |total: &mut u64, item: &Item| {
            *total += item.weight;
            Some(*total)
        };
        self.items.iter().scan(0, add).collect()
    }
}

impl Pattern {
    pub fn over_blocks(cards: Vec<Card>, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let list = |id: &Name, resolver: &mut Resolver<'_>| {
            let block = resolver.list(id)?;
            Ok(match &*block.kind {
                Kind::Table(table) => table.rows.iter().map(|row| Item::of_row(table, row)).collect(),
                _ => block.items().iter().map(Item::of).collect(),
            })
        };
        Self::new(cards, &resolver.names(), list, resolver)
    }

    pub fn new(
        cards: Vec<Card>,
        lists: &[String],
        mut items_of: impl FnMut(&Name, &mut Resolver<'_>) -> Result<Vec<Item>, Reported>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let mut slots = IndexMap::new();
        for (_, text) in cards.iter().flat_map(Card::texts) {
            if pattern::has_stray_brace(&text.markup) {
                let warning =
                    Diagnostic::warning(Code::Pattern, "a brace in this pattern will print as it is").at(&text.at);
                resolver.report(warning.hint("A list's name stands in one pair of braces, as in `{who}`."));
            }
            for (name, _) in pattern::names(&text.markup).map(split) {
                let list = Name { value: list_of(name, lists).into(), at: text.at.clone() };
                slots
                    .entry(name.to_lowercase())
                    .or_insert_with(|| Slot::new(&list, items_of(&list, resolver)?, resolver));
            }
        }
        let slots = slots.into_iter().map(|(name, slot)| Ok((name, slot?))).collect::<Result<_, _>>()?;
        Ok(Self { cards, slots })
    }

    fn distinct(&self) -> usize {
        let choices = |(index, slot): (usize, &Slot)| {
            slot.items
                .len()
                .saturating_sub(self.slots.values().take(index).filter(|earlier| earlier.list == slot.list).count())
        };
        self.slots.values().enumerate().map(choices).fold(1, usize::saturating_mul)
    }

    /// A draw from a list that has run out of different items.
    fn overdrawn(&self) -> Option<&Slot> {
        let draws = |list: &str| self.slots.values().filter(|slot| slot.list == list).count();
        self.slots.values().find(|slot| draws(&slot.list) > slot.items.len())
    }

    /// Whether `count` cards can be drawn or, without one, every combination printed.
    pub fn check_count(&self, count: Option<usize>, repeats: bool) -> Result<(), Diagnostic> {
        let distinct = self.distinct();
        let combinations = self.slots.values().map(|slot| slot.items.len()).fold(1, usize::saturating_mul);
        match count {
            Some(count) if count > limits::CARDS => Err(limits::exceeded("the number of cards", limits::CARDS)),
            None if distinct > limits::CARDS => {
                Err(limits::exceeded(&format!("every combination, at {distinct} cards,"), limits::CARDS)
                    .hint("Deal some of them, with `count` or --draw."))
            }
            _ if distinct > 0 && combinations / distinct > MOST_COMBINATIONS_PER_CARD => {
                Err(limits::exceeded("the number of draws from one list", "what it can keep distinct"))
            }
            _ if let Some(slot) = self.overdrawn() => {
                let message = format!("this pattern draws from `{}` more often than it has different items", slot.list);
                Err(Diagnostic::error(Code::Draw, message).hint("Lengthen that list, or draw from it less often."))
            }
            Some(count) if count > distinct && !repeats => {
                let cards = if distinct == 1 { "card" } else { "cards" };
                let message = format!("this pattern makes only {distinct} distinct {cards}, not {count}");
                Err(Diagnostic::error(Code::Draw, message).hint(match self.slots.is_empty() {
                    true => "It names no list. Put each list's name in braces, as in `{who} wants {what}`.",
                    false => "Ask for fewer or lengthen a list. In a game file, a deck may also have `repeats: true`.",
                }))
            }
            _ => Ok(()),
        }
    }

    fn is_allowed(&self, picks: &[usize]) -> bool {
        let mut seen = HashSet::new();
        self.slots.values().zip(picks).all(|(slot, pick)| seen.insert((&slot.list, pick)))
    }

    /// Steps to the next combination like an odometer; false when it rolls over.
    fn advance(&self, picks: &mut [usize]) -> bool {
        picks.iter_mut().zip(self.slots.values()).rev().any(|(pick, slot)| {
            *pick = (*pick + 1) % slot.items.len();
            *pick != 0
        })
    }

    pub fn every(&self) -> Vec<Vec<Card>> {
        let next = |picks: &Vec<usize>| {
            let mut picks = picks.clone();
            self.advance(&mut picks).then_some(picks)
        };
        std::iter::successors(Some(vec![0; self.slots.len()]), next)
            .filter(|picks| self.is_allowed(picks))
            .map(|picks| self.fill(&picks))
            .collect()
    }

    /// `count` fillings by the lists' odds. It must have passed [`Self::check_count`].
    pub fn draw(&self, count: usize, repeats: bool, seed: &str, purpose: &[&str]) -> Vec<Vec<Card>> {
        let source =
            |(name, slot): (&String, &Slot)| (Stream::new(seed, &[purpose, &[name]].concat()), slot.running_weights());
        let mut sources: Vec<(Stream, Vec<u64>)> = self.slots.iter().map(source).collect();
        let mut used = HashSet::new();
        let mut next = || {
            let is_free = |picks: &Vec<usize>| self.is_allowed(picks) && (repeats || !used.contains(picks));
            let mut roll =
                || sources.iter_mut().map(|(stream, totals)| stream.weighted(totals)).collect::<Vec<usize>>();
            // When only very unlikely cards are left, rolling for them would never end.
            let mut picks =
                std::iter::repeat_with(&mut roll).take(MOST_ROLLS_PER_CARD).find(is_free).unwrap_or_else(roll);
            while !is_free(&picks) {
                self.advance(&mut picks);
            }
            used.insert(picks.clone());
            picks
        };
        (0..count).map(|_| self.fill(&next())).collect()
    }

    fn fill(&self, picks: &[usize]) -> Vec<Card> {
        let value = |placeholder: &str| {
            let (name, part) = split(placeholder);
            let (index, _, slot) = self.slots.get_full(&name.to_lowercase())?;
            let item = &slot.items[picks[index]];
            Some(match part {
                "title" => item.title.clone(),
                "key" => item.key.clone(),
                _ => item.text.clone(),
            })
        };
        let mut cards = self.cards.clone();
        for text in cards.iter_mut().flat_map(Card::texts_mut) {
            text.markup = pattern::fill(&text.markup, value).into();
        }
        cards
    }
}

/// An item listed twice is twice as likely, but makes no further distinct card.
fn merge_equals(items: Vec<Item>) -> Vec<Item> {
    let mut merged: IndexMap<(String, String), Item> = IndexMap::new();
    for item in items {
        merged.entry(item.original.clone()).and_modify(|first| first.weight += item.weight).or_insert(item);
    }
    merged.into_values().collect()
}
