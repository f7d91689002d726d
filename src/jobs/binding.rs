//! From a booklet's pages to the sheets that fold into it. Pre-rolls and zines share this.

use super::kit::Kit;
use super::log::Log;
use super::outlet::{Outlet, Output};
use super::printer::Printer;
use crate::base::options::{Binding, Format};
use crate::base::report::Role;
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::{Document, Page};
use crate::export::Preferences;
use crate::game::Labels;
use crate::impose::booklet;
use crate::impose::compose::place;
use crate::impose::leaves::Leaves;
use crate::impose::placement::Placement;
use crate::proof;
use crate::text::counted;

pub const MINI_PAGES: usize = 8;
/// How far from the fold creep must leave text, in millimeters.
const CLEAR_OF_FOLD: f64 = 3.0;
/// More sheets than this hardly fold as one, nor take a staple.
const MOST_FOLDED: usize = 12;

/// The size of a page that fills its share of the paper.
pub fn page_size(binding: Binding, paper: Size) -> Size {
    let sheet = paper.landscape();
    if binding == Binding::Mini {
        Size::new(sheet.width / 4.0, sheet.height / 2.0)
    } else {
        Size::new(sheet.width / 2.0, sheet.height)
    }
}

/// How one booklet is put together: saddle stitched, glued, or as a mini.
pub struct Binder {
    binding: Binding,
    printer: Printer,
    signature: Option<usize>,
    creep: f64,
    is_rtl: bool,
}

impl Binder {
    pub fn new(kit: &Kit<'_>, binding: Binding) -> Self {
        let options = kit.run.options;
        let creep = if binding == Binding::Mini { 0.0 } else { options.creep.0 };
        let signature = options.signature.or((binding == Binding::Perfect).then_some(1));
        Self { binding, printer: kit.printer, signature, creep, is_rtl: kit.game.is_rtl() }
    }

    fn leaves(&self, page: Size) -> Leaves {
        Leaves::on(self.printer.paper, Size::new(2.0 * page.width, page.height))
    }

    /// The sides to print, each front followed by its back. A mini has one.
    pub fn impose(&self, booklet: &Document, flip: Flip) -> Result<Vec<Page>, Diagnostic> {
        let pages: Vec<Page> = booklet.pages.iter().map(Page::flattened).collect();
        let (paper, size) = (self.printer.paper, pages[0].size());
        if self.binding == Binding::Mini {
            return Ok(vec![self.compose(&pages, &booklet::mini(paper), paper.landscape())]);
        }
        let spreads = booklet::saddle(pages.len(), size.width, self.signature, self.creep);
        if self.creep > 0.0 {
            self.check_creep(&pages, spreads.iter().flatten())?;
        }
        let (leaves, leaf) = (self.leaves(size), Size::new(2.0 * size.width, size.height));
        let side = |(index, placements): (usize, Vec<Placement>)| {
            let mut side = Page::blank(leaves.sheet);
            for at in placements {
                place(&mut side, &self.compose(&pages, &spreads[at.page], leaf), at, None);
            }
            // The knife sees only fronts, and a mark on a back that is printed askew would stay in the book.
            if index % 2 == 0 {
                leaves.marks(&[], 0.0).into_iter().for_each(|mark| side.rule(mark));
            }
            side
        };
        Ok(leaves.sides(pages.len() / 4, flip).into_iter().enumerate().map(side).collect())
    }

    fn compose(&self, pages: &[Page], placements: &[Placement], leaf: Size) -> Page {
        let (mut side, size) = (Page::blank(leaf), pages[0].size());
        for placement in placements {
            let placement = if self.is_rtl { placement.mirrored(size, leaf) } else { *placement };
            // Creep moves a page past the spine, where it must not show.
            let half = if placement.x < size.width / 2.0 { 0.0 } else { size.width };
            place(&mut side, &pages[placement.page], placement, (self.creep > 0.0).then_some(((half, 0.0), size)));
        }
        side
    }

    /// Creep adds up from sheet to sheet, and must not take the innermost pages' text into the fold.
    fn check_creep<'p>(
        &self,
        pages: &[Page],
        placements: impl Iterator<Item = &'p Placement>,
    ) -> Result<(), Diagnostic> {
        let (spine, creep) = (pages[0].size().width, self.creep);
        let most_for = |placement: &Placement| {
            let page = &pages[placement.page];
            let (width, (left, right)) = (page.size().width, proof::text_span(page)?);
            let is_recto = placement.page.is_multiple_of(2);
            let margin = if is_recto != self.is_rtl { left } else { width - right };
            let moved = (spine - placement.x).min(placement.x + width - spine);
            (moved > 0.001).then(|| creep * (margin - CLEAR_OF_FOLD).max(0.0) / moved)
        };
        let Some(most) = placements.filter_map(most_for).reduce(f64::min).filter(|most| *most < creep) else {
            return Ok(());
        };
        let most = (most * 100.0).floor() / 100.0;
        let error = Diagnostic::error(Code::Margin, format!("--creep {creep}mm would move text into the fold"));
        Err(error.hint(format!("It adds up from the outside in. Give at most {most}mm, or use a smaller --signature.")))
    }

    /// Writes the file for a duplex printer. Gives its sides, before the printer's offset.
    pub fn write_duplex(
        &self,
        outlet: &Outlet<'_>,
        booklet: &Document,
        output: Output<'_>,
        log: &mut Log,
    ) -> Result<Vec<Page>, Reported> {
        let flip = self.printer.booklet_flip;
        let imposed = log.ok(self.impose(booklet, flip))?;
        let preferences = Preferences { duplex: (imposed.len() > 1).then_some(flip), ..Preferences::default() };
        outlet.sides(&self.printer.offset.duplex(imposed.clone(), flip), &booklet.info, &preferences, output, log)?;
        Ok(imposed)
    }

    /// Writes that file and, where it has backs, a file for each of two passes. Gives the sides.
    pub fn write(
        &self,
        outlet: &Outlet<'_>,
        booklet: &Document,
        reading: Output<'_>,
        log: &mut Log,
    ) -> Result<Vec<Page>, Reported> {
        let [whole, passes @ ..] = ["imposed", "fronts", "backs"].map(|suffix| format!("{}-{suffix}", reading.name));
        let output = |name| Output { name, role: Role::Imposed, ..reading };
        let imposed = self.write_duplex(outlet, booklet, output(&whole), log)?;
        if imposed.len() > 1 && outlet.format == Format::Pdf {
            let sides = self.printer.offset.duplex(imposed.clone(), self.printer.booklet_flip);
            for (name, sides) in passes.iter().zip(self.printer.passes(&sides)) {
                outlet.sides(&sides, &booklet.info, &Preferences::default(), output(name), log)?;
            }
        }
        Ok(imposed)
    }

    pub fn instructions(&self, name: &str, booklet: &Document, labels: &Labels) -> Diagnostic {
        let (pages, size, flip) = (booklet.pages.len(), booklet.pages[0].size(), self.printer.booklet_flip);
        let leaves = self.leaves(size);
        let sheets = if self.binding == Binding::Mini { 1 } else { (pages / 4).div_ceil(leaves.per_sheet()) };
        let message = format!("{name}: {pages} pages on {} of paper", counted(sheets, "sheet"));
        let note = Diagnostic::note(Code::Printing, message);
        if self.binding == Binding::Mini {
            let note = note.hint(format!("Print {name}-imposed at actual size, on one side."));
            return note.hint(labels.get("prepare-mini").plain());
        }
        let note = note
            .hint(format!("Print {name}-imposed at actual size on both sides, flipping on the {flip}."))
            .hint(self.printer.by_hand(&format!("{name}-fronts"), &format!("{name}-backs")));
        let note = match leaves.per_sheet() {
            1 if leaves.marks(&[], 0.0).is_empty() => note,
            1 => note.hint(format!("Cut the stack at the marks, for pages of {size}.")),
            _ => note.hint(
                "Cut the stack at the marks, fronts up. Put the piles on one another in the order that you would read \
                 them, with the top left one uppermost. Each cut-out now counts as one sheet of paper.",
            ),
        };
        note.hint(match (self.binding, self.signature.filter(|signature| *signature < pages / 4)) {
            (Binding::Perfect, _) if self.signature == Some(1) => {
                "Fold each sheet of paper by itself, stack them in order, and glue the folds.".into()
            }
            (_, Some(signature)) => {
                format!("Fold the paper in sets of {signature}, in the order printed, then stack and sew the sets.")
            }
            (Binding::Perfect, None) => "Fold the stack in half, and sew the fold.".into(),
            _ if pages / 4 > MOST_FOLDED => {
                "That is a lot of paper to staple. To sew it, give --signature 4; to glue it, --binding perfect.".into()
            }
            _ => labels.get("prepare-saddle").plain(),
        })
    }
}
