//! A folder to start from: the starter game, or a copy of something built in.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use super::log::Log;
use super::outlet::{Outlet, Output};
use super::questions::schema;
use super::run::Run;
use super::sink::Destination;
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported, limits, suggest};
use crate::files::{Input, Library, built_in_ids};
use crate::game::zine::Zine;
use crate::game::{ROOT_THEME, file_name};
use crate::source::yaml::{self, Node, Value};
use crate::text::slug;

const GAME: &str = include_str!("../../templates/starter/game.yaml");
const CARDS: &str = include_str!("../../templates/starter/cards.csv");
pub const SCHEMA: &str = "deckle.schema.json";

/// By their paths in the new folder.
type Files = BTreeMap<String, Vec<u8>>;

/// The starter or a copy of something built in, with the JSON Schema beside it for editors.
pub fn new_game(run: &Run<'_>, name: &str, from: Option<&str>, log: &mut Log) -> Result<(), Reported> {
    let (id, mut files) = match from {
        Some(id) => (id.into(), copy(id, log)?),
        None => starter(name),
    };
    files.insert(SCHEMA.into(), schema().into_bytes());
    let outlet = Outlet::to(run, Destination { id, source: String::new() });
    files.into_iter().try_for_each(|(path, bytes)| outlet.bytes(Output::new(&path, Role::Source), bytes, log))
}

/// The starter takes its id from its folder's name, so that two of them never share their output.
fn starter(name: &str) -> (String, Files) {
    let id = file_name(&slug(name), "game");
    let typed = if id.starts_with(char::is_alphabetic) { id.clone() } else { format!("\"{id}\"") };
    let game = for_editors(&GAME.replacen("id: starter", &format!("id: {typed}"), 1));
    (id, Files::from([("game.yaml".into(), game), ("cards.csv".into(), CARDS.into())]))
}

pub fn for_editors(yaml: &str) -> Vec<u8> {
    let lines = yaml.split_inclusive('\n').filter(|line| !line.starts_with("# yaml-language-server:"));
    format!("# yaml-language-server: $schema={SCHEMA}\n{}", lines.collect::<String>()).into_bytes()
}

fn copy(id: &str, log: &mut Log) -> Result<Files, Reported> {
    let unknown = || {
        Diagnostic::error(Code::UnknownId, format!("there is no built-in game or zine `{id}`"))
            .hint(suggest(id, built_in_ids()))
    };
    let input = Input::built_in(id).ok().filter(|input| input.file.inside == "game.yaml" || Zine::is_zine_file(input));
    let input = log.ok(input.ok_or_else(unknown))?;
    let root = yaml::parse(&input.file.name, &input.file.bytes, &mut log.diagnostics)?;
    let is_zine = Zine::is_zine_file(&input);
    let mut files = Files::new();
    for path in input.folder.files().into_iter().filter(|path| *path != input.file.inside) {
        // A built-in zine shares its folder with everything else that is built in.
        if !is_zine || values(&root, None).iter().any(|(_, value)| *value == path) {
            files.insert(path.clone(), log.ok(input.folder.read(&path, limits::ASSET_BYTES))?.bytes);
        }
    }
    let mut text = String::from_utf8_lossy(&input.file.bytes).into_owned();
    if is_zine && root.get("id").is_none() {
        text = format!("id: {id}\n{text}");
    }
    files.insert(if is_zine { "zine.yaml" } else { "game.yaml" }.into(), for_editors(&text));
    files.extend(copy_themes(&root, &Library::new(None, &input.folder), log)?);
    Ok(files)
}

/// The themes that a file names, and those that they are based on.
fn copy_themes(root: &Node, library: &Library, log: &mut Log) -> Result<Files, Reported> {
    let mut files = Files::new();
    let mut themes: IndexSet<String> = themes_named(root).into_iter().collect();
    if themes.is_empty() {
        themes.insert(ROOT_THEME.into());
    }
    let mut copied = 0;
    while let Some(theme) = themes.get_index(copied).cloned() {
        copied += 1;
        for path in Library::built_in_under(&format!("themes/{theme}")) {
            let Some(file) = library.read(&path) else { continue };
            let file = log.ok(file)?;
            files.insert(format!("templates/{path}"), file.bytes.clone());
            if path.ends_with("/theme.yaml") {
                themes.extend(themes_named(&yaml::parse(&file.name, &file.bytes, &mut log.diagnostics)?));
            }
        }
    }
    Ok(files)
}

fn themes_named(root: &Node) -> Vec<String> {
    let named = values(root, None).into_iter().filter(|(key, _)| matches!(key, Some("theme" | "base")));
    named.map(|(_, name)| name.to_owned()).collect()
}

/// Every plain value under a node, with its nearest key.
fn values<'a>(node: &'a Node, key: Option<&'a str>) -> Vec<(Option<&'a str>, &'a str)> {
    match &node.value {
        Value::Empty => Vec::new(),
        Value::Scalar(text) => vec![(key, text)],
        Value::List(items) => items.iter().flat_map(|item| values(item, key)).collect(),
        Value::Map(entries) => entries.iter().flat_map(|entry| values(&entry.value, Some(&entry.key))).collect(),
    }
}
