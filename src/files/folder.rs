//! The only door to a game's files. Nothing outside its folder comes through.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::built_in::BuiltIn;
use super::system::Files;
use crate::base::{Code, Diagnostic, closest};

/// These keep a listing quick where a spreadsheet lies in a home folder.
const MOST_LISTED: usize = 5_000;
const DEEPEST_LISTED: usize = 4;

#[derive(Clone)]
pub struct Folder {
    pub(super) files: Arc<dyn Files>,
    pub(super) root: PathBuf,
    pub is_built_in: bool,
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
        Self::stem_of(&self.inside)
    }

    pub fn stem_of(path: &str) -> &str {
        let name = path.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.contains(':')
}

/// A path typed on any system as one within the folder, unless it leaves the folder.
fn inside(path: &str) -> Option<String> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()?),
            _ => steps.push(step),
        }
    }
    (!is_absolute(path)).then(|| steps.join("/"))
}

impl std::fmt::Debug for Folder {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.root.fmt(out)
    }
}

impl Folder {
    pub fn new(files: &Arc<dyn Files>, root: &Path) -> Self {
        Self { files: files.clone(), root: root.into(), is_built_in: false }
    }

    /// `data`, `templates`, or a folder in one of them.
    pub fn built_in(root: &str) -> Self {
        Self { files: Arc::new(BuiltIn), root: root.into(), is_built_in: true }
    }

    /// Tells it from other folders without naming this machine's: its path from here, or else its own name.
    pub fn short_path(&self) -> String {
        if self.is_built_in {
            return String::new();
        }
        let [path, here] = [&self.root, Path::new("")].map(|path| self.files.real_path(path).unwrap_or_default());
        let steps = path.strip_prefix(here).unwrap_or(Path::new(path.file_name().unwrap_or_default()));
        steps.iter().fold("./".into(), |short, step| short + &step.to_string_lossy() + "/")
    }

    pub fn read(&self, path: &str, most: u64) -> Result<File, Diagnostic> {
        let outside = || {
            let message = format!("`{path}` lies outside the folder of the game or spreadsheet");
            Diagnostic::error(Code::OutsideProject, message)
                .hint("Copy the file into the folder, and name it by its path from there.")
        };
        let inside = inside(path).ok_or_else(outside)?;
        let name = self.root.join(&inside).display().to_string();
        let name = if self.is_built_in { name.replace('\\', "/") } else { name };
        let find = |inside: &str| self.files.real_path(&self.root.join(inside));
        // macOS stores accents decomposed, and the file may have come from there.
        let real = find(&inside).or_else(|| find(&inside.nfd().collect::<String>()));
        let real = real.ok_or_else(|| self.missing(path, &name))?;
        if !self.files.real_path(&self.root).is_some_and(|root| real.starts_with(root)) {
            return Err(outside());
        }
        Ok(File { name, inside, bytes: self.files.read(&real, most)? })
    }

    fn missing(&self, path: &str, name: &str) -> Diagnostic {
        let hint = match closest(path, self.files().iter().map(String::as_str)) {
            Some(similar) => format!("Did you mean `{similar}`?"),
            None => "Paths start from the file that names them.".into(),
        };
        Diagnostic::error(Code::MissingFile, format!("there is no file `{name}`")).hint(hint)
    }

    pub fn has(&self, path: &str) -> bool {
        inside(path).is_some_and(|inside| self.files.is_file(&self.root.join(inside)))
    }

    pub fn files(&self) -> Vec<String> {
        self.files_under("")
    }

    /// The paths of the files in a subfolder, sorted.
    pub fn files_under(&self, subfolder: &str) -> Vec<String> {
        let mut found = Vec::new();
        self.list(&if subfolder.is_empty() { String::new() } else { format!("{subfolder}/") }, &mut found);
        found.sort();
        found
    }

    fn list(&self, prefix: &str, found: &mut Vec<String>) {
        for (name, is_folder) in self.files.list(&self.root.join(prefix)) {
            let path = format!("{prefix}{name}");
            match is_folder {
                _ if found.len() >= MOST_LISTED => return,
                true if path.matches('/').count() < DEEPEST_LISTED => self.list(&format!("{path}/"), found),
                true => {}
                false => found.push(path),
            }
        }
    }
}
