//! What a command's argument names: a user's file, or something built in.

use std::path::Path;
use std::sync::Arc;

use super::names::{is_markdown, is_spreadsheet, natural_order};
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
    /// A file, a folder that holds `game.yaml`, the id of something built in, or else a folder of Markdown.
    pub fn find(files: &Arc<dyn Files>, name: &str) -> Result<Self, Diagnostic> {
        let path = Path::new(name);
        let in_folder = ["game.yaml", "game.yml", "zine.yaml"].iter().map(|file| path.join(file));
        match std::iter::once(path.to_owned()).chain(in_folder).find(|path| files.is_file(path)) {
            Some(path) => Self::at(files, &path),
            None if is_spreadsheet(name) || is_markdown(name) => Self::at(files, path),
            None => Self::built_in(name).or_else(|unknown| {
                let near_miss = || files.near_miss(&path.join("game.yaml")).or_else(|| files.near_miss(path));
                Self::of_chapters(files, path).ok_or_else(|| match near_miss() {
                    Some(hint) => unknown.with_only_hint(&hint),
                    None => unknown,
                })
            }),
        }
    }

    /// A folder of chapters stands as an empty Markdown file that is named after it.
    fn of_chapters(files: &Arc<dyn Files>, path: &Path) -> Option<Self> {
        let real = files.real_path(path).filter(|_| files.is_folder(path))?;
        let inside = format!("{}.md", real.file_name().map_or("zine".into(), |name| name.to_string_lossy()));
        let file = File { name: path.display().to_string(), inside, bytes: Vec::new() };
        Some(Self { folder: Folder::new(files, path), file }).filter(|input| !input.chapter_paths().is_empty())
    }

    /// A Markdown file, or a folder of them.
    pub fn is_manuscript(&self) -> bool {
        is_markdown(&self.file.inside)
    }

    /// A manuscript's one file, or those of its folder in their natural order.
    pub fn chapters(&self) -> Result<Vec<File>, Diagnostic> {
        if is_markdown(&self.file.name) {
            return Ok(vec![self.file.clone()]);
        }
        self.chapter_paths().iter().map(|path| self.folder.read(path, limits::YAML_BYTES)).collect()
    }

    /// Writing tools keep their own files and their drafts under names that start with a dot or an underscore.
    fn chapter_paths(&self) -> Vec<String> {
        let is_hidden = |step: &str| step.starts_with(['.', '_']) && step != "_index.md" || step == "node_modules";
        let mut paths = self.folder.files();
        paths.retain(|path| is_markdown(path) && !path.split('/').any(is_hidden));
        paths.sort_by_cached_key(|path| natural_order(path));
        paths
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
