//! Gathers the diagnostics of one spreadsheet, so that a fault in every row does not flood the terminal.

use std::collections::BTreeMap;

use crate::base::{Code, Diagnostic, Reported, Severity};

const SHOWN_OF_A_KIND: usize = 100;

#[derive(Default)]
pub(super) struct Findings {
    shown: Vec<Diagnostic>,
    counts: BTreeMap<(Severity, Code), usize>,
}

impl Findings {
    pub fn push(&mut self, finding: Diagnostic) {
        let count = self.counts.entry((finding.severity, finding.kind)).or_default();
        *count += 1;
        if *count <= SHOWN_OF_A_KIND {
            self.shown.push(finding);
        }
    }

    /// Hands everything over in the order of the file, and gives the result only if nothing was an error.
    pub fn conclude<T>(
        mut self,
        name: &str,
        result: Result<T, Diagnostic>,
        out: &mut Vec<Diagnostic>,
    ) -> Result<T, Reported> {
        let value = result.map_err(|error| self.push(error)).ok();
        let failed = self.shown.iter().any(Diagnostic::is_error);
        self.shown.sort_by_key(|finding| (finding.line, finding.column));
        for ((_, code), count) in self.counts.into_iter().filter(|(_, count)| *count > SHOWN_OF_A_KIND) {
            self.shown
                .push(Diagnostic::note(code, format!("{} more like this are not shown", count - SHOWN_OF_A_KIND)));
        }
        out.extend(self.shown.into_iter().map(|finding| finding.in_file(name)));
        value.filter(|_| !failed).ok_or(Reported)
    }
}
