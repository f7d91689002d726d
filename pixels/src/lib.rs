//! Deckle's work on pixels.
//!
//! It is a crate of its own so that it is optimized in every profile. The codecs and the scaler are generic, and
//! compiled as part of an unoptimized crate they would take seconds for each photograph.

mod color;
mod decode;
mod encode;
mod error;
mod jpeg;
mod pixels;
mod probe;
mod scale;

pub use color::srgb_color;
pub use decode::{Decoded, decode};
pub use encode::{Deflater, Effort, Rows, placeholder};
pub use error::Error;
pub use pixels::{Channels, Pixels};
pub use probe::{Facts, probe};
pub use scale::Part;
