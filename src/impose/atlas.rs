//! The grid of a virtual table's card sheet, whose last slot is kept for the hidden face.

use crate::base::units::{INCH, Size};

/// What a virtual table allows.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub columns: usize,
    pub rows: usize,
    pub pixels: usize,
    pub dpi: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Atlas {
    pub columns: usize,
    pub rows: usize,
    /// Of one card, in pixels.
    pub card_width: usize,
}

impl Atlas {
    pub fn dpi(self, card: Size) -> f64 {
        self.card_width as f64 / card.width * INCH
    }
}

impl Limits {
    pub fn cards_per_sheet(self) -> usize {
        self.columns * self.rows - 1
    }

    /// The grid, of at least two by two, that shows this many cards sharpest and with the fewest empty slots.
    pub fn atlas(self, cards: usize, card: Size) -> Atlas {
        let atlas = |columns: usize, rows: usize| {
            let by_height = (self.pixels / rows) as f64 * card.width / card.height;
            let by_resolution = (card.width / INCH * self.dpi).round();
            Atlas { columns, rows, card_width: (self.pixels / columns).min(by_height.min(by_resolution) as usize) }
        };
        let grids = (2..=self.columns).map(|columns| (columns, (cards + 1).div_ceil(columns).max(2)));
        grids
            .filter(|(_, rows)| *rows <= self.rows)
            .map(|(columns, rows)| atlas(columns, rows))
            .max_by_key(|atlas| (atlas.card_width, std::cmp::Reverse(atlas.columns * atlas.rows)))
            .unwrap_or(atlas(self.columns, self.rows))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_count_leaves_the_last_slot_free_and_fits_the_pixels() {
        let limits = Limits { columns: 10, rows: 7, pixels: 4096, dpi: 300.0 };
        for card in [Size::POKER, Size::new(127.0, 76.2), Size::new(69.85, 120.65)] {
            for cards in 1..=limits.cards_per_sheet() {
                let Atlas { columns, rows, card_width } = limits.atlas(cards, card);
                let card_height = (card_width as f64 * card.height / card.width).round() as usize;
                assert!(columns * rows > cards && columns <= 10 && rows <= 7);
                assert!(columns * card_width <= 4096 && rows * card_height <= 4096);
            }
        }
    }
}
