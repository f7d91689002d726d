//! Lays flattened pages on sheets.

use super::placement::Placement;
use crate::base::units::Size;
use crate::engine::{Page, Turn, Window};

/// Only what lies in `window` shows.
pub fn place(side: &mut Page, page: &Page, at: Placement, window: Option<Window>) {
    side.lay(page, (at.x, at.y), if at.upside_down { Turn::Half } else { Turn::None }, window);
}

/// Prints a page on another, `shift` millimeters to the right. Both keep their tags and links.
pub fn overlay(ground: &mut Page, page: &Page, shift: f64) {
    ground.lay(page, (shift, 0.0), Turn::None, None);
}

pub fn centered(page: &Page, sheet: Size, upside_down: bool) -> Page {
    let (size, mut side) = (page.size(), Page::blank(sheet));
    let (x, y) = ((sheet.width - size.width) / 2.0, (sheet.height - size.height) / 2.0);
    place(&mut side, page, Placement { page: 0, x, y, upside_down }, None);
    side
}

/// Covers side by side, as the outside of a stapled book. They bleed everywhere but at the spine.
pub fn cover_spread(left: &Page, right: &Page) -> Page {
    let (size, bleed) = (right.size(), right.bleed());
    let half = Size::new(size.width + bleed, size.height + 2.0 * bleed);
    let mut side = Page::blank(Size::new(2.0 * size.width, size.height));
    side.lay(left, (0.0, 0.0), Turn::None, Some(((-bleed, -bleed), half)));
    side.lay(right, (size.width, 0.0), Turn::None, Some(((size.width, -bleed), half)));
    side.with_bleed_of(right)
}

/// Every landscape page turns the same way, which keeps backs behind their fronts.
pub fn portrait(page: Page) -> Page {
    if !page.size().is_landscape() {
        return page;
    }
    let mut side = Page::blank(page.size().turned());
    side.lay(&page, (0.0, 0.0), Turn::Left, None);
    side
}
