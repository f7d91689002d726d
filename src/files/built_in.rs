//! The games and templates that are part of the program, as the folders `data` and `templates`.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::system::{Files, Kind};
use crate::base::SourceFile;

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub struct BuiltIn;

/// The ids of the built-in games.
pub fn built_in_ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = DATA.dirs().filter_map(|dir| dir.path().to_str()).collect();
    ids.sort_unstable();
    ids
}

/// Whether this is one of Deckle's own files, unchanged.
pub fn is_built_in(source: &SourceFile) -> bool {
    contents(Path::new(&source.name)) == Some(source.text.as_bytes())
}

/// The top folder that a path starts with, and the rest of the path.
fn split(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    let tops = [("data", &DATA), ("templates", &TEMPLATES)];
    tops.into_iter().find_map(|(name, top)| Some((top, path.strip_prefix(name).ok()?)))
}

fn contents(path: &Path) -> Option<&'static [u8]> {
    split(path).and_then(|(top, rest)| top.get_file(rest)).map(|file| file.contents())
}

fn folder(path: &Path) -> Option<&'static Dir<'static>> {
    split(path).and_then(|(top, rest)| if rest.as_os_str().is_empty() { Some(top) } else { top.get_dir(rest) })
}

impl Files for BuiltIn {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        let file = contents(path).map(|bytes| Kind::File(bytes.len() as u64));
        file.or_else(|| folder(path).map(|_| Kind::Folder)).ok_or(io::ErrorKind::NotFound.into())
    }

    fn bytes(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        contents(path).map(<[u8]>::to_vec).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, path: &Path) -> Vec<(String, bool)> {
        let named =
            |entry: &DirEntry<'_>| Some((entry.path().file_name()?.to_string_lossy().into(), entry.as_dir().is_some()));
        folder(path).into_iter().flat_map(Dir::entries).filter_map(named).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.kind(path).ok().map(|_| path.into())
    }
}
