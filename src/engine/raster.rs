//! Pages as pixels.

use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span;
use typst::visualize::{Image, SvgImage};
use typst_render::RenderOptions;

use super::canvas::Canvas;
use super::exposure::with_pixels;
use super::memory;
use super::page::Page;
use super::stamps::Stamps;
use crate::base::{Diagnostic, limits};
use crate::picture::Look;

/// A page with its bleed.
pub fn render(page: &Page, dpi: f64) -> Result<Canvas, Diagnostic> {
    render_as(page, dpi, Look::Color)
}

/// The same, with this look for its CMYK art.
pub fn render_as(page: &Page, dpi: f64, look: Look) -> Result<Canvas, Diagnostic> {
    let size = page.0.frame.size() + page.0.bleed.sum_by_axis();
    let pixels = size.x.to_inches() * size.y.to_inches() * dpi * dpi;
    if pixels > limits::PIXELS as f64 {
        let error = limits::exceeded(&format!("a picture of {pixels:.0} pixels"), limits::PIXELS);
        return Err(error.hint("Lower --dpi."));
    }
    let (ground, stamps) = Stamps::lifted_from(&with_pixels(page, dpi, look)?.0, dpi);
    let drawn = typst_render::render(&ground, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
    let mut canvas = Canvas { width: drawn.width() as usize, height: drawn.height() as usize, bytes: drawn.take() };
    stamps.print_on(&mut canvas);
    memory::note_pictures(&ground.frame, dpi / 72.0);
    memory::trim();
    Ok(canvas)
}

/// How much of a page in grays is ink, from 0 to 1.
pub fn ink_share(page: &Page) -> f64 {
    /// Antialiasing keeps the sum, so a coarse picture is enough.
    const PIXELS_ACROSS: f64 = 600.0;
    let scale = PIXELS_ACROSS / page.0.frame.width().max(page.0.frame.height()).to_pt().max(1.0);
    // A bitmap that cannot be read is reported when the page is written.
    let Ok(page) = with_pixels(page, scale * 72.0, Look::Color) else { return 0.0 };
    let picture = typst_render::render(&page.0, &RenderOptions { pixel_per_pt: scale.into(), render_bleed: false });
    let pixels = picture.data().chunks_exact(4);
    let ink: u64 = pixels.clone().map(|pixel| u64::from(pixel[3] - pixel[1].min(pixel[3]))).sum();
    ink as f64 / pixels.len() as f64 / 255.0
}

/// Draws an SVG as large as a card, if it has anything that can be slow, so that the time is laid at its door.
pub fn try_drawing(svg: &[u8]) {
    const COSTLY: [&str; 6] = ["<filter", "filter:", "<pattern", "<mask", "dasharray", "<use"];
    const MOST_PLAIN_BYTES: usize = 1 << 20;
    const SIDE: f64 = 85.0;
    let has = |word: &&str| memchr::memmem::find(svg, word.as_bytes()).is_some();
    let may_be_slow = svg.len() > MOST_PLAIN_BYTES || COSTLY.iter().any(has);
    let Some(Ok(svg)) = may_be_slow.then(|| SvgImage::new(typst::foundations::Bytes::new(svg.to_vec()))) else {
        return;
    };
    let size = Size::new(Abs::mm(SIDE * svg.width()), Abs::mm(SIDE * svg.height())) / svg.width().max(svg.height());
    let mut frame = Frame::hard(size);
    frame.push(Point::zero(), FrameItem::Image(Image::plain(svg), size, Span::detached()));
    // Only the time counts.
    drop(render(&Page::of(frame), 300.0));
}
