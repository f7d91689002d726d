//! Reads the braces in a text. A list's name wins over anything else that the same letters could mean.

use super::lists::{Lists, OWN_COLUMNS};
use crate::base::units::{Span, whole};
use crate::chance::Roll;
use crate::text::inline::LITERAL;

/// Braces within more braces than this print as they are.
const MOST_NESTING: usize = 24;
const MOST_IN_A_RANGE: i64 = 1_000_000_000;

pub enum Piece<'a> {
    Words(&'a str),
    /// A brace that is not one of a pair.
    Stray(&'a str),
    /// A pair of braces that names nothing, with the braces.
    Unknown(&'a str),
    /// `{a}` or `{A}`.
    Article(&'a str),
    /// `{set name=…}`; without values, `{unset name}`.
    Set {
        name: &'a str,
        values: Vec<Vec<Piece<'a>>>,
    },
    /// `steps` are the words after dots: a column, or forms.
    Pick {
        typed: &'a str,
        of: Of<'a>,
        steps: Vec<&'a str>,
    },
}

pub enum Of<'a> {
    /// For `{who 2}`, `draw` is `who 2` and `name` is `who`.
    List {
        source: usize,
        draw: &'a str,
        name: &'a str,
    },
    Variable(&'a str),
    Options(Vec<Vec<Piece<'a>>>),
    Quoted(&'a str),
    Dice(Roll, &'a str),
    Range(i64, i64),
}

pub fn parse<'a>(markup: &'a str, lists: &Lists) -> Vec<Piece<'a>> {
    Parser { lists, depth: 0 }.pieces(markup)
}

#[derive(Clone, Copy)]
struct Parser<'l> {
    lists: &'l Lists,
    depth: usize,
}

/// The characters that are neither marked as literal nor inside `{"…"`, with their offsets.
fn signs(text: &str) -> Vec<(usize, char)> {
    let (mut signs, mut skipped_to) = (Vec::new(), 0);
    for (at, c) in text.char_indices() {
        if at < skipped_to || text[..at].ends_with(LITERAL) {
            continue;
        }
        if text[at..].starts_with("{\"")
            && let Some(length) = text[at + 2..].find('"')
        {
            let end = at + 3 + length;
            skipped_to = if text[end..].starts_with(['}', '.']) { end } else { skipped_to };
        }
        signs.push((at, c));
    }
    signs
}

/// Splits at each `separator` that no braces hold, nor for a dot any parentheses.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, c) in signs(text) {
        match (c, separator) {
            ('{', _) | ('(', '.') => depth += 1,
            ('}', _) | (')', '.') => depth = depth.saturating_sub(1),
            _ if c == separator && depth == 0 => parts.push(&text[std::mem::replace(&mut start, at + 1)..at]),
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Each brace's offset and, for one that opens a pair, the offset of the other.
fn braces(text: &str) -> Vec<(usize, Option<usize>)> {
    let (mut braces, mut open) = (Vec::new(), Vec::new());
    for (at, c) in signs(text).into_iter().filter(|(_, c)| matches!(c, '{' | '}')) {
        braces.push((at, None));
        if c == '{' {
            open.push(braces.len() - 1);
        } else if let Some(opener) = open.pop() {
            braces[opener].1 = Some(at);
        }
    }
    braces
}

impl Parser<'_> {
    fn pieces(self, markup: &str) -> Vec<Piece<'_>> {
        if self.depth > MOST_NESTING || !markup.contains(['{', '}']) {
            return vec![if markup.contains(['{', '}']) { Piece::Stray(markup) } else { Piece::Words(markup) }];
        }
        let (mut pieces, mut done) = (Vec::new(), 0);
        // Each stray opening brace has its whole content read, so their number is bounded too.
        let mut misread = 0;
        for (at, close) in braces(markup) {
            if at < done {
                continue;
            }
            let is_doubled = at == done && matches!(pieces.last(), Some(Piece::Stray("{")));
            pieces.extend((done < at).then(|| Piece::Words(&markup[done..at])));
            let typed = close.filter(|_| !is_doubled && misread < MOST_NESTING).map(|close| &markup[at..=close]);
            let piece = typed.and_then(|typed| Some((self.braced(typed)?, typed.len())));
            misread += usize::from(typed.is_some_and(|typed| typed.len() > 200) && piece.is_none());
            let (piece, length) = piece.unwrap_or((Piece::Stray(&markup[at..=at]), 1));
            pieces.push(piece);
            done = at + length;
        }
        pieces.extend((done < markup.len()).then(|| Piece::Words(&markup[done..])));
        pieces
    }

    fn braced(self, typed: &str) -> Option<Piece<'_>> {
        let inside = &typed[1..typed.len() - 1];
        let (name, deeper) = (inside.trim(), Self { depth: self.depth + 1, ..self });
        let pick = |of, steps| Some(Piece::Pick { typed, of, steps });
        let options = split(inside, '|');
        if let Some((of, steps)) =
            self.reference(name).filter(|(_, steps)| options.len() == 1 || !steps.concat().contains('|'))
        {
            return pick(of, steps);
        }
        if let Some(name) = name.strip_prefix("unset ").filter(|name| self.lists.is_variable(name)) {
            return Some(Piece::Set { name: name.trim(), values: Vec::new() });
        }
        if let Some((name, values)) = inside.strip_prefix("set ").and_then(|rest| rest.split_once('='))
            && self.lists.is_variable(name)
        {
            return Some(Piece::Set { name: name.trim(), values: deeper.options(split(values, '|')) });
        }
        if let Some((words, steps)) = inside.strip_prefix('"').and_then(|rest| rest.split_once('"'))
            && (steps.is_empty() || (steps.starts_with('.') && !steps.contains('|')))
        {
            return pick(Of::Quoted(words), split(steps, '.').split_off(1));
        }
        if options.len() > 1 {
            return pick(Of::Options(deeper.options(options)), Vec::new());
        }
        if matches!(name, "a" | "A") {
            return Some(Piece::Article(name));
        }
        let mut steps = split(name, '.');
        let head = steps.remove(0);
        if head.starts_with('{') && head.ends_with('}') && !steps.is_empty() {
            return pick(Of::Options(vec![deeper.pieces(head)]), steps);
        }
        if let Some(number) = number(head) {
            return pick(number, steps);
        }
        (!name.is_empty() && !inside.contains(['{', '\n'])).then_some(Piece::Unknown(typed))
    }

    /// Spaces count, unless they stand on both sides of every bar.
    fn options<'a>(self, options: Vec<&'a str>) -> Vec<Vec<Piece<'a>>> {
        let is_spaced = options.windows(2).all(|pair| pair[0].ends_with(' ') && pair[1].starts_with(' '));
        options.into_iter().map(|option| self.pieces(if is_spaced { option.trim() } else { option })).collect()
    }

    /// A name may hold dots, so the longest one that names something is taken.
    fn reference(self, typed: &str) -> Option<(Of<'_>, Vec<&str>)> {
        let own_column = typed.rsplit_once('.').filter(|(_, column)| OWN_COLUMNS.contains(column));
        let dots = typed.match_indices('.').map(|(at, _)| at).take(MOST_NESTING).collect::<Vec<_>>();
        let ends = own_column.map(|(name, _)| name.len()).into_iter().chain([typed.len()]);
        ends.chain(dots.into_iter().rev())
            .find_map(|end| Some((self.named(&typed[..end])?, split(&typed[end..], '.').split_off(1))))
    }

    fn named(self, draw: &str) -> Option<Of<'_>> {
        if draw.len() > 1_000 || draw.contains(['{', '\n']) {
            return None;
        }
        let numbered = draw.rsplit_once(' ').filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(name, _)| name);
        let is_itself = |source: &usize| self.lists.sources[*source].id.to_lowercase() == draw.to_lowercase();
        let list = |name| Some(Of::List { source: self.lists.find(name)?, draw, name });
        match self.lists.find(draw) {
            Some(source) if is_itself(&source) => list(draw),
            _ => numbered.and_then(list).or_else(|| list(draw)),
        }
        .or_else(|| self.lists.is_variable(draw).then_some(Of::Variable(draw)))
    }
}

fn number(typed: &str) -> Option<Of<'_>> {
    match Span::parse_with(typed, whole) {
        Some(Span { least, most: Some(most) }) => {
            let is_range = least < most && most.checked_sub(least).is_some_and(|size| size < MOST_IN_A_RANGE);
            is_range.then_some(Of::Range(least, most))
        }
        _ => typed.parse::<Roll>().ok().filter(|roll| roll.dice().is_some()).map(|roll| Of::Dice(roll, typed)),
    }
}
