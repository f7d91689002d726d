//! Tera arranges: views of the model go in, Typst and SVG source comes out.

mod escape;
mod functions;
mod holes;
pub mod inkscape;
mod lines;
mod templates;
mod typed_tests;

pub use templates::{Rendered, Template, Templates};
