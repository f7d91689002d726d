//! Typst keeps every picture that it has drawn until it is told to forget. This counts them, and tells it.

use std::sync::atomic::{AtomicUsize, Ordering};

use typst::layout::{Frame, FrameItem};
use typst::visualize::Image;

/// About twice this stays in memory, since what was used lately is spared.
const MOST_BYTES: usize = 40 << 20;

/// Typst's caches are the whole process's, so this is too.
static KEPT: AtomicUsize = AtomicUsize::new(0);

/// Notes that so many more bytes are cached.
pub fn note(bytes: usize) {
    KEPT.fetch_add(bytes, Ordering::Relaxed);
}

/// The same for drawing a frame's pictures.
pub fn note_pictures(frame: &Frame, pixels_per_pt: f64) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => note_pictures(&group.frame, pixels_per_pt),
            FrameItem::Image(image, size, _) => {
                note_once(image, (4.0 * size.x.to_pt() * size.y.to_pt() * pixels_per_pt.powi(2)) as usize);
            }
            _ => {}
        }
    }
}

/// It runs again just when Typst has forgotten the picture.
#[comemo::memoize]
fn note_once(_image: &Image, bytes: usize) {
    note(bytes);
}

pub fn trim() {
    if KEPT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |kept| (kept > MOST_BYTES).then_some(0)).is_ok() {
        comemo::evict(1);
    }
}
