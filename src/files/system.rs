//! What a job needs of the place where its files are.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::{Code, Diagnostic, limits};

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

    pub fn read(&self, path: &Path, most: u64) -> Result<Vec<u8>, Diagnostic> {
        let unreadable = |reason: String| {
            Diagnostic::error(Code::MissingFile, format!("cannot read `{}`: {reason}", path.display()))
        };
        match self.kind(path).map_err(|error| unreadable(error.kind().to_string()))? {
            Kind::File(size) if size > most => {
                Err(limits::exceeded(&format!("the size of `{}`", path.display()), format!("{} MiB", most >> 20)))
            }
            Kind::File(_) => self.bytes(path, most).map_err(|error| unreadable(error.kind().to_string())),
            _ => Err(unreadable("it is not a file".into())),
        }
    }
}
