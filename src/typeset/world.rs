//! Everything that Typst may read, and its errors traced back to the templates.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value as Json;
use typst::diag::{FileError, FileResult, Severity, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, WorldExt};

use super::{Fonts, gray};
use crate::base::activity::Running;
use crate::base::{Code, Diagnostic, Place, SourceFile};
use crate::files::{File, Folder};
use crate::game::{Game, Picture, PictureFormat, inline_links};
use crate::source::decode::decode;
use crate::template::{Rendered, Templates};
use crate::text::icons;
use crate::view::Scene;

const MAIN: &str = "(rendered).typ";

/// What the documents of one game share, each read and parsed once.
pub struct Workshop {
    pub templates: Templates,
    pub fonts: Arc<Fonts>,
    sources: Mutex<HashMap<FileId, (Source, Arc<SourceFile>)>>,
    /// By path, and whether in gray.
    files: Mutex<HashMap<(FileId, bool), Bytes>>,
}

pub struct World<'a> {
    workshop: &'a Workshop,
    main: &'a Rendered,
    main_id: FileId,
    scene: &'a Scene,
    generated: Mutex<HashMap<FileId, Source>>,
    /// Files that no other document will ask for.
    passing: Mutex<HashMap<(FileId, bool), Bytes>>,
    /// Why files were refused, in our words and with our codes.
    refusals: Mutex<Vec<Diagnostic>>,
    /// Whatever Typst has read may be running until it is done.
    running: Mutex<Running>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Moves an error from a line of a template's output to the line that made it.
pub fn traced(error: Diagnostic, output: &Rendered) -> Diagnostic {
    let line = error.line.unwrap_or(1);
    Diagnostic::error(error.kind, error.message).at(&output.place(line))
}

/// Shared by all games, and by each refresh of a preview.
#[comemo::memoize]
fn parse(id: FileId, name: &str, bytes: &[u8]) -> Result<(Source, Arc<SourceFile>), Diagnostic> {
    decode(name, bytes).map(|file| (Source::new(id, file.text.clone()), file))
}

impl Workshop {
    pub fn new(game: &Game, fonts: Arc<Fonts>) -> Self {
        let templates = Templates::new(game.library.clone(), game.folder.clone());
        Self { templates, fonts, sources: Mutex::default(), files: Mutex::default() }
    }

    /// Lets templates read this folder in place of the game's.
    pub fn within(mut self, folder: Option<Folder>) -> Self {
        self.templates.folder = folder.unwrap_or(self.templates.folder);
        self
    }

    /// A picture's file. A template is drawn with what it `sees`, for a size in millimeters.
    pub fn draw(&self, picture: &Picture, mut sees: Json, size: [f64; 2]) -> Result<Vec<u8>, Diagnostic> {
        if picture.format != PictureFormat::Template {
            return Ok(picture.file.bytes.clone());
        }
        (sees["width"], sees["height"]) = (size[0].max(1.0).into(), size[1].max(1.0).into());
        let drawn = self.templates.of_file(&picture.file)?.render(&sees)?;
        let svg = SourceFile::new(&picture.file.name, drawn.text.trim_end());
        let inlined = inline_links(&svg, &picture.file.inside, &picture.folder);
        inlined.map(String::into_bytes).map_err(|error| traced(error, &drawn))
    }

    /// A template by that path, or else a file of the game's.
    fn read(&self, id: FileId) -> Result<File, Diagnostic> {
        if *id.root() != VirtualRoot::Project {
            return Err(Diagnostic::error(Code::OutsideProject, "templates cannot use Typst packages")
                .hint("Copy what you need into the game's folder."));
        }
        self.templates.read(id.vpath().get_without_slash())
    }
}

impl<'a> World<'a> {
    pub fn new(workshop: &'a Workshop, main: &'a Rendered, scene: &'a Scene) -> Self {
        let path = VirtualPath::new(main.template.beside(&format!("{}{MAIN}", scene.name)))
            .or_else(|_| VirtualPath::new(MAIN));
        let main_id = RootedPath::new(VirtualRoot::Project, path.expect("a constant path")).intern();
        let (generated, passing, refusals, running) = Default::default();
        Self { workshop, main, main_id, scene, generated, passing, refusals, running }
    }

    fn rendered(&self, id: FileId) -> Option<&Rendered> {
        if id == self.main_id { Some(self.main) } else { self.scene.sources.get(id.vpath().get_with_slash()) }
    }

    /// Writes the generated source and all that it has read, for the Typst command line to compile.
    pub fn keep_source(&self, folder: &std::path::Path) -> std::io::Result<()> {
        let sources = locked(&self.workshop.sources).values().map(|(source, _)| source.clone()).collect::<Vec<_>>();
        let sources = sources.into_iter().chain(locked(&self.generated).values().cloned().collect::<Vec<_>>());
        let files: Vec<_> = locked(&self.workshop.files).iter().map(|((id, _), bytes)| (*id, bytes.to_vec())).collect();
        for (id, bytes) in sources.map(|source| (source.id(), source.text().into())).chain(files) {
            let name = if id == typst::World::main(self) { "main.typ" } else { id.vpath().get_without_slash() };
            std::fs::create_dir_all(folder.join(name).parent().unwrap_or(folder))?;
            std::fs::write(folder.join(name), bytes)?;
        }
        Ok(())
    }

    fn refuse(&self, reason: Diagnostic) -> FileError {
        let error = FileError::Other(Some(reason.message.as_str().into()));
        locked(&self.refusals).push(reason);
        error
    }

    fn load(&self, id: FileId) -> Result<Vec<u8>, Diagnostic> {
        let bytes = match id.vpath().get_without_slash().split('/').collect::<Vec<_>>()[..] {
            ["icon", name, color] => {
                let path = icons::path(name).ok_or_else(|| icons::unknown(name))?;
                let color: String = color.chars().take_while(char::is_ascii_hexdigit).collect();
                format!(r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="#{color}" d="{path}"/></svg>"##).into_bytes()
            }
            _ if let Some(drawing) = self.rendered(id) => drawing.text.clone().into_bytes(),
            ["picture", id, name] if self.scene.pictures.contains_key(id) => self.picture(id, name)?,
            _ => {
                let file = self.workshop.read(id)?;
                let is_picture = Picture::is_named_like_one(&file.name);
                let at = SourceFile::new(&file.name, "").start();
                if is_picture {
                    Picture::new(file, &self.workshop.templates.folder, &at)?.file.bytes
                } else {
                    file.bytes
                }
            }
        };
        Ok(if self.scene.mono { gray::picture(bytes) } else { bytes })
    }

    /// A template is drawn for the size and accent in the file's name: `186.5_40_1f6f78.svg`.
    fn picture(&self, id: &str, name: &str) -> Result<Vec<u8>, Diagnostic> {
        let (picture, sees) = &self.scene.pictures[id];
        let mut asked = name.trim_end_matches(".svg").split('_');
        let size = [(); 2].map(|()| asked.next().and_then(|mm| mm.parse().ok()).unwrap_or(100.0));
        let mut sees = sees.clone();
        if let Some(accent) = asked.next() {
            sees["inks"]["accent"] = format!("#{accent}").into();
        }
        self.workshop.draw(picture, sees, size)
    }

    /// Where a span lies, and whether that is in one of Deckle's own templates.
    fn place(&self, span: DiagSpan) -> Option<(Place, bool)> {
        let (id, range) = (span.id()?, self.range(span)?);
        let source = typst::World::source(self, id).ok()?;
        let (line, column) = source.lines().byte_to_line_column(range.start)?;
        let place = match self.rendered(id) {
            Some(rendered) => rendered.place(line + 1),
            None => locked(&self.workshop.sources).get(&id)?.1.place(line + 1, column + 1, range.len()),
        };
        let is_ours = crate::files::Library::is_built_in(&place.file);
        Some((place, is_ours))
    }

    /// The first place in the call stack that the user wrote, or else the innermost.
    fn blame(&self, found: &SourceDiagnostic) -> Option<Place> {
        let spans = std::iter::once(found.span).chain(found.trace.iter().map(|step| step.span.into()));
        let places: Vec<_> = spans.take(40).filter_map(|span| self.place(span)).collect();
        places.iter().find(|(_, is_ours)| !is_ours).or(places.first()).map(|(place, _)| place.clone())
    }

    pub fn explain(&self, found: &SourceDiagnostic) -> Diagnostic {
        let message = found.message.as_str();
        let refusal = locked(&self.refusals).iter().find(|refusal| message.contains(&refusal.message)).cloned();
        let picture = self.scene.pictures.iter().find(|(id, _)| {
            found.span.id().is_some_and(|file| file.vpath().get_with_slash().contains(*id)) || message.contains(*id)
        });
        let diagnostic = match (refusal, found.severity) {
            (Some(refusal), _) if refusal.line.is_some() => return refusal,
            (Some(refusal), _) => refusal,
            _ if message.contains("escape") && message.contains("root") => {
                Diagnostic::error(Code::OutsideProject, "this path leaves the folder that templates may read")
            }
            _ if message.contains("infinite") || message.contains("depth exceeded") => {
                Diagnostic::error(Code::Limit, message)
            }
            (None, Severity::Error) => {
                found.hints.iter().fold(Diagnostic::error(Code::Template, message), |error, hint| error.hint(&hint.v))
            }
            (None, Severity::Warning) => Diagnostic::warning(Code::Template, message),
        };
        match picture.map(|(_, (picture, _))| picture.at.clone()).or_else(|| self.blame(found)) {
            Some(place) => diagnostic.at(&place),
            None => diagnostic.at(&self.main.place(1)),
        }
    }

    pub fn explain_errors(&self, errors: &[SourceDiagnostic]) -> Vec<Diagnostic> {
        errors.iter().take(10).map(|error| self.explain(error)).collect()
    }
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &super::native::LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.workshop.fonts.book
    }

    fn main(&self) -> FileId {
        self.main_id
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if let Some(rendered) = self.rendered(id) {
            return Ok(locked(&self.generated)
                .entry(id)
                .or_insert_with(|| {
                    rendered.sources().for_each(|source| locked(&self.running).add(source));
                    Source::new(id, rendered.text.clone())
                })
                .clone());
        }
        if let Some((source, file)) = locked(&self.workshop.sources).get(&id) {
            locked(&self.running).add(file);
            return Ok(source.clone());
        }
        let read = self.workshop.read(id).and_then(|file| parse(id, &file.name, &file.bytes));
        let (source, file) = read.map_err(|error| self.refuse(error))?;
        locked(&self.running).add(&file);
        locked(&self.workshop.sources).insert(id, (source.clone(), file));
        Ok(source)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let key = (id, self.scene.mono);
        let files = if self.rendered(id).is_some() { &self.passing } else { &self.workshop.files };
        if let Some(bytes) = locked(files).get(&key) {
            return Ok(bytes.clone());
        }
        let bytes = Bytes::new(self.load(id).map_err(|error| self.refuse(error))?);
        locked(files).insert(key, bytes.clone());
        Ok(bytes)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.workshop.fonts.fonts.get(index).cloned()
    }

    /// No date, so that the same input gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
