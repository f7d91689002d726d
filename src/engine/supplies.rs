//! What a page needs when its stand-ins give way to bitmaps.

use std::sync::Arc;

use comemo::Track;
use typst::visualize::SvgImage;

use super::fonts::Fonts;
use super::world::{Bytes, Sources, World};
use crate::base::{Code, Diagnostic, SourceFile};
use crate::picture::Bitmaps;

pub struct Supplies {
    pub fonts: Arc<Fonts>,
    pub bitmaps: Bitmaps,
}

impl std::fmt::Debug for Supplies {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.bitmaps.fmt(out)
    }
}

struct NoFiles;

impl Sources for NoFiles {
    fn main(&self) -> &str {
        "/main.typ"
    }

    fn source(&self, path: &str) -> Result<Arc<SourceFile>, Diagnostic> {
        Err(Diagnostic::error(Code::MissingFile, format!("there is no file `{path}`")))
    }

    fn file(&self, path: &str) -> Result<Bytes, Diagnostic> {
        self.source(path).map(|_| Bytes::new(Vec::new()))
    }
}

impl Supplies {
    /// `families` are for text that names no font that there is.
    pub(super) fn svg_image(&self, svg: Vec<u8>, families: &[&str]) -> Option<SvgImage> {
        let world: &dyn typst::World = &World::new(&self.fonts, &NoFiles);
        SvgImage::with_fonts_images(typst::foundations::Bytes::new(svg), world.track(), families, None).ok()
    }

    /// An SVG with its styles and fonts worked out.
    pub fn resolve(&self, svg: Vec<u8>) -> Option<usvg::Tree> {
        self.svg_image(svg, &["dejavu sans"]).map(|image| image.tree().clone())
    }
}
