//! One page as PNG or SVG.

use typst_render::RenderOptions;
use typst_svg::SvgOptions;

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::typeset::Page;
use crate::units::INCH;

/// RGB, with its bleed, stating its resolution.
pub fn png(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    let size = page.frame.size() + page.bleed.sum_by_axis();
    let pixels = size.x.to_inches() * size.y.to_inches() * dpi * dpi;
    if pixels > limits::PIXELS as f64 {
        return Err(limits::exceeded(&format!("a picture of {pixels:.0} pixels"), limits::PIXELS).hint("Lower --dpi."));
    }
    let picture = typst_render::render(page, &RenderOptions { pixel_per_pt: (dpi / 72.0).into(), render_bleed: true });
    let rgb: Vec<[u8; 3]> = picture
        .data()
        .as_chunks::<4>()
        .0
        .iter()
        .map(|[r, g, b, alpha]| [r, g, b].map(|ink| ink.saturating_add(255 - alpha)))
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Balanced);
    let per_meter = (dpi * 1000.0 / INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb.as_flattened()));
    written.map_err(|error| Diagnostic::error("export", format!("the PNG could not be made: {error}")))?;
    Ok(bytes)
}

pub fn svg(page: &Page) -> Vec<u8> {
    typst_svg::svg(page, &SvgOptions { render_bleed: true, pretty: false }).into_bytes()
}
