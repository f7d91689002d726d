//! What a print shop or a virtual table asks for, as `data/presets.yaml` has it.

use super::Number;
use crate::base::units::{Length, Size};

words! {
    Product { Pictures, Cards, Atlas, Book }
}

records! {
    Preset "a preset" {
        /// The vendor or program.
        name: String,
        /// A PNG per card, one PDF of cards, sheets for a virtual table, or a zine's pages.
        makes: Product,
        /// How far grounds run past the cut.
        bleed: Length,
        /// How far inside the cut text stays.
        safe: Length,
        /// The resolution of pictures.
        dpi: Number<72, 2400>,
        /// The most that the four inks may add up to, in percent. With it, a PDF is flat CMYK.
        ink_limit: Option<Number<100, 400>>,
        /// The sizes of card that the figures are known for, or the usual sizes of page.
        sizes: Vec<Size>,
        /// The most that one sheet of cards may hold.
        atlas: Option<Atlas>,
        /// Whether a zine's cover is a file of its own.
        cover_apart: bool,
        /// Where the figures come from.
        source: String,
    }

    Atlas "`atlas`" {
        /// Cards across.
        columns: Number<2, 10>,
        /// Cards down.
        rows: Number<2, 10>,
        /// Pixels a side.
        pixels: Number<512, 8192>,
    }
}
