//! A job's input, from the disk.

use std::collections::HashSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::base::locked;
use crate::files::{Files, Kind};

pub struct Disk;

pub fn disk() -> Arc<dyn Files> {
    Arc::new(Disk)
}

/// The system takes no empty path for the current folder.
fn from_here(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

/// The disk, which notes the real path of every file that is read.
#[derive(Default)]
pub struct Watched(Mutex<HashSet<PathBuf>>);

impl Watched {
    pub fn inputs(&self) -> HashSet<PathBuf> {
        locked(&self.0).clone()
    }
}

impl Files for Watched {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        Disk.kind(path)
    }

    fn bytes(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let real = Disk.real_path(path);
        locked(&self.0).extend(real);
        Disk.bytes(path, most)
    }

    fn list(&self, folder: &Path) -> Vec<(String, bool)> {
        Disk.list(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path)
    }
}

impl Files for Disk {
    fn kind(&self, path: &Path) -> io::Result<Kind> {
        Ok(match from_here(path).metadata()? {
            facts if facts.is_file() => Kind::File(facts.len()),
            facts if facts.is_dir() => Kind::Folder,
            _ => Kind::Other,
        })
    }

    fn bytes(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let file = std::fs::File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn list(&self, folder: &Path) -> Vec<(String, bool)> {
        let entries = from_here(folder).read_dir().into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Some((entry.file_name().to_string_lossy().into(), entry.file_type().ok()?.is_dir())))
            .collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        from_here(path).canonicalize().ok()
    }
}
