//! Deckle turns YAML game data and spreadsheets into things to print for tabletop story games: character sheets,
//! boards, card decks, zines, and seeded booklets that stand in for dice and cards.
//!
//! Each job of the program is one function here. It takes [`Options`] and returns a [`Report`] of the files that
//! it wrote and of what it found. A report with an error in it wrote nothing.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let game = folder.path().join("game.yaml");
//! std::fs::write(&game, "
//! title: Lighthouse
//! materials:
//!   keeper:
//!     sheet: Keeper
//!     blocks:
//!       - field: Name
//!       - track: Oil
//!         boxes: 6
//! ")?;
//!
//! let mut options = deckle::Options::default();
//! options.out = folder.path().join("output");
//! options.paper = "letter".parse()?;
//!
//! let report = deckle::build(&[game.to_string_lossy()], &options);
//! assert!(report.succeeded());
//! assert!(report.files[0].path.ends_with("lighthouse/keeper.pdf"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here keeps working in later releases, which may add fields and variants. The implementations
//! of `clap::ValueEnum` serve the program, and are no part of that promise.
//!
//! The library starts no process and cannot stop a template that loops. Build strangers' games with the program, or
//! in a process of your own.

#![warn(missing_docs)]

mod artboard;
mod base;
mod chance;
mod export;
mod files;
mod game;
mod impose;
mod jobs;
mod native;
mod proof;
mod source;
mod template;
mod text;
mod typeset;
mod view;

pub use base::options::{ArtFit, Backs, Binding, CardLayout, Format, Ink, Options};
pub use base::report::{GameInfo, MaterialInfo, OutputFile, Report, Rolled, RowOdds, TableInfo, TableOdds};
pub use base::units::{Flip, Length, Size};
pub use base::{Diagnostic, Severity};
pub use jobs::shop::{Tabletop, calibrate, export};
pub use jobs::{
    build, build_all, check, check_all, deck, list, new_game, odds, preroll, roll, schema, wording, zine, zine_all,
};

/// What only the `deckle` program needs. None of it is a promise: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::Code;
    pub use crate::base::activity::{Activity, on_activity};
    pub use crate::base::options::Progress;
    pub use crate::base::report::failure;
    pub use crate::jobs::shop::{Settings, card_presets, zine_presets};
    pub use crate::jobs::{Preview, ProofPage, Proofs, built_in_games, icons, preview};
    pub use crate::native::store::{abandon, recover};
}
