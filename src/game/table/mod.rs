//! Tables whose rows cover every result once, and the lists that share their rows' form.

mod columns;
mod file;
mod keys;
mod list;
mod model;
mod resolve;
mod words;

pub use list::{List, resolve_choice};
pub use model::{Row, Table};
pub use words::Words;
