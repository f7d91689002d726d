//! Draws what a command prints, and holds it against its reference picture.

use std::path::{Path, PathBuf};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::support::{Desk, Pdf, project};

/// Processors round differently, by less than this. A hairline that moves by a quarter of a pixel differs by more.
const TOLERANCE: u8 = 6;
const GAP: u32 = 4;
const BETWEEN_PAGES: Rgb<u8> = Rgb([128; 3]);
pub const CHANGED: Rgb<u8> = Rgb([255, 0, 0]);

/// Every page of the files with this role, from a command that runs in a copy of `tests/looks/sources`.
pub fn pages(command: &str, role: &str, dpi: f32) -> Vec<RgbImage> {
    pages_on(&Desk::copy_of("tests/looks/sources"), command, role, dpi)
}

pub fn pages_on(desk: &Desk, command: &str, role: &str, dpi: f32) -> Vec<RgbImage> {
    let ran = desk.clean(&command.split_whitespace().collect::<Vec<_>>());
    let files = ran.files(role);
    assert!(!files.is_empty(), "`{command}` wrote no file with the role `{role}`");
    let pdfs = files.iter().map(|file| Pdf::open(file));
    pdfs.flat_map(|pdf| (0..pdf.pages.len()).map(move |page| pdf.picture(page, dpi))).collect()
}

pub fn side_by_side(pages: &[RgbImage]) -> RgbImage {
    let width = pages.iter().map(|page| page.width() + GAP).sum::<u32>() - GAP;
    let mut strip = RgbImage::from_pixel(width, pages.iter().map(RgbImage::height).max().unwrap(), BETWEEN_PAGES);
    let mut left = 0;
    for page in pages {
        image::imageops::replace(&mut strip, page, left.into(), 0);
        left += page.width() + GAP;
    }
    strip
}

/// The reference, paled, with every pixel that differs in red; nothing if none does.
pub fn difference(reference: &RgbImage, now: &RgbImage) -> Option<RgbImage> {
    let is_near = |one: &Rgb<u8>, other: &Rgb<u8>| (0..3).all(|ink| one[ink].abs_diff(other[ink]) <= TOLERANCE);
    let (width, height) = (reference.width().max(now.width()), reference.height().max(now.height()));
    if reference == now {
        return None;
    }
    let marked = RgbImage::from_fn(width, height, |x, y| {
        match (reference.get_pixel_checked(x, y), now.get_pixel_checked(x, y)) {
            (Some(before), Some(after)) if is_near(before, after) => Rgb(before.0.map(|value| 192 + value / 4)),
            _ => CHANGED,
        }
    });
    marked.pixels().any(|pixel| *pixel == CHANGED).then_some(marked)
}

/// Compares the pages with `tests/looks/GROUP/NAME.png` or, under `DECKLE_RENEW`, replaces it if it differs.
pub fn assert_looks(group: &str, name: &str, pages: &[RgbImage]) {
    let (now, name) = (side_by_side(pages), format!("{group}/{}", name.replace('_', "-")));
    let path = PathBuf::from(project(&format!("tests/looks/{name}.png")));
    let reference = image::open(&path).map_or_else(|_| RgbImage::new(0, 0), |picture| picture.into_rgb8());
    let Some(marked) = difference(&reference, &now) else { return };
    if std::env::var_os("DECKLE_RENEW").is_some() {
        return save(&now, &path);
    }
    let shown = project(&format!("target/looks/{name}.png"));
    save(&side_by_side(&[reference, now, marked]), Path::new(&shown));
    panic!(
        "{name} is not as it was. Before, now and the difference: {shown}\nIf it is right, run again with DECKLE_RENEW=1."
    );
}

fn save(picture: &RgbImage, path: &Path) {
    // Fewer shades make a smaller file. Black and white stay as they are.
    let mut picture = picture.clone();
    picture.iter_mut().for_each(|value| *value = value.saturating_add(2) / 5 * 5);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = std::fs::File::create(path).unwrap();
    picture
        .write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))
        .unwrap();
}
