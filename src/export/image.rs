//! Pages as PNG.

use std::sync::Mutex;

use deckle_pixels::{Deflater, Effort};
use rayon::prelude::*;

use crate::base::units::INCH;
use crate::base::{Code, Diagnostic, locked};
use crate::engine::{Canvas, Page, Pixel, on_white, render};
use crate::impose::atlas::Atlas;

/// RGB, with its bleed, stating its resolution.
pub fn png(page: &Page, dpi: f64) -> Result<Vec<u8>, Diagnostic> {
    encode(&render(page, dpi)?, dpi, !page.bitmaps().is_empty())
}

/// Cards of one size, row by row with no gaps, and `hidden` in the last slot.
pub fn atlas_png(cards: &[&Page], hidden: &Page, grid: Atlas) -> Result<Vec<u8>, Diagnostic> {
    let dpi = grid.dpi(hidden.size());
    let hidden = render(hidden, dpi)?;
    let (card_width, card_height) = (hidden.width, hidden.height);
    let (width, height) = (grid.columns * card_width, grid.rows * card_height);
    let atlas = Mutex::new(Canvas { width, height, bytes: vec![0; width * height * 4] });
    let lay = |slot: usize, card: &Canvas| {
        let mut atlas = locked(&atlas);
        let (left, top) = (slot % grid.columns * card_width, slot / grid.columns * card_height);
        let across = card.width.min(card_width);
        for (y, row) in card.rows().take(card_height).enumerate() {
            atlas.row_mut(top + y)[left..][..across].copy_from_slice(&row[..across]);
        }
    };
    let laid: Vec<_> =
        cards.par_iter().enumerate().map(|(slot, card)| render(card, dpi).map(|card| lay(slot, &card))).collect();
    laid.into_iter().collect::<Result<(), _>>()?;
    lay(grid.columns * grid.rows - 1, &hidden);
    encode(&locked(&atlas), dpi, cards.iter().any(|card| !card.bitmaps().is_empty()))
}

fn encode(canvas: &Canvas, dpi: f64, has_bitmaps: bool) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let per_meter = (dpi * 1000.0 / INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    let written = encoder
        .write_header()
        .and_then(|mut file| file.write_chunk(png::chunk::IDAT, &compressed(canvas, has_bitmaps)));
    written.map_err(|error| Diagnostic::error(Code::Export, format!("the PNG could not be made: {error}")))?;
    Ok(bytes)
}

/// Each row as its difference from the one above. Printed pages are mostly flat color, where that one filter and a low
/// level lose little.
fn compressed(canvas: &Canvas, has_bitmaps: bool) -> Vec<u8> {
    const FILTER_UP: u8 = 2;
    const ROWS_AT_ONCE: usize = 32;
    let black = vec![[0, 0, 0, u8::MAX]; canvas.width];
    let pairs: Vec<_> = std::iter::once(&black[..]).chain(canvas.rows()).zip(canvas.rows()).collect();
    let (mut deflater, mut lines) =
        (Deflater::new(if has_bitmaps && is_busy(&pairs) { Effort::Runs } else { Effort::Level(2) }), Vec::new());
    let line_length = 1 + 3 * canvas.width;
    for rows in pairs.chunks(ROWS_AT_ONCE) {
        lines.clear();
        lines.resize(rows.len() * line_length, 0);
        for (line, (above, row)) in lines.chunks_exact_mut(line_length).zip(rows) {
            line[0] = FILTER_UP;
            subtract(row, above, line[1..].as_chunks_mut().0);
        }
        deflater.write(&lines);
    }
    deflater.finish()
}

/// Whether much of it changes from one row to the next, as a photograph does.
fn is_busy(pairs: &[(&[Pixel], &[Pixel])]) -> bool {
    let pixels = pairs.iter().step_by(31).flat_map(|(above, row)| above.iter().zip(*row).step_by(7));
    4 * pixels.clone().filter(|(above, pixel)| above != pixel).count() > pixels.count()
}

/// `difference` starts as zeros, which most of it stays.
fn subtract(row: &[Pixel], above: &[Pixel], difference: &mut [[u8; 3]]) {
    const RUN: usize = 8;
    let of_run = |run: &[Pixel], above: &[Pixel], difference: &mut [[u8; 3]]| {
        for ((pixel, above), difference) in run.iter().zip(above).zip(difference) {
            let (pixel, above) = (on_white(*pixel), on_white(*above));
            *difference = std::array::from_fn(|channel| pixel[channel].wrapping_sub(above[channel]));
        }
    };
    let ((runs, rest), (runs_above, rest_above)) = (row.as_chunks::<RUN>(), above.as_chunks::<RUN>());
    let (differences, rest_difference) = difference.as_chunks_mut::<RUN>();
    for ((run, above), difference) in runs.iter().zip(runs_above).zip(differences) {
        if run != above {
            of_run(run, above, difference);
        }
    }
    of_run(rest, rest_above, rest_difference);
}
