//! From a file to its chapters. A title prints once, however often the file and the zine give it.

use std::sync::Arc;

use super::Manuscript;
use crate::base::{Findings, Reported};
use crate::files::File;
use crate::game::resolver::Resolver;
use crate::source::draft::{Draft, OneOrMore};
use crate::source::yaml::{Entry, Node};
use crate::source::{decode, front_matter};
use crate::text::prose::{Block, Kind, Span, every_block, every_span, plain};
use crate::text::{Markup, Text, capitalized};

/// What stands above a file's first title goes below it, unless it has more letters than this.
const SHORT_PREAMBLE: usize = 400;
const LONGEST_LINE: usize = 80;

pub struct Chapter {
    pub title: Option<Text>,
    pub authors: Vec<Text>,
    /// What links may call its title.
    pub ids: Vec<String>,
    pub blocks: Vec<Block>,
    pub manuscript: Arc<Manuscript>,
}

/// A file that has been read, and is not yet parted into chapters.
pub struct Source {
    pub title: Option<Text>,
    pub authors: Vec<Text>,
    /// Its front matter, as far as a zine knows the keys.
    pub settings: Vec<Entry>,
    pub blocks: Vec<Block>,
    pub manuscript: Arc<Manuscript>,
}

fn level(block: &Block) -> Option<u8> {
    if let Kind::Heading { level, .. } = block.kind { Some(level) } else { None }
}

fn prints(block: &Block) -> bool {
    !matches!(block.kind, Kind::Contents | Kind::PageBreak | Kind::ColumnBreak | Kind::Space(_) | Kind::Rule)
}

/// In lower case, without signs, and each between spaces, so that only whole words compare.
fn bare_words(text: &str) -> String {
    let lower = text.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" "))
}

fn heading_words(block: &Block) -> Option<String> {
    if let Kind::Heading { words, .. } = &block.kind { Some(bare_words(&plain(words))) } else { None }
}

fn says(block: &Block, title: &Text) -> bool {
    heading_words(block).is_some_and(|words| words.replace(' ', "") == bare_words(&title.plain()).replace(' ', ""))
}

/// Whether a title has all of a heading's words, so that nothing is lost without the heading.
fn is_within(block: &Block, title: &Text) -> bool {
    says(block, title) || heading_words(block).is_some_and(|words| bare_words(&title.plain()).contains(&words))
}

/// Whether it is a short paragraph or a lesser heading, with only words in it, as on a title page.
fn is_a_line(block: &Block) -> bool {
    let (Kind::Paragraph(words) | Kind::Heading { level: 2.., words }) = &block.kind else { return false };
    every_span(words).iter().all(|span| matches!(span, Span::Words(_) | Span::Styled(..)))
        && (1..=LONGEST_LINE).contains(&plain(words).trim().chars().count())
}

/// Who a line such as “by Ada Marsh” names. A sentence that starts with “By” names nobody.
fn author_in(block: &Block) -> Option<String> {
    let Kind::Paragraph(words) = &block.kind else { return None };
    let line = plain(words);
    let (by, name) = line.trim().split_once(' ')?;
    let is_name = name.starts_with(char::is_uppercase) && name.ends_with(char::is_alphanumeric);
    // A version or a date on the next line is part of the same paragraph.
    let is_name = is_name && !name.split(' ').any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    (is_a_line(block) && by.eq_ignore_ascii_case("by") && is_name).then(|| name.to_owned())
}

impl Source {
    pub fn of_file(file: &File, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let source = resolver.ok(decode::decode(&file.name, &file.bytes))?;
        let start = source.start();
        let worded = resolver.reader.within("contents".into(), |reader| reader.worded(&source.text, &start));
        let is_own = worded.markup == worded.original;
        let parts = front_matter::split(if is_own { &source.text } else { &worded.markup });
        let settings = parts.settings.map(|yaml| front_matter::settings(&file.name, &yaml, resolver.diagnostics()));
        let settings = settings.transpose()?.unwrap_or_default();
        let (manuscript, blocks) =
            Manuscript::read(&parts.body, &worded.at, is_own.then_some(1), &file.inside, resolver)?;
        let (root, reader) = (Node::map(settings.clone(), &start), &mut resolver.reader);
        let title =
            root.get("title").and_then(|title| Text::read(title, reader).ok()).filter(|title| !title.is_empty());
        let authors = root.get("author").and_then(|authors| OneOrMore::read(authors, reader).ok());
        let authors = authors.map_or(Vec::new(), |all| all.0);
        Ok(Self { title, authors, settings, blocks, manuscript: manuscript.into() })
    }

    /// Makes “by Ada Marsh” below the book's title its author, and one line between the two its subtitle.
    /// Below one chapter's title among others, they stay text.
    pub fn take_title_page(&mut self) {
        let blocks = &self.blocks;
        let printed = Vec::from_iter((0..blocks.len()).filter(|at| prints(&blocks[*at])));
        let byline_at = |nth: usize| Some((nth, author_in(&blocks[*printed.get(nth)?])?));
        let Some((nth, author)) = byline_at(1).or_else(|| byline_at(2)) else { return };
        let (title, between, byline) = (printed[0], (nth == 2).then_some(printed[1]), printed[nth]);
        let below = Vec::from_iter(printed[nth + 1..].iter().map(|at| level(&blocks[*at])));
        let Some(&next) = below.first() else { return };
        let is_a_title_page = level(&blocks[title]) == Some(1)
            && self.title.as_ref().is_none_or(|own| is_within(&blocks[title], own))
            && between.is_none_or(|at| is_a_line(&blocks[at]) && next.is_some())
            && (next == Some(1) || !below.contains(&Some(1)));
        if !is_a_title_page {
            return;
        }
        let subtitle = between.filter(|_| self.settings.iter().all(|entry| &*entry.key != "subtitle"));
        let line = self.blocks.remove(byline).line;
        if self.authors.iter().all(|known| known.plain() != author) {
            self.authors.push(Text::new(Markup::literal(&author), &self.manuscript.place(line)));
        }
        if let Some(block) = subtitle.map(|at| self.blocks.remove(at)) {
            let words = Markup::literal(plain(block.texts()[0]).trim());
            self.settings.push(Entry::of("subtitle", Node::text(&words, &self.manuscript.place(block.line))));
            self.blocks[title].ids.extend(block.ids);
        }
    }

    /// Of a chapter that is typed in a zine file.
    pub fn of_text(text: &Text, resolver: &mut Resolver<'_>) -> Result<Self, Reported> {
        let body = front_matter::split(&text.markup).body;
        let (manuscript, blocks) = Manuscript::read(&body, &text.at, None, resolver.own_path(), resolver)?;
        Ok(Self { title: None, authors: Vec::new(), settings: Vec::new(), blocks, manuscript: manuscript.into() })
    }

    pub fn is_empty(&self) -> bool {
        !self.blocks.iter().any(prints)
    }

    /// The file's name as a title: `02-old_roads.md` gives “Old roads”.
    pub fn name_as_title(stem: &str) -> Markup {
        let words = stem.replace(['-', '_'], " ");
        let bare = words.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let title = if bare.starts_with(' ') && bare.trim() != "" { bare } else { &words };
        Markup::literal(&capitalized(title.trim()))
    }

    /// Where the first heading is, unless much stands above it.
    fn first_heading(&self) -> Option<usize> {
        let first = self.blocks.iter().position(|block| level(block).is_some())?;
        let above = every_block(&self.blocks[..first]).into_iter().flat_map(Block::texts);
        (above.map(|words| plain(words).len()).sum::<usize>() <= SHORT_PREAMBLE).then_some(first)
    }

    /// Whether a chapter's heading has the next one directly below it.
    fn is_bare(&self, at: usize) -> bool {
        let next = || self.blocks[at + 1..].iter().find(|block| prints(block));
        level(&self.blocks[at]) == Some(1) && next().and_then(level) == Some(1)
    }

    /// The heading that stands over all of the file: one that outranks the others, or has nothing of its own below it.
    fn top_heading(&self) -> Option<usize> {
        let first = self.first_heading()?;
        let (own, below) = (level(&self.blocks[first]), &self.blocks[first + 1..]);
        // “Part One” has nothing below it either, but “Part Two” follows.
        let word = |at: usize, nth| Some(heading_words(&self.blocks[at])?.split_whitespace().nth(nth)?.to_owned());
        let is_numbered = word(first, 1).is_some_and(|number| ["1", "i", "one"].contains(&&*number));
        let is_a_part = (first + 1..self.blocks.len()).any(|at| {
            (self.is_bare(at) || is_numbered && level(&self.blocks[at]) == own) && word(at, 0) == word(first, 0)
        });
        let is_bare = self.is_bare(first) && !is_a_part;
        let is_alone = below.iter().all(|block| level(block).is_none() || level(block) > own);
        (is_bare || is_alone && (own == Some(1) || first == 0 && self.title.is_none())).then_some(first)
    }

    /// What the file calls itself.
    pub fn own_title(&self) -> Option<Text> {
        let heading = self.top_heading().map(|at| &self.blocks[at]);
        self.title.clone().or(heading.map(|block| self.manuscript.text(block.texts()[0], block.line)))
    }

    /// All of it as one chapter. Its first heading is left out if that only repeats the title.
    pub fn into_chapter(mut self, title: &Text) -> Chapter {
        let repeated = self.first_heading().filter(|at| says(&self.blocks[*at], title));
        let blocks = std::mem::take(&mut self.blocks);
        Chapter { title: Some(title.clone()), authors: self.authors.clone(), ..self.chapter(blocks, repeated) }
    }

    /// A chapter for each heading of the first level. A file that gives no title has its name for one.
    pub fn into_chapters(mut self, book: &Text) -> Vec<Chapter> {
        let top = self.top_heading();
        // The cover prints the book's title. Another heading, such as “Part Two”, must print here.
        let is_on_the_cover = top.is_some_and(|at| is_within(&self.blocks[at], book));
        let first = self.first_heading().filter(|at| Some(*at) == top || level(&self.blocks[*at]) == Some(1));
        let own = self.title.clone().filter(|own| self.is_only_in_front_matter(own, book));
        // Below such a title the heading stays, since links and roll tables go by it.
        let heading = first.filter(|_| own.is_none());
        let mut parts: Vec<(Vec<Block>, Option<usize>)> = vec![(Vec::new(), heading)];
        for (index, block) in std::mem::take(&mut self.blocks).into_iter().enumerate() {
            match parts.last_mut() {
                Some((blocks, _)) if level(&block) != Some(1) || Some(index) == first => blocks.push(block),
                _ => parts.push((vec![block], Some(0))),
            }
        }
        let mut chapters: Vec<Chapter> = parts.into_iter().map(|(blocks, title)| self.chapter(blocks, title)).collect();
        if chapters.len() > 1 && is_on_the_cover && !chapters[0].blocks.iter().any(prints) {
            let title = chapters.remove(0);
            chapters[0].ids.extend(title.ids);
            chapters[0].blocks.splice(..0, title.blocks);
        }
        if own.is_some() {
            chapters[0].title = own;
        } else if chapters[0].title.is_none() {
            let name = Self::name_as_title(File::stem_of(&self.manuscript.path));
            chapters[0].title =
                self.title.or((chapters.len() == 1).then(|| Text::new(name, &self.manuscript.place(1))));
        }
        chapters[0].authors = self.authors;
        chapters
    }

    /// Whether neither the cover nor the file's first heading would print a title's words.
    fn is_only_in_front_matter(&self, title: &Text, book: &Text) -> bool {
        let heading = self.first_heading().and_then(|at| heading_words(&self.blocks[at]));
        let words = bare_words(&title.plain());
        !heading.into_iter().chain([bare_words(&book.plain())]).any(|printed| printed.contains(&words))
    }

    /// With the heading at `title` as its title.
    fn chapter(&self, mut blocks: Vec<Block>, title: Option<usize>) -> Chapter {
        let mut chapter = Chapter {
            title: None,
            authors: Vec::new(),
            ids: Vec::new(),
            blocks: Vec::new(),
            manuscript: self.manuscript.clone(),
        };
        if let Some((at, Block { line, ids, kind: Kind::Heading { mut words, .. } })) =
            title.map(|at| (at, blocks.remove(at)))
        {
            // A title is set too large to hold these.
            let rest: Vec<Span> = words.extract_if(.., |span| matches!(span, Span::Note(_) | Span::Image(_))).collect();
            blocks.splice(at..at, (!rest.is_empty()).then(|| Block::new(line, Kind::Paragraph(rest))));
            (chapter.title, chapter.ids) =
                (Some(self.manuscript.text(&words, line)), [ids, vec![plain(&words)]].concat());
        }
        // A chapter has its own pages, so breaks at either end would only add empty ones.
        let printed =
            blocks.iter().position(prints).unwrap_or(0)..blocks.iter().rposition(prints).map_or(0, |last| last + 1);
        let kept =
            blocks.into_iter().enumerate().filter(|(at, block)| printed.contains(at) || block.kind == Kind::Contents);
        Chapter { blocks: kept.map(|(_, block)| block).collect(), ..chapter }
    }
}
