//! Takes the color out of an SVG. Its bitmaps turn gray when they are read.

use std::str::FromStr;

use roxmltree::Node;

use super::format::PictureFormat;
use super::paints::paints;
use super::svg::{data_of, edited, parsed};

/// What is no SVG, or cannot be read, is left for Typst.
pub fn in_gray(bytes: Vec<u8>) -> Vec<u8> {
    let text = std::str::from_utf8(&bytes).ok().filter(|_| PictureFormat::of(&bytes) == Some(PictureFormat::Svg));
    text.and_then(svg).map_or(bytes, String::into_bytes)
}

fn svg(text: &str) -> Option<String> {
    let (document, mut edits) = (parsed(text).ok()?, Vec::new());
    for node in document.descendants().filter(Node::is_element) {
        edits.extend(paints(node).into_iter().filter_map(|paint| Some((paint.range, color(paint.value)?))));
        for link in node.attributes().filter(|attribute| attribute.name() == "href") {
            let inner = data_of(link.value()).filter(|inner| PictureFormat::of(inner) == Some(PictureFormat::Svg));
            edits.extend(inner.map(|inner| (link.range_value(), PictureFormat::Svg.data_url(&in_gray(inner)))));
        }
    }
    Some(edited(text, edits))
}

fn color(value: &str) -> Option<String> {
    let color = svgtypes::Color::from_str(value).ok()?;
    let luma =
        (2126 * u32::from(color.red) + 7152 * u32::from(color.green) + 722 * u32::from(color.blue) + 5000) / 10_000;
    Some(format!("#{luma:02x}{luma:02x}{luma:02x}{:02x}", color.alpha))
}
