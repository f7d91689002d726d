//! A zine: games and chapters in order, between covers.

mod links;
mod load;
mod manuscripts;
mod model;
mod pieces;

pub use model::{Item, Piece, Spot, Zine};
pub use pieces::cards_as_chapter;
