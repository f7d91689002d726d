//! A zine as it is sold for download: every form of the book, a picture for the shop's page, and its games' packs.

use std::sync::{Arc, Mutex};

use indexmap::IndexMap;

use super::book::Book;
use super::{home, screen};
use crate::base::options::{Binding, Format};
use crate::base::report::Role;
use crate::base::units::{INCH, Size};
use crate::base::{Code, Diagnostic, Findings, Reported, Severity, locked};
use crate::export;
use crate::game::Game;
use crate::game::zine::Zine;
use crate::jobs::binding::Binder;
use crate::jobs::build;
use crate::jobs::kit::Kit;
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::jobs::piece::COVER;
use crate::jobs::preset::{Pixels, Vendor};
use crate::jobs::run::Run;
use crate::jobs::sink::{Artifact, Destination, Sink};

/// The cover picture is laid out this wide, in millimeters, so that its type is that of a book's.
const PICTURE_WIDTH: f64 = 160.0;

/// Of all that a build makes, it keeps the pack and its number of pages.
#[derive(Default)]
struct OnlyPack(Mutex<Option<(Vec<u8>, usize)>>);

impl Sink for OnlyPack {
    fn put(&self, _: &Destination, artifact: Artifact<'_>) -> Result<(), Diagnostic> {
        if artifact.role == Role::Pack {
            let pages = artifact.pages.len();
            *locked(&self.0) = Some((artifact.bytes()?, pages));
        }
        Ok(())
    }
}

pub fn write(kit: &Kit<'_>, zine: &Zine, book: &Book<'_>, shop: &Vendor, log: &mut Log) -> Result<(), Reported> {
    // Buyers keep these files, so each says what it is of.
    let stem = format!("{}/{}", shop.id, kit.game.id);
    let forms = [("singles", false), ("spreads", true)];
    log.all(&forms, |(form, spreads), log| home::reading_copy(kit, book, &format!("{stem}-{form}"), *spreads, log))?;
    if book.binding != Binding::None {
        booklet(kit, book, &format!("{stem}-booklet"), log)?;
    }
    screen::write(kit, zine, Format::Epub, &stem, log)?;
    if let Some(pixels) = &shop.preset.cover_picture {
        picture(kit, book, pixels, &format!("{stem}-cover.png"), log)?;
    }
    let with_pieces = zine.games().filter(|game| !game.materials.is_empty());
    let games = Vec::from_iter(IndexMap::<_, _>::from_iter(with_pieces.map(|game| (&game.id, game))).into_values());
    log.all_forgetting(&games, |game, log| pack(kit, game, &format!("{}/{}-pack.pdf", shop.id, game.id), log))?;
    let note = Diagnostic::note(Code::Printing, format!("{}/: the files to sell on {}", shop.id, shop.preset.name));
    log.report(note.hint("The PNG is the cover image of your page there. Upload the others as its files."));
    Ok(())
}

fn booklet(kit: &Kit<'_>, book: &Book<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let (inside, glued) = home::to_print(book, log)?;
    Binder::new(kit, book.binding).write_duplex(&kit.outlet, &inside, Output::new(name, Role::Imposed), log)?;
    glued.map_or(Ok(()), |glued| home::cover(kit, book, &glued, &format!("{name}-cover"), log))
}

fn picture(kit: &Kit<'_>, book: &Book<'_>, pixels: &Pixels, name: &str, log: &mut Log) -> Result<(), Reported> {
    let per_mm = f64::from(pixels.width.0) / PICTURE_WIDTH;
    let page = book.covers.thumbnail(Size::new(PICTURE_WIDTH, f64::from(pixels.height.0) / per_mm), log)?;
    let output = Output { material: Some(COVER), pages: Some(1), ..Output::new(name, Role::Export) };
    kit.outlet.bytes(output, log.ok(export::png(&page, per_mm * INCH))?, log)
}

fn pack(kit: &Kit<'_>, game: &Arc<Game>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let (sink, mut built) = (OnlyPack::default(), Log::default());
    // This seed deals the cards that the book lists.
    let run = Run::new(kit.run.files, &sink, kit.run.options).dealing(&game.id);
    let result =
        Kit::new(&run, game.clone(), Vec::new(), &mut built).and_then(|own| build::game(&own, &game.id, &mut built));
    // Its notes are for whoever prints it.
    log.report_all(built.diagnostics.into_iter().filter(|found| found.severity != Severity::Note));
    result?;
    let Some((bytes, pages)) = locked(&sink.0).take() else { return Ok(()) };
    kit.outlet.bytes(Output { pages: Some(pages), ..Output::new(name, Role::Pack) }, bytes, log)
}
