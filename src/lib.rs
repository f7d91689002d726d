//! Deckle turns YAML game data and spreadsheets into things to print for tabletop story games: character sheets,
//! boards, card decks, zines, and seeded booklets that stand in for dice and cards.
//!
//! [`run`] does any [`Job`] in memory: it takes files and [`Options`], and gives files and a [`Report`] of what it
//! found. With the feature `native`, which is on by default, each job is also a function that reads the disk and writes
//! to a folder. A report with an error in it made nothing.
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
mod engine;
mod export;
mod files;
mod game;
mod grammar;
mod impose;
mod in_memory;
mod jobs;
#[cfg(feature = "native")]
mod native;
mod picture;
mod proof;
mod screen;
mod source;
mod template;
mod text;
mod typeset;
mod view;

pub use base::options::{ArtFit, Backs, Binding, CardLayout, Format, Ink, Options};
pub use base::report::{
    DealtCard, GameInfo, MaterialInfo, OtherOdds, OutputFile, Report, Rolled, RowOdds, TableInfo, TableOdds,
};
pub use base::units::{Flip, Length, Size};
pub use base::{Diagnostic, Severity};
pub use files::Memory;
pub use in_memory::run;
pub use jobs::{Job, Tabletop, schema};
#[cfg(feature = "native")]
pub use native::{
    build, build_all, calibrate, check, check_all, deck, export, import, list, new_game, odds, preroll, roll, wording,
    zine, zine_all,
};

/// What only the `deckle` program and the browser app need. None of it is a promise: any release may change it.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::Code;
    pub use crate::base::assets::supply_assets;
    pub use crate::base::observer::{Activity, Observer, advice, is_bitmap};
    pub use crate::base::report::failure;
    pub use crate::engine::{font_index, forget};
    pub use crate::files::built_in_ids as built_in_games;
    pub use crate::jobs::preview::{Answer, Preview, ProofPage, Proofs, Session, Task, View, Wanted, findings};
    pub use crate::jobs::{Inquiry, Reply, card_presets, inquire, zine_presets};
    #[cfg(feature = "native")]
    pub use crate::native::{Settings, abandon, preview, recover};
    pub use crate::text::icons::names as icons;
}
