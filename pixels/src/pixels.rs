//! A bitmap in memory.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Gray,
    GrayAlpha,
    Rgb,
    Rgba,
    /// 255 is full ink.
    Cmyk,
}

impl Channels {
    pub fn count(self) -> usize {
        match self {
            Self::Gray => 1,
            Self::GrayAlpha => 2,
            Self::Rgb => 3,
            Self::Rgba | Self::Cmyk => 4,
        }
    }

    pub fn has_alpha(self) -> bool {
        matches!(self, Self::GrayAlpha | Self::Rgba)
    }
}

/// Eight bits to a sample, row by row. Alpha is not premultiplied.
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub channels: Channels,
    pub samples: Vec<u8>,
    /// The ICC profile that the samples are in.
    pub(crate) profile: Option<Vec<u8>>,
}

impl Pixels {
    pub fn flat(color: [u8; 3], [width, height]: [u32; 2]) -> Self {
        let samples = color.repeat(width as usize * height as usize);
        Self { width, height, channels: Channels::Rgb, samples, profile: None }
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.samples.chunks_exact(self.width as usize * self.channels.count())
    }

    /// With other samples for the same pixels.
    pub(crate) fn with(&self, channels: Channels, samples: Vec<u8>) -> Self {
        Self { width: self.width, height: self.height, channels, samples, profile: None }
    }

    /// With `change` made of each pixel.
    pub(crate) fn mapped<const FROM: usize, const TO: usize>(
        &self,
        channels: Channels,
        change: impl Fn([u8; FROM]) -> [u8; TO],
    ) -> Self {
        let changed: Vec<_> = self.samples.as_chunks().0.iter().map(|pixel| change(*pixel)).collect();
        self.with(channels, changed.into_flattened())
    }

    pub fn is_opaque(&self) -> bool {
        let count = self.channels.count();
        !self.channels.has_alpha() || self.samples.chunks_exact(count).all(|pixel| pixel[count - 1] == u8::MAX)
    }

    /// Its colors, and its alpha unless it is opaque.
    pub fn split(self) -> (Self, Option<Self>) {
        let is_opaque = self.is_opaque();
        match self.channels {
            Channels::GrayAlpha => (
                self.mapped(Channels::Gray, |[gray, _]| [gray]),
                (!is_opaque).then(|| self.mapped(Channels::Gray, |[_, alpha]| [alpha])),
            ),
            Channels::Rgba => (
                self.mapped(Channels::Rgb, |[red, green, blue, _]| [red, green, blue]),
                (!is_opaque).then(|| self.mapped(Channels::Gray, |[_, _, _, alpha]| [alpha])),
            ),
            _ => (self, None),
        }
    }

    /// As RGBA, with clear pixels after each row to make it `width` wide.
    pub fn rgba(self, width: u32) -> Vec<u8> {
        let rgba = match self.channels {
            Channels::Gray => self.mapped(Channels::Rgba, |[gray]| [gray, gray, gray, u8::MAX]),
            Channels::GrayAlpha => self.mapped(Channels::Rgba, |[gray, alpha]| [gray, gray, gray, alpha]),
            Channels::Rgb => self.mapped(Channels::Rgba, |[red, green, blue]| [red, green, blue, u8::MAX]),
            Channels::Rgba | Channels::Cmyk => self,
        };
        if width == rgba.width {
            return rgba.samples;
        }
        let clear = vec![0; 4 * width.saturating_sub(rgba.width) as usize];
        Vec::from_iter(rgba.rows().flat_map(|row| [row, &clear])).concat()
    }
}
