//! Pictures: their formats, their checks, and what they link to.

mod file;
mod format;
mod gray;
mod links;

pub use file::Picture;
pub use format::{PictureFormat, pixels};
pub use gray::in_gray;
pub use links::inline_links;
