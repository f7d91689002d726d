//! What kind of picture some bytes are, and whether it is whole.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::base::{Code, Diagnostic, limits};
use crate::files::File;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Jpeg,
    Svg,
    /// Tera that gives SVG, drawn anew for the size that it gets on the page.
    Template,
}

impl PictureFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::Svg | Self::Template => "svg",
        }
    }

    pub fn data_url(self, bytes: &[u8]) -> String {
        let kind = match self {
            Self::Png => "png",
            Self::Jpeg => "jpeg",
            Self::Svg | Self::Template => "svg+xml",
        };
        format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes))
    }

    /// The format by the bytes themselves, since files get renamed.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xFF, 0xD8, ..] => Some(Self::Jpeg),
            _ => bytes.windows(4).take(20_000).any(|tag| tag == b"<svg" || tag == b":svg").then_some(Self::Svg),
        }
    }
}

/// The width and height of a PNG or JPEG.
pub fn pixels(bytes: &[u8]) -> image::ImageResult<(u32, u32)> {
    image::ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format()?.into_dimensions()
}

pub(super) fn checked_format(file: &File) -> Result<PictureFormat, Diagnostic> {
    let unreadable = |reason: String| {
        Diagnostic::error(Code::Picture, format!("`{}` {reason}", file.name)).hint("Save it again as PNG, JPEG or SVG.")
    };
    let format =
        PictureFormat::of(&file.bytes).ok_or_else(|| unreadable("is not a PNG, JPEG or SVG picture".into()))?;
    let is_whole = match format {
        PictureFormat::Png => is_whole_png(&file.bytes),
        PictureFormat::Jpeg => is_whole_jpeg(&file.bytes),
        PictureFormat::Svg | PictureFormat::Template => return Ok(format),
    };
    if !is_whole {
        return Err(unreadable("is damaged or cut short".into()));
    }
    let (width, height) = pixels(&file.bytes).map_err(|error| unreadable(format!("is damaged: {error}")))?;
    if u64::from(width) * u64::from(height) > limits::PIXELS {
        let what = format!("`{}`, at {width} × {height},", file.name);
        return Err(limits::exceeded(&what, format!("{} pixels", limits::PIXELS)));
    }
    Ok(format)
}

/// Decoders fill in what a cut-off JPEG lacks, so its end is looked for.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const SCAN: [u8; 2] = [0xFF, 0xDA];
    const END: [u8; 2] = [0xFF, 0xD9];
    let last = |marker: [u8; 2]| bytes.windows(2).rposition(|pair| pair == marker);
    // Some cameras append further data, where a scan's marker may turn up by chance.
    last(END) > last(SCAN) || bytes.windows(2).filter(|pair| *pair == END).count() > 2
}

/// Whether every chunk up to the last has its checksum.
fn is_whole_png(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(8..).unwrap_or_default();
    while let Some((chunk, after)) = sound_chunk(rest) {
        if chunk == b"IEND" {
            return true;
        }
        rest = after;
    }
    false
}

/// The type and data of the PNG chunk that `bytes` start with, and what follows it.
fn sound_chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk::<4>()?;
    let (chunk, rest) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).saturating_add(4))?;
    let mut sum = flate2::Crc::new();
    sum.update(chunk);
    Some((chunk, rest.strip_prefix(&sum.sum().to_be_bytes())?))
}
