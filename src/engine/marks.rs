//! What is on a page, in the order of drawing. Areas are upright, in millimeters from the trim's top left corner.

use serde::Deserialize;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::text::TextItem;
use typst::visualize::{Image, ImageKind};

use super::Page;
use super::page::reported;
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
    Shape(Rect),
    Bitmap {
        area: Rect,
        dpi: f64,
    },
    /// An SVG.
    Drawing {
        area: Rect,
        texts: Vec<DrawnText>,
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
}

/// A span of text in an SVG.
pub struct DrawnText {
    pub words: String,
    /// In points.
    pub size: f64,
    pub area: Rect,
    pub missing: Vec<char>,
}

/// What a template found itself: `#metadata((proof: (over: 4.5)))` or `(proof: (shrunk: 8.5))`.
#[derive(Deserialize)]
pub struct Measured {
    /// Millimeters.
    pub over: Option<f64>,
    /// To so many points.
    pub shrunk: Option<f64>,
}

impl Page {
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let mut marks = Vec::new();
        collect(&self.0.frame, Transform::identity(), &mut marks);
        marks
    }
}

/// The upright rectangle around another, once that is transformed.
fn around(from: Point, to: Point, transform: Transform) -> Rect {
    let corners = [from, Point::new(to.x, from.y), Point::new(from.x, to.y), to].map(|at| at.transform(transform));
    let (min, max) =
        (corners.into_iter().fold(corners[0], Point::min), corners.into_iter().fold(corners[0], Point::max));
    Rect { left: min.x.to_mm(), top: min.y.to_mm(), right: max.x.to_mm(), bottom: max.y.to_mm() }
}

fn scale_of(transform: Transform) -> f64 {
    transform.kx.get().hypot(transform.sy.get())
}

fn collect<'a>(frame: &'a Frame, outer: Transform, marks: &mut Vec<Mark<'a>>) {
    for (position, item) in frame.items() {
        let transform = outer.pre_concat(Transform::translate(position.x, position.y));
        match item {
            FrameItem::Group(group) => collect_group(group, transform.pre_concat(group.transform), marks),
            FrameItem::Text(item) => marks.extend(text(item, transform).map(Mark::Text)),
            FrameItem::Shape(shape, _) if shape.fill.is_some() || shape.stroke.is_some() => {
                let outline = shape.bbox(false);
                marks.push(Mark::Shape(around(outline.min, outline.max, transform)));
            }
            FrameItem::Image(image, size, _) => marks.push(picture(image, *size, transform)),
            _ => marks.extend(reported(item, "proof").map(Mark::Measured)),
        }
    }
}

fn collect_group<'a>(group: &'a GroupItem, transform: Transform, marks: &mut Vec<Mark<'a>>) {
    if group.label.is_none() && group.clip.is_none() {
        return collect(&group.frame, transform, marks);
    }
    let mut within = Vec::new();
    collect(&group.frame, transform, &mut within);
    marks.push(Mark::Box {
        label: group.label.map_or(String::new(), |label| label.resolve().to_string()),
        area: around(Point::zero(), group.frame.size().to_point(), transform),
        clips: group.clip.is_some(),
        marks: within,
    });
}

/// Spaces alone are no mark.
fn text(text: &TextItem, transform: Transform) -> Option<Text<'_>> {
    let (mut x, mut ink, mut missing) = (Abs::zero(), None::<(Abs, Abs)>, Vec::new());
    for glyph in &text.glyphs {
        let (letters, end) = (text.text.get(glyph.range()), x + glyph.x_advance.at(text.size));
        if letters.is_none_or(|letters| !letters.trim().is_empty()) {
            ink = Some((ink.map_or(x, |(start, _)| start), end));
        }
        if glyph.id == 0 {
            missing.push(letters.and_then(|letters| letters.chars().next()).unwrap_or('\u{FFFD}'));
        }
        x = end;
    }
    let (start, end) = ink?;
    let band = |height: f64| around(Point::new(start, -text.size * height), Point::with_x(end), transform);
    let core = (transform.kx.get().abs() < 1e-3).then(|| band(0.45));
    Some(Text { words: &text.text, size: text.size.to_pt() * scale_of(transform), area: band(0.62), core, missing })
}

fn picture(image: &Image, size: Size, transform: Transform) -> Mark<'_> {
    let area = around(Point::zero(), size.to_point(), transform);
    match image.kind() {
        ImageKind::Raster(_) => {
            Mark::Bitmap { area, dpi: INCH * image.height() / (size.y.to_mm() * scale_of(transform)) }
        }
        ImageKind::Svg(drawing) => {
            let stretch = [size.x.to_pt() / image.width(), size.y.to_pt() / image.height()].map(Ratio::new);
            let mut texts = Vec::new();
            // `Tree::has_text_nodes` is no shortcut: it does not look inside groups.
            drawn_texts(
                drawing.tree().root(),
                transform.pre_concat(Transform::scale(stretch[0], stretch[1])),
                &mut texts,
            );
            Mark::Drawing { area, texts }
        }
        _ => Mark::Shape(area),
    }
}

/// `transform` takes a unit of the SVG for a point.
fn drawn_texts(group: &usvg::Group, transform: Transform, texts: &mut Vec<DrawnText>) {
    let point = |x: f32, y: f32| Point::new(Abs::pt(x.into()), Abs::pt(y.into()));
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => drawn_texts(group, transform, texts),
            usvg::Node::Text(text) => {
                let (own, outline) = (text.abs_transform(), text.abs_stroke_bounding_box());
                let area =
                    around(point(outline.left(), outline.top()), point(outline.right(), outline.bottom()), transform);
                for span in text.layouted().iter().filter(|span| span.visible) {
                    let glyphs = &span.positioned_glyphs;
                    let missing = glyphs.iter().filter(|glyph| glyph.id.0 == 0);
                    texts.push(DrawnText {
                        words: glyphs.iter().map(|glyph| glyph.text.as_str()).collect(),
                        size: f64::from(span.font_size.get() * own.kx.hypot(own.sy)) * scale_of(transform),
                        area,
                        missing: missing.filter_map(|glyph| glyph.text.chars().next()).collect(),
                    });
                }
            }
            _ => {}
        }
    }
}
