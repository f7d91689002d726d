//! The colors of an SVG, wherever it states them. One that the renderer does not know would print black.

use std::ops::Range;
use std::str::FromStr;

use roxmltree::Node;

use crate::base::{Code, Diagnostic};
use crate::text::excerpt;

const PROPERTIES: [&str; 6] = ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"];

pub(super) type Edits = Vec<(Range<usize>, String)>;

/// A color as it is stated.
pub(super) struct Paint<'a> {
    pub value: &'a str,
    /// Where that lies in the SVG.
    pub range: Range<usize>,
    /// What the same rule or element says first, for programs that do not know this color.
    fallback: Option<&'a str>,
}

/// Those of an element, or of a style sheet.
pub(super) fn paints<'a>(node: Node<'a, 'a>) -> Vec<Paint<'a>> {
    let (svg, mut found) = (node.document().input_text(), Vec::new());
    if node.tag_name().name() == "style" {
        declared(svg, node.range(), None, &mut found);
    }
    for attribute in node.attributes() {
        if attribute.name() == "style" {
            declared(svg, attribute.range_value(), Some(node), &mut found);
        } else if PROPERTIES.contains(&attribute.name()) {
            found.push(Paint { value: attribute.value().trim(), range: attribute.range_value(), fallback: None });
        }
    }
    found
}

fn declared<'a>(svg: &'a str, css: Range<usize>, element: Option<Node<'a, 'a>>, found: &mut Vec<Paint<'a>>) {
    let (mut start, mut earlier) = (css.start, Vec::new());
    for piece in svg[css].split_inclusive([';', '{', '}']) {
        if let Some((name, rest)) = piece.trim_end_matches([';', '}']).split_once(':')
            && PROPERTIES.contains(&name.trim())
        {
            let value = rest.trim_end().trim_end_matches("!important").trim();
            let at = start + name.len() + 1 + rest.len() - rest.trim_start().len();
            let said = earlier.iter().rev().find(|(said, _)| *said == name.trim()).map(|(_, value)| *value);
            let fallback = said.or_else(|| element?.attribute(name.trim()));
            found.push(Paint { value, range: at..at + value.len(), fallback });
            earlier.push((name.trim(), value));
        }
        if piece.ends_with('}') {
            earlier.clear();
        }
        start += piece.len();
    }
}

fn is_known(value: &str) -> bool {
    !value.contains('(') || value.starts_with("url(") || svgtypes::Color::from_str(value).is_ok()
}

/// Gives each color that the renderer does not know as one that it does.
pub(super) fn mend(node: Node<'_, '_>, edits: &mut Edits) -> Result<(), Diagnostic> {
    for Paint { value, range, fallback } in paints(node).into_iter().filter(|paint| !is_known(paint.value)) {
        let plain = fallback.filter(|color| is_known(color)).map(str::to_owned).or_else(|| in_srgb(value));
        let refusal = || {
            Diagnostic::error(Code::Picture, format!("the color `{}` cannot be drawn", excerpt(value)))
                .hint("Save the picture with sRGB colors, such as #3c9650.")
        };
        edits.push((range, plain.ok_or_else(refusal)?));
    }
    Ok(())
}

fn in_srgb(value: &str) -> Option<String> {
    // Inkscape and CorelDRAW give the inks after the color.
    if let Some((plain, _)) = ["icc-color(", "device-cmyk("].iter().find_map(|inks| value.split_once(inks)) {
        return svgtypes::Color::from_str(plain.trim()).is_ok().then(|| plain.trim().into());
    }
    let (function, arguments) = value.strip_suffix(')')?.split_once('(')?;
    let words: Vec<&str> = arguments.split([' ', '/']).filter(|word| !word.is_empty()).collect();
    let plain = match (function, &words[..]) {
        ("rgb" | "rgba" | "hsl" | "hsla", _) => format!("{function}({})", words.join(",")),
        ("color", [space @ ("srgb" | "display-p3"), red, green, blue, alpha @ ..]) => {
            let color = [red.parse().ok()?, green.parse().ok()?, blue.parse().ok()?];
            let [red, green, blue] = deckle_pixels::srgb_color(color, *space == "display-p3")?;
            format!("rgba({red},{green},{blue},{})", alpha.first().unwrap_or(&"1"))
        }
        _ => return None,
    };
    is_known(&plain).then_some(plain)
}
