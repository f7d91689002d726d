//! The steps of a commit, written down first so that they can be undone from any point.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, cannot_write};
use super::names;
use crate::base::{Code, Diagnostic};

const FILE_NAME: &str = "journal.json";

/// How a file is moved. Tests put failures here.
pub(super) type Rename<'a> = &'a dyn Fn(&Path, &Path) -> io::Result<()>;
pub(super) const RENAME: fn(&Path, &Path) -> io::Result<()> = |from, to| fs::rename(from, to);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Journal {
    /// Sorted, so that a folder comes before those in it.
    pub new_folders: BTreeSet<String>,
    pub steps: Vec<Step>,
}

/// Sets aside what is at a place, and puts a staged file there if there is one.
#[derive(Serialize, Deserialize)]
pub(super) struct Step {
    pub place: String,
    pub new: Option<Staged>,
}

/// A file in the staging folder.
#[derive(Serialize, Deserialize)]
pub(super) struct Staged {
    pub number: usize,
    pub hash: String,
}

impl Staged {
    pub fn path(&self, staging: &Path) -> PathBuf {
        staging.join(format!("{}.new", self.number))
    }
}

fn backup_path(staging: &Path, step: usize) -> PathBuf {
    staging.join(format!("{step}.old"))
}

pub(super) fn is_in(staging: &Path) -> bool {
    staging.join(FILE_NAME).is_file()
}

/// Undoes the commit whose journal is in `staging`.
pub(super) fn recover(out: &Path, staging: &Path) -> Result<(), Diagnostic> {
    let read = || Ok(serde_json::from_slice::<Journal>(&fs::read(staging.join(FILE_NAME))?)?);
    read().and_then(|journal| journal.undo(out, staging, &RENAME)).map_err(|error| cannot_undo(staging, &error))
}

fn cannot_undo(staging: &Path, error: &io::Error) -> Diagnostic {
    disk::error_in(
        staging,
        Code::Write,
        format!("cannot put earlier output back from `{}`: {error}", staging.display()),
    )
    .hint("The next run tries again. To give up the earlier output, delete that folder.")
}

impl Journal {
    /// Takes every step or, in the end, none.
    pub fn carry_out(&self, out: &Path, staging: &Path, rename: Rename) -> Result<(), Vec<Diagnostic>> {
        self.save(staging, rename).map_err(|error| vec![cannot_write(out, &error)])?;
        if let Err(failure) = self.apply(out, staging, rename) {
            let stuck = self.undo(out, staging, rename).err().map(|error| cannot_undo(staging, &error));
            return Err([failure].into_iter().chain(stuck).collect());
        }
        let removals = self.steps.iter().filter(|step| step.new.is_none());
        let perhaps_empty: BTreeSet<&str> = removals.flat_map(|step| names::parents(&step.place)).collect();
        for folder in perhaps_empty.iter().rev() {
            let _ = fs::remove_dir(names::join(out, folder));
        }
        Ok(())
    }

    fn save(&self, staging: &Path, rename: Rename) -> io::Result<()> {
        let draft = staging.join("journal.draft");
        let mut file = File::create(&draft)?;
        file.write_all(&serde_json::to_vec(self)?)?;
        file.sync_all()?;
        drop(file);
        rename(&draft, &staging.join(FILE_NAME))
    }

    fn apply(&self, out: &Path, staging: &Path, rename: Rename) -> Result<(), Diagnostic> {
        for folder in &self.new_folders {
            let path = names::join(out, folder);
            fs::create_dir(&path).map_err(|error| cannot_write(&path, &error))?;
        }
        for (index, step) in self.steps.iter().enumerate() {
            let path = names::join(out, &step.place);
            step.apply(&path, staging, index, rename).map_err(|error| cannot_write(&path, &error))?;
        }
        // With the journal gone, the commit stands.
        fs::remove_file(staging.join(FILE_NAME)).map_err(|error| cannot_write(out, &error))
    }

    fn undo(&self, out: &Path, staging: &Path, rename: Rename) -> io::Result<()> {
        // A journal found on disk may have come with a stranger's folder.
        let path_of = |place: &str| {
            let inside = names::stays_inside(place) && !disk::behind_link(out, place);
            inside.then(|| names::join(out, place)).ok_or_else(|| io::Error::other(format!("`{place}` leads outside")))
        };
        for (index, step) in self.steps.iter().enumerate().rev() {
            step.undo(&path_of(&step.place)?, staging, index, rename)?;
        }
        for folder in self.new_folders.iter().rev() {
            let _ = fs::remove_dir(path_of(folder)?);
        }
        fs::remove_file(staging.join(FILE_NAME))
    }
}

impl Step {
    fn apply(&self, path: &Path, staging: &Path, index: usize, rename: Rename) -> io::Result<()> {
        let backup = backup_path(staging, index);
        let Some(new) = &self.new else { return rename(path, &backup) };
        if let Some(kind) = disk::kind(path)? {
            // With a second link as the backup, the place is never empty. Not every disk has links.
            if !kind.is_file() || fs::hard_link(path, &backup).is_err() {
                rename(path, &backup)?;
            }
        }
        rename(&new.path(staging), path)
    }

    /// Safe whether the step was taken wholly, partly or not at all, and safe to repeat. A file edited since stays.
    fn undo(&self, path: &Path, staging: &Path, index: usize, rename: Rename) -> io::Result<()> {
        if let Some(new) = &self.new
            && disk::kind(&new.path(staging))?.is_none()
            && disk::file_hash(path)?.as_ref() == Some(&new.hash)
        {
            rename(path, &new.path(staging))?;
        }
        let backup = backup_path(staging, index);
        if disk::kind(&backup)?.is_some() && disk::kind(path)?.is_none() {
            // The user may have deleted the half-written folder.
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            rename(&backup, path)?;
        }
        Ok(())
    }
}
