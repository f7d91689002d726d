//! Form fields over the labeled boxes of a page.
//!
//! `write:3` is three lines to write on and `write:0` a free area; `tick` and `ticked` are boxes. Each may end in
//! `:words` that tell it from the others of its block, which is the `site:N` around it.

mod names;
mod widgets;

use std::collections::HashMap;

use typst::layout::{Frame, FrameItem, Transform};
use typst::model::Document as _;

use crate::proof::Rect;
use crate::typeset::Document;

/// A line that is taller than this many millimeters, such as a stretched cell, takes several lines of type.
const TALLEST_LINE: f64 = 15.0;

/// What a sheet's blocks are called, by site: the titles of the groups around each, then its own.
pub type Titles = HashMap<usize, Vec<String>>;

#[derive(Default)]
pub struct Form {
    fields: Vec<Field>,
    is_rtl: bool,
}

struct Field {
    page: usize,
    /// From the top left of the page with its bleed.
    area: Rect,
    kind: Kind,
    site: Option<usize>,
    words: String,
    name: String,
    tooltip: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Line,
    Area,
    Tick { is_on: bool },
}

impl Form {
    /// The form of a document, and the document without its printed check marks, which nobody could clear.
    pub fn of(document: &Document, titles: &Titles, is_rtl: bool) -> (Self, Document) {
        let mut form = Self { fields: Vec::new(), is_rtl };
        let blank = |(number, page): (usize, &crate::typeset::Page)| {
            let mut page = page.clone();
            form.find(&mut page.frame, Transform::translate(page.bleed.left, page.bleed.top), number, None);
            page
        };
        let pages = document.pages().iter().enumerate().map(blank).collect();
        names::assign(&mut form.fields, titles);
        (form, Document::new(pages, document.info().clone()))
    }

    /// In the order of drawing, which is that of reading, and so the order of the Tab key.
    fn find(&mut self, frame: &mut Frame, outer: Transform, page: usize, site: Option<usize>) {
        let mut positions = frame.items().map(|(position, _)| *position).collect::<Vec<_>>().into_iter();
        frame.retain(|item| {
            let (Some(at), FrameItem::Group(group)) = (positions.next(), item) else { return true };
            let transform = outer.pre_concat(Transform::translate(at.x, at.y)).pre_concat(group.transform);
            let label = group.label.map_or(String::new(), |label| label.resolve().to_string());
            let (kind, rest) = label.split_once(':').unwrap_or((&label, ""));
            let area = Rect::of(group.frame.size()).transformed(transform);
            let mut add = |kind, area, words: &str| {
                let (words, name, tooltip) = (words.trim().into(), String::new(), String::new());
                self.fields.push(Field { page, area, kind, site, words, name, tooltip });
            };
            match kind {
                "site" => self.find(&mut group.frame, transform, page, rest.parse().ok().or(site)),
                "tick" => add(Kind::Tick { is_on: false }, area, rest),
                "ticked" => {
                    add(Kind::Tick { is_on: true }, area, rest);
                    remove_text(&mut group.frame);
                }
                // No viewer spaces a paragraph to match ruled lines, so each line is a field.
                "write" => {
                    let (lines, words) = rest.split_once(':').unwrap_or((rest, ""));
                    let lines = lines.parse().unwrap_or(0).min(crate::base::limits::BOXES);
                    let pitch = area.height() / f64::from(lines.max(1));
                    let kind = if lines == 0 || pitch > TALLEST_LINE { Kind::Area } else { Kind::Line };
                    for top in (0..lines.max(1)).map(|line| area.top + f64::from(line) * pitch) {
                        add(kind, Rect { top, bottom: top + pitch, ..area }, words);
                    }
                }
                _ => self.find(&mut group.frame, transform, page, site),
            }
            true
        });
    }
}

fn remove_text(frame: &mut Frame) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            remove_text(&mut group.frame);
        }
        !matches!(item, FrameItem::Text(_))
    });
}
