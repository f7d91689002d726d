//! From a template and its view to pages. It gives the engine its files, and traces its errors to the templates.

mod fonts;
mod sources;
mod store;
mod typesetter;

pub use fonts::{check_fonts, load_fonts};
pub use store::{draw, traced};
pub use typesetter::Typesetter;
