//! Upright rectangles, in millimeters.

use super::units::Size;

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
    pub fn of(size: Size) -> Self {
        Self { left: 0.0, top: 0.0, right: size.width, bottom: size.height }
    }

    pub fn moved(self, across: f64, down: f64) -> Self {
        Self { left: self.left + across, top: self.top + down, right: self.right + across, bottom: self.bottom + down }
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
