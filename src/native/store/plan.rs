//! Decides what a commit replaces and removes, and what it must leave alone.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::disk::{self, cannot_write, error_in};
use super::journal::{Journal, Staged, Step};
use super::names;
use super::record;
use super::staging::Staging;
use crate::base::{Code, Diagnostic};
use crate::files::names::has_extension;
use crate::files::record::{Deck, FILE_NAME, Record, Written};

/// A folder of a stranger's images should not fill the terminal.
const MOST_CONFLICTS_SHOWN: usize = 10;
const MOST_REMOVED_SHOWN: usize = 5;

/// What a batch has for one folder.
#[derive(Default)]
pub(super) struct Contents {
    /// Each run that writes here, and whether it clears its stale files.
    pub prunes: BTreeMap<String, bool>,
    /// Each file, with its run.
    pub files: BTreeMap<String, (String, Staged)>,
    pub decks: BTreeMap<String, Deck>,
}

pub(super) struct Plan<'a> {
    pub journal: Journal,
    pub notes: Vec<Diagnostic>,
    conflicts: Vec<Diagnostic>,
    out: &'a Path,
    staging: &'a Staging,
    force: bool,
    inputs: &'a HashSet<PathBuf>,
}

impl<'a> Plan<'a> {
    pub fn new(
        out: &'a Path,
        staging: &'a Staging,
        force: bool,
        inputs: &'a HashSet<PathBuf>,
        folders: BTreeMap<String, Contents>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let journal = Journal::default();
        let mut plan = Self { journal, notes: Vec::new(), conflicts: Vec::new(), out, staging, force, inputs };
        for (name, contents) in folders {
            plan.folder(&name, contents).map_err(|failure| vec![failure])?;
        }
        if plan.conflicts.len() > MOST_CONFLICTS_SHOWN + 1 {
            let more = plan.conflicts.drain(MOST_CONFLICTS_SHOWN..).count();
            plan.conflicts.push(would_overwrite(out, format!("{more} more files would be replaced")));
        }
        if plan.conflicts.is_empty() { Ok(plan) } else { Err(plan.conflicts) }
    }

    fn folder(&mut self, name: &str, contents: Contents) -> Result<(), Diagnostic> {
        self.folder_exists(name)?;
        let mut record = self.earlier_record(name)?;
        let prunes = |run: &str| contents.prunes.get(run) == Some(&true);
        // Folded, because on some disks a file whose name changes only in case meets its earlier self.
        let mut earlier = HashMap::<String, HashSet<String>>::new();
        for (file, written) in &record.files {
            earlier.entry(names::folded(file)).or_default().insert(written.hash.clone());
        }

        let sources = contents.files.iter().filter_map(|(file, (run, staged))| {
            let earlier = record.files.get(file).filter(|earlier| earlier.hash != staged.hash)?;
            let path = names::join(&self.out.join(name), file);
            let (before, now) = (source_of(&earlier.run), source_of(run));
            (before != now && path.exists()).then_some((path, before, now))
        });
        sources.take(1).for_each(|(path, before, now)| self.change_of_source(&path, before, now));

        let (mut removed, mut gone) = (HashSet::new(), Vec::new());
        for (file, written) in std::mem::take(&mut record.files) {
            let is_stale = prunes(&written.run) && !contents.files.contains_key(&file);
            let steps = self.journal.steps.len();
            if is_stale && self.clear(format!("{name}/{file}"), &written.hash)? {
                removed.insert(names::folded(&file));
                gone.extend((self.journal.steps.len() > steps).then_some(file));
            } else {
                record.files.insert(file, written);
            }
        }

        let written = HashSet::<String>::from_iter(contents.files.keys().map(|file| names::folded(file)));
        gone.retain(|file| !written.contains(&names::folded(file)));
        self.notes.extend(removal(name, &gone));

        for (file, (run, staged)) in contents.files {
            let (place, folded) = (format!("{name}/{file}"), names::folded(&file));
            record.files.insert(file, Written { run, hash: staged.hash.clone() });
            self.put(place, staged, earlier.get(&folded), removed.contains(&folded))?;
        }

        record.decks.retain(|_, deck| !prunes(&deck.run));
        record.decks.extend(contents.decks);
        self.update_record(name, &record)
    }

    /// Plans to put a file in place, unless it is there already or another must stay.
    /// `ours` are the hashes recorded for its name, and `is_cleared` says that a step removes a file of that name.
    fn put(
        &mut self,
        place: String,
        staged: Staged,
        ours: Option<&HashSet<String>>,
        is_cleared: bool,
    ) -> Result<(), Diagnostic> {
        self.make_way(&place)?;
        let path = names::join(self.out, &place);
        let exists = disk::kind(&path).map_err(|error| cannot_write(&path, &error))?.is_some();
        let found = hash_at(&path)?;
        let is_equal = found.as_ref() == Some(&staged.hash);
        if is_equal && !is_cleared {
            return Ok(());
        }
        let is_ours = found.zip(ours).is_some_and(|(hash, ours)| ours.contains(&hash));
        if !is_equal && self.is_input(&path) {
            let message = format!("`{}` would be replaced, but this run is made from it", path.display());
            let error = error_in(&path, Code::WouldOverwrite, message);
            self.conflicts.push(error.hint("Move it out of the output folder, or choose another folder with --out."));
        } else if !exists || is_equal || is_ours || self.force {
            self.journal.steps.push(Step { place, new: Some(staged) });
        } else {
            let why =
                if ours.is_some() { "was edited since it was written" } else { "Deckle has no record of writing it" };
            self.conflicts.push(would_overwrite(&path, format!("`{}` would be replaced, but {why}", path.display())));
        }
        Ok(())
    }

    fn is_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.inputs.contains(&real))
    }

    /// Two sources of one name share a folder. The earlier one may also be the same file, moved or saved anew.
    fn change_of_source(&mut self, path: &Path, before: &str, now: &str) {
        let folder_of = |source: &str| Some(Path::new(source).canonicalize().ok()?.parent()?.to_owned());
        let out = self.out.canonicalize().unwrap_or_default();
        let are_apart =
            folder_of(before).zip(folder_of(now)).is_some_and(|(one, other)| one != other && !other.starts_with(out));
        let made = format!("`{}` was made from `{before}`", path.display());
        // A game names its own folder, so two with one id are copies of one game.
        let is_game = has_extension(now, &["yaml", "yml"]);
        if are_apart && !is_game && !self.force {
            self.conflicts.push(would_overwrite(path, format!("{made}, and would be replaced by one from `{now}`")));
        } else {
            let note = Diagnostic::note(Code::StaleFile, format!("{made}, and is now made from `{now}`"));
            self.notes.push(note.in_file(path.display().to_string()));
        }
    }

    fn earlier_record(&mut self, name: &str) -> Result<Record, Diagnostic> {
        match record::read(&self.out.join(name)) {
            Ok(record) => Ok(record.unwrap_or_default()),
            Err(fault) if self.force => {
                let note = Diagnostic::note(fault.kind, fault.message).in_file(fault.file.unwrap_or_default());
                self.notes.push(note.hint("A new record was started, so files of earlier runs will not be cleared."));
                Ok(Record::default())
            }
            Err(fault) => Err(fault.hint("Choose another folder with --out, or give --force to start a new record.")),
        }
    }

    /// Plans to remove a stale file, and tells whether the record can forget it.
    fn clear(&mut self, place: String, recorded_hash: &str) -> Result<bool, Diagnostic> {
        if disk::behind_link(self.out, &place) {
            return Ok(true);
        }
        let path = names::join(self.out, &place);
        let Some(hash) = hash_at(&path)? else { return Ok(true) };
        if self.is_input(&path) {
            return Ok(false);
        }
        if hash == recorded_hash || self.force {
            self.journal.steps.push(Step { place, new: None });
            return Ok(true);
        }
        let message = format!("`{}` is no longer part of the output, but was kept as it was edited", path.display());
        let note = Diagnostic::note(Code::StaleFile, message).in_file(path.display().to_string());
        self.notes.push(note.hint("Move or delete it, or give --force to remove it."));
        Ok(false)
    }

    fn update_record(&mut self, name: &str, record: &Record) -> Result<(), Diagnostic> {
        let place = format!("{name}/{FILE_NAME}");
        let path = names::join(self.out, &place);
        let new = (!record::is_empty(record)).then(|| self.staging.write(&record::to_bytes(record)));
        let new = new.transpose().map_err(|error| cannot_write(&path, &error))?;
        if hash_at(&path)?.as_ref() != new.as_ref().map(|staged| &staged.hash) {
            self.make_way(&place)?;
            self.journal.steps.push(Step { place, new });
        }
        Ok(())
    }

    /// Plans the folders that lead to a file. Not even `--force` replaces a folder, whose contents are unknown.
    fn make_way(&mut self, place: &str) -> Result<(), Diagnostic> {
        for parent in names::parents(place) {
            if !self.folder_exists(parent)? {
                self.journal.new_folders.insert(parent.into());
            }
        }
        let path = names::join(self.out, place);
        if path.is_dir() && !path.is_symlink() { Err(in_the_way(&path, "a folder, not a file")) } else { Ok(()) }
    }

    fn folder_exists(&self, place: &str) -> Result<bool, Diagnostic> {
        let path = names::join(self.out, place);
        match disk::kind(&path).map_err(|error| cannot_write(&path, &error))? {
            None => Ok(false),
            Some(kind) if kind.is_dir() => Ok(true),
            Some(kind) if kind.is_symlink() => {
                Err(in_the_way(&path, "a link, which may lead out of the output folder"))
            }
            Some(_) => Err(in_the_way(&path, "a file, not a folder")),
        }
    }
}

fn removal(folder: &str, files: &[String]) -> Option<Diagnostic> {
    let (shown, more) = files.split_at(files.len().min(MOST_REMOVED_SHOWN));
    let more = if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
    let message =
        format!("{folder}: removed {}{more}, which an earlier run made and this one does not", shown.join(", "));
    (!files.is_empty()).then(|| Diagnostic::note(Code::StaleFile, message))
}

/// A run is named by its command, its format and then its source.
fn source_of(run: &str) -> &str {
    run.splitn(3, ' ').nth(2).unwrap_or_default()
}

fn hash_at(path: &Path) -> Result<Option<String>, Diagnostic> {
    disk::file_hash(path).map_err(|error| cannot_write(path, &error))
}

fn would_overwrite(path: &Path, message: String) -> Diagnostic {
    error_in(path, Code::WouldOverwrite, message)
        .hint("Move it away, choose another folder with --out, or give --force to replace it.")
}

fn in_the_way(path: &Path, what: &str) -> Diagnostic {
    error_in(path, Code::Write, format!("cannot write `{}`: it is {what}", path.display()))
        .hint("Move it away, or choose another folder with --out.")
}
