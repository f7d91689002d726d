//! Tera arranges: views of the model go in, Typst and SVG source comes out.

mod engine;
mod escape;
mod functions;
mod holes;
pub mod inkscape;
mod lines;

pub use engine::{Rendered, Template, Templates};
