//! Gives pages their bitmaps for a PDF or SVG file. Each is read once, for all the places where it shows.
//!
//! Typst would hold every bitmap of a PDF decoded. So it gets a placeholder of one pixel for each, which the export
//! exchanges for the real one.

use std::collections::HashMap;

use deckle_pixels::{Effort, Part};
use indexmap::IndexMap;
use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, RasterImage};

use super::fill::{self, lost};
use super::memory;
use super::page::Page;
use super::placed::{View, replace_pictures, stand_ins, visit_stand_ins};
use crate::base::Diagnostic;
use crate::picture::{Content, Look, Need, PictureFormat, Quality, Stored, stand_in};

/// What is to take the place of a placeholder in a PDF.
pub struct Embedded {
    pub size: [u32; 2],
    pub samples: Samples,
}

pub enum Samples {
    Jpeg(Vec<u8>),
    /// Rows that are deflated as differences, of so many channels, and the same of its alpha.
    Deflated {
        color: Vec<u8>,
        channels: usize,
        alpha: Option<Vec<u8>>,
    },
}

/// By the bytes of their placeholders.
pub type Embeddings = HashMap<Vec<u8>, Embedded>;

struct Wanted<'a> {
    page: &'a Page,
    need: Need,
    /// Whether a placeholder will not do.
    is_drawn: bool,
}

/// The file that Typst gets for a bitmap.
struct Given {
    part: Part,
    format: PictureFormat,
    bytes: Bytes,
}

pub fn with_placeholders(pages: &[Page], quality: Quality) -> Result<(Vec<Page>, Embeddings), Diagnostic> {
    embedded(pages, quality, false)
}

pub fn with_files(page: &Page) -> Result<Page, Diagnostic> {
    embedded(std::slice::from_ref(page), Quality::Home, true)?.0.pop().ok_or_else(lost)
}

fn embedded(pages: &[Page], quality: Quality, is_drawn: bool) -> Result<(Vec<Page>, Embeddings), Diagnostic> {
    if pages.iter().all(|page| page.1.is_empty()) {
        return Ok((pages.into(), Embeddings::new()));
    }
    let wanted = Vec::from_iter(wanted(pages, is_drawn));
    let made: Vec<_> = wanted.par_iter().with_max_len(1).map(|(id, wanted)| make(id, wanted, quality)).collect();
    let (mut given, mut embeddings) = (HashMap::new(), Embeddings::new());
    for ((id, _), made) in wanted.iter().zip(made) {
        let (file, embedded) = made?;
        embeddings.extend(embedded.map(|embedded| (file.bytes.to_vec(), embedded)));
        given.insert(id.as_str(), file);
    }
    let filled: Vec<_> = pages.par_iter().map(|page| filled(page, &given)).collect();
    Ok((filled.into_iter().collect::<Result<_, _>>()?, embeddings))
}

fn wanted(pages: &[Page], is_drawn: bool) -> IndexMap<String, Wanted<'_>> {
    let mut wanted = IndexMap::<String, Wanted<'_>>::new();
    for page in pages.iter().filter(|page| !page.1.is_empty()) {
        visit_stand_ins(&page.0.frame, View::of(&page.0), &mut |placed| {
            let Some(need) = placed.need() else { return };
            let known = wanted.entry(placed.id.into()).or_insert(Wanted { page, need, is_drawn });
            known.need = known.need.and(need);
            known.is_drawn |= placed.view.is_filtered;
        });
    }
    wanted
}

fn make(id: &str, wanted: &Wanted<'_>, quality: Quality) -> Result<(Given, Option<Embedded>), Diagnostic> {
    const EFFORT: Effort = Effort::Level(4);
    let (bitmap, bitmaps) = wanted.page.bitmap(id).ok_or_else(lost)?;
    let need = Need { is_in_svg: wanted.need.is_in_svg || wanted.is_drawn, ..wanted.need };
    let (quality, look) = (bitmaps.quality(quality), bitmaps.look(&bitmap, Look::Color));
    let Stored { part, content } = bitmaps.reading(&bitmap, || bitmap.stored(need, bitmaps.dpi, quality, look))?;
    if wanted.is_drawn {
        let (format, bytes) = content.into_file();
        return Ok((Given { part, format, bytes: Bytes::new(bytes) }, None));
    }
    let bytes = Bytes::new(content.placeholder(id).map_err(|error| bitmap.refusal(error))?);
    let embedded = match content {
        Content::Jpeg(bytes, size) => Embedded { size, samples: Samples::Jpeg(bytes) },
        Content::Pixels(pixels) => {
            let (size, (color, alpha)) = ([pixels.width, pixels.height], pixels.split());
            let (channels, alpha) = (color.channels.count(), alpha.map(|alpha| alpha.deflated(EFFORT)));
            Embedded { size, samples: Samples::Deflated { color: color.deflated(EFFORT), channels, alpha } }
        }
    };
    Ok((Given { part, format: PictureFormat::Jpeg, bytes }, Some(embedded)))
}

fn filled(page: &Page, given: &HashMap<&str, Given>) -> Result<Page, Diagnostic> {
    let mut filled = page.clone();
    if page.1.is_empty() {
        return Ok(filled);
    }
    replace_pictures(&mut filled.0.frame, View::of(&page.0), &mut |image, size, view| match &stand_ins(
        image, size, view,
    )[..]
    {
        [] => Ok(None),
        [placed] if !placed.is_in_svg => {
            let new = given.get(placed.id).map(|file| file.raster().map(|raster| (raster, file.part)));
            Ok(Some(fill::on_page(image, size, new.transpose()?)))
        }
        placed => {
            let mut url = |id: &str| {
                let Some((file, (bitmap, _))) = given.get(id).zip(page.bitmap(id)) else {
                    return Ok(Some(stand_in::empty_url()));
                };
                let is_crisp = placed.iter().any(|placed| placed.id == id && placed.is_crisp);
                memory::note(8 * file.bytes.len());
                Ok(Some(stand_in::filled_url(&bitmap, file.part, &file.format.data_url(&file.bytes), is_crisp)))
            };
            fill::in_svg(page, image, size, &mut url).map(Some)
        }
    })?;
    Ok(filled)
}

impl Given {
    fn raster(&self) -> Result<RasterImage, Diagnostic> {
        let format = if self.format == PictureFormat::Png { ExchangeFormat::Png } else { ExchangeFormat::Jpg };
        let raster = RasterImage::plain(self.bytes.clone(), format).map_err(|_| lost())?;
        memory::note(raster.dynamic().as_bytes().len() + 3 * self.bytes.len());
        Ok(raster)
    }
}
