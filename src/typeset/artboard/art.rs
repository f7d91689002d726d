//! What is left of a drawing once its frames are out: with its pictures in it, its colors set, and its bleed.

use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roxmltree::Node;

use super::geometry::{Matrix, rect};
use super::style::Lineage;
use super::{Drawing, Refusal, href, label_of, refuse};
use crate::diagnostic::Diagnostic;
use crate::game::{Picture, PictureFormat};
use crate::limits;
use crate::proof::{Fault, Finding, LEAST_DPI, Rect};
use crate::source::File;
use crate::template::inkscape::{escaped, percent_decoded, unescaped, values};
use crate::text::inline::{self, Piece};
use crate::units::INCH;

/// A rectangle this many millimeters from the page's edge was meant to touch it.
const TOUCHING: f64 = 0.25;
const SUITS: [&str; 4] = ["hearts", "diamonds", "clubs", "spades"];

/// Changes to the text of an SVG, which keep every line on its number.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn remove(&mut self, node: Node<'_, '_>) {
        self.0.push((node.range(), String::new()));
    }

    fn set(&mut self, node: Node<'_, '_>, name: &str, value: impl ToString) {
        let value = escaped(&value.to_string());
        let old = node.attributes().find(|old| old.name() == name && (old.namespace().is_none() || name == "href"));
        let tag = &node.document().input_text()[node.range()];
        let after_name = node.range().start + tag.find([' ', '\t', '\n', '/', '>']).unwrap_or(0);
        self.0.push(match old {
            Some(old) => (old.range_value(), value),
            None => (after_name..after_name, format!(" {name}=\"{value}\"")),
        });
    }

    fn set_area(&mut self, node: Node<'_, '_>, area: Rect) {
        let sides = [("x", area.left), ("y", area.top), ("width", area.width()), ("height", area.height())];
        sides.into_iter().for_each(|(name, value)| self.set(node, name, value));
    }

    /// Of edits that overlap, the outer one holds; of equal ones, one.
    pub fn apply(mut self, svg: &str) -> String {
        self.0.sort_by(|a, b| (a.0.start, b.0.end, &a.1).cmp(&(b.0.start, a.0.end, &b.1)));
        self.0.dedup();
        let (mut edited, mut done) = (String::with_capacity(svg.len()), 0);
        for (range, replacement) in self.0 {
            if range.start >= done {
                edited.extend([&svg[done..range.start], &replacement]);
                edited.extend(svg[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        edited + &svg[done..]
    }
}

impl<'a> Drawing<'a> {
    /// Puts the page within another that is the card with its bleed, so that what lies beyond its edge shows.
    pub(super) fn mount(&self, root: Node<'a, 'a>, edits: &mut Edits) {
        let (card, view) = (self.order.page, self.placement.view);
        let whole = rect(0.0, 0.0, card.size.width, card.size.height).inset(-card.bleed);
        let view_box = |area: Rect| format!("{} {} {} {}", area.left, area.top, area.width(), area.height());
        let outer = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="{}">"#,
            whole.width(),
            whole.height(),
            view_box(whole)
        );
        let Range { start, end } = root.range();
        edits.0.extend([(start..start, outer), (end..end, "</svg>".into())]);
        edits.set_area(root, self.placement.page);
        edits.set(root, "viewBox", view_box(view));
        edits.set(root, "preserveAspectRatio", "none");
        edits.set(root, "overflow", "visible");
    }

    /// A ground that ends at the page's edge runs on into the bleed.
    pub(super) fn bleed(&self, lineage: &Lineage<'a>, matrix: Matrix, edits: &mut Edits) {
        let Some(&ground) = lineage.last() else { return };
        let is_cloned = lineage.iter().any(|node| node.tag_name().name() == "use");
        let is_stroked = !["", "none"].contains(&self.styles.get(lineage, "stroke"));
        if self.order.page.bleed == 0.0 || is_cloned || is_stroked || !matrix.is_upright() {
            return;
        }
        let (area, page) = (matrix.bounds(self.placement.area(ground)), self.placement.page);
        // Far enough to take a round corner out of sight too.
        let far = page.inset(-self.order.page.bleed - 10.0);
        let side = |own: f64, edge: f64, far: f64| if (own - edge).abs() < TOUCHING { far } else { own };
        let grown = Rect {
            left: side(area.left, page.left, far.left),
            top: side(area.top, page.top, far.top),
            right: side(area.right, page.right, far.right),
            bottom: side(area.bottom, page.bottom, far.bottom),
        };
        // A gradient that is measured by its rectangle would stretch with it.
        let is_measured = self.linked(self.styles.get(lineage, "fill")).is_some_and(|paint| {
            paint.tag_name().name().ends_with("Gradient") && paint.attribute("gradientUnits") != Some("userSpaceOnUse")
        });
        let grown = if is_measured { grown.within(page.inset(-self.order.page.bleed)) } else { grown };
        if grown != area {
            edits.set_area(ground, matrix.inverse().bounds(grown));
        }
    }

    /// Inkscape drops a color that it cannot read, so a template gives one in an object's label: `fill: teal`.
    pub(super) fn label(&self, node: Node<'a, 'a>, property: &str) -> Option<&'a str> {
        let mut said = label_of(node)?.split(';').filter_map(|said| said.split_once(':'));
        said.find(|(name, value)| name.trim() == property && !value.trim().is_empty()).map(|(_, value)| value.trim())
    }

    pub(super) fn recolor(&self, node: Node<'a, 'a>, edits: &mut Edits) -> Result<(), Refusal> {
        let mut style = String::new();
        for property in ["fill", "stroke"] {
            // The spans of a text have colors of their own.
            let text = node.ancestors().find(|outer| outer.tag_name().name() == "text");
            let Some(color) = self.label(node, property).or_else(|| self.label(text?, property)) else { continue };
            if color != "none" && color.parse::<svgtypes::Color>().is_err() {
                return refuse(node, Diagnostic::error("template", format!("`{color}` is not a color")));
            }
            style.extend([";", property, ":", color]);
        }
        if !style.is_empty() {
            let all = format!("{}{style}", node.attribute("style").unwrap_or_default().trim_end_matches([';', ' ']));
            edits.set(node, "style", all.trim_start_matches(';'));
        }
        Ok(())
    }

    /// Puts in the file that an `<image>` links to, or the one in its label: `image: {{ card.art }}`.
    pub(super) fn embed(
        &self,
        image: Node<'a, 'a>,
        matrix: Matrix,
        edits: &mut Edits,
    ) -> Result<Option<Finding>, Diagnostic> {
        let labeled = label_of(image).and_then(|label| label.trim().strip_prefix("image:"));
        let link = labeled.or(href(image).map(|link| link.value())).unwrap_or_default().trim();
        if link.starts_with("data:") && labeled.is_none() {
            return Ok(None);
        }
        if link.is_empty() {
            edits.remove(image);
            return Ok(None);
        }
        let area = self.placement.area(image);
        let size = [area.width() * matrix.scale().0, area.height() * matrix.scale().1];
        let of_card =
            link.split_once("/picture/").and_then(|(_, path)| self.order.scene.pictures.get(path.split('/').next()?));
        let bytes = match of_card {
            Some((picture, sees)) => self.workshop.draw(picture, sees.clone(), size)?,
            None => self.read(&percent_decoded(link))?,
        };
        let kind = match PictureFormat::of(&bytes) {
            Some(PictureFormat::Png) => "png",
            Some(PictureFormat::Jpeg) => "jpeg",
            _ => "svg+xml",
        };
        edits.set(image, "href", format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&bytes)));
        // Inkscape stretches a picture to its box, which suits only the one that it showed.
        let mut fit = image.attribute("preserveAspectRatio").unwrap_or_default();
        if (of_card.is_some() || labeled.is_some()) && ["", "none"].contains(&fit) {
            fit = if self.order.art.is_some_and(|art| link.ends_with(art)) && self.order.crops_art {
                "xMidYMid slice"
            } else {
                "xMidYMid meet"
            };
            edits.set(image, "preserveAspectRatio", fit);
        }
        let pixels = image::ImageReader::new(std::io::Cursor::new(&bytes)).with_guessed_format().ok();
        let dpi = pixels.and_then(|reader| reader.into_dimensions().ok()).map(|(across, down)| {
            let (across, down) = (f64::from(across) * INCH / size[0], f64::from(down) * INCH / size[1]);
            if fit == "none" || fit.ends_with("slice") { across.min(down) } else { across.max(down) }
        });
        let part = if of_card.is_some() { "art" } else { link };
        Ok(dpi.filter(|dpi| *dpi < LEAST_DPI - 0.5).map(|dpi| Finding {
            fault: Fault::LowResolution { dpi },
            site: None,
            part: Some(part.into()),
            area: matrix.bounds(area),
        }))
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Diagnostic> {
        let (template, folder) = (self.order.template, &self.workshop.templates.folder);
        let file = folder.read(&File::sibling(&template.inside, path), limits::ASSET_BYTES)?;
        let picture = Picture::new(file, folder, &template.source().start())?;
        if picture.format == PictureFormat::Template {
            return Err(
                Diagnostic::error("picture", "an SVG cannot link to a template").hint("Name it as the card's `art`.")
            );
        }
        Ok(picture.file.bytes)
    }
}

/// The values outside frames as SVG's own text; or else the line of one that needs a frame.
pub fn spelled_out(svg: &str) -> Result<String, (usize, Diagnostic)> {
    let mut spelled = String::with_capacity(svg.len());
    for (own, value) in values(svg) {
        spelled.push_str(own);
        for run in inline::parse(&unescaped(value), false) {
            let words = match run.piece {
                Piece::Icon(name) if SUITS.contains(&name.as_str()) => inline::plain(&format!("<:{name}>")),
                Piece::Icon(name) => {
                    let error =
                        Diagnostic::error("template", format!("the icon `{name}` can print only in a text frame"));
                    return Err((
                        spelled.matches('\n').count() + 1,
                        error.hint("In Inkscape, drag a box with the text tool."),
                    ));
                }
                Piece::Words(words) | Piece::Link { label: words, .. } => escaped(&words.replace('\n', " ")),
            };
            let styles = [(run.bold, r#" font-weight="bold""#), (run.italic, r#" font-style="italic""#)];
            let styles: String = styles.into_iter().filter_map(|(is_on, style)| is_on.then_some(style)).collect();
            spelled.push_str(&if styles.is_empty() { words } else { format!("<tspan{styles}>{words}</tspan>") });
        }
    }
    Ok(spelled)
}
