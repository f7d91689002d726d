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

/// How one booklet is put together: saddle stitched, or as a mini.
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
        Self { binding, printer: kit.printer, signature: options.signature, creep, is_rtl: kit.game.is_rtl() }
    }

    /// The sides to print, each front followed by its back. A mini has one.
    pub fn impose(&self, booklet: &Document, flip: Flip) -> Result<Vec<Page>, Diagnostic> {
        let (paper, sheet) = (self.printer.paper, self.printer.paper.landscape());
        let pages: Vec<Page> = booklet.pages.iter().map(Page::flattened).collect();
        let size = pages[0].size();
        let sides = match self.binding {
            Binding::Mini => vec![booklet::mini(paper)],
            _ => booklet::saddle(pages.len(), paper, size, self.signature, self.creep, flip),
        };
        if self.creep > 0.0 {
            self.check_creep(&pages, sides.iter().flatten())?;
        }
        let compose = |placements: Vec<Placement>| {
            let mut side = Page::blank(sheet);
            for placement in placements {
                let placement = if self.is_rtl { placement.mirrored(size, sheet) } else { placement };
                // Creep moves a page past the spine, where it must not show.
                let half = if placement.x + size.width / 2.0 < sheet.width / 2.0 { 0.0 } else { sheet.width / 2.0 };
                let window = (self.creep > 0.0).then_some(((half, 0.0), page_size(self.binding, paper)));
                place(&mut side, &pages[placement.page], placement, window);
            }
            side
        };
        Ok(sides.into_iter().map(compose).collect())
    }

    /// Creep adds up from sheet to sheet, and must not take the innermost pages' text into the fold.
    fn check_creep<'p>(
        &self,
        pages: &[Page],
        placements: impl Iterator<Item = &'p Placement>,
    ) -> Result<(), Diagnostic> {
        let (spine, creep) = (self.printer.paper.landscape().width / 2.0, self.creep);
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
        Err(error.hint(format!("It counts for each sheet. Give at most {most}mm, or use a smaller --signature.")))
    }

    /// Writes the imposed file and, where it has backs, a file for each of two passes. Gives the sides.
    pub fn write(
        &self,
        outlet: &Outlet<'_>,
        booklet: &Document,
        reading: Output<'_>,
        log: &mut Log,
    ) -> Result<Vec<Page>, Reported> {
        let flip = self.printer.booklet_flip;
        let imposed = log.ok(self.impose(booklet, flip))?;
        let sides = &self.printer.offset.duplex(imposed.iter().cloned(), flip);
        let mut write = |suffix: &str, sides: &[Page], duplex: Option<Flip>| {
            let output = Output { name: &format!("{}-{suffix}", reading.name), role: Role::Imposed, ..reading };
            outlet.sides(sides, &booklet.info, &Preferences { duplex, ..Preferences::default() }, output, log)
        };
        write("imposed", sides, (sides.len() > 1).then_some(flip))?;
        if sides.len() > 1 && outlet.format == Format::Pdf {
            let [fronts, backs] = self.printer.passes(sides);
            write("fronts", &fronts, None)?;
            write("backs", &backs, None)?;
        }
        Ok(imposed)
    }

    pub fn instructions(&self, name: &str, booklet: &Document, labels: &Labels) -> Diagnostic {
        let (pages, flip) = (booklet.pages.len(), self.printer.booklet_flip);
        let sheets = if self.binding == Binding::Mini { 1 } else { pages / 4 };
        let note = Diagnostic::note(Code::Printing, format!("{name}: {pages} pages on {}", counted(sheets, "sheet")));
        if self.binding == Binding::Mini {
            let note = note.hint(format!("Print {name}-imposed at actual size, on one side."));
            return note.hint(labels.get("prepare-mini").plain());
        }
        let note = note
            .hint(format!("Print {name}-imposed at actual size on both sides, flipping on the {flip}."))
            .hint(self.printer.by_hand(&format!("{name}-fronts"), &format!("{name}-backs")));
        let note = note.hint(match self.signature.filter(|signature| *signature < sheets) {
            Some(signature) => {
                format!("Fold the sheets in sets of {signature}, in the order printed, then stack and sew the sets.")
            }
            None if sheets > MOST_FOLDED => {
                "That is many sheets to fold and staple as one. To sew it in sets, give --signature 4.".into()
            }
            None => labels.get("prepare-saddle").plain(),
        });
        match booklet.pages[0].size() {
            size if page_size(self.binding, self.printer.paper).fits(size) => note,
            size => note.hint(format!("Trim it to {size}: the fore edge, and head and foot alike.")),
        }
    }
}
