//! Lays out a pre-roll's entries: measures them, scatters them over enough pages, and prints those.

use crate::base::options::Binding;
use crate::base::units::Size;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::Document;
use crate::game::preroll::Preroll;
use crate::game::preroll::scatter::{Arrangement, scatter};
use crate::jobs::binding::{MINI_PAGES, page_size};
use crate::jobs::kit::{Kit, print, template};
use crate::jobs::log::Log;
use crate::view::PageSetup;
use crate::view::booklet::Booklet;

/// The pages of a booklet that hold no entries.
const COVERS: usize = 2;
const MOST_COLUMNS: usize = 6;
/// How many pages may be added to keep entries out of each other's view.
const MOST_SPARE_PAGES: usize = 40;

/// One way to fill a page.
struct Capacity {
    columns: usize,
    entries: usize,
}

/// Left to itself, a booklet is a mini if it fits one.
pub fn lay_out(
    kit: &Kit<'_>,
    booklet: &Booklet<'_>,
    preroll: &Preroll,
    log: &mut Log,
) -> Result<(Document, Arrangement, Binding), Reported> {
    if let Some(binding) = kit.run.options.binding {
        return bound(kit, booklet, preroll, binding, log);
    }
    let mut trial = Log::default();
    match bound(kit, booklet, preroll, Binding::Mini, &mut trial) {
        Ok(mini) if trial.diagnostics.is_empty() => Ok(mini),
        _ => bound(kit, booklet, preroll, Binding::Saddle, log),
    }
}

fn bound(
    kit: &Kit<'_>,
    booklet: &Booklet<'_>,
    preroll: &Preroll,
    binding: Binding,
    log: &mut Log,
) -> Result<(Document, Arrangement, Binding), Reported> {
    let page = PageSetup::at_home(page_size(binding, kit.printer.paper));
    let (template, at) = (template(kit, Some(booklet.material), "booklet", log)?, &booklet.material.title.at);

    let mut resources = kit.typesetter.resources();
    let measured = kit.typesetter.typeset(&template, &booklet.view(&mut resources, page, None), &resources, log)?;
    let arranged = arrange(booklet, &capacities(&measured, preroll), binding, page.size);
    let arrangement = log.ok(arranged.map_err(|error| error.at(at)))?;

    let mut resources = kit.typesetter.resources();
    let document = print(kit, &template, &booklet.view(&mut resources, page, Some(&arrangement)), &resources, log)?;
    if document.pages.len() != arrangement.pages.len() + COVERS {
        let message = "the booklet's template must make a cover, each page of entries, and a back";
        return log.fail(Diagnostic::error(Code::Template, message).at(at));
    }
    Ok((document, arrangement, binding))
}

/// The template reports how many rows fit a page in one column, in two, and so on.
fn capacities(measured: &Document, preroll: &Preroll) -> Vec<Capacity> {
    let rows: Vec<usize> = measured.pages.iter().find_map(|page| page.reported("rows")).unwrap_or_default();
    let choices = preroll.columns.map_or(1..=MOST_COLUMNS, |columns| columns as usize..=columns as usize);
    choices.map(|columns| Capacity { columns, entries: columns * rows.get(columns - 1).unwrap_or(&0) }).collect()
}

/// The fewest pages that will do, and then the fewest columns.
fn arrange(
    booklet: &Booklet<'_>,
    capacities: &[Capacity],
    binding: Binding,
    page: Size,
) -> Result<Arrangement, Diagnostic> {
    let count = booklet.cells.len();
    let Some(fullest) = capacities.iter().filter(|way| way.entries > 0).max_by_key(|way| way.entries) else {
        let error =
            Diagnostic::error(Code::Overflow, format!("an entry of this booklet does not fit on a page of {page}"));
        return Err(error.hint("Use larger paper or fewer `columns`, or put less in an entry."));
    };
    let least = (count.div_ceil(fullest.entries) + COVERS).max(MINI_PAGES).next_multiple_of(4);
    let mut totals = (least..least + MOST_SPARE_PAGES).step_by(4);
    let Some(pages) = totals.find_map(|total| scatter(booklet.cells, total - COVERS, booklet.seed)) else {
        let error = Diagnostic::error(Code::Overflow, "these entries cannot be kept out of each other's view");
        return Err(error.hint("Raise `count`."));
    };
    let total = pages.len() + COVERS;
    if binding == Binding::Mini && total > MINI_PAGES {
        let holds = fullest.entries * (MINI_PAGES - COVERS) - 1;
        let message = format!("this booklet needs {total} pages, and a mini has {MINI_PAGES}");
        let hint = format!("A mini holds about {holds} entries of this size. Lower --count, or use --binding saddle.");
        return Err(Diagnostic::error(Code::Overflow, message).hint(hint));
    }
    let enough = capacities.iter().find(|way| way.entries >= count.div_ceil(pages.len())).unwrap_or(fullest);
    Ok(Arrangement { pages, columns: enough.columns })
}
