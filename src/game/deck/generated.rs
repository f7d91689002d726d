//! A deck that patterns make.

use std::collections::HashSet;
use std::sync::Arc;

use super::card::Card;
use super::pattern::{Blank, Origin, Pattern};
use super::{kept, word_lists};
use crate::base::{Code, Diagnostic, Place, Reported, SourceFile, limits};
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::grammar::{Dealt, Grammar, Lists, Possible, Request};
use crate::source::draft::material as draft;
use crate::source::draft::pattern::CardCount;
use crate::source::draft::table::Likelihood;
use crate::text::{Text, counted};

const TRIAL: CardCount = CardCount { most: 54, may_be_fewer: true };

pub struct Generated {
    pub pattern: Pattern,
    /// Its spreadsheet's columns are among them.
    pub lists: Lists,
    /// Without it, every combination.
    count: Option<CardCount>,
    repeats: bool,
    even: bool,
    /// The cards of `--keep`, each with whether it stays.
    earlier: Vec<(Card, bool)>,
}

impl Generated {
    /// The lists are the columns of `file`, and the game's blocks.
    pub fn resolve(
        deck: &draft::Deck,
        file: Option<&File>,
        id: &str,
        at: &Place,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let weights = Likelihood::whole(deck.pattern.0.iter().map(|pattern| &pattern.weight));
        let from = resolver.own_path();
        let cards = resolver
            .all(&deck.pattern.0, |pattern, resolver| Card::resolve(&pattern.card, &pattern.at, from, resolver))?;
        let blanks = deck.pattern.0.iter().zip(cards).zip(weights);
        let blanks =
            blanks.map(|((pattern, card), weight)| Blank { cards: vec![card], looks: pattern.looks.clone(), weight });
        let mut generated = Self::new(blanks.collect(), file, deck.worksheet.as_deref(), id, resolver)?;
        generated.count =
            deck.count.as_ref().map(|count| count.value).or(generated.count.filter(|_| generated.is_curated()));
        generated.repeats |= deck.repeats;
        generated.even |= deck.even;
        let at = deck.count.as_ref().map_or(at, |count| &count.at);
        resolver.ok_at(generated.check(generated.count), at).map(|()| generated)
    }

    /// The deck of the command line's patterns.
    pub fn asked(
        file: Option<&File>,
        worksheet: Option<&str>,
        id: &str,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let mut blanks = Vec::new();
        for pattern in &resolver.asked.patterns {
            let text = Text::new(pattern.as_str(), &SourceFile::new("--pattern", pattern).place(1, 1, usize::MAX));
            text.check(resolver.reader.diagnostics);
            resolver.catalog.lists.note_variables(pattern);
            blanks.push(Blank::of(vec![Card::of_text(text)]));
        }
        Self::new(blanks, file, worksheet, id, resolver)
    }

    fn new(
        blanks: Vec<Blank>,
        file: Option<&File>,
        worksheet: Option<&str>,
        id: &str,
        resolver: &mut Resolver<'_>,
    ) -> Result<Self, Reported> {
        let lists = match file {
            Some(file) => word_lists::read(file, worksheet, &blanks, resolver)?,
            None => resolver.catalog.lists.clone(),
        };
        let origin =
            Origin { lists: &lists, file: file.map(|file| file.name.as_str()), owner: format!("materials.{id}") };
        let has_words = blanks.iter().flat_map(|blank| &blank.cards).all(Card::has_words);
        let pattern = Pattern::new(blanks, &origin, resolver)?;
        let earlier = resolver.asked.keep.clone().map_or(Ok(Vec::new()), |file| kept::read(&file, resolver))?;
        if has_words {
            kept::warn_of_blanks(&earlier, resolver);
        }
        let (repeats, even) = (resolver.asked.repeats, resolver.asked.even);
        let as_before = (!earlier.is_empty()).then_some(CardCount { most: earlier.len(), may_be_fewer: false });
        let mut generated = Self { pattern, lists, count: as_before, repeats, even, earlier };
        if resolver.asked.is_trial && generated.count.is_none() && generated.check(None).is_err() {
            generated.count = Some(TRIAL);
        }
        Ok(generated)
    }

    pub fn grammar(&self) -> &Grammar {
        &self.pattern.grammar
    }

    pub fn is_seeded(&self) -> bool {
        self.count.is_some()
    }

    /// Whether this is one of the cards that `--keep` kept.
    pub fn has_kept(&self, card: &Card) -> bool {
        self.earlier.first().is_some_and(|(first, _)| Arc::ptr_eq(&first.at.file, &card.at.file))
    }

    fn is_curated(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// What can be known to fail before any card is made.
    fn check(&self, count: Option<CardCount>) -> Result<(), Diagnostic> {
        let too_many =
            |what: &str| limits::exceeded(what, limits::CARDS).hint("Deal some of them, with `count` or --draw.");
        let Some(count) = count else {
            return match self.grammar().ways() {
                Possible::Exactly(count) if count > limits::CARDS => {
                    Err(too_many(&format!("every combination, at {count} cards,")))
                }
                Possible::UpTo(ways) if ways > 2.0 * limits::CARDS as f64 => Err(too_many("every combination")),
                Possible::Endless(path) => Err(too_many(&format!("every combination, with the loop {path},"))),
                _ => Ok(()),
            };
        };
        match self.grammar().flat_count() {
            _ if count.most > limits::CARDS => Err(limits::exceeded("the number of cards", limits::CARDS)),
            Some(possible) if count.most > possible && !(self.repeats || count.may_be_fewer || self.is_curated()) => {
                Err(self.too_few(possible, count.most))
            }
            _ => Ok(()),
        }
    }

    fn too_few(&self, possible: usize, asked: usize) -> Diagnostic {
        if possible == 0 {
            return self.grammar().overdrawn();
        }
        let message = format!("this pattern makes only {}, not {asked}", counted(possible, "distinct card"));
        Diagnostic::error(Code::Draw, message).hint(match self.grammar().sources().next() {
            None => "It names no list. Put each list's name in braces, as in `{who} wants {what}`.",
            Some(_) => {
                "Ask for fewer or lengthen a list. To allow the same card twice, give --repeats, or `repeats: true`."
            }
        })
    }

    /// `draw` takes the place of the deck's own count.
    pub fn cards(
        &self,
        id: &str,
        seed: &str,
        draw: Option<usize>,
        notes: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Card>, Diagnostic> {
        let count = draw.map(|most| CardCount { most, may_be_fewer: false }).or(self.count);
        self.check(count)?;
        let fill = |dealt: &[Dealt]| Vec::from_iter(dealt.iter().flat_map(|dealt| self.pattern.fill(dealt)));
        let Some(count) = count else {
            return match self.grammar().every(limits::CARDS + 1)? {
                every if every.len() > limits::CARDS => Err(limits::exceeded("every combination", limits::CARDS)),
                every if every.is_empty() => Err(self.grammar().overdrawn()),
                every => Ok(fill(&every)),
            };
        };
        let kept: Vec<String> = self.earlier.iter().filter(|(_, stays)| *stays).map(|(card, _)| words(card)).collect();
        let Some(wanted) = count.most.checked_sub(kept.len()) else {
            let error = Diagnostic::error(
                Code::Draw,
                format!("{} are marked to keep, in a deck of {}", counted(kept.len(), "card"), count.most),
            );
            return Err(error.hint(format!("Give --draw at least {}.", kept.len())));
        };
        let dealt = self.deal(wanted, seed, &["deck", id], &kept)?;
        if dealt.len() < wanted && !count.may_be_fewer {
            return Err(self.too_few(dealt.len() + kept.len(), count.most));
        }
        notes.extend(self.grammar().unevenness(&dealt, &kept).filter(|_| !self.even));
        // Kept cards stay in their places.
        let mut new = fill(&dealt).into_iter();
        let mut cards: Vec<Card> = self
            .earlier
            .iter()
            .filter_map(|(card, stays)| if *stays { Some(card.clone()) } else { new.next() })
            .collect();
        cards.extend(new);
        Ok(cards)
    }

    /// A card that was passed over comes back only if too few others are left.
    fn deal(&self, count: usize, seed: &str, purpose: &[&str], kept: &[String]) -> Result<Vec<Dealt>, Diagnostic> {
        let without = |unwanted: HashSet<String>| {
            let is_wanted = &|dealt: &Dealt| {
                unwanted.is_empty() || !self.pattern.fill(dealt).iter().any(|card| unwanted.contains(&words(card)))
            };
            self.grammar().deal(&Request {
                count,
                seed,
                purpose,
                repeats: self.repeats,
                even: self.even,
                kept,
                is_wanted,
            })
        };
        let dealt = without(self.earlier.iter().map(|(card, _)| words(card)).collect())?;
        if dealt.len() == count || !self.is_curated() {
            return Ok(dealt);
        }
        without(kept.iter().filter(|_| !self.repeats).cloned().collect())
    }
}

/// What a card says, without its formatting and a designer's notes.
fn words(card: &Card) -> String {
    let texts = card.texts().take(card.texts().count() - card.extra.len());
    let own = Vec::from_iter(texts.map(|(_, text)| text.plain()));
    if own.is_empty() { Vec::from_iter(card.extra.iter().map(|(_, text)| text.plain())) } else { own }.join("\n")
}
