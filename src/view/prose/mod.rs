//! Running text as `templates/prose` sees it.

mod blocks;
mod element;
mod setter;
mod table;
mod words;

pub use blocks::{Prose, heading_levels};
pub use element::{Destination, Element, Image};
pub use setter::{Book, Listed, Setter};
