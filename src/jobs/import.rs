//! Another program's file, as a game folder.

use super::log::Log;
use super::outlet::{Outlet, Output};
use super::questions::schema;
use super::run::Run;
use super::sink::Destination;
use super::starter::{SCHEMA, for_editors};
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::source::{import, yaml};

pub fn import(run: &Run<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let file = run.input(name, log)?.file;
    // Reading it as a game, below, reports what these two would.
    let root = yaml::parse(&file.name, &file.bytes, &mut Vec::new());
    let converted = root.as_ref().map(|root| import::as_game(root, file.stem(), &mut Vec::new()));
    if matches!(converted, Ok(None)) {
        let error = Diagnostic::invalid(format!("`{name}` is neither a Tracery grammar nor a Datasworn ruleset"));
        let hint = "A grammar is a .json file with the key `origin`; a ruleset has `datasworn_version` and `oracles`.";
        return log.fail(error.in_file(&file.name).hint(hint));
    }
    let (game, converted) = (run.game(name, log)?, converted.ok().flatten().ok_or(Reported)?);
    if game.authors.is_empty() {
        let note = Diagnostic::note(Code::Import, "this file names no author and no license").in_file(&file.name);
        log.report(note.hint("Add `authors` and `credits` to game.yaml before you share what it prints."));
    }
    let outlet = Outlet::to(run, Destination { id: game.id.clone(), source: String::new() });
    outlet.bytes(Output::new("game.yaml", Role::Source), for_editors(&import::to_yaml(&converted)), log)?;
    outlet.bytes(Output::new(SCHEMA, Role::Source), schema().into_bytes(), log)
}
