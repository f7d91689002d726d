//! The measures of a tuck box for a deck, and the paper that it is cut from.

use serde::Serialize;

use crate::base::units::{MARGIN, Size};

/// Room to spare around the cards, in each direction.
const PLAY: f64 = 1.5;
/// A shallower box cannot be folded from card.
const LEAST_DEPTH: f64 = 8.0;
const TUCK: f64 = 14.0;
const GLUE: f64 = 9.0;
/// Half the line to cut along lies outside the box.
const LINE: f64 = 0.3;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Measures {
    pub width: f64,
    pub height: f64,
    pub depth: f64,
    /// The flap that tucks in, and the tab that is glued to a side.
    tuck: f64,
    glue: f64,
}

/// A wide panel with the narrow side to its right.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Half {
    Back,
    Front,
}

/// A box laid flat.
#[derive(Debug, Serialize)]
pub(crate) struct Net {
    pub measures: Measures,
    pub sheet: Size,
    /// A sheet for each.
    pub pieces: &'static [&'static [Half]],
}

impl Measures {
    /// For a stack of cards of this height, standing upright.
    pub fn around(card: Size, stack: f64) -> Self {
        let (card, depth) = (card.portrait(), (stack + PLAY).max(LEAST_DEPTH));
        Self { width: card.width + PLAY, height: card.height + PLAY, depth, tuck: TUCK, glue: GLUE.min(depth - 1.0) }
    }

    /// In one piece if the paper holds it, and else in two.
    pub fn net(self, paper: Size) -> Option<Net> {
        let cuts: [&[&[Half]]; 2] = [&[&[Half::Back, Half::Front]], &[&[Half::Back], &[Half::Front]]];
        let nets = cuts.map(|pieces| [paper.portrait(), paper.landscape()].map(|sheet| (pieces, sheet)));
        let fits = |(pieces, sheet): &(&[&[Half]], Size)| {
            let width = self.glue + pieces[0].len() as f64 * (self.width + self.depth);
            let height = self.tuck + self.height + 2.0 * self.depth;
            (sheet.width - width).min(sheet.height - height) >= 2.0 * (MARGIN + LINE)
        };
        nets.into_iter().flatten().find(fits).map(|(pieces, sheet)| Net { measures: self, sheet, pieces })
    }
}
