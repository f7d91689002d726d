//! Finds the user's fonts.

use std::sync::Arc;

use rayon::prelude::*;

use crate::base::{Code, Diagnostic, Findings, limits, suggest};
use crate::engine::{FontFile, Fonts};
use crate::files::Folder;
use crate::files::names::has_extension;
use crate::game::Theme;

/// The built-in fonts, after those in a subfolder of each of some folders.
pub fn load_fonts<'a>(places: impl Iterator<Item = (&'a Folder, &'a str)>, log: &mut impl Findings) -> Arc<Fonts> {
    let found =
        places.flat_map(|(folder, under)| folder.files_under(under).into_iter().map(move |path| (folder, path)));
    let found: Vec<_> = found.filter(|(_, path)| has_extension(path, &["ttf", "otf", "ttc", "otc"])).collect();
    let read = |(folder, path): &(&Folder, String)| {
        let file = folder.read(path, limits::ASSET_BYTES)?;
        let unreadable = || Diagnostic::warning(Code::Font, "this font cannot be read").in_file(file.name);
        FontFile::read(file.bytes).ok_or_else(unreadable)
    };
    let read: Vec<_> = found.par_iter().map(read).collect();
    Fonts::with(read.into_iter().flat_map(|file| log.ok(file)).collect())
}

/// Typst would quietly use another font for one that it lacks.
pub fn check_fonts(fonts: &Fonts, theme: &Theme, log: &mut impl Findings) {
    for family in theme.fonts.values().filter(|family| !fonts.has(&family.value)) {
        let error = Diagnostic::error(Code::MissingFont, format!("there is no font `{}`", family.value));
        let error = error.at(&family.at).hint(suggest(&family.value, fonts.families()));
        log.report(error.hint("Put a TTF or OTF file in the game's `fonts` folder, or give --font-path."));
    }
}
