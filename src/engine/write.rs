//! Pages as PDF or SVG, as far as Typst writes them.

use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};
use typst_svg::SvgOptions;

use super::embedding::with_files;
use super::memory;
use super::{Info, Page};
use crate::base::Diagnostic;

/// What a PDF tells a screen reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    None,
    Tagged,
    /// Held to PDF/UA-1.
    Accessible,
}

/// Of pages [with placeholders](super::embedding::with_placeholders). The error is in Typst's words.
pub fn pdf(pages: &[Page], info: &Info, tags: Tags) -> Result<Vec<u8>, String> {
    let document = PagedDocument::new(pages.iter().map(|page| page.0.clone()).collect(), info.0.clone());
    let standards = PdfStandards::new(if tags == Tags::Accessible { &[PdfStandard::Ua_1] } else { &[] });
    let options = PdfOptions {
        creator: Smart::Custom(Some(concat!("Deckle ", env!("CARGO_PKG_VERSION")).into())),
        standards: standards.unwrap_or_default(),
        tagged: tags != Tags::None,
        ..PdfOptions::default()
    };
    typst_pdf::pdf(&document, &options).map_err(|errors| errors.first().map_or("", |error| &error.message).into())
}

pub fn svg(page: &Page) -> Result<Vec<u8>, Diagnostic> {
    let svg = typst_svg::svg(&with_files(page)?.0, &SvgOptions { render_bleed: true, pretty: false });
    memory::trim();
    Ok(svg.into_bytes())
}
