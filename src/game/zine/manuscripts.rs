//! A zine of Markdown alone. The first file's front matter stands in for a zine file.

use super::model::{Item, Zine};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::{Input, Library};
use crate::game::Loader;
use crate::game::manuscript::Source;
use crate::source::Wording;
use crate::source::draft::{Keyed, Reader};
use crate::source::yaml::{Entry, Node, Value};
use crate::text::Text;

enum Read {
    Manuscript(Source),
    Game(Item),
}

fn names(authors: &[Text]) -> Vec<&str> {
    authors.iter().map(|author| &*author.markup).collect()
}

/// The first file's title is the book's, unless it is one chapter's among others.
fn title(sources: &[&Source]) -> Option<Text> {
    let (first, others) = (sources[0], &sources[1..]);
    let own = if others.is_empty() { first.own_title() } else { first.title.clone() };
    let is_a_chapters = !first.is_empty() && others.iter().any(|other| other.title.is_some());
    own.filter(|_| !is_a_chapters)
}

/// For a book whose cover says `name`, for want of a title.
fn unnamed(name: &Text, has_one_file: bool) -> Diagnostic {
    let (what, place) = match has_one_file {
        true => ("file", "at the top of the file"),
        false => ("folder or first file", "in a file that comes first, such as 00-book.md"),
    };
    let message = format!("found no title for the whole book, so it is named “{}”, after its {what}", name.plain());
    Diagnostic::note(Code::Markdown, message)
        .at(&name.at)
        .hint(format!("To name it, put these three lines {place}: `---`, `title: Your title` and `---`."))
        .hint("`subtitle:` and `author:` go below `title:`. Then delete any title page that you typed as text.")
}

/// Those of a file that holds only front matter, or else all who wrote a chapter.
fn authors(sources: &[&Source]) -> Vec<Text> {
    let is_settled = sources[0].is_empty() && !sources[0].authors.is_empty();
    let mut authors: Vec<Text> = Vec::new();
    for author in sources.iter().take(if is_settled { 1 } else { usize::MAX }).flat_map(|source| &source.authors) {
        authors.extend((!names(&authors).contains(&&*author.markup)).then(|| author.clone()));
    }
    authors
}

impl Loader<'_> {
    /// Of files and folders of Markdown, and any games between them.
    pub fn load_manuscripts(
        self,
        inputs: &[Input],
        mut wording: Wording,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Zine, Reported> {
        let mut read = Vec::new();
        for input in inputs {
            if !input.is_manuscript() {
                read.extend(self.load(input, Wording::default(), diagnostics).map(Item::of_game).map(Read::Game));
                continue;
            }
            let (files, library) = (diagnostics.ok(input.chapters())?, Library::new(self.templates, &input.folder));
            let mut resolver =
                self.zine_resolver(input, &library, Reader::new(diagnostics, &mut wording), Keyed(Vec::new()));
            read.extend(files.iter().flat_map(|file| Source::of_file(file, &mut resolver)).map(Read::Manuscript));
        }
        diagnostics.passed()?;
        if let [Read::Manuscript(only)] = &mut read[..] {
            only.take_title_page();
        }
        let sources = Vec::from_iter(
            read.iter().filter_map(|read| if let Read::Manuscript(source) = read { Some(source) } else { None }),
        );
        let Some(input) = inputs.iter().find(|input| input.is_manuscript()).filter(|_| !sources.is_empty()) else {
            return diagnostics.fail(Diagnostic::error(Code::Nothing, "a book needs a Markdown file"));
        };
        let (own, authors) = (title(&sources), authors(&sources));
        let name = Text::new(Source::name_as_title(input.file.stem()), &sources[0].manuscript.place(1));
        let (title, mut note) = (own.clone().unwrap_or(name), None);
        let mut settings = sources[0].settings.clone();
        settings.retain(|entry| !["title", "author"].contains(&&*entry.key));
        if settings.iter().all(|entry| &*entry.key != "zine") {
            settings.push(Entry::of("zine", Node::text(&title.markup, &title.at)));
            note = own.is_none().then(|| unnamed(&title, sources.len() == 1));
        }
        let listed = authors.iter().map(|author| Node::text(&author.markup, &author.at)).collect();
        settings.push(Entry::of("author", Node { at: title.at.clone(), value: Value::List(listed) }));

        let is_all_theirs = sources.iter().all(|source| names(&source.authors) == names(&authors) || source.is_empty());
        let mut contents = Vec::new();
        for read in read {
            match read {
                Read::Manuscript(source) if source.is_empty() => {}
                Read::Manuscript(source) => {
                    contents.extend(source.into_chapters(&title).into_iter().map(Item::Chapter))
                }
                Read::Game(game) => contents.push(game),
            }
        }
        // The cover says who wrote the whole, so a byline is for a book's only chapter, or for one of several hands.
        if is_all_theirs && contents.len() > 1 {
            for item in &mut contents {
                if let Item::Chapter(chapter) = item {
                    chapter.authors.clear();
                }
            }
        }
        let mut zine = self.assemble(input, &Node::map(settings, &title.at), contents, wording, diagnostics)?;
        if zine.contents.is_empty() {
            return diagnostics
                .fail(Diagnostic::error(Code::Nothing, "this manuscript has no text to print").at(&title.at));
        }
        zine.covers.note = note;
        Ok(zine)
    }
}
