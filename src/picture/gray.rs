//! Takes the color out of pictures.

use std::io::Cursor;
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{DynamicImage, ImageDecoder, ImageFormat};

use super::PictureFormat;

const COLOR_PROPERTIES: [&str; 6] = ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"];

/// A picture in grays. What cannot be read is left for Typst to report.
pub fn in_gray(bytes: Vec<u8>) -> Vec<u8> {
    let gray = match PictureFormat::of(&bytes) {
        Some(PictureFormat::Png) => raster(&bytes, ImageFormat::Png),
        Some(PictureFormat::Jpeg) => raster(&bytes, ImageFormat::Jpeg),
        Some(_) => std::str::from_utf8(&bytes).ok().and_then(svg).map(String::into_bytes),
        None => None,
    };
    gray.unwrap_or(bytes)
}

fn raster(bytes: &[u8], format: ImageFormat) -> Option<Vec<u8>> {
    let mut reader = image::ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().ok()?;
    let mut picture = DynamicImage::from_decoder(decoder).ok()?.grayscale();
    picture.apply_orientation(orientation);
    let mut gray = Cursor::new(Vec::new());
    picture.write_to(&mut gray, format).ok()?;
    Some(gray.into_inner())
}

fn svg(text: &str) -> Option<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).ok()?;
    let mut edits = Vec::new();
    for node in document.descendants() {
        if node.is_text() && node.parent().is_some_and(|parent| parent.has_tag_name("style")) {
            let start = node.range().start;
            let end = text[start..].find("</").map_or(start, |length| start + length);
            edits.push((start..end, declarations(&text[start..end])));
        }
        for attribute in node.attributes() {
            let gray = match attribute.name() {
                "style" => Some(declarations(&text[attribute.range_value()])),
                "href" => embedded(attribute.value()),
                name => COLOR_PROPERTIES.contains(&name).then(|| color(attribute.value())).flatten(),
            };
            edits.extend(gray.map(|gray| (attribute.range_value(), gray)));
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut gray, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            gray.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    Some(gray + &text[done..])
}

fn color(value: &str) -> Option<String> {
    let color = svgtypes::Color::from_str(value.trim().trim_end_matches("!important").trim()).ok()?;
    let luma =
        (2126 * u32::from(color.red) + 7152 * u32::from(color.green) + 722 * u32::from(color.blue) + 5000) / 10_000;
    Some(format!("#{luma:02x}{luma:02x}{luma:02x}{:02x}", color.alpha))
}

fn declarations(css: &str) -> String {
    let declaration = |piece: &str| {
        let body = piece.trim_end_matches([';', '}']);
        let (property, value) = body.split_once(':')?;
        let gray = color(value).filter(|_| COLOR_PROPERTIES.contains(&property.trim()))?;
        Some(format!("{property}:{gray}{}", &piece[body.len()..]))
    };
    css.split_inclusive([';', '{', '}']).map(|piece| declaration(piece).unwrap_or_else(|| piece.to_owned())).collect()
}

fn embedded(url: &str) -> Option<String> {
    let (kind, data) = url.strip_prefix("data:")?.split_once(";base64,")?;
    let bytes = BASE64_STANDARD.decode(data.split_whitespace().collect::<String>()).ok()?;
    Some(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(in_gray(bytes))))
}
