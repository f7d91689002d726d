//! Playing cards and the major arcana, dealt without repeats.

use super::Stream;

pub const SUITS: [&str; 4] = ["hearts", "diamonds", "clubs", "spades"];
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pack {
    Standard,
    MajorArcana,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    /// The ace is rank 1; suits count from 0 in the order of `SUITS`.
    Playing {
        rank: u8,
        suit: u8,
    },
    Arcanum(u8),
}

impl Pack {
    pub fn cards(self) -> Vec<Card> {
        match self {
            Self::Standard => (0..4).flat_map(|suit| (1..=13).map(move |rank| Card::Playing { rank, suit })).collect(),
            Self::MajorArcana => (0..22).map(Card::Arcanum).collect(),
        }
    }

    pub fn shuffled(self, stream: &mut Stream) -> Vec<Card> {
        let cards = self.cards();
        stream.order(cards.len()).into_iter().map(|at| cards[at]).collect()
    }
}

pub fn rank_name(rank: i64) -> &'static str {
    RANKS[(rank - 1).clamp(0, 12) as usize]
}

impl Card {
    /// What the card's corner shows: its rank or number.
    pub fn index(self) -> String {
        match self {
            Self::Playing { rank, .. } => rank_name(rank.into()).into(),
            Self::Arcanum(number) => number.to_string(),
        }
    }

    pub fn suit(self) -> Option<&'static str> {
        match self {
            Self::Playing { suit, .. } => Some(SUITS[usize::from(suit)]),
            Self::Arcanum(_) => None,
        }
    }
}

impl std::fmt::Display for Card {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}{}", self.index(), self.suit().map_or(String::new(), |suit| suit[..1].to_uppercase()))
    }
}

/// Deals a pack down to its last card, then shuffles it anew.
pub struct Dealer {
    pack: Pack,
    stream: Stream,
    left: std::vec::IntoIter<Card>,
}

impl Dealer {
    pub fn new(pack: Pack, stream: Stream) -> Self {
        Self { pack, stream, left: Vec::new().into_iter() }
    }

    pub fn deal(&mut self) -> Card {
        loop {
            if let Some(card) = self.left.next() {
                return card;
            }
            self.left = self.pack.shuffled(&mut self.stream).into_iter();
        }
    }
}
