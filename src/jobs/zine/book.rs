//! Makes one book of a zine's sections: covers, running heads, page numbers and padding.

use super::numbering::{Role, Section, first_pages};
use super::parts::{Part, unused};
use super::sections::Layout;
use crate::base::options::Binding;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::{Document, Page};
use crate::game::zine::{Item, Zine};
use crate::impose::compose::overlay;
use crate::jobs::binding::MINI_PAGES;
use crate::jobs::kit::template;
use crate::jobs::log::Log;
use crate::text::{Markup, counted, ranges};
use crate::view::prose::Listed;
use crate::view::zine::book::{self as view, KeptPage};
use crate::view::zine::matter::credits;

/// A page is nearly empty when its text leaves more than this share of it.
const SPARSE: f64 = 0.8;
/// In pages.
const LONG_CHAPTER: usize = 12;

/// The zine's pages, padded for the binding and proofed.
pub fn lay_out(layout: Layout<'_>, log: &mut Log) -> Result<Document, Reported> {
    let Layout { kit, zine, page, binding } = layout;
    let mut sections = layout.sections(log)?;
    for part in sections.iter_mut().flat_map(|section| &mut section.parts) {
        log.absorb(std::mem::take(&mut part.log))?;
    }
    let (kept, count) = kept_pages(zine, &sections);
    let padding = log.ok(padding(count, binding).map_err(|error| error.at(&zine.front.title.at)))?;
    let has_credits = sections.iter().any(|section| matches!(section.role, Role::Copyright | Role::Credits));
    let credits = (!has_credits).then(|| credits(zine, sections.iter().any(Section::has_icons)));
    let (template, mut resources) = (template(kit, None, "zine", log)?, kit.typesetter.resources());
    let view = view::book(&mut resources, zine, page, kept, padding, credits);
    let frame = kit.typesetter.typeset(&template, &view, &resources, log)?;
    let parts: Vec<&Part> = sections.iter().flat_map(|section| &section.parts).collect();
    let Some(pages) = filled(&frame.pages, &parts).filter(|pages| pages.len() == count + padding) else {
        let message = "the zine's template must keep each section's `pages`, and add one for each of `zine.padding`";
        return log.fail(Diagnostic::error(Code::Template, message).at(&template.source().start()));
    };
    log.all(&pages, |(proofed, part), log| {
        let resources = part.map_or(&resources, |part| &part.resources);
        kit.proofreader.check(std::slice::from_ref(proofed), page, resources, log)
    })?;
    log.report_all(savings(zine, &sections, count, padding, binding));
    Ok(Document { pages: pages.into_iter().map(|(page, _)| page).collect(), info: frame.info })
}

/// What the book's template needs to know of each section, and how many pages they take with the covers.
fn kept_pages<'a>(zine: &'a Zine, sections: &[Section]) -> (Vec<view::Section<'a>>, usize) {
    let mut next = 2;
    let kept = |(section, first): (&Section, usize)| {
        let item = if let Role::Item(item) = section.role { Some(&zine.contents[item]) } else { None };
        let has_opener = item.is_none_or(|item| item.title().is_some() && !zine.is_one_game());
        let pages = section.parts.iter().flat_map(|part| &part.pages).enumerate().map(|(index, page)| {
            let (number, is_bare) = (first + index, page.reported("bare").unwrap_or(false));
            let head = if number % 2 == 0 { None } else { own_head(zine, section, item, index) };
            let head = head.unwrap_or(zine.front.title.markup.clone());
            KeptPage { number, head: Some(head).filter(|_| !is_bare && (index > 0 || !has_opener)), is_bare }
        });
        let empty_before = first - std::mem::replace(&mut next, first + section.pages());
        view::Section { game: item.and_then(Item::game).map(|game| &**game), empty_before, pages: pages.collect() }
    };
    let kept = sections.iter().zip(first_pages(zine, sections)).map(kept).collect();
    (kept, next)
}

/// What stands over a right-hand page: its chapter's title or, in a long or only chapter, the heading in force.
fn own_head(zine: &Zine, section: &Section, item: Option<&Item>, page: usize) -> Option<Markup> {
    let Some(item) = item else {
        let is_titled = matches!(section.role, Role::Contents { .. } | Role::Index | Role::Credits);
        return is_titled.then(|| zine.front.labels.get(&section.role.name()));
    };
    let anchors = &section.parts.first()?.anchors;
    let mut so_far = anchors[..anchors.partition_point(|anchor| anchor.page <= page)].iter().rev();
    let heading = so_far.find_map(|anchor| match &anchor.listed {
        Listed::Heading { depth: 0, words } => Some(words.as_str().into()),
        _ => None,
    });
    let title = item.title().map(|title| title.markup.clone());
    if zine.contents.len() == 1 || section.pages() > LONG_CHAPTER { heading.or(title) } else { title.or(heading) }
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
    let mut waiting = parts.iter().flat_map(|part| part.pages.iter().map(move |page| (page, *part)));
    let fill = |mut kept: Page| {
        let Some(shift) = kept.reported("shift") else { return Some((kept, None)) };
        let (page, part) = waiting.next()?;
        overlay(&mut kept, page, shift);
        Some((kept, Some(part)))
    };
    let pages = frame.iter().cloned().map(fill).collect::<Option<Vec<_>>>()?;
    waiting.next().is_none().then_some(pages)
}

/// What was left out, and where an editor could save paper.
fn savings(zine: &Zine, sections: &[Section], count: usize, padding: usize, binding: Binding) -> Vec<Diagnostic> {
    let mut notes = Vec::new();
    let left_out: Vec<&str> = sections.iter().flat_map(|section| &section.left_out).map(String::as_str).collect();
    if !left_out.is_empty() {
        let message = format!("too large for this page, so the zine says how to print them: {}", left_out.join(", "));
        notes.push(Diagnostic::note(Code::TooLarge, message));
    }
    let sparse_end = |(section, first): (&Section, usize)| {
        let (last, above) = section.parts.first()?.pages.split_last()?;
        (!above.is_empty() && unused(last) > SPARSE).then_some((first + above.len()) as i64)
    };
    let sparse: Vec<i64> = sections.iter().zip(first_pages(zine, sections)).filter_map(sparse_end).collect();
    if !sparse.is_empty() {
        let message = format!("nearly empty: {} {}", if sparse.len() == 1 { "page" } else { "pages" }, ranges(sparse));
        notes.push(Diagnostic::note(Code::Sparse, message).hint("A few lines less before such a page would save it."));
    }
    if padding > 0 {
        let message =
            format!("the last sheet is filled up with {}, before the back cover", counted(padding, "empty page"));
        let note = Diagnostic::note(Code::Padding, message);
        let saves = binding == Binding::Saddle && count > 4;
        notes.push(if saves {
            note.hint(format!("{} less would save a sheet.", counted(4 - padding, "page")))
        } else {
            note
        });
    }
    notes
}
