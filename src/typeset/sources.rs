//! What Typst may read for one document, and its errors traced back to the templates.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::store::{Store, in_ink};
use crate::base::observer::{KeptSource, Running};
use crate::base::{Diagnostic, Place, SourceFile, locked};
use crate::engine::{Bytes, Complaint, Sources, Span};
use crate::files::is_built_in;
use crate::template::{Rendered, Templates};
use crate::view::Resources;

pub struct DocumentSources<'a> {
    templates: &'a Templates,
    store: &'a Store,
    resources: &'a Resources,
    main: &'a Rendered,
    main_path: String,
    /// Whatever Typst has read may be running until it is done.
    running: Mutex<Running>,
    /// Whether a template may draw a picture in a tiling, where no stand-in can be exchanged.
    has_tiling: AtomicBool,
}

impl<'a> DocumentSources<'a> {
    pub fn new(templates: &'a Templates, store: &'a Store, resources: &'a Resources, main: &'a Rendered) -> Self {
        let main_path = main.template.beside(&format!("{}(rendered).typ", resources.name));
        Self {
            templates,
            store,
            resources,
            main,
            main_path,
            running: Mutex::new(templates.observer.running([])),
            has_tiling: false.into(),
        }
    }

    /// What was rendered for this document alone.
    fn rendered(&self, path: &str) -> Option<&Rendered> {
        if path == self.main_path { Some(self.main) } else { self.resources.sources.get(path) }
    }

    /// For the Typst command line to compile, from `main.typ`.
    pub fn everything(&self) -> KeptSource {
        let own = self.resources.sources.iter().map(|(path, rendered)| (path.as_str(), rendered));
        let own = own.chain([("/main.typ", self.main)]).map(|(path, own)| (path.to_owned(), own.text.clone().into()));
        let whole = |bytes: Vec<u8>| self.store.supplies.bitmaps.put_back(&bytes).unwrap_or(bytes);
        self.store
            .everything()
            .into_iter()
            .chain(own)
            .map(|(path, bytes)| (path[1..].to_owned(), whole(bytes)))
            .collect()
    }

    /// Notes that Typst is about to run a user's source.
    fn enter(&self, name: &str, text: &str) {
        locked(&self.running).add(name);
        self.has_tiling.fetch_or(text.contains("tiling("), Ordering::Relaxed);
    }

    pub fn explain(&self, Complaint { diagnostic, mentions, spans }: Complaint) -> Diagnostic {
        let picture = self.resources.pictures.iter().find(|(id, _)| mentions.contains(*id));
        let at = picture.map(|(_, used)| used.picture.at.clone()).or_else(|| self.blame(&spans));
        diagnostic.or_at(&at.unwrap_or_else(|| self.main.place(1)))
    }

    /// The first place in the call stack that the user wrote, or else the innermost.
    fn blame(&self, spans: &[Span]) -> Option<Place> {
        let place = |span: &Span| match self.rendered(&span.path) {
            Some(rendered) => Some(rendered.place(span.line)),
            None => {
                Some(self.store.source(self.templates, &span.path).ok()?.place(span.line, span.column, span.length))
            }
        };
        let places: Vec<Place> = spans.iter().filter_map(place).collect();
        places.iter().find(|place| !is_built_in(&place.file)).or(places.first()).cloned()
    }
}

impl Sources for DocumentSources<'_> {
    fn main(&self) -> &str {
        &self.main_path
    }

    fn source(&self, path: &str) -> Result<Arc<SourceFile>, Diagnostic> {
        if let Some(rendered) = self.rendered(path) {
            rendered.template.own_files().for_each(|name| self.enter(name, &rendered.text));
            return Ok(SourceFile::new(path, &*rendered.text));
        }
        let source = self.store.source(self.templates, path)?;
        if !is_built_in(&source) {
            self.enter(&source.name, &source.text);
        }
        Ok(source)
    }

    fn file(&self, path: &str) -> Result<Bytes, Diagnostic> {
        let file = match self.rendered(path) {
            Some(drawing) => in_ink(drawing.text.clone().into_bytes(), self.resources),
            None => self.store.file(self.templates, self.resources, path)?,
        };
        match self.has_tiling.load(Ordering::Relaxed) {
            true => self.store.supplies.bitmaps.put_back(&file.to_vec()).map(Bytes::new),
            false => Ok(file),
        }
    }
}
