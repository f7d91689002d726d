//! What a command's argument names: a user's file, or something built in.

use std::path::Path;
use std::sync::Arc;

use super::names::is_spreadsheet;
use super::{File, Files, Folder, built_in_ids};
use crate::base::{Code, Diagnostic, limits, suggest};

/// The files beside the built-in games that are not zines.
const NOT_ZINES: [&str; 2] = ["labels", "presets"];

/// A file, and the folder that it may read.
pub struct Input {
    pub folder: Folder,
    pub file: File,
}

impl Input {
    /// A file, a folder that holds `game.yaml`, or else the id of something built in.
    pub fn find(files: &Arc<dyn Files>, name: &str) -> Result<Self, Diagnostic> {
        let path = Path::new(name);
        let in_folder = ["game.yaml", "game.yml", "zine.yaml"].iter().map(|file| path.join(file));
        match std::iter::once(path.to_owned()).chain(in_folder).find(|path| files.is_file(path)) {
            Some(path) => Self::at(files, &path),
            None if is_spreadsheet(name) => Self::at(files, path),
            None => Self::built_in(name),
        }
    }

    pub fn at(files: &Arc<dyn Files>, path: &Path) -> Result<Self, Diagnostic> {
        let name = path.display().to_string();
        let most = if is_spreadsheet(&name) { limits::SPREADSHEET_BYTES } else { limits::YAML_BYTES };
        let bytes = files.read(path, most).map_err(|error| error.in_file(&name))?;
        let inside = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            folder: Folder::new(files, path.parent().unwrap_or(Path::new(""))),
            file: File { name, inside, bytes },
        })
    }

    /// A file in a folder, which may read only its own part of that folder.
    pub fn within(folder: &Folder, path: &str) -> Result<Self, Diagnostic> {
        let file = folder.read(path, limits::YAML_BYTES)?;
        Self::at(&folder.files, &folder.root.join(file.inside))
    }

    pub fn built_in(id: &str) -> Result<Self, Diagnostic> {
        let (folder, file) = match built_in_ids().contains(&id) {
            true => (Folder::built_in(&format!("data/{id}")), "game.yaml".to_owned()),
            false => (Folder::built_in("data"), format!("{id}.yaml")),
        };
        let Some(file) = folder.read(&file, limits::YAML_BYTES).ok().filter(|_| !NOT_ZINES.contains(&id)) else {
            let message = format!("`{id}` is not a file, a folder with game.yaml, or a built-in game");
            return Err(Diagnostic::error(Code::MissingFile, message).in_file(id).hint(suggest(id, built_in_ids())));
        };
        Ok(Self { folder, file })
    }

    /// What a command run in its folder would call it.
    pub fn name(&self) -> String {
        match self.folder.is_built_in {
            true if self.file.inside == "game.yaml" => {
                self.folder.root.file_name().unwrap_or_default().to_string_lossy().into()
            }
            true => self.file.stem().into(),
            false => self.file.inside.clone(),
        }
    }
}
