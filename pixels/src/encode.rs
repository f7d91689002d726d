//! From pixels to bytes. Nothing here can fail but for want of memory, since it all writes to memory.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::error::{Error, damaged};
use crate::jpeg::Header;
use crate::pixels::{Channels, Pixels};

const IN_MEMORY: &str = "memory takes every byte";
/// With color at full resolution, its errors stay below what a printer's screen shows.
const QUALITY: u8 = 90;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Looks only for runs, which is all that pays in a photograph.
    Runs,
    /// At a level of zlib's.
    Level(u32),
}

/// Writes a zlib stream.
pub enum Deflater {
    Runs(fdeflate::Compressor<Vec<u8>>),
    Level(ZlibEncoder<Vec<u8>>),
}

impl Deflater {
    pub fn new(effort: Effort) -> Self {
        match effort {
            Effort::Runs => Self::Runs(fdeflate::Compressor::new(Vec::new()).expect(IN_MEMORY)),
            Effort::Level(level) => Self::Level(ZlibEncoder::new(Vec::new(), Compression::new(level))),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        let written = match self {
            Self::Runs(stream) => stream.write_data(bytes),
            Self::Level(stream) => stream.write_all(bytes),
        };
        written.expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        let finished = match self {
            Self::Runs(stream) => stream.finish(),
            Self::Level(stream) => stream.finish(),
        };
        let mut bytes = finished.expect(IN_MEMORY);
        bytes.shrink_to_fit();
        bytes
    }
}

/// Deflates each row as its difference from the one above: PNG's filter 2, and PDF's predictor 12.
pub struct Rows {
    deflater: Deflater,
    above: Vec<u8>,
    line: Vec<u8>,
}

impl Rows {
    pub fn new(effort: Effort) -> Self {
        Self { deflater: Deflater::new(effort), above: Vec::new(), line: Vec::new() }
    }

    pub fn push(&mut self, row: &[u8]) {
        const FILTER_UP: u8 = 2;
        self.above.resize(row.len(), 0);
        self.line.clear();
        self.line.push(FILTER_UP);
        self.line.extend(row.iter().zip(&self.above).map(|(sample, above)| sample.wrapping_sub(*above)));
        self.above.copy_from_slice(row);
        self.deflater.write(&self.line);
    }

    pub fn finish(self) -> Vec<u8> {
        self.deflater.finish()
    }
}

impl Pixels {
    /// As [`Rows`] writes it.
    pub fn deflated(&self, effort: Effort) -> Vec<u8> {
        let mut rows = Rows::new(effort);
        self.rows().for_each(|row| rows.push(row));
        rows.finish()
    }

    /// Of anything but CMYK.
    pub fn png(&self, effort: Effort) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(match self.channels {
            Channels::Gray => png::ColorType::Grayscale,
            Channels::GrayAlpha => png::ColorType::GrayscaleAlpha,
            Channels::Rgb => png::ColorType::Rgb,
            Channels::Rgba | Channels::Cmyk => png::ColorType::Rgba,
        });
        let rows = self.deflated(effort);
        encoder.write_header().and_then(|mut file| file.write_chunk(png::chunk::IDAT, &rows)).expect(IN_MEMORY);
        bytes
    }

    /// Unless it has alpha, or is too large for the format.
    pub fn jpeg(&self) -> Option<Vec<u8>> {
        let (width, height) = (self.width.try_into().ok()?, self.height.try_into().ok()?);
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, QUALITY);
        encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
        encoder.encode(&self.samples, width, height, color_type(self.channels)?).ok()?;
        bytes.shrink_to_fit();
        Some(bytes)
    }
}

fn color_type(channels: Channels) -> Option<ColorType> {
    match channels {
        Channels::Gray => Some(ColorType::Luma),
        Channels::Rgb => Some(ColorType::Rgb),
        Channels::Cmyk => Some(ColorType::Cmyk),
        Channels::GrayAlpha | Channels::Rgba => None,
    }
}

/// A JPEG of one pixel that carries `key`. It has the channels, profile and turn of the JPEG `like`, or else `channels`.
pub fn placeholder(key: &[u8], like: Option<&[u8]>, channels: Channels) -> Result<Vec<u8>, Error> {
    const OWN_SEGMENT: u8 = 15;
    let (mut bytes, header) = (Vec::new(), like.map(Header::of).transpose()?);
    let channels = header.as_ref().map_or(channels, |header| header.channels);
    let mut encoder = Encoder::new(&mut bytes, QUALITY);
    if let Some(Header { profile, exif, .. }) = header {
        exif.iter().try_for_each(|exif| encoder.add_exif_metadata(exif)).map_err(damaged)?;
        profile.iter().try_for_each(|profile| encoder.add_icc_profile(profile)).map_err(damaged)?;
    }
    encoder.add_app_segment(OWN_SEGMENT, key.into()).map_err(damaged)?;
    encoder.encode(&[0; 4], 1, 1, color_type(channels).unwrap_or(ColorType::Rgb)).map_err(damaged)?;
    Ok(bytes)
}
