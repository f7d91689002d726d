//! What every stage shares: diagnostics, units, limits, options and reports.

pub mod activity;
mod code;
mod diagnostic;
mod findings;
pub mod limits;
pub mod options;
pub mod report;
pub mod units;

pub use code::Code;
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use diagnostic::{Place, SourceFile, closest, suggest};
pub(crate) use findings::{Findings, Reported};
