//! The jobs that read a game and lay out nothing.

use super::log::Log;
use super::outlet::{Outlet, Output};
use super::run::Run;
use crate::base::Reported;
use crate::base::report::{GameInfo, MaterialInfo, Role, TableInfo};
use crate::files::built_in_ids;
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

pub fn wording(run: &Run<'_>, name: &str, log: &mut Log) -> Result<(), Reported> {
    let input = run.input(name, log)?;
    let game = if Zine::is_zine_file(&input) { run.zine(&input, log)?.front } else { run.game(name, log)?.into() };
    Outlet::new(run, &game).bytes(Output::new("wording.yaml", Role::Export), game.wording.to_yaml().into_bytes(), log)
}
