//! How much of a page is ink, users' art aside.

use typst::layout::{Frame, FrameItem};
use typst_render::RenderOptions;

use super::{Fault, Finding, Rect};
use crate::typeset::Page;

const MOST_PERCENT: f64 = 10.0;
/// Antialiasing keeps the sum, so a coarse picture is enough.
const PIXELS_ACROSS: f64 = 600.0;

pub fn excess(page: &Page) -> Option<Finding> {
    let mut page = page.clone();
    remove_art(&mut page.frame);
    let scale = PIXELS_ACROSS / page.frame.width().max(page.frame.height()).to_pt().max(1.0);
    let picture = typst_render::render(&page, &RenderOptions { pixel_per_pt: scale.into(), render_bleed: false });
    let pixels = picture.data().chunks_exact(4);
    let percent = pixels.clone().map(|pixel| u64::from(pixel[3] - pixel[1].min(pixel[3]))).sum::<u64>() as f64
        / pixels.len() as f64
        / 2.55;
    (percent >= MOST_PERCENT).then(|| Finding {
        fault: Fault::Ink { percent },
        site: None,
        part: None,
        area: Rect::of(page.frame.size()),
    })
}

fn remove_art(frame: &mut Frame) {
    frame.retain(|item| match item {
        FrameItem::Group(group) => {
            remove_art(&mut group.frame);
            group.label.is_none_or(|label| label.resolve().as_str() != "art")
        }
        _ => true,
    });
}
