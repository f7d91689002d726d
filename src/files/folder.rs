//! The only door to a game's files. Nothing outside its folder comes through.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::Dir;
use unicode_normalization::UnicodeNormalization;

use crate::base::limits;
use crate::base::{Code, Diagnostic, closest};

#[derive(Clone, Debug)]
pub enum Folder {
    Disk(PathBuf),
    Embedded { files: &'static Dir<'static>, shown_as: &'static str },
}

#[derive(Clone, Debug)]
pub struct File {
    /// The path to show in messages.
    pub name: String,
    /// The path within the folder, with forward slashes.
    pub inside: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// The place in the folder of a path that this file names.
    pub fn sibling(inside: &str, path: &str) -> String {
        match inside.rsplit_once('/') {
            Some((folder, _)) if !is_absolute(path) => format!("{folder}/{path}"),
            _ => path.to_owned(),
        }
    }

    pub fn stem(&self) -> &str {
        let name = self.inside.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.contains(':')
}

/// The steps of a path typed on any system, unless it leaves the folder.
fn steps(path: &str) -> Option<Vec<&str>> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()?),
            _ => steps.push(step),
        }
    }
    (!is_absolute(path)).then_some(steps)
}

pub(super) fn read_file(path: &Path, most: u64) -> Result<Vec<u8>, Diagnostic> {
    let unreadable =
        |reason: String| Diagnostic::error(Code::MissingFile, format!("cannot read `{}`: {reason}", path.display()));
    let facts = path.metadata().map_err(|error| unreadable(error.kind().to_string()))?;
    if !facts.is_file() {
        return Err(unreadable("it is not a file".into()));
    }
    if facts.len() > most {
        return Err(limits::exceeded(&format!("the size of `{}`", path.display()), format!("{} MiB", most >> 20)));
    }
    let mut bytes = Vec::with_capacity(facts.len() as usize);
    let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(error.kind().to_string()))?;
    Ok(bytes)
}

impl Folder {
    /// Tells it from other folders without naming this machine's: its path from here, or else its own name.
    pub fn landmark(&self) -> String {
        let Self::Disk(path) = self else { return String::new() };
        let whole = |path: &Path| Path::new(".").join(path).canonicalize().unwrap_or_default();
        let (path, here) = (whole(path), whole(Path::new("")));
        let steps = path.strip_prefix(here).unwrap_or(Path::new(path.file_name().unwrap_or_default()));
        steps.iter().fold("./".into(), |landmark, step| landmark + &step.to_string_lossy() + "/")
    }

    pub fn read(&self, path: &str, most: u64) -> Result<File, Diagnostic> {
        let outside = || {
            Diagnostic::error(
                Code::OutsideProject,
                format!("`{path}` lies outside the folder of the game or spreadsheet"),
            )
            .hint("Copy the file into the folder, and name it by its path from there.")
        };
        let missing = |name: &str| {
            let files = self.files();
            let similar = closest(path, files.iter().map(String::as_str));
            let hint = similar
                .map_or("Paths start from the file that names them.".into(), |file| format!("Did you mean `{file}`?"));
            Diagnostic::error(Code::MissingFile, format!("there is no file `{name}`")).hint(hint)
        };
        let inside = steps(path).ok_or_else(outside)?.join("/");
        match self {
            Self::Embedded { files, shown_as } => {
                let full = files.path().join(&inside);
                let name = format!("{shown_as}/{}", full.display()).replace('\\', "/");
                let bytes = files.get_file(&full).ok_or_else(|| missing(&name))?.contents().to_vec();
                Ok(File { name, inside, bytes })
            }
            Self::Disk(root) => {
                let name = root.join(&inside).display().to_string();
                // macOS stores accents decomposed, and the file may have come from there.
                let real = root
                    .join(&inside)
                    .canonicalize()
                    .or_else(|_| root.join(inside.nfd().collect::<String>()).canonicalize());
                let real = real.map_err(|_| missing(&name))?;
                if !root.join(".").canonicalize().is_ok_and(|root| real.starts_with(root)) {
                    return Err(outside());
                }
                Ok(File { name, inside, bytes: read_file(&real, most)? })
            }
        }
    }

    pub fn has(&self, path: &str) -> bool {
        match self {
            Self::Embedded { files, .. } => files.get_file(files.path().join(path)).is_some(),
            Self::Disk(root) => steps(path).is_some_and(|steps| root.join(steps.join("/")).is_file()),
        }
    }

    pub fn files(&self) -> Vec<String> {
        self.files_under("")
    }

    /// The paths of the files in a subfolder, sorted; on disk, to a depth and number that keep this quick.
    pub fn files_under(&self, subfolder: &str) -> Vec<String> {
        let prefix = if subfolder.is_empty() { String::new() } else { format!("{subfolder}/") };
        let mut found = Vec::new();
        match self {
            Self::Embedded { files, .. } => list_embedded(files, files.path(), &mut found),
            Self::Disk(root) => list_disk(&root.join(".").join(subfolder), &prefix, &mut found),
        }
        found.retain(|path| path.starts_with(&prefix));
        found.sort();
        found
    }
}

fn list_embedded(dir: &Dir<'_>, root: &Path, found: &mut Vec<String>) {
    let inside = dir.files().filter_map(|file| file.path().strip_prefix(root).ok());
    found.extend(inside.map(|path| path.to_string_lossy().replace('\\', "/")));
    dir.dirs().for_each(|dir| list_embedded(dir, root, found));
}

fn list_disk(dir: &Path, prefix: &str, found: &mut Vec<String>) {
    for entry in dir.read_dir().into_iter().flatten().flatten() {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match entry.file_type() {
            _ if found.len() >= 5_000 => return,
            Ok(kind) if kind.is_dir() && name.matches('/').count() < 4 => {
                list_disk(&entry.path(), &format!("{name}/"), found)
            }
            Ok(kind) if !kind.is_dir() => found.push(name),
            _ => {}
        }
    }
}
