//! PDF, with the printing preferences and bookmarks that Typst does not write.

use std::fmt::Display;

use lopdf::{Object, dictionary, text_string};
use rayon::prelude::*;

use super::bitmaps::{embed, saved};
use super::form::Form;
use super::join::joined;
use crate::base::units::Flip;
use crate::base::{Code, Diagnostic};
use crate::engine::{self, Document, Embeddings, Info, Page, Tags};
use crate::picture::Quality;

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
    let tags = if preferences.accessible { Tags::Accessible } else { Tags::Tagged };
    let (pages, bitmaps) = engine::with_placeholders(&document.pages, Quality::Home)?;
    saved(finish(write(&pages, &document.info, tags)?, bitmaps, form, preferences).map_err(failed)?).map_err(failed)
}

/// Composed sides, untagged.
pub fn sheets_pdf(sides: &[Page], info: &Info, preferences: &Preferences) -> Result<Vec<u8>, Diagnostic> {
    saved(sheets(sides, info, preferences, Quality::Home)?).map_err(failed)
}

pub(super) fn sheets(
    sides: &[Page],
    info: &Info,
    preferences: &Preferences,
    quality: Quality,
) -> Result<lopdf::Document, Diagnostic> {
    /// Typst writes a file on one core, so a longer one is written in parts. Each embeds its fonts again.
    const MOST_SIDES: usize = 64;
    if sides.len() > crate::base::limits::PAGES {
        return Err(crate::base::limits::exceeded("the number of pages", crate::base::limits::PAGES));
    }
    let (sides, bitmaps) = engine::with_placeholders(sides, quality)?;
    let each = sides.len().div_ceil(sides.len().div_ceil(MOST_SIDES).max(1)).max(1);
    let part = |sides: &[Page]| write(sides, info, Tags::None);
    let pdf = if sides.len() > MOST_SIDES {
        joined(&sides.par_chunks(each).map(part).collect::<Result<Vec<_>, _>>()?).map_err(failed)?
    } else {
        part(&sides)?
    };
    finish(pdf, bitmaps, &Form::default(), preferences).map_err(failed)
}

fn failed(reason: impl Display) -> Diagnostic {
    let error = Diagnostic::error(Code::Export, format!("the PDF could not be made: {reason}"));
    if error.message.contains("heading title") {
        error.hint("A title needs words for screen readers; an icon alone will not do.")
    } else {
        error
    }
}

fn write(pages: &[Page], info: &Info, tags: Tags) -> Result<lopdf::Document, Diagnostic> {
    lopdf::Document::load_mem(&engine::pdf(pages, info, tags).map_err(failed)?).map_err(failed)
}

fn finish(
    mut pdf: lopdf::Document,
    bitmaps: Embeddings,
    form: &Form,
    preferences: &Preferences,
) -> lopdf::Result<lopdf::Document> {
    embed(&mut pdf, bitmaps)?;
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
    Ok(pdf)
}

fn outline(pdf: &mut lopdf::Document, bookmarks: &[Bookmark]) -> Option<lopdf::ObjectId> {
    let items: Vec<_> = bookmarks.iter().map(|_| pdf.new_object_id()).collect();
    let (first, last) = (*items.first()?, *items.last()?);
    let root = dictionary! {"Type" => "Outlines", "First" => first, "Last" => last, "Count" => items.len() as i64};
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
