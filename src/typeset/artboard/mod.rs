//! A card drawn in SVG, taken apart. resvg never wraps text, so frames are lifted out for Typst to set over the art.

mod art;
mod frame;
mod geometry;
mod style;
mod words;

use std::collections::HashMap;

use roxmltree::{Attribute, Node};
use serde_json::Value as Json;

use super::Workshop;
use super::world::traced;
use crate::diagnostic::{Diagnostic, SourceFile};
use crate::game::inline_links;
use crate::limits;
use crate::proof::{Fault, Finding, Rect};
use crate::template::view::{Page, Scene};
use crate::template::{Rendered, Template};
use art::Edits;
use frame::Frame;
pub use geometry::stated_size;
use geometry::{Matrix, Placement, Point, rect};
use style::Styles;

/// Counted with clones expanded.
const MOST_ELEMENTS: usize = 500_000;
const MOST_NESTING: usize = 100;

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

/// A text of the drawing, by which a finding is traced to its line.
pub struct Landmark {
    /// Of the template's output.
    pub line: usize,
    /// Whether the card's own words are in it.
    pub has_values: bool,
    /// A frame's name.
    part: Option<String>,
    words: String,
    /// Where it is anchored on the card.
    at: Point,
    top: Point,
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

/// What a walk over the visible elements has met.
#[derive(Default)]
struct Survey {
    elements: usize,
    frames: Vec<Frame>,
    /// With bytes for lines, until the walk is done.
    texts: Vec<Landmark>,
    images: HashMap<roxmltree::NodeId, Matrix>,
    edits: Edits,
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
                Diagnostic::error("syntax", format!("this is not well-formed SVG: {message}")),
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
            return refuse(root, Diagnostic::error("syntax", "an SVG starts with `<svg>`"));
        }
        let placement = Placement::of(root, order.page.size).or_else(|error| refuse(root, error))?;
        let mut styles = Styles::default();
        for sheet in root.descendants().filter(|node| node.tag_name().name() == "style") {
            let css: String = sheet.children().filter_map(|child| child.text()).collect();
            if css.contains("@import") {
                let error = Diagnostic::error("outside-project", "a template cannot import styles");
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
        let mut survey = Survey::default();
        self.walk(&mut vec![root], self.placement.matrix(), &mut survey)?;
        let Survey { frames, texts, images, mut edits, .. } = survey;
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

    /// `matrix` already holds the transform of the last of `lineage`.
    fn walk(&self, lineage: &mut Vec<Node<'a, 'a>>, matrix: Matrix, survey: &mut Survey) -> Result<(), Refusal> {
        let Some(&node) = lineage.last() else { return Ok(()) };
        survey.elements += 1;
        if survey.elements > MOST_ELEMENTS || lineage.len() > MOST_NESTING {
            let most = format!("{MOST_ELEMENTS} objects, {MOST_NESTING} deep");
            return refuse(node, limits::exceeded("this drawing, with its clones,", most));
        }
        if self.styles.own(node, "display") == Some("none") || !matrix.area().is_normal() {
            return Ok(());
        }
        let is_cloned = lineage.iter().rev().nth(1).is_some_and(|outer| outer.tag_name().name() == "use");
        let (children, matrix): (Vec<Node<'a, 'a>>, _) = match node.tag_name().name() {
            "svg" | "g" | "a" => (node.children().filter(Node::is_element).collect(), matrix),
            "symbol" if is_cloned => (node.children().filter(Node::is_element).collect(), matrix),
            "switch" => (
                node.children()
                    .filter(Node::is_element)
                    .filter(|child| !child.has_attribute("requiredExtensions"))
                    .take(1)
                    .collect(),
                matrix,
            ),
            "use" => {
                let (original, at) = (href(node).and_then(|link| self.linked(link.value())), self.placement.area(node));
                (original.into_iter().collect(), matrix.around(Matrix::shift(at.left, at.top)))
            }
            "text" | "flowRoot" => return self.text(lineage, matrix, survey),
            "rect" => {
                self.bleed(lineage, matrix, &mut survey.edits);
                return Ok(());
            }
            "image" => {
                survey.images.insert(node.id(), matrix);
                return Ok(());
            }
            _ => return Ok(()),
        };
        for child in children {
            lineage.push(child);
            self.walk(lineage, matrix.around(Matrix::of(child)), survey)?;
            lineage.pop();
        }
        Ok(())
    }

    fn text(&self, lineage: &[Node<'a, 'a>], matrix: Matrix, survey: &mut Survey) -> Result<(), Refusal> {
        let Some(&node) = lineage.last().filter(|_| self.styles.get(lineage, "visibility") != "hidden") else {
            return Ok(());
        };
        let line = node.range().start;
        // Designers keep notes to themselves beside the page.
        let is_beside = |area: Rect| {
            [area.within(self.card()).width(), area.within(self.card()).height()].iter().any(|side| *side < 0.0)
        };
        if !self.is_framed(node) {
            let placed = node.descendants().find(|span| span.has_attribute("x") || span.has_attribute("y"));
            let Rect { left: x, top: y, .. } = self.placement.area(placed.unwrap_or(node));
            let (at, top) = (matrix.apply((x, y)), matrix.apply((x, y - 0.8 * self.styles.font_size(lineage))));
            let words = self.words(lineage, false)?;
            let is_in_place = lineage[1..].iter().all(|outer| ["g", "a", "text"].contains(&outer.tag_name().name()));
            if placed.is_some() && is_in_place && words.values.is_empty() && is_beside(geometry::around(&[at, top])) {
                survey.edits.remove(node);
            } else if !words.runs.is_empty() {
                survey.texts.push(Landmark {
                    line,
                    has_values: !words.values.is_empty(),
                    part: None,
                    words: words.plain(),
                    at,
                    top,
                });
            }
        } else if let Some(frame) = self.frame(lineage, matrix)?
            && !(frame.words.values.is_empty() && is_beside(matrix.bounds(frame.area)))
        {
            let at = matrix.apply((frame.area.left, frame.area.top));
            survey.texts.push(Landmark {
                line,
                has_values: !frame.words.values.is_empty(),
                part: Some(frame.name.clone()),
                words: frame.words.plain(),
                at,
                top: at,
            });
            survey.frames.push(frame);
        }
        Ok(())
    }
}

impl Landmark {
    /// The text that a finding is about: its frame, or else the nearest that has its words.
    pub fn of<'a>(finding: &Finding, texts: &'a [Self]) -> Option<&'a Self> {
        let has_fault = |text: &&Self| match &finding.fault {
            Fault::MissingGlyph(missing) => text.part.is_some() || text.words.contains(*missing),
            Fault::SmallType { text: words, .. } => text.part.is_some() || text.words.contains(words.trim()),
            _ => true,
        };
        let distance = |text: &Self| {
            let ((x, y), area) = (text.at, finding.area);
            (area.left - x).max(x - area.right).max(0.0) + (area.top - y).max(y - area.bottom).max(0.0)
        };
        let candidates = texts.iter().filter(|text| text.part == finding.part).filter(has_fault);
        candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
