//! The progress bar of a long deck.

use std::sync::LazyLock;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

static BAR: LazyLock<ProgressBar> = LazyLock::new(|| {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} cards, {eta} left");
    ProgressBar::hidden().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
});

/// The bar appears only on a terminal, and only once the job has proved long.
pub fn show(done: usize, total: usize) {
    if BAR.is_hidden() && !BAR.is_finished() && BAR.elapsed().as_millis() > 300 {
        BAR.set_draw_target(ProgressDrawTarget::stderr());
    }
    BAR.set_length(total as u64);
    BAR.set_position(done as u64);
}

pub fn clear() {
    BAR.finish_and_clear();
}
