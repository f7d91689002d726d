//! Dice, cards, exact odds and seeded streams.

mod cards;
mod dice;
mod formula;
pub mod odds;
mod roll;
mod seed;
mod stream;

pub use cards::{Card, Dealer, Pack, SUITS};
pub use dice::Dice;
pub use formula::{Formula, Keep, Term};
pub use odds::Fraction;
pub use roll::{Roll, Throw};
pub use seed::fresh_seed;
pub use stream::{Stream, running_totals};
