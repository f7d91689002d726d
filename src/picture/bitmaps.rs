//! The bitmaps that some pages have stand-ins for, and how the run wants them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use deckle_pixels::Effort;

use super::bitmap::{Bitmap, Look};
use super::format::PictureFormat;
use super::stand_in;
use super::stored::{Quality, WHOLE};
use crate::base::observer::{Activity, Observer};
use crate::base::options::{Ink, Options};
use crate::base::{Diagnostic, locked};

/// No PDF or SVG file has its photographs coarser than this.
const PRINT_DPI: f64 = 300.0;

#[derive(Debug)]
pub struct Bitmaps {
    known: Mutex<HashMap<String, Arc<Bitmap>>>,
    /// For PDF and SVG.
    pub dpi: f64,
    is_mono: bool,
    keeps_originals: bool,
    observer: Observer,
}

impl Bitmaps {
    pub fn new(options: &Options) -> Self {
        Self {
            known: Mutex::default(),
            dpi: options.dpi.max(PRINT_DPI),
            is_mono: options.ink == Ink::Mono,
            keeps_originals: options.original_pictures,
            observer: options.observer.clone(),
        }
    }

    pub fn add(&self, bitmaps: &[Arc<Bitmap>]) {
        let mut known = locked(&self.known);
        for bitmap in bitmaps {
            known.entry(bitmap.id.clone()).or_insert_with(|| bitmap.clone());
        }
    }

    pub fn get(&self, id: &str) -> Option<Arc<Bitmap>> {
        locked(&self.known).get(id).cloned()
    }

    pub fn is_empty(&self) -> bool {
        locked(&self.known).is_empty()
    }

    /// What becomes of the look that is asked for.
    pub fn look(&self, bitmap: &Bitmap, asked: Look) -> Look {
        match (self.is_mono, bitmap.facts.is_cmyk) {
            (true, _) => Look::Gray,
            (false, true) => asked,
            (false, false) => Look::Color,
        }
    }

    pub fn quality(&self, asked: Quality) -> Quality {
        if self.keeps_originals { Quality::Original } else { asked }
    }

    /// Does some work on a bitmap, which is to blame if that runs away.
    pub fn reading<T>(&self, bitmap: &Bitmap, work: impl FnOnce() -> T) -> T {
        let _running = self.observer.running([&*bitmap.name]);
        let done = work();
        self.observer.tell(Activity::Progress);
        done
    }

    /// A file with whole bitmaps for its stand-ins, for a reader that knows nothing of those.
    pub fn put_back(&self, bytes: &[u8]) -> Result<Vec<u8>, Diagnostic> {
        let file = |id: &str| {
            let Some(bitmap) = self.get(id) else { return Ok(None) };
            if !self.is_mono {
                return Ok(Some((bitmap.format, bitmap.bytes()?)));
            }
            let gray = bitmap.pixels(WHOLE, [bitmap.facts.width, bitmap.facts.height], false, Look::Gray)?;
            Ok(Some((PictureFormat::Png, gray.png(Effort::Runs))))
        };
        let Ok(text) = std::str::from_utf8(bytes) else { return Ok(bytes.into()) };
        match stand_in::id_of(text) {
            Some(id) => Ok(file(id)?.map_or_else(|| bytes.into(), |(_, bytes)| bytes)),
            None => {
                let mut url = |id: &str| Ok(file(id)?.map(|(format, bytes)| format.data_url(&bytes)));
                stand_in::replaced(text, &mut url).map(String::into_bytes)
            }
        }
    }
}
