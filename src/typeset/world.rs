//! Everything that Typst may read, and its errors traced back to the templates.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use typst::diag::{FileError, FileResult, Severity, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};

use super::{Fonts, gray};
use crate::activity::Running;
use crate::diagnostic::{Diagnostic, Place, SourceFile};
use crate::game::{Game, PictureFormat, inline_links};
use crate::limits;
use crate::source::decode::decode;
use crate::source::{File, Folder};
use crate::template::view::Scene;
use crate::template::{Rendered, Templates};
use crate::text::icons;

const MAIN: &str = "/main.typ";

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// What the documents of one game share, each read and parsed once.
pub struct Workshop {
    pub templates: Templates,
    pub fonts: Arc<Fonts>,
    folder: Folder,
    sources: Mutex<HashMap<FileId, (Source, Arc<SourceFile>)>>,
    /// By path, and whether in gray.
    files: Mutex<HashMap<(FileId, bool), Bytes>>,
}

pub struct World<'a> {
    workshop: &'a Workshop,
    main: &'a Rendered,
    scene: &'a Scene,
    generated: Mutex<HashMap<FileId, Source>>,
    /// Why files were refused, in our words and with our codes.
    refusals: Mutex<Vec<Diagnostic>>,
    /// Whatever Typst has read may be running until it is done.
    running: Mutex<Running>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workshop {
    pub fn new(game: &Game, fonts: Arc<Fonts>) -> Self {
        let templates = Templates::new(game.library.clone());
        Self { templates, fonts, folder: game.folder.clone(), sources: Mutex::default(), files: Mutex::default() }
    }

    /// A template by that path, or else a file of the game's.
    fn read(&self, id: FileId) -> Result<File, Diagnostic> {
        if *id.root() != VirtualRoot::Project {
            return Err(Diagnostic::error("outside-project", "templates cannot use Typst packages")
                .hint("Copy what you need into the game's folder."));
        }
        let path = id.vpath().get_without_slash();
        self.templates.library.read(path).unwrap_or_else(|| self.folder.read(path, limits::ASSET_BYTES))
    }
}

impl<'a> World<'a> {
    pub fn new(workshop: &'a Workshop, main: &'a Rendered, scene: &'a Scene) -> Self {
        Self {
            workshop,
            main,
            scene,
            generated: Mutex::default(),
            refusals: Mutex::default(),
            running: Mutex::default(),
        }
    }

    fn rendered(&self, id: FileId) -> Option<&Rendered> {
        let path = id.vpath().get_with_slash();
        if path == MAIN { Some(self.main) } else { self.scene.sources.get(path) }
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
            ["picture", id, name] if self.scene.pictures.contains_key(id) => self.picture(id, name)?,
            _ => {
                let file = self.workshop.read(id)?;
                let is_picture = crate::game::Picture::is_named_like_one(&file.name);
                let at = SourceFile::new(&file.name, "").start();
                if is_picture {
                    crate::game::Picture::new(file, &self.workshop.folder, &at)?.file.bytes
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
        if picture.format != PictureFormat::Template {
            return Ok(picture.file.bytes.clone());
        }
        let mut asked = name.trim_end_matches(".svg").split('_');
        let mut sees = sees.clone();
        for side in ["width", "height"] {
            sees[side] = asked.next().and_then(|mm| mm.parse::<f64>().ok()).unwrap_or(100.0).max(1.0).into();
        }
        if let Some(accent) = asked.next() {
            sees["inks"]["accent"] = format!("#{accent}").into();
        }
        let drawn = self.workshop.templates.of_file(&picture.file)?.render(&sees)?;
        let inlined = inline_links(
            &SourceFile::new(&picture.file.name, drawn.text.trim_end()),
            &picture.file.inside,
            &picture.folder,
        );
        inlined.map(String::into_bytes).map_err(|error| {
            let line = error.line.unwrap_or(1);
            Diagnostic::error(error.code, error.message).at(&drawn.place(line))
        })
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
        let is_ours = crate::source::Library::is_built_in(&place.file);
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
                Diagnostic::error("outside-project", "this path leaves the game's folder")
            }
            _ if message.contains("infinite") || message.contains("depth exceeded") => {
                Diagnostic::error("limit", message)
            }
            (None, Severity::Error) => {
                found.hints.iter().fold(Diagnostic::error("template", message), |error, hint| error.hint(&hint.v))
            }
            (None, Severity::Warning) => Diagnostic::warning("template", message),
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
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.workshop.fonts.book
    }

    fn main(&self) -> FileId {
        RootedPath::new(VirtualRoot::Project, VirtualPath::new(MAIN).expect("a constant path")).intern()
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
        let mut sources = locked(&self.workshop.sources);
        if let Some((source, file)) = sources.get(&id) {
            locked(&self.running).add(file);
            return Ok(source.clone());
        }
        let file = self
            .workshop
            .read(id)
            .and_then(|file| decode(&file.name, &file.bytes))
            .map_err(|error| self.refuse(error))?;
        locked(&self.running).add(&file);
        let source = Source::new(id, file.text.clone());
        sources.insert(id, (source.clone(), file));
        Ok(source)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let key = (id, self.scene.mono);
        if let Some(bytes) = locked(&self.workshop.files).get(&key) {
            return Ok(bytes.clone());
        }
        let bytes = Bytes::new(self.load(id).map_err(|error| self.refuse(error))?);
        locked(&self.workshop.files).insert(key, bytes.clone());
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
