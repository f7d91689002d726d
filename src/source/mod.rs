//! Files in, drafts out. A draft is as forgiving as the format, and every value keeps its place.

pub mod decode;
pub mod draft;
mod folder;
mod input;
mod library;
pub mod spreadsheet;
mod wording;
pub mod yaml;

pub use folder::{File, Folder};
pub use input::{Input, built_in_ids, embedded_data};
pub use library::Library;
pub use wording::Wording;
