//! The files that the documents of one game share, each read or drawn once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::base::observer::KeptSource;
use crate::base::{Diagnostic, SourceFile, locked};
use crate::engine::Bytes;
use crate::picture::{self, Picture, inline_links};
use crate::source::decode::decode;
use crate::template::{Rendered, Templates};
use crate::text::icons;
use crate::view::{Resources, UsedPicture};

/// By the paths that Typst asks for.
#[derive(Default)]
pub struct Store {
    sources: Mutex<HashMap<String, Arc<SourceFile>>>,
    files: Mutex<HashMap<String, Bytes>>,
}

/// Moves an error from a line of a template's output to the line that made it.
pub fn traced(error: Diagnostic, output: &Rendered) -> Diagnostic {
    let line = error.line.unwrap_or(1);
    Diagnostic::error(error.kind, error.message).at(&output.place(line))
}

/// A picture's file. A template is drawn for a size in millimeters, and with another accent if one is given.
pub fn draw(
    templates: &Templates,
    UsedPicture { picture, drawing }: &UsedPicture,
    size: [f64; 2],
    accent: Option<&str>,
) -> Result<Vec<u8>, Diagnostic> {
    let Some(drawing) = drawing else { return Ok(picture.file.bytes.clone()) };
    let drawn = templates.of_file(&picture.file)?.render(&drawing.at(size, accent))?;
    let svg = SourceFile::new(&picture.file.name, drawn.text.trim_end());
    let inlined = inline_links(&svg, &picture.file.inside, &picture.folder);
    inlined.map(String::into_bytes).map_err(|error| traced(error, &drawn))
}

/// As the engine takes it, and in gray for mono.
pub fn in_ink(bytes: Vec<u8>, resources: &Resources) -> Bytes {
    Bytes::new(if resources.mono { picture::in_gray(bytes) } else { bytes })
}

fn remembered<T: Clone>(
    known: &Mutex<HashMap<String, T>>,
    path: &str,
    make: impl FnOnce() -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    if let Some(known) = locked(known).get(path) {
        return Ok(known.clone());
    }
    let made = make()?;
    Ok(locked(known).entry(path.into()).or_insert(made).clone())
}

impl Store {
    pub fn source(&self, templates: &Templates, path: &str) -> Result<Arc<SourceFile>, Diagnostic> {
        remembered(&self.sources, path, || templates.read(&path[1..]).and_then(|file| decode(&file.name, &file.bytes)))
    }

    pub fn file(&self, templates: &Templates, resources: &Resources, path: &str) -> Result<Bytes, Diagnostic> {
        remembered(&self.files, path, || Ok(in_ink(load(templates, resources, &path[1..])?, resources)))
    }

    pub fn everything(&self) -> KeptSource {
        let sources = locked(&self.sources).clone().into_iter().map(|(path, file)| (path, file.text.clone().into()));
        sources.chain(locked(&self.files).iter().map(|(path, bytes)| (path.clone(), bytes.to_vec()))).collect()
    }
}

/// An icon, one of the view's pictures, a template by that path, or else a file of the game's.
fn load(templates: &Templates, resources: &Resources, path: &str) -> Result<Vec<u8>, Diagnostic> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["icon", name, color] => icon(name, color),
        ["own-icon", color, ref steps @ .., _] => own_icon(templates, &steps.join("/"), color),
        // A template is drawn for the size and accent in the file's name: `186.5_40_1f6f78.svg`.
        ["picture", id, name] if let Some(picture) = resources.pictures.get(id) => {
            let mut asked = name.trim_end_matches(".svg").split('_');
            let size = [(); 2].map(|()| asked.next().and_then(|mm| mm.parse().ok()).unwrap_or(100.0));
            draw(templates, picture, size, asked.next())
        }
        _ => match templates.read(path)? {
            file if Picture::is_named_like_one(&file.name) => {
                let at = SourceFile::new(&file.name, "").start();
                Ok(Picture::new(file, &templates.folder, &at)?.file.bytes)
            }
            file => Ok(file.bytes),
        },
    }
}

/// A picture of the user's in a line of text. With a color, only its shape is kept.
fn own_icon(templates: &Templates, path: &str, color: &str) -> Result<Vec<u8>, Diagnostic> {
    let folder = if templates.game_folder.has(path) { &templates.game_folder } else { &templates.folder };
    let file = folder.read(path, crate::base::limits::ASSET_BYTES)?;
    let at = SourceFile::new(&file.name, "").start();
    let Picture { file, format, .. } = Picture::new(file, folder, &at)?;
    if !color.chars().all(|c| c.is_ascii_hexdigit()) {
        return Ok(file.bytes);
    }
    let square = r#"width="100" height="100""#;
    let mask = format!(
        r#"<mask id="shape" mask-type="alpha"><image {square} href="{}"/></mask>"#,
        format.data_url(&file.bytes)
    );
    let ink = format!(r##"<rect {square} fill="#{color}" mask="url(#shape)"/>"##);
    Ok(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {square}>{mask}{ink}</svg>"#).into_bytes())
}

fn icon(name: &str, color: &str) -> Result<Vec<u8>, Diagnostic> {
    let outline = icons::path(name).ok_or_else(|| icons::unknown(name))?;
    let color: String = color.chars().take_while(char::is_ascii_hexdigit).collect();
    let path = format!(r##"<path fill="#{color}" d="{outline}"/>"##);
    Ok(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{path}</svg>"#).into_bytes())
}
