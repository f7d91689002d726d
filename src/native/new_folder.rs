//! A job whose files become the user's own: they get no record, and never replace anything.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk::disk;
use crate::base::options::Options;
use crate::base::report::{OutputFile, Report};
use crate::base::{Code, Diagnostic};
use crate::jobs::{InMemory, Job, run_job};

/// Puts the files of a job straight into `folder`, or else where the job names them. If one is in the way, none is written.
pub fn run_into(folder: Option<&Path>, job: Job<'_>, options: &Options) -> Report {
    let sink = InMemory::default();
    let mut report = run_job(job, &disk(), &sink, options);
    let (made, mut files) = (sink.into_files(), Vec::new());
    for OutputFile { path, game, .. } in &mut report.files {
        let bytes = made.get(&path).unwrap_or_default();
        if let Some(folder) = folder {
            *path = folder.join(path.strip_prefix(options.out.join(game)).unwrap_or(path));
        }
        files.push((path.clone(), bytes));
    }
    if let Err(error) = write_all(&files) {
        report.diagnostics.push(error);
        report.forget_files();
    }
    report
}

fn write_all(files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
    if let Some((taken, _)) = files.iter().rfind(|(path, _)| path.symlink_metadata().is_ok()) {
        let error = Diagnostic::error(Code::Exists, format!("`{}` is there already", taken.display()));
        return Err(error.in_file(taken.to_string_lossy()).hint("Name another folder; this command replaces nothing."));
    }
    let mut made = Vec::new();
    for (path, bytes) in files {
        if let Err(error) = write_new(path, bytes, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            let error = Diagnostic::error(Code::Write, format!("cannot write `{}`: {}", path.display(), error.kind()));
            return Err(error.in_file(path.to_string_lossy()));
        }
    }
    Ok(())
}

/// Notes in `made` each folder and file that it makes, outermost first.
fn write_new(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()).collect();
    for folder in folders.into_iter().rev().filter(|folder| !folder.exists()) {
        fs::create_dir(folder)?;
        made.push(folder.into());
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(bytes)
}
