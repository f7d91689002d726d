//! Puts a bitmap where its stand-in was.

use deckle_pixels::Part;
use typst::layout::{Frame, FrameItem, GroupItem, Point, Size};
use typst::syntax::Span;
use typst::visualize::{Image, ImageKind, RasterImage};

use super::page::Page;
use super::rules::families_for;
use crate::base::{Code, Diagnostic};
use crate::picture::stand_in;

pub fn lost() -> Diagnostic {
    Diagnostic::error(Code::Internal, "a picture was lost on its way to the page, which is a bug. Please report it.")
}

/// In the place of the stand-in `old`: a bitmap on a part of its box, or nothing.
pub fn on_page(old: &Image, size: Size, new: Option<(RasterImage, Part)>) -> FrameItem {
    let mut frame = Frame::soft(size);
    if let Some((bitmap, [left, top, right, bottom])) = new {
        let image = Image::new(bitmap, old.alt().map(Into::into), old.scaling());
        let area = Size::new(size.x * (right - left), size.y * (bottom - top));
        frame.push(Point::new(size.x * left, size.y * top), FrameItem::Image(image, area, Span::detached()));
    }
    FrameItem::Group(GroupItem::new(frame))
}

/// The SVG `old` of a page, read again with the address that `url` gives for each stand-in.
pub fn in_svg(
    page: &Page,
    old: &Image,
    size: Size,
    url: &mut dyn FnMut(&str) -> Result<Option<String>, Diagnostic>,
) -> Result<FrameItem, Diagnostic> {
    let ImageKind::Svg(svg) = old.kind() else { return Err(lost()) };
    let text = svg.data().as_str().map_err(|_| lost())?;
    let (filled, families) = (stand_in::replaced(text, url)?, families_for(text));
    // The pages of one job have the same fonts.
    let new = page.1.first().and_then(|supplies| supplies.svg_image(filled.into(), &Vec::from_iter(families.lines())));
    let image = Image::new(new.ok_or_else(lost)?, old.alt().map(Into::into), old.scaling());
    Ok(FrameItem::Image(image, size, Span::detached()))
}
