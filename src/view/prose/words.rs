//! What stands within a line. On paper, a link needs a page number or an address.

use super::element::{Body, Element, Note, Special, Word};
use super::setter::{Listed, Setter};
use crate::text::inline::literal;
use crate::text::prose::{Span, Style, as_lines, every_span, is_web, markup, plain};

/// What the end of a line and the space below it come to, in letters.
pub const LETTERS_PER_BLOCK: usize = 60;
/// A word of more letters than the first gets a seam after so many as the second, since no line might hold it.
pub const SEAMS: (usize, usize) = (26, 6);

pub fn letters(spans: &[Span]) -> usize {
    let own = |span: &Span| match span {
        Span::Words(words) | Span::Code(words) => words.chars().map(|c| if is_wide(c) { 2 } else { 1 }).sum(),
        Span::Break => LETTERS_PER_BLOCK / 2,
        Span::Icon(_) | Span::Image(_) | Span::Note(_) => 2,
        Span::Styled(..) | Span::Link { .. } => 0,
    };
    every_span(spans).into_iter().map(own).sum()
}

fn is_wide(c: char) -> bool {
    crate::text::inline::is_cjk(c)
}

/// Whether a line may end after this character. From Thai on, scripts have their own ways.
pub fn may_break(c: char) -> bool {
    (c.is_whitespace() && c != '\u{A0}') || matches!(c, '-' | '/' | '–' | '—' | '\u{E00}'..='\u{EFF}') || is_wide(c)
}

pub fn seamed(text: &str) -> Vec<Word> {
    let (mut words, mut so_far) = (Vec::new(), String::new());
    for word in text.split_inclusive(may_break) {
        let is_long = word.len() > SEAMS.0 && word.chars().count() > SEAMS.0;
        for (count, c) in word.chars().enumerate() {
            if is_long && count > 0 && count % SEAMS.1 == 0 && c.is_ascii_graphic() {
                words.extend([Word::Markup(literal(&std::mem::take(&mut so_far))), Word::Special(Special::Seam)]);
            }
            so_far.push(c);
        }
    }
    words.push(Word::Markup(literal(&so_far)));
    words
}

/// An address as it prints. Typst knows where those with a scheme may break.
fn address(url: &str) -> Vec<Word> {
    let bare = url.strip_prefix("mailto:").or(url.strip_prefix("tel:"));
    bare.map_or_else(|| vec![Word::Markup(literal(url))], seamed)
}

/// Whether a link's words give its address already.
fn shows(label: &str, url: &str) -> bool {
    let bare = |url: &str| url.rsplit("://").next().unwrap_or(url).replace("mailto:", "").replace("www.", "");
    bare(label).trim_end_matches('/') == bare(url).trim_end_matches('/')
}

impl Setter<'_> {
    pub(super) fn words(&mut self, spans: &[Span]) -> Vec<Word> {
        let mut words = Vec::new();
        for span in spans {
            // The mark of a link's footnote stands after the punctuation that follows the link.
            let follows_link =
                matches!(words[..], [.., Word::Special(Special::Web { .. }), Word::Special(Special::Note(_))]);
            match span {
                Span::Words(text) if follows_link => {
                    let rest = text.trim_start_matches(['.', ',', ';', ':', '!', '?', ')', '”']);
                    words.insert(words.len() - 1, Word::Markup(text[..text.len() - rest.len()].into()));
                    words.extend(seamed(rest));
                }
                _ => self.push(span, &mut words),
            }
        }
        words
    }

    fn push(&mut self, span: &Span, words: &mut Vec<Word>) {
        let special = match span {
            Span::Words(text) => return words.extend(seamed(text)),
            Span::Icon(name) => return words.push(Word::Markup(format!("<:{name}>"))),
            Span::Break => return words.push(Word::Markup("\n".into())),
            Span::Link { target, label, .. } => return self.link(target, label, words),
            Span::Note(note) => return self.note(*note, words),
            Span::Code(code) => Some(Special::Styled { style: Style::Code, words: seamed(code) }),
            Span::Styled(Style::Indexed, inner) => {
                let anchor = self.anchor(Listed::InIndex(markup(inner)));
                words.extend(anchor.map(|anchor| Word::Special(Special::Anchor { anchor })));
                return inner.iter().for_each(|span| self.push(span, words));
            }
            Span::Styled(style, inner) => Some(Special::Styled { style: *style, words: self.words(inner) }),
            Span::Image(image) => {
                self.book.as_mut().and_then(|book| book.image(image)).map(Box::new).map(Special::Image)
            }
        };
        words.extend(special.map(Word::Special));
    }

    fn link(&mut self, target: &str, label: &[Span], words: &mut Vec<Word>) {
        // No link or footnote may stand within a link, so only its words and their styles do.
        let is_simple = every_span(label).iter().all(|span| !matches!(span, Span::Link { .. } | Span::Note(_)));
        let own = if is_simple { self.words(label) } else { seamed(&plain(label)) };
        if !is_web(target) {
            let Some(place) = self.book.as_mut().and_then(|book| book.destination(target)) else {
                return words.extend(own);
            };
            let cited = self.labels.fill("see-page", &[("n", &place.page)]).replace(' ', "\u{A0}");
            return words.push(Word::Special(Special::Page { place, words: own, cited }));
        }
        let web = |words, address| Word::Special(Special::Web { url: literal(target), words, address });
        if shows(&plain(label), target) {
            words.push(web(if plain(label) == target { address(target) } else { own }, Vec::new()));
        } else if self.is_in_note || self.book.is_none() {
            words.push(web(own, address(target)));
        } else {
            words.push(web(own, Vec::new()));
            self.notes_so_far += 1;
            let prose = vec![Element::of(Body::Paragraph { words: vec![web(address(target), Vec::new())] })];
            words.push(self.marked(Note { number: self.notes_so_far, prose }));
        }
    }

    fn note(&mut self, index: usize, words: &mut Vec<Word>) {
        let Some(blocks) = self.notes.get(index) else { return };
        if let Some(&number) = self.numbers.get(&index) {
            return words.push(Word::Special(Special::Note(Note { number, prose: Vec::new() })));
        }
        if self.is_in_note {
            return words.extend(seamed(&format!(" ({})", plain(&as_lines(blocks)))));
        }
        self.notes_so_far += 1;
        let (number, line) = (self.notes_so_far, self.line);
        self.numbers.insert(index, number);
        self.is_in_note = true;
        let prose = self.within(blocks);
        (self.is_in_note, self.line) = (false, line);
        words.push(self.marked(Note { number, prose }));
    }

    fn marked(&mut self, note: Note) -> Word {
        let Some(gathered) = &mut self.gathered else { return Word::Special(Special::Note(note)) };
        let mark = Note { number: note.number, prose: Vec::new() };
        gathered.push(note);
        Word::Special(Special::Note(mark))
    }
}
