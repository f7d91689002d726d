//! Pages as pixels.

use typst_render::RenderOptions;

use super::stamps::Stamps;
use super::{Canvas, Page};
use crate::base::{Diagnostic, limits};

/// A page with its bleed.
pub fn render(page: &Page, dpi: f64) -> Result<Canvas, Diagnostic> {
    let size = page.0.frame.size() + page.0.bleed.sum_by_axis();
    let pixels = size.x.to_inches() * size.y.to_inches() * dpi * dpi;
    if pixels > limits::PIXELS as f64 {
        let error = limits::exceeded(&format!("a picture of {pixels:.0} pixels"), limits::PIXELS);
        return Err(error.hint("Lower --dpi."));
    }
    let (ground, stamps) = Stamps::lifted_from(&page.0, dpi);
    let drawn = typst_render::render(&ground, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
    let mut canvas = Canvas { width: drawn.width() as usize, height: drawn.height() as usize, bytes: drawn.take() };
    stamps.print_on(&mut canvas);
    Ok(canvas)
}

/// How much of a gray page is ink, from 0 to 1.
pub fn ink_share(page: &Page) -> f64 {
    /// Antialiasing keeps the sum, so a coarse picture is enough.
    const PIXELS_ACROSS: f64 = 600.0;
    let scale = PIXELS_ACROSS / page.0.frame.width().max(page.0.frame.height()).to_pt().max(1.0);
    let picture = typst_render::render(&page.0, &RenderOptions { pixel_per_pt: scale.into(), render_bleed: false });
    let pixels = picture.data().chunks_exact(4);
    let ink: u64 = pixels.clone().map(|pixel| u64::from(pixel[3] - pixel[1].min(pixel[3]))).sum();
    ink as f64 / pixels.len() as f64 / 255.0
}
