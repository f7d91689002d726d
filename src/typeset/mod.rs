//! From a template and its view to pages. It gives the engine its files, and traces its errors to the templates.

mod fonts;
mod pictures;
mod sources;
mod store;
mod typesetter;

pub use fonts::{check_fonts, load_fonts};
pub use pictures::{Host, traced};
pub use typesetter::Typesetter;
