//! Tables whose rows cover every result once, and the lists that share their rows' form.

mod columns;
mod file;
mod keys;
mod list;
mod model;
mod resolve;
mod words;

pub use list::resolve_choice;
pub use model::{List, Row, Table};
pub use words::Words;
