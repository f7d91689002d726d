//! Copies of a page with some of its ink changed.

use std::sync::Arc;

use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem, Point};
use typst::syntax::Span;
use typst::visualize::{Color, Geometry, ImageKind, Paint, ProcessColorSpace};

use super::Page;
use super::placed::{View, visit_stand_ins};
use crate::picture::{Bitmap, Bitmaps, Look};

/// Shows `keep` each mark with the labels of the boxes around it, and drops those that it refuses.
fn edit(frame: &mut Frame, labels: &mut Vec<String>, keep: &mut dyn FnMut(&mut FrameItem, &[String]) -> bool) {
    frame.retain(|item| {
        let FrameItem::Group(group) = item else { return keep(item, labels) };
        let depth = labels.len();
        labels.extend(group.label.map(|label| label.resolve().to_string()));
        edit(&mut group.frame, labels, keep);
        labels.truncate(depth);
        true
    });
}

fn gray(paint: &mut Paint) {
    let color = match paint {
        Paint::Solid(color) => color.clone(),
        Paint::Gradient(gradient) => gradient.stops_ref().first().map_or(Color::GRAY, |(color, _)| color.clone()),
        Paint::Tiling(_) => Color::SILVER,
    };
    *paint = Paint::Solid(color.to_process_space(ProcessColorSpace::D65Gray));
}

fn is_flat(frame: &Frame) -> bool {
    frame.items().all(|(_, item)| match item {
        FrameItem::Group(group) => group.parent.is_none() && is_flat(&group.frame),
        _ => !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..)),
    })
}

fn flatten(frame: &mut Frame) {
    // Pages go on sharing what is not changed.
    if is_flat(frame) {
        return;
    }
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            group.parent = None;
            flatten(&mut group.frame);
        }
        !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..))
    });
}

impl Page {
    fn edited(&self, mut keep: impl FnMut(&mut FrameItem, &[String]) -> bool) -> Self {
        let mut page = self.clone();
        edit(&mut page.0.frame, &mut Vec::new(), &mut keep);
        page
    }

    /// As ink alone, its fill painted. Tags and links belong to the reading copy.
    pub fn flattened(&self) -> Self {
        let (mut frame, bleed) = (self.0.frame.clone(), self.0.bleed);
        flatten(&mut frame);
        if let Some(fill) = self.0.fill_or_transparent() {
            let ground = Geometry::Rect(frame.size() + bleed.sum_by_axis()).filled(fill);
            frame.prepend(Point::new(-bleed.left, -bleed.top), FrameItem::Shape(ground, Span::detached()));
        }
        Self(Self::of(frame).0, self.1.clone()).with_bleed_of(self)
    }

    /// With its text and shapes in grays. Pictures have to be gray before they are laid out.
    pub fn in_gray(&self) -> Self {
        let mut page = self.edited(|item, _| {
            let (fill, stroke) = match item {
                FrameItem::Text(text) => (Some(&mut text.fill), text.stroke.as_mut()),
                FrameItem::Shape(shape, _) => (shape.fill.as_mut(), shape.stroke.as_mut()),
                _ => (None, None),
            };
            fill.into_iter().chain(stroke.map(|stroke| &mut stroke.paint)).for_each(gray);
            true
        });
        if let Smart::Custom(Some(fill)) = &mut page.0.fill {
            gray(fill);
        }
        page
    }

    /// Without whatever lies in boxes with this label.
    pub fn without(&self, label: &str) -> Self {
        self.edited(|_, around| around.iter().all(|outer| outer != label))
    }

    /// Without the text in boxes whose label passes a test.
    pub fn without_text_in(&self, is_emptied: impl Fn(&str) -> bool) -> Self {
        self.edited(|item, around| {
            !(matches!(item, FrameItem::Text(_)) && around.iter().any(|label| is_emptied(label)))
        })
    }

    /// With each text of one plain color given the RGBA that `repaint` makes of its own, or else dropped.
    pub fn with_text_repainted(&self, repaint: impl Fn([u8; 4]) -> Option<[u8; 4]>) -> Self {
        self.edited(|item, _| {
            let FrameItem::Text(text) = item else { return true };
            // An outline in the same color only makes it bold.
            let is_plain = text.stroke.as_ref().is_none_or(|stroke| stroke.paint == text.fill);
            let (Paint::Solid(color), true) = (&text.fill, is_plain) else { return true };
            let color = color.to_rgb();
            let before = [color.red, color.green, color.blue, color.alpha].map(|part| (part * 255.0).round() as u8);
            let Some(after @ [red, green, blue, alpha]) = repaint(before) else { return false };
            if after != before {
                text.fill = Color::from_u8(red, green, blue, alpha).into();
                text.stroke.iter_mut().for_each(|stroke| stroke.paint = text.fill.clone());
            }
            true
        })
    }

    /// With a bright color in place of each bitmap, if it has any.
    pub fn with_bitmaps_masked(&self) -> Option<Self> {
        let mut has_any = !self.bitmaps().is_empty();
        let mut masked = self.edited(|item, _| {
            if let FrameItem::Image(image, size, span) = item
                && matches!(image.kind(), ImageKind::Raster(_))
            {
                *item = FrameItem::Shape(Geometry::Rect(*size).filled(Color::FUCHSIA), *span);
                has_any = true;
            }
            true
        });
        // Stand-ins have that color.
        masked.1.clear();
        has_any.then_some(masked)
    }

    /// Those that it has stand-ins for.
    pub fn bitmaps(&self) -> Vec<Arc<Bitmap>> {
        let mut found = Vec::new();
        if !self.1.is_empty() {
            visit_stand_ins(&self.0.frame, View::of(&self.0), &mut |placed| found.extend(self.bitmap(placed.id)));
        }
        found.into_iter().map(|(bitmap, _)| bitmap).collect()
    }

    /// Whether it has CMYK art, and shows that in color.
    pub fn has_inks(&self) -> bool {
        let shows_inks = |(bitmap, all): (Arc<Bitmap>, &Bitmaps)| all.look(&bitmap, Look::BlackInk) == Look::BlackInk;
        self.bitmaps().iter().filter_map(|bitmap| self.bitmap(&bitmap.id)).any(shows_inks)
    }
}
