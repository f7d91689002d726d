//! Draws the plain text that lies on top of a page from one bitmap per letter.
//!
//! Typst draws a letter anew for each place where it stands. On a grid too fine to see, its bitmaps repeat.

use std::sync::Arc;

use pixglyph::{Bitmap, Glyph};
use ttf_parser::GlyphId;
use typst::layout::{Frame, FrameItem, GroupItem, Point};
use typst::text::color::should_outline;
use typst::text::{FontInstance, TextItem};
use typst::visualize::Paint;

use typst_layout::Page;

use super::{Canvas, Pixel};

/// Letters stand on a grid at least this fine, so none moves by more than 0.03 mm.
const GRID_DPI: f64 = 600.0;
/// Typst too fills larger letters as paths.
const MOST_PIXELS_PER_EM: f64 = 100.0;

pub struct Stamps {
    pixels_per_pt: f64,
    /// Places on the grid within one pixel.
    steps: i64,
    /// In the order of drawing.
    letters: Vec<Letter>,
}

struct Letter {
    bitmap: Arc<Bitmap>,
    /// The pixel of its origin.
    at: [i64; 2],
    ink: Pixel,
}

impl Stamps {
    /// The text that nothing else is drawn after, and the page without it.
    pub fn lifted_from(page: &Page, dpi: f64) -> (Page, Self) {
        let steps = (GRID_DPI / dpi).ceil() as i64;
        let mut stamps = Self { pixels_per_pt: dpi / 72.0, steps, letters: Vec::new() };
        let mut ground = page.clone();
        stamps.lift(&mut ground.frame, Point::new(page.bleed.left, page.bleed.top));
        (ground, stamps)
    }

    fn lift(&mut self, frame: &mut Frame, origin: Point) {
        let last_other = frame.items().rposition(|(_, item)| !self.is_plain_text(item)).unwrap_or(0);
        let places: Vec<Point> = frame.items().map(|(at, _)| origin + *at).collect();
        let mut places = places.into_iter().enumerate();
        frame.retain(|item| {
            let Some((_, at)) = places.next().filter(|(index, _)| *index >= last_other) else { return true };
            match item {
                FrameItem::Group(group) if is_in_place(group) => self.lift(&mut group.frame, at),
                FrameItem::Text(text) => return self.add(text, at).is_none(),
                _ => {}
            }
            true
        });
    }

    fn is_plain_text(&self, item: &FrameItem) -> bool {
        match item {
            FrameItem::Group(group) => {
                is_in_place(group) && group.frame.items().all(|(_, item)| self.is_plain_text(item))
            }
            FrameItem::Text(text) => self.ink_of(text).is_some(),
            FrameItem::Shape(..) | FrameItem::Image(..) => false,
            FrameItem::Link(..) | FrameItem::Tag(_) => true,
        }
    }

    /// `None` unless it is outlines of a modest size, filled with one opaque color.
    fn ink_of(&self, text: &TextItem) -> Option<Pixel> {
        let Paint::Solid(color) = &text.fill else { return None };
        let ink: Pixel = color.to_process().to_rgb().into_format::<u8, u8>().into_components().into();
        let is_plain = ink[3] == u8::MAX
            && text.stroke.is_none()
            && (0.0..=MOST_PIXELS_PER_EM).contains(&(text.size.to_pt() * self.pixels_per_pt))
            && text.glyphs.iter().all(|glyph| should_outline(&text.font, GlyphId(glyph.id)));
        is_plain.then_some(ink)
    }

    fn add(&mut self, text: &TextItem, mut pen: Point) -> Option<()> {
        let (ink, size) = (self.ink_of(text)?, (text.size.to_pt() * self.pixels_per_pt) as f32);
        for glyph in &text.glyphs {
            let origin = [pen.x + glyph.x_offset.at(text.size), pen.y - glyph.y_offset.at(text.size)];
            let on_grid = origin.map(|place| (place.to_pt() * self.pixels_per_pt * self.steps as f64).round() as i64);
            let within = on_grid.map(|place| (place.rem_euclid(self.steps) as f32 / self.steps as f32).to_bits());
            if let Some(bitmap) = bitmap(&text.font, glyph.id, size.to_bits(), within) {
                self.letters.push(Letter { bitmap, at: on_grid.map(|place| place.div_euclid(self.steps)), ink });
            }
            pen += Point::new(glyph.x_advance.at(text.size), -glyph.y_advance.at(text.size));
        }
        Some(())
    }

    pub fn print_on(&self, canvas: &mut Canvas) {
        for Letter { bitmap, at, ink } in &self.letters {
            let (left, top) = (at[0].saturating_add(bitmap.left.into()), at[1].saturating_add(bitmap.top.into()));
            let (cut_off, start) = (left.min(0).unsigned_abs() as usize, left.clamp(0, canvas.width as i64) as usize);
            for (down, covers) in bitmap.coverage.chunks(bitmap.width.max(1) as usize).enumerate() {
                let y = usize::try_from(top.saturating_add(down as i64)).ok().filter(|y| *y < canvas.height);
                let Some(y) = y else { continue };
                for (pixel, cover) in canvas.row_mut(y)[start..].iter_mut().zip(covers.iter().skip(cut_off)) {
                    *pixel = mixed(*pixel, *ink, *cover);
                }
            }
        }
    }
}

fn is_in_place(group: &GroupItem) -> bool {
    group.clip.is_none() && group.transform.is_identity()
}

/// The size and the offset within a pixel are the bits of floats, which have no hash.
#[comemo::memoize]
fn bitmap(font: &FontInstance, id: u16, size: u32, within: [u32; 2]) -> Option<Arc<Bitmap>> {
    let [x, y] = within.map(f32::from_bits);
    Some(Arc::new(Glyph::load(font.ttf(), GlyphId(id))?.rasterize(x, y, f32::from_bits(size))))
}

fn mixed(under: Pixel, ink: Pixel, cover: u8) -> Pixel {
    let (cover, bare) = (u16::from(cover), u16::from(u8::MAX - cover));
    std::array::from_fn(|at| ((u16::from(ink[at]) * cover + u16::from(under[at]) * bare + 127) / 255) as u8)
}
