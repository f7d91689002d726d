//! The part of CSS that drawing programs write: attributes, `style`, and rules by element, class or id.

use roxmltree::Node;

use super::geometry::length;

/// Inkscape's and resvg's.
const USUAL_FONT_SIZE: f64 = 12.0;

#[derive(Default)]
pub struct Styles {
    /// Each selector with its declarations, the weakest first.
    rules: Vec<(String, String)>,
}

/// An element, after all that it inherits from.
pub type Lineage<'a> = [Node<'a, 'a>];

fn declared<'a>(declarations: &'a str, property: &str) -> Option<&'a str> {
    declarations.rsplit(';').filter_map(|declaration| declaration.split_once(':')).find_map(|(name, value)| {
        let value = value.trim().trim_end_matches("!important").trim_end();
        if name.trim() != "font" {
            return (name.trim() == property).then_some(value);
        }
        let font = svgtypes::FontShorthand::from_str(value).ok()?;
        match property {
            "font-family" => Some(font.font_family),
            "font-size" => Some(font.font_size),
            "font-weight" => font.font_weight,
            "font-style" => font.font_style,
            _ => None,
        }
    })
}

fn selects(selector: &str, node: Node<'_, '_>) -> bool {
    let (element, rest) = selector.split_at(selector.find(['.', '#']).unwrap_or(selector.len()));
    let classes = node.attribute("class").unwrap_or_default();
    let has_class = |class| classes.split_whitespace().any(|own| own == class);
    ["", "*", node.tag_name().name()].contains(&element)
        && rest
            .strip_prefix('#')
            .map_or_else(|| rest.split('.').skip(1).all(has_class), |id| node.attribute("id") == Some(id))
}

impl Styles {
    pub fn add(&mut self, css: &str) {
        let mut pieces = css.split("/*");
        let first = pieces.next();
        let css: String = first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect();
        for (selectors, declarations) in css.split('}').filter_map(|rule| rule.split_once('{')) {
            let selectors = selectors.split(',').map(str::trim).filter(|selector| !selector.is_empty());
            self.rules.extend(selectors.map(|selector| (selector.to_owned(), declarations.to_owned())));
        }
        self.rules
            .sort_by_key(|(selector, _)| (selector.contains('#'), selector.matches('.').count(), selector != "*"));
    }

    pub fn own<'a>(&'a self, node: Node<'a, 'a>, property: &str) -> Option<&'a str> {
        let mut rules = self.rules.iter().rev().filter(|(selector, _)| selects(selector, node));
        let inline = node.attribute("style").and_then(|style| declared(style, property));
        let value =
            inline.or_else(|| rules.find_map(|(_, rule)| declared(rule, property))).or(node.attribute(property));
        value.map(str::trim).filter(|value| !["", "inherit"].contains(value))
    }

    /// With the element that gives it.
    pub fn find<'a>(&'a self, lineage: &Lineage<'a>, property: &str) -> Option<(&'a str, Node<'a, 'a>)> {
        lineage.iter().rev().find_map(|node| Some((self.own(*node, property)?, *node)))
    }

    /// Empty where nothing gives it.
    pub fn get<'a>(&'a self, lineage: &Lineage<'a>, property: &str) -> &'a str {
        self.find(lineage, property).map_or("", |(value, _)| value)
    }

    pub fn font_size(&self, lineage: &Lineage<'_>) -> f64 {
        let sizes = lineage.iter().filter_map(|node| self.own(*node, "font-size"));
        sizes.fold(USUAL_FONT_SIZE, |outer, typed| length(typed, outer, outer).unwrap_or(outer))
    }

    /// Of the fill or the stroke, within all its groups.
    pub fn opacity(&self, lineage: &Lineage<'_>, paint: &str) -> f64 {
        let groups = lineage.iter().filter_map(|node| self.own(*node, "opacity"));
        let all = groups.chain([self.get(lineage, &format!("{paint}-opacity"))]);
        all.filter_map(|typed| length(typed, 1.0, 1.0)).map(|share| share.clamp(0.0, 1.0)).product()
    }
}
