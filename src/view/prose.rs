//! Markdown as templates see it.

use serde::Serialize;

use crate::template::TypstValue;
use crate::text::Markup;
use crate::text::markdown::{self, Element};

#[derive(Serialize)]
pub struct Prose {
    /// As it was typed.
    markdown: Markup,
    elements: Vec<ElementView>,
}

#[derive(Serialize)]
struct ElementView {
    kind: &'static str,
    depth: usize,
    number: Option<u32>,
    text: TypstValue,
}

impl Prose {
    pub fn of(markdown: Markup) -> Self {
        let element = |element| {
            let (kind, depth, number, text) = match element {
                Element::Heading { depth, text } => ("heading", depth, None, text),
                Element::Paragraph(text) => ("paragraph", 0, None, text),
                Element::Item { depth, number, text } => ("item", depth, number, text),
            };
            ElementView { kind, depth, number, text: TypstValue::text_with_links(&text) }
        };
        Self { elements: markdown::parse(&markdown).into_iter().map(element).collect(), markdown }
    }
}
