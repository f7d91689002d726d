//! The only way in for a job's input.

mod folder;
mod input;
mod library;

pub use folder::{File, Folder};
pub use input::{Input, built_in_ids, embedded_data};
pub use library::Library;
