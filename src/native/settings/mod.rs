//! The settings file: a user's paper and printer.

mod read;
mod save;

pub use read::Settings;
