//! What this process does when its job reports activity.

use std::path::Path;
use std::sync::OnceLock;

use deckle::Options;
use deckle::internal::{Activity, Observer};

use super::progress;

static GUARD: OnceLock<Observer> = OnceLock::new();

/// Hears of the job too. A process runs one job, so only the first call counts.
pub fn guard_with(listener: impl Fn(Activity<'_>) + Send + Sync + 'static) {
    let _ = GUARD.set(Observer::new(listener));
}

/// The options that every command starts from.
pub fn default_options() -> Options {
    let (mut options, keep) = (Options::default(), std::env::var_os("DECKLE_KEEP_SOURCE"));
    options.observer = Observer::new(move |activity| {
        GUARD.get().inspect(|guard| guard.tell(activity));
        match (activity, &keep) {
            (Activity::Cards(done, total), _) => progress::show(done, total),
            (Activity::Typeset(source), Some(folder)) => keep_source(Path::new(folder), source()),
            _ => {}
        }
    });
    options
}

fn keep_source(folder: &Path, files: Vec<(String, Vec<u8>)>) {
    let write = |(name, bytes): (String, Vec<u8>)| {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(path, bytes))
    };
    if let Err(error) = files.into_iter().try_for_each(write) {
        anstream::eprintln!("the generated source could not be kept: {error}");
    }
}
