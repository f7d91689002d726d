//! The jobs that read a game and lay out nothing.

use super::log::Log;
use super::outlet::{Outlet, Output};
use super::run::Run;
use crate::base::report::{GameInfo, MaterialInfo, Role, Rolled, RowOdds, TableInfo, TableOdds};
use crate::base::{Code, Diagnostic, Findings, Reported, limits, suggest};
use crate::chance::Throw;
use crate::files::built_in_ids;
use crate::game::table::{Outcome, Row};
use crate::game::zine::Zine;
use crate::game::{Game, Material, Table};
use crate::source::draft;
use crate::text::Text;

/// The JSON Schema of game and zine files.
pub fn schema() -> String {
    format!("{:#}\n", draft::schema_of::<draft::game::Game, draft::zine::Zine>("A Deckle game or zine"))
}

pub fn list(run: &Run<'_>, game: Option<&str>, log: &mut Log) -> Result<Vec<GameInfo>, Reported> {
    match game {
        Some(name) => Ok(vec![describe(&run.game(name, log)?)]),
        None => log.all(&built_in_ids(), |id, log| Ok(describe(&run.built_in_game(id, log)?))),
    }
}

pub fn material_info(material: &Material) -> MaterialInfo {
    MaterialInfo { id: material.id.clone(), kind: material.kind_name(), title: material.title.plain() }
}

fn describe(game: &Game) -> GameInfo {
    let plain = |text: &Option<Text>| text.as_ref().map(Text::plain);
    let table = |table: &Table| TableInfo { id: table.id.clone(), title: table.title.plain() };
    GameInfo {
        id: game.id.clone(),
        title: game.title.plain(),
        tagline: plain(&game.tagline),
        players: game.players.as_ref().map(|(span, _)| span.to_string().replace('–', "-")),
        gm: plain(&game.gm),
        tools: plain(&game.tools),
        needs: game.needs.iter().map(|need| need.text.plain()).collect(),
        materials: game.materials.iter().map(material_info).collect(),
        tables: game.tables.iter().map(|known| table(known)).collect(),
    }
}

pub fn odds(game: &Game) -> Vec<TableOdds> {
    let of_table = |table: &Table| {
        let of_row = |row: &Row| {
            let chance = table.chance(row);
            let percent = chance.as_ref().map(|chance| f64::from(chance.basis_points()) / 100.0);
            let chance = chance.map(|chance| chance.to_string());
            RowOdds { key: row.key.clone(), chance, percent, text: row.markup().plain() }
        };
        TableOdds { id: table.id.clone(), title: table.title.plain(), rows: table.rows.iter().map(of_row).collect() }
    };
    game.tables.iter().map(|table| of_table(table)).collect()
}

pub fn roll(run: &Run<'_>, game: &str, table: &str, log: &mut Log) -> Result<Vec<Rolled>, Reported> {
    let game = run.game(game, log)?;
    let Some(table) = game.tables.iter().find(|known| known.id == table) else {
        let error = Diagnostic::error(Code::UnknownId, format!("{} has no table `{table}`", game.title.plain()));
        return log.fail(error.hint(suggest(table, game.tables.iter().map(|table| table.id.as_str()))));
    };
    let count = run.options.count.unwrap_or(1);
    if count > limits::ROLLS {
        return log.fail(limits::exceeded("--count", limits::ROLLS));
    }
    let Some(outcomes) = table.ways.as_ref().and_then(|_| table.outcomes(run.seed())) else {
        let message = format!("`{}` cannot be rolled: the players' choices decide it, not chance alone", table.id);
        return log.fail(Diagnostic::invalid(message).at(&table.title.at));
    };
    let rolled = |outcome: Outcome| {
        let roll = if let Throw::Card(card) = outcome.throw { card.to_string() } else { outcome.result.to_string() };
        Rolled { roll, text: table.text_for(outcome.result).plain() }
    };
    Ok(outcomes.take(count as usize).map(rolled).collect())
}

pub fn wording(run: &Run<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let input = run.input(name, log)?;
    let game = if Zine::is_zine_file(&input) { run.zine(&input, log)?.front } else { run.game(name, log)?.into() };
    Outlet::new(run, &game).bytes(Output::new("wording.yaml", Role::Export), game.wording.to_yaml().into_bytes(), log)
}
