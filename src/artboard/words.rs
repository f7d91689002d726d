//! The words of a text element, as runs of one style each.

use roxmltree::Node;
use serde::Serialize;

use super::drawing::{Drawing, Refusal, refuse};
use super::lettering::Lettering;
use super::style::Lineage;
use crate::template::inkscape::values;
use crate::text::icons;
use crate::text::inline::{self, Piece};

const MOST_NESTING: usize = 200;

#[derive(Serialize)]
pub struct Run {
    pub text: String,
    pub style: Lettering,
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
    fn push(&mut self, text: &str, style: &Lettering, is_sealed: bool) {
        match self.runs.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == *style && !last.is_sealed && !is_sealed => last.text.push_str(text),
            _ => self.runs.push(Run { text: text.into(), style: style.clone(), is_sealed }),
        }
    }

    fn push_value(&mut self, markup: &str, style: &Lettering) {
        let is_plain = |run: &inline::Run| matches!(run.piece, Piece::Words(_)) && !run.bold && !run.italic;
        if inline::parse(markup, false).iter().all(is_plain) {
            self.push(&inline::literal(&inline::plain(markup)), style, false);
        } else {
            self.push(markup, style, true);
        }
        self.values.extend((!markup.is_empty()).then(|| markup.to_owned()));
    }

    fn start_line(&mut self) {
        if let Some(last) = self.runs.last().filter(|_| self.lines > 0) {
            self.push("\n", &last.style.clone(), false);
        }
        self.lines += 1;
    }

    fn trim(&mut self) {
        let is_blank = |run: &Run| run.text.trim().is_empty();
        self.runs.truncate(self.runs.iter().rposition(|run| !is_blank(run)).map_or(0, |last| last + 1));
        self.runs.drain(..self.runs.iter().take_while(|run| is_blank(run)).count());
        if let Some(first) = self.runs.first_mut() {
            first.text = first.text.trim_start().into();
        }
        if let Some(last) = self.runs.last_mut() {
            last.text = last.text.trim_end().into();
        }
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
            return refuse(parent, crate::base::limits::exceeded("the nesting of this text", MOST_NESTING));
        }
        for node in parent.children() {
            let name = node.tag_name().name();
            if node.is_text() {
                self.gather_text(node.text().unwrap_or_default(), lineage, is_framed, words)?;
            } else if ["tspan", "a", "textPath", "flowDiv", "flowPara", "flowSpan"].contains(&name)
                && self.styles.own(node, "display") != Some("none")
            {
                if name == "flowPara" || node.attributes().any(|key| key.name() == "role" && key.value() == "line") {
                    words.start_line();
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
            _ => self.lettering(lineage, is_framed)?,
        };
        for (own, value) in values(text) {
            let after_space = words.runs.last().is_none_or(|run| run.text.ends_with([' ', '\n']));
            words.push(&if keeps_space { own.into() } else { collapsed(own, after_space) }, &style, false);
            words.push_value(value, &style);
        }
        Ok(())
    }
}

/// With each stretch of white space as one space, as SVG shows it.
fn collapsed(text: &str, mut after_space: bool) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for c in text.chars() {
        let is_space = matches!(c, ' ' | '\n' | '\t');
        if !(is_space && after_space) {
            collapsed.push(if is_space { ' ' } else { c });
        }
        after_space = is_space;
    }
    collapsed
}
