//! Zines: a copy to read, and sheets to fold.

mod book;
mod parts;

use std::sync::Arc;

use super::binding::page_size;
use super::log::Log;
use super::run::{Output, Run};
use super::shop::preset::{Subject, Vendor};
use super::studio::Studio;
use crate::base::options::{Binding, Options};
use crate::base::report::Report;
use crate::base::units::Flip;
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::files::{File, Input};
use crate::game::Game;
use crate::game::zine::{Item, Zine};
use crate::source::Wording;

/// The built-in zine file.
const ANTHOLOGY: &str = "anthology";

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
        let mut zine = run
            .loader()
            .load_zine(&log.ok(Input::built_in(ANTHOLOGY))?, run.wording(log), &mut log.diagnostics)
            .ok()?;
        let mut others = super::built_in_games();
        others.retain(|id| zine.games().all(|game| game.id != *id));
        for id in others {
            let game =
                run.loader().load(&log.ok(Input::built_in(id))?, Wording::default(), &mut log.diagnostics).ok()?;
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
        return log.fail(Diagnostic::error(Code::Nothing, "a zine needs a game or a zine file"));
    };
    let input = log.ok(Input::find(first))?;
    let zine = if names.len() > 1 {
        let games = log.each(names, |name, log| run.game(name, log)).into_iter().collect::<Option<Vec<Game>>>()?;
        collection(run, games, input, log)?
    } else if Zine::is_zine_file(&input) {
        run.loader().load_zine(&input, run.wording(log), &mut log.diagnostics).ok()?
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
    let zine = run.loader().load_zine(&input, Wording::default(), &mut log.diagnostics).ok()?;
    Some(Zine { contents: games.into_iter().map(Arc::new).map(Item::Game).collect(), ..zine })
}

fn print(run: &Run<'_>, zine: &Zine, vendor: Option<&Vendor>, log: &mut Log) -> Option<()> {
    let options = run.options;
    if zine.contents.is_empty() {
        return log.fail(
            Diagnostic::error(Code::Nothing, "this zine has no `contents`")
                .at(&zine.front.title.at)
                .hint("List some, such as `- game: my-game`."),
        );
    }
    log.diagnostics.extend(zine.check_titles());
    let studio = Studio::new(run, zine.front.clone(), zine.games().cloned().collect(), log)?;
    let binding = options.binding.unwrap_or(Binding::Saddle);
    let room = page_size(binding, options.paper);
    let size = options.page.unwrap_or(vendor.map_or(room, |vendor| vendor.usual_size(room)));
    if vendor.is_none()
        && binding != Binding::None
        && !(size.fits(room) && (binding != Binding::Mini || room.fits(size)))
    {
        let error = Diagnostic::error(
            Code::Option,
            format!("this binding makes pages of {room} from that paper, which does not suit --page {size}"),
        );
        return log.fail(error.hint("Leave out --page, or use larger --paper."));
    }
    if size.portrait().width < 60.0 {
        return log.fail(Diagnostic::error(Code::Option, format!("a page of {size} is too small for a zine")));
    }
    if let Some(vendor) = vendor {
        return studio.vendor_zine(&studio.book(zine, vendor.page(size), binding, log)?, vendor, log);
    }
    let document = studio.book(zine, Studio::home_page(size), binding, log)?;
    let output = Output { name: "zine", role: "reading", material: None, pages: None };
    let flip = options.flip.unwrap_or(Flip::ShortEdge);
    log.each(&[false, true], |is_imposed, log| match is_imposed {
        false => {
            studio.write_document(&document, &Preferences { accessible: true, ..Preferences::default() }, output, log)
        }
        true if binding == Binding::None => None,
        true => {
            log.add(studio.how_to_bind(output.name, &document, binding, flip));
            let sides = log.ok(studio.impose(&document, binding, flip))?;
            studio.write_imposed(&document, &sides, flip, output, log)
        }
    });
    Some(())
}
