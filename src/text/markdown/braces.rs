//! What other tools write within a line: attributes in braces, and the Homebrewery's `{{class words}}`.

use super::lines::{Draft, GUARD, Line, Mark, Oddity, is_mark, searchable};
use super::tag::{Tag, split};

/// The Homebrewery's spans that stand in a page's margin.
const FURNITURE: [&str; 3] = ["pagenumber", "footnote", "watermark"];
const ICON_FONTS: [&str; 7] = ["fa", "fas", "far", "fab", "df", "ei", "gi"];
/// No attributes are longer, and so a brace that is never closed costs little.
const MOST_BYTES: usize = 600;

struct Rewriter<'a> {
    draft: &'a mut Draft,
    line: &'a Line,
    searched: String,
    written: String,
    open_spans: usize,
}

pub fn mark_spans(draft: &mut Draft) {
    for mut line in std::mem::take(&mut draft.lines) {
        if !line.is_code && !is_mark(line.parts().1) && line.text.contains(['{', '*', '_']) {
            let searched = searchable(&line.text);
            line.text = Rewriter { draft, line: &line, searched, written: String::new(), open_spans: 0 }.rewrite();
        }
        draft.lines.push(line);
    }
}

impl Rewriter<'_> {
    fn rewrite(mut self) -> String {
        let (text, mut at) = (&self.line.text, 0);
        while let Some(skipped) = self.searched[at..].find(['{', '}', '*', '_', ':']) {
            self.written += &text[at..at + skipped];
            at += skipped;
            let taken = match text.as_bytes()[at] {
                b'{' => self.website_path(at).or_else(|| self.span(at)).or_else(|| self.attributes(at)),
                b'}' => self.span_end(at),
                b':' => self.icon(at),
                _ => self.as_typed(at),
            };
            at += taken.unwrap_or_else(|| {
                self.written += &text[at..=at];
                1
            });
        }
        self.written + &text[at..]
    }

    /// How far it is from `at` to the next `end`.
    fn distance(&self, at: usize, end: &str) -> Option<usize> {
        self.searched.as_bytes()[at..].windows(end.len()).take(MOST_BYTES).position(|bytes| bytes == end.as_bytes())
    }

    /// Keeps a product such as `2*3*4`, and a blank of underscores, from being read as emphasis.
    fn as_typed(&mut self, at: usize) -> Option<usize> {
        let rest = &self.searched[at..];
        let is_digit = |c: char| c.is_ascii_digit();
        if let Some(after) = rest.strip_prefix('*') {
            let multiplies = self.searched[..at].ends_with(is_digit) && after.starts_with(is_digit);
            return multiplies.then(|| self.written += "\\*").map(|()| 1);
        }
        let length = rest.len() - rest.trim_start_matches('_').len();
        let is_blank = length > 3 && length < self.line.parts().1.len();
        self.written += &if is_blank { "\\_" } else { "_" }.repeat(length);
        Some(length)
    }

    /// Jekyll's `{{ site.baseurl }}` and `{% link a.md %}` at the start of a link's address.
    fn website_path(&mut self, at: usize) -> Option<usize> {
        let end = if self.searched[at..].starts_with("{%") { "%}" } else { "}}" };
        let length = self.distance(at, end).filter(|length| *length > 1 && self.written.ends_with("]("))?;
        let words = self
            .line
            .text
            .get(at + 2..at + length)?
            .split_whitespace()
            .filter(|word| word.contains('/') || word.ends_with(".md"));
        self.written.extend(words.take(1).map(|path| path.trim_matches(['"', '\''])));
        Some(length + 2)
    }

    fn span(&mut self, at: usize) -> Option<usize> {
        let rest = self.line.text[at..].strip_prefix("{{")?;
        let inside = &rest[..rest.find("}}")?];
        let head = if inside.starts_with(' ') { "" } else { split(inside, &[' ']).first().copied().unwrap_or("") };
        let is_named = head.starts_with(char::is_alphabetic) && (head.len() < inside.len() || head.contains(','));
        if !self.draft.is_brew && !is_named {
            self.written += "{{";
            return Some(2);
        }
        let tag = Tag::of_braces("span", head);
        let is_furniture = FURNITURE.iter().any(|class| tag.is(class));
        let oddities = [
            (is_furniture, Oddity::PageFurniture),
            (ICON_FONTS.iter().any(|class| tag.is(class)), Oddity::WebIcons),
            (tag.has_styles(), Oddity::Styles),
        ];
        if let Some((_, oddity)) = oddities.into_iter().find(|(holds, _)| *holds) {
            self.draft.remark(self.line.number, oddity);
        }
        self.written.push(GUARD);
        if is_furniture {
            return Some(inside.len() + 4);
        }
        self.open_spans += 1;
        if tag.id.is_some() {
            self.written += &self.draft.mark(Mark::Attributes(Tag { id: tag.id, ..Tag::default() }));
        }
        Some(2 + head.len() + usize::from(head.len() < inside.len()))
    }

    fn span_end(&mut self, at: usize) -> Option<usize> {
        self.open_spans = self.open_spans.checked_sub(1).filter(|_| self.searched[at..].starts_with("}}"))?;
        self.written.push(GUARD);
        Some(2)
    }

    /// The Homebrewery's `:fas_dragon:`.
    fn icon(&mut self, at: usize) -> Option<usize> {
        let name = &self.searched[at + 1..at + 1 + self.distance(at + 1, ":").filter(|_| self.draft.is_brew)?];
        name.split_once('_').filter(|(font, rest)| ICON_FONTS.contains(font) && !rest.contains(' '))?;
        self.draft.remark(self.line.number, Oddity::WebIcons);
        self.written.push(GUARD);
        Some(name.len() + 2)
    }

    /// Braces are attributes only where nobody could mean them as text.
    fn attributes(&mut self, at: usize) -> Option<usize> {
        let length = self.distance(at, "}")?;
        let (inside, whole) = (&self.line.text[at + 1..at + length], self.line.parts().1);
        let tag = Tag::of_braces("", inside.strip_prefix(':').unwrap_or(inside));
        let is_alone = whole.len() == length + 1;
        let follows_link = self.written.trim_end().ends_with(')') && self.searched[..at].contains("](");
        let ends_heading = whole.starts_with('#') && self.searched[at + length + 1..].trim().is_empty();
        let is_named = tag.id.is_some() || !tag.classes.is_empty();
        let is_meant = match (inside, tag.has_bare_word) {
            ("", _) => false,
            ("-", _) => ends_heading,
            _ if inside.starts_with(':') => true,
            (_, true) => self.draft.is_brew && (is_alone || follows_link),
            (_, false) => is_named || follows_link || self.draft.is_brew,
        };
        if !is_meant {
            return None;
        }
        if tag.has_styles() {
            self.draft.remark(self.line.number, Oddity::Styles);
        }
        // Pandoc's `[words]{.class}`.
        if let Some(start) =
            self.written.rfind('[').filter(|_| self.written.ends_with(']') && !self.written.ends_with("]]"))
        {
            let words = self.written.split_off(start);
            let class = if tag.is("index") { " class=index" } else { "" };
            self.written += &format!("{GUARD}<span{class}>{}</span>", &words[1..words.len() - 1]);
        } else if !is_alone && self.line.parts().0.len() == at {
            self.written.push(GUARD);
        }
        self.written += &self.draft.mark(Mark::Attributes(tag));
        Some(length + 1)
    }
}
