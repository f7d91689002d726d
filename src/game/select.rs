//! Which of a game's materials a run is to make.

use super::{Material, Party};
use crate::base::{Code, Diagnostic, Findings, suggest};

/// Each id must name one of the materials.
pub fn check_ids<'m>(ids: &[String], materials: impl IntoIterator<Item = &'m Material>) -> Result<(), Diagnostic> {
    let known: Vec<&str> = materials.into_iter().map(|material| material.id.as_str()).collect();
    let Some(id) = ids.iter().find(|id| !known.contains(&id.as_str())) else { return Ok(()) };
    let error = Diagnostic::error(Code::UnknownId, format!("there is no material `{id}` to make here"));
    Err(error.hint(suggest(id, known)))
}

/// Those that `ids` name, or with none all, as far as tonight's players use them.
pub fn wanted<'m>(
    materials: impl IntoIterator<Item = &'m Material>,
    ids: &[String],
    party: Party,
    log: &mut impl Findings,
) -> Vec<&'m Material> {
    let mut wanted = Vec::new();
    for material in materials {
        let (is_named, is_used) = (ids.contains(&material.id), material.copies(party) > 0);
        if is_used && (is_named || ids.is_empty()) {
            wanted.push(material);
        } else if is_named {
            let message = format!("`{}` is not used with {} players", material.id, party.players);
            log.report(Diagnostic::warning(Code::Skipped, message).at(&material.title.at));
        }
    }
    wanted
}
