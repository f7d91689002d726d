//! What a bitmap's header says.

use std::io::Cursor;

use exif::{Exif, In, Tag};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};

use crate::error::{Error, damaged};
use crate::jpeg;

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Once it is turned upright.
    pub width: u32,
    pub height: u32,
    /// The resolution that it states.
    pub dpi: Option<f64>,
    pub is_cmyk: bool,
    /// Whether it is upright sRGB as it is stored, so that every reader shows it alike.
    pub is_plain: bool,
    pub(crate) orientation: Orientation,
}

impl Facts {
    /// Its width and height before it is turned.
    pub fn stored_size(&self) -> [u32; 2] {
        if is_sideways(self.orientation) { [self.height, self.width] } else { [self.width, self.height] }
    }
}

pub(crate) fn is_sideways(orientation: Orientation) -> bool {
    matches!(orientation.to_exif(), 5..=8)
}

/// For all but JPEG.
pub(crate) fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder + '_, Error> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
    reader.no_limits();
    reader.into_decoder().map_err(damaged)
}

/// Of a PNG, JPEG, WebP or GIF.
pub fn probe(bytes: &[u8]) -> Result<Facts, Error> {
    let (size, dpi, is_cmyk, has_profile, exif) = if jpeg::is_one(bytes) {
        let header = jpeg::Header::of(bytes)?;
        (header.size, header.dpi, header.is_cmyk, header.profile.is_some(), header.exif)
    } else {
        let mut decoder = decoder(bytes)?;
        let has_profile = decoder.icc_profile().is_ok_and(|profile| profile.is_some());
        let exif = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok();
        (decoder.dimensions(), png_dpi(bytes), false, has_profile, exif.map(|exif| exif.buf().to_vec()))
    };
    let orientation = exif.as_deref().and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms);
    let exif = exif.and_then(|exif| exif::Reader::new().read_raw(exif).ok());
    let (width, height) = if is_sideways(orientation) { (size.1, size.0) } else { size };
    if width == 0 || height == 0 {
        return Err(damaged("it has no pixels"));
    }
    let dpi = exif.as_ref().and_then(exif_dpi).or(dpi).filter(|dpi| dpi.is_normal());
    let is_plain = !is_cmyk && !has_profile && orientation == Orientation::NoTransforms;
    Ok(Facts { width, height, dpi, is_cmyk, is_plain, orientation })
}

fn exif_dpi(exif: &Exif) -> Option<f64> {
    let along = |tag| match &exif.get_field(tag, In::PRIMARY)?.value {
        exif::Value::Rational(numbers) => numbers.first().map(|number| number.to_f64()),
        _ => None,
    };
    [Tag::XResolution, Tag::YResolution].into_iter().filter_map(along).reduce(f64::max)
}

fn png_dpi(bytes: &[u8]) -> Option<f64> {
    let stated = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?.info().pixel_dims?;
    (stated.unit == png::Unit::Meter).then(|| f64::from(stated.xppu.max(stated.yppu)) * 0.0254)
}
