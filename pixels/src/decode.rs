//! From a file's bytes to its pixels, as they are stored.

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder};

use crate::error::{Error, buffer, damaged};
use crate::jpeg;
use crate::pixels::{Channels, Pixels};
use crate::probe::{Facts, decoder};

/// Not yet turned, scaled or converted.
pub struct Decoded {
    pub(crate) pixels: Pixels,
    pub(crate) orientation: Orientation,
}

/// No more than `scale` of its size is needed, which saves a JPEG some work.
pub fn decode(bytes: &[u8], facts: &Facts, scale: f64) -> Result<Decoded, Error> {
    let pixels = if jpeg::is_one(bytes) { jpeg::decode(bytes, scale) } else { other(bytes) }?;
    Ok(Decoded { pixels, orientation: facts.orientation })
}

fn other(bytes: &[u8]) -> Result<Pixels, Error> {
    let mut decoder = decoder(bytes)?;
    let ((width, height), kind) = (decoder.dimensions(), decoder.color_type());
    let profile = decoder.icc_profile().ok().flatten();
    let mut samples = buffer(usize::try_from(decoder.total_bytes()).map_err(|_| Error::Memory)?)?;
    decoder.read_image(&mut samples).map_err(damaged)?;
    if kind.bytes_per_pixel() > kind.channel_count() {
        let narrowed = |sample: &[u8; 2]| ((u32::from(u16::from_ne_bytes(*sample)) + 128) / 257) as u8;
        samples = samples.as_chunks().0.iter().map(narrowed).collect();
    }
    let channels = match kind {
        ColorType::L8 | ColorType::L16 => Channels::Gray,
        ColorType::La8 | ColorType::La16 => Channels::GrayAlpha,
        ColorType::Rgb8 | ColorType::Rgb16 => Channels::Rgb,
        _ => Channels::Rgba,
    };
    Ok(Pixels { width, height, channels, samples, profile })
}

impl Decoded {
    /// Whether it is opaque, and mostly changes by small steps. Line art is flat but for its edges.
    pub fn is_photograph(&self) -> bool {
        const ROWS_LOOKED_AT: usize = 64;
        const SMALL_STEP: std::ops::RangeInclusive<u8> = 1..=24;
        let (pixels, count) = (&self.pixels, self.pixels.channels.count());
        let (mut small, mut large, mut all) = (0, 0, 0);
        for row in pixels.rows().step_by((pixels.height as usize / ROWS_LOOKED_AT) | 1) {
            for (one, next) in row.chunks_exact(count).zip(row.chunks_exact(count).skip(1)) {
                let step = one.iter().zip(next).map(|(one, next)| one.abs_diff(*next)).max().unwrap_or(0);
                small += usize::from(SMALL_STEP.contains(&step));
                large += usize::from(step > *SMALL_STEP.end());
                all += 1;
            }
        }
        3 * small > all && small > large && pixels.is_opaque()
    }
}
