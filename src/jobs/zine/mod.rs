//! Zines: a copy to read, and sheets to fold.

mod bindery;
mod book;
mod covers;
mod downloads;
mod game;
mod home;
mod numbering;
mod parts;
mod screen;
mod sections;
mod vendor;

use std::sync::Arc;

use self::bindery::Bindery;
use super::binding::page_size;
use super::kit::Kit;
use super::log::Log;
use super::preset::{Product, Vendor};
use super::run::Run;
use crate::base::options::{Binding, Format, Options};
use crate::base::units::Size;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::files::{File, Input, built_in_ids};
use crate::game::Game;
use crate::game::zine::{Item, Zine};
use crate::source::Wording;
use crate::view::PageSetup;

/// The built-in zine file.
const ANTHOLOGY: &str = "anthology";
const NARROWEST: f64 = 60.0;

/// Of some games or manuscripts, or from one zine file.
pub fn named(run: &Run<'_>, names: &[&str], vendor: Option<&Vendor>, log: &mut Log) -> Result<(), Reported> {
    let mut inputs = log.all(names, |name, log| run.input(name, log))?;
    let zine = if inputs.is_empty() {
        return log.fail(Diagnostic::error(Code::Nothing, "a zine needs a game, a manuscript or a zine file"));
    } else if inputs.iter().any(Input::is_manuscript) {
        run.loader().load_manuscripts(&inputs, run.wording(log), &mut log.diagnostics)?
    } else if names.len() > 1 {
        collection(run, log.all(names, |name, log| run.game(name, log))?, inputs.swap_remove(0), log)?
    } else if Zine::is_zine_file(&inputs[0]) {
        run.zine(&inputs[0], log)?
    } else {
        Zine::of_game(run.game(names[0], log)?)
    };
    print(run, &zine, vendor, log)
}

pub fn are_manuscripts(run: &Run<'_>, names: &[&str]) -> bool {
    !names.is_empty() && names.iter().all(|name| Input::find(run.files, name).is_ok_and(|input| input.is_manuscript()))
}

/// The anthology, followed by every built-in game that is not in it.
pub fn of_all_games(run: &Run<'_>, vendor: Option<&Vendor>, log: &mut Log) -> Result<(), Reported> {
    let mut zine = run.zine(&log.ok(Input::built_in(ANTHOLOGY))?, log)?;
    let mut others = built_in_ids();
    others.retain(|id| zine.games().all(|game| game.id != *id));
    for id in others {
        zine.contents.push(Item::of_game(run.built_in_game(id, log)?));
    }
    if let Some(front) = Arc::get_mut(&mut zine.front) {
        front.id = "all-games".into();
    }
    print(run, &zine, vendor, log)
}

/// Several games under a title made of theirs, as if a zine file named them.
fn collection(run: &Run<'_>, games: Vec<Game>, first: Input, log: &mut Log) -> Result<Zine, Reported> {
    let titles: Vec<String> = games.iter().map(|game| game.title.plain()).collect();
    let title = match titles.len() {
        ..=3 => titles.join(" · "),
        count => games[0].labels.fill("some-games", &[("n", &count)]).to_string(),
    };
    let yaml = serde_json::json!({"zine": title, "id": "zine", "lang": games[0].lang}).to_string();
    let input = Input { file: File { bytes: yaml.into_bytes(), ..first.file }, folder: first.folder };
    let zine = run.loader().load_zine(&input, Wording::default(), &mut log.diagnostics)?;
    Ok(Zine { contents: games.into_iter().map(Item::of_game).collect(), ..zine })
}

fn print(run: &Run<'_>, zine: &Zine, vendor: Option<&Vendor>, log: &mut Log) -> Result<(), Reported> {
    if zine.contents.is_empty() {
        let error = Diagnostic::error(Code::Nothing, "this zine has no `contents`").at(&zine.front.title.at);
        return log.fail(error.hint("List some, such as `- game: my-game`."));
    }
    log.report_all(zine.check_titles());
    let kit = Kit::new(run, zine.front.clone(), zine.games().cloned().collect(), log)?;
    if let format @ (Format::Epub | Format::Html) = kit.outlet.format {
        log.report_all(screen::unused_options(run.options, format));
        return screen::write(&kit, zine, format, "zine", log);
    }
    let shop = vendor.filter(|vendor| vendor.preset.makes == Product::Book);
    let bindery = log.ok(Bindery::new(run.options, shop))?;
    let binding = bindery.binding(0);
    let size = log.ok(trim_size(run.options, binding, shop))?;
    let page = shop.map_or(PageSetup::at_home(size), |shop| shop.page(size));
    let book = book::lay_out(sections::Layout { kit: &kit, zine, page, binding }, bindery, log)?;
    match (shop, vendor) {
        (Some(shop), _) => vendor::write(&kit, &book, shop, log),
        (None, Some(store)) => downloads::write(&kit, zine, &book, store, log),
        (None, None) => home::write(&kit, &book, log),
    }
}

fn trim_size(options: &Options, binding: Binding, vendor: Option<&Vendor>) -> Result<Size, Diagnostic> {
    let room = page_size(binding, options.paper);
    let size = options.page.unwrap_or(vendor.map_or(room, |vendor| vendor.usual_size(room)));
    let suits_the_paper = size.fits(room) && (binding != Binding::Mini || room.fits(size));
    if vendor.is_none() && binding != Binding::None && !suits_the_paper {
        let message = format!("this binding makes pages of {room} from that paper, which does not suit --page {size}");
        return Err(Diagnostic::error(Code::Option, message).hint("Leave out --page, or use larger --paper."));
    }
    if size.portrait().width < NARROWEST {
        return Err(Diagnostic::error(Code::Option, format!("a page of {size} is too small for a zine")));
    }
    Ok(size)
}
