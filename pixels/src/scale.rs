//! Crops, scales and turns.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8, U8x2, U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer};

use crate::decode::Decoded;
use crate::error::{Error, buffer, damaged};
use crate::pixels::{Channels, Pixels};
use crate::probe::is_sideways;

/// Left, top, right and bottom, as shares of the upright picture.
pub type Part = [f64; 4];

/// Where a part lies in the picture as it is stored.
fn stored([left, top, right, bottom]: Part, orientation: Orientation) -> Part {
    let (across, down) = ([left, right], [top, bottom]);
    let mirrored = |[from, to]: [f64; 2]| [1.0 - to, 1.0 - from];
    let ([left, right], [top, bottom]) = match orientation {
        Orientation::NoTransforms => (across, down),
        Orientation::FlipHorizontal => (mirrored(across), down),
        Orientation::Rotate180 => (mirrored(across), mirrored(down)),
        Orientation::FlipVertical => (across, mirrored(down)),
        Orientation::Rotate90FlipH => (down, across),
        Orientation::Rotate90 => (down, mirrored(across)),
        Orientation::Rotate270FlipH => (mirrored(down), mirrored(across)),
        Orientation::Rotate270 => (mirrored(down), across),
    };
    [left, top, right, bottom]
}

/// The library's untyped call compiles all thirteen of its kinds of pixel, which takes minutes.
fn resize<P: PixelTrait>(source: &Pixels, [width, height]: [u32; 2], options: ResizeOptions) -> Result<Vec<u8>, Error> {
    let mut samples = buffer(width as usize * height as usize * source.channels.count())?;
    let from = TypedImageRef::<P>::from_buffer(source.width, source.height, &source.samples).map_err(damaged)?;
    let mut to = TypedImage::<P>::from_buffer(width, height, &mut samples).map_err(damaged)?;
    Resizer::new().resize_typed(&from, &mut to, &options).map_err(damaged)?;
    Ok(samples)
}

impl Decoded {
    /// A part of it, upright and of this many pixels. A `crisp` picture is enlarged into squares.
    pub fn scaled(&self, part: Part, size: [u32; 2], crisp: bool) -> Result<Pixels, Error> {
        let source = &self.pixels;
        let [width, height] = if is_sideways(self.orientation) { [size[1], size[0]] } else { size };
        let [left, top, right, bottom] = stored(part, self.orientation);
        // Rounding dust would make a plain copy into a scaling.
        let place = |share: f64, of: u32| (share.clamp(0.0, 1.0) * f64::from(of) * 1024.0).round() / 1024.0;
        let (left, top) = (place(left, source.width), place(top, source.height));
        let (across, down) = (place(right, source.width) - left, place(bottom, source.height) - top);
        let algorithm = match f64::from(width) > across {
            true if crisp => ResizeAlg::Nearest,
            true => ResizeAlg::Convolution(FilterType::CatmullRom),
            false => ResizeAlg::Convolution(FilterType::Lanczos3),
        };
        let options = ResizeOptions::new().resize_alg(algorithm).crop(left, top, across, down);
        let resize = match source.channels {
            Channels::Gray => resize::<U8>,
            Channels::GrayAlpha => resize::<U8x2>,
            Channels::Rgb => resize::<U8x3>,
            Channels::Rgba | Channels::Cmyk => resize::<U8x4>,
        };
        let samples = resize(source, [width, height], options.use_alpha(source.channels.has_alpha()))?;

        let scaled = match source.channels {
            Channels::Gray => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
            Channels::GrayAlpha => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8),
            Channels::Rgb => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
            _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
        };
        let mut scaled = scaled.ok_or(Error::Memory)?;
        scaled.apply_orientation(self.orientation);
        let (channels, profile) = (source.channels, source.profile.clone());
        Ok(Pixels { width: size[0], height: size[1], channels, samples: scaled.into_bytes(), profile })
    }
}
