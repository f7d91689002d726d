//! Where a card or a page lies on a sheet.

use crate::base::units::{Flip, Size};

/// Sizes converted from inches carry rounding noise, which must not cost a row.
pub(super) const SLACK: f64 = 1e-6;

/// One card or page on one side of a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    /// The card or page, from 0.
    pub page: usize,
    /// With `y`, the top left of the trim box as it lies, in mm from the sheet's top left.
    pub x: f64,
    pub y: f64,
    pub upside_down: bool,
}

impl Placement {
    pub fn upright(page: usize, x: f64, y: f64) -> Self {
        Self { page, x, y, upside_down: false }
    }

    /// The same place in a book that is bound on the other side.
    pub fn mirrored(self, trim: Size, sheet: Size) -> Self {
        Self { x: sheet.width - self.x - trim.width, ..self }
    }

    /// Where this lies once its whole side is given half a turn.
    pub(super) fn half_turned(self, trim: Size, sheet: Size) -> Self {
        let (x, y) = (sheet.width - self.x - trim.width, sheet.height - self.y - trim.height);
        Self { x, y, upside_down: !self.upside_down, ..self }
    }
}

/// Whether the printer turns this sheet head over heels, so that a back needs half a turn to read like a book.
pub(crate) fn turns_back(sheet: Size, flip: Flip) -> bool {
    sheet.is_landscape() == (flip == Flip::LongEdge)
}

/// What the tests of imposition share: a model of real paper that owes nothing to the code above.
#[cfg(test)]
pub(super) mod simulation {
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    pub const A4: Size = Size::new(210.0, 297.0);
    pub const LETTER: Size = Size::new(215.9, 279.4);

    pub fn seeded() -> Config {
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
    }

    pub fn near(a: f64, b: f64) -> bool {
        (a - b).abs() < 1e-5
    }

    /// Where the ink of a back is, seen through the paper from the front.
    pub fn seen_from_front(back: Placement, trim: Size, sheet: Size, flip: Flip) -> Placement {
        let hinge_length = match flip {
            Flip::LongEdge => sheet.width.max(sheet.height),
            Flip::ShortEdge => sheet.width.min(sheet.height),
        };
        if hinge_length == sheet.height {
            Placement { x: sheet.width - back.x - trim.width, ..back }
        } else {
            Placement { y: sheet.height - back.y - trim.height, upside_down: !back.upside_down, ..back }
        }
    }
}
