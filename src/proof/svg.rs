//! The text inside an SVG, which a walk of Typst's frames does not see.

use usvg::{Group, Node, Tree};

use super::Rect;

/// A span of text, in the SVG's own units.
pub struct Text {
    pub words: String,
    pub size: f64,
    pub area: Rect,
    pub missing: Vec<char>,
}

pub fn texts(tree: &Tree) -> Vec<Text> {
    let mut texts = Vec::new();
    // `Tree::has_text_nodes` is no shortcut: it does not look inside groups.
    collect(tree.root(), &mut texts);
    texts
}

fn collect(group: &Group, texts: &mut Vec<Text>) {
    for node in group.children() {
        match node {
            Node::Group(group) => collect(group, texts),
            Node::Text(text) => {
                let (transform, outline) = (text.abs_transform(), text.abs_stroke_bounding_box());
                let area = Rect {
                    left: outline.left().into(),
                    top: outline.top().into(),
                    right: outline.right().into(),
                    bottom: outline.bottom().into(),
                };
                for span in text.layouted().iter().filter(|span| span.visible) {
                    let glyphs = &span.positioned_glyphs;
                    let missing = glyphs
                        .iter()
                        .filter(|glyph| glyph.id.0 == 0)
                        .filter_map(|glyph| glyph.text.chars().next())
                        .collect();
                    let size = f64::from(span.font_size.get() * transform.kx.hypot(transform.sy));
                    texts.push(Text {
                        words: glyphs.iter().map(|glyph| glyph.text.as_str()).collect(),
                        size,
                        area,
                        missing,
                    });
                }
            }
            _ => {}
        }
    }
}
