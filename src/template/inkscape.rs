//! Card templates in SVG: Tera as a drawing program saves it, and values that stay apart from the drawing.

use std::io;

use crate::diagnostic::Diagnostic;
use crate::text::inline::LITERAL;

/// Around each value in the output, which keeps its markup until it is known to lie in a frame or not.
const OPEN: char = '\u{FDD2}';
const CLOSE: char = '\u{FDD3}';
const SPANS: [&str; 3] = ["tspan", "flowSpan", "flowPara"];
/// No tag is this long; the bound keeps a file full of braces quick.
const LONGEST_TAG: usize = 2_000;

/// A Tera tag, and the tags of the spans that it was split over.
struct Tag<'a> {
    code: String,
    spans: Vec<&'a str>,
    rest: &'a str,
}

/// The template as it was typed: tags in one piece, and their quotes unescaped. Lines keep their numbers.
pub fn mend(svg: &str) -> String {
    let svg = decode_links(svg);
    let (mut mended, mut rest, mut open) = (String::with_capacity(svg.len()), svg.as_str(), Vec::new());
    while let Some(at) = rest.find(['{', '<']) {
        mended.push_str(&rest[..at]);
        rest = &rest[at..];
        if let Some(span) = span_at(rest) {
            push_span(&mut mended, span, &mut open);
            rest = &rest[span.len()..];
        } else if let Some(tag) = tag_at(rest) {
            // `{% if %}` and `{% endif %}` may lie in differently styled spans, so each steps out of its own.
            let is_styling = |span: &&&str| {
                let has = |name| attribute(span, name).is_some();
                tag.code.starts_with("{%") && has("id") && !has("x") && !has("y") && name_of(span) != "flowPara"
            };
            let styling = &open[open.len() - open.iter().rev().take_while(is_styling).count()..];
            styling.iter().rev().for_each(|span| mended.extend(["</", name_of(span), ">"]));
            mended.push_str(&tag.code);
            styling.iter().for_each(|span| mended.push_str(&mend_span(span).replace('\n', " ")));
            tag.spans.iter().for_each(|span| push_span(&mut mended, span, &mut open));
            rest = tag.rest;
        } else {
            mended.push_str(&rest[..1]);
            rest = &rest[1..];
        }
    }
    mended + rest
}

fn mend_span(span: &str) -> String {
    format!("<{}", mend(&span[1..]))
}

fn push_span<'a>(mended: &mut String, span: &'a str, open: &mut Vec<&'a str>) {
    mended.push_str(&mend_span(span));
    if span.starts_with("</") {
        open.pop();
    } else if !span.ends_with("/>") {
        open.push(span);
    }
}

fn name_of(tag: &str) -> &str {
    let name = tag.strip_prefix("</").or(tag.strip_prefix('<')).unwrap_or_default();
    name.split(|c: char| !c.is_ascii_alphabetic() && c != ':').next().unwrap_or_default()
}

fn span_at(text: &str) -> Option<&str> {
    SPANS.contains(&name_of(text).trim_start_matches("svg:")).then_some(())?;
    let end = 1 + text[1..].find(['<', '>'])?;
    text[end..].starts_with('>').then(|| &text[..=end])
}

fn tag_at(text: &str) -> Option<Tag<'_>> {
    let mut tag = Tag { code: String::new(), spans: Vec::new(), rest: text.strip_prefix('{')? };
    tag.code.push('{');
    while tag.code.len() < LONGEST_TAG {
        if let Some(span) = span_at(tag.rest) {
            tag.spans.push(span);
            tag.rest = &tag.rest[span.len()..];
            continue;
        }
        let next = tag.rest.chars().next().filter(|_| !tag.rest.starts_with("</"))?;
        tag.code.push(if next == '\u{A0}' { ' ' } else { next });
        tag.rest = &tag.rest[next.len_utf8()..];
        let closer = match tag.code.as_bytes()[1] {
            b'{' => "}}",
            b'%' => "%}",
            b'#' => "#}",
            _ => return None,
        };
        if tag.code[2..].ends_with(closer) {
            let code = if tag.code.starts_with("{{%20") { percent_decoded(&tag.code) } else { tag.code };
            return Some(Tag { code: unescaped(&code).replace('\u{A0}', " "), ..tag });
        }
    }
    None
}

/// A tag that was typed as a picture's address is saved as `%7B%7B%20card.art%20%7D%7D`.
fn decode_links(svg: &str) -> String {
    let mut pieces = svg.split("%7B%7B");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |svg, piece| match piece.split_once("%7D%7D") {
        Some((code, rest)) => svg + "{{" + &percent_decoded(code) + "}}" + rest,
        None => svg + "%7B%7B" + piece,
    })
}

/// Control characters stay encoded.
pub fn percent_decoded(url: &str) -> String {
    let mut pieces = url.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(|byte| *byte >= b' ') {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// XML's entities as their characters.
pub fn unescaped(xml: &str) -> String {
    let character = |name: &str| match name {
        "quot" => Some('"'),
        "apos" => Some('\''),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    };
    let mut pieces = xml.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (first, rest) =
            piece.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest))).unwrap_or(('&', piece));
        text.push(first);
        text.push_str(rest);
    }
    text
}

/// An attribute of a start tag that cannot be parsed yet, since it is still a template.
pub fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.match_indices(name).filter(|(at, _)| tag[..*at].ends_with(char::is_whitespace)).find_map(|(at, _)| {
        let value = tag[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
        let quote = value.chars().next().filter(|quote| "\"'".contains(*quote))?;
        value[1..].split(quote).next()
    })
}

/// Text for XML, on one line.
pub fn escaped(text: &str) -> String {
    let mut xml = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' | '>' | '&' | '"' | '\'' | '\n' => xml.push_str(&format!("&#{};", u32::from(c))),
            OPEN | CLOSE => {}
            _ => xml.push(c),
        }
    }
    xml
}

/// `{{ text }}` in a card's SVG.
pub fn write_value(markup: &str, out: &mut dyn io::Write) -> io::Result<()> {
    write!(out, "{OPEN}{}{CLOSE}", escaped(markup))
}

/// The template's own text and the values in it, in turn: each stretch with the value that follows it.
pub fn values(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(CLOSE).map(|piece| piece.split_once(OPEN).unwrap_or((piece, "")))
}

/// The output with only the values in its text still marked, or else the line where one would be more than a value.
pub(super) fn settle(output: &str) -> Result<String, (usize, Diagnostic)> {
    let mut svg = String::with_capacity(output.len());
    for (own, value) in values(output) {
        svg.push_str(own);
        if value.is_empty() {
            continue;
        }
        let tag = &svg[svg.rfind('<').unwrap_or(0)..];
        let mut quote: Option<(usize, char)> = None;
        let is_closed = tag.char_indices().any(|(at, c)| {
            match quote {
                None if c == '"' || c == '\'' => quote = Some((at, c)),
                Some((_, opener)) if opener == c => quote = None,
                _ => {}
            }
            quote.is_none() && c == '>'
        });
        let in_style = match quote {
            Some((at, _)) => tag[..at].trim_end_matches([' ', '=']).ends_with("style"),
            None => (name_of(tag).ends_with("style") && !tag.starts_with("</")) || tag.starts_with("<![CDATA["),
        };
        let is_name = !is_closed && quote.is_none() && !in_style && !tag.starts_with("<!--");
        if is_name || (in_style && unescaped(value).contains([';', '{', '}'])) {
            let error = Diagnostic::error("template", "a text cannot stand here, where it would become SVG code");
            let hint = "Put it in a text or in an attribute's quotes; in a style, it can be one value only.";
            return Err((svg.matches('\n').count() + 1, error.hint(hint)));
        }
        if tag.starts_with("<!--") && !tag.contains("-->") {
            continue;
        } else if is_closed && !in_style {
            svg.push_str(&format!("{OPEN}{value}{CLOSE}"));
        } else {
            svg.push_str(&value.replace(LITERAL, ""));
        }
    }
    Ok(svg)
}
