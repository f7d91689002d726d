//! A stand-in is an SVG of one rectangle, with a bitmap's shape and its id. Layout costs it nothing.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use deckle_pixels::Part;

use super::bitmap::Bitmap;
use super::format::PictureFormat;
use crate::base::Diagnostic;

/// The id of the rectangle is this, and then the bitmap's.
pub const ID_START: &str = "deckle-bitmap-";
const ID_LENGTH: usize = 20;
const MOST_BYTES: usize = 512;
const SVG_URL: &str = "data:image/svg+xml;base64,";

fn svg(width: f64, height: f64, content: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} preserveAspectRatio="none">{content}</svg>"#)
}

/// Its color marks where bitmaps lie on a page that is drawn without them.
fn of_scale(bitmap: &Bitmap, scale: f64) -> String {
    let [width, height] = [bitmap.facts.width, bitmap.facts.height].map(|pixels| f64::from(pixels) * scale);
    svg(width, height, &format!(r#"<rect id="{ID_START}{}" width="100%" height="100%" fill="fuchsia"/>"#, bitmap.id))
}

/// For a page, at the size that Typst would give the bitmap.
pub fn for_page(bitmap: &Bitmap) -> String {
    of_scale(bitmap, 96.0 / bitmap.facts.dpi.unwrap_or(72.0))
}

/// For an SVG's `<image>`, where a pixel is a unit.
pub fn for_svg(bitmap: &Bitmap) -> String {
    of_scale(bitmap, 1.0)
}

/// What takes the place of a stand-in in an SVG: the picture at `link`, laid on a part of the whole.
pub fn filled_url(bitmap: &Bitmap, [left, top, right, bottom]: Part, link: &str, crisp: bool) -> String {
    let [width, height] = [bitmap.facts.width, bitmap.facts.height].map(f64::from);
    let (x, y, across, down) = (left * width, top * height, (right - left) * width, (bottom - top) * height);
    let area = format!(r#"x="{x}" y="{y}" width="{across}" height="{down}" preserveAspectRatio="none""#);
    let rendering = if crisp { r#" image-rendering="optimizeSpeed""# } else { "" };
    PictureFormat::Svg.data_url(svg(width, height, &format!(r#"<image {area}{rendering} href="{link}"/>"#)).as_bytes())
}

/// For a bitmap of which nothing shows.
pub fn empty_url() -> String {
    PictureFormat::Svg.data_url(svg(1.0, 1.0, "").as_bytes())
}

/// The id of the bitmap, if this SVG is a stand-in.
pub fn id_of(svg: &str) -> Option<&str> {
    let is_like_one = svg.len() < MOST_BYTES && svg.starts_with("<svg");
    is_like_one.then(|| svg.split_once(ID_START)?.1.get(..ID_LENGTH))?
}

/// Whether an SVG holds others, which may be stand-ins.
pub fn may_be_in(svg: &[u8]) -> bool {
    memchr::memmem::find(svg, SVG_URL.as_bytes()).is_some()
}

/// An SVG with the address that `url` gives for each of its stand-ins, at any depth.
pub fn replaced(
    svg: &str,
    url: &mut dyn FnMut(&str) -> Result<Option<String>, Diagnostic>,
) -> Result<String, Diagnostic> {
    let (mut replaced, mut done) = (String::with_capacity(svg.len()), 0);
    for start in memchr::memmem::find_iter(svg.as_bytes(), SVG_URL) {
        let data = &svg[start + SVG_URL.len()..];
        let Some(length) = memchr::memchr2(b'"', b'\'', data.as_bytes()).filter(|_| start >= done) else { continue };
        let inner = BASE64_STANDARD.decode(data[..length].trim()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        let new = match inner.as_deref() {
            Some(inner) if let Some(id) = id_of(inner) => url(id)?,
            Some(inner) if may_be_in(inner.as_bytes()) => {
                Some(PictureFormat::Svg.data_url(self::replaced(inner, url)?.as_bytes()))
            }
            _ => None,
        };
        if let Some(new) = new {
            replaced.extend([&svg[done..start], &new]);
            done = start + SVG_URL.len() + length;
        }
    }
    Ok(replaced + &svg[done..])
}
