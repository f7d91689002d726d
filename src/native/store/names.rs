//! Which names may be written. A *place* is a path below the output folder, with `/` between its parts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::base::{Code, Diagnostic};
use crate::files::names::troubles_windows;

/// The record, the lock and staging folders all begin so.
const RESERVED: &str = ".deckle";

pub(super) fn join(base: &Path, place: &str) -> PathBuf {
    place.split('/').fold(base.into(), |path, part| path.join(part))
}

/// The folders that lead to a place, outermost first.
pub(super) fn parents(place: &str) -> impl DoubleEndedIterator<Item = &str> {
    place.match_indices('/').map(|(at, _)| &place[..at])
}

/// The name as the disks of Windows and macOS compare it.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Whether every part of `place` leads one step down, and nowhere else.
pub(super) fn stays_inside(place: &str) -> bool {
    place.split('/').all(|part| {
        let odd = matches!(part, "" | "." | "..") || part.contains(|c: char| c == '\\' || c.is_control());
        !(odd || (cfg!(windows) && troubles_windows(part)))
    })
}

pub(super) fn is_folder_name(name: &str) -> bool {
    !name.contains('/') && is_file_name(name)
}

pub(super) fn is_file_name(file: &str) -> bool {
    stays_inside(file) && parents(file).count() <= 1 && !folded(file).starts_with(RESERVED)
}

/// The places that one run has taken, by their folded names.
#[derive(Default)]
pub(super) struct Claims(HashMap<String, Claim>);

struct Claim {
    place: String,
    is_folder: bool,
}

impl Claims {
    pub fn folder(&mut self, name: &str) -> Result<(), Diagnostic> {
        if is_folder_name(name) { self.claim(name, true) } else { Err(unusable(name)) }
    }

    pub fn file(&mut self, folder: &str, file: &str) -> Result<(), Diagnostic> {
        self.folder(folder)?;
        if !is_file_name(file) {
            return Err(unusable(file));
        }
        let place = format!("{folder}/{file}");
        parents(&place).try_for_each(|parent| self.claim(parent, true))?;
        self.claim(&place, false)
    }

    fn claim(&mut self, place: &str, is_folder: bool) -> Result<(), Diagnostic> {
        let key = folded(place);
        let message = match self.0.get(&key) {
            None => {
                self.0.insert(key, Claim { place: place.into(), is_folder });
                return Ok(());
            }
            Some(first) if first.place != place => {
                format!("`{}` and `{place}` are the same name on Windows and macOS", first.place)
            }
            Some(first) if first.is_folder && is_folder => return Ok(()),
            Some(_) => format!("this run would write `{place}` twice"),
        };
        Err(Diagnostic::error(Code::OutputName, message).hint("Give one of the two another id or name."))
    }
}

fn unusable(name: &str) -> Diagnostic {
    Diagnostic::error(Code::OutputName, format!("`{name}` cannot be a name in the output folder"))
        .hint("Use an id or file name made of letters, digits and hyphens.")
}
