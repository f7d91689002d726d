//! How many of each thing a pack holds.

use super::piece::{COVER, RULES};
use crate::base::options::Options;
use crate::base::{Code, Diagnostic, limits, suggest};
use crate::game::{Game, Material, Party};

/// What `--copies` says of an id. The last mention counts.
pub fn asked(options: &Options, id: &str) -> Option<u32> {
    options.copies.iter().rev().find(|(named, _)| named == id).map(|(_, copies)| *copies)
}

/// As asked, or else as the game says. An extra has none, nor has what is not for tonight.
pub fn of_material(options: &Options, material: &Material, party: Party) -> u32 {
    let is_in_pack = material.handling.pack != Some(false) && party.suits_seed(material.handling.seeded);
    asked(options, &material.id).unwrap_or(if is_in_pack { material.copies(party) } else { 0 })
}

/// Of the cover or the rules. A material with that id takes the name for itself.
pub fn of_own(options: &Options, game: &Game, id: &str) -> u32 {
    asked(options, id).filter(|_| !game.materials.iter().any(|material| material.id == id)).unwrap_or(1)
}

/// Each id of `--only` and `--copies` must name something that one of the games has.
pub fn check_ids<'g>(options: &Options, games: impl Iterator<Item = &'g Game>) -> Result<(), Diagnostic> {
    let ids_of = |game: &'g Game| {
        game.materials.iter().map(|material| material.id.as_str()).chain((!game.rules.is_empty()).then_some(RULES))
    };
    let mut known: Vec<&str> = games.flat_map(ids_of).collect();
    if let Some(id) = options.only.iter().find(|id| !known.contains(&id.as_str())) {
        let error = Diagnostic::error(Code::UnknownId, format!("there is no material `{id}` to make here"));
        return Err(error.hint(suggest(id, known)));
    }
    known.push(COVER);
    for (id, copies) in &options.copies {
        if !known.contains(&id.as_str()) {
            let error = Diagnostic::error(Code::UnknownId, format!("--copies names `{id}`, which no pack here has"));
            return Err(error.hint(suggest(id, known)));
        }
        if *copies > limits::COPIES {
            return Err(limits::exceeded(&format!("the number of copies of `{id}`"), limits::COPIES));
        }
    }
    Ok(())
}
