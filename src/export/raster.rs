//! Pages as pixels.

use typst_render::RenderOptions;

use super::stamps::Stamps;
use crate::base::Diagnostic;
use crate::base::limits;
use crate::typeset::Page;

/// Premultiplied RGBA.
pub type Pixel = [u8; 4];

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

/// RGB on white paper.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Canvas {
    /// A page with its bleed.
    pub fn of(page: &Page, dpi: f64) -> Result<Self, Diagnostic> {
        let size = page.frame.size() + page.bleed.sum_by_axis();
        let pixels = size.x.to_inches() * size.y.to_inches() * dpi * dpi;
        if pixels > limits::PIXELS as f64 {
            let error = limits::exceeded(&format!("a picture of {pixels:.0} pixels"), limits::PIXELS);
            return Err(error.hint("Lower --dpi."));
        }
        let (ground, stamps) = Stamps::lifted_from(page, dpi);
        let drawn =
            typst_render::render(&ground, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
        let mut canvas = Self { width: drawn.width() as usize, height: drawn.height() as usize, bytes: drawn.take() };
        stamps.print_on(&mut canvas);
        Ok(canvas)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.bytes.as_chunks().0.chunks_exact(self.width)
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.bytes.as_chunks_mut().0[y * self.width..][..self.width]
    }
}

pub fn on_white(pixel: Pixel) -> [u8; 3] {
    // No channel exceeds alpha, so the paper that shows through is added to all three at once.
    let paper = u32::from(255 - pixel[3]) * 0x0001_0101;
    let [red, green, blue, _] = u32::from_le_bytes(pixel).wrapping_add(paper).to_le_bytes();
    [red, green, blue]
}

/// A page with its bleed.
pub fn render(page: &Page, dpi: f64) -> Result<Picture, Diagnostic> {
    let Canvas { width, height, bytes } = Canvas::of(page, dpi)?;
    Ok(Picture { width, height, pixels: bytes.as_chunks().0.iter().copied().map(on_white).collect() })
}

impl Picture {
    pub fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.width..][..self.width]
    }
}
