//! Shows a report: answers and JSON on standard output, everything else on standard error.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use deckle::internal::{self, Code};
use deckle::{Diagnostic, OutputFile, Report, Severity};

/// More diagnostics of one code, or files of one role, than these are only counted.
const MOST_DIAGNOSTICS: usize = 100;
const MOST_NOTES_ON_FILES: usize = 5;
const MOST_FILES: usize = 20;

/// A reader that has gone away, as `head` does, is no failure.
pub fn print(text: &str) -> ExitCode {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

pub fn say(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Text from a stranger's file must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn show(report: &Report, json: bool) -> ExitCode {
    show_diagnostics(&report.diagnostics);
    show_files(&report.files);
    if let Some(seed) = &report.seed {
        say(&harmless(&format!("seed: {seed}")));
    }
    let errors = report.diagnostics.iter().filter(|found| found.severity == Severity::Error).count();
    let answer = super::answers::describe(report);
    match errors {
        0 if report.tables.as_ref().is_some_and(Vec::is_empty) => say("the game has no tables"),
        0 if report.files.is_empty() && answer.is_empty() && report.diagnostics.is_empty() => say("no problems found"),
        0 => {}
        _ => say(&format!("{errors} error{}; nothing was written", if errors == 1 { "" } else { "s" })),
    }
    let printed =
        print(&if json { serde_json::to_string_pretty(report).unwrap_or_default() + "\n" } else { harmless(&answer) });
    if errors > 0 { ExitCode::FAILURE } else { printed }
}

fn show_diagnostics(diagnostics: &[Diagnostic]) {
    for (_, group) in grouped(diagnostics, |found| (found.severity, found.code)) {
        let is_note_on_file = group[0].severity == Severity::Note && group[0].file.is_some();
        let most = if is_note_on_file { MOST_NOTES_ON_FILES } else { MOST_DIAGNOSTICS };
        group.iter().take(most).for_each(|found| say(&format!("{}\n", found.render(true))));
        if group.len() > most {
            say(&format!("… and {} more like these; --json lists them all\n", group.len() - most));
        }
    }
}

fn show_files(files: &[OutputFile]) {
    for ((_, role), files) in grouped(files, |file| (&file.game, file.role)) {
        match files[0].path.parent().filter(|_| files.len() > MOST_FILES) {
            Some(folder) => say(&harmless(&format!("wrote {} files ({role}) in {}", files.len(), folder.display()))),
            None => files.iter().for_each(|file| say(&harmless(&format!("wrote {}", file.path.display())))),
        }
    }
}

fn grouped<'a, T, K: std::hash::Hash + Eq>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> indexmap::IndexMap<K, Vec<&'a T>> {
    let mut groups = indexmap::IndexMap::<K, Vec<&T>>::new();
    items.iter().for_each(|item| groups.entry(key(item)).or_default().push(item));
    groups
}

pub fn internal_error(what: &str) -> Report {
    let hint = "This is a bug in Deckle. Please report it, with the command and its files.";
    internal::failure(Code::Internal, &format!("Deckle failed: {what}\n{hint}"), None)
}
