//! One type size for a whole deck: the largest at which its longest text fits.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexMap;

use super::setter::{CardSetter, Face};
use crate::base::{Code, Diagnostic, Reported};
use crate::game::deck::{Card, PartKind};
use crate::jobs::log::Log;
use crate::proof::{Fault, LEAST_TYPE};

/// The frames that keep to one size, each with the least that the deck goes down to. A card that needs less shrinks alone.
const FRAMES: [(&str, f64); 3] = [("text", LEAST_TYPE), ("title", 11.0), ("name", 15.0)];
/// Text smaller than this gets a note.
const SMALL: f64 = 9.0;
/// The longest text need not take the most lines, so this many of each shape of card are tried, up to a limit.
const TRIED: usize = 10;
const MOST_TRIED: usize = 80;

#[derive(Default)]
pub struct Fit {
    /// Whether some text is too long at any size.
    pub overflows: bool,
    pub note: Option<Diagnostic>,
}

/// Gives the setter its sizes, by setting the cards that are most likely to need small type.
pub fn settle(setter: &mut CardSetter<'_>, cards: &[Arc<Card>], log: &mut Log) -> Result<Fit, Reported> {
    let mut shapes: IndexMap<_, IndexMap<_, &Card>> = IndexMap::new();
    for card in cards.iter().filter(|card| setter.template_of(card).is_none()) {
        let has = [&card.title, &card.subtitle, &card.footer, &card.corner].map(Option::is_some);
        let parts = [PartKind::Type, PartKind::Stat].map(|kind| card.given(kind).next().is_some());
        let shape = (setter.design.layout_of(card), has, parts, card.icon.is_some(), card.art.is_some(), card.lines);
        shapes.entry(shape).or_default().insert(Arc::as_ptr(card), card);
    }
    let mut fit = Fit::default();
    // The first round finds about the size, so that the second mostly has to confirm it.
    for count in [1, TRIED] {
        let tried = shapes.values().flat_map(|cards| most_demanding(cards.values().copied().collect(), count));
        let faces: Vec<Face<'_>> = tried.take(MOST_TRIED).map(|card| Face { card, is_back: false }).collect();
        // Whatever else is wrong with these is found again when all are set.
        let mut found = Log::default();
        let Ok(attempts) = setter.fit(&faces, &mut found) else { return log.absorb(found).and(Err(Reported)) };
        for (card, finding) in
            attempts.iter().flat_map(|tried| tried.findings.iter().map(|found| (tried.face.card, found)))
        {
            let Some((frame, least)) = FRAMES.into_iter().find(|(frame, _)| finding.part.as_deref() == Some(frame))
            else {
                continue;
            };
            match finding.fault {
                Fault::Overflow { .. } => fit.overflows |= frame == "text",
                Fault::Shrunk { size }
                    if size >= least && setter.sizes.get(frame).is_none_or(|known| size < *known) =>
                {
                    setter.sizes.insert(frame.into(), (size * 100.0).floor() / 100.0);
                    fit.note = (size < SMALL).then(|| small_type(card, size)).or(fit.note);
                }
                _ => {}
            }
        }
    }
    Ok(fit)
}

/// Those with the longest texts, and a few with the longest titles and words.
fn most_demanding(cards: Vec<&Card>, count: usize) -> Vec<&Card> {
    fn title(card: &Card) -> &str {
        card.title.as_ref().map_or("", |title| &title.markup)
    }
    let longest = |count: usize, length: fn(&Card) -> usize| {
        let mut ranked: Vec<_> = cards.iter().enumerate().map(|(at, card)| (Reverse(length(card)), at)).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(count).map(|(_, at)| at)
    };
    let texts = longest(count, Card::body_length);
    let titles = longest(count / 2, |card| title(card).len());
    let words = longest(count / 4, |card| title(card).split(' ').map(str::len).max().unwrap_or(0));
    let chosen: indexmap::IndexSet<usize> = texts.chain(titles).chain(words).collect();
    chosen.into_iter().map(|at| cards[at]).collect()
}

fn small_type(card: &Card, size: f64) -> Diagnostic {
    let message = format!("the deck's text shrank to {size:.1} pt, so that the card “{}” fits", card.name());
    let at = card.longest_in_body().map_or(&card.at, |(_, text)| &text.at);
    Diagnostic::note(Code::Shrunk, message).at(at).hint("Shorten its text, and all cards get larger type.")
}
