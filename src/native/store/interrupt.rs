//! Ctrl-C: no commit is cut short, and no staging stays behind.

use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard, Weak};

use super::staging::Staging;
use crate::base::{Code, Diagnostic, locked};

pub(super) static PROCESS: Gate = Gate::new();

/// Waits for commits in progress, makes every later write fail, and removes all staging. Call it just before exiting.
pub fn abandon() {
    PROCESS.close();
}

/// Every write to disk passes through here.
pub(super) struct Gate {
    closed: RwLock<bool>,
    stagings: Mutex<Vec<Weak<Staging>>>,
}

impl Gate {
    pub const fn new() -> Self {
        Self { closed: RwLock::new(false), stagings: Mutex::new(Vec::new()) }
    }

    /// Keeps the gate from closing while the result is held.
    pub fn pass(&self) -> Result<RwLockReadGuard<'_, bool>, Diagnostic> {
        let closed = self.closed.read().unwrap_or_else(PoisonError::into_inner);
        if *closed {
            Err(Diagnostic::error(Code::Interrupted, "interrupted, so nothing was written"))
        } else {
            Ok(closed)
        }
    }

    pub fn watch(&self, staging: &Arc<Staging>) {
        let mut stagings = locked(&self.stagings);
        stagings.retain(|staging| staging.strong_count() > 0);
        stagings.push(Arc::downgrade(staging));
    }

    pub fn close(&self) {
        let mut closed = self.closed.write().unwrap_or_else(PoisonError::into_inner);
        *closed = true;
        for staging in locked(&self.stagings).iter().filter_map(Weak::upgrade) {
            staging.discard();
        }
    }
}
