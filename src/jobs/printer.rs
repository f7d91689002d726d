//! The printer that a run's sheets are for.

use crate::base::options::Options;
use crate::base::units::{Flip, Size};
use crate::impose::offset::Offset;

#[derive(Clone, Copy)]
pub struct Printer {
    pub paper: Size,
    /// Whether a pack goes on both sides of the paper.
    pub two_sided: bool,
    pub flip: Flip,
    /// The flip for a booklet by itself, whose sheets lie sideways.
    pub booklet_flip: Flip,
    pub offset: Offset,
}

impl Printer {
    pub fn of(options: &Options) -> Self {
        Self {
            paper: options.paper,
            two_sided: options.two_sided,
            flip: options.flip.unwrap_or(Flip::LongEdge),
            booklet_flip: options.flip.unwrap_or(Flip::ShortEdge),
            offset: Offset { right: options.back_right.0, down: options.back_down.0 },
        }
    }
}
