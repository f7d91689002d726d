//! Pictures, checked and ready to be laid out.

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::format::PictureFormat;
use super::svg::Svg;
use crate::base::hash::sha256;
use crate::base::{Diagnostic, Place, SourceFile};
use crate::files::{File, Folder, is_built_in};

#[derive(Debug)]
pub struct Picture {
    /// A bitmap's has no bytes, and an SVG's has stand-ins for its bitmaps.
    pub file: File,
    pub format: PictureFormat,
    /// A hash of its bytes.
    pub id: String,
    pub folder: Folder,
    /// Where it is first named.
    pub at: Place,
    /// Itself, or those in it.
    pub bitmaps: Vec<Arc<Bitmap>>,
}

impl Picture {
    pub fn is_named_like_one(name: &str) -> bool {
        [".png", ".jpg", ".jpeg", ".webp", ".svg", ".svg.tera"].iter().any(|end| name.to_lowercase().ends_with(end))
    }

    /// Whether it is a template that draws icons, which need credit.
    pub fn draws_icons(&self) -> bool {
        self.format == PictureFormat::Template && self.file.bytes.windows(9).any(|word| word == b"icon_path")
    }

    /// Whether it is one of Deckle's own drawings, unchanged.
    pub fn is_built_in(&self) -> bool {
        is_built_in(&SourceFile::new(&self.file.name, String::from_utf8_lossy(&self.file.bytes)))
    }

    pub fn new(mut file: File, folder: &Folder, at: &Place) -> Result<Self, Diagnostic> {
        let format = if file.name.ends_with(".tera") { PictureFormat::Template } else { PictureFormat::told(&file)? };
        let (id, bitmaps) = match format {
            PictureFormat::Template => (sha256(&file.bytes)[..20].to_owned(), Vec::new()),
            PictureFormat::Svg => {
                let source = crate::source::decode::decode(&file.name, &file.bytes)?;
                let Svg { text, id, bitmaps } = Svg::read(&source, &file.inside, folder, at)?;
                file.bytes = text.into_bytes();
                (id, bitmaps)
            }
            _ => {
                let whole = File { bytes: std::mem::take(&mut file.bytes), ..file.clone() };
                let bitmap = Bitmap::new(whole, Some(folder), at)?;
                (bitmap.id.clone(), vec![Arc::new(bitmap)])
            }
        };
        Ok(Self { file, format, id, folder: folder.clone(), at: at.clone(), bitmaps })
    }

    /// The bitmap that it is.
    pub fn bitmap(&self) -> Option<&Bitmap> {
        self.bitmaps.first().filter(|_| self.format != PictureFormat::Svg).map(|bitmap| &**bitmap)
    }
}
