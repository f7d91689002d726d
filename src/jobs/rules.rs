//! A game's rules as a handout.

use super::kit::{Kit, print, template};
use super::log::Log;
use super::outlet::Output;
use super::piece::{Piece, RULES};
use crate::base::Reported;
use crate::base::report::Role;
use crate::game::{Game, Material};
use crate::view::{self, PageSetup};

/// `beside` are the materials that the table will have too: it points to their tables, and asks for nothing that
/// they replace.
pub fn handout(kit: &Kit<'_>, beside: &[&Material], log: &mut Log) -> Result<Piece, Reported> {
    let (game, mut resources) = (&kit.game, kit.typesetter.resources());
    let page = PageSetup::at_home(kit.printer.paper.portrait());
    let view = view::reading::rules(&mut resources, game, page, kit.party, beside);
    let document = print(kit, &template(kit, None, "rules", log)?, &view, &resources, log)?;
    let name = free_name(game, RULES);
    let output = Output { material: Some(&name), ..Output::new(&name, Role::Rules) };
    kit.outlet.document(&document, &kit.printer.for_reading(&document), output, log)?;
    Ok(Piece::to_read(game.labels.get("rules"), &document, game.labels.get("prepare-rules")))
}

/// A name for a file of Deckle's own. Where a material has the same id, the material keeps it.
pub fn free_name(game: &Game, wanted: &str) -> String {
    let mut name = wanted.to_owned();
    while game.materials.iter().any(|material| material.id.eq_ignore_ascii_case(&name)) {
        name += "-handout";
    }
    name
}
