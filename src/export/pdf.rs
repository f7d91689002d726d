//! PDF, with the printing preferences and bookmarks that Typst does not write.

use lopdf::{Object, dictionary, text_string};
use typst::foundations::Smart;
use typst::model::DocumentInfo;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::form::Form;
use crate::diagnostic::Diagnostic;
use crate::typeset::{Document, Page};
use crate::units::Flip;

pub struct Bookmark {
    pub title: String,
    /// From 0.
    pub page: usize,
}

#[derive(Default)]
pub struct Preferences {
    /// How the printer is asked to turn the sheet; `None` asks for one side.
    pub duplex: Option<Flip>,
    pub bookmarks: Vec<Bookmark>,
    /// Holds a tagged file to PDF/UA-1.
    pub accessible: bool,
}

/// A document as it was typeset, with its tags, links and bookmarks.
pub fn reading_pdf(document: &Document, preferences: &Preferences) -> Result<Vec<u8>, Diagnostic> {
    fillable_pdf(document, &Form::default(), preferences)
}

/// The same with form fields.
pub fn fillable_pdf(document: &Document, form: &Form, preferences: &Preferences) -> Result<Vec<u8>, Diagnostic> {
    let standards = PdfStandards::new(if preferences.accessible { &[PdfStandard::Ua_1] } else { &[] });
    write(document, PdfOptions { standards: standards.unwrap_or_default(), ..PdfOptions::default() }, form, preferences)
}

/// Composed sides, untagged.
pub fn sheets_pdf(sides: &[Page], info: &DocumentInfo, preferences: &Preferences) -> Result<Vec<u8>, Diagnostic> {
    if sides.len() > crate::limits::PAGES {
        return Err(crate::limits::exceeded("the number of pages", crate::limits::PAGES));
    }
    write(
        &Document::new(sides.into(), info.clone()),
        PdfOptions { tagged: false, ..PdfOptions::default() },
        &Form::default(),
        preferences,
    )
}

fn write(
    document: &Document,
    options: PdfOptions,
    form: &Form,
    preferences: &Preferences,
) -> Result<Vec<u8>, Diagnostic> {
    let options =
        PdfOptions { creator: Smart::Custom(Some(concat!("Deckle ", env!("CARGO_PKG_VERSION")).into())), ..options };
    let failed = |reason: String| {
        let error = Diagnostic::error("export", format!("the PDF could not be made: {reason}"));
        if reason.contains("heading title") {
            error.hint("A title needs words for screen readers; an icon alone will not do.")
        } else {
            error
        }
    };
    let bytes = typst_pdf::pdf(document, &options)
        .map_err(|errors| failed(errors.iter().map(|error| error.message.as_str()).take(1).collect()))?;
    finish(&bytes, form, preferences).map_err(|error| failed(error.to_string()))
}

fn finish(bytes: &[u8], form: &Form, preferences: &Preferences) -> lopdf::Result<Vec<u8>> {
    let mut pdf = lopdf::Document::load_mem(bytes)?;
    form.add_to(&mut pdf)?;
    let outline = outline(&mut pdf, &preferences.bookmarks);
    let catalog = pdf.catalog_mut()?;
    let mut viewer = catalog.get(b"ViewerPreferences").and_then(Object::as_dict).cloned().unwrap_or_default();
    viewer.set("PrintScaling", "None");
    viewer.set("DisplayDocTitle", true);
    viewer.set(
        "Duplex",
        match preferences.duplex {
            None => "Simplex",
            Some(Flip::LongEdge) => "DuplexFlipLongEdge",
            Some(Flip::ShortEdge) => "DuplexFlipShortEdge",
        },
    );
    catalog.set("ViewerPreferences", viewer);
    if let Some(outline) = outline {
        catalog.set("Outlines", outline);
    }
    let mut saved = Vec::with_capacity(bytes.len());
    pdf.save_to(&mut saved)?;
    Ok(saved)
}

fn outline(pdf: &mut lopdf::Document, bookmarks: &[Bookmark]) -> Option<lopdf::ObjectId> {
    let items: Vec<_> = bookmarks.iter().map(|_| pdf.new_object_id()).collect();
    let root = dictionary! {"Type" => "Outlines", "First" => *items.first()?, "Last" => *items.last()?, "Count" => items.len() as i64};
    let root = pdf.add_object(root);
    let pages: Vec<_> = pdf.page_iter().collect();
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let target = vec![(*pages.get(bookmark.page)?).into(), "Fit".into()];
        let mut item = dictionary! {"Title" => text_string(&bookmark.title), "Parent" => root, "Dest" => target};
        for (key, neighbor) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
            items.get(neighbor).into_iter().for_each(|neighbor| item.set(key, *neighbor));
        }
        pdf.set_object(items[index], item);
    }
    Some(root)
}
