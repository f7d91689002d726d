//! Pictures. A bitmap is laid out as a stand-in, and read only when a page is written, at the size that it has there.

mod bitmap;
mod bitmaps;
mod file;
mod format;
mod gray;
mod nested;
mod paints;
mod simple;
pub mod stand_in;
mod stored;
mod svg;

pub use bitmap::{Bitmap, Look, PRESS_PROFILE};
pub use bitmaps::Bitmaps;
pub use file::Picture;
pub use format::PictureFormat;
pub use gray::in_gray;
pub use nested::{PASTED_ID, with_lettered_art_pasted};
pub use simple::is_simple_svg;
pub use stored::{Content, ForPress, Need, Quality, Stored};
pub use svg::{Svg, data_of};
