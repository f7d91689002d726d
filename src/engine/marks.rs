//! What is on a page, in the order of drawing. Areas are upright, in millimeters from the trim's top left corner.

use std::rc::Rc;

use kurbo::{Affine, Point};
use serde::Deserialize;
use typst::layout::{Frame, FrameItem, GroupItem, Size};
use typst::text::TextItem;
use typst::visualize::{Image, ImageKind, Shape};

pub use super::drawn_text::{Author, CARD_ID, DrawnText};
use super::drawn_text::{drawn_texts, rect};
use super::drawn_tones::Probe;
use super::letters::Source;
pub use super::letters::{Letters, Spot};
use super::page::{Page, reported};
use super::patch::{self, Clip, LEAST_STROKE};
use super::placed::{EVERYWHERE, View, affine, id_of, point, shift, stand_ins, stretch};
pub use super::tone::Tone;
use crate::base::Rect;
use crate::base::units::INCH;

pub enum Mark<'a> {
    /// Only a box with a label or a clip is one; what is in any other stands by itself.
    Box {
        label: String,
        area: Rect,
        clips: bool,
        marks: Vec<Mark<'a>>,
    },
    Text(Text<'a>),
    /// With its ink, unless it is a thin line.
    Shape(Rect, Option<Patch<'a>>),
    Picture {
        area: Rect,
        patch: Patch<'a>,
        /// Itself, or those in it.
        bitmaps: Vec<Resolution>,
        texts: Vec<DrawnText<'a>>,
    },
    Measured(Measured),
}

/// A run of letters on one line.
pub struct Text<'a> {
    pub words: &'a str,
    /// In points.
    pub size: f64,
    /// From its baseline to about the height of capitals.
    pub area: Rect,
    /// To about its x-height, if it is neither turned nor slanted.
    pub core: Option<Rect>,
    /// The characters that no font has.
    pub missing: Vec<char>,
    pub letters: Letters<'a>,
}

/// Of a bitmap, as it prints.
pub struct Resolution {
    pub dpi: f64,
    /// Its name, if an SVG holds it.
    pub file: Option<String>,
}

/// Ink that may lie under or over text.
pub struct Patch<'a> {
    pub area: Rect,
    ink: Ink<'a>,
    to_page: Affine,
    clip: Option<Rc<Clip<'a>>>,
}

enum Ink<'a> {
    Shape(&'a Shape),
    Image(&'a Page, &'a Image, Size),
}

/// What a template found itself: `#metadata((proof: (over: 4.5)))` or `(proof: (shrunk: 8.5))`.
#[derive(Deserialize)]
pub struct Measured {
    /// Millimeters.
    pub over: Option<f64>,
    /// To so many points.
    pub shrunk: Option<f64>,
}

/// Where a frame lies.
#[derive(Clone)]
struct Setting<'a> {
    page: &'a Page,
    /// From its points to millimeters.
    to_page: Affine,
    clip: Option<Rc<Clip<'a>>>,
}

impl Page {
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let mut marks = Vec::new();
        Setting { page: self, to_page: Affine::scale(INCH / 72.0), clip: None }.collect(&self.0.frame, &mut marks);
        marks
    }

    /// Of the paper, with the page's fill.
    pub fn ground(&self) -> Tone {
        self.0.fill_or_transparent().map_or(Tone::CLEAR, |fill| Tone::of_paint(&fill)).over(Tone::PAPER)
    }
}

fn scale_of(to_page: Affine) -> f64 {
    let [_, _, slant, height, ..] = to_page.as_coeffs();
    slant.hypot(height)
}

impl<'a> Setting<'a> {
    fn then(&self, inner: Affine) -> Self {
        Self { to_page: self.to_page * inner, ..self.clone() }
    }

    /// The upright rectangle around another, once that is on the page.
    fn around(&self, from: impl Into<Point>, to: impl Into<Point>) -> Rect {
        rect(self.to_page.transform_rect_bbox(kurbo::Rect::from_points(from, to)))
    }

    fn patch(&self, area: Rect, ink: Ink<'a>) -> Patch<'a> {
        Patch { area, ink, to_page: self.to_page, clip: self.clip.clone() }
    }

    fn collect(&self, frame: &'a Frame, marks: &mut Vec<Mark<'a>>) {
        for (position, item) in frame.items() {
            let here = || self.then(shift(*position));
            match item {
                FrameItem::Group(group) => here().then(affine(group.transform)).group(group, marks),
                FrameItem::Text(item) => marks.extend(here().text(item).map(Mark::Text)),
                FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                    marks.push(here().shape(shape));
                }
                FrameItem::Image(image, size, _) => marks.push(here().picture(image, *size)),
                _ => marks.extend(reported(item, "proof").map(Mark::Measured)),
            }
        }
    }

    fn group(mut self, group: &'a GroupItem, marks: &mut Vec<Mark<'a>>) {
        if group.label.is_none() && group.clip.is_none() {
            return self.collect(&group.frame, marks);
        }
        if let Some(curve) = &group.clip {
            self.clip = Some(Rc::new(Clip { curve, to_page: self.to_page, outer: self.clip.take() }));
        }
        let mut within = Vec::new();
        self.collect(&group.frame, &mut within);
        marks.push(Mark::Box {
            label: group.label.map_or(String::new(), |label| label.resolve().to_string()),
            area: self.around(Point::ZERO, point(group.frame.size().to_point())),
            clips: group.clip.is_some(),
            marks: within,
        });
    }

    fn shape(&self, shape: &'a Shape) -> Mark<'a> {
        let outline = shape.bbox(false);
        let area = self.around(point(outline.min), point(outline.max));
        let line = shape.stroke.as_ref().map_or(0.0, |stroke| stroke.thickness.to_pt() * scale_of(self.to_page));
        let covers = shape.fill.is_some() || line >= LEAST_STROKE;
        Mark::Shape(area, covers.then(|| self.patch(area.inset(-line / 2.0), Ink::Shape(shape))))
    }

    /// Spaces alone are no mark.
    fn text(&self, text: &'a TextItem) -> Option<Text<'a>> {
        let (size, mut x, mut ink, mut missing) = (text.size.to_pt(), 0.0, None::<(f64, f64)>, Vec::new());
        for glyph in &text.glyphs {
            let (letters, end) = (text.text.get(glyph.range()), x + glyph.x_advance.get() * size);
            if letters.is_none_or(|letters| !letters.trim().is_empty()) {
                ink = Some((ink.map_or(x, |(start, _)| start), end));
            }
            if glyph.id == 0 {
                missing.push(letters.and_then(|letters| letters.chars().next()).unwrap_or('\u{FFFD}'));
            }
            x = end;
        }
        let (start, end) = ink?;
        let band = |height: f64| self.around((start, -size * height), (end, 0.0));
        Some(Text {
            words: &text.text,
            size: size * scale_of(self.to_page) * 72.0 / INCH,
            area: band(0.62),
            core: (self.to_page.as_coeffs()[2].abs() < 3.5e-4).then(|| band(0.45)),
            missing,
            letters: Letters { source: Source::Set(text), to_page: self.to_page },
        })
    }

    fn picture(&self, image: &'a Image, size: Size) -> Mark<'a> {
        let area = self.around(Point::ZERO, point(size.to_point()));
        let view = View { to_page: self.to_page, clip: EVERYWHERE, is_filtered: false };
        let (bitmaps, texts) = match image.kind() {
            ImageKind::Raster(_) => {
                let dpi = INCH * image.height() / (size.y.to_pt() * scale_of(self.to_page));
                (vec![Resolution { dpi, file: None }], Vec::new())
            }
            ImageKind::Svg(svg) => {
                // What is filtered is mostly a shadow or a glow, and soft by intent.
                let placed = if self.page.1.is_empty() { Vec::new() } else { stand_ins(image, size, view) };
                let shown = placed.iter().filter(|placed| !placed.view.is_filtered && placed.need().is_some());
                let bitmaps = shown.filter_map(|placed| {
                    let ((bitmap, _), [across, down]) = (self.page.bitmap(placed.id)?, placed.view.scale());
                    let dpi =
                        INCH * (f64::from(bitmap.facts.width) / across).min(f64::from(bitmap.facts.height) / down);
                    Some(Resolution { dpi, file: placed.is_in_svg.then(|| bitmap.name.clone()) })
                });
                (bitmaps.collect(), drawn_texts(svg.tree(), self.to_page * stretch(svg, size)))
            }
            ImageKind::Pdf(_) => Default::default(),
        };
        Mark::Picture { area, patch: self.patch(area, Ink::Image(self.page, image, size)), bitmaps, texts }
    }
}

impl Patch<'_> {
    pub fn tone(&self, at: (f64, f64)) -> Tone {
        self.around(None, at).map_or(Tone::CLEAR, |[_, under]| under)
    }

    /// The tones over and under a text of this drawing, unless that is cut off there.
    pub fn around(&self, letters: Option<&Letters<'_>>, at: (f64, f64)) -> Option<[Tone; 2]> {
        let Rect { left, top, right, bottom } = self.area;
        let is_within = (left..=right).contains(&at.0) && (top..=bottom).contains(&at.1);
        if !is_within || self.clip.as_ref().is_some_and(|clip| !clip.shows(at.into())) {
            return None;
        }
        let (at, scale) = (self.to_page.inverse() * Point::from(at), scale_of(self.to_page));
        let under = match self.ink {
            Ink::Shape(shape) => patch::of_shape(shape, scale, at),
            Ink::Image(page, image, size) => match image.kind() {
                ImageKind::Svg(svg) if let Some(id) = id_of(svg.tree()) => {
                    patch::of_bitmap(page, id, Point::new(at.x / size.x.to_pt(), at.y / size.y.to_pt()))
                }
                ImageKind::Svg(svg) => {
                    let text = match letters.map(|letters| &letters.source) {
                        Some(Source::Drawn { text, .. }) => Some(*text),
                        _ => None,
                    };
                    let (mut probe, stretch) = (Probe { page, text }, stretch(svg, size));
                    let tones = probe.through(svg.tree().root(), stretch.inverse() * at, scale * scale_of(stretch));
                    return probe.text.is_none().then_some(tones);
                }
                _ => Tone::UNKNOWN,
            },
        };
        Some([Tone::CLEAR, under])
    }
}
