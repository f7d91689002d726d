//! From a booklet's pages to the sheets that fold into it. Pre-rolls and zines share this.

use super::counted;
use super::log::Log;
use super::run::Output;
use super::studio::{Studio, info};
use crate::base::options::{Binding, Format};
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::impose::booklet;
use crate::impose::compose::{Side, flattened};
use crate::impose::offset::Offset;
use crate::impose::placement::Placement;
use crate::proof;
use crate::text::inline;
use crate::typeset::{Document, Page, size_of};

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

impl Studio<'_> {
    /// The sides to print, each front followed by its back. A mini has one.
    pub fn impose(&self, booklet: &Document, binding: Binding, flip: Flip) -> Result<Vec<Page>, Diagnostic> {
        let (options, sheet) = (self.options, self.options.paper.landscape());
        let pages: Vec<Page> = booklet.pages().iter().map(flattened).collect();
        let size = size_of(&pages[0]);
        let sides = match binding {
            Binding::Mini => vec![booklet::mini(options.paper)],
            _ => booklet::saddle(pages.len(), options.paper, size, options.signature, options.creep.0, flip),
        };
        if binding != Binding::Mini && options.creep.0 > 0.0 {
            self.check_creep(&pages, sides.iter().flatten())?;
        }
        let compose = |placements: Vec<Placement>| {
            let mut side = Side::new(sheet);
            for placement in placements {
                let placement = if self.is_rtl() { placement.mirrored(size, sheet) } else { placement };
                // Creep moves a page past the spine, where it must not show.
                let half = if placement.x + size.width / 2.0 < sheet.width / 2.0 { 0.0 } else { sheet.width / 2.0 };
                let window = (binding != Binding::Mini && options.creep.0 > 0.0)
                    .then_some(((half, 0.0), page_size(binding, options.paper)));
                side.add(&pages[placement.page], placement, window);
            }
            side.finish()
        };
        Ok(sides.into_iter().map(compose).collect())
    }

    /// Creep adds up from sheet to sheet, and must not take the innermost pages' text into the fold.
    fn check_creep<'p>(
        &self,
        pages: &[Page],
        placements: impl Iterator<Item = &'p Placement>,
    ) -> Result<(), Diagnostic> {
        let (spine, creep) = (self.options.paper.landscape().width / 2.0, self.options.creep.0);
        let most_for = |placement: &Placement| {
            let page = &pages[placement.page];
            let (width, (left, right)) = (size_of(page).width, proof::text_span(page)?);
            let is_recto = placement.page.is_multiple_of(2);
            let margin = if is_recto != self.is_rtl() { left } else { width - right };
            let moved = (spine - placement.x).min(placement.x + width - spine);
            (moved > 0.001).then(|| creep * (margin - CLEAR_OF_FOLD).max(0.0) / moved)
        };
        match placements.filter_map(most_for).reduce(f64::min).filter(|most| *most < creep) {
            None => Ok(()),
            Some(most) => {
                let most = (most * 100.0).floor() / 100.0;
                let error = Diagnostic::error(Code::Margin, format!("--creep {creep}mm would move text into the fold"));
                Err(error
                    .hint(format!("It counts for each sheet. Give at most {most}mm, or use a smaller --signature.")))
            }
        }
    }

    pub fn back_offset(&self) -> Offset {
        Offset { right: self.options.back_right.0, down: self.options.back_down.0 }
    }

    /// Writes the imposed file and, where it has backs, a file for each of two passes.
    pub fn write_imposed(
        &self,
        booklet: &Document,
        sides: &[Page],
        flip: Flip,
        reading: Output<'_>,
        log: &mut Log,
    ) -> Option<()> {
        let sides = &self.back_offset().duplex(sides.iter().cloned(), flip);
        let mut write = |suffix: &str, sides: &[Page], duplex: Option<Flip>| {
            let output = Output { name: &format!("{}-{suffix}", reading.name), role: "imposed", ..reading };
            self.write_sides(sides, info(booklet), &Preferences { duplex, ..Preferences::default() }, output, log)
        };
        write("imposed", sides, (sides.len() > 1).then_some(flip))?;
        if sides.len() > 1 && self.options.file_format() == Format::Pdf {
            write("fronts", &sides.iter().step_by(2).cloned().collect::<Vec<_>>(), None)?;
            write("backs", &sides.iter().skip(1).step_by(2).cloned().collect::<Vec<_>>(), None)?;
        }
        Some(())
    }

    pub fn how_to_bind(&self, name: &str, booklet: &Document, binding: Binding, flip: Flip) -> Diagnostic {
        let (labels, pages) = (&self.game.labels, booklet.pages().len());
        let sheets = if binding == Binding::Mini { 1 } else { pages / 4 };
        let note = Diagnostic::note(Code::Printing, format!("{name}: {pages} pages on {}", counted(sheets, "sheet")));
        if binding == Binding::Mini {
            return note
                .hint(format!("Print {name}-imposed at actual size, on one side."))
                .hint(inline::plain(&labels.get("prepare-mini")));
        }
        let note = note.hint(format!("Print {name}-imposed at actual size on both sides, flipping on the {flip}."));
        let note = note
            .hint(format!("Without duplex: print {name}-fronts, turn the sheets that way, and print {name}-backs."));
        let note = match self.options.signature.filter(|signature| *signature < sheets) {
            Some(signature) => note.hint(format!(
                "Fold the sheets in sets of {signature}, in the order printed, then stack and sew the sets."
            )),
            None if sheets > MOST_FOLDED => {
                note.hint("That is many sheets to fold and staple as one. To sew it in sets, give --signature 4.")
            }
            None => note.hint(inline::plain(&labels.get("prepare-saddle"))),
        };
        let size = size_of(&booklet.pages()[0]);
        if page_size(binding, self.options.paper).fits(size) {
            note
        } else {
            note.hint(format!("Trim it to {size}: the fore edge, and head and foot alike."))
        }
    }
}
