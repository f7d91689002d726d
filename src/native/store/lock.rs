//! Lets one run at a time change an output folder, and leaves no lock file behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FILE_NAME: &str = ".deckle-lock";
const ATTEMPTS: usize = 500;

pub(super) struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Waits for its turn, and makes `out` if need be.
    pub fn acquire(out: &Path) -> io::Result<Self> {
        let path = out.join(FILE_NAME);
        let mut failure = io::Error::other(format!("`{FILE_NAME}` is in the way"));
        for _ in 0..ATTEMPTS {
            if path.is_symlink() {
                break;
            }
            let open = || File::options().write(true).create(true).truncate(false).open(&path);
            match fs::create_dir_all(out).and_then(|()| open()) {
                Ok(file) => {
                    lock(&file)?;
                    if file.metadata()?.len() == 0 && path.exists() {
                        return Ok(Self { path, file });
                    }
                }
                Err(error) if may_be_removal(&error) => failure = error,
                Err(error) => return Err(error),
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Err(failure)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Runs that wait on the removed file see by its length that it no longer counts, and open a new one.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}

/// Locks `file` until it is closed. A disk without locks is still worth writing to.
pub(super) fn lock(file: &File) -> io::Result<()> {
    file.lock().or_else(|error| if error.kind() == ErrorKind::Unsupported { Ok(()) } else { Err(error) })
}

/// Whether another run may be removing its lock file, or the output folder that it made, just now.
fn may_be_removal(error: &io::Error) -> bool {
    error.kind() == ErrorKind::NotFound || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied)
}
