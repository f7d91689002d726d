//! Decks: cards that are listed, read from a spreadsheet, or generated.

mod card;
mod pattern;
mod rows;

use std::sync::Arc;

pub use card::{Card, Icon};
pub use pattern::Pattern;

use super::block::Kind;
use super::resolver::Resolver;
use super::{Block, Party};
use crate::chance::{Pack, Stream};
use crate::diagnostic::{Diagnostic, Place};
use crate::limits;
use crate::source::File;
use crate::source::draft::material::{self as draft, ArtFit, CardLayout, Cards};
use crate::text::Text;
use crate::units::Size;

pub struct Deck {
    source: Source,
    pub size: Size,
    /// Whether the game gives the size.
    pub is_sized: bool,
    pub layout: Option<CardLayout>,
    pub back: Option<Text>,
    pub art_fit: Option<ArtFit>,
}

enum Source {
    Cards(Vec<Arc<Card>>),
    /// Without a count, every combination.
    Pattern {
        pattern: Box<Pattern>,
        count: Option<usize>,
        repeats: bool,
    },
}

impl Deck {
    fn plain(source: Source) -> Self {
        Self { source, size: Size::POKER, is_sized: false, layout: None, back: None, art_fit: None }
    }

    pub fn resolve(deck: &draft::Deck, id: &str, at: &Place, resolver: &mut Resolver<'_>) -> Option<Self> {
        let from = resolver.input.file.inside.clone();
        let source = match (&deck.cards, &deck.from, &deck.pattern, deck.standard) {
            (Some(Cards::Listed(cards)), None, None, false) => Source::Cards(
                cards
                    .iter()
                    .filter_map(|card| Card::resolve(&card.value, &card.at, &from, resolver))
                    .map(Arc::new)
                    .collect(),
            ),
            (Some(Cards::File(path)), None, None, false) => {
                let file = resolver.file(path, &from, limits::SPREADSHEET_BYTES)?;
                Source::Cards(rows::cards(&file, deck.worksheet.as_deref(), id, resolver)?)
            }
            (None, Some(list), None, false) => match Self::from_block(&resolver.named(list)?) {
                Some(deck) => deck.source,
                None => {
                    return resolver
                        .reader
                        .invalid(&list.at, format!("`{}` is not a table, list or choice", list.value));
                }
            },
            (None | Some(Cards::File(_)), None, Some(card), false) => {
                let card = Card::resolve(&card.value, &card.at, &from, resolver)?;
                let pattern = match &deck.cards {
                    Some(Cards::File(path)) => {
                        let file = resolver.file(path, &from, limits::SPREADSHEET_BYTES)?;
                        rows::pattern(&file, deck.worksheet.as_deref(), id, card, resolver)?
                    }
                    _ => Pattern::over_blocks(vec![card], resolver)?,
                };
                let count = deck.count.as_ref().map(|count| count.value.count() as usize);
                if let Err(error) = pattern.check_count(count, deck.repeats) {
                    return resolver.fail(error.at(deck.count.as_ref().map_or(at, |count| &count.at)));
                }
                Source::Pattern { pattern: Box::new(pattern), count, repeats: deck.repeats }
            }
            (None, None, None, true) => Source::Cards(
                Pack::Standard.cards().into_iter().map(|card| Arc::new(Card::playing(card, at))).collect(),
            ),
            _ => {
                let error = Diagnostic::error("invalid", "a deck needs one source of cards").at(at);
                return resolver.fail(error.hint("Give one of `cards`, `from`, `pattern` or `standard: true`."));
            }
        };
        if let (Some(count), None) = (&deck.count, &deck.pattern) {
            return resolver
                .reader
                .invalid(&count.at, "`count` goes with `pattern`; to deal from other decks, use --draw".into());
        }
        let layout = deck.layout.or(deck.standard.then_some(CardLayout::Playing));
        Some(Self {
            source,
            size: deck.size.unwrap_or(Size::POKER),
            is_sized: deck.size.is_some(),
            layout,
            back: deck.back.clone(),
            art_fit: deck.art_fit,
        })
    }

    /// A card for each row of a table, or each item of a list or choice.
    pub fn from_block(block: &Block) -> Option<Self> {
        let cards: Vec<Card> = match &*block.kind {
            Kind::Table(table) => table.rows.iter().map(|row| Card::of_row(table, row)).collect(),
            _ => block
                .items()?
                .iter()
                .map(|item| Card { title: Some(block.title.clone()), ..Card::of_text(item.clone()) })
                .collect(),
        };
        Some(Self::plain(Source::Cards(cards.into_iter().map(Arc::new).collect())))
    }

    pub fn from_spreadsheet(
        file: &File,
        worksheet: Option<&str>,
        pattern: Option<Text>,
        resolver: &mut Resolver<'_>,
    ) -> Option<Self> {
        Some(match pattern {
            None => Self::plain(Source::Cards(rows::cards(file, worksheet, "cards", resolver)?)),
            Some(text) => Self::every(rows::pattern(file, worksheet, "cards", pattern_card(text, resolver), resolver)?),
        })
    }

    pub fn from_pattern(text: Text, resolver: &mut Resolver<'_>) -> Option<Self> {
        Pattern::over_blocks(vec![pattern_card(text, resolver)], resolver).map(Self::every)
    }

    fn every(pattern: Pattern) -> Self {
        Self::plain(Source::Pattern { pattern: Box::new(pattern), count: None, repeats: false })
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.source, Source::Pattern { count: Some(_), .. })
    }

    /// One card for each copy, in deck order; with `draw`, that many dealt by the seed.
    pub fn cards(&self, id: &str, party: Party, seed: &str, draw: Option<usize>) -> Result<Vec<Arc<Card>>, Diagnostic> {
        let listed = match &self.source {
            Source::Pattern { pattern, count, repeats } => {
                pattern.check_count(draw.or(*count), *repeats)?;
                let cards = draw
                    .or(*count)
                    .map_or_else(|| pattern.every(), |count| pattern.draw(count, *repeats, seed, &["deck", id]));
                return Ok(cards.into_iter().flatten().map(Arc::new).collect());
            }
            Source::Cards(cards) => cards,
        };
        let mut cards = Vec::new();
        for card in listed {
            cards.extend(std::iter::repeat_n(
                card.clone(),
                card.qty.of(party.seats).min(limits::CARDS as u32 + 1) as usize,
            ));
            if cards.len() > limits::CARDS {
                return Err(limits::exceeded("the number of cards", limits::CARDS).at(&card.at));
            }
        }
        match draw {
            None => Ok(cards),
            Some(draw) if draw > cards.len() => {
                let error =
                    Diagnostic::error("draw", format!("cannot deal {draw} cards from a deck of {}", cards.len()));
                Err(error.hint(format!("Give --draw at most {}.", cards.len())))
            }
            Some(draw) => Ok(Stream::new(seed, &["draw", id])
                .order(cards.len())
                .into_iter()
                .take(draw)
                .map(|at| cards[at].clone())
                .collect()),
        }
    }
}

fn pattern_card(text: Text, resolver: &mut Resolver<'_>) -> Card {
    text.check(resolver.reader.diagnostics);
    Card::of_text(text)
}
