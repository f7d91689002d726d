//! A program written against release 0.1.0. It uses every item that the release promised, and must go on compiling
//! and passing as it is. `internal`, `Options::progress` and `clap::ValueEnum` were no part of the promise.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use deckle::{
    ArtFit, Backs, Binding, CardLayout, Diagnostic, Flip, Format, GameInfo, Ink, Length, MaterialInfo, Options,
    OutputFile, Report, Rolled, RowOdds, Severity, Size, TableInfo, TableOdds, Tabletop,
};
use serde::Serialize;
use serde_json::{Value, json};

const GAME: &str = "\
title: Lighthouse
tagline: Keep it lit.
players: 2-4
gm: Sea
tools: Dice
needs: [A pencil]
blocks:
  weather: {table: Weather, roll: d6, rows: {1-2: Fog., 3-6: '**Wind.**'}}
rules: [{text: Roll for the weather.}]
materials:
  keeper: {sheet: Keeper, blocks: [{field: Name}]}
  ships: {deck: Ships, cards: [Brig, Sloop]}
  nights: {preroll: Nights, from: weather, count: 4}
";

/// A folder with a game in it, the game's path, and options that write there.
fn lighthouse(text: &str) -> (tempfile::TempDir, String, Options) {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game.yaml");
    std::fs::write(&game, text).unwrap();
    let mut options = Options::default();
    options.out = folder.path().join("out");
    (folder, game.to_str().unwrap().to_owned(), options)
}

/// The roles of the files of a job that went well, all of which are on disk.
#[track_caller]
fn roles(report: Report) -> Vec<&'static str> {
    assert!(report.succeeded(), "{report:?}");
    assert!(report.files.iter().all(|file| file.path.is_file()));
    report.files.into_iter().map(|file| file.role).collect()
}

fn as_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// Later releases may add fields to what is serialized.
#[track_caller]
fn assert_holds(value: impl Serialize, fields: Value) {
    let value = as_json(value);
    for (key, expected) in fields.as_object().unwrap() {
        assert_eq!(value.get(key), Some(expected), "{key}");
    }
}

#[test]
fn the_jobs_that_write_files() {
    let (folder, game, mut options) = lighthouse(GAME);
    assert!(roles(deckle::check(&[&game], &options)).is_empty() && !options.out.exists());
    assert!(roles(deckle::build(&[game.as_str()], &options)).contains(&"pack"));
    assert_eq!(roles(deckle::deck(&game, &options)), ["sheets"]);
    assert!(roles(deckle::zine(std::slice::from_ref(&game), &options)).contains(&"imposed"));
    assert_eq!(roles(deckle::wording(&game, &options)), ["export"]);
    assert_eq!(roles(deckle::export(&game, Tabletop::Foundry, &options)), ["export"]);
    assert_eq!(roles(deckle::calibrate(&options)).len(), 1);
    assert!(roles(deckle::new_game(&folder.path().join("new"), None, &options)).contains(&"source"));
    assert!(roles(deckle::new_game(&folder.path().join("copy"), Some("interment"), &options)).contains(&"source"));

    options.seed = Some("amber-otter-42".into());
    options.key = true;
    let preroll = deckle::preroll(&game, &options);
    assert_eq!(preroll.seed.as_deref(), Some("amber-otter-42"));
    assert!(roles(preroll).contains(&"key"));

    options.only = vec!["keeper".into()];
    let files: Vec<OutputFile> = deckle::build(&[game], &options).files;
    let OutputFile { path, role, game, material, pages, .. } = files[0].clone();
    let fields: (PathBuf, &'static str, String, Option<String>, Option<usize>) = (path, role, game, material, pages);
    let path = options.out.join("lighthouse").join("keeper.pdf");
    assert_eq!(fields, (path.clone(), "material", "lighthouse".into(), Some("keeper".into()), Some(1)));
    let fields = json!({"path": path, "role": "material", "game": "lighthouse", "material": "keeper", "pages": 1});
    assert_holds(&files[0], fields);
}

/// Printing every built-in game takes long, so these are stopped by a file that is not there.
#[test]
fn the_jobs_for_all_built_in_games() {
    let (folder, _, mut options) = lighthouse(GAME);
    options.wording = Some(folder.path().join("absent.yaml"));
    let jobs: [fn(&Options) -> Report; 3] = [deckle::build_all, deckle::check_all, deckle::zine_all];
    for report in jobs.map(|job| job(&options)) {
        assert!(!report.succeeded() && report.files.is_empty());
        assert!(report.diagnostics.iter().any(|found| found.code == "missing-file"), "{report:?}");
    }
}

#[test]
fn the_functions_keep_their_types() {
    let _: [fn(&str, &Options) -> Report; 4] = [deckle::deck, deckle::preroll, deckle::odds, deckle::wording];
    let _: [fn(&[String], &Options) -> Report; 3] = [deckle::build, deckle::check, deckle::zine];
    let _: fn(&Options) -> Report = deckle::calibrate;
    let _: fn(Option<&str>, &Options) -> Report = deckle::list;
    let _: fn(&str, &str, &Options) -> Report = deckle::roll;
    let _: fn(&str, Tabletop, &Options) -> Report = deckle::export;
    let _: fn(&Path, Option<&str>, &Options) -> Report = deckle::new_game;
    let _: fn(&Report) -> bool = Report::succeeded;
    let _: fn(&Diagnostic, bool) -> String = Diagnostic::render;
    let _: fn(Length) -> f64 = Length::mm;
    let schema: fn() -> String = deckle::schema;
    assert!(serde_json::from_str::<Value>(&schema()).unwrap()["definitions"].is_object());
}

#[test]
fn a_game_is_listed() {
    let (_folder, game, options) = lighthouse(GAME);
    let games: Option<Vec<GameInfo>> = deckle::list(Some(&game), &options).games;
    let info = games.unwrap().remove(0);
    assert_holds(&info, json!({"id": "lighthouse", "players": "2-4", "gm": "Sea", "needs": ["A pencil"]}));
    let GameInfo { id, title, tagline, players, gm, tools, needs, materials, tables, .. } = info;
    let (names, needs): ([String; 2], Vec<String>) = ([id, title], needs);
    assert_eq!(names, ["lighthouse", "Lighthouse"]);
    assert_eq!(needs, ["A pencil"]);
    let facts: [Option<String>; 4] = [tagline, players, gm, tools];
    assert_eq!(facts.map(Option::unwrap), ["Keep it lit.", "2-4", "Sea", "Dice"]);

    let (materials, tables): (Vec<MaterialInfo>, Vec<TableInfo>) = (materials, tables);
    assert_holds(&materials[1], json!({"id": "ships", "kind": "deck", "title": "Ships"}));
    let MaterialInfo { id, kind, title, .. } = materials[0].clone();
    let fields: (String, &'static str, String) = (id, kind, title);
    assert_eq!(fields, ("keeper".into(), "sheet", "Keeper".into()));
    assert_holds(&tables[0], json!({"id": "weather", "title": "Weather"}));
    let TableInfo { id, title, .. } = tables[0].clone();
    let fields: [String; 2] = [id, title];
    assert_eq!(fields, ["weather", "Weather"]);

    assert!(deckle::list(None, &options).games.unwrap().iter().any(|game| game.id == "the-lodger"));
}

#[test]
fn a_table_has_odds_and_rolls() {
    let (_folder, game, mut options) = lighthouse(GAME);
    let tables: Option<Vec<TableOdds>> = deckle::odds(&game, &options).tables;
    let table = tables.unwrap().remove(0);
    assert_holds(&table, json!({"id": "weather", "title": "Weather"}));
    let TableOdds { id, title, rows, .. } = table;
    let (names, rows): ([String; 2], Vec<RowOdds>) = ([id, title], rows);
    assert_eq!(names, ["weather", "Weather"]);
    assert_holds(&rows[0], json!({"key": "1-2", "chance": "1/3", "percent": 33.33, "text": "Fog."}));
    let RowOdds { key, chance, percent, text, .. } = rows[1].clone();
    let fields: (String, Option<String>, Option<f64>, String) = (key, chance, percent, text);
    assert_eq!(fields, ("3-6".into(), Some("2/3".into()), Some(66.67), "Wind.".into()));

    (options.seed, options.count) = (Some("amber-otter-42".into()), Some(3));
    let rolls: Option<Vec<Rolled>> = deckle::roll(&game, "weather", &options).rolls;
    let rolls = rolls.unwrap();
    assert_holds(&rolls[0], json!({"roll": "2", "text": "Fog."}));
    let fields: Vec<[String; 2]> = rolls.into_iter().map(|Rolled { roll, text, .. }| [roll, text]).collect();
    assert_eq!(fields, [["2", "Fog."], ["5", "Wind."], ["1", "Fog."]]);
}

#[test]
fn a_mistake_is_a_diagnostic() {
    let (_folder, game, options) = lighthouse("title: Lighthouse\ntaglin: Keep it lit.\n");
    let report = deckle::check(&[&game], &options);
    assert!(!report.succeeded());
    let diagnostics: Vec<Diagnostic> = report.diagnostics;
    let mut found = diagnostics[0].clone();
    assert_holds(&found, json!({"severity": "error", "code": "unknown-key", "file": game, "line": 2, "column": 1}));
    assert!(found.render(false).contains("taglin: Keep it lit.") && !found.render(false).contains('\u{1B}'));
    assert!(found.render(true).contains('\u{1B}'));

    let Diagnostic { severity, code, message, file, line, column, .. } = found.clone();
    let fields: (Severity, &'static str, Option<String>, Option<usize>, Option<usize>) =
        (severity, code, file, line, column);
    assert_eq!(fields, (Severity::Error, "unknown-key", Some(game), Some(2), Some(1)));
    assert!(String::as_str(&message).contains("tagline"));

    // The fields are public, so a program may also change them.
    (found.severity, found.code, found.message) = (Severity::Note, "my-own-code", "Never mind.".into());
    assert!(found.render(false).starts_with("note[my-own-code]: Never mind."));
    let mut report = Report::default();
    assert_eq!(as_json(&report), json!({"seed": null, "files": [], "diagnostics": []}));
    report.diagnostics.push(found);
    assert!(report.succeeded());
    report.diagnostics[0].severity = Severity::Error;
    assert!(!report.succeeded());
}

#[test]
fn every_option_keeps_its_type_and_default() {
    let options = Options::default();
    let (out, paper, ink, dpi): (PathBuf, Size, Ink, f64) = (options.out, options.paper, options.ink, options.dpi);
    assert_eq!((out, paper, ink, dpi), ("output".into(), "a4".parse().unwrap(), Ink::Color, 300.0));
    let switches: [bool; 5] = [options.force, options.two_sided, options.prefilled, options.key, options.fillable];
    assert_eq!(switches, [false; 5]);
    let lengths: [Length; 4] = [options.back_right, options.back_down, options.creep, options.gutter];
    assert_eq!(lengths.map(Length::mm), [0.0; 4]);
    let (font_paths, only): (Vec<PathBuf>, Vec<String>) = (options.font_paths, options.only);
    assert!(font_paths.is_empty() && only.is_empty());

    fn unset<T>(values: impl IntoIterator<Item = Option<T>>) -> bool {
        values.into_iter().all(|value| value.is_none())
    }
    assert!(unset::<String>([options.seed, options.theme, options.pattern, options.worksheet]));
    assert!(unset::<String>([options.preset, options.base_url]));
    assert!(unset::<PathBuf>([options.wording, options.templates, options.template, options.icc]));
    assert!(unset::<PathBuf>([options.changed_since]));
    assert!(unset::<u32>([options.players, options.count]) && unset::<usize>([options.signature, options.draw]));
    assert!(unset::<Size>([options.page, options.size]) && unset::<Length>([options.bleed]));
    assert!(unset::<Format>([options.format]) && unset::<Flip>([options.flip]) && unset::<Binding>([options.binding]));
    assert!(unset::<Backs>([options.backs]) && unset::<CardLayout>([options.layout]));
    assert!(unset::<ArtFit>([options.art_fit]));
}

#[test]
fn every_variant_keeps_its_name_and_number() {
    assert_eq!([Ink::Color, Ink::Mono].map(|it| it as u8), [0, 1]);
    assert_eq!([Format::Pdf, Format::Png, Format::Svg].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Binding::Saddle, Binding::Mini, Binding::None].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Backs::Duplex, Backs::Fold, Backs::None].map(|it| it as u8), [0, 1, 2]);
    assert_eq!(Tabletop::Foundry as u8, 0);

    let flips = [Flip::LongEdge, Flip::ShortEdge];
    assert_eq!(flips.map(|it| it as u8), [0, 1]);
    assert_eq!(flips.map(|it| it.to_string()), ["long edge", "short edge"]);
    let layouts = [CardLayout::Prompt, CardLayout::Art, CardLayout::Playing, CardLayout::Tarot];
    assert_eq!(layouts.map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!(as_json(layouts), json!(["prompt", "art", "playing", "tarot"]));
    let fits = [ArtFit::Fit, ArtFit::Fill];
    assert_eq!((fits.map(|it| it as u8), as_json(fits)), ([0, 1], json!(["fit", "fill"])));
    let severities = [Severity::Error, Severity::Warning, Severity::Note];
    assert_eq!((severities.map(|it| it as u8), as_json(severities)), ([0, 1, 2], json!(["error", "warning", "note"])));
    assert!(severities.is_sorted());
}

#[test]
fn lengths_and_sizes_are_read_as_typed() {
    let (inch, refused): (Length, Result<Length, String>) = ("1in".parse().unwrap(), Length::from_str("far"));
    assert!(refused.is_err() && inch > Length::default() && Ok(inch) == "25,4 mm".parse());
    assert_eq!((inch.mm(), as_json(inch)), (25.4, json!(25.4)));
    let (size, refused): (Size, Result<Size, String>) = ("70x100mm".parse().unwrap(), Size::from_str("big"));
    assert!(refused.is_err() && Ok(size) == "7x10cm".parse());
    assert_eq!((size.to_string(), as_json(size)), ("70 × 100 mm".into(), json!({"width": 70.0, "height": 100.0})));
}

/// The compiler checks this one.
const _: fn() = || {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Serialize + 'static>() {}
    fn choice<T: Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn measure<T: Copy + PartialEq + FromStr<Err = String>>() {}
    fn default<T: Default>() {}
    fn display<T: Display>() {}
    fn ordered<T: Ord + Hash>() {}

    let _ = [shared::<Options>, default::<Options>, data::<Report>, default::<Report>, data::<Diagnostic>];
    let _ = [data::<OutputFile>, data::<GameInfo>, data::<MaterialInfo>, data::<TableInfo>];
    let _ = [data::<TableOdds>, data::<RowOdds>, data::<Rolled>];
    let _ = [data::<Length>, measure::<Length>, default::<Length>, data::<Size>, measure::<Size>, display::<Size>];
    let _ = [choice::<Ink>, choice::<Format>, choice::<Binding>, choice::<Backs>, choice::<Tabletop>];
    let _ = [choice::<Flip>, display::<Flip>, choice::<Severity>, data::<Severity>, ordered::<Severity>];
    let _ = [choice::<CardLayout>, data::<CardLayout>, choice::<ArtFit>, data::<ArtFit>];
};
