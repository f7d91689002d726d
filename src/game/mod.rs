//! The resolved model: what a draft means, valid by construction.

pub mod block;
mod catalog;
mod column_choices;
pub mod deck;
mod deck_options;
mod headings;
mod id;
mod labels;
mod load;
pub mod manuscript;
pub mod material;
mod party;
pub mod preroll;
mod resolver;
pub mod select;
mod sheet_file;
pub mod table;
mod theme;
pub mod track;
mod whole;
pub mod zine;

pub use block::Block;
pub use deck_options::DeckOptions;
pub use id::file_name;
pub use labels::Labels;
pub use load::Loader;
pub use material::Material;
pub use party::Party;
pub use table::Table;
pub use theme::{Inks, ROOT_THEME, Theme};
pub use whole::Game;
