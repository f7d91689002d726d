//! Files in, drafts out. A draft is as forgiving as the format, and every value keeps its place.

pub mod decode;
pub mod draft;
pub mod front_matter;
pub mod import;
pub mod spreadsheet;
mod wording;
pub mod yaml;

pub use wording::Wording;
