//! Makes one book of a zine's parts: covers, contents, running heads, folios and padding.

use std::sync::Arc;

use serde_json::Value as Json;

use super::parts::{Compositor, Part, Section, unused};
use crate::base::options::Binding;
use crate::base::{Code, Diagnostic};
use crate::game::zine::{Item, Zine};
use crate::impose::compose::printed_over;
use crate::jobs::binding::MINI_PAGES;
use crate::jobs::counted;
use crate::jobs::log::Log;
use crate::jobs::studio::{Studio, info};
use crate::text::ranges;
use crate::typeset::{self, Document, Page};
use crate::view::zine::{Extent, Plan};
use crate::view::{self, Scene};

/// A page is nearly empty when its text leaves more than this share of it.
const SPARSE: f64 = 0.75;

impl Studio<'_> {
    /// The zine's pages, padded for the binding and proofed.
    pub(super) fn book(&self, zine: &Zine, page: view::Page, binding: Binding, log: &mut Log) -> Option<Document> {
        let sections = self.sections(zine, page, binding, log)?;
        let extents: Vec<Extent> = sections.iter().map(extent).collect();
        let template = self.template(None, "zine", log)?;
        let lay_out = |padding, log: &mut Log| {
            let mut scene = self.scene();
            let view = scene.zine(zine, Plan { page, extents: &extents, padding });
            Some((self.typeset(&template, &view, &scene, log)?, scene, view))
        };
        let unpadded = lay_out(0, log)?;
        let count = unpadded.0.pages().len();
        let padding = log.ok(padding(count, binding).map_err(|error| error.at(&zine.front.title.at)))?;
        let (frame, scene, view) = if padding == 0 { unpadded } else { lay_out(padding, log)? };
        let parts: Vec<&Part> = sections.iter().flat_map(|section| &section.parts).collect();
        let Some(pages) = filled(frame.pages(), &parts).filter(|pages| pages.len() == count + padding) else {
            let message = "the zine's template must keep each game's `pages`, and add one for each of `zine.padding`";
            return log.fail(Diagnostic::error(Code::Template, message).at(&template.source().start()));
        };
        let proofs = log.each(&pages, |(proofed, part), log| {
            let (scene, piece): (&Scene, &Json) =
                part.map_or((&scene, &view["zine"]), |part| (&part.scene, &part.view["part"]));
            self.proof(std::slice::from_ref(proofed), page, scene, piece, log)
        });
        proofs.into_iter().collect::<Option<()>>()?;
        let book = Document::new(pages.into_iter().map(|(page, _)| page).collect(), info(&frame).clone());
        log.diagnostics.extend(savings(&book, padding, binding));
        Some(book)
    }

    /// One for each item of the contents; empty unless that is a game.
    fn sections(&self, zine: &Zine, page: view::Page, binding: Binding, log: &mut Log) -> Option<Vec<Section>> {
        let template: Arc<_> = self.template(None, "zine-part", log)?;
        let items: Vec<_> = zine.contents.iter().enumerate().collect();
        let sections = log.each_forgetting(&items, |&(position, item), log| match item {
            Item::Game(game) => Compositor { studio: self, template: &template, page, game, position }
                .section(binding != Binding::Mini, log),
            _ => Some(Section::default()),
        });
        let sections: Vec<Section> = sections.into_iter().collect::<Option<_>>()?;
        let left_out: Vec<&str> = sections.iter().flat_map(|section| &section.left_out).map(String::as_str).collect();
        if !left_out.is_empty() {
            let message =
                format!("too large for this page, so the zine says how to print them: {}", left_out.join(", "));
            log.add(Diagnostic::note(Code::TooLarge, message));
        }
        Some(sections)
    }
}

fn extent(section: &Section) -> Extent {
    Extent {
        pages: section.parts.iter().map(|part| part.document.pages().len()).sum(),
        has_icons: section.parts.iter().any(|part| !part.view["part"]["game"]["icon_credit"].is_null()),
    }
}

/// How many pages the binding needs beyond `count`.
fn padding(count: usize, binding: Binding) -> Result<usize, Diagnostic> {
    match binding {
        Binding::Mini if count > MINI_PAGES => {
            let excess = counted(count - MINI_PAGES, "page");
            let message =
                format!("this zine takes {count} pages, and a mini has {MINI_PAGES}: it is {excess} too long");
            Err(Diagnostic::error(Code::Overflow, message)
                .hint("Shorten it, use larger --paper, or use --binding saddle."))
        }
        Binding::Mini => Ok(MINI_PAGES - count),
        Binding::None => Ok(0),
        _ => Ok(count.next_multiple_of(4) - count),
    }
}

/// The book's pages, with a page of a part printed on each that was kept for one. `None` unless they come out even.
fn filled<'p>(frame: &[Page], parts: &[&'p Part]) -> Option<Vec<(Page, Option<&'p Part>)>> {
    let mut waiting = parts.iter().flat_map(|part| part.document.pages().iter().map(move |page| (page, *part)));
    let fill = |kept: &Page| match typeset::reported(&kept.frame, "shift").first().and_then(Json::as_f64) {
        Some(shift) => waiting.next().map(|(page, part)| (printed_over(kept, page, shift), Some(part))),
        None => Some((kept.clone(), None)),
    };
    let pages = frame.iter().map(fill).collect::<Option<Vec<_>>>()?;
    waiting.next().is_none().then_some(pages)
}

/// Where an editor could save paper.
fn savings(book: &Document, padding: usize, binding: Binding) -> impl Iterator<Item = Diagnostic> {
    let runs_on = |page: &Page| typeset::reported(&page.frame, "starts").is_empty();
    let sparse = (1..).zip(book.pages()).filter(|(_, page)| unused(page) > SPARSE && runs_on(page));
    let sparse: Vec<i64> = sparse.map(|(number, _)| number).collect();
    let sparse = (!sparse.is_empty()).then(|| {
        let pages = if sparse.len() == 1 { "page" } else { "pages" };
        Diagnostic::note(
            Code::Sparse,
            format!("nearly empty, and filled with lines for notes: {pages} {}", ranges(sparse)),
        )
        .hint("A few lines less before such a page would save it.")
    });
    let padded = (padding > 0).then(|| {
        let message =
            format!("the last sheet is filled up with {} for notes, before the back cover", counted(padding, "page"));
        let note = Diagnostic::note(Code::Padding, message);
        if binding == Binding::Saddle && book.pages().len() > 4 {
            note.hint(format!("{} less would save a sheet.", counted(4 - padding, "page")))
        } else {
            note
        }
    });
    sparse.into_iter().chain(padded)
}
