//! The threads that jobs run on. They are the library's own, since a caller's stacks may be too small.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// In bytes. Typst recurses deeply on nested layouts.
const STACK: usize = 32 << 20;

/// A browser has no threads, and its one stack is set when the engine is linked.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK).build().ok());

/// All that `work` does in parallel runs there too.
pub fn on_large_stacks<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
