//! A Markdown file, read and checked, with its pictures.

mod chapters;
mod picks;
mod remarks;
pub(super) mod rolls;

use std::collections::HashMap;
use std::sync::Arc;

pub use chapters::{Chapter, Source};

use super::headings;
use super::resolver::Resolver;
use crate::base::{Code, Diagnostic, Findings, Place, Reported, limits};
use crate::files::File;
use crate::picture::{Picture, data_of};
use crate::source::draft::Name;
use crate::text::prose::{Block, Image, Kind, Span, every_block, every_span, is_web};
use crate::text::{Text, icons, markdown, percent_decoded};

/// What all the chapters of one file share.
pub struct Manuscript {
    /// In its folder.
    pub path: String,
    pub notes: Vec<Vec<Block>>,
    /// By their paths as typed.
    pub pictures: HashMap<String, Arc<Picture>>,
    pub breaks_columns: bool,
    start: Place,
    /// The line of the file that its first is, if the file has them all one by one.
    first_line: Option<usize>,
}

impl Manuscript {
    /// For blocks that no file holds.
    pub fn empty(start: &Place) -> Self {
        Self {
            path: String::new(),
            notes: Vec::new(),
            pictures: HashMap::new(),
            breaks_columns: false,
            start: start.clone(),
            first_line: None,
        }
    }

    /// `first_line` is for a whole file. Text within another file is looked for there.
    fn read(
        text: &str,
        start: &Place,
        first_line: Option<usize>,
        path: &str,
        resolver: &mut Resolver<'_>,
    ) -> Result<(Self, Vec<Block>), Reported> {
        if text.len() > limits::MANUSCRIPT_CHARS && text.chars().count() > limits::MANUSCRIPT_CHARS {
            return resolver.fail(
                limits::exceeded("this manuscript", format!("{} characters", limits::MANUSCRIPT_CHARS)).at(start),
            );
        }
        let (prose, found) = markdown::manuscript(text);
        let first_line = first_line.or_else(|| line_in_file(text, start));
        let mut manuscript = Self { path: path.into(), notes: prose.notes, first_line, ..Self::empty(start) };
        for remark in found {
            let warning = remarks::warning(&remark.oddity);
            let is_told = |told: &Diagnostic| told.message == warning.message;
            if !(remarks::is_told_once(&remark.oddity) && resolver.diagnostics().iter().any(is_told)) {
                resolver.report(warning.at(&manuscript.place(remark.line)));
            }
        }
        manuscript.breaks_columns = prose.blocks.iter().any(|block| block.kind == Kind::ColumnBreak);
        manuscript.pictures = manuscript.check(&prose.blocks, resolver);
        Ok((manuscript, prose.blocks))
    }

    pub fn place(&self, line: usize) -> Place {
        self.first_line
            .map_or(self.start.clone(), |first| self.start.file.place(first + line.max(1) - 1, 1, usize::MAX))
    }

    pub fn text(&self, spans: &[Span], line: usize) -> Text {
        Text::new(crate::text::prose::markup(spans), &self.place(line))
    }

    /// Reports unknown icons and headings without words, and reads the pictures.
    fn check(&self, blocks: &[Block], resolver: &mut Resolver<'_>) -> HashMap<String, Arc<Picture>> {
        let mut images: Vec<&Image> = Vec::new();
        for block in every_block(blocks.iter().chain(self.notes.iter().flatten())) {
            match &block.kind {
                Kind::Figure(figure) => images.extend(&figure.images),
                Kind::Heading { words, .. } => {
                    resolver.report_all(headings::check_title(&self.text(words, block.line)))
                }
                _ => {}
            }
            for span in block.texts().into_iter().flat_map(every_span) {
                match span {
                    Span::Image(image) => images.push(image),
                    Span::Icon(name) if !icons::exists(name) => {
                        let at = self.place(block.line).onward_to(|line| line.contains(&format!("<:{name}>")));
                        resolver.report(icons::unknown(name).at(&at));
                    }
                    _ => {}
                }
            }
        }
        images.into_iter().filter_map(|image| Some((image.path.clone(), self.picture(image, resolver).ok()?))).collect()
    }

    fn picture(&self, image: &Image, resolver: &mut Resolver<'_>) -> Result<Arc<Picture>, Reported> {
        let (at, folder) = (self.place(image.line), resolver.input.folder.clone());
        if image.alt.trim().is_empty() {
            let message = "this picture has no description for readers who cannot see it";
            let warning = Diagnostic::warning(Code::AltText, message).at(&at);
            resolver.report(warning.hint("Say what it shows, as in `![A map of the marsh](map.png)`."));
        }
        // Google Docs writes its pictures out in the text.
        if image.path.starts_with("data:") {
            let (name, bytes) = (format!("{}:{}", at.file.name, at.line), data_of(&image.path).unwrap_or_default());
            let _running = resolver.observer.running([&*name]);
            let picture = Picture::new(File { name: name.clone(), inside: String::new(), bytes }, &folder, &at);
            return resolver.ok_at(picture.map(Arc::new), &at);
        }
        let path = percent_decoded(image.path.split(['?', '#']).next().unwrap_or_default());
        if is_web(&image.path) || image.path.starts_with("//") {
            let error = Diagnostic::error(Code::MissingFile, "this picture is on the web, and Deckle fetches nothing");
            let name = path.rsplit(['/', '\\']).next().filter(|name| Picture::is_named_like_one(name));
            return resolver.fail(error.at(&at).hint(format!(
                "Save it beside the manuscript, and put its file's name, such as `{}`, in place of its address.",
                name.unwrap_or("map.png")
            )));
        }
        // A website's paths start at its top folder, and Obsidian finds a file by its name alone.
        let elsewhere = || match path.strip_prefix('/') {
            Some(from_top) => Some(from_top.to_owned()).filter(|path| folder.has(path)),
            None => folder.files().into_iter().find(|file| file.ends_with(&format!("/{path}")) || *file == path),
        };
        let beside = File::sibling(&self.path, &path);
        let value = if folder.has(&beside) { beside } else { elsewhere().unwrap_or(beside) };
        resolver.picture(&Name { value, at }, "")
    }
}

/// The line where a text starts that was typed, line by line, at or below `start`.
fn line_in_file(text: &str, start: &Place) -> Option<usize> {
    let (first, last) = (text.lines().next()?.trim(), text.lines().last()?.trim());
    let line = start.onward_to(|line| line.contains(first)).line;
    start.file.text.lines().nth(line + text.lines().count() - 2).filter(|typed| typed.contains(last)).map(|_| line)
}
