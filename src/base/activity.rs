//! Tells a program when templates run. A running layout cannot be cancelled, so only a second process can stop one.

use std::sync::OnceLock;

use crate::base::SourceFile;
use crate::base::limits;
use crate::files::{Library, embedded_data};

type Listener = Box<dyn Fn(Activity<'_>) + Send + Sync>;

static LISTENER: OnceLock<Listener> = OnceLock::new();

/// What a job is doing, for [`on_activity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity<'a> {
    /// A template that is not built in is about to run, or an `.xls` file to be read. It may loop, or take all memory.
    Entering(&'a str),
    /// That file is done with.
    Leaving(&'a str),
    /// A layout or a file has been finished.
    Progress,
}

/// Hears what every job of this process is doing, on the thread that does it. Only the first call counts.
pub fn on_activity(listener: impl Fn(Activity<'_>) + Send + Sync + 'static) {
    let _ = LISTENER.set(Box::new(listener));
}

fn tell(activity: Activity<'_>) {
    if let Some(listener) = LISTENER.get() {
        listener(activity);
    }
}

pub(crate) fn progress() {
    tell(Activity::Progress);
}

/// Templates that count as running until this is dropped.
#[derive(Default)]
pub(crate) struct Running(Vec<String>);

impl Running {
    pub fn of<'a>(sources: impl IntoIterator<Item = &'a SourceFile>) -> Self {
        let mut running = Self::default();
        sources.into_iter().for_each(|source| running.add(source));
        running
    }

    pub fn add(&mut self, source: &SourceFile) {
        if LISTENER.get().is_some() && !self.0.contains(&source.name) && !is_built_in(source) {
            tell(Activity::Entering(&source.name));
            self.0.push(source.name.clone());
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.iter().for_each(|name| tell(Activity::Leaving(name)));
    }
}

fn is_built_in(source: &SourceFile) -> bool {
    let data = embedded_data();
    let of_a_game = |path: &str| {
        data.has(path) && data.read(path, limits::ASSET_BYTES).is_ok_and(|file| file.bytes == source.text.as_bytes())
    };
    Library::is_built_in(source) || source.name.strip_prefix("data/").is_some_and(of_a_game)
}
