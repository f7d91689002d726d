//! PDF for a print shop: the three page boxes, an output intent, and for CMYK nothing but one picture a page.

use lopdf::xref::XrefType;
use lopdf::{Dictionary, Object, Stream, StringFormat, dictionary, text_string};

use super::bitmaps::{saved, set_deflated};
use super::pdf::{Preferences, sheets};
use super::separation::{Inks, Plate};
use crate::base::limits;
use crate::base::units::{INCH, Size};
use crate::base::{Code, Diagnostic};
use crate::engine::{Info, Page, hash128};
use crate::picture::Quality;

const SRGB: &[u8] = include_bytes!("../../profiles/srgb.icc");

fn points(mm: f64) -> f32 {
    ((mm / INCH * 72_000.0).round() / 1000.0) as f32
}

fn failed(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(Code::Export, format!("the press file could not be made: {error}"))
}

/// Flat CMYK. `pages` names the plate of each page, so that copies of a card cost nothing.
pub fn press_pdf(
    plates: Vec<Plate>,
    pages: &[usize],
    inks: &Inks,
    info: &Info,
    lang: &str,
) -> Result<Vec<u8>, Diagnostic> {
    if pages.len() > limits::PAGES {
        return Err(limits::exceeded("the number of pages", limits::PAGES));
    }
    // Version 4 profiles came into PDF after output intents did.
    let mut pdf = lopdf::Document::with_version(if inks.profile.get(8) >= Some(&4) { "1.6" } else { "1.4" });
    pdf.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
    let tree = pdf.new_object_id();
    let contents: Vec<&[u8]> = plates.iter().map(|plate| &plate.deflated[..]).collect();
    let id = hash128(&(info.title(), contents)).to_be_bytes().to_vec();
    let described: Vec<Dictionary> = plates.into_iter().map(|plate| page(&mut pdf, plate, tree)).collect();
    let kids: Vec<Object> = pages.iter().map(|plate| pdf.add_object(described[*plate].clone()).into()).collect();
    pdf.set_object(tree, dictionary! {"Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids});

    let mut intent = output_intent(&mut pdf, inks.profile.clone(), 4, &inks.name)?;
    if let Some(condition) = inks.condition {
        intent.set("OutputConditionIdentifier", text_string(condition));
        intent.set("RegistryName", text_string("http://www.color.org"));
    }
    let catalog = pdf.add_object(dictionary! {
        "Type" => "Catalog", "Pages" => tree, "Lang" => text_string(lang), "OutputIntents" => vec![intent.into()],
        "ViewerPreferences" => dictionary! {"PrintScaling" => "None", "DisplayDocTitle" => true},
    });
    let title = info.title();
    let mut about = dictionary! {
        "Title" => text_string(title), "Trapped" => "False",
        "Creator" => text_string(concat!("Deckle ", env!("CARGO_PKG_VERSION"))),
    };
    if !info.authors().is_empty() {
        about.set("Author", text_string(&info.authors()));
    }
    let about = pdf.add_object(about);
    pdf.trailer.set("Root", catalog);
    pdf.trailer.set("Info", about);
    pdf.trailer.set("ID", vec![Object::String(id, StringFormat::Hexadecimal); 2]);
    saved(pdf).map_err(failed)
}

/// Flattened pages with their text and drawings kept, for a shop that makes its own separations.
pub fn srgb_pdf(pages: &[Page], info: &Info) -> Result<Vec<u8>, Diagnostic> {
    let mut pdf = sheets(pages, info, &Preferences::default(), Quality::Lossless)?;
    for (id, page) in pdf.page_iter().collect::<Vec<_>>().into_iter().zip(pages) {
        set_boxes(pdf.get_dictionary_mut(id).map_err(failed)?, page.size(), page.bleed());
    }
    let mut intent = output_intent(&mut pdf, SRGB.to_vec(), 3, "sRGB")?;
    // The other kind of intent is for printers' profiles only.
    intent.set("S", "GTS_PDFA1");
    intent.set("OutputConditionIdentifier", text_string("sRGB"));
    let catalog = pdf.catalog_mut().map_err(failed)?;
    catalog.set("OutputIntents", vec![intent.into()]);
    catalog.set("ViewerPreferences", dictionary! {"PrintScaling" => "None", "DisplayDocTitle" => true});
    saved(pdf).map_err(failed)
}

fn page(pdf: &mut lopdf::Document, plate: Plate, tree: lopdf::ObjectId) -> Dictionary {
    let mut picture = dictionary! {
        "Type" => "XObject", "Subtype" => "Image", "Width" => plate.width as i64, "Height" => plate.height as i64,
        "ColorSpace" => "DeviceCMYK", "BitsPerComponent" => 8,
    };
    set_deflated(&mut picture, plate.width, 4);
    let picture = pdf.add_object(Stream::new(picture, plate.deflated));
    let [width, height] = [plate.trim.width, plate.trim.height].map(|side| points(side + 2.0 * plate.bleed));
    let drawing = format!("q {width} 0 0 {height} 0 0 cm /Plate Do Q\n");
    let mut page = dictionary! {
        "Type" => "Page", "Parent" => tree,
        "Contents" => pdf.add_object(Stream::new(Dictionary::new(), drawing.into_bytes())),
        "Resources" => dictionary! {"XObject" => dictionary! {"Plate" => picture}},
    };
    set_boxes(&mut page, plate.trim, plate.bleed);
    page
}

fn set_boxes(page: &mut Dictionary, trim: Size, bleed: f64) {
    let inset = |by: f64| {
        let corners = [by, by, trim.width + 2.0 * bleed - by, trim.height + 2.0 * bleed - by];
        corners.map(|mm| Object::Real(points(mm))).to_vec()
    };
    page.set("MediaBox", inset(0.0));
    page.set("BleedBox", inset(0.0));
    page.set("TrimBox", inset(bleed));
}

fn output_intent(pdf: &mut lopdf::Document, profile: Vec<u8>, inks: i64, name: &str) -> Result<Dictionary, Diagnostic> {
    let mut profile = Stream::new(dictionary! {"N" => inks}, profile);
    profile.compress().map_err(failed)?;
    Ok(dictionary! {
        "Type" => "OutputIntent", "S" => "GTS_PDFX", "OutputConditionIdentifier" => text_string("Custom"),
        "Info" => text_string(name), "DestOutputProfile" => pdf.add_object(profile),
    })
}
