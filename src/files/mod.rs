//! The only way in for a job's input: a disk, memory, or what is built in.

mod built_in;
mod folder;
mod input;
mod library;
mod memory;
pub mod names;
pub mod record;
mod system;

pub use built_in::{built_in_ids, is_built_in};
pub use folder::{File, Folder};
pub use input::Input;
pub use library::Library;
pub use memory::Memory;
pub use system::{Files, Kind};
