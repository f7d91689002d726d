//! Finds, compiles and renders Tera templates, each parsed once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use serde::Serialize;
use tera::{Context, ErrorKind, Tera};

use super::{escape, functions, holes, inkscape, lines};
use crate::base::limits;
use crate::base::locked;
use crate::base::observer::Observer;
use crate::base::{Code, Diagnostic, Place, SourceFile};
use crate::files::{File, Folder, Library, is_built_in};
use crate::source::decode::decode;

pub struct Templates {
    library: Library,
    /// What templates may read besides the library.
    pub folder: Folder,
    /// Where the pictures that texts name lie.
    pub game_folder: Folder,
    pub observer: Observer,
    compiled: Mutex<HashMap<String, Arc<Template>>>,
}

pub struct Template {
    tera: Tera,
    dialect: Dialect,
    /// Its path in the folder or the library, where the paths in it start from.
    pub inside: String,
    /// The template itself, then those that it includes.
    parts: Vec<Part>,
    observer: Observer,
}

/// What a template writes, which decides how values are escaped.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Typst,
    Svg,
    /// A card as a drawing program saved it.
    SvgCard,
}

#[derive(Clone)]
struct Part {
    /// The name that Tera knows.
    name: String,
    source: Arc<SourceFile>,
    /// What Tera reads, line for line with the source.
    text: String,
    is_built_in: bool,
}

/// A template's output, which can still say what line of the template made each of its own.
pub struct Rendered {
    pub text: String,
    pub template: Arc<Template>,
    context: Context,
    marked: OnceLock<String>,
}

fn is_svg(file: &File) -> bool {
    file.name.to_lowercase().trim_end_matches(".tera").ends_with(".svg")
}

impl Templates {
    pub fn new(library: Library, folder: Folder, observer: &Observer) -> Self {
        Self { library, game_folder: folder.clone(), folder, observer: observer.clone(), compiled: Mutex::default() }
    }

    pub fn named(&self, name: &str) -> Result<Arc<Template>, Diagnostic> {
        self.cached(&format!("named {name}"), || self.compile(&self.read(name)?, &self.folder, Dialect::Typst))
    }

    pub fn of_file(&self, file: &File) -> Result<Arc<Template>, Diagnostic> {
        self.of_file_in(file, &self.folder)
    }

    /// The same for one that includes files of another folder, as the drawings of a zine's games do.
    pub fn of_file_in(&self, file: &File, folder: &Folder) -> Result<Arc<Template>, Diagnostic> {
        let dialect = if is_svg(file) { Dialect::Svg } else { Dialect::Typst };
        self.cached(&format!("file {}", file.name), || self.compile(file, folder, dialect))
    }

    /// A template for the fronts of cards.
    pub fn of_card(&self, file: &File) -> Result<Arc<Template>, Diagnostic> {
        let dialect = if is_svg(file) { Dialect::SvgCard } else { Dialect::Typst };
        self.cached(&format!("card {}", file.name), || self.compile(file, &self.folder, dialect))
    }

    /// The same, whose tests look at these texts of a card as they were typed, before any wording.
    pub fn with_typed_tests(&self, template: &Template, texts: &[&str]) -> Result<Arc<Template>, Diagnostic> {
        self.cached(&format!("typed {} {texts:?}", template.source().name), || {
            let retyped =
                |part: &Part| Part { text: super::typed_tests::with_typed_tests(&part.text, texts), ..part.clone() };
            self.of_parts(template.parts.iter().map(retyped).collect(), template.dialect, &template.inside)
        })
    }

    /// A file of the library's by that path, or else of the folder's.
    pub fn read(&self, path: &str) -> Result<File, Diagnostic> {
        self.shelved(path).unwrap_or_else(|| self.folder.read(path, limits::ASSET_BYTES))
    }

    /// With `..`, a path would lead from the game's `templates` folder to the rest of its files.
    fn shelved(&self, path: &str) -> Option<Result<File, Diagnostic>> {
        if path.split(['/', '\\']).any(|step| step == "..") { None } else { self.library.read(path) }
    }

    fn cached(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Template, Diagnostic>,
    ) -> Result<Arc<Template>, Diagnostic> {
        let mut compiled = locked(&self.compiled);
        if let Some(template) = compiled.get(key) {
            return Ok(template.clone());
        }
        let template = Arc::new(compile()?);
        compiled.insert(key.into(), template.clone());
        Ok(template)
    }

    fn compile(&self, file: &File, folder: &Folder, dialect: Dialect) -> Result<Template, Diagnostic> {
        let part = |name: &str, file: &File| -> Result<Part, Diagnostic> {
            let source = decode(&file.name, &file.bytes)?;
            let text = if dialect == Dialect::SvgCard { inkscape::mend(&source.text) } else { source.text.clone() };
            Ok(Part { name: name.into(), is_built_in: is_built_in(&source), source, text })
        };
        let mut parts = vec![part(&file.name, file)?];
        let mut done = 0;
        while let Some(included) = parts.get(done).map(|part| lines::included(&part.text, &part.source)) {
            for (name, at) in included {
                if parts.iter().all(|known| known.name != name) {
                    let beside = File::sibling(&file.inside, &name);
                    let found = self.shelved(&name).or_else(|| self.shelved(&beside));
                    let found = found.unwrap_or_else(|| folder.read(&beside, limits::ASSET_BYTES));
                    parts.push(part(&name, &found.map_err(|error| error.at(&at))?)?);
                }
            }
            done += 1;
        }
        self.of_parts(parts, dialect, &file.inside)
    }

    fn of_parts(&self, parts: Vec<Part>, dialect: Dialect, inside: &str) -> Result<Template, Diagnostic> {
        let _running = self.observer.running(own_files(&parts));
        let tera = build_tera(&parts, dialect, |_, text| text.to_owned()).map_err(|error| explain(&error, &parts))?;
        Ok(Template { tera, dialect, inside: inside.into(), parts, observer: self.observer.clone() })
    }
}

fn own_files(parts: &[Part]) -> impl Iterator<Item = &str> {
    parts.iter().filter(|part| !part.is_built_in).map(|part| &*part.source.name)
}

fn build_tera(parts: &[Part], dialect: Dialect, prepare: impl Fn(usize, &str) -> String) -> tera::TeraResult<Tera> {
    let mut tera = Tera::default();
    tera.set_escape_fn(match dialect {
        Dialect::Typst => holes::write_text,
        Dialect::Svg => escape::write_xml,
        Dialect::SvgCard => inkscape::write_value,
    });
    tera.autoescape_on([""]);
    functions::register(&mut tera);
    if dialect == Dialect::Typst {
        functions::register_data(&mut tera);
    }
    tera.add_raw_templates(parts.iter().enumerate().map(|(index, part)| (&part.name, prepare(index, &part.text))))?;
    Ok(tera)
}

impl Part {
    /// Columns hold only on a line that Tera read as it stands in the file.
    fn place(&self, line: usize, column: usize, length: usize) -> Place {
        let index = line.saturating_sub(1);
        let is_same = self.text.lines().nth(index) == self.source.text.lines().nth(index);
        if is_same { self.source.place(line, column, length) } else { self.source.place(line, 1, usize::MAX) }
    }
}

fn explain(error: &tera::Error, parts: &[Part]) -> Diagnostic {
    match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            let part = parts.iter().find(|part| part.name == report.filename()).unwrap_or(&parts[0]);
            let span = report.span();
            let at = part.place(span.start_line, span.start_col + 1, span.range.len().max(1));
            let found = Diagnostic::error(Code::Template, report.message()).at(&at);
            if report.message().contains("comment") {
                found.hint("In a template, `{#` starts a comment; in Typst code, write `{ #`.")
            } else {
                found
            }
        }
        ErrorKind::Io(_) => limits::exceeded("this template's output", format!("{} MiB", limits::ASSET_BYTES >> 20))
            .at(&parts[0].source.start()),
        _ => {
            // Tera reports unknown filters and functions only as text, with `name:line:column` in it.
            let text = error.to_string();
            let named = parts.iter().find_map(|part| {
                let mut numbers = text.split_once(&format!("{}:", part.name))?.1.split([':', '\n']).map(str::parse);
                Some(part.place(numbers.next()?.ok()?, numbers.next()?.ok()?, 1))
            });
            let message = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
            Diagnostic::error(Code::Template, message).at(&named.unwrap_or_else(|| parts[0].source.start()))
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
    pub fn render(self: &Arc<Self>, view: &impl Serialize) -> Result<Rendered, Diagnostic> {
        let explain = |error| explain(&error, &self.parts);
        let context = Context::from_serialize(view).map_err(explain)?;
        let _running = self.observer.running(self.own_files());
        let mut output = Bounded(Vec::new());
        self.tera.render_to(&self.parts[0].name, &context, &mut output).map_err(explain)?;
        let output = String::from_utf8_lossy(&output.0);
        let text = match self.dialect {
            Dialect::Typst => holes::fill(&output),
            Dialect::Svg => Ok(output.into_owned()),
            Dialect::SvgCard => inkscape::settle(&output),
        };
        let rendered = Rendered { text: String::new(), template: self.clone(), context, marked: OnceLock::new() };
        match text {
            Ok(text) => Ok(Rendered { text, ..rendered }),
            Err((line, error)) => Err(error.at(&rendered.place(line))),
        }
    }

    pub fn source(&self) -> &Arc<SourceFile> {
        &self.parts[0].source
    }

    pub fn is_svg(&self) -> bool {
        self.dialect != Dialect::Typst
    }

    /// A path for Typst in the template's own folder, so that the paths in it start from there.
    pub fn beside(&self, name: &str) -> String {
        format!("/{}", File::sibling(&self.inside, name))
    }

    /// The names of its files that are the user's, and so may loop.
    pub fn own_files(&self) -> impl Iterator<Item = &str> {
        own_files(&self.parts)
    }
}

impl Rendered {
    /// Other text with the same lines.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, template: self.template.clone(), context: self.context.clone(), marked: OnceLock::new() }
    }

    /// The template line behind a line of the output, from 1. Only errors ask, so only they pay for the marks.
    pub fn place(&self, line: usize) -> Place {
        let Template { parts, dialect, .. } = &*self.template;
        let marked = self.marked.get_or_init(|| {
            let tera = build_tera(parts, *dialect, lines::mark);
            tera.and_then(|tera| tera.render(&parts[0].name, &self.context)).unwrap_or_default()
        });
        let (file, line) = lines::origin(marked, line).unwrap_or((0, 1));
        parts.get(file).unwrap_or(&parts[0]).source.place(line, 1, usize::MAX)
    }
}
