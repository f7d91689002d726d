//! The test sheet from which a user reads how their printer lays the back of a page.

use crate::base::options::Options;
use crate::base::report::Report;
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::files::{File, Input, embedded_data};
use crate::impose::compose::flattened;
use crate::jobs::run::{Output, Run};
use crate::jobs::studio::{Studio, info};

/// The scales cannot shrink, since their steps are real millimeters.
const LEAST_PAPER: Size = Size::new(200.0, 270.0);
/// A game with nothing in it, for its labels, theme and output folder.
const STAND_IN: &str = "title: Deckle\nid: calibrate\n";

/// Makes one duplex sheet with rulers and verniers, which show a printer's flip and back offset.
///
/// Like every duplex job it is corrected by [`Options::back_right`] and [`Options::back_down`]: leave them at zero
/// to measure a printer, and set them to see that the sheet then reads zero.
pub fn calibrate(options: &Options) -> Report {
    Run::writing("calibrate", options, |run, log| {
        let (paper, flip) = (options.paper.portrait(), options.flip.unwrap_or(Flip::LongEdge));
        if !LEAST_PAPER.fits(paper) {
            let error =
                Diagnostic::error(Code::Option, format!("the test sheet needs paper of at least {LEAST_PAPER}"));
            return log.fail(error.hint("Use --paper a4 or --paper letter."));
        }
        let file = File { name: "calibrate".into(), inside: String::new(), bytes: STAND_IN.into() };
        let input = Input { folder: embedded_data(), file };
        let game = run.loader().load(&input, run.wording(log), &mut log.diagnostics).ok()?;
        let studio = Studio::new(run, game.into(), Vec::new(), log)?;

        let (page, offset, mut scene) = (Studio::home_page(paper), studio.back_offset(), studio.scene());
        let view = scene.calibration(&studio.game, page, (!offset.is_zero()).then_some((offset.right, offset.down)));
        let sheet = studio.print(&studio.template(None, "calibrate", log)?, &view, &scene, page, &view, log)?;
        let sides = offset.duplex(sheet.pages().iter().map(flattened), flip);
        let name = if offset.is_zero() { "calibrate" } else { "calibrate-corrected" };
        let output = Output { name, role: "material", material: None, pages: None };
        let preferences = Preferences { duplex: Some(flip), ..Preferences::default() };
        studio.write_sides(&sides, info(&sheet), &preferences, output, log)?;
        let note =
            Diagnostic::note(Code::Printing, format!("{name}: print it at actual size, on both sides of one sheet"));
        log.add(note.hint("Print it the way you will print cards. The sheet says how to read it."));
        Some(())
    })
}
