//! What a command's argument names: a file on disk, or something built in.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::folder::read_file;
use super::{File, Folder};
use crate::base::limits;
use crate::base::{Code, Diagnostic, suggest};

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");
/// The files beside the built-in games that are not zines.
const NOT_ZINES: [&str; 2] = ["labels", "presets"];

/// A file, and the folder that it may read.
pub struct Input {
    pub folder: Folder,
    pub file: File,
}

pub fn built_in_ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = DATA.dirs().filter_map(|dir| dir.path().to_str()).collect();
    ids.sort_unstable();
    ids
}

pub fn embedded_data() -> Folder {
    Folder::Embedded { files: &DATA, shown_as: "data" }
}

impl Input {
    /// A file, a folder that holds `game.yaml`, or else the id of something built in.
    pub fn find(name: &str) -> Result<Self, Diagnostic> {
        let path = Path::new(name);
        let in_folder = ["game.yaml", "game.yml", "zine.yaml"].iter().map(|file| path.join(file));
        match std::iter::once(path.to_owned()).chain(in_folder).find(|path| path.is_file()) {
            Some(path) => Self::at(&path),
            None if crate::source::spreadsheet::is_spreadsheet(name) => Self::at(path),
            None => Self::built_in(name),
        }
    }

    pub fn built_in(id: &str) -> Result<Self, Diagnostic> {
        let (folder, file) = match DATA.get_dir(id).filter(|_| built_in_ids().contains(&id)) {
            Some(files) => (Folder::Embedded { files, shown_as: "data" }, "game.yaml".to_owned()),
            None => (embedded_data(), format!("{id}.yaml")),
        };
        let Some(file) = folder.read(&file, limits::YAML_BYTES).ok().filter(|_| !NOT_ZINES.contains(&id)) else {
            let message = format!("`{id}` is not a file, a folder with game.yaml, or a built-in game");
            return Err(Diagnostic::error(Code::MissingFile, message).in_file(id).hint(suggest(id, built_in_ids())));
        };
        Ok(Self { folder, file })
    }

    /// What a command run in its folder would call it.
    pub fn name(&self) -> String {
        match &self.folder {
            Folder::Embedded { files, .. } if self.file.inside == "game.yaml" => files.path().display().to_string(),
            Folder::Embedded { .. } => self.file.stem().into(),
            Folder::Disk(_) => self.file.inside.clone(),
        }
    }

    pub fn at(path: &Path) -> Result<Self, Diagnostic> {
        let name = path.display().to_string();
        let most = if crate::source::spreadsheet::is_spreadsheet(&name) {
            limits::SPREADSHEET_BYTES
        } else {
            limits::YAML_BYTES
        };
        let bytes = read_file(path, most).map_err(|error| error.in_file(&name))?;
        let inside = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            folder: Folder::Disk(path.parent().unwrap_or(Path::new("")).to_owned()),
            file: File { name, inside, bytes },
        })
    }
}
