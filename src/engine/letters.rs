//! Where the letters of a text lie, and in what ink.

use kurbo::{Affine, Point};
use typst::text::TextItem;

use super::drawn_tones::of_paint;
use super::placed::svg_affine;
use super::tone::Tone;

/// Three points of a letter, from its foot at the left to its x-height at the right.
pub type Spot = [(f64, f64); 3];

pub struct Letters<'a> {
    pub(super) source: Source<'a>,
    /// To millimeters.
    pub(super) to_page: Affine,
}

pub(super) enum Source<'a> {
    Set(&'a TextItem),
    Drawn { text: &'a usvg::Text, span: &'a usvg::layout::Span, glyphs: Vec<DrawnGlyph<'a>> },
}

#[derive(Clone, Copy)]
pub(super) struct DrawnGlyph<'a> {
    pub letters: &'a str,
    /// From a box that is its advance wide and an em high, upward from its origin.
    pub to_text: Affine,
}

/// Those of a span, and the fonts that it is set in.
pub(super) fn drawn_glyphs<'a>(span: &'a usvg::layout::Span, fonts: &usvg::fontdb::Database) -> Vec<DrawnGlyph<'a>> {
    let of_one_font = |glyphs: &'a [usvg::layout::PositionedGlyph]| {
        fonts.with_face_data(glyphs[0].font, |data, index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            let drawn = |glyph: &'a usvg::layout::PositionedGlyph| {
                let advance = face.glyph_hor_advance(ttf_parser::GlyphId(glyph.id.0)).unwrap_or(0);
                let extent = Affine::scale_non_uniform(advance.into(), face.units_per_em().into());
                DrawnGlyph { letters: &glyph.text, to_text: svg_affine(glyph.outline_transform()) * extent }
            };
            Some(Vec::from_iter(glyphs.iter().map(drawn)))
        })?
    };
    span.positioned_glyphs.chunk_by(|one, next| one.font == next.font).filter_map(of_one_font).flatten().collect()
}

impl Letters<'_> {
    /// Of its letters and digits.
    pub fn spots(&self) -> Vec<Spot> {
        let spot = |glyph: Affine| {
            [(0.3, 0.1), (0.5, 0.27), (0.7, 0.44)].map(|at| (self.to_page * (glyph * Point::from(at))).into())
        };
        let is_letter = |letters: &str| letters.starts_with(char::is_alphanumeric);
        match &self.source {
            Source::Set(text) => {
                let (size, mut x, mut spots) = (text.size.to_pt(), 0.0, Vec::new());
                for glyph in &text.glyphs {
                    let advance = glyph.x_advance.get() * size;
                    if text.text.get(glyph.range()).is_some_and(is_letter) {
                        spots.push(spot(Affine::new([advance, 0.0, 0.0, -size, x, -glyph.y_offset.get() * size])));
                    }
                    x += advance;
                }
                spots
            }
            Source::Drawn { glyphs, .. } => {
                glyphs.iter().filter(|glyph| is_letter(glyph.letters)).map(|glyph| spot(glyph.to_text)).collect()
            }
        }
    }

    /// Its fill and its outline, at a point of the page.
    pub fn inks(&self, at: (f64, f64)) -> impl Iterator<Item = Tone> + Clone + use<> {
        let inks = match &self.source {
            Source::Set(text) => [Some(&text.fill), text.stroke.as_ref().map(|stroke| &stroke.paint)]
                .map(|paint| paint.map(Tone::of_paint)),
            Source::Drawn { span, .. } => {
                let at = self.to_page.inverse() * Point::from(at);
                let fill = span.fill.as_ref().map(|fill| of_paint(fill.paint(), fill.opacity(), at));
                [fill, span.stroke.as_ref().map(|stroke| of_paint(stroke.paint(), stroke.opacity(), at))]
            }
        };
        inks.into_iter().flatten().filter(|ink| !ink.is_clear())
    }
}
