//! A text's lines while they are rewritten for comrak. Each keeps the number that it has in the file.

use comrak::nodes::NodeValue;
use comrak::{Arena, Options};

use super::tag::Tag;
use crate::text::prose::Kind;

/// Prints nothing. It keeps a line from starting a block, and emphasis from starting with a space.
pub const GUARD: char = '\u{FDD1}';

/// Something that will not print as its author may expect.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub line: usize,
    pub oddity: Oddity,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    Styles,
    WebIcons,
    PageFurniture,
    WebsiteCode,
    WebContent,
    OpenComment,
    OpenBox,
    StrayEmphasis,
    CrampedHeading,
    WideRow,
    UnusedNote(String),
    UnknownNote(String),
}

#[derive(Clone)]
pub enum Mark {
    Open(Tag),
    Close,
    Attributes(Tag),
    Block(Kind),
    JoinsLeft,
    JoinsAbove,
    /// In a cell: its row still belongs to the header.
    InHeader,
    /// Only parts what stands before it from what follows.
    Nothing,
}

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub is_code: bool,
    /// Within a block of HTML: the column where that starts, from 0.
    pub html_column: Option<usize>,
}

#[derive(Default)]
pub struct Draft {
    pub lines: Vec<Line>,
    pub marks: Vec<Mark>,
    pub remarks: Vec<Remark>,
    /// Whether it was written in the Homebrewery, where more characters have a meaning.
    pub is_brew: bool,
}

impl Line {
    /// Another line in the place of this one.
    pub fn saying(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..*self }
    }

    /// Its indentation and marks of quotation, and the rest.
    pub fn parts(&self) -> (&str, &str) {
        let rest = self.text.trim_start_matches([' ', '\t', '>']);
        (&self.text[..self.text.len() - rest.len()], rest.trim_end())
    }

    pub fn is_blank(&self) -> bool {
        self.parts().1.is_empty()
    }
}

impl Draft {
    pub fn new(text: &str) -> Self {
        let line = |(number, text): (usize, &str)| Line {
            number,
            text: text.replace([GUARD, '\r'], ""),
            is_code: false,
            html_column: None,
        };
        Self { lines: (1..).zip(text.lines()).map(line).collect(), ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect()
    }

    /// Asks comrak which lines are code, which nothing may touch, and which are HTML.
    pub fn classify(&mut self, options: &Options<'_>) {
        let arena = Arena::new();
        for node in comrak::parse_document(&arena, &self.text(), options).descendants() {
            let node = node.data();
            let (start, end) = (node.sourcepos.start, node.sourcepos.end);
            let range = start.line.saturating_sub(1)..end.line.max(start.line);
            let lines = self.lines.get_mut(range).into_iter().flatten();
            match node.value {
                NodeValue::CodeBlock(_) => lines.for_each(|line| line.is_code = true),
                NodeValue::HtmlBlock(_) => lines.for_each(|line| line.html_column = start.column.checked_sub(1)),
                _ => {}
            }
        }
    }

    /// The text that stands for a mark. At the start of a line, comrak makes a block of it that ends with the line.
    pub fn mark(&mut self, mark: Mark) -> String {
        self.marks.push(mark);
        format!("<?{GUARD}{}?>", self.marks.len() - 1)
    }

    pub fn mark_in(&self, html: &str) -> Option<&Mark> {
        let number = html.trim().strip_prefix("<?")?.strip_prefix(GUARD)?.strip_suffix("?>")?;
        self.marks.get(number.parse::<usize>().ok()?)
    }

    /// Adds a line that holds only a mark.
    pub fn push_mark(&mut self, at: &Line, indent: &str, mark: Mark) {
        let text = format!("{indent}{}", self.mark(mark));
        self.lines.push(at.saying(text));
    }

    pub fn remark(&mut self, line: usize, oddity: Oddity) {
        self.remarks.push(Remark { line, oddity });
    }
}

/// Without any marks, for what comrak took literally after all.
pub fn unmarked(text: &str) -> String {
    let mut parts = text.split(GUARD);
    let mut bare = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest =
            part.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("?>").filter(|_| bare.ends_with("<?"));
        bare.truncate(bare.len() - if rest.is_some() { 2 } else { 0 });
        bare += rest.unwrap_or(part);
    }
    bare
}

pub fn is_mark(text: &str) -> bool {
    text.strip_prefix("<?").is_some_and(|rest| rest.starts_with(GUARD))
}

/// A line in lower case, with code and escaped characters blanked out, to search in. Every byte keeps its place.
pub fn searchable(text: &str) -> String {
    let mut bytes = text.to_ascii_lowercase().into_bytes();
    let ticks_at = |bytes: &[u8], at: usize| bytes[at..].iter().take_while(|byte| **byte == b'`').count();
    let mut at = 0;
    while at < bytes.len() {
        let mut end = at + 1;
        if bytes[at] == b'\\' && bytes.get(end).is_some_and(u8::is_ascii_punctuation) {
            end += 1;
            bytes[at..end].fill(0);
        } else if bytes[at] == b'`' {
            let count = ticks_at(&bytes, at);
            end = at + count;
            if let Some(close) = (end..bytes.len()).find(|at| bytes[at - 1] != b'`' && ticks_at(&bytes, *at) == count) {
                end = close + count;
                bytes[at..end].fill(0);
            }
        }
        at = end;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
