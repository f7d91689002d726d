//! Deckle turns YAML game data and spreadsheets into things to print for tabletop story games: character sheets,
//! boards, card decks, zines, and seeded booklets that stand in for dice and cards.
//!
//! Each command of the program is one function here. It takes [`Options`] and returns a [`Report`] of the files
//! that it wrote and of what it found. A report with an error in it wrote nothing.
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

#![warn(missing_docs)]

mod activity;
mod chance;
mod diagnostic;
mod export;
mod game;
mod impose;
mod limits;
mod options;
mod pipeline;
mod proof;
mod report;
mod source;
mod store;
mod template;
mod text;
mod typeset;
mod units;

pub use activity::{Activity, on_activity};
pub use diagnostic::{Diagnostic, Severity};
pub use options::{ArtFit, Backs, Binding, CardLayout, Format, Ink, Options, Progress};
pub use pipeline::shop::*;
pub use pipeline::{
    Preview, ProofPage, Proofs, abandon, build, build_all, built_in_games, check, deck, icons, list, new_game, odds,
    preroll, preview, recover, roll, schema, wording, zine, zine_all,
};
pub use report::{GameInfo, MaterialInfo, OutputFile, Report, Rolled, RowOdds, TableInfo, TableOdds};
pub use units::{Flip, Length, Size};
