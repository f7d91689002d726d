//! The fonts that a run may use: the embedded ones and the user's. Never the system's.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use typst::foundations::Bytes;
use typst::layout::Abs;
use typst::text::{Font, FontBook, FontInfo, FontVariant};
use typst::utils::LazyHash;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/fonts");

static BUILT_IN: LazyLock<Arc<Fonts>> = LazyLock::new(|| {
    let mut files: Vec<_> = EMBEDDED.dirs().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    // The licenses beside them are no fonts.
    Arc::new(Fonts::of(files.iter().filter_map(|file| Font::new(Bytes::new(file.contents()), 0)).collect()))
});

pub struct Fonts {
    pub(super) book: LazyHash<FontBook>,
    pub(super) fonts: Vec<Font>,
    /// The PostScript names under which fonts are listed too.
    aliases: Vec<String>,
    /// How many fonts come before those.
    unaliased: usize,
}

/// The faces in one file.
pub struct FontFile(Vec<Font>);

impl FontFile {
    pub fn read(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(Font::iter(Bytes::new(bytes)).collect())).filter(|file| !file.0.is_empty())
    }
}

/// Or can be made so.
pub(super) fn is_bold(font: &FontInfo) -> bool {
    font.variant.weight.to_number() >= 600 || !font.axes.is_empty()
}

fn own_family(font: &Font) -> Option<String> {
    let mut faces = usvg::fontdb::Database::new();
    faces.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font.data().clone())));
    let face = faces.faces().find(|face| face.index == font.index())?;
    face.families.first().map(|(family, _)| family.clone())
}

impl Fonts {
    /// The user's, and then the built-in ones.
    pub fn with(own: Vec<FontFile>) -> Arc<Self> {
        if own.is_empty() {
            return BUILT_IN.clone();
        }
        Arc::new(Self::of(own.into_iter().flat_map(|file| file.0).chain(BUILT_IN.fonts.iter().cloned()).collect()))
    }

    /// Typst files "Archivo Black" under "Archivo", so a font is listed under the name that it gives itself too.
    fn of(mut fonts: Vec<Font>) -> Self {
        let mut seen = std::collections::HashSet::new();
        fonts.retain(|font| seen.insert((font.data().as_ptr(), font.index())));
        let mut book = FontBook::from_fonts(&fonts);
        let faces = fonts.clone();
        for font in faces.clone() {
            if let Some(family) = own_family(&font).filter(|family| *family != font.info().family) {
                book.push(FontInfo { family, ..font.info().clone() });
                fonts.push(font);
            }
        }
        // Illustrator names a face so. The regular one stands for its family, so that words in it can be bold.
        let (mut aliases, unaliased) = (Vec::new(), fonts.len());
        for named in &faces {
            let Some(name) = named.post_script_name().filter(|name| !book.contains_family(&name.to_lowercase())) else {
                continue;
            };
            let is_regular = named.info().variant == FontVariant::default();
            let is_meant =
                |font: &&Font| std::ptr::eq(*font, named) || is_regular && font.info().family == named.info().family;
            for font in faces.iter().filter(is_meant) {
                book.push(FontInfo { family: name.clone(), ..font.info().clone() });
                fonts.push(font.clone());
            }
            aliases.push(name);
        }
        Self { book: LazyHash::new(book), fonts, aliases, unaliased }
    }

    pub fn has(&self, family: &str) -> bool {
        self.book.contains_family(&family.to_lowercase())
    }

    pub fn families(&self) -> impl Iterator<Item = &str> {
        self.book.families().map(|(name, _)| name).filter(|name| self.aliases.iter().all(|alias| alias != name))
    }

    pub fn has_bold(&self, family: &str) -> bool {
        let faces = self.book.select_family(&family.to_lowercase()).collect::<Vec<_>>();
        faces.into_iter().filter_map(|face| self.book.info(face)).any(is_bold)
    }

    /// The share of a family's line that lies above the baseline.
    pub fn ascent(&self, family: &str) -> Option<f64> {
        let font = self.fonts.get(self.book.select(&family.to_lowercase(), FontVariant::default())?)?;
        let font = font.clone().instantiate(FontVariant::default(), Abs::pt(10.0), &Default::default());
        let (above, below) = (font.metrics().ascender.get(), font.metrics().descender.get().abs());
        Some(above / (above + below)).filter(|share| share.is_finite())
    }

    /// The files of the fonts that are not built in, and whose family `text` names.
    pub fn own_files_named_in(&self, text: &str) -> Vec<&[u8]> {
        let text = text.to_lowercase();
        let is_own = |font: &&Font| BUILT_IN.fonts.iter().all(|known| known.data().as_ptr() != font.data().as_ptr());
        let is_named = |font: &&Font| text.contains(&font.info().family.to_lowercase());
        let named = self.fonts[..self.unaliased].iter().filter(is_own).filter(is_named);
        named.map(|font| font.data().as_slice()).collect()
    }
}
