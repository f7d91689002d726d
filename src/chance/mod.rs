//! Dice, cards, exact odds and seeded streams.

mod cards;
pub mod odds;
mod roll;
mod seed;
mod stream;

pub use cards::{Card, Dealer, Pack, SUITS};
pub use odds::Fraction;
pub use roll::{Dice, Roll, Throw};
pub use seed::fresh_seed;
pub use stream::Stream;
