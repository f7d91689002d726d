//! What a job needs of the place where its files are.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::{Code, Diagnostic, closest, limits};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Of so many bytes.
    File(u64),
    Folder,
    /// A device or a pipe, which may never end.
    #[cfg(feature = "native")]
    Other,
}

/// The empty path is the folder that the job runs in.
pub trait Files: Send + Sync {
    /// What lies at the end of any links.
    fn kind(&self, path: &Path) -> io::Result<Kind>;

    /// At most `most` bytes of a file.
    fn bytes(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// The names in a folder, each with whether it is a folder itself. A link is not.
    fn list(&self, folder: &Path) -> Vec<(String, bool)>;

    /// The path without links or detours, if anything is there.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;
}

impl dyn Files {
    pub fn is_file(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(Kind::File(_)))
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        matches!(self.kind(path), Ok(Kind::Folder))
    }

    /// What to do about a name that no file has, if another file's is nearly the same.
    pub fn near_miss(&self, path: &Path) -> Option<String> {
        let (typed, listed) = (path.file_name()?.to_str()?, self.list(path.parent()?));
        let names = || listed.iter().map(|(name, _)| name.as_str());
        let shown = |name| path.with_file_name(name).display().to_string();
        // Notepad and TextEdit add it, and the system then hides it.
        match names().find(|name| name.eq_ignore_ascii_case(&format!("{typed}.txt"))) {
            Some(name) => Some(format!("There is `{}`. Take `.txt` off the end of its name.", shown(name))),
            None => closest(typed, names().filter(|name| *name != typed))
                .map(|name| format!("Did you mean `{}`?", shown(name))),
        }
    }

    fn missing(&self, path: &Path) -> Diagnostic {
        let elsewhere = || "Check its name, and that the terminal is in the right folder.".into();
        Diagnostic::error(Code::MissingFile, format!("there is no file `{}`", path.display()))
            .hint(self.near_miss(path).unwrap_or_else(elsewhere))
    }

    pub fn read(&self, path: &Path, most: u64) -> Result<Vec<u8>, Diagnostic> {
        let unreadable = |reason: String| {
            Diagnostic::error(Code::MissingFile, format!("cannot read `{}`: {reason}", path.display()))
        };
        let refused = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => self.missing(path),
            other => unreadable(other.to_string()),
        };
        match self.kind(path).map_err(refused)? {
            Kind::File(size) if size > most => {
                Err(limits::exceeded(&format!("the size of `{}`", path.display()), format!("{} MiB", most >> 20)))
            }
            Kind::File(_) => self.bytes(path, most).map_err(refused),
            _ => Err(unreadable("it is not a file".into())),
        }
    }
}
