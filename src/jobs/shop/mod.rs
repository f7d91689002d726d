//! The jobs for printers, print shops and virtual tables.

mod atlas;
mod calibrate;
mod changes;
mod export;
pub(super) mod preset;
mod settings;
mod vendor_cards;
mod vendor_zine;

pub use calibrate::calibrate;
pub use export::{Tabletop, export};
pub use preset::{card_presets, zine_presets};
pub use settings::Settings;
