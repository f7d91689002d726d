//! The printer that a run's sheets are for.

use crate::base::options::Options;
use crate::base::units::{Flip, Size};
use crate::engine::{Document, Page};
use crate::export::Preferences;
use crate::impose::offset::Offset;
use crate::impose::placement::turns_back;

#[derive(Clone, Copy)]
pub struct Printer {
    pub paper: Size,
    /// Whether a pack goes on both sides of the paper.
    pub two_sided: bool,
    pub flip: Flip,
    /// The flip for a booklet by itself, whose sheets lie sideways.
    pub booklet_flip: Flip,
    pub offset: Offset,
    /// Whether a second pass through the printer starts with the last sheet.
    pub reverses_backs: bool,
}

impl Printer {
    pub fn of(options: &Options) -> Self {
        Self {
            paper: options.paper,
            two_sided: options.two_sided,
            flip: options.flip.unwrap_or(Flip::LongEdge),
            booklet_flip: options.flip.unwrap_or(Flip::ShortEdge),
            offset: Offset { right: options.back_right.0, down: options.back_down.0 },
            reverses_backs: options.reverse_backs,
        }
    }

    /// Pages on both sides of a sheet read like a book, whichever way they lie.
    pub fn for_reading(self, document: &Document) -> Preferences {
        let back = document.pages.get(1).map(Page::size);
        let duplex = back.map(|size| if turns_back(size, Flip::LongEdge) { Flip::ShortEdge } else { Flip::LongEdge });
        Preferences { duplex, ..Preferences::default() }
    }

    /// Fronts and backs in turn, as the two passes of sheets that are turned by hand.
    pub fn passes(self, sides: &[Page]) -> [Vec<Page>; 2] {
        let mut backs: Vec<Page> = sides.iter().skip(1).step_by(2).cloned().collect();
        if self.reverses_backs {
            backs.reverse();
        }
        [sides.iter().step_by(2).cloned().collect(), backs]
    }

    /// How to print `fronts` and `backs` without duplex, for the terminal.
    pub fn by_hand(self, fronts: &str, backs: &str) -> String {
        let (first, otherwise) = match self.reverses_backs {
            true => ("last", "The backs are in reverse order."),
            false => ("first", "If the backs land behind the wrong fronts, add --reverse-backs."),
        };
        format!(
            "If your printer prints only one side: print {fronts}, turn each sheet of paper over on that edge, put \
             them back so that the {first} one feeds first, and print {backs}. {otherwise}"
        )
    }
}
