//! Separates a page into the four inks of a press.

use std::sync::Arc;

use deckle_pixels::{Effort, Rows};
use moxcms::{ColorProfile, DataColorSpace, Layout, ProfileClass, ProfileText, Transform8BitExecutor};

use crate::base::units::Size;
use crate::base::{Code, Diagnostic};
use crate::engine::{self, Canvas, Page, on_white};
use crate::picture::{Look, PRESS_PROFILE};

/// The name of the built-in profile's printing condition in the ICC's registry.
const BUILT_IN_CONDITION: &str = "CGATS TR 003";

/// Text counts as gray if its channels lie this close, and none is lighter than `DARK`. Up to `BLACK` it is solid.
const NEUTRAL: u8 = 20;
const DARK: u8 = 120;
const BLACK: u8 = 56;
/// The renderer rounds down as it blends, so the inside of a letter may show no more contrast than this.
const SOLID: u32 = 252;

/// A press: its profile, and how much ink its paper takes.
pub struct Inks {
    pub name: String,
    /// In percent, of 400.
    pub limit: u32,
    pub(super) profile: Vec<u8>,
    /// Where the printing condition has a registered name.
    pub(super) condition: Option<&'static str>,
    from_srgb: Arc<Transform8BitExecutor>,
}

/// One page as CMYK samples.
pub struct Plate {
    pub(super) trim: Size,
    /// In millimeters.
    pub(super) bleed: f64,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) deflated: Vec<u8>,
}

impl Inks {
    pub fn built_in(limit: u32) -> Result<Self, Diagnostic> {
        Ok(Self { condition: Some(BUILT_IN_CONDITION), ..Self::of_profile(PRESS_PROFILE.to_vec(), limit)? })
    }

    pub fn of_profile(bytes: Vec<u8>, limit: u32) -> Result<Self, Diagnostic> {
        let unfit = |reason: &str| {
            Diagnostic::error(Code::Invalid, format!("this file {reason}"))
                .hint("Ask the print shop for the CMYK output profile of their press, or leave out --icc.")
        };
        let profile = ColorProfile::new_from_slice(&bytes).map_err(|_| unfit("is not an ICC profile"))?;
        if profile.color_space != DataColorSpace::Cmyk || profile.profile_class != ProfileClass::OutputDevice {
            return Err(unfit("is not the profile of a CMYK printer"));
        }
        // moxcms calls any four channels RGBA.
        let from_srgb = ColorProfile::new_srgb()
            .create_transform_8bit(Layout::Rgb, &profile, Layout::Rgba, Default::default())
            .map_err(|_| unfit("has no table that turns colors into inks"))?;
        let name = match profile.description {
            Some(ProfileText::PlainString(name)) => Some(name),
            Some(ProfileText::Description(name)) => Some(name.ascii_string),
            Some(ProfileText::Localizable(names)) => names.into_iter().next().map(|name| name.value),
            None => None,
        };
        let name = name.map_or("CMYK".into(), |name| name.trim_matches(['\0', ' ']).to_owned());
        Ok(Self { name, limit, profile: bytes, condition: None, from_srgb })
    }

    /// Converts a flattened page without its black text, overprints that text in black ink, and caps the total.
    pub fn separate(&self, page: &Page, dpi: f64) -> Result<Plate, Diagnostic> {
        let with_text = |ink: &dyn Fn(u8) -> Option<u8>| page.with_text_repainted(|color| repainted(color, ink));
        let bare = with_text(&|_| None);
        let ground = render(&bare, dpi)?;
        // The difference between these two is the text that shows, whatever lies over or under it.
        let (inked, blank) = (render(&with_text(&Some), dpi)?, render(&with_text(&|_| Some(255)), dpi)?);
        let masked = photographs_masked(&bare, &ground, dpi)?;
        let art = bare.has_inks().then(|| ArtInks::of(&bare, dpi)).transpose()?;

        let failed =
            |reason: String| Diagnostic::error(Code::Export, format!("the inks could not be separated: {reason}"));
        let (width, most) = (ground.width, self.limit * 255 / 100);
        let mut deflated = Rows::new(Effort::Level(if masked.is_some() { 3 } else { 6 }));
        let (mut converted, mut row) = (vec![[0; 4]; width], Vec::new());
        for y in 0..ground.height {
            let mask = masked.as_ref().unwrap_or(&ground);
            if y == 0 || ground.row(y) != ground.row(y - 1) || mask.row(y) != mask.row(y - 1) {
                let (colors, inks) = (ground.row(y).as_flattened(), converted.as_flattened_mut());
                self.from_srgb.transform(colors, inks).map_err(|error| failed(error.to_string()))?;
                for ((inks, color), drawn) in converted.iter_mut().zip(ground.row(y)).zip(mask.row(y)) {
                    // Gray lines and lettering in four inks would blur wherever the plates are out of register.
                    let is_plain = is_gray(color) && (color[0] == 255 || color == drawn);
                    *inks = if is_plain { [0, 0, 0, 255 - color[0]] } else { capped(*inks, most) };
                }
            }
            row.clone_from(&converted);
            art.iter().for_each(|art| art.restore(y, &mut row, most));
            if inked.row(y) != blank.row(y) {
                for ((inks, inked), blank) in row.iter_mut().zip(inked.row(y)).zip(blank.row(y)) {
                    let coverage = u32::from(blank[1].saturating_sub(inked[1])).min(SOLID);
                    if coverage > 0 {
                        inks[3] += (u32::from(255 - inks[3]) * coverage / SOLID) as u8;
                        *inks = capped(*inks, most);
                    }
                }
            }
            deflated.push(row.as_flattened());
        }
        let deflated = deflated.finish();
        Ok(Plate { trim: page.size(), bleed: page.bleed(), width, height: ground.height, deflated })
    }
}

fn is_gray(color: &[u8; 3]) -> bool {
    color[0] == color[1] && color[1] == color[2]
}

/// Takes the excess from the colored inks alike, and leaves the black.
fn capped(inks: [u8; 4], most: u32) -> [u8; 4] {
    let (color, room) = (u32::from(inks[0]) + u32::from(inks[1]) + u32::from(inks[2]), most - u32::from(inks[3]));
    if color <= room {
        return inks;
    }
    let less = |ink: u8| (u32::from(ink) * room / color) as u8;
    [less(inks[0]), less(inks[1]), less(inks[2]), inks[3]]
}

/// Black or dark gray text gets the gray that `ink` makes of its own, or else is dropped.
fn repainted(color @ [red, green, blue, alpha]: [u8; 4], ink: &dyn Fn(u8) -> Option<u8>) -> Option<[u8; 4]> {
    let (lightest, darkest) = (red.max(green).max(blue), red.min(green).min(blue));
    if lightest > DARK || lightest - darkest > NEUTRAL {
        return Some(color);
    }
    ink(if lightest <= BLACK { 0 } else { green }).map(|gray| [gray, gray, gray, alpha])
}

/// The page with a color in place of its photographs, whose grays must go through the profile like their
/// neighbors, or they would print as specks. A page with no color at all needs no such care.
fn photographs_masked(page: &Page, ground: &Rgb, dpi: f64) -> Result<Option<Rgb>, Diagnostic> {
    let masked = page.with_bitmaps_masked().filter(|_| !ground.pixels.iter().all(is_gray));
    masked.map(|masked| render(&masked, dpi)).transpose()
}

/// The inks of the CMYK art on a page, which would not survive the way through RGB.
struct ArtInks {
    colored: Rgb,
    black: Rgb,
    /// With the art black, and with it white. They differ in full where it shows by itself.
    extremes: [Rgb; 2],
}

impl ArtInks {
    fn of(page: &Page, dpi: f64) -> Result<Self, Diagnostic> {
        let with = |look| engine::render_as(page, dpi, look).map(Rgb::of);
        let extremes = [with(Look::Flat(0))?, with(Look::Flat(u8::MAX))?];
        Ok(Self { colored: with(Look::ColoredInks)?, black: with(Look::BlackInk)?, extremes })
    }

    fn restore(&self, y: usize, row: &mut [[u8; 4]], most: u32) {
        let [dark, light] = self.extremes.each_ref().map(|page| page.row(y));
        for (x, inks) in row.iter_mut().enumerate() {
            if u32::from(light[x][1].saturating_sub(dark[x][1])) >= SOLID {
                let [cyan, magenta, yellow] = self.colored.row(y)[x];
                *inks = capped([cyan, magenta, yellow, self.black.row(y)[x][0]], most);
            }
        }
    }
}

/// A page with its bleed, on white paper.
struct Rgb {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

fn render(page: &Page, dpi: f64) -> Result<Rgb, Diagnostic> {
    engine::render(page, dpi).map(Rgb::of)
}

impl Rgb {
    fn of(Canvas { width, height, bytes }: Canvas) -> Self {
        Self { width, height, pixels: bytes.as_chunks().0.iter().copied().map(on_white).collect() }
    }

    fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.pixels[y * self.width..][..self.width]
    }
}
