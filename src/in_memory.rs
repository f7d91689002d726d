//! Any job, without a disk.

use std::sync::Arc;

use crate::base::options::Options;
use crate::base::report::Report;
use crate::files::{Files, Memory};
use crate::jobs::{InMemory, Job, run_job};

/// Does a job on the `files` that it is given and on what is built in, and reads nothing else.
///
/// Paths in the job and the options are paths in `files`. It gives the files that it made, under the paths that the
/// report lists; after an error there are none.
///
/// ```
/// let mut files = deckle::Memory::new();
/// files.insert("cards.csv", "title,text\nStorm,Take shelter.\n");
///
/// let (report, made) = deckle::run(deckle::Job::Deck("cards.csv"), &files, &deckle::Options::default());
/// assert!(made.get(&report.files[0].path).is_some_and(|pdf| pdf.starts_with(b"%PDF")));
/// ```
pub fn run(job: Job<'_>, files: &Memory, options: &Options) -> (Report, Memory) {
    let (files, sink): (Arc<dyn Files>, _) = (Arc::new(files.clone()), InMemory::default());
    let report = run_job(job, &files, &sink, options);
    let made = if report.succeeded() { sink.into_files() } else { Memory::new() };
    (report, made)
}
