//! The only module that names Typst: source in, and pages out that the other modules can walk, combine and write.

mod canvas;
mod compile;
mod edit;
mod fonts;
mod functions;
pub mod marks;
mod masters;
mod page;
mod raster;
mod stamps;
pub mod syntax;
mod world;
mod write;

pub use canvas::{Canvas, Pixel, on_white};
pub use compile::{Compiled, compile, compile_cards, forget};
pub use fonts::{FontFile, Fonts};
pub use masters::Cards;
pub use page::{Document, Info, Page, Turn, Window};
pub use raster::{ink_share, render};
pub use typst::utils::hash128;
pub use world::{Bytes, Complaint, Sources, Span};
pub use write::{Tags, pdf, svg};
