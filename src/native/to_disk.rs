//! A job whose files land in the output folder, all together or not at all.

use std::path::PathBuf;

use super::disk::disk;
use super::store::{self, Batch};
use crate::base::Diagnostic;
use crate::base::options::Options;
use crate::base::report::Report;
use crate::files::record::CardRecord;
use crate::jobs::{Artifact, Destination, Job, Sink, run_job};

struct ToDisk {
    batch: Batch,
    /// The command and the format, by which a later run knows the files that it makes stale.
    making: String,
    /// Whether the run makes all that such a run can.
    is_whole: bool,
}

/// `command` is the job's name in build records.
pub fn run_to_disk(command: &str, job: Job<'_>, options: &Options) -> Report {
    let sink = ToDisk {
        batch: Batch::new(&options.out, options.force),
        making: format!("{command} {}", options.preset.as_deref().unwrap_or(options.file_format().extension())),
        is_whole: options.only.is_empty() && options.cards.is_empty() && options.changed_since.is_none(),
    };
    let mut report = run_job(job, &disk(), &sink, options);
    if report.succeeded() {
        report.diagnostics.extend(sink.batch.commit().unwrap_or_else(|errors| errors));
    }
    if !report.succeeded() {
        report.forget_files();
    }
    report
}

impl ToDisk {
    fn folder(&self, destination: &Destination) -> store::Folder {
        self.batch.folder(&destination.id, &format!("{} {}", self.making, destination.source), self.is_whole)
    }
}

impl Sink for ToDisk {
    fn open(&self, destination: &Destination) {
        self.folder(destination);
    }

    fn put(&self, destination: &Destination, artifact: Artifact<'_>) -> Result<(), Diagnostic> {
        self.batch.add(&self.folder(destination), artifact.name, &(artifact.encode)()?).map(drop)
    }

    fn record_cards(&self, destination: &Destination, deck: &str, cards: Vec<CardRecord>) {
        self.batch.record_cards(&self.folder(destination), deck, cards);
    }

    fn address(&self, path: PathBuf) -> PathBuf {
        std::path::absolute(&path).unwrap_or(path)
    }
}
