//! Pages as the bytes of files.

pub mod form;
mod image;
mod pdf;

pub use image::{png, svg};
pub use pdf::{Bookmark, Preferences, reading_pdf, sheets_pdf};
