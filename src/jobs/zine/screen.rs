//! A zine as an EPUB or as one HTML file.

use super::covers;
use crate::base::options::{Format, Options};
use crate::base::report::Role;
use crate::base::units::INCH;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::export;
use crate::game::zine::Zine;
use crate::jobs::kit::Kit;
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::screen::{self, Form};

/// The height of the cover's picture, in pixels.
const COVER_HEIGHT: f64 = 1600.0;

/// `name` is the file's, without its extension. Any format but HTML gives an EPUB.
pub fn write(kit: &Kit<'_>, zine: &Zine, format: Format, name: &str, log: &mut Log) -> Result<(), Reported> {
    let form = if format == Format::Html { Form::Page } else { Form::Epub };
    let bytes = screen::write(zine, form, cover(kit, zine, log)?, &kit.typesetter, log)?;
    kit.outlet.bytes(Output::new(&format!("{name}.{}", format.extension()), Role::Reading), bytes, log)
}

/// Warns of each option that only paper has a use for.
pub fn unused_options(options: &Options, format: Format) -> impl Iterator<Item = Diagnostic> {
    let given = [
        ("--binding", options.binding.is_some()),
        ("--signature", options.signature.is_some()),
        ("--creep", options.creep != Options::default().creep),
        ("--spine", options.spine.is_some()),
        ("--spreads", options.spreads),
    ];
    given.into_iter().filter(|(_, is_given)| *is_given).map(move |(flag, _)| {
        Diagnostic::warning(Code::Option, format!("{flag} has no effect with --format {}", format.extension()))
    })
}

/// The front cover as a PNG. Readers bring their own fonts, so a book whose title has none here does without.
fn cover(kit: &Kit<'_>, zine: &Zine, log: &mut Log) -> Result<Option<Vec<u8>>, Reported> {
    let mut trial = Log::default();
    let page = covers::front(kit, zine, &mut trial);
    // A screen needs fewer pixels than paper.
    trial.diagnostics.retain(|found| !found.is(Code::LowResolution));
    if let Some(lack) = trial.diagnostics.iter().find(|found| found.is(Code::MissingGlyph)).filter(|_| page.is_err()) {
        log.report(lack.clone().into_warning("Until then, the book has no picture of its cover."));
        return Ok(None);
    }
    let page = log.absorb(trial).and(page)?;
    log.ok(export::png(&page, COVER_HEIGHT * INCH / page.size().height)).map(Some)
}
