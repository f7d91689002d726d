//! Lays finished pages on sheets.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Sides, Transform};
use typst::syntax::Span;
use typst::visualize::{Curve, Geometry};

use super::placement::Placement;
use crate::base::units::Size;
use crate::typeset::{Page, size_of, typst_size};

/// A part of a sheet: its top left corner and size, in millimeters.
pub type Window = ((f64, f64), Size);

/// One side of a sheet of paper.
pub struct Side(Frame);

fn point((x, y): (f64, f64)) -> Point {
    Point::new(Abs::mm(x), Abs::mm(y))
}

/// Turns by exact quarters, where a sine would leave rounding dust.
fn quarter_turns(cos: f64, sin: f64) -> Transform {
    Transform {
        sx: Ratio::new(cos),
        ky: Ratio::new(sin),
        kx: Ratio::new(-sin),
        sy: Ratio::new(cos),
        ..Transform::identity()
    }
}

/// A page as ink alone, its fill painted. Tags and links belong to the reading copy.
pub fn flattened(page: &Page) -> Page {
    fn is_flat(frame: &Frame) -> bool {
        frame.items().all(|(_, item)| match item {
            FrameItem::Group(group) => group.parent.is_none() && is_flat(&group.frame),
            _ => !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..)),
        })
    }
    fn strip(frame: &mut Frame) {
        // Pages go on sharing what is not changed.
        if is_flat(frame) {
            return;
        }
        frame.retain(|item| {
            if let FrameItem::Group(group) = item {
                group.parent = None;
                strip(&mut group.frame);
            }
            !matches!(item, FrameItem::Tag(_) | FrameItem::Link(..))
        });
    }
    let mut frame = page.frame.clone();
    strip(&mut frame);
    if let Some(fill) = page.fill_or_transparent() {
        let ground = Geometry::Rect(frame.size() + page.bleed.sum_by_axis()).filled(fill);
        frame.prepend(Point::new(-page.bleed.left, -page.bleed.top), FrameItem::Shape(ground, Span::detached()));
    }
    Page { bleed: page.bleed, ..Side(frame).finish() }
}

impl Side {
    pub fn new(size: Size) -> Self {
        Self(Frame::hard(typst_size(size)))
    }

    /// Adds a flattened page. Only what lies in `window` shows.
    pub fn add(&mut self, page: &Page, placement: Placement, window: Option<Window>) {
        let mut group = GroupItem::new(page.frame.clone());
        let mut origin = point((placement.x, placement.y));
        if placement.upside_down {
            group.transform = quarter_turns(-1.0, 0.0);
            origin += page.frame.size().to_point();
        }
        let Some((corner, size)) = window else { return self.0.push(origin, FrameItem::Group(group)) };
        let mut clipped = GroupItem::new(Frame::hard(typst_size(size)));
        clipped.frame.push(origin - point(corner), FrameItem::Group(group));
        clipped.clip = Some(Curve::rect(typst_size(size)));
        self.0.push(point(corner), FrameItem::Group(clipped));
    }

    pub fn overlay(&mut self, page: &Page) {
        self.add(page, Placement { page: 0, x: 0.0, y: 0.0, upside_down: false }, None);
    }

    pub fn finish(self) -> Page {
        Page {
            frame: self.0,
            bleed: Sides::default(),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number: 1,
        }
    }
}

/// One page printed on another, `shift` millimeters to the right. Both keep their tags and links.
pub fn printed_over(ground: &Page, page: &Page, shift: f64) -> Page {
    let mut both = ground.clone();
    both.frame.push(point((shift, 0.0)), FrameItem::Group(GroupItem::new(page.frame.clone())));
    both
}

/// A flattened page in the middle of a sheet.
pub fn centered(page: &Page, sheet: Size, upside_down: bool) -> Page {
    let size = size_of(page);
    let mut side = Side::new(sheet);
    side.add(
        page,
        Placement { page: 0, x: (sheet.width - size.width) / 2.0, y: (sheet.height - size.height) / 2.0, upside_down },
        None,
    );
    side.finish()
}

/// Flattened covers side by side, as the outside of a stapled book. They bleed everywhere but at the spine.
pub fn cover_spread(left: &Page, right: &Page) -> Page {
    let (size, bleed) = (size_of(right), right.bleed.left.to_mm());
    let half = Size::new(size.width + bleed, size.height + 2.0 * bleed);
    let mut side = Side::new(Size::new(2.0 * size.width, size.height));
    side.add(left, Placement::upright(0, 0.0, 0.0), Some(((-bleed, -bleed), half)));
    side.add(right, Placement::upright(1, size.width, 0.0), Some(((size.width, -bleed), half)));
    Page { bleed: right.bleed, ..side.finish() }
}

/// A flattened page in portrait. Every landscape page turns the same way, which keeps backs behind their fronts.
pub fn portrait(page: Page) -> Page {
    let size = size_of(&page);
    if !size.is_landscape() {
        return page;
    }
    let mut side = Side::new(size.turned());
    let group = GroupItem { transform: quarter_turns(0.0, -1.0), ..GroupItem::new(page.frame) };
    side.0.push(point((0.0, size.width)), FrameItem::Group(group));
    side.finish()
}
