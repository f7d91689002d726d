//! What part of a run has made and found. A stage that gives `None` has put the reason here.

use rayon::prelude::*;

use super::preview::Kept;
use crate::base::Diagnostic;
use crate::base::report::OutputFile;

/// What part of a run has made and found.
#[derive(Default)]
pub struct Log {
    pub files: Vec<OutputFile>,
    pub diagnostics: Vec<Diagnostic>,
    pub kept: Kept,
}

impl Log {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn fail<T>(&mut self, diagnostic: Diagnostic) -> Option<T> {
        self.add(diagnostic);
        None
    }

    pub fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_or_else(|error| self.fail(error), Some)
    }

    pub fn failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn absorb(&mut self, other: Log) {
        self.files.extend(other.files);
        self.diagnostics.extend(other.diagnostics);
        self.kept.absorb(other.kept);
    }

    /// [`Self::each`] for large layouts that share little. Typst forgets what finished ones used, to keep memory flat.
    pub fn each_forgetting<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        work: impl Fn(&I, &mut Log) -> T + Sync,
    ) -> Vec<T> {
        self.each(items, |item, log| {
            let result = work(item, log);
            if items.len() > 1 {
                comemo::evict(1);
            }
            result
        })
    }

    /// Works on all cores, and keeps the results and the log in the items' order.
    pub fn each<I: Sync, T: Send>(&mut self, items: &[I], work: impl Fn(&I, &mut Log) -> T + Sync) -> Vec<T> {
        let logged = |item| {
            let mut log = Log::default();
            (work(item, &mut log), log)
        };
        let (results, logs): (Vec<T>, Vec<Log>) = items.par_iter().with_max_len(1).map(logged).unzip();
        logs.into_iter().for_each(|log| self.absorb(log));
        results
    }
}
