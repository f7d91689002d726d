//! Pictures, checked and made self-contained.

use super::format::{PictureFormat, checked_format};
use super::inline_links;
use crate::base::hash::sha256;
use crate::base::{Diagnostic, Place, SourceFile};
use crate::files::{File, Folder, is_built_in};

#[derive(Debug)]
pub struct Picture {
    pub file: File,
    pub format: PictureFormat,
    /// A hash of its bytes.
    pub id: String,
    pub folder: Folder,
    /// Where it is first named.
    pub at: Place,
}

impl Picture {
    pub fn is_named_like_one(name: &str) -> bool {
        [".png", ".jpg", ".jpeg", ".svg", ".svg.tera"].iter().any(|end| name.to_lowercase().ends_with(end))
    }

    /// Whether it is a template that draws icons, which need credit.
    pub fn draws_icons(&self) -> bool {
        self.format == PictureFormat::Template && self.file.bytes.windows(9).any(|word| word == b"icon_path")
    }

    /// Whether it is one of Deckle's own drawings, unchanged.
    pub fn is_built_in(&self) -> bool {
        is_built_in(&SourceFile::new(&self.file.name, String::from_utf8_lossy(&self.file.bytes)))
    }

    pub fn new(mut file: File, folder: &Folder, at: &Place) -> Result<Self, Diagnostic> {
        let format = if file.name.ends_with(".tera") { PictureFormat::Template } else { checked_format(&file)? };
        if format == PictureFormat::Svg {
            let source = crate::source::decode::decode(&file.name, &file.bytes)?;
            file.bytes = inline_links(&source, &file.inside, folder)?.into_bytes();
        }
        let id = sha256(&file.bytes)[..20].to_owned();
        Ok(Self { file, format, id, folder: folder.clone(), at: at.clone() })
    }
}
