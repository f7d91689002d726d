//! Pastes art that has text into the SVG that shows it. Renderers mix up the fonts of an SVG within an SVG.

use roxmltree::Node;

use super::format::PictureFormat;
use super::svg::{data_of, edited, parsed};

/// The group around pasted art has an id that starts so.
pub const PASTED_ID: &str = "deckle-art-";
/// What art must not inherit from the drawing around it.
const PLAIN_STYLE: &str = "fill:black;fill-opacity:1;fill-rule:nonzero;stroke:none;stroke-opacity:1;stroke-width:1;\
    stroke-dasharray:none;stroke-linecap:butt;stroke-linejoin:miter;paint-order:normal;font-weight:400;\
    font-style:normal;font-variant:normal;letter-spacing:0;word-spacing:0;text-anchor:start";
const PLACING: [&str; 5] = ["x", "y", "width", "height", "preserveAspectRatio"];

/// `resolve` reads an SVG with the run's fonts.
pub fn with_lettered_art_pasted(svg: String, resolve: &dyn Fn(Vec<u8>) -> Option<usvg::Tree>) -> String {
    let Some(document) = super::stand_in::may_be_in(svg.as_bytes()).then(|| parsed(&svg).ok()).flatten() else {
        return svg;
    };
    // Such a rule would restyle the art's text, which then has to be outlines.
    let sheets = document.descendants().filter(|node| node.has_tag_name("style")).filter_map(|sheet| sheet.text());
    let mut selectors = sheets.flat_map(|css| css.split('}')).flat_map(|rule| rule.split('{').next());
    let preserve_text = !selectors.any(|selector| ["text", "tspan", "*"].iter().any(|name| selector.contains(name)));
    let paste = |(number, image): (usize, Node<'_, '_>)| {
        let art = data_of(image.attributes().find(|attribute| attribute.name() == "href")?.value())?;
        let is_svg = PictureFormat::of(&art) == Some(PictureFormat::Svg);
        let art = with_lettered_art_pasted(String::from_utf8(art).ok().filter(|_| is_svg)?, resolve);
        let tree = art.contains("<text").then(|| resolve(art.into_bytes()))??;
        let id = format!("{PASTED_ID}{number}");
        let options = usvg::WriteOptions { id_prefix: Some(format!("{id}-")), preserve_text, ..Default::default() };
        Some((image.range(), pasted(image, &id, &tree, &tree.to_string(&options))))
    };
    let edits = document.descendants().filter(|node| node.has_tag_name("image")).enumerate().filter_map(paste);
    edited(&svg, edits.collect())
}

/// A viewport in the image's place, within a group that has the rest of its attributes.
fn pasted(image: Node<'_, '_>, id: &str, tree: &usvg::Tree, art: &str) -> String {
    let attributes = |wanted: &dyn Fn(&str) -> bool| {
        let own = image.attributes().filter(|attribute| attribute.namespace().is_none() && wanted(attribute.name()));
        Vec::from_iter(own.map(|attribute| &image.document().input_text()[attribute.range()])).join(" ")
    };
    let (width, height) = (tree.size().width(), tree.size().height());
    let sides = [("width", width), ("height", height)].into_iter().filter(|(side, _)| !image.has_attribute(*side));
    let unstated: String = sides.map(|(side, length)| format!(r#" {side}="{length}""#)).collect();
    let (outer, placing) =
        (attributes(&|name| name != "href" && !PLACING.contains(&name)), attributes(&|name| PLACING.contains(&name)));
    let viewport = format!(r#"<svg {placing}{unstated} viewBox="0 0 {width} {height}">"#);
    format!(r#"<g {outer}>{viewport}<g id="{id}" style="{PLAIN_STYLE}">{art}</g></svg></g>"#)
}
