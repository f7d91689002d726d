//! Art to print, and ways to find it again.

use image::RgbImage;
use pdf_extract::{Document, Stream};

use crate::support::{Desk, Pdf, Ran};

pub const DECK: [&str; 4] = ["deck", "cards.csv", "--backs", "none"];
/// The art fills the upper 50 mm of a card.
pub const TYPST: &str = "#place(picture(card.art, 63.5mm, 50mm, fit: \"cover\"))";
/// The same, as SVG.
pub const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9">
<image width="63.5" height="50" href="{{ card.art }}"/></svg>"#;

/// One card with this art, and both templates.
pub fn desk_with(name: &str, art: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::with("cards.csv", format!("title,art\nMoor,{name}\n"));
    desk.write(name, art);
    desk.write("card.typ", TYPST);
    desk.write("card.svg", SVG);
    desk
}

pub fn with<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&DECK[..], more].concat()
}

pub fn card(ran: &Ran, index: usize) -> RgbImage {
    image::open(&ran.files("card")[index]).unwrap().into_rgb8()
}

/// The first card of a sheet of nine, as another reader draws it.
pub fn card_on_sheet(ran: &Ran, dpi: f32) -> RgbImage {
    let [left, top, width, height] = [9.75, 15.15, 63.5, 88.9].map(|mm| (mm * dpi / 25.4).round() as u32);
    image::imageops::crop_imm(&ran.pdf("sheets").picture(0, dpi), left, top, width, height).to_image()
}

/// So many millimeters from the corner of a poker card.
pub fn at(card: &RgbImage, x: f64, y: f64) -> [u8; 3] {
    let per_mm = f64::from(card.width()) / 63.5;
    card.get_pixel((x * per_mm) as u32, (y * per_mm) as u32).0
}

#[track_caller]
pub fn assert_near<const N: usize>(found: [u8; N], right: [u8; N], by: u8) {
    assert!(found.iter().zip(right).all(|(found, right)| found.abs_diff(right) <= by), "{found:?} for {right:?}");
}

pub fn encoded(picture: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// With fine grain everywhere.
pub fn photograph(width: u32, height: u32) -> RgbImage {
    let grain = |x: u32, y: u32| (x.wrapping_mul(7919) ^ y.wrapping_mul(104_729)) % 7;
    RgbImage::from_fn(width, height, |x, y| {
        [x * 200 / width, y * 200 / height, 90].map(|tone| (tone + grain(x, y)) as u8).into()
    })
}

pub struct Embedded {
    pub size: (i64, i64),
    pub filter: String,
    pub has_alpha: bool,
    pub bytes: Vec<u8>,
}

/// The bitmaps in a PDF, without their alpha channels.
pub fn embedded(pdf: &Pdf) -> Vec<Embedded> {
    let document = Document::load_mem(&pdf.bytes).unwrap();
    let streams = document.objects.iter().filter_map(|(id, object)| Some((*id, object.as_stream().ok()?)));
    let images: Vec<_> = streams.filter(|(_, stream)| stream.dict.has(b"Width")).collect();
    let mask = |image: &Stream| image.dict.get(b"SMask").and_then(|mask| mask.as_reference()).ok();
    let described = |image: &Stream| {
        let number = |key: &[u8]| image.dict.get(key).unwrap().as_i64().unwrap();
        let filter = String::from_utf8_lossy(image.filters().unwrap()[0]).into();
        let (size, has_alpha) = ((number(b"Width"), number(b"Height")), mask(image).is_some());
        Embedded { size, filter, has_alpha, bytes: image.content.clone() }
    };
    let colors = images.iter().filter(|(id, _)| images.iter().all(|(_, other)| mask(other) != Some(*id)));
    colors.map(|(_, image)| described(image)).collect()
}
