//! A folder to start from: the starter game, or a copy of something built in.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::log::Log;
use super::run::Run;
use crate::base::limits;
use crate::base::options::Options;
use crate::base::report::{OutputFile, Report};
use crate::base::{Code, Diagnostic};
use crate::files::{Input, Library};
use crate::game::zine::Zine;
use crate::game::{ROOT_THEME, file_name};
use crate::source::yaml::{self, Node, Value};

const GAME: &str = include_str!("../../templates/starter/game.yaml");
const CARDS: &str = include_str!("../../templates/starter/cards.csv");
const SCHEMA: &str = "deckle.schema.json";

/// By their paths in the new folder.
type Files = BTreeMap<String, Vec<u8>>;

/// Writes a starter game to `folder` or, given `from`, a copy of that built-in game or zine with its themes.
///
/// The JSON Schema goes beside it, for editors. No file is ever replaced: if one is in the way, none is written.
pub fn new_game(folder: &Path, from: Option<&str>, options: &Options) -> Report {
    let job = |_: &Run<'_>, log: &mut Log| {
        let (id, mut files) = match from {
            Some(id) => (id.into(), copy(id, log)?),
            None => starter(folder),
        };
        files.insert(SCHEMA.into(), super::schema().into_bytes());
        let paths = write_all(folder, &files, log)?;
        let listed = |path| OutputFile { path, role: "source", game: id.clone(), material: None, pages: None };
        log.files.extend(paths.into_iter().map(listed));
        Some(())
    };
    Run::asking(options, job).0
}

/// The starter takes its id from its folder, so that two of them never share their output.
fn starter(folder: &Path) -> (String, Files) {
    let whole = std::path::absolute(folder).unwrap_or_default();
    let id = file_name(&crate::text::slug(&whole.file_name().unwrap_or_default().to_string_lossy()), "game");
    let typed = if id.starts_with(char::is_alphabetic) { id.clone() } else { format!("\"{id}\"") };
    let game = for_editors(&GAME.replacen("id: starter", &format!("id: {typed}"), 1));
    (id, Files::from([("game.yaml".into(), game), ("cards.csv".into(), CARDS.into())]))
}

fn for_editors(yaml: &str) -> Vec<u8> {
    let lines = yaml.split_inclusive('\n').filter(|line| !line.starts_with("# yaml-language-server:"));
    format!("# yaml-language-server: $schema={SCHEMA}\n{}", lines.collect::<String>()).into_bytes()
}

fn copy(id: &str, log: &mut Log) -> Option<Files> {
    let unknown = || {
        Diagnostic::error(Code::UnknownId, format!("there is no built-in game or zine `{id}`"))
            .hint(crate::base::suggest(id, super::built_in_games()))
    };
    let input = Input::built_in(id).ok().filter(|input| input.file.inside == "game.yaml" || Zine::is_zine_file(input));
    let input = log.ok(input.ok_or_else(unknown))?;
    let root = yaml::parse(&input.file.name, &input.file.bytes, &mut log.diagnostics).ok()?;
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
    Some(files)
}

/// The themes that a file names, and those that they are based on.
fn copy_themes(root: &Node, library: &Library, log: &mut Log) -> Option<Files> {
    let mut files = Files::new();
    let mut themes: IndexSet<String> = themes_named(root).into_iter().collect();
    if themes.is_empty() {
        themes.insert(ROOT_THEME.into());
    }
    let mut copied = 0;
    while let Some(theme) = themes.get_index(copied).cloned() {
        copied += 1;
        for path in Library::built_in_under(&format!("themes/{theme}")) {
            let file = log.ok(library.read(&path)?)?;
            files.insert(format!("templates/{path}"), file.bytes.clone());
            if path.ends_with("/theme.yaml") {
                themes.extend(themes_named(&yaml::parse(&file.name, &file.bytes, &mut log.diagnostics).ok()?));
            }
        }
    }
    Some(files)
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

fn write_all(folder: &Path, files: &Files, log: &mut Log) -> Option<Vec<PathBuf>> {
    let place = |name: &String| name.split('/').fold(folder.to_owned(), |path, step| path.join(step));
    let paths: Vec<PathBuf> = files.keys().map(place).collect();
    if let Some(taken) = paths.iter().rfind(|path| path.symlink_metadata().is_ok()) {
        let error = Diagnostic::error(Code::Exists, format!("`{}` is there already", taken.display()));
        return log.fail(error.in_file(taken.to_string_lossy()).hint("Name another folder; `new` replaces nothing."));
    }
    let mut made = Vec::new();
    for (path, bytes) in paths.iter().zip(files.values()) {
        if let Err(error) = write_new(path, bytes, &mut made) {
            for path in made.iter().rev() {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            let error = Diagnostic::error(Code::Write, format!("cannot write `{}`: {}", path.display(), error.kind()));
            return log.fail(error.in_file(path.to_string_lossy()));
        }
    }
    Some(paths)
}

/// Notes in `made` each folder and file that it makes, outermost first.
fn write_new(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()).collect();
    for folder in folders.into_iter().rev().filter(|folder| !folder.exists()) {
        fs::create_dir(folder)?;
        made.push(folder.into());
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(bytes)
}
