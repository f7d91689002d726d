//! Judges laid-out pages. Typst reports neither overflow nor missing glyphs, so a compile proves nothing.
//!
//! Templates label boxes: `site:3` is a block, `part:text` a card's text frame, `frame` any other box that its
//! content must stay in, `fine` fine print, `decor` what may overlap or stick out, and `art` a user's picture.

mod explain;
mod finding;
mod legible;
mod scripts;
mod walk;

pub use explain::explain;
pub use finding::{Fault, Finding, LEAST_TYPE, Standard};
pub use scripts::merge_missing_glyphs;
pub use walk::text_span;

use crate::base::Rect;
use crate::engine::{self, Page};

/// Of a page in mono, users' art aside.
const MOST_INK_PERCENT: f64 = 10.0;

pub fn proof(page: &Page, standard: Standard) -> Vec<Finding> {
    let mut findings = walk::findings(page, standard);
    // Text that overflows runs across whatever lies there, and its colors are not to blame.
    let overflows = findings.iter().filter(|finding| matches!(finding.fault, Fault::Overflow { .. }));
    let overfull = Vec::from_iter(overflows.map(|finding| (finding.site, finding.part.clone())));
    findings.retain(|finding| {
        !matches!(finding.fault, Fault::Faint { .. }) || !overfull.contains(&(finding.site, finding.part.clone()))
    });
    let percent = if standard.saves_ink { 100.0 * engine::ink_share(&page.without("art")) } else { 0.0 };
    if percent >= MOST_INK_PERCENT {
        findings.push(Finding { fault: Fault::Ink { percent }, site: None, part: None, area: Rect::of(page.size()) });
    }
    findings
}
