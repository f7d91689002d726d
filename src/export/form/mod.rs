//! Form fields over the labeled boxes of a page.
//!
//! `write:3` is three lines to write on and `write:0` a free area; `stat` holds a number; `tick` and `ticked` are
//! boxes. Each may end in `:words` that tell it from the others of its block, which is the `site:N` around it.

mod field;
mod names;
mod typed;
mod values;
mod widgets;

pub use field::Titles;
use field::{Field, Kind};

use crate::base::{Rect, limits};
use crate::engine::Document;
use crate::engine::marks::Mark;

/// A line that is taller than this many millimeters, such as a stretched cell, takes several lines of type.
const TALLEST_LINE: f64 = 15.0;

#[derive(Default)]
pub struct Form {
    fields: Vec<Field>,
    is_rtl: bool,
}

impl Form {
    /// The form of a document, and the document without its printed values and check marks, which nobody could clear.
    pub fn of(document: &Document, titles: &Titles, is_rtl: bool) -> (Self, Document) {
        let mut form = Self { fields: Vec::new(), is_rtl };
        for (number, page) in document.pages.iter().enumerate() {
            let (marks, first) = (page.marks(), form.fields.len());
            form.find(&marks, number, page.bleed(), None);
            values::take(&marks, page.bleed(), &mut form.fields[first..]);
        }
        names::assign(&mut form.fields, titles);
        let pages = document
            .pages
            .iter()
            .map(|page| page.without(values::WRITTEN).without_text_in(|label| parts(label).0 == "ticked"))
            .collect();
        (form, Document { pages, info: document.info.clone() })
    }

    /// One document's form after another's.
    pub fn joined((mut form, mut whole): (Self, Document), (next, pages): (Self, Document)) -> (Self, Document) {
        let before = whole.pages.len();
        form.fields.extend(next.fields.into_iter().map(|field| Field { page: before + field.page, ..field }));
        whole.pages.extend(pages.pages);
        (form, whole)
    }

    /// The first value with a letter that Helvetica lacks, which only some viewers can show.
    pub fn undrawn_value(&self) -> Option<&str> {
        self.fields.iter().map(|field| field.value.as_str()).find(|value| typed::encoded(value).is_none())
    }

    pub(super) fn add_to(&self, pdf: &mut lopdf::Document) -> lopdf::Result<()> {
        widgets::add(&self.fields, self.is_rtl, pdf)
    }

    /// In the order of drawing, which is that of reading, and so the order of the Tab key.
    fn find(&mut self, marks: &[Mark<'_>], page: usize, bleed: f64, site: Option<usize>) {
        for mark in marks {
            let Mark::Box { label, area, marks, .. } = mark else { continue };
            let area = area.moved(bleed, bleed);
            let mut add = |kind, area, words: &str| {
                let (words, name, tooltip) = (words.trim().into(), String::new(), String::new());
                self.fields.push(Field { page, area, kind, site, words, name, tooltip, value: String::new() });
            };
            match parts(label) {
                ("site", number) => self.find(marks, page, bleed, number.parse().ok().or(site)),
                (kind @ ("tick" | "ticked"), words) => add(Kind::Tick { is_on: kind == "ticked" }, area, words),
                ("stat", words) => add(Kind::Stat, area, words),
                // No viewer spaces a paragraph to match ruled lines, so each line is a field.
                ("write", rest) => {
                    let (lines, words) = parts(rest);
                    let lines = lines.parse().unwrap_or(0).min(limits::BOXES);
                    let pitch = area.height() / f64::from(lines.max(1));
                    let kind = if lines == 0 || pitch > TALLEST_LINE { Kind::Area } else { Kind::Line };
                    for top in (0..lines.max(1)).map(|line| area.top + f64::from(line) * pitch) {
                        add(kind, Rect { top, bottom: top + pitch, ..area }, words);
                    }
                }
                _ => self.find(marks, page, bleed, site),
            }
        }
    }
}

/// Before and after the first colon.
fn parts(label: &str) -> (&str, &str) {
    label.split_once(':').unwrap_or((label, ""))
}
