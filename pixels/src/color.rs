//! Converts colors.

use moxcms::{ColorProfile, DataColorSpace, Layout};

use crate::error::{Error, damaged};
use crate::pixels::{Channels, Pixels};

/// A color whose channels run from 0 to 1, in sRGB or else in Display P3.
pub fn srgb_color(color: [f64; 3], is_p3: bool) -> Option<[u8; 3]> {
    let pixel = Pixels::flat(color.map(|channel| (channel * 255.0).round() as u8), [1, 1]);
    let pixel = if is_p3 { pixel.converted(&ColorProfile::new_display_p3().encode().ok()?)? } else { pixel };
    pixel.samples.try_into().ok()
}

impl Pixels {
    /// By its profile. One that cannot be used is ignored, as in a browser; CMYK is then taken to be for `press`.
    pub fn in_srgb(self, press: &[u8]) -> Result<Self, Error> {
        let converted = self.profile.as_deref().and_then(|profile| self.converted(profile));
        match converted {
            Some(converted) => Ok(converted),
            None if self.channels == Channels::Cmyk => {
                self.converted(press).ok_or_else(|| damaged("its inks could not be turned into colors"))
            }
            None => Ok(Self { profile: None, ..self }),
        }
    }

    fn converted(&self, profile: &[u8]) -> Option<Self> {
        let (space, from, to, channels) = match self.channels {
            Channels::Gray => (DataColorSpace::Gray, Layout::Gray, Layout::Rgb, Channels::Rgb),
            Channels::GrayAlpha => (DataColorSpace::Gray, Layout::GrayAlpha, Layout::Rgba, Channels::Rgba),
            Channels::Rgb => (DataColorSpace::Rgb, Layout::Rgb, Layout::Rgb, Channels::Rgb),
            Channels::Rgba => (DataColorSpace::Rgb, Layout::Rgba, Layout::Rgba, Channels::Rgba),
            // moxcms calls any four channels RGBA.
            Channels::Cmyk => (DataColorSpace::Cmyk, Layout::Rgba, Layout::Rgb, Channels::Rgb),
        };
        let profile = ColorProfile::new_from_slice(profile).ok().filter(|profile| profile.color_space == space)?;
        let transform = profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, Default::default()).ok()?;
        let mut samples = vec![0; self.samples.len() / self.channels.count() * channels.count()];
        transform.transform(&self.samples, &mut samples).ok()?;
        let converted = self.with(channels, samples);
        Some(if space == DataColorSpace::Gray { converted.in_gray() } else { converted })
    }

    /// Of sRGB.
    pub fn in_gray(self) -> Self {
        let luma = |red: u8, green: u8, blue: u8| {
            ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue) + 5000) / 10_000) as u8
        };
        match self.channels {
            Channels::Rgb => self.mapped(Channels::Gray, |[red, green, blue]| [luma(red, green, blue)]),
            Channels::Rgba => {
                self.mapped(Channels::GrayAlpha, |[red, green, blue, alpha]| [luma(red, green, blue), alpha])
            }
            _ => self,
        }
    }

    /// Of CMYK: how much cyan, magenta and yellow it has, as red, green and blue.
    pub fn colored_inks(&self) -> Self {
        self.mapped(Channels::Rgb, |[cyan, magenta, yellow, _]| [cyan, magenta, yellow])
    }

    /// Of CMYK: how much black it has, as gray.
    pub fn black_ink(&self) -> Self {
        self.mapped(Channels::Gray, |[_, _, _, black]| [black])
    }
}
