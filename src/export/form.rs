//! Form fields over the labeled boxes of a page.
//!
//! `write:3` is three lines to write on and `write:0` a free area; `tick` and `ticked` are boxes. Each may end in
//! `:words` that tell it from the others of its block, which is the `site:N` around it.

use std::collections::{HashMap, HashSet};

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary, text_string};
use typst::layout::{Frame, FrameItem, Transform};
use typst::model::Document as _;

use crate::proof::Rect;
use crate::text::slug;
use crate::typeset::Document;

const POINTS_PER_MM: f64 = 72.0 / crate::units::INCH;
/// A line that is taller than this many millimeters, such as a stretched cell, takes several lines of type.
const TALLEST_LINE: f64 = 15.0;
const PRINTED: i64 = 1 << 2;
const MULTILINE: i64 = 1 << 12;
/// What is typed must fit, or it would be cut off in print.
const NO_SCROLLING: i64 = 1 << 23;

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
        form.name(titles);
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
                    let lines = lines.parse().unwrap_or(0).min(crate::limits::BOXES);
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

    /// Names come from words, not places, so that they outlast other paper and new blocks.
    fn name(&mut self, titles: &Titles) {
        let (mut stems, mut namesakes) = (HashMap::new(), HashMap::new());
        let (mut taken, mut repeats) = (HashSet::new(), HashMap::new());
        for field in &mut self.fields {
            let titles = field.site.and_then(|site| titles.get(&site)).map_or(&[][..], Vec::as_slice);
            let stem: &String = stems.entry(field.site).or_insert_with(|| {
                let stem = joined(titles.iter().map(|title| slug(title)), "_");
                let count = namesakes.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
                if *count == 1 || stem.is_empty() { stem } else { format!("{stem}-{count}") }
            });
            let is_tick = matches!(field.kind, Kind::Tick { .. });
            let own = match slug(&field.words) {
                own if !own.is_empty() => own,
                _ if is_tick => "tick".into(),
                own => {
                    if stem.is_empty() {
                        "text".into()
                    } else {
                        own
                    }
                }
            };
            let name = joined([stem.clone(), own], "_");
            let count: &mut u32 = repeats.entry(name.clone()).or_default();
            while field.name.is_empty() || !taken.insert(field.name.clone()) {
                *count += 1;
                field.name = if *count == 1 { name.clone() } else { format!("{name}_{count}") };
            }
            let words = joined(titles.iter().chain([&field.words]).cloned(), ": ");
            field.tooltip = match (*count, words.is_empty()) {
                (_, true) => count.to_string(),
                (1, _) => words,
                (_, _) => format!("{words} ({count})"),
            };
        }
    }

    pub(super) fn add_to(&self, pdf: &mut lopdf::Document) -> lopdf::Result<()> {
        if self.fields.is_empty() {
            return Ok(());
        }
        let pages: Vec<ObjectId> = pdf.page_iter().collect();
        let mut appearances = HashMap::new();
        let mut all: Vec<Object> = Vec::new();
        for fields in self.fields.chunk_by(|a, b| a.page == b.page) {
            let Some(&page) = pages.get(fields[0].page) else { continue };
            let media = pdf.get_dictionary(page)?.get(b"MediaBox")?.as_array()?;
            let media: Vec<f64> = media.iter().filter_map(|side| side.as_float().ok()).map(f64::from).collect();
            let [left, _, _, top] = media[..] else { continue };
            let linked = pdf.get_dictionary(page)?.get_deref(b"Annots", pdf).and_then(Object::as_array);
            let mut annotations = linked.cloned().unwrap_or_default();
            for field in fields {
                let area = field.area;
                let across = [area.left, area.right].map(|x| left + x * POINTS_PER_MM);
                let up = [area.bottom, area.top].map(|y| top - y * POINTS_PER_MM);
                let size = [area.width(), area.height()].map(|side| rounded(side * POINTS_PER_MM));
                let mut widget = self.widget(field, |drawing| {
                    let make = || pdf.add_object(appearance(size, drawing));
                    *appearances.entry((size.map(f32::to_bits), drawing)).or_insert_with(make)
                });
                widget.set("Rect", [across[0], up[0], across[1], up[1]].map(|side| rounded(side).into()).to_vec());
                widget.set("P", page);
                all.push(pdf.add_object(widget).into());
                annotations.extend(all.last().cloned());
            }
            let page = pdf.get_dictionary_mut(page)?;
            page.set("Annots", annotations);
            // Without this key, the Tab key follows `Annots`.
            page.remove(b"Tabs");
        }
        let font = |name: &str| dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => name};
        let mut helvetica = font("Helvetica");
        helvetica.set("Encoding", "WinAnsiEncoding");
        let fonts = dictionary! {"Helv" => pdf.add_object(helvetica), "ZaDb" => pdf.add_object(font("ZapfDingbats"))};
        let form = dictionary! {"Fields" => all, "DR" => dictionary! {"Font" => fonts}, "DA" => Object::string_literal("/Helv 10 Tf 0 g")};
        let form = pdf.add_object(form);
        pdf.catalog_mut()?.set("AcroForm", form);
        Ok(())
    }

    fn widget(&self, field: &Field, mut appearance: impl FnMut(Drawing) -> ObjectId) -> Dictionary {
        let mut widget = dictionary! {
            "Type" => "Annot", "Subtype" => "Widget", "F" => PRINTED,
            "T" => text_string(&field.name), "TU" => text_string(&field.tooltip),
        };
        widget.extend(&match field.kind {
            Kind::Tick { is_on } => {
                let state = if is_on { "Yes" } else { "Off" };
                let states = dictionary! {"Yes" => appearance(Drawing::Check), "Off" => appearance(Drawing::Nothing)};
                dictionary! {
                    "FT" => "Btn", "V" => state, "DV" => state, "AS" => state, "AP" => dictionary! {"N" => states},
                    "DA" => Object::string_literal("/ZaDb 0 Tf 0 g"), "MK" => dictionary! {"CA" => Object::string_literal("4")},
                }
            }
            // Viewers write into a field's appearance, so no two may share one; an empty field needs none.
            kind => dictionary! {
                "FT" => "Tx", "Ff" => NO_SCROLLING | if kind == Kind::Area { MULTILINE } else { 0 },
                "DA" => Object::string_literal("/Helv 10 Tf 0 g"), "Q" => if self.is_rtl { 2 } else { 0 },
            },
        });
        widget
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Drawing {
    Nothing,
    Check,
}

/// The check is a path, so that it needs no font.
fn appearance([width, height]: [f32; 2], drawing: Drawing) -> Stream {
    let side = width.min(height);
    let (x, y) = ((width - side) / 2.0, (height - side) / 2.0);
    let content = match drawing {
        Drawing::Nothing => String::new(),
        Drawing::Check => {
            format!("q {side} 0 0 {side} {x} {y} cm 0 G 0.13 w 1 J 1 j 0.22 0.5 m 0.42 0.27 l 0.8 0.76 l S Q")
        }
    };
    let bounds: Vec<Object> = vec![0.into(), 0.into(), width.into(), height.into()];
    let form =
        dictionary! {"Type" => "XObject", "Subtype" => "Form", "BBox" => bounds, "Resources" => Dictionary::new()};
    Stream::new(form, content.into_bytes())
}

fn rounded(points: f64) -> f32 {
    ((points * 100.0).round() / 100.0) as f32
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

fn remove_text(frame: &mut Frame) {
    frame.retain(|item| {
        if let FrameItem::Group(group) = item {
            remove_text(&mut group.frame);
        }
        !matches!(item, FrameItem::Text(_))
    });
}
