//! Finds, compiles and renders Tera templates, each parsed once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value as Json;
use tera::{Context, ErrorKind, Tera};

use super::{escape, functions, lines};
use crate::activity::Running;
use crate::diagnostic::{Diagnostic, Place, SourceFile};
use crate::limits;
use crate::source::decode::decode;
use crate::source::{File, Library};

pub struct Templates {
    pub library: Library,
    compiled: Mutex<HashMap<String, Arc<Template>>>,
}

pub struct Template {
    tera: Tera,
    /// The template itself, then those that it includes, each under the name that Tera knows.
    sources: Vec<(String, Arc<SourceFile>)>,
}

/// A template's output, which can still say what line of the template made each of its own.
pub struct Rendered {
    pub text: String,
    template: Arc<Template>,
    context: Context,
}

impl Templates {
    pub fn new(library: Library) -> Self {
        Self { library, compiled: Mutex::default() }
    }

    pub fn named(&self, name: &str) -> Result<Arc<Template>, Diagnostic> {
        self.cached(name, || self.compile(&self.read(name)?))
    }

    pub fn of_file(&self, file: &File) -> Result<Arc<Template>, Diagnostic> {
        self.cached(&file.name, || self.compile(file))
    }

    fn read(&self, name: &str) -> Result<File, Diagnostic> {
        self.library
            .read(name)
            .unwrap_or_else(|| Err(Diagnostic::error("missing-file", format!("there is no template `{name}`"))))
    }

    fn cached(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Template, Diagnostic>,
    ) -> Result<Arc<Template>, Diagnostic> {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(template) = compiled.get(key) {
            return Ok(template.clone());
        }
        let template = Arc::new(compile()?);
        compiled.insert(key.into(), template.clone());
        Ok(template)
    }

    fn compile(&self, file: &File) -> Result<Template, Diagnostic> {
        let mut sources = vec![(file.name.clone(), decode(&file.name, &file.bytes)?)];
        let mut done = 0;
        while let Some((_, source)) = sources.get(done).cloned() {
            for (name, at) in lines::included(&source) {
                if sources.iter().all(|(known, _)| *known != name) {
                    let file = self.read(&name).map_err(|error| error.at(&at))?;
                    sources.push((name, decode(&file.name, &file.bytes)?));
                }
            }
            done += 1;
        }
        let _running = Running::of(sources.iter().map(|(_, source)| &**source));
        let tera = build_tera(&sources, |_, text| text.to_owned()).map_err(|error| explain(&error, &sources))?;
        Ok(Template { tera, sources })
    }
}

fn build_tera(
    sources: &[(String, Arc<SourceFile>)],
    prepare: impl Fn(usize, &str) -> String,
) -> tera::TeraResult<Tera> {
    let mut tera = Tera::default();
    let is_svg = sources[0].0.to_lowercase().trim_end_matches(".tera").ends_with(".svg");
    tera.set_escape_fn(if is_svg { escape::write_xml } else { escape::write_typst });
    tera.autoescape_on([""]);
    functions::register(&mut tera);
    tera.add_raw_templates(
        sources.iter().enumerate().map(|(index, (name, source))| (name, prepare(index, &source.text))),
    )?;
    Ok(tera)
}

fn explain(error: &tera::Error, sources: &[(String, Arc<SourceFile>)]) -> Diagnostic {
    match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            let source = &sources.iter().find(|(name, _)| name == report.filename()).unwrap_or(&sources[0]).1;
            let span = report.span();
            let at = source.place(span.start_line, span.start_col + 1, span.range.len().max(1));
            let found = Diagnostic::error("template", report.message()).at(&at);
            if report.message().contains("comment") {
                found.hint("In a template, `{#` starts a comment; in Typst code, write `{ #`.")
            } else {
                found
            }
        }
        ErrorKind::Io(_) => limits::exceeded("this template's output", format!("{} MiB", limits::ASSET_BYTES >> 20))
            .at(&sources[0].1.start()),
        _ => {
            // Tera reports unknown filters and functions only as text, with `name:line:column` in it.
            let text = error.to_string();
            let named = sources.iter().find_map(|(name, source)| {
                let mut numbers = text.split_once(&format!("{name}:"))?.1.split([':', '\n']).map(str::parse);
                Some(source.place(numbers.next()?.ok()?, numbers.next()?.ok()?, 1))
            });
            let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
            Diagnostic::error("template", message).at(&named.unwrap_or_else(|| sources[0].1.start()))
        }
    }
}

/// Stops a template that swells.
struct Bounded(Vec<u8>);

impl std::io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if (self.0.len() + bytes.len()) as u64 > limits::ASSET_BYTES {
            return Err(std::io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Template {
    pub fn render(self: &Arc<Self>, view: &Json) -> Result<Rendered, Diagnostic> {
        let explain = |error| explain(&error, &self.sources);
        let context = Context::from_serialize(view).map_err(explain)?;
        let _running = Running::of(self.sources());
        let mut output = Bounded(Vec::new());
        self.tera.render_to(&self.sources[0].0, &context, &mut output).map_err(explain)?;
        Ok(Rendered { text: String::from_utf8_lossy(&output.0).into_owned(), template: self.clone(), context })
    }

    pub fn source(&self) -> &Arc<SourceFile> {
        &self.sources[0].1
    }

    fn sources(&self) -> impl Iterator<Item = &SourceFile> {
        self.sources.iter().map(|(_, source)| &**source)
    }
}

impl Rendered {
    /// The templates that made it.
    pub fn sources(&self) -> impl Iterator<Item = &SourceFile> {
        self.template.sources()
    }

    /// The template line behind a line of the output, from 1. Only errors ask, so only they pay for the marks.
    pub fn place(&self, line: usize) -> Place {
        let sources = &self.template.sources;
        let marked = build_tera(sources, lines::mark).and_then(|tera| tera.render(&sources[0].0, &self.context));
        let (file, line) = marked.ok().and_then(|marked| lines::origin(&marked, line)).unwrap_or((0, 1));
        sources.get(file).unwrap_or(&sources[0]).1.place(line, 1, usize::MAX)
    }
}
