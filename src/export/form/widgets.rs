//! Writes a form's fields into a PDF.

use std::collections::HashMap;

use lopdf::{Dictionary, Object, ObjectId, Stream, dictionary, text_string};

use super::field::{Field, Kind};
use super::typed;

const POINTS_PER_MM: f64 = 72.0 / crate::base::units::INCH;
const TYPED_TEXT: &str = "/Helv 10 Tf 0 g";
const PRINTED: i64 = 1 << 2;
const MULTILINE: i64 = 1 << 12;
/// What is typed must fit, or it would be cut off in print.
const NO_SCROLLING: i64 = 1 << 23;

pub fn add(fields: &[Field], is_rtl: bool, pdf: &mut lopdf::Document) -> lopdf::Result<()> {
    if fields.is_empty() {
        return Ok(());
    }
    let pages: Vec<ObjectId> = pdf.page_iter().collect();
    let mut appearances = HashMap::new();
    let mut all: Vec<Object> = Vec::new();
    let font = |name: &str| dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => name};
    let mut helvetica = font("Helvetica");
    helvetica.set("Encoding", "WinAnsiEncoding");
    let fonts = dictionary! {"Helv" => pdf.add_object(helvetica), "ZaDb" => pdf.add_object(font("ZapfDingbats"))};
    let (fonts, mut is_undrawn) = (dictionary! {"Font" => fonts}, false);
    for fields in fields.chunk_by(|a, b| a.page == b.page) {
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
            let mut widget = widget(field, size, is_rtl, |drawing| {
                let make = || pdf.add_object(appearance(size, drawing));
                *appearances.entry((size.map(f32::to_bits), drawing)).or_insert_with(make)
            });
            if !field.value.is_empty() {
                let drawn =
                    typed::drawn(field, size, is_rtl).map(|content| pdf.add_object(picture(size, content, &fonts)));
                is_undrawn |= drawn.is_none();
                drawn.into_iter().for_each(|drawn| widget.set("AP", dictionary! {"N" => drawn}));
                ["V", "DV"].into_iter().for_each(|key| widget.set(key, text_string(field.value.trim_end())));
            }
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
    let mut form = dictionary! {"Fields" => all, "DR" => fonts, "DA" => Object::string_literal(TYPED_TEXT)};
    if is_undrawn {
        form.set("NeedAppearances", true);
    }
    let form = pdf.add_object(form);
    pdf.catalog_mut()?.set("AcroForm", form);
    Ok(())
}

fn widget(field: &Field, size: [f32; 2], is_rtl: bool, mut appearance: impl FnMut(Drawing) -> ObjectId) -> Dictionary {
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
                "DA" => Object::string_literal("/ZaDb 0 Tf 0 g"),
                "MK" => dictionary! {"CA" => Object::string_literal("4")},
            }
        }
        // Viewers write into a field's appearance, so no two may share one; an empty field needs none.
        kind => dictionary! {
            "FT" => "Tx", "Ff" => NO_SCROLLING | if kind == Kind::Area { MULTILINE } else { 0 },
            "DA" => Object::string_literal(format!("/Helv {} Tf 0 g", typed::size(field, size))),
            "Q" => if kind == Kind::Stat { 1 } else if is_rtl { 2 } else { 0 },
        },
    });
    widget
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
    picture([width, height], content.into_bytes(), &Dictionary::new())
}

fn picture([width, height]: [f32; 2], content: Vec<u8>, resources: &Dictionary) -> Stream {
    let bounds: Vec<Object> = vec![0.into(), 0.into(), width.into(), height.into()];
    let form =
        dictionary! {"Type" => "XObject", "Subtype" => "Form", "BBox" => bounds, "Resources" => resources.clone()};
    Stream::new(form, content)
}

fn rounded(points: f64) -> f32 {
    ((points * 100.0).round() / 100.0) as f32
}
