//! A zine is tagged for screen readers, so each of its headings needs words. An icon alone has none.

use super::Block;
use super::block::Kind;
use crate::base::{Code, Diagnostic, Place};
use crate::text::markdown::{self, Element};
use crate::text::{Markup, Text};

pub fn check_title(title: &Text) -> Option<Diagnostic> {
    (!title.markup.has_words()).then(|| wordless(&title.at))
}

pub fn check_markdown(text: &Text) -> Vec<Diagnostic> {
    let check = |element| match element {
        Element::Heading { text: heading, .. } if !Markup::from(&*heading).has_words() => {
            Some(wordless(&line_of(&heading, &text.at)))
        }
        _ => None,
    };
    markdown::parse(&text.markup).into_iter().filter_map(check).collect()
}

pub fn check_blocks(blocks: &[Block]) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for block in blocks {
        match &*block.kind {
            Kind::Text => errors.extend(check_markdown(&block.title)),
            _ if has_heading(block) => errors.extend(check_title(&block.title)),
            _ => {}
        }
        errors.extend(check_blocks(block.kind.children()));
    }
    errors
}

fn has_heading(block: &Block) -> bool {
    match &*block.kind {
        _ if block.title.is_empty() => false,
        Kind::Note | Kind::Ruling | Kind::Fold => false,
        // One plain line has its title beside it, as a label.
        Kind::Field(field) => {
            let is_tall = block.layout.fill.is_some_and(|fill| fill.0 > 0.0) || block.layout.height.is_some();
            is_tall || field.checks || field.lines.is_some_and(|lines| lines.count() > 1)
        }
        _ => true,
    }
}

/// Where a heading stands in the Markdown that starts at `start`, if it has a line to itself.
fn line_of(heading: &str, start: &Place) -> Place {
    start.onward_to(|line| line.trim_start().starts_with('#') && line.trim_start_matches([' ', '#']).trim() == heading)
}

fn wordless(at: &Place) -> Diagnostic {
    Diagnostic::error(Code::Invalid, "a heading in a zine needs words, for screen readers")
        .at(at)
        .hint("Add a word or two; an icon alone will not do.")
}
