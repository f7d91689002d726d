//! A name with attributes, as HTML and the braces of several tools write it.

use crate::base::units::INCH;
use crate::text::prose::{Image, Look, Measure, Reach};

const PIXELS_PER_INCH: f64 = 96.0;

/// The names of boxes: how each looks, and the label that is its title if it has none.
#[rustfmt::skip]
const BOXES: [(&[&str], Look, Option<&str>); 11] = [
    (&["note", "info"], Look::Note, Some("note")),
    (&["tip", "hint"], Look::Note, Some("tip")),
    (&["sidebar", "aside", "highlight"], Look::Note, None),
    (&["important"], Look::Warning, Some("important")),
    (&["warning", "danger"], Look::Warning, Some("warning")),
    (&["caution", "attention"], Look::Warning, Some("caution")),
    (&["example"], Look::Example, Some("example")),
    (&["readaloud", "boxedtext", "descriptive", "quote"], Look::ReadAloud, None),
    (&["stat", "stats", "statblock", "monster", "npc", "creature"], Look::Stats, None),
    (&["details"], Look::Plain, None),
    (&["center", "centered", "artist", "attribution"], Look::Centered, None),
];

#[derive(Clone, Debug, Default)]
pub struct Tag {
    /// In lower case. It is `box` for what gets a frame whatever its classes are.
    pub name: String,
    pub id: Option<String>,
    pub classes: Vec<String>,
    pub values: Vec<(String, String)>,
    /// Whether a class was written without its dot, as any word in braces might be.
    pub has_bare_word: bool,
}

/// Splits at the separators that stand outside of quotes.
pub fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut quote = None;
    let mut before = ' ';
    let splits = |c: char| {
        match quote {
            None if c == '"' || (c == '\'' && "=:".contains(before)) => quote = Some(c),
            Some(open) if c == open => quote = None,
            _ => {}
        }
        before = c;
        quote.is_none() && separators.contains(&c)
    };
    text.split(splits).filter(|part| !part.is_empty()).collect()
}

impl Tag {
    /// From the likes of `#id .wide width=50%` and `note,#id,color:red`.
    pub fn of_braces(name: &str, inside: &str) -> Self {
        let mut tag = Self { name: name.into(), ..Self::default() };
        for part in split(&inside.replace(": ", ":"), &[' ', '\t', ',', ';']) {
            let after = |sign| part.strip_prefix(sign).filter(|word| word.starts_with(char::is_alphabetic));
            if let Some(id) = after('#') {
                tag.id = Some(id.into());
            } else if let Some(class) = after('.') {
                tag.classes.push(class.to_lowercase());
            } else if let Some((key, value)) = part.split_once(['=', ':']) {
                tag.set(key, value);
            } else {
                tag.classes.push(part.to_lowercase());
                tag.has_bare_word = true;
            }
        }
        tag
    }

    /// From what stands between `<` and `>`.
    pub fn of_html(inside: &str) -> Self {
        let inside = inside.trim_matches('/').replace(" = ", "=");
        let parts = split(&inside, &[' ', '\t', '\n']);
        let mut tag = Self { name: parts.first().map_or(String::new(), |name| name.to_lowercase()), ..Self::default() };
        for (key, value) in parts.iter().skip(1).filter_map(|part| part.split_once('=')) {
            tag.set(key, value);
        }
        tag
    }

    fn set(&mut self, key: &str, value: &str) {
        let (key, value) = (key.trim().to_lowercase(), value.trim().trim_matches(['"', '\'']).replace("&amp;", "&"));
        match key.as_str() {
            "id" => self.id = Some(value),
            "name" if self.name == "a" => self.id = Some(value),
            "class" => self.classes.extend(value.split_whitespace().map(str::to_lowercase)),
            "style" => {
                let rules = value.split(';').filter_map(|rule| rule.split_once(':'));
                self.values.extend(rules.map(|(key, value)| (key.trim().to_lowercase(), value.trim().into())));
            }
            _ => self.values.push((key, value)),
        }
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn is(&self, class: &str) -> bool {
        self.classes.iter().any(|known| known == class)
    }

    /// Whether it asks for a color, a font or a position, which are the theme's to give.
    pub fn has_styles(&self) -> bool {
        let styles = ["color", "background", "font", "position", "float", "border", "margin", "padding", "top", "left"];
        self.values.iter().any(|(key, _)| styles.iter().any(|style| key.starts_with(style)))
    }

    /// The box that its name or a class stands for.
    pub fn look(&self) -> Option<(Look, Option<&'static str>)> {
        let known = |name: &String| {
            let name = name.replace(['-', '_'], "");
            BOXES.iter().find(|(names, ..)| names.contains(&name.as_str())).map(|(_, look, label)| (*look, *label))
        };
        let is_centered = self.value("align").or(self.value("text-align")) == Some("center");
        let is_framed = self.name == "box" && self.classes.iter().any(|class| class != "wide");
        (self.classes.iter().chain([&self.name]).find_map(known))
            .or(is_framed.then_some((Look::Plain, None)))
            .or(is_centered.then_some((Look::Centered, None)))
    }

    /// Gives a picture the size that this asks for.
    pub fn size(&self, image: &mut Image) {
        if self.is("page") || self.is("full-page") {
            image.reach = Reach::Page;
        } else if self.is("wide") {
            image.reach = Reach::Wide;
        }
        image.width = self.value("width").and_then(measure).or(image.width);
        image.height = self.value("height").and_then(measure).or(image.height);
    }
}

pub fn measure(typed: &str) -> Option<Measure> {
    let digits = typed.trim_end_matches(|c: char| !c.is_ascii_digit());
    let number = digits.parse::<f64>().ok().filter(|number| (0.01..1e5).contains(number))?;
    let unit = match typed[digits.len()..].trim() {
        "%" => return Some(Measure::Percent(number)),
        "" | "px" => INCH / PIXELS_PER_INCH,
        "mm" => 1.0,
        "cm" => 10.0,
        "in" => INCH,
        _ => return None,
    };
    Some(Measure::Mm(number * unit))
}
