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
use crate::base::limits;
use crate::base::options::{ArtFit, CardLayout};
use crate::base::units::Size;
use crate::base::{Code, Diagnostic, Findings, Place, Reported};
use crate::chance::{Pack, Stream};
use crate::files::File;
use crate::source::draft::material::{self as draft, Cards};
use crate::text::Text;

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

impl Source {
    fn listed(cards: impl IntoIterator<Item = Card>) -> Self {
        Self::Cards(cards.into_iter().map(Arc::new).collect())
    }

    fn resolve(deck: &draft::Deck, id: &str, at: &Place, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let from = resolver.own_path();
        match (&deck.cards, &deck.from, &deck.pattern, deck.standard) {
            (Some(Cards::Listed(cards)), None, None, false) => {
                Ok(Self::listed(cards.iter().flat_map(|card| Card::resolve(&card.value, &card.at, from, resolver))))
            }
            (Some(Cards::File(path)), None, None, false) => {
                let file = resolver.file(path, from, limits::SPREADSHEET_BYTES)?;
                rows::cards(&file, deck.worksheet.as_deref(), id, resolver).map(Self::Cards)
            }
            (None, Some(list), None, false) => Ok(Deck::from_list(&resolver.list(list)?).source),
            (None | Some(Cards::File(_)), None, Some(card), false) => {
                let card = Card::resolve(&card.value, &card.at, from, resolver)?;
                Self::generated(card, deck, id, at, resolver)
            }
            (None, None, None, true) => {
                Ok(Self::listed(Pack::Standard.cards().into_iter().map(|card| Card::playing(card, at))))
            }
            _ => {
                let error = Diagnostic::error(Code::Invalid, "a deck needs one source of cards").at(at);
                resolver.fail(error.hint("Give one of `cards`, `from`, `pattern` or `standard: true`."))
            }
        }
    }

    /// The lists are the columns of the deck's spreadsheet, or else the game's blocks.
    fn generated(
        card: Card,
        deck: &draft::Deck,
        id: &str,
        at: &Place,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let pattern = match &deck.cards {
            Some(Cards::File(path)) => {
                let file = resolver.file(path, resolver.own_path(), limits::SPREADSHEET_BYTES)?;
                rows::pattern(&file, deck.worksheet.as_deref(), id, card, resolver)?
            }
            _ => Pattern::over_blocks(vec![card], resolver)?,
        };
        let count = deck.count.as_ref().map(|count| count.value.count() as usize);
        resolver.ok_at(pattern.check_count(count, deck.repeats), deck.count.as_ref().map_or(at, |count| &count.at))?;
        Ok(Self::Pattern { pattern: Box::new(pattern), count, repeats: deck.repeats })
    }
}

impl Deck {
    fn plain(source: Source) -> Self {
        Self { source, size: Size::POKER, is_sized: false, layout: None, back: None, art_fit: None }
    }

    pub fn resolve(deck: &draft::Deck, id: &str, at: &Place, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let source = Source::resolve(deck, id, at, resolver)?;
        if let (Some(count), None) = (&deck.count, &deck.pattern) {
            return resolver.invalid(&count.at, "`count` goes with `pattern`; to deal from other decks, use --draw");
        }
        let layout = deck.layout.or(deck.standard.then_some(CardLayout::Playing));
        Ok(Self {
            source,
            size: deck.size.unwrap_or(Size::POKER),
            is_sized: deck.size.is_some(),
            layout,
            back: deck.back.clone(),
            art_fit: deck.art_fit,
        })
    }

    /// A card for each row of a table, or each item of a list or choice.
    pub fn from_list(block: &Block) -> Self {
        let of_item = |item: &Text| Card { title: Some(block.title.clone()), ..Card::of_text(item.clone()) };
        Self::plain(match &*block.kind {
            Kind::Table(table) => Source::listed(table.rows.iter().map(|row| Card::of_row(table, row))),
            _ => Source::listed(block.items().iter().map(of_item)),
        })
    }

    pub fn from_spreadsheet(
        file: &File,
        worksheet: Option<&str>,
        pattern: Option<Text>,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        Ok(match pattern {
            None => Self::plain(Source::Cards(rows::cards(file, worksheet, "cards", resolver)?)),
            Some(text) => Self::every(rows::pattern(file, worksheet, "cards", pattern_card(text, resolver), resolver)?),
        })
    }

    pub fn from_pattern(text: Text, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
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
        match (&self.source, draw) {
            (Source::Cards(cards), None) => copies(cards, party),
            (Source::Cards(cards), Some(draw)) => deal(&copies(cards, party)?, draw, Stream::new(seed, &["draw", id])),
            (Source::Pattern { pattern, count, repeats }, _) => {
                let count = draw.or(*count);
                pattern.check_count(count, *repeats)?;
                let fillings = match count {
                    Some(count) => pattern.draw(count, *repeats, seed, &["deck", id]),
                    None => pattern.every(),
                };
                Ok(fillings.into_iter().flatten().map(Arc::new).collect())
            }
        }
    }
}

fn copies(cards: &[Arc<Card>], party: Party) -> Result<Vec<Arc<Card>>, Diagnostic> {
    let mut copies = Vec::new();
    for card in cards {
        let quantity = card.qty.of(party.seats) as usize;
        if copies.len() + quantity > limits::CARDS {
            return Err(limits::exceeded("the number of cards", limits::CARDS).at(&card.at));
        }
        copies.extend(std::iter::repeat_n(card.clone(), quantity));
    }
    Ok(copies)
}

fn deal(cards: &[Arc<Card>], count: usize, mut stream: Stream) -> Result<Vec<Arc<Card>>, Diagnostic> {
    if count > cards.len() {
        let error = Diagnostic::error(Code::Draw, format!("cannot deal {count} cards from a deck of {}", cards.len()));
        return Err(error.hint(format!("Give --draw at most {}.", cards.len())));
    }
    Ok(stream.order(cards.len()).into_iter().take(count).map(|at| cards[at].clone()).collect())
}

fn pattern_card(text: Text, resolver: &mut Resolver<'_>) -> Card {
    text.check(resolver.reader.diagnostics);
    Card::of_text(text)
}
