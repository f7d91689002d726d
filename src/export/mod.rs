//! Pages as the bytes of files.

pub mod form;
pub mod foundry;
mod image;
mod join;
mod pdf;
mod press;
mod raster;
mod separation;
mod stamps;
pub mod tts;

pub use image::{atlas_png, png, svg};
pub use pdf::{Bookmark, Preferences, fillable_pdf, reading_pdf, sheets_pdf};
pub use press::{press_pdf, srgb_pdf};
pub use separation::Inks;
