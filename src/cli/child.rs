//! This program as its own child, which [`supervisor`](super::supervisor) holds to a time and memory limit.
//!
//! The child says on its standard output which templates it is running, in lines that start with a control
//! character. It ends when its standard input closes, so it never outlives its parent.

use std::sync::Once;
use std::time::Duration;

use deckle::internal::{self, Activity};

pub const IS_CHILD: &str = "DECKLE_CHILD";
pub const INTERRUPTED: u8 = 130;
/// Only a child ends with this status.
pub const OUT_OF_MEMORY: u8 = 3;
pub const SECONDS: Limit = Limit { variable: "DECKLE_TIME_LIMIT", default: 15 };
pub const MEBIBYTES: Limit = Limit { variable: "DECKLE_MEMORY_LIMIT", default: 1_700 };

pub struct Limit {
    pub variable: &'static str,
    default: u64,
}

impl Limit {
    pub fn get(&self) -> u64 {
        let set = std::env::var(self.variable).ok().and_then(|value| value.parse().ok());
        set.filter(|limit| *limit > 0).unwrap_or(self.default).min(1 << 24)
    }
}

/// A line for the parent that is no part of the child's answer.
pub enum Signal<'a> {
    Entering(&'a str),
    Leaving(&'a str),
    Progress,
    /// Only the report is left, which may wait for its reader.
    Resting,
}

impl<'a> Signal<'a> {
    const MARK: char = '\u{1E}';

    pub fn parse(line: &'a str) -> Option<Self> {
        Some(match line.strip_prefix(Self::MARK)?.split_at_checked(1) {
            Some(("+", name)) => Self::Entering(name),
            Some(("-", name)) => Self::Leaving(name),
            Some(("z", _)) => Self::Resting,
            _ => Self::Progress,
        })
    }

    fn send(self) {
        let (kind, name) = match self {
            Self::Entering(name) => ('+', name),
            Self::Leaving(name) => ('-', name),
            Self::Progress => ('.', ""),
            Self::Resting => ('z', ""),
        };
        super::terminal::print(&format!("{}{kind}{}\n", Self::MARK, name.replace('\n', " ")));
    }
}

pub fn is_child() -> bool {
    std::env::var_os(IS_CHILD).is_some()
}

/// Makes this process a child: it reports its activity, and hands each line from its parent to `hear`.
pub fn begin(hear: impl Fn(String) + Send + 'static) {
    let limited = Once::new();
    super::observer::guard_with(move |activity| {
        if matches!(activity, Activity::Entering(_)) {
            limited.call_once(limit_memory);
        }
        match activity {
            Activity::Entering(name) => Signal::Entering(name).send(),
            Activity::Leaving(name) => Signal::Leaving(name).send(),
            Activity::Typeset(_) | Activity::Progress => Signal::Progress.send(),
            Activity::Cards(..) => {}
        }
    });
    std::thread::spawn(move || {
        std::io::stdin().lines().map_while(Result::ok).for_each(hear);
        internal::abandon();
        std::process::exit(INTERRUPTED.into());
    });
}

/// Stops the parent's clock.
pub fn rest() {
    if is_child() {
        Signal::Resting.send();
    }
}

/// Not every system can cap a process's memory, but each tells how much it uses.
fn limit_memory() {
    let most = MEBIBYTES.get() << 20;
    std::thread::spawn(move || {
        while memory_stats::memory_stats().is_none_or(|used| used.physical_mem as u64 <= most) {
            std::thread::sleep(Duration::from_millis(10));
        }
        std::process::exit(OUT_OF_MEMORY.into());
    });
}
