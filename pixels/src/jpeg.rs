//! Reads JPEG. The `image` crate would hide damage, and turn CMYK into RGB without its profile.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use crate::error::{Error, buffer, damaged};
use crate::pixels::{Channels, Pixels};

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0xFF, 0xD8])
}

pub struct Header {
    pub size: (u32, u32),
    pub dpi: Option<f64>,
    pub channels: Channels,
    pub is_cmyk: bool,
    pub profile: Option<Vec<u8>>,
    pub exif: Option<Vec<u8>>,
}

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// Odd headers are common and harmless, so they are read leniently.
fn opened(bytes: &[u8]) -> Result<(Decoder<'_>, Header), Error> {
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let channels = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => Channels::Gray,
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => Channels::Cmyk,
        _ => Channels::Rgb,
    };
    let header = Header {
        size: (info.width.into(), info.height.into()),
        dpi: jfif_dpi(bytes),
        channels,
        is_cmyk: channels == Channels::Cmyk,
        profile: decoder.icc_profile().filter(|profile| !profile.is_empty()),
        exif: decoder.exif().cloned(),
    };
    Ok((decoder, header))
}

fn jfif_dpi(bytes: &[u8]) -> Option<f64> {
    let [b'J', b'F', b'I', b'F', 0, _, _, unit, across_high, across_low, down_high, down_low] = *bytes.get(6..18)?
    else {
        return None;
    };
    let density = u16::from_be_bytes([across_high, across_low]).max(u16::from_be_bytes([down_high, down_low]));
    [None, Some(1.0), Some(2.54)].get(usize::from(unit))?.map(|per_inch| f64::from(density) * per_inch)
}

impl Header {
    pub fn of(bytes: &[u8]) -> Result<Self, Error> {
        opened(bytes).map(|(_, header)| header)
    }
}

/// At no less than `scale` of its size.
pub fn decode(bytes: &[u8], scale: f64) -> Result<Pixels, Error> {
    let (mut decoder, Header { channels, profile, .. }) = opened(bytes)?;
    let space = match channels {
        Channels::Gray => ColorSpace::Luma,
        Channels::Cmyk => ColorSpace::CMYK,
        _ => ColorSpace::RGB,
    };
    let reductions = [(0.125, JpegScale::Eighth), (0.25, JpegScale::Quarter), (0.5, JpegScale::Half)];
    let reduction = reductions.into_iter().find(|(share, _)| scale <= *share).map(|(_, reduction)| reduction);
    let reduction = reduction.filter(|reduction| decoder.scaled_dimensions(*reduction).is_some());
    let options = decoder.options().set_strict_mode(true).jpeg_set_out_colorspace(space).jpeg_set_scale(reduction);
    decoder.set_options(options);
    let (width, height) = decoder.output_dimensions().ok_or_else(|| damaged("it has no size"))?;
    let mut samples = buffer(width * height * channels.count())?;
    decoder.decode_into(&mut samples).map_err(damaged)?;
    if channels == Channels::Cmyk {
        // As Photoshop has always stored it, and so everyone does.
        samples.iter_mut().for_each(|ink| *ink = !*ink);
    }
    Ok(Pixels { width: width as u32, height: height as u32, channels, samples, profile })
}
