//! Puts finished cards on sheets to cut.

use super::credits;
use super::plan::{CardPages, DeckPlan};
use crate::base::options::Backs;
use crate::base::report::Role;
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::{Page, Window};
use crate::export::Preferences;
use crate::impose::compose::{overlay, place, portrait};
use crate::impose::grid::{Grid, Spacing};
use crate::impose::placement::Placement;
use crate::jobs::kit::{Kit, template};
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::jobs::piece::{Piece, Sides};
use crate::jobs::printer::Printer;
use crate::text::counted;
use crate::view::marks::around_cards;

/// Where cards of this size lie on the paper.
pub fn grid(kit: &Kit<'_>, plan: &DeckPlan<'_>, card: Size, log: &mut Log) -> Result<Grid, Reported> {
    let paper = kit.printer.paper;
    let spacing = Spacing { bleed: plan.setter.design.page.bleed, gutter: kit.run.options.gutter.0 };
    log.ok(Grid::new(paper, card, spacing, plan.backs == Backs::Fold).ok_or_else(|| {
        let error = Diagnostic::error(Code::Overflow, format!("a card of {card} does not fit on paper of {paper}"));
        error.at(&plan.material().title.at).hint("Use larger paper, a smaller --size, or less bleed.")
    }))
}

/// `seed` is the one that chose the cards.
pub fn write(
    kit: &Kit<'_>,
    plan: &DeckPlan<'_>,
    mut cards: CardPages,
    seed: Option<&str>,
    output: Output<'_>,
    log: &mut Log,
) -> Result<Piece, Reported> {
    let (material, how, Printer { flip, offset, .. }) = (plan.material(), plan.backs, kit.printer);
    let (grid, count) = (grid(kit, plan, cards.fronts[0].size(), log)?, cards.fronts.len());
    let mut resources = kit.typesetter.resources();
    let (design, seed) = (plan.setter.design, seed.filter(|seed| !seed.is_empty()));
    let view = around_cards(&mut resources, &kit.game, material, &grid, seed, design.credit(cards.has_icons));
    let marks = kit.typesetter.typeset(&template(kit, None, "card-marks", log)?, &view, &resources, log)?;
    if grid.ruler().is_none() {
        // The margins have no room for the credits either.
        let credits = plan.lay_out(&plan.with_credits(&[]), log)?;
        cards.fronts.extend(credits.fronts);
        cards.backs.extend(credits.backs);
    } else if cards.has_icons {
        log.report_all(credits::dropped(&marks.pages, design, "the sheets"));
    }
    let sides = compose(&cards, &grid, &marks.pages[0].flattened(), how, flip, plan.setter.design.page.bleed);

    let duplex = (how == Backs::Duplex).then_some(flip);
    // Drivers differ in which way they turn a landscape page, and the wrong way would double the printer's error.
    let corrected =
        (duplex.is_some() && !offset.is_zero()).then(|| offset.duplex(sides.iter().cloned().map(portrait), flip));
    let preferences = Preferences { duplex, ..Preferences::default() };
    kit.outlet.sides(corrected.as_ref().unwrap_or(&sides), &marks.info, &preferences, output, log)?;
    if output.role == Role::Sheets {
        // Odd and even pages are the two passes, unless the backs are to be reversed.
        if duplex.is_some() && kit.printer.reverses_backs {
            let passes = kit.printer.passes(corrected.as_ref().unwrap_or(&sides));
            for (pass, sides) in ["fronts", "backs"].into_iter().zip(passes) {
                let output = Output { name: &format!("{}-{pass}", output.name), ..output };
                kit.outlet.sides(&sides, &marks.info, &Preferences::default(), output, log)?;
            }
        }
        log.report(how_to_print(output.name, count, sides.len(), how, kit.printer));
    }
    let prepare =
        kit.game.labels.count(if how == Backs::Fold { "prepare-folded-cards" } else { "prepare-cards" }, count);
    let how = if duplex.is_some() { Sides::Duplex } else { Sides::Single };
    Ok(Piece::new(material, vec![sides], material.copies(kit.party), how, &prepare))
}

/// The front of each sheet, followed by its back for duplex.
fn compose(cards: &CardPages, grid: &Grid, marks: &Page, how: Backs, flip: Flip, bleed: f64) -> Vec<Page> {
    let card = cards.fronts[0].size();
    // Bleed stops at a fold, where front and back meet.
    let window = |at: Placement, is_back: bool| -> Option<Window> {
        let (left, size) =
            (if is_back { at.x } else { at.x - bleed }, Size::new(card.width + bleed, card.height + 2.0 * bleed));
        (how == Backs::Fold && bleed > 0.0).then_some(((left, at.y - bleed), size))
    };
    let mut sides = Vec::new();
    for first in (0..cards.fronts.len()).step_by(grid.per_sheet()) {
        let (mut front, mut back) = (Page::blank(grid.sheet), Page::blank(grid.sheet));
        for (copy, page) in cards.fronts.iter().enumerate().skip(first).take(grid.per_sheet()) {
            place(&mut front, page, grid.front(copy), window(grid.front(copy), false));
            if let Some(page) = cards.backs.get(copy) {
                let (side, at) = (if how == Backs::Fold { &mut front } else { &mut back }, grid.back(copy, flip));
                place(side, page, at, window(at, true));
            }
        }
        overlay(&mut front, marks, 0.0);
        sides.push(front);
        sides.extend((how == Backs::Duplex).then_some(back));
    }
    sides
}

fn how_to_print(id: &str, cards: usize, sides: usize, how: Backs, printer: Printer) -> Diagnostic {
    let sheets = if how == Backs::Duplex { sides / 2 } else { sides };
    let note = Diagnostic::note(
        Code::Printing,
        format!("{id}: {} on {} of paper; print at actual size", counted(cards, "card"), counted(sheets, "sheet")),
    );
    match how {
        Backs::Duplex => {
            let note = note.hint(format!("Print both sides, flipping on the {}.", printer.flip));
            note.hint(match printer.reverses_backs {
                true => printer.by_hand(&format!("{id}-fronts"), &format!("{id}-backs")),
                false => printer.by_hand("the odd pages", "the even ones"),
            })
        }
        Backs::Fold => note.hint("Cut out each pair, fold it between front and back, and glue it."),
        Backs::None => note,
    }
}
