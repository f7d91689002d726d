//! Makes one book of a zine's sections: covers, running heads, page numbers and padding.

use super::bindery::{Bindery, Spine};
use super::covers::Covers;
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
use crate::view::PageSetup;
use crate::view::prose::Listed;
use crate::view::zine::book::{self as view, KeptPage};

/// A page is nearly empty when its text leaves more than this share of it.
const SPARSE: f64 = 0.8;
/// In pages.
const LONG_CHAPTER: usize = 12;

/// A zine that has passed its proof.
pub struct Book<'a> {
    /// From cover to cover, as it is read.
    pub document: Document,
    /// The covers for the paper that it is printed on: at home, they keep off its edge.
    pub printed_covers: [Page; 2],
    pub page: PageSetup,
    pub binding: Binding,
    pub covers: Covers<'a>,
    bindery: Bindery<'a>,
}

impl Book<'_> {
    /// With other pages in place of its covers.
    pub fn between(&self, [first, last]: [Page; 2]) -> Document {
        let Document { pages, info } = &self.document;
        Document { pages: [&[first], &pages[1..pages.len() - 1], &[last]].concat(), info: info.clone() }
    }

    /// In a glued book, two other pages take the covers' places, so the count stays.
    pub fn spine(&self) -> Spine {
        self.bindery.spine(self.document.pages.len())
    }
}

/// The zine's pages, padded for the binding and proofed.
pub fn lay_out<'a>(mut layout: Layout<'a>, bindery: Bindery<'a>, log: &mut Log) -> Result<Book<'a>, Reported> {
    let mut sections = with_inner_margin(&mut layout, bindery, log)?;
    let Layout { kit, zine, page, .. } = layout;
    for part in sections.iter_mut().flat_map(|section| &mut section.parts) {
        log.absorb(std::mem::take(&mut part.log))?;
    }
    let (kept, count) = kept_pages(zine, &sections);
    let binding = bindery.binding(count.next_multiple_of(4));
    let padding = padding(count, binding).and_then(|padding| bindery.check(count + padding).map(|()| padding));
    let padding = log.ok(padding.map_err(|error| error.at(&zine.front.title.at)))?;
    let has_credits = sections.iter().any(|section| matches!(section.role, Role::Copyright | Role::Credits));
    let mut covers = Covers::new(kit, zine, page.size, log)?;
    covers.credits = (!has_credits).then(|| sections.iter().any(Section::has_icons));
    covers.jacket.has_barcode_space = bindery.shop.is_some_and(|shop| shop.preset.barcode_space);

    let frame = covers.around(page, kept, padding, log)?;
    let on_screen = bindery.shop.is_none().then(|| covers.for_screen(page.size, log)).transpose()?;
    let (outside, parts) = (on_screen.as_ref().unwrap_or(&frame), sections.iter().flat_map(|section| &section.parts));
    let pages = filled(&frame.document.pages, &Vec::from_iter(parts)).filter(|pages| pages.len() == count + padding);
    let (Some([(first, _), inside @ .., (last, _)]), [front, .., back]) =
        (pages.as_deref(), &outside.document.pages[..])
    else {
        let message = "the zine's template must keep each section's `pages`, and add one for each of `zine.padding`";
        let start = template(kit, None, "zine", log)?.source().start();
        return log.fail(Diagnostic::error(Code::Template, message).at(&start));
    };
    let [front, back] = [front, back].map(|cover| (cover, outside.page, &outside.resources));
    let inside = inside.iter().map(|(own, part)| (own, page, part.map_or(&frame.resources, |part| &part.resources)));
    let pages = Vec::from_iter([front].into_iter().chain(inside).chain([back]));
    log.all(&pages, |(own, setup, resources), log| {
        kit.proofreader.check(std::slice::from_ref(*own), *setup, resources, log)
    })?;
    log.report_all(savings(zine, &sections, count, padding, binding));
    let pages = pages.into_iter().map(|(page, ..)| page.clone()).collect();
    let (document, printed_covers) = (Document { pages, info: frame.document.info }, [first.clone(), last.clone()]);
    Ok(Book { document, printed_covers, page, binding, covers, bindery })
}

/// A thick book needs a wider inside margin, which makes it thicker.
fn with_inner_margin(layout: &mut Layout<'_>, bindery: Bindery<'_>, log: &mut Log) -> Result<Vec<Section>, Reported> {
    layout.page.inner = bindery.inner_margin(0);
    loop {
        let sections = layout.sections(log)?;
        let needed = bindery.inner_margin(kept_pages(layout.zine, &sections).1.next_multiple_of(4));
        if needed <= layout.page.inner {
            return Ok(sections);
        }
        layout.page.inner = needed;
    }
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
                .hint("Shorten it, or use larger --paper. For a stapled booklet instead, use --binding saddle.")
                .hint("The covers take two pages, and each chapter starts a new one."))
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
        let message = format!("the zine has to leave out {}", left_out.join(", "));
        notes.push(Diagnostic::warning(Code::TooLarge, message));
    }
    if binding == Binding::Mini {
        let pieces = (0..zine.contents.len()).filter_map(|item| zine.holdings(item)).flat_map(|held| held.pieces);
        let ids = Vec::from_iter(pieces.map(|held| held.material.id.as_str()));
        let message = format!("a mini holds only a game's rules, so it leaves out {}", ids.join(", "));
        let note = Diagnostic::note(Code::TooLarge, message).hint("To have them in the zine, use --binding saddle.");
        notes.extend((!ids.is_empty()).then_some(note));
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
        let message = format!(
            "the last sheet of paper is filled up with {}, before the back cover",
            counted(padding, "empty page")
        );
        let note = Diagnostic::note(Code::Padding, message);
        let saves = binding == Binding::Saddle && count > 4;
        notes.push(if saves {
            note.hint(format!("{} less would save a sheet of paper.", counted(4 - padding, "page")))
        } else {
            note
        });
    }
    notes
}
