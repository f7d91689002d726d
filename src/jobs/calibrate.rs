//! The test page from which a user reads how their printer lays the back of a page.

use super::kit::{Kit, print, template};
use super::log::Log;
use super::outlet::Output;
use super::printer::Printer;
use super::run::Run;
use crate::base::report::Role;
use crate::base::units::Size;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::engine::Page;
use crate::export::Preferences;
use crate::files::{File, Folder, Input};
use crate::view::{self, PageSetup};

/// The scales cannot shrink, since their steps are real millimeters.
const LEAST_PAPER: Size = Size::new(200.0, 270.0);
/// A game with nothing in it, for its labels, theme and output folder.
const STAND_IN: &str = "title: Deckle\nid: calibrate\n";

pub fn test_sheet(run: &Run<'_>, log: &mut Log) -> Result<(), Reported> {
    let Printer { paper, flip, offset, .. } = Printer::of(run.options);
    if !LEAST_PAPER.fits(paper.portrait()) {
        let error = Diagnostic::error(Code::Option, format!("the test page needs paper of at least {LEAST_PAPER}"));
        return log.fail(error.hint("Use --paper a4 or --paper letter."));
    }
    let file = File { name: "calibrate".into(), inside: String::new(), bytes: STAND_IN.into() };
    let input = Input { folder: Folder::built_in("data"), file };
    let game = run.loader().load(&input, run.wording(log), &mut log.diagnostics)?;
    let kit = Kit::new(run, game.into(), Vec::new(), log)?;

    let mut resources = kit.typesetter.resources();
    resources.large_print = false;
    let view = view::marks::test_sheet(&mut resources, &kit.game, PageSetup::at_home(paper.portrait()), offset);
    let sheet = print(&kit, &template(&kit, None, "calibrate", log)?, &view, &resources, log)?;
    let sides = offset.duplex(sheet.pages.iter().map(Page::flattened), flip);
    let name = if offset.is_zero() { "calibrate" } else { "calibrate-corrected" };
    let preferences = Preferences { duplex: Some(flip), ..Preferences::default() };
    kit.outlet.sides(&sides, &sheet.info, &preferences, Output::new(name, Role::Material), log)?;
    let note = Diagnostic::note(Code::Printing, format!("{name}: print it at actual size, on both sides of the paper"));
    log.report(note.hint("Print it the way you will print cards. The page says how to read it."));
    Ok(())
}
