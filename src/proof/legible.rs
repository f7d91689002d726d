//! Whether text can be read against what lies under it, and through what lies over it.
//!
//! It looks at a few points of each letter. Where a tone cannot be told, the text has the benefit of the doubt.

use std::borrow::Cow;

use super::finding::{Fault, LEAST_CONTRAST};
use crate::base::Rect;
use crate::engine::marks::{Letters, Patch, Spot, Tone};

/// Less than this shows of a letter that is hidden.
const LEAST_SHOWING: f64 = 0.15;
/// Of a longer text, only so many letters are held against their ground.
const MOST_LETTERS: usize = 9;

pub struct Words<'a> {
    pub words: Cow<'a, str>,
    pub area: Rect,
    pub letters: Letters<'a>,
    /// How many patches are drawn before it.
    pub level: usize,
    /// Whether it lies within the next patch, an SVG.
    pub is_drawn: bool,
    /// Whether something may lie over it, as in a user's art.
    pub may_hide: bool,
    pub is_decor: bool,
    /// Its box in the walk.
    pub bounds: usize,
}

/// The ink of a page, in the order of drawing.
pub struct Layers<'a> {
    pub ground: Tone,
    pub patches: Vec<Patch<'a>>,
    pub texts: Vec<Words<'a>>,
}

/// What lies near one text, each from the top down.
struct Around<'l, 'a> {
    text: &'l Words<'a>,
    over: Vec<&'l Patch<'a>>,
    own: Option<&'l Patch<'a>>,
    under: Vec<&'l Patch<'a>>,
    ground: Tone,
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom
}

impl<'a> Layers<'a> {
    pub fn faults(&self) -> Vec<(Fault, &Words<'a>)> {
        let judged = self.texts.iter().filter(|text| !text.is_decor);
        let faulty = judged.filter_map(|text| Some((self.fault(text)?, text)));
        // A shadow or a halo is a copy of the text, and one copy that can be read is enough.
        let has_sound_copy = |text: &Words<'_>| {
            let mut copies = self.texts.iter().filter(|copy| copy.words == text.words && overlap(copy.area, text.area));
            copies.any(|copy| !std::ptr::eq(copy, text) && self.fault(copy).is_none())
        };
        faulty.filter(|(_, text)| !has_sound_copy(text)).collect()
    }

    fn fault(&self, text: &Words<'a>) -> Option<Fault> {
        let near = |patches: std::ops::Range<usize>| {
            self.patches[patches].iter().rev().filter(|patch| overlap(patch.area, text.area)).collect()
        };
        let around = Around {
            text,
            over: near(text.level + usize::from(text.is_drawn)..self.patches.len()),
            own: self.patches.get(text.level).filter(|_| text.is_drawn),
            under: near(0..text.level),
            ground: self.ground,
        };
        let spots = text.letters.spots();
        if (around.own.is_some() || !around.over.is_empty()) && spots.iter().any(|spot| around.hides(spot)) {
            return (!text.may_hide).then(|| Fault::Hidden { text: text.words.to_string() });
        }
        let sampled = spots.iter().step_by(spots.len().div_ceil(MOST_LETTERS).max(1));
        let contrasts = Vec::from_iter(sampled.filter_map(|[_, middle, _]| around.contrast(*middle)));
        let faint = Vec::from_iter(contrasts.iter().copied().filter(|contrast| *contrast < LEAST_CONTRAST));
        let least = faint.iter().copied().reduce(f64::min).filter(|_| 3 * faint.len() >= contrasts.len())?;
        Some(Fault::Faint { text: text.words.to_string(), contrast: least })
    }
}

/// Each patch is asked only if it can still be seen.
fn stacked(top: Tone, patches: &[&Patch<'_>], at: (f64, f64)) -> Tone {
    patches.iter().fold(top, |top, patch| if top.lets_through() > 0.0 { top.over(patch.tone(at)) } else { top })
}

impl Around<'_, '_> {
    /// What lies over the text at a point, and what its own drawing has under it, unless it is cut off there.
    fn tones(&self, at: (f64, f64)) -> Option<[Tone; 2]> {
        let [over, under] = self.own.map_or(Some([Tone::CLEAR; 2]), |own| own.around(Some(&self.text.letters), at))?;
        Some([stacked(Tone::CLEAR, &self.over, at).over(over), under])
    }

    fn hides(&self, spot: &Spot) -> bool {
        let is_hidden =
            |at: &&(f64, f64)| self.tones(**at).is_some_and(|[over, _]| over.lets_through() < LEAST_SHOWING);
        is_hidden(&&spot[1]) && spot.iter().filter(is_hidden).count() > 1
    }

    fn contrast(&self, at: (f64, f64)) -> Option<f64> {
        let [over, under] = self.tones(at)?;
        let ground = stacked(under, &self.under, at).over(self.ground);
        let inks = self.text.letters.inks(at).map(|ink| over.over(ink.over(ground)));
        // An outline and its fill set each other off.
        let against = |ink: Tone| inks.clone().chain([over.over(ground)]).map(move |other| ink.contrast(other));
        inks.clone().flat_map(against).reduce(f64::max)
    }
}
