//! Lifts pictures out of the paragraphs that Markdown puts them in.

use super::spans::{is_space, trimmed};
use crate::text::prose::{Figure, Image, Kind, Span, Style, is_web};

/// The picture that a span is, even within a link.
fn as_image(span: &Span) -> Option<&Image> {
    match span {
        Span::Image(image) => Some(image),
        Span::Link { label, .. } if label.iter().filter(|span| !is_space(span)).count() == 1 => {
            label.iter().find_map(as_image)
        }
        _ => None,
    }
}

/// A paragraph, without the pictures that stand on lines of their own at its start or end.
pub fn parted(mut spans: Vec<Span>, stands_alone: impl Fn(usize) -> bool) -> Vec<Kind> {
    let is_lifted = |span: &&Span| is_space(span) || as_image(span).is_some_and(|image| stands_alone(image.line));
    let has_words = !spans.iter().all(|span| is_space(span) || as_image(span).is_some());
    let start = if has_words { spans.iter().take_while(is_lifted).count() } else { spans.len() };
    let after = spans.split_off(spans.len() - spans[start..].iter().rev().take_while(is_lifted).count());
    let words = trimmed(spans.split_off(start));
    let mut kinds = figures(&spans);
    match (kinds.last_mut(), &words[..]) {
        // A line in italics right below a picture is how most Markdown gives it a caption.
        (Some(Kind::Figure(figure)), [Span::Styled(Style::Italic, caption)]) if figure.caption.is_empty() => {
            figure.caption = caption.clone();
        }
        (_, []) => {}
        _ => kinds.push(Kind::Paragraph(words)),
    }
    kinds.extend(figures(&after));
    kinds
}

/// A heading that is only a picture, such as a logo, is a figure. An empty one is nothing.
pub fn heading(level: u8, words: Vec<Span>) -> Vec<Kind> {
    let has_words = words.iter().any(|span| !is_space(span) && as_image(span).is_none());
    if has_words { vec![Kind::Heading { level, words }] } else { figures(&words) }
}

/// What names no kind of file is a piece of a game.
fn is_piece(image: &Image) -> bool {
    !image.path.is_empty() && !image.path.contains(['.', ':'])
}

/// One row of pictures. Their titles, and the addresses that they lead to, are its caption.
fn figures(spans: &[Span]) -> Vec<Kind> {
    let (pieces, images): (Vec<&Image>, Vec<&Image>) =
        spans.iter().filter_map(as_image).partition(|image| is_piece(image));
    let titles = images.iter().filter(|image| !image.title.is_empty()).map(|image| Span::Words(image.title.clone()));
    let addresses = spans.iter().filter_map(|span| match span {
        Span::Link { line, target, .. } if is_web(target) => {
            Some(Span::Link { line: *line, target: target.clone(), label: vec![Span::Words(target.clone())] })
        }
        _ => None,
    });
    let caption = titles.chain(addresses).map(|span| vec![span]).collect::<Vec<_>>().join(&Span::Words(" · ".into()));
    let figure = Figure { images: images.into_iter().cloned().collect(), caption };
    let placed = pieces.into_iter().map(|piece| Kind::Placed(piece.path.clone()));
    (!figure.images.is_empty()).then_some(Kind::Figure(figure)).into_iter().chain(placed).collect()
}
