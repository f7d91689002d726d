//! A deck for Tabletop Simulator: sheets of faces, their backs, and a saved object that loads them.

use indexmap::IndexSet;

use super::plan::DeckPlan;
use crate::base::hash::sha256;
use crate::base::report::Role;
use crate::base::{Diagnostic, Findings, Reported};
use crate::engine::Page;
use crate::export::{self, tts};
use crate::impose::atlas::Limits;
use crate::jobs::log::Log;
use crate::jobs::outlet::{Outlet, Output};
use crate::source::draft::preset::Atlas;
use crate::text::Markup;

/// `base_url` is where `folder` will be hosted.
pub fn write(
    outlet: &Outlet<'_>,
    plan: &DeckPlan<'_>,
    folder: &str,
    atlas: &Atlas,
    base_url: Option<&str>,
    log: &mut Log,
) -> Result<(), Reported> {
    let [columns, rows, pixels] = [atlas.columns.0, atlas.rows.0, atlas.pixels.0].map(|most| most as usize);
    let limits = Limits { columns, rows, pixels, dpi: outlet.dpi };
    let (material, size, faces) = (plan.material(), plan.setter.design.page.size, plan.faces(&plan.all()));
    let pages = plan.setter.set_all(&faces.distinct, |_, page, _| Ok(page), log)?;

    // Copies of a card share a slot.
    let mut slots = IndexSet::new();
    let slot_of: Vec<usize> = faces.fronts.iter().zip(&faces.backs).map(|pair| slots.insert_full(pair).0).collect();
    let slots: Vec<(&Page, &Page)> = slots.iter().map(|(front, back)| (&pages[**front], &pages[**back])).collect();

    let output = Output::of(material, Role::Export);
    // The game keeps a picture for ever under its address, so one that changes gets another name.
    let write = |stem: &str, png: Result<Vec<u8>, Diagnostic>, log: &mut Log| {
        let png = log.ok(png)?;
        let name = &format!("{folder}/{stem}-{}.png", &sha256(&png)[..10]);
        outlet.bytes(Output { name, ..output }, png, log)?;
        Ok(address(outlet, name, base_url))
    };
    let (first_back, has_one_back) = (slots[0].1, faces.backs.iter().all(|back| *back == faces.backs[0]));
    let shared_back = || write("back", export::png(first_back, limits.atlas(1, size).dpi(size)), log);
    let shared_back = has_one_back.then(shared_back).transpose()?;
    let chunks: Vec<_> = (1..).zip(slots.chunks(limits.cards_per_sheet())).collect();
    let sheets = log.all(&chunks, |(number, slots): &(usize, _), log| {
        let grid = limits.atlas(slots.len(), size);
        let (fronts, backs): (Vec<&Page>, Vec<&Page>) = slots.iter().copied().unzip();
        let faces = write(&format!("faces-{number}"), export::atlas_png(&fronts, first_back, grid), log)?;
        let backs = match &shared_back {
            Some(address) => address.clone(),
            None => write(&format!("backs-{number}"), export::atlas_png(&backs, first_back, grid), log)?,
        };
        Ok(tts::Sheet { faces, backs, has_one_back, grid })
    })?;

    let per_sheet = limits.cards_per_sheet();
    let cards = plan.cards.iter().zip(slot_of).map(|(card, slot)| (&**card, slot / per_sheet, slot % per_sheet));
    let credit = Markup::from(plan.setter.design.credit(plan.credits.has_icons).unwrap_or_default());
    let object = tts::saved_object(&material.title.plain(), &credit.plain(), &sheets, cards);
    outlet.bytes(Output { name: &format!("{folder}/{}.json", material.id), ..output }, object, log)
}

pub fn instructions(advice: Diagnostic, id: &str, folder: &str, base_url: Option<&str>) -> Diagnostic {
    advice.hint(format!("Copy {folder}/{id}.json into the game's `Saves/Saved Objects`.")).hint(match base_url {
        Some(url) => format!("Upload the folder {folder} to {url}."),
        None => "It loads the pictures from this disk. For others to see them, host them and give --base-url.".into(),
    })
}

/// Where the game will find a picture. It knows no relative paths.
fn address(outlet: &Outlet<'_>, name: &str, base_url: Option<&str>) -> String {
    const UNSAFE: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b' ');
    match base_url {
        Some(url) => format!("{}/{}", url.trim_end_matches('/'), percent_encoding::utf8_percent_encode(name, UNSAFE)),
        None => format!("file:///{}", outlet.address(name).to_string_lossy().trim_start_matches('/')),
    }
}
