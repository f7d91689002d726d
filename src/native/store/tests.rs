use std::cell::{Cell, RefCell};
use std::{fs, io, thread};

use tempfile::{TempDir, tempdir};

use super::*;
use crate::base::hash::sha256;
use crate::files::record::recorded_cards;
use crate::native::disk::Disk;

type Outcome = Result<Vec<Diagnostic>, Vec<Diagnostic>>;
/// Every file below a folder with its text, and every folder with `None`.
type Tree = BTreeMap<PathBuf, Option<String>>;

const BEFORE: &[(&str, &str)] = &[("a.pdf", "old"), ("same.pdf", "same"), ("stale/1.png", "stale")];
const AFTER: &[(&str, &str)] = &[("a.pdf", "new"), ("same.pdf", "same"), ("cards/1.png", "card")];

struct Out(TempDir);

impl Out {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let out = Self::new();
        out.build(files).unwrap();
        out
    }

    fn holding(tree: &Tree) -> Self {
        let out = Self::new();
        for (path, text) in tree {
            let path = out.path().join(path);
            text.as_ref().map_or_else(|| fs::create_dir(&path), |text| fs::write(&path, text)).unwrap();
        }
        out
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn file(&self, file: &str) -> PathBuf {
        self.path().join("game").join(file)
    }

    fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(self.file(file)).ok()
    }

    fn edit(&self, file: &str, text: &str) {
        fs::write(self.file(file), text).unwrap();
    }

    fn stage(&self, files: &[(&str, &str)]) -> Batch {
        filled(Batch::new(self.path(), false), "build", true, files)
    }

    fn build(&self, files: &[(&str, &str)]) -> Outcome {
        self.stage(files).commit()
    }

    fn force(&self, files: &[(&str, &str)]) -> Outcome {
        filled(Batch::new(self.path(), true), "build", true, files).commit()
    }

    /// Starts a run and drops it, which is enough to recover.
    fn recover(&self) {
        drop(self.stage(&[("x", "")]));
    }

    fn tree(&self) -> Tree {
        let (mut tree, mut folders) = (Tree::new(), vec![self.path().to_path_buf()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                // Windows does not let a locked file be read; ours are empty.
                let text = path.is_file().then(|| fs::read_to_string(&path).unwrap_or_default());
                tree.insert(path.strip_prefix(self.path()).unwrap().into(), text);
                folders.extend(path.is_dir().then_some(path));
            }
        }
        tree
    }

    /// Asserts that `run` fails with `code` and changes nothing, and returns its message.
    fn refuses(&self, code: &str, run: impl FnOnce() -> Outcome) -> String {
        let before = self.tree();
        let errors = run().unwrap_err();
        assert_eq!(codes(&errors), [code]);
        assert_eq!(self.tree(), before);
        errors[0].message.clone()
    }
}

fn filled(batch: Batch, run: &str, prune: bool, files: &[(&str, &str)]) -> Batch {
    let folder = batch.folder("game", run, prune);
    for (file, text) in files {
        // A failure comes back from the commit.
        let _ = batch.add(&folder, file, |out| out(text.as_bytes().into()));
    }
    batch
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<&str> {
    diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

/// A rename that finds the disk full on the calls that `fails` picks, counted from 0.
fn failing(fails: impl Fn(usize) -> bool) -> impl Fn(&Path, &Path) -> io::Result<()> {
    let calls = Cell::new(0);
    move |from, to| {
        if fails(calls.replace(calls.get() + 1)) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            fs::rename(from, to)
        }
    }
}

/// What a kill would leave before and after each move of a commit from `BEFORE` to `AFTER`.
fn remains_of_kills(rename: Rename) -> Vec<Tree> {
    let (out, remains) = (Out::with(BEFORE), RefCell::new(Vec::new()));
    let _ = out.stage(AFTER).commit_with(&|from, to| {
        remains.borrow_mut().push(out.tree());
        rename(from, to).inspect(|()| remains.borrow_mut().push(out.tree()))
    });
    remains.into_inner()
}

#[test]
fn files_appear_only_at_the_commit_with_nothing_else_but_their_record() {
    let out = Out::new();
    let batch = Batch::new(out.path(), false);
    let folder = batch.folder("game", "build", true);
    assert!(out.tree().is_empty());
    let path = batch.add(&folder, "cards/1.png", |out| out(b"ab".into()).and_then(|()| out(b"c".into()))).unwrap();
    assert!(path == out.file("cards/1.png") && !path.exists());
    assert!(batch.commit().unwrap().is_empty());
    let expected = ["game", "game/.deckle.json", "game/cards", "game/cards/1.png"].map(PathBuf::from);
    assert_eq!(Vec::from_iter(out.tree().into_keys()), expected);
    let hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    assert_eq!(
        out.read(".deckle.json").unwrap().replace([' ', '\n'], ""),
        format!(r#"{{"version":1,"files":{{"cards/1.png":{{"run":"build","hash":"{hash}"}}}},"decks":{{}}}}"#)
    );
}

#[test]
fn a_dropped_or_empty_batch_leaves_no_trace() {
    let out = Out::new();
    let deep = out.path().join("not/yet/there");
    drop(filled(Batch::new(&deep, false), "build", true, AFTER));
    filled(Batch::new(&deep, false), "build", true, &[]).commit().unwrap();
    Batch::new(&deep, false).commit().unwrap();
    assert!(out.tree().is_empty());
}

#[test]
fn a_rebuild_clears_stale_files_and_equals_a_fresh_build() {
    let out = Out::with(BEFORE);
    out.build(AFTER).unwrap();
    assert_eq!(out.tree(), Out::with(&Vec::from_iter(AFTER.iter().rev().copied())).tree());
    out.build(&[]).unwrap();
    assert!(out.tree().is_empty());
}

#[test]
fn other_runs_and_partial_runs_remove_nothing() {
    let out = Out::with(BEFORE);
    out.edit("notes.txt", "mine");
    filled(Batch::new(out.path(), true), "zine", true, &[("a.pdf", "zine")]).commit().unwrap();
    filled(Batch::new(out.path(), true), "build", false, &[("b.pdf", "b")]).commit().unwrap();
    assert!(out.file("stale/1.png").exists());
    out.force(&[]).unwrap();
    let left = ["a.pdf", "notes.txt", "b.pdf", "stale/1.png"].map(|file| out.file(file).exists());
    assert_eq!(left, [true, true, false, false]);
}

#[test]
fn edited_and_foreign_files_are_replaced_only_by_force() {
    for (file, why) in [("a.pdf", "edited"), ("mine.pdf", "no record")] {
        let out = Out::with(BEFORE);
        out.edit(file, "mine");
        let files = [(file, "new"), ("other.pdf", "other")];
        let message = out.refuses("would-overwrite", || out.build(&files));
        assert!(message.contains(why) && message.contains("--force"), "{message}");
        out.force(&files).unwrap();
        assert_eq!(out.read(file).unwrap(), "new");
    }
}

#[test]
fn a_file_that_already_has_the_new_bytes_is_no_conflict() {
    let out = Out::with(BEFORE);
    out.edit("a.pdf", "new");
    out.edit("b.pdf", "b");
    out.build(&[("a.pdf", "new"), ("b.pdf", "b")]).unwrap();
}

#[test]
fn many_conflicts_are_summed_up() {
    let (out, names) = (Out::with(BEFORE), Vec::from_iter((0..30).map(|number| format!("{number}.png"))));
    names.iter().for_each(|name| out.edit(name, "mine"));
    let errors = out.build(&Vec::from_iter(names.iter().map(|name| (name.as_str(), "new")))).unwrap_err();
    assert!(errors.len() == 11 && errors[10].message.starts_with("20 more"));
}

#[test]
fn an_edited_stale_file_is_kept_with_a_note_until_forced() {
    let out = Out::with(BEFORE);
    out.edit("stale/1.png", "mine");
    assert_eq!(codes(&out.build(AFTER).unwrap()), ["stale-file"]);
    assert_eq!(out.read("stale/1.png").unwrap(), "mine");
    out.force(AFTER).unwrap();
    assert!(!out.file("stale").exists());
}

#[test]
fn deleted_files_come_back_or_are_forgotten() {
    let out = Out::with(BEFORE);
    fs::remove_file(out.file("same.pdf")).unwrap();
    fs::remove_dir_all(out.file("stale")).unwrap();
    assert!(out.build(AFTER).unwrap().is_empty());
    assert_eq!(out.tree(), Out::with(AFTER).tree());
}

#[test]
fn a_name_may_change_its_case_between_runs() {
    let out = Out::with(&[("A.pdf", "same"), ("B.pdf", "old")]);
    let files = [("a.pdf", "same"), ("b.pdf", "new")];
    out.build(&files).unwrap();
    assert_eq!(out.tree(), Out::with(&files).tree());
}

#[test]
fn a_newer_damaged_or_escaping_record_is_refused_until_forced() {
    let naming = |file: &str| {
        let files = BTreeMap::from([(file, BTreeMap::from([("run", "build".into()), ("hash", sha256(b"mine"))]))]);
        serde_json::json!({"version": 1, "files": files, "decks": {}}).to_string()
    };
    let out = Out::with(BEFORE);
    let outside = out.path().join("mine.txt");
    fs::write(&outside, "mine").unwrap();
    for (record, why) in [
        (r#"{"version": 2, "files": 7}"#.into(), "newer"),
        (r#"{"version": 1, "fi"#.into(), "damaged"),
        (naming("../mine.txt"), "damaged"),
        (naming(outside.to_str().unwrap()), "damaged"),
    ] {
        out.edit(".deckle.json", &record);
        assert!(out.refuses("record", || out.build(AFTER)).contains(why));
        assert_eq!(codes(&out.force(AFTER).unwrap()), ["record"]);
        assert!(outside.exists());
    }
}

#[test]
fn names_cannot_leave_their_folder_or_take_ours() {
    let out = Out::new();
    let absolute = out.path().join("x");
    for name in ["", ".", "..", "../x", "a/../x", "..\\x", "a/b/c", "a\n", ".Deckle.json", absolute.to_str().unwrap()] {
        out.refuses("output-name", || out.build(&[("good.pdf", ""), (name, "")]));
        out.refuses("output-name", || {
            let batch = Batch::new(&out.path().join("inner"), true);
            assert!(batch.add(&batch.folder(name, "build", true), "a.pdf", |out| out(Vec::new())).is_err());
            batch.commit()
        });
    }
}

#[test]
fn names_that_some_disk_takes_for_one_are_an_error() {
    let out = Out::new();
    for (first, second) in [("a", "A"), ("a", "a"), ("é", "e\u{301}"), ("x/a", "X/b"), ("x", "x/a")] {
        out.refuses("output-name", || out.build(&[(first, "1"), (second, "2")]));
    }
    out.refuses("output-name", || {
        let batch = out.stage(AFTER);
        batch.folder("Game", "build", true);
        batch.commit()
    });
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_removed_through_a_link() {
    use std::os::unix::fs::symlink;
    let elsewhere = Out::with(BEFORE);
    let untouched = elsewhere.tree();

    let out = Out::new();
    symlink(elsewhere.path().join("game"), out.path().join("game")).unwrap();
    out.refuses("write", || out.force(AFTER));

    let out = Out::with(BEFORE);
    fs::remove_dir_all(out.file("stale")).unwrap();
    symlink(elsewhere.file("stale"), out.file("stale")).unwrap();
    out.refuses("write", || out.force(&[("stale/1.png", "new")]));
    fs::remove_file(out.file("a.pdf")).unwrap();
    symlink(elsewhere.file("a.pdf"), out.file("a.pdf")).unwrap();
    out.refuses("would-overwrite", || out.build(AFTER));
    out.force(AFTER).unwrap();

    symlink(elsewhere.file("a.pdf"), out.path().join(".deckle-lock")).unwrap();
    out.refuses("write", || out.force(AFTER));
    assert_eq!(elsewhere.tree(), untouched);
}

#[test]
fn not_even_force_swaps_a_folder_and_a_file() {
    let out = Out::with(BEFORE);
    out.refuses("write", || out.force(&[("stale", "")]));
    out.refuses("write", || out.force(&[("a.pdf/x", "")]));
    out.refuses("write", || filled(Batch::new(&out.file("a.pdf"), true), "build", true, AFTER).commit());
}

/// Root may write anywhere, so on Linux the thread first takes an ordinary user's rights over files.
#[cfg(unix)]
fn as_ordinary_user(test: fn()) {
    let on_its_own_thread = move || {
        #[cfg(target_os = "linux")]
        {
            unsafe extern "C" {
                /// Holds for the calling thread alone, and does nothing unless that is root's.
                safe fn setfsuid(user: u32) -> i32;
            }
            const NOBODY: u32 = 65_534;
            setfsuid(NOBODY);
        }
        test();
    };
    thread::spawn(on_its_own_thread).join().unwrap();
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_a_write_error() {
    as_ordinary_user(|| {
        let out = Out::with(BEFORE);
        for folder in [out.path().into(), out.file(""), out.file("stale")] {
            let writable = fs::metadata(&folder).unwrap().permissions();
            let mut read_only = writable.clone();
            read_only.set_readonly(true);
            fs::set_permissions(&folder, read_only).unwrap();
            assert!(out.refuses("write", || out.build(AFTER)).contains("Permission denied"));
            fs::set_permissions(&folder, writable).unwrap();
        }
        out.build(AFTER).unwrap();
        assert_eq!(out.read("a.pdf").as_deref(), Some("new"));
    });
}

#[test]
fn a_failure_at_any_move_is_rolled_back() {
    for call in 0..5 {
        let out = Out::with(BEFORE);
        let message = out.refuses("write", || out.stage(AFTER).commit_with(&failing(|at| at == call)));
        assert!(message.contains("Free some space"));
    }
    let out = Out::new();
    out.refuses("write", || out.stage(AFTER).commit_with(&failing(|at| at == 3)));
}

#[test]
fn a_rollback_that_fails_is_finished_by_the_next_run() {
    let out = Out::with(BEFORE);
    assert_eq!(codes(&out.stage(AFTER).commit_with(&failing(|at| at >= 3)).unwrap_err()), ["write", "write"]);
    out.recover();
    assert_eq!(out.tree(), Out::with(BEFORE).tree());
}

#[test]
fn a_kill_at_any_move_of_a_commit_or_a_rollback_is_undone_by_the_next_run() {
    let before = Out::with(BEFORE).tree();
    let remains = [remains_of_kills(&journal::RENAME), remains_of_kills(&failing(|at| at == 4))].concat();
    assert!(remains.len() > 20);
    for tree in remains {
        let out = Out::holding(&tree);
        out.recover();
        assert_eq!(out.tree(), before);
    }
}

#[test]
fn recovery_keeps_what_was_edited_after_the_kill() {
    for tree in remains_of_kills(&journal::RENAME) {
        let out = Out::holding(&tree);
        out.edit("a.pdf", "mine");
        assert_eq!(codes(&out.build(AFTER).unwrap_err()), ["would-overwrite"]);
        assert_eq!(out.read("a.pdf").unwrap(), "mine");
    }
}

#[test]
fn a_journal_cannot_reach_outside_the_output_folder() {
    let out = Out::with(BEFORE);
    let staging = out.path().join("inner/.deckle-staging-x");
    fs::create_dir_all(&staging).unwrap();
    let step = serde_json::json!({"place": "../game/a.pdf", "new": {"number": 0, "hash": sha256(b"old")}});
    fs::write(staging.join("journal.json"), format!(r#"{{"new_folders": [], "steps": [{step}]}}"#)).unwrap();
    out.refuses("write", || filled(Batch::new(&out.path().join("inner"), true), "build", true, AFTER).commit());
}

#[test]
fn a_run_leaves_the_staging_of_a_living_one_alone() {
    let out = Out::new();
    let slow = out.stage(AFTER);
    out.build(BEFORE).unwrap();
    slow.commit().unwrap();
    assert_eq!(out.tree(), Out::with(AFTER).tree());
}

#[test]
fn runs_at_once_take_turns() {
    let out = &Out::new();
    thread::scope(|scope| {
        for files in [BEFORE, AFTER, BEFORE, AFTER] {
            let is_removal = |note: &Diagnostic| note.message.starts_with("game: removed ");
            scope.spawn(move || (0..10).for_each(|_| assert!(out.build(files).unwrap().iter().all(is_removal))));
        }
    });
    assert!([Out::with(BEFORE).tree(), Out::with(AFTER).tree()].contains(&out.tree()));
}

#[test]
fn threads_share_a_batch() {
    use rayon::prelude::*;
    let out = Out::new();
    let batch = Batch::new(out.path(), false);
    let folder = batch.folder("game", "deck", true);
    let add = |number: usize| batch.add(&folder, &number.to_string(), |out| out(number.to_string().into())).map(drop);
    (0..200).into_par_iter().try_for_each(add).unwrap();
    batch.commit().unwrap();
    assert!((0..200).map(|number| number.to_string()).all(|name| out.read(&name) == Some(name)));
}

#[test]
fn an_interrupt_removes_staging_and_stops_the_commit() {
    static GATE: Gate = Gate::new();
    let out = Out::new();
    let batch = filled(Batch { gate: &GATE, ..Batch::new(&out.path().join("new"), false) }, "build", true, AFTER);
    GATE.close();
    assert!(out.tree().is_empty());
    out.refuses("interrupted", || filled(batch, "build", true, &[("late.pdf", "")]).commit());
}

#[test]
fn an_interrupt_waits_for_a_commit_in_progress() {
    static GATE: Gate = Gate::new();
    let out = Out::with(BEFORE);
    let batch = filled(Batch { gate: &GATE, ..Batch::new(out.path(), false) }, "build", true, AFTER);
    let (begun, wait) = std::sync::mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            batch.commit_with(&|from, to| {
                begun.send(()).unwrap();
                thread::sleep(std::time::Duration::from_millis(5));
                fs::rename(from, to)
            })
        });
        wait.recv().unwrap();
        GATE.close();
        assert_eq!(out.tree(), Out::with(AFTER).tree());
    });
}

#[test]
fn cards_are_found_from_either_folder_until_their_deck_is_pruned() {
    let out = Out::new();
    let cards = vec![CardRecord { title: "Ace".into(), hash: sha256(b"ace"), sizes: None }; 2];
    let batch = out.stage(AFTER);
    batch.record_cards(&batch.folder("game", "build", true), "omens", cards.clone());
    batch.commit().unwrap();
    filled(Batch::new(out.path(), false), "build", false, BEFORE).commit().unwrap();
    for dir in [out.path(), &out.file("")] {
        assert_eq!(recorded_cards(&Disk, dir, "game", "omens").unwrap(), cards);
    }
    assert!(recorded_cards(&Disk, out.path(), "game", "omen").unwrap_err().message.contains("`omens`"));
    out.build(AFTER).unwrap();
    assert_eq!(recorded_cards(&Disk, out.path(), "game", "omens").unwrap_err().code, "missing-file");
    assert_eq!(recorded_cards(&Disk, &out.file("nowhere"), "game", "omens").unwrap_err().code, "missing-file");
}
