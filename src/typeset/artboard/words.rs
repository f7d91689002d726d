//! The words of a text element, as runs of one style each.

use roxmltree::Node;
use serde::Serialize;
use typst::layout::Abs;
use typst::text::FontVariant;

use super::geometry::length;
use super::style::Lineage;
use super::{Drawing, Refusal, refuse};
use crate::diagnostic::{Diagnostic, suggest};
use crate::template::inkscape::values;
use crate::text::icons;
use crate::text::inline::{self, Piece};

/// These stand for the theme's body font.
const GENERIC_FAMILIES: [&str; 7] = ["sans-serif", "sans", "serif", "monospace", "cursive", "fantasy", "system-ui"];
const USUAL_LINE_HEIGHT: f64 = 1.25;
const MOST_NESTING: usize = 200;

/// `templates/cards/drawn.typ` reads this. Lengths other than `size` are in em.
#[derive(Clone, PartialEq, Serialize)]
pub struct Style {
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
}

#[derive(Serialize)]
pub struct Run {
    pub text: String,
    pub style: Style,
    /// A value with formatting of its own, which must not pair its asterisks with a neighbor's.
    #[serde(skip)]
    is_sealed: bool,
}

#[derive(Default)]
pub struct Words {
    pub runs: Vec<Run>,
    /// What the template put in.
    pub values: Vec<String>,
    lines: usize,
}

impl Words {
    fn push(&mut self, text: &str, style: &Style, is_sealed: bool) {
        match self.runs.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == *style && !last.is_sealed && !is_sealed => last.text.push_str(text),
            _ => self.runs.push(Run { text: text.into(), style: style.clone(), is_sealed }),
        }
    }

    fn push_value(&mut self, markup: &str, style: &Style) {
        let is_plain = |run: &inline::Run| matches!(run.piece, Piece::Words(_)) && !run.bold && !run.italic;
        if inline::parse(markup, false).iter().all(is_plain) {
            self.push(&inline::literal(&inline::plain(markup)), style, false);
        } else {
            self.push(markup, style, true);
        }
        self.values.extend((!markup.is_empty()).then(|| markup.to_owned()));
    }

    fn trim(&mut self) {
        let is_blank = |run: &Run| run.text.trim().is_empty();
        self.runs.truncate(self.runs.iter().rposition(|run| !is_blank(run)).map_or(0, |last| last + 1));
        self.runs.drain(..self.runs.iter().take_while(|run| is_blank(run)).count());
        self.runs.first_mut().into_iter().for_each(|run| run.text = run.text.trim_start().into());
        self.runs.last_mut().into_iter().for_each(|run| run.text = run.text.trim_end().into());
    }

    pub fn plain(&self) -> String {
        self.runs.iter().map(|run| inline::plain(&run.text)).collect()
    }
}

impl<'a> Drawing<'a> {
    /// Only the text of a frame is ours to paint, so only it is held to plain colors and known icons.
    pub(super) fn words(&self, lineage: &Lineage<'a>, is_framed: bool) -> Result<Words, Refusal> {
        let mut words = Words::default();
        self.gather(&mut lineage.to_vec(), is_framed, &mut words)?;
        words.trim();
        let named = words.runs.iter().flat_map(|run| inline::icon_names(&run.text));
        let unknown = named.filter(|name| is_framed && !icons::exists(name)).map(icons::unknown).next();
        unknown.zip(lineage.last()).map_or(Ok(words), |(error, text)| refuse(*text, error))
    }

    fn gather(&self, lineage: &mut Vec<Node<'a, 'a>>, is_framed: bool, words: &mut Words) -> Result<(), Refusal> {
        let Some(&parent) = lineage.last() else { return Ok(()) };
        if lineage.len() > MOST_NESTING {
            return refuse(parent, crate::limits::exceeded("the nesting of this text", MOST_NESTING));
        }
        for node in parent.children() {
            let name = node.tag_name().name();
            if node.is_text() {
                self.gather_text(node.text().unwrap_or_default(), lineage, is_framed, words)?;
            } else if ["tspan", "a", "textPath", "flowDiv", "flowPara", "flowSpan"].contains(&name)
                && self.styles.own(node, "display") != Some("none")
            {
                if name == "flowPara" || node.attributes().any(|key| key.name() == "role" && key.value() == "line") {
                    let last = words.runs.last().filter(|_| words.lines > 0);
                    last.map(|run| run.style.clone()).into_iter().for_each(|style| words.push("\n", &style, false));
                    words.lines += 1;
                }
                lineage.push(node);
                self.gather(lineage, is_framed, words)?;
                lineage.pop();
            }
        }
        Ok(())
    }

    fn gather_text(
        &self,
        text: &str,
        lineage: &Lineage<'a>,
        is_framed: bool,
        words: &mut Words,
    ) -> Result<(), Refusal> {
        let is_blank = text.trim().is_empty();
        let between_paragraphs =
            lineage.last().is_some_and(|parent| ["flowRoot", "flowDiv"].contains(&parent.tag_name().name()));
        if is_blank && between_paragraphs {
            return Ok(());
        }
        let space = lineage.iter().rev().find_map(|node| node.attribute((roxmltree::NS_XML_URI, "space")));
        let keeps_space = space == Some("preserve") || self.styles.get(lineage, "white-space").starts_with("pre");
        let style = match words.runs.last() {
            // A space in a font that is missing is no reason to refuse a drawing.
            Some(last) if is_blank => last.style.clone(),
            None if is_blank => return Ok(()),
            _ => self.style(lineage, is_framed)?,
        };
        for (own, value) in values(text) {
            let mut own = own.to_owned();
            if !keeps_space {
                let mut after_space = words.runs.last().is_none_or(|run| run.text.ends_with([' ', '\n']));
                own = own.replace(['\n', '\t'], " ");
                own.retain(|c| !(std::mem::replace(&mut after_space, c == ' ') && c == ' '));
            }
            words.push(&own, &style, false);
            words.push_value(value, &style);
        }
        Ok(())
    }

    fn style(&self, lineage: &Lineage<'a>, is_framed: bool) -> Result<Style, Refusal> {
        let get = |property| self.styles.get(lineage, property);
        let size = self.styles.font_size(lineage).max(1e-3);
        let em = |property| length(get(property), size, size).map(|length| length / size);
        let line_height = get("line-height").parse().ok().or(em("line-height"));
        let line_height = line_height.filter(|height| (0.5..100.0).contains(height)).unwrap_or(USUAL_LINE_HEIGHT);
        let font = self.family(lineage)?;
        let above = (line_height - 1.0) / 2.0 + self.ascent(&font);
        let decoration = format!("{} {}", get("text-decoration"), get("text-decoration-line"));
        let paint = |property| if is_framed { self.paint(lineage, property) } else { Ok(None) };
        Ok(Style {
            font: inline::literal(&font),
            size,
            weight: match get("font-weight") {
                "bold" | "bolder" => 700,
                "lighter" => 300,
                number => number.parse().unwrap_or(400),
            },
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
        let Some((list, giver)) = self.styles.find(lineage, "font-family") else { return Ok(self.order.font.into()) };
        let families = list.split(',').map(|family| family.trim().trim_matches(['\'', '"']).trim());
        let named: Vec<&str> =
            families.filter(|family| !GENERIC_FAMILIES.contains(&family.to_lowercase().as_str())).collect();
        let book = &self.workshop.fonts.book;
        match (named.iter().find(|family| book.contains_family(&family.to_lowercase())), named.first()) {
            (Some(family), _) => Ok((*family).into()),
            (None, None) => Ok(self.order.font.into()),
            (None, Some(family)) => refuse(
                giver,
                Diagnostic::error("missing-font", format!("there is no font `{family}`"))
                    .hint(suggest(family, book.families().map(|(name, _)| name)))
                    .hint(
                        "Put a TTF or OTF file in a `fonts` folder beside the template or game, or give --font-path.",
                    ),
            ),
        }
    }

    /// The share of an em that Inkscape puts above the baseline.
    fn ascent(&self, family: &str) -> f64 {
        let fonts = &self.workshop.fonts;
        let index = fonts.book.select(&family.to_lowercase(), FontVariant::default());
        let share = index.and_then(|index| fonts.fonts.get(index)).map(|font| {
            let font = font.clone().instantiate(FontVariant::default(), Abs::pt(10.0), &Default::default());
            let (above, below) = (font.metrics().ascender.get(), font.metrics().descender.get().abs());
            above / (above + below)
        });
        share.filter(|share| share.is_finite()).unwrap_or(0.8)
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
            return refuse(giver, Diagnostic::error("template", message));
        };
        let alpha = (f64::from(color.alpha) * self.styles.opacity(lineage, property)).round() as u8;
        Ok(Some(format!("#{:02x}{:02x}{:02x}{alpha:02x}", color.red, color.green, color.blue)))
    }

    /// Inkscape saves a named color as a gradient with one stop, often behind a second that links to it.
    fn swatch(&self, paint: &str) -> Option<&str> {
        let gradient = self.linked(paint)?;
        let gradient = super::href(gradient).and_then(|link| self.linked(link.value())).unwrap_or(gradient);
        let mut stops = gradient.children().filter_map(|stop| self.styles.own(stop, "stop-color"));
        stops.next().filter(|first| stops.all(|stop| stop == *first))
    }
}
