//! The jobs that read a game and lay out nothing.

use super::log::Log;
use super::run::{Output, Run};
use crate::base::limits;
use crate::base::options::Options;
use crate::base::report::{GameInfo, MaterialInfo, Report, Rolled, RowOdds, TableInfo, TableOdds};
use crate::base::{Code, Diagnostic, suggest};
use crate::chance::Throw;
use crate::files::Input;
use crate::game::table::{Outcome, Row};
use crate::game::zine::Zine;
use crate::game::{Game, Material, Table};
use crate::source::draft;
use crate::text::{Text, inline};

/// The ids of the built-in games.
pub fn built_in_games() -> Vec<&'static str> {
    crate::files::built_in_ids()
}

/// The names of the built-in icons.
pub fn icons() -> Vec<&'static str> {
    let mut names: Vec<_> = crate::text::icons::names().collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The JSON Schema of game and zine files.
pub fn schema() -> String {
    format!("{:#}\n", draft::schema_of::<draft::game::Game, draft::zine::Zine>("A Deckle game or zine"))
}

/// Describes one game, or all the built-in ones, in [`Report::games`].
pub fn list(game: Option<&str>, options: &Options) -> Report {
    let (report, games) = Run::asking(options, |run, log| match game {
        Some(name) => Some(vec![describe(&run.game(name, log)?)]),
        None => {
            let load = |id: &&str, log: &mut Log| {
                run.loader().load(&log.ok(Input::built_in(id))?, Default::default(), &mut log.diagnostics).ok()
            };
            Some(log.each(&built_in_games(), load).iter().flatten().map(describe).collect())
        }
    });
    Report { games, ..report }
}

pub fn material_info(material: &Material) -> MaterialInfo {
    MaterialInfo { id: material.id.clone(), kind: material.kind_name(), title: material.title.plain() }
}

fn describe(game: &Game) -> GameInfo {
    let plain = |text: &Option<Text>| text.as_ref().map(Text::plain);
    GameInfo {
        id: game.id.clone(),
        title: game.title.plain(),
        tagline: plain(&game.tagline),
        players: game.players.as_ref().map(|(span, _)| span.to_string().replace('–', "-")),
        gm: plain(&game.gm),
        tools: plain(&game.tools),
        needs: game.needs.iter().map(Text::plain).collect(),
        materials: game.materials.iter().map(material_info).collect(),
        tables: game
            .tables
            .iter()
            .map(|table| TableInfo { id: table.id.clone(), title: table.title.plain() })
            .collect(),
    }
}

/// Counts the exact chance of every row of every table, in [`Report::tables`].
pub fn odds(game: &str, options: &Options) -> Report {
    let of_table = |table: &Table| {
        let of_row = |row: &Row| {
            let chance = table.chance(row);
            let percent = chance.as_ref().map(|chance| f64::from(chance.basis_points()) / 100.0);
            RowOdds {
                key: row.key.clone(),
                chance: chance.map(|chance| chance.to_string()),
                percent,
                text: inline::plain(&row.markup()),
            }
        };
        TableOdds { id: table.id.clone(), title: table.title.plain(), rows: table.rows.iter().map(of_row).collect() }
    };
    let (report, tables) = Run::asking(options, |run, log| {
        Some(run.game(game, log)?.tables.iter().map(|table| of_table(table)).collect())
    });
    Report { tables, ..report }
}

/// Rolls or draws on a table [`Options::count`] times, in [`Report::rolls`].
pub fn roll(game: &str, table: &str, options: &Options) -> Report {
    let (report, rolls) = Run::asking(options, |run, log| {
        let game = run.game(game, log)?;
        let Some(table) = game.tables.iter().find(|known| known.id == table) else {
            let error = Diagnostic::error(Code::UnknownId, format!("{} has no table `{table}`", game.title.plain()));
            return log.fail(error.hint(suggest(table, game.tables.iter().map(|table| table.id.as_str()))));
        };
        let count = options.count.unwrap_or(1);
        if count > limits::ROLLS {
            return log.fail(limits::exceeded("--count", limits::ROLLS));
        }
        let Some(outcomes) = table.ways.as_ref().and_then(|_| table.outcomes(run.seed())) else {
            let error = Diagnostic::error(
                Code::Invalid,
                format!("`{}` cannot be rolled: the players' choices decide it, not chance alone", table.id),
            );
            return log.fail(error.at(&table.title.at));
        };
        let rolled = |outcome: Outcome| {
            let roll =
                if let Throw::Card(card) = outcome.throw { card.to_string() } else { outcome.result.to_string() };
            Rolled { roll, text: inline::plain(&table.text_for(outcome.result)) }
        };
        Some(outcomes.take(count as usize).map(rolled).collect())
    });
    Report { rolls, ..report }
}

/// Writes every printed string of a game, spreadsheet or zine to one file, for [`Options::wording`] to apply.
pub fn wording(game: &str, options: &Options) -> Report {
    Run::writing("wording", options, |run, log| {
        let input = log.ok(Input::find(game))?;
        let game = match Zine::is_zine_file(&input) {
            true => run.loader().load_zine(&input, run.wording(log), &mut log.diagnostics).ok()?.front,
            false => run.game(game, log)?.into(),
        };
        let output = Output { name: "wording.yaml", role: "export", material: None, pages: None };
        run.outlet(&game).write(output, game.wording.to_yaml().as_bytes(), log)
    })
}
