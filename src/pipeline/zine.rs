//! Zines: a copy to read, and sheets to fold.

use std::sync::Arc;

use super::binding::{MINI_PAGES, page_size};
use super::counted;
use super::run::{Log, Output, Run};
use super::shop::preset::{Subject, Vendor};
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::export::Preferences;
use crate::game::material::Kind;
use crate::game::zine::{Item, Zine};
use crate::game::{Game, Material, block};
use crate::options::{Binding, Options};
use crate::report::Report;
use crate::source::{File, Input, Wording};
use crate::template::view::zine::{Fit, Plan};
use crate::template::{Template, view};
use crate::text::ranges;
use crate::typeset::{self, Document};
use crate::units::Flip;

/// The built-in zine file.
const ANTHOLOGY: &str = "anthology";
/// A sheet that needs more small pages than this for each of its sides is better printed apart.
const MOST_PAGES_PER_SIDE: usize = 3;

/// Makes a zine of some games, or from one zine file: a tagged PDF to read, and an imposed one to print.
///
/// With [`Options::preset`] it makes a print shop's files instead.
pub fn zine(sources: &[impl AsRef<str>], options: &Options) -> Report {
    let names: Vec<&str> = sources.iter().map(AsRef::as_ref).collect();
    Vendor::writing(Subject::Zine, options, |run, vendor, log| print(run, &load(run, &names, log)?, vendor, log))
}

/// [`zine`] for the built-in anthology, followed by every built-in game that is not in it.
pub fn zine_all(options: &Options) -> Report {
    Vendor::writing(Subject::Zine, options, |run, vendor, log| {
        let mut zine =
            run.loader().load_zine(&log.ok(Input::built_in(ANTHOLOGY))?, run.wording(log), &mut log.diagnostics)?;
        let mut others = super::built_in_games();
        others.retain(|id| zine.games().all(|game| game.id != *id));
        for id in others {
            let game = run.loader().load(&log.ok(Input::built_in(id))?, Wording::default(), &mut log.diagnostics)?;
            zine.contents.push(Item::Game(Arc::new(game)));
        }
        Arc::get_mut(&mut zine.front)?.id = "all-games".into();
        print(run, &zine, vendor, log)
    })
}

pub fn make(run: &Run<'_>, names: &[&str], log: &mut Log) -> Option<()> {
    print(run, &load(run, names, log)?, None, log)
}

fn load(run: &Run<'_>, names: &[&str], log: &mut Log) -> Option<Zine> {
    let Some(first) = names.first() else {
        return log.fail(Diagnostic::error("nothing", "a zine needs a game or a zine file"));
    };
    let input = log.ok(Input::find(first))?;
    let zine = if names.len() > 1 {
        let games = log.each(names, |name, log| run.game(name, log)).into_iter().collect::<Option<Vec<Game>>>()?;
        collection(run, games, input, log)?
    } else if Zine::is_zine_file(&input) {
        run.loader().load_zine(&input, run.wording(log), &mut log.diagnostics)?
    } else {
        Zine::of_game(run.game(first, log)?)
    };
    Some(zine)
}

/// Several games under a title made of theirs, as if a zine file named them.
fn collection(run: &Run<'_>, games: Vec<Game>, first: Input, log: &mut Log) -> Option<Zine> {
    let titles: Vec<String> = games.iter().map(|game| game.title.plain()).collect();
    let title = if titles.len() <= 3 {
        titles.join(" · ")
    } else {
        games[0].labels.fill("some-games", &[("n", &titles.len())])
    };
    let yaml = serde_json::json!({"zine": title, "id": "zine", "lang": games[0].lang}).to_string();
    let input = Input { file: File { bytes: yaml.into_bytes(), ..first.file }, folder: first.folder };
    let zine = run.loader().load_zine(&input, Wording::default(), &mut log.diagnostics)?;
    Some(Zine { contents: games.into_iter().map(Arc::new).map(Item::Game).collect(), ..zine })
}

fn print(run: &Run<'_>, zine: &Zine, vendor: Option<&Vendor>, log: &mut Log) -> Option<()> {
    let options = run.options;
    if zine.contents.is_empty() {
        return log.fail(
            Diagnostic::error("nothing", "this zine has no `contents`")
                .at(&zine.front.title.at)
                .hint("List some, such as `- game: my-game`."),
        );
    }
    let studio = Studio::new(run, zine.front.clone(), zine.games().cloned().collect(), log)?;
    let binding = options.binding.unwrap_or(Binding::Saddle);
    let room = page_size(binding, options.paper);
    let size = options.page.unwrap_or(vendor.map_or(room, |vendor| vendor.usual_size(room)));
    if vendor.is_none()
        && binding != Binding::None
        && !(size.fits(room) && (binding != Binding::Mini || room.fits(size)))
    {
        let error = Diagnostic::error(
            "option",
            format!("this binding makes pages of {room} from that paper, which does not suit --page {size}"),
        );
        return log.fail(error.hint("Leave out --page, or use larger --paper."));
    }
    if size.portrait().width < 60.0 {
        return log.fail(Diagnostic::error("option", format!("a page of {size} is too small for a zine")));
    }
    if let Some(vendor) = vendor {
        return studio.vendor_zine(&studio.zine(zine, vendor.page(size), binding, log)?, vendor, log);
    }
    let document = studio.zine(zine, Studio::home_page(size), binding, log)?;
    let output = Output { name: "zine", role: "reading", material: None, pages: None };
    let flip = options.flip.unwrap_or(Flip::ShortEdge);
    log.each(&[false, true], |is_imposed, log| match is_imposed {
        false => {
            studio.write_document(&document, &Preferences { accessible: true, ..Preferences::default() }, output, log)
        }
        true if binding == Binding::None => None,
        true => {
            log.add(studio.how_to_bind(output.name, &document, binding, flip));
            studio.write_imposed(&document, &studio.impose(&document, binding, flip), flip, output, log)
        }
    });
    Some(())
}

impl Studio<'_> {
    /// The zine's pages, padded for the binding and proofed.
    fn zine(&self, zine: &Zine, page: view::Page, binding: Binding, log: &mut Log) -> Option<Document> {
        let template = self.template(None, "zine", log)?;
        let sheets =
            if binding == Binding::Mini { Vec::new() } else { self.legible_sheets(zine, &template, page, log) };
        let plan = Plan { page, sheets: &sheets, fits: &[], padding: 0 };
        let fits =
            log.each_forgetting(&zine.contents, |item, _| self.fit(zine, item, &template, plan).unwrap_or_default());
        let lay_out = |padding, log: &mut Log| {
            let mut scene = self.scene();
            let view = scene.zine(zine, Plan { fits: &fits, padding, ..plan });
            Some((self.typeset(&template, &view, &scene, log)?, scene, view))
        };
        let unpadded = lay_out(0, log)?;
        let count = unpadded.0.pages().len();
        let padding = match binding {
            Binding::Mini if count > MINI_PAGES => {
                let message = format!(
                    "this zine takes {count} pages, and a mini has {MINI_PAGES}: it is {} too long",
                    counted(count - MINI_PAGES, "page")
                );
                return log.fail(
                    Diagnostic::error("overflow", message)
                        .at(&zine.front.title.at)
                        .hint("Shorten it, use larger --paper, or use --binding saddle."),
                );
            }
            Binding::Mini => MINI_PAGES - count,
            Binding::None => 0,
            _ => count.next_multiple_of(4) - count,
        };
        let (document, scene, view) = if padding == 0 { unpadded } else { lay_out(padding, log)? };
        if document.pages().len() != count + padding {
            return log.fail(
                Diagnostic::error("template", "the zine's template must add one page for each of `zine.padding`")
                    .at(&template.source().start()),
            );
        }
        self.proof(document.pages(), page, &scene, &view["zine"], log)?;
        log.diagnostics.extend(savings(&document, padding, binding));
        Some(document)
    }

    /// Smaller type where it saves a nearly empty page, and then as large an opener as adds none.
    fn fit(&self, zine: &Zine, item: &Item, template: &Arc<Template>, plan: Plan<'_>) -> Option<Fit> {
        if !matches!(item, Item::Game(game) if !Arc::ptr_eq(game, &zine.front)) {
            return None;
        }
        let trial = |fit: Fit| {
            let mut scene = self.scene();
            let view = scene.rules_trial(&zine.front, item, plan, fit);
            let document = self.typeset(template, &view, &scene, &mut Log::default())?;
            Some((document.pages().len(), unused(document.pages().last()?), fit))
        };
        let usual = trial(Fit::default())?;
        let tight = (usual.1 > 0.6).then(|| trial(Fit { tight: true, opener: 0.0 })).flatten();
        let (pages, spare, fit) = tight.filter(|tight| tight.0 < usual.0).unwrap_or(usual);
        let openers = [0.95, 0.7, 0.4].map(|share| spare.min(0.42) * share).into_iter().filter(|opener| *opener > 0.04);
        let mut larger = openers.map(|opener| Fit { opener, ..fit });
        Some(larger.find(|fit| trial(*fit).is_some_and(|(count, ..)| count == pages)).unwrap_or(fit))
    }

    /// The sheets that pass every proof on the small page.
    fn legible_sheets<'z>(
        &self,
        zine: &'z Zine,
        template: &Arc<Template>,
        page: view::Page,
        log: &mut Log,
    ) -> Vec<&'z Material> {
        let is_wanted = |material: &&Material| match &material.kind {
            Kind::Sheet(sheet) => {
                material.handling.zine.unwrap_or(!sheet.is_board && sheet.size.is_none() && !material.handling.stand_in)
            }
            _ => false,
        };
        let candidates: Vec<_> = zine
            .games()
            .flat_map(|game| game.materials.iter().filter(is_wanted).map(move |material| (game, material)))
            .collect();
        let is_legible = |game: &Game, material: &Material| {
            let mut scene = self.scene();
            let view = scene.sheet_trial(&zine.front, game, material, page);
            let sheet = &view["trial"]["sheets"][0];
            let sides = sheet["sides"].as_array().map_or(1, Vec::len);
            let most = match (&material.kind, material.handling.zine) {
                (_, Some(true)) => usize::MAX,
                // A fold hides nothing that has moved to another page.
                (Kind::Sheet(sheet), _)
                    if sheet.blocks.iter().any(|block| matches!(*block.kind, block::Kind::Fold)) =>
                {
                    sides
                }
                _ => sides * MOST_PAGES_PER_SIDE,
            };
            let mut trial = Log::default();
            let document =
                self.print(template, &view, &scene, page, sheet, &mut trial).filter(|_| material.template.is_none());
            document.is_some_and(|document| document.pages().len() <= most)
                && trial.diagnostics.iter().all(|found| found.code != "ink")
        };
        let legible = log.each_forgetting(&candidates, |(game, material), _| is_legible(game, material));
        let (shown, left_out): (Vec<_>, Vec<_>) =
            candidates.into_iter().zip(legible).partition(|(_, legible)| *legible);
        if !left_out.is_empty() {
            let names: Vec<String> =
                left_out.iter().map(|((game, material), _)| format!("{}/{}", game.id, material.id)).collect();
            log.add(Diagnostic::note(
                "too-large",
                format!("too large for this page, so the zine says how to print them: {}", names.join(", ")),
            ));
        }
        shown.into_iter().map(|((_, material), _)| material).collect()
    }
}

/// The share of a page that its text left for notes.
fn unused(page: &typeset::Page) -> f64 {
    typeset::reported(&page.frame, "unused").first().and_then(|share| share.as_f64()).unwrap_or(0.0)
}

/// Where an editor could save paper.
fn savings(document: &Document, padding: usize, binding: Binding) -> impl Iterator<Item = Diagnostic> {
    let sparse: Vec<i64> =
        (1..).zip(document.pages()).filter(|(_, page)| unused(page) > 0.75).map(|(number, _)| number).collect();
    let sparse = (!sparse.is_empty()).then(|| {
        Diagnostic::note("sparse", format!("nearly empty, and filled with lines for notes: page {}", ranges(sparse)))
            .hint("A few lines less before it would save the page.")
    });
    let padded = (padding > 0).then(|| {
        let note = Diagnostic::note(
            "padding",
            format!("{} for notes before the back cover fill the last sheet", counted(padding, "page")),
        );
        if binding == Binding::Saddle && document.pages().len() > 4 {
            note.hint(format!("{} less would save a sheet.", counted(4 - padding, "page")))
        } else {
            note
        }
    });
    sparse.into_iter().chain(padded)
}
