//! What needs an operating system: the disk, the output folder, the settings file, and the jobs on those.

mod disk;
mod functions;
mod new_folder;
mod settings;
mod store;
mod to_disk;

pub use functions::*;
pub use settings::Settings;
pub use store::{abandon, recover};
