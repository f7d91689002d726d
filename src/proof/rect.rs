//! Upright rectangles, in millimeters.

use typst::layout::{Abs, Point, Size, Transform};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Left,
    Top,
    Right,
    Bottom,
}

impl Rect {
    pub fn between(min: Point, max: Point) -> Self {
        let (x, y) = ([min.x.to_mm(), max.x.to_mm()], [min.y.to_mm(), max.y.to_mm()]);
        Self { left: x[0].min(x[1]), top: y[0].min(y[1]), right: x[0].max(x[1]), bottom: y[0].max(y[1]) }
    }

    pub fn of(size: Size) -> Self {
        Self::between(Point::zero(), size.to_point())
    }

    /// The upright rectangle around this one once it is transformed.
    pub fn transformed(self, transform: Transform) -> Self {
        let corner = |x: f64, y: f64| Point::new(Abs::mm(x), Abs::mm(y)).transform(transform);
        let corners = [
            corner(self.left, self.top),
            corner(self.right, self.top),
            corner(self.left, self.bottom),
            corner(self.right, self.bottom),
        ];
        Self::between(
            corners.into_iter().fold(corners[0], Point::min),
            corners.into_iter().fold(corners[0], Point::max),
        )
    }

    pub fn inset(self, by: f64) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }

    /// The common part; without one, its width or height is negative.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The edge of `bounds` that this sticks out of the most, if by more than `tolerance`.
    pub fn beyond(self, bounds: Self, tolerance: f64) -> Option<(Edge, f64)> {
        let excess = [
            (Edge::Left, bounds.left - self.left),
            (Edge::Top, bounds.top - self.top),
            (Edge::Right, self.right - bounds.right),
            (Edge::Bottom, self.bottom - bounds.bottom),
        ];
        excess.into_iter().filter(|(_, by)| *by > tolerance).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
