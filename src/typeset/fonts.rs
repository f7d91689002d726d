//! The fonts that a run may use: the embedded ones, the game's, and those it was pointed to. Never the system's.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;

use crate::base::limits;
use crate::base::{Code, Diagnostic, suggest};
use crate::files::Folder;
use crate::game::Theme;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/fonts");

static BUILT_IN: LazyLock<Arc<Fonts>> = LazyLock::new(|| {
    let mut files: Vec<_> =
        EMBEDDED.dirs().flat_map(Dir::files).filter(|file| is_font(&file.path().to_string_lossy())).collect();
    files.sort_by_key(|file| file.path());
    Arc::new(Fonts::of(files.iter().filter_map(|file| Font::new(Bytes::new(file.contents()), 0)).collect()))
});

pub struct Fonts {
    pub book: LazyHash<FontBook>,
    pub fonts: Vec<Font>,
}

fn is_font(name: &str) -> bool {
    [".ttf", ".otf", ".ttc", ".otc"].iter().any(|extension| name.to_lowercase().ends_with(extension))
}

fn own_family(font: &Font) -> Option<String> {
    let mut faces = usvg::fontdb::Database::new();
    faces.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font.data().clone())));
    let face = faces.faces().find(|face| face.index == font.index())?;
    face.families.first().map(|(family, _)| family.clone())
}

impl Fonts {
    /// Typst files "Archivo Black" under "Archivo", so a font is listed under the name that it gives itself too.
    fn of(mut fonts: Vec<Font>) -> Self {
        let mut seen = std::collections::HashSet::new();
        fonts.retain(|font| seen.insert((font.data().as_ptr(), font.index())));
        let mut book = FontBook::from_fonts(&fonts);
        for font in fonts.clone() {
            if let Some(family) = own_family(&font).filter(|family| *family != font.info().family) {
                book.push(FontInfo { family, ..font.info().clone() });
                fonts.push(font);
            }
        }
        Self { book: LazyHash::new(book), fonts }
    }

    /// The built-in fonts, after those in each game's `fonts` folder and in `paths`.
    pub fn load<'a>(
        games: impl IntoIterator<Item = &'a Folder>,
        paths: &[PathBuf],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Arc<Self> {
        let mut found: Vec<(Folder, String)> = Vec::new();
        for game in games {
            found.extend(game.files_under("fonts").into_iter().map(|name| (game.clone(), name)));
        }
        for path in paths {
            if !path.is_dir() {
                diagnostics.push(Diagnostic::error(
                    Code::MissingFile,
                    format!("--font-path `{}` is not a folder", path.display()),
                ));
            }
            let folder = Folder::Disk(path.clone());
            found.extend(folder.files().into_iter().map(|name| (folder.clone(), name)));
        }
        found.retain(|(_, name)| is_font(name));
        if found.is_empty() {
            return BUILT_IN.clone();
        }
        let read = |(folder, name): &(Folder, String)| {
            let file = folder.read(name, limits::ASSET_BYTES)?;
            let fonts: Vec<Font> = Font::iter(Bytes::new(file.bytes)).collect();
            if fonts.is_empty() {
                Err(Diagnostic::warning(Code::Font, "this font cannot be read").in_file(file.name))
            } else {
                Ok(fonts)
            }
        };
        let read: Vec<_> = found.par_iter().map(read).collect();
        let own = read.into_iter().flat_map(|fonts| fonts.map_err(|error| diagnostics.push(error)).unwrap_or_default());
        Arc::new(Self::of(own.chain(BUILT_IN.fonts.iter().cloned()).collect()))
    }

    /// The files of the fonts that are not built in, and whose family `text` names.
    pub fn own_files_named_in(&self, text: &str) -> Vec<&[u8]> {
        let text = text.to_lowercase();
        let is_own = |font: &&Font| BUILT_IN.fonts.iter().all(|known| known.data().as_ptr() != font.data().as_ptr());
        let named = self.fonts.iter().filter(is_own).filter(|font| text.contains(&font.info().family.to_lowercase()));
        named.map(|font| font.data().as_slice()).collect()
    }

    /// Typst would quietly use another font for one that it lacks.
    pub fn check(&self, theme: &Theme, diagnostics: &mut Vec<Diagnostic>) {
        for family in theme.fonts.values().filter(|family| !self.book.contains_family(&family.value.to_lowercase())) {
            let error =
                Diagnostic::error(Code::MissingFont, format!("there is no font `{}`", family.value)).at(&family.at);
            let error = error.hint(suggest(&family.value, self.book.families().map(|(name, _)| name)));
            diagnostics.push(error.hint("Put a TTF or OTF file in the game's `fonts` folder, or give --font-path."));
        }
    }
}
