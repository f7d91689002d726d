//! A card drawn in SVG, taken apart. resvg never wraps text, so frames are lifted out for Typst to set over the art.

mod art;
mod edits;
mod frame;
mod geometry;
mod images;
mod landmark;
mod lettering;
mod style;
mod survey;
mod words;

use std::collections::HashMap;

use roxmltree::{Attribute, Node};
use serde_json::Value as Json;

use crate::base::{Code, Diagnostic, SourceFile};
use crate::game::inline_links;
use crate::proof::{Finding, Rect};
use crate::template::{Rendered, Template};
use crate::typeset::{Workshop, traced};
use crate::view::{Page, Scene};
pub use geometry::stated_size;
use geometry::{Placement, rect};
pub use landmark::Landmark;
use style::Styles;
use survey::Survey;

/// What one card asks of its drawing.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub template: &'a Template,
    pub page: Page,
    /// The family for text that names none.
    pub font: &'a str,
    /// The card's texts by name.
    pub texts: &'a [(&'a str, &'a str)],
    /// The path of the card's art, and whether it fills its box.
    pub art: Option<&'a str>,
    pub crops_art: bool,
    pub scene: &'a Scene,
}

pub struct Artboard {
    /// An SVG that needs no other file, the size of the card with its bleed.
    pub art: String,
    pub frames: Vec<Json>,
    /// What a proof of the page cannot see.
    pub findings: Vec<Finding>,
    pub texts: Vec<Landmark>,
}

/// An error, and the byte of the drawing where it lies.
type Refusal = (usize, Diagnostic);

fn refuse<T>(node: Node<'_, '_>, error: Diagnostic) -> Result<T, Refusal> {
    Err((node.range().start, error))
}

fn href<'a>(node: Node<'a, 'a>) -> Option<Attribute<'a, 'a>> {
    node.attributes().find(|attribute| attribute.name() == "href")
}

/// What the object is called in Inkscape's list of layers and objects.
fn label_of<'a>(node: Node<'a, 'a>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "label").map(|label| label.value())
}

struct Drawing<'a> {
    workshop: &'a Workshop,
    order: Order<'a>,
    styles: Styles,
    placement: Placement,
    ids: HashMap<&'a str, Node<'a, 'a>>,
}

impl Workshop {
    /// Errors lie at the template's lines.
    pub fn artboard(&self, svg: &Rendered, order: Order<'_>) -> Result<Artboard, Diagnostic> {
        let on_line =
            |(line, error): (usize, Diagnostic)| if error.line.is_some() { error } else { error.at(&svg.place(line)) };
        let line_of = |byte: usize| svg.text[..byte].matches('\n').count() + 1;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        // Tags that print nothing may stand before the XML declaration, which allows nothing before it.
        let text = svg.text.replacen("<?xml ", "<?xmp ", 1);
        let document = roxmltree::Document::parse_with_options(&text, options).map_err(|error| {
            let message = error.to_string().replace(&format!(" at {}", error.pos()), "");
            on_line((
                error.pos().row as usize,
                Diagnostic::error(Code::Syntax, format!("this is not well-formed SVG: {message}")),
            ))
        })?;
        let drawing = Drawing::new(self, &document, order);
        let lifted = drawing.and_then(|drawing| drawing.lift(document.root_element()));
        let mut artboard = lifted.map_err(|(byte, error)| on_line((line_of(byte), error)))?;
        artboard.texts.iter_mut().for_each(|text| text.line = line_of(text.line));
        let art = SourceFile::new("", art::spelled_out(&artboard.art).map_err(on_line)?);
        artboard.art =
            inline_links(&art, &order.template.inside, &self.templates.folder).map_err(|error| traced(error, svg))?;
        Ok(artboard)
    }
}

impl<'a> Drawing<'a> {
    fn new(workshop: &'a Workshop, document: &'a roxmltree::Document<'a>, order: Order<'a>) -> Result<Self, Refusal> {
        let root = document.root_element();
        if root.tag_name().name() != "svg" {
            return refuse(root, Diagnostic::error(Code::Syntax, "an SVG starts with `<svg>`"));
        }
        let placement = Placement::of(root, order.page.size).or_else(|error| refuse(root, error))?;
        let mut styles = Styles::default();
        for sheet in root.descendants().filter(|node| node.tag_name().name() == "style") {
            let css: String = sheet.children().filter_map(|child| child.text()).collect();
            if css.contains("@import") {
                let error = Diagnostic::error(Code::OutsideProject, "a template cannot import styles");
                return refuse(sheet, error.hint("Copy the rules into it, and put fonts in a `fonts` folder."));
            }
            styles.add(&css);
        }
        let ids = root.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        Ok(Self { workshop, order, styles, placement, ids })
    }

    /// The element that `#id` or `url(#id)` names.
    fn linked(&self, link: &str) -> Option<Node<'a, 'a>> {
        let link = link.strip_prefix("url(").map_or(link, |link| link.trim_start_matches(['"', '\'', ' ']));
        self.ids.get(link.strip_prefix('#')?.split([')', '"', '\'', ' ']).next()?).copied()
    }

    fn lift(&self, root: Node<'a, 'a>) -> Result<Artboard, Refusal> {
        let Survey { frames, texts, images, mut edits, .. } = self.survey(root)?;
        let mut findings = Vec::new();
        for node in root.descendants().skip(1).filter(Node::is_element) {
            self.recolor(node, &mut edits)?;
            if self.is_framed(node) {
                edits.remove(node);
            } else if node.tag_name().name() == "image" {
                let seen = images.get(&node.id());
                let is_hidden = || node.ancestors().any(|outer| self.styles.own(outer, "display") == Some("none"));
                if seen.is_none() && is_hidden() {
                    edits.remove(node);
                    continue;
                }
                let embedded = self.embed(node, seen.copied().unwrap_or(self.placement.matrix()), &mut edits);
                findings.extend(embedded.or_else(|error| refuse(node, error))?.filter(|_| seen.is_some()));
            }
        }
        self.mount(root, &mut edits);

        let loose = texts.iter().filter(|text| text.part.is_none()).map(|text| geometry::around(&[text.at, text.top]));
        let obstacles: Vec<Rect> = frames.iter().map(|frame| frame.matrix.bounds(frame.area)).chain(loose).collect();
        let safe = self.card().inset(self.order.page.safe);
        let frames = frames.iter().map(|frame| frame.view(frame.room(&obstacles, safe))).collect();
        Ok(Artboard { art: edits.apply(root.document().input_text()), frames, findings, texts })
    }

    fn card(&self) -> Rect {
        rect(0.0, 0.0, self.order.page.size.width, self.order.page.size.height)
    }
}
