//! Pages as PNG or SVG.

use typst_render::RenderOptions;
use typst_svg::SvgOptions;

use crate::diagnostic::Diagnostic;
use crate::impose::atlas::Atlas;
use crate::limits;
use crate::typeset::{Page, size_of};
use crate::units::INCH;

/// RGB on white paper.
pub(super) struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// A page with its bleed.
pub(super) fn render(page: &Page, dpi: f64) -> Result<Picture, Diagnostic> {
    let size = page.frame.size() + page.bleed.sum_by_axis();
    let pixels = size.x.to_inches() * size.y.to_inches() * dpi * dpi;
    if pixels > limits::PIXELS as f64 {
        return Err(limits::exceeded(&format!("a picture of {pixels:.0} pixels"), limits::PIXELS).hint("Lower --dpi."));
    }
    let picture = typst_render::render(page, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    Ok(Picture { width, height, pixels: on_white(picture.data().as_chunks().0, width) })
}

/// From premultiplied RGBA. Most rows of a printed page repeat the one above.
fn on_white(rgba: &[[u8; 4]], width: usize) -> Vec<[u8; 3]> {
    let (mut pixels, mut above) = (Vec::with_capacity(rgba.len()), None);
    for row in rgba.chunks_exact(width) {
        if above.replace(row.as_flattened()) == Some(row.as_flattened()) {
            pixels.extend_from_within(pixels.len() - width..);
            continue;
        }
        pixels.extend(row.iter().map(|pixel| {
            // No channel exceeds alpha, so the paper that shows through is added to all three at once.
            let paper = u32::from(255 - pixel[3]) * 0x0001_0101;
            let [red, green, blue, _] = u32::from_le_bytes(*pixel).wrapping_add(paper).to_le_bytes();
            [red, green, blue]
        }));
    }
    pixels
}

impl Picture {
    pub fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.width..][..self.width]
    }

    fn png(&self, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        // Printed pages are mostly flat color, where one filter and a low level lose little.
        encoder.set_filter(png::Filter::Up);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let per_meter = (dpi * 1000.0 / INCH).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.map_err(|error| Diagnostic::error("export", format!("the PNG could not be made: {error}")))?;
        Ok(bytes)
    }
}

/// RGB, with its bleed, stating its resolution.
pub fn png(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    render(page, dpi)?.png(dpi)
}

/// Quickly, for a screen. The caller keeps it to a sensible size.
pub fn screen_png(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    let picture = typst_render::render(page, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
    picture.encode_png().map_err(|error| Diagnostic::error("export", format!("the PNG could not be made: {error}")))
}

/// Cards of one size, row by row with no gaps, and `hidden` in the last slot.
pub fn atlas_png(cards: &[&Page], hidden: &Page, grid: Atlas) -> Result<Vec<u8>, Diagnostic> {
    let dpi = grid.dpi(size_of(hidden));
    let hidden = render(hidden, dpi)?;
    let (card_width, card_height) = (hidden.width, hidden.height);
    let (width, height) = (grid.columns * card_width, grid.rows * card_height);
    let mut pixels = vec![[255; 3]; width * height];
    let mut lay = |slot: usize, card: &Picture| {
        let (left, top) = (slot % grid.columns * card_width, slot / grid.columns * card_height);
        let across = card.width.min(card_width);
        for y in 0..card.height.min(card_height) {
            pixels[(top + y) * width + left..][..across].copy_from_slice(&card.row(y)[..across]);
        }
    };
    for (slot, card) in cards.iter().enumerate() {
        lay(slot, &render(card, dpi)?);
    }
    lay(grid.columns * grid.rows - 1, &hidden);
    Picture { width, height, pixels }.png(dpi)
}

pub fn svg(page: &Page) -> Vec<u8> {
    typst_svg::svg(page, &SvgOptions { render_bleed: true, pretty: false }).into_bytes()
}
