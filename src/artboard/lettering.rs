//! How a run of text is set: its font, size, spacing and paint.

use serde::Serialize;

use super::drawing::{Drawing, Refusal, refuse};
use super::geometry::length;
use super::style::Lineage;
use crate::base::{Code, Diagnostic, suggest};
use crate::text::inline;

/// These stand for the theme's body font.
const GENERIC_FAMILIES: [&str; 7] = ["sans-serif", "sans", "serif", "monospace", "cursive", "fantasy", "system-ui"];
const USUAL_LINE_HEIGHT: f64 = 1.25;

/// `templates/cards/drawn.typ` reads this. Lengths other than `size` are in em.
#[derive(Clone, PartialEq, Serialize)]
pub struct Lettering {
    font: String,
    pub size: f64,
    weight: u16,
    italic: bool,
    fill: String,
    stroke: Option<String>,
    stroke_width: f64,
    /// Whether the stroke lies behind the fill.
    halo: bool,
    tracking: f64,
    word_spacing: f64,
    underline: bool,
    strike: bool,
    case: String,
    small_caps: bool,
    /// The parts of a line above and below its baseline.
    pub above: f64,
    pub below: f64,
    #[serde(skip)]
    pub align: String,
    /// Its font, if it is to be bold and that has none.
    #[serde(skip)]
    pub lacks_bold: Option<String>,
}

impl<'a> Drawing<'a> {
    pub(super) fn lettering(&self, lineage: &Lineage<'a>, is_framed: bool) -> Result<Lettering, Refusal> {
        let get = |property| self.styles.get(lineage, property);
        let size = self.styles.font_size(lineage).max(1e-3);
        let em = |property| length(get(property), size, size).map(|length| length / size);
        let line_height = get("line-height").parse().ok().or(em("line-height"));
        let line_height = line_height.filter(|height| (0.5..100.0).contains(height)).unwrap_or(USUAL_LINE_HEIGHT);
        let font = self.family(lineage)?;
        // Inkscape puts this share of an em above the baseline.
        let above = (line_height - 1.0) / 2.0 + self.typesetter.fonts.ascent(&font).unwrap_or(0.8);
        let decoration = format!("{} {}", get("text-decoration"), get("text-decoration-line"));
        let paint = |property| if is_framed { self.paint(lineage, property) } else { Ok(None) };
        let weight = match get("font-weight") {
            "bold" | "bolder" => 700,
            "lighter" => 300,
            number => number.parse().unwrap_or(400),
        };
        Ok(Lettering {
            font: inline::literal(&font),
            size,
            weight,
            lacks_bold: (weight >= 600 && !self.typesetter.fonts.has_bold(&font)).then(|| font.clone()),
            italic: ["italic", "oblique"].contains(&get("font-style")),
            fill: paint("fill")?.unwrap_or("#00000000".into()),
            stroke: paint("stroke")?,
            stroke_width: em("stroke-width").unwrap_or(1.0 / size),
            halo: get("paint-order").split_whitespace().find(|layer| *layer != "markers") == Some("stroke"),
            tracking: em("letter-spacing").unwrap_or(0.0),
            word_spacing: em("word-spacing").unwrap_or(0.0),
            underline: decoration.contains("underline"),
            strike: decoration.contains("line-through"),
            case: get("text-transform").into(),
            small_caps: [get("font-variant"), get("font-variant-caps")].contains(&"small-caps"),
            above,
            below: line_height - above,
            align: [get("text-align"), get("text-anchor")]
                .into_iter()
                .find(|said| !said.is_empty())
                .unwrap_or("start")
                .into(),
        })
    }

    /// Typst and resvg would both quietly use another font for one that is missing.
    fn family(&self, lineage: &Lineage<'a>) -> Result<String, Refusal> {
        let Some((list, giver)) = self.styles.find(lineage, "font-family") else { return Ok(self.input.font.into()) };
        let families = list.split(',').map(|family| family.trim().trim_matches(['\'', '"']).trim());
        let named: Vec<&str> =
            families.filter(|family| !GENERIC_FAMILIES.contains(&family.to_lowercase().as_str())).collect();
        let fonts = &self.typesetter.fonts;
        match (named.iter().find(|family| fonts.has(family)), named.first()) {
            (Some(family), _) => Ok((*family).into()),
            (None, None) => Ok(self.input.font.into()),
            (None, Some(family)) => refuse(
                giver,
                Diagnostic::error(Code::MissingFont, format!("there is no font `{family}`"))
                    .hint(suggest(family, fonts.families()))
                    .hint(
                        "Put a TTF or OTF file in a `fonts` folder beside the template or game, or give --font-path.",
                    ),
            ),
        }
    }

    /// The fill or stroke, as `#rrggbbaa`.
    fn paint(&self, lineage: &Lineage<'a>, property: &str) -> Result<Option<String>, Refusal> {
        let text = lineage.iter().rev().find(|node| ["text", "flowRoot"].contains(&node.tag_name().name()));
        let labeled = text.and_then(|text| Some((self.label(*text, property)?, *text)));
        let given = labeled.or_else(|| self.styles.find(lineage, property));
        let given = given.or(text.filter(|_| property == "fill").map(|text| ("black", *text)));
        let Some((typed, giver)) = given.filter(|(typed, _)| *typed != "none") else { return Ok(None) };
        let typed = match typed {
            "currentColor" => self.styles.find(lineage, "color").map_or("black", |(color, _)| color),
            typed => self.swatch(typed).unwrap_or(typed),
        };
        let Ok(color) = typed.parse::<svgtypes::Color>() else {
            let message = format!("the {property} of text in a frame must be one plain color, not `{typed}`");
            return refuse(giver, Diagnostic::error(Code::Template, message));
        };
        let alpha = (f64::from(color.alpha) * self.styles.opacity(lineage, property)).round() as u8;
        Ok(Some(format!("#{:02x}{:02x}{:02x}{alpha:02x}", color.red, color.green, color.blue)))
    }

    /// Inkscape saves a named color as a gradient with one stop, often behind a second that links to it.
    fn swatch(&self, paint: &str) -> Option<&str> {
        let gradient = self.linked(paint)?;
        let gradient = super::drawing::href(gradient).and_then(|link| self.linked(link.value())).unwrap_or(gradient);
        let mut stops = gradient.children().filter_map(|stop| self.styles.own(stop, "stop-color"));
        stops.next().filter(|first| stops.all(|stop| stop == *first))
    }
}
