//! The headings, lists and paragraphs of a `text:` block.
//!
//! A CommonMark parser would also find code, HTML, quotes and rules, which must print as typed here.

#[derive(Debug, PartialEq)]
pub enum Element {
    /// Depths start at 0 and skip no level, as PDF/UA asks.
    Heading {
        depth: usize,
        text: String,
    },
    Paragraph(String),
    Item {
        depth: usize,
        number: Option<u32>,
        text: String,
    },
}

pub fn parse(markup: &str) -> Vec<Element> {
    let mut elements = Vec::new();
    let (mut heading_levels, mut indents) = (Vec::new(), Vec::new());
    let mut continues = false;
    for line in markup.lines() {
        let text = line.trim();
        let in_paragraph = continues && matches!(elements.last(), Some(Element::Paragraph(_)));
        if text.is_empty() {
            continues = false;
        } else if let Some((level, text)) = heading(text) {
            elements.push(Element::Heading { depth: nest(&mut heading_levels, level), text: text.into() });
            indents.clear();
            continues = false;
        } else if let Some((number, text)) =
            item(text).filter(|(number, _)| !in_paragraph || number.is_none_or(|n| n == 1))
        {
            let depth = nest(&mut indents, line.len() - line.trim_start().len());
            elements.push(Element::Item { depth, number, text: text.into() });
            continues = true;
        } else if let (true, Some(Element::Paragraph(so_far) | Element::Item { text: so_far, .. })) =
            (continues, elements.last_mut())
        {
            so_far.push(' ');
            so_far.push_str(text);
        } else {
            elements.push(Element::Paragraph(text.into()));
            indents.clear();
            continues = true;
        }
    }
    elements
}

/// What other Markdown would make of this line, where that is a picture or a table.
pub fn unsupported(line: &str) -> Option<&'static str> {
    let line = line.trim();
    let is_rule = line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    if is_rule { Some("table") } else { (line.starts_with("![") && line.contains("](")).then_some("picture") }
}

/// How deep `level` lies among the levels still open.
fn nest(open: &mut Vec<usize>, level: usize) -> usize {
    open.retain(|outer| *outer < level);
    open.push(level);
    (open.len() - 1).min(5)
}

fn heading(line: &str) -> Option<(usize, &str)> {
    let text = line.trim_start_matches('#');
    let level = line.len() - text.len();
    ((1..=6).contains(&level) && text.starts_with(' ')).then(|| (level, text.trim()))
}

fn item(line: &str) -> Option<(Option<u32>, &str)> {
    let (marker, text) = line.split_once(' ')?;
    let number = match marker {
        "-" | "*" => None,
        _ => Some(
            marker
                .strip_suffix(['.', ')'])
                .filter(|digits| digits.len() <= 3 && !digits.starts_with('+'))?
                .parse()
                .ok()?,
        ),
    };
    Some((number, text.trim()))
}

#[cfg(test)]
mod tests {
    use super::{Element::*, parse};

    #[test]
    fn a_single_newline_is_a_space_and_headings_skip_no_level() {
        let expected = [
            Heading { depth: 0, text: "A".into() },
            Paragraph("#1 at 6. Then".into()),
            Heading { depth: 1, text: "B".into() },
            Item { depth: 0, number: Some(3), text: "c d".into() },
            Item { depth: 1, number: None, text: "e".into() },
            Paragraph("<name> ---".into()),
        ];
        assert_eq!(parse("## A\n#1 at\n6. Then\n##### B\n3. c\n   d\n   - e\n\n    <name>\n---"), expected);
    }
}
