//! Makes one book of a zine's parts: covers, contents, running heads, folios and padding.

use super::parts::{GameLayout, GamePages, Part, unused};
use crate::base::options::Binding;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::{Document, Page};
use crate::game::zine::{Item, Zine};
use crate::impose::compose::overlay;
use crate::jobs::binding::MINI_PAGES;
use crate::jobs::kit::{Kit, template};
use crate::jobs::log::Log;
use crate::text::{counted, ranges};
use crate::view::zine::{Extent, Plan, Section};
use crate::view::{self, PageSetup};

/// A page is nearly empty when its text leaves more than this share of it.
const SPARSE: f64 = 0.75;

/// The zine's pages, padded for the binding and proofed.
pub fn lay_out(
    kit: &Kit<'_>,
    zine: &Zine,
    page: PageSetup,
    binding: Binding,
    log: &mut Log,
) -> Result<Document, Reported> {
    let games = games(kit, zine, page, binding, log)?;
    let extents: Vec<Extent> = games.iter().map(extent).collect();
    let template = template(kit, None, "zine", log)?;
    let with_padding = |padding, log: &mut Log| {
        let mut resources = kit.typesetter.resources();
        let view = view::zine::zine(&mut resources, zine, Plan { page, extents: &extents, padding });
        Ok((kit.typesetter.typeset(&template, &view, &resources, log)?, resources))
    };
    let unpadded = with_padding(0, log)?;
    let count = unpadded.0.pages.len();
    let padding = log.ok(padding(count, binding).map_err(|error| error.at(&zine.front.title.at)))?;
    let (frame, resources) = if padding == 0 { unpadded } else { with_padding(padding, log)? };
    let parts: Vec<&Part> = games.iter().flat_map(|game| &game.parts).collect();
    let Some(pages) = filled(&frame.pages, &parts).filter(|pages| pages.len() == count + padding) else {
        let message = "the zine's template must keep each game's `pages`, and add one for each of `zine.padding`";
        return log.fail(Diagnostic::error(Code::Template, message).at(&template.source().start()));
    };
    log.all(&pages, |(proofed, part), log| {
        let resources = part.map_or(&resources, |part| &part.resources);
        kit.proofreader.check(std::slice::from_ref(proofed), page, resources, log)
    })?;
    let book = Document { pages: pages.into_iter().map(|(page, _)| page).collect(), info: frame.info };
    log.report_all(savings(&book, padding, binding));
    Ok(book)
}

/// One for each item of the contents; empty unless that is a game.
fn games(
    kit: &Kit<'_>,
    zine: &Zine,
    page: PageSetup,
    binding: Binding,
    log: &mut Log,
) -> Result<Vec<GamePages>, Reported> {
    let (template, items) = (&template(kit, None, "zine-part", log)?, Vec::from_iter(zine.contents.iter().enumerate()));
    let games = log.all_forgetting(&items, |&(position, item), log| {
        let Item::Game(game) = item else { return Ok(GamePages::default()) };
        let (typesetter, proofreader, section) =
            (&kit.typesetter, &kit.proofreader, Section { front: &kit.game, game, page });
        GameLayout { typesetter, proofreader, template, section, position }.pages(binding != Binding::Mini, log)
    })?;
    let left_out: Vec<&str> = games.iter().flat_map(|game| &game.left_out).map(String::as_str).collect();
    if !left_out.is_empty() {
        let message = format!("too large for this page, so the zine says how to print them: {}", left_out.join(", "));
        log.report(Diagnostic::note(Code::TooLarge, message));
    }
    Ok(games)
}

fn extent(game: &GamePages) -> Extent {
    let pages = game.parts.iter().map(|part| part.pages.len()).sum();
    Extent { pages, has_icons: game.parts.iter().any(|part| part.has_icons) }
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

/// Where an editor could save paper.
fn savings(book: &Document, padding: usize, binding: Binding) -> impl Iterator<Item = Diagnostic> {
    let runs_on = |page: &Page| page.reported::<bool>("starts").is_none();
    let sparse = (1..).zip(&book.pages).filter(|(_, page)| unused(page) > SPARSE && runs_on(page));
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
        if binding == Binding::Saddle && book.pages.len() > 4 {
            note.hint(format!("{} less would save a sheet.", counted(4 - padding, "page")))
        } else {
            note
        }
    });
    sparse.into_iter().chain(padded)
}
