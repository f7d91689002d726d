//! A program written against the release that added jobs in memory. It uses every item that `library-0.1.0.rs` does
//! not, and must go on compiling and passing as it is.

use std::fmt::Debug;
use std::path::PathBuf;

use deckle::{Binding, CardLayout, DealtCard, Format, Ink, Job, Length, Memory, Options, OtherOdds, Report, Tabletop};
use serde_json::json;

const GAME: &str = "\
title: Lighthouse
blocks:
  weather: {table: Weather, roll: d6, odds-for: [2d6 highest], rows: {1-2: Fog., 3-6: Wind.}}
rules: [{text: Roll for the weather.}]
materials:
  nights: {preroll: Nights, from: weather, count: 4}
  signs: {deck: Signs, pattern: {title: Sign, subtitle: At dusk, text: '{weather}', footer: Discard}}
";

fn run(job: Job<'_>, options: &Options) -> (Report, Memory) {
    let mut files = Memory::new();
    files.insert("game.yaml", GAME);
    files.insert(PathBuf::from("grammar.json"), br#"{"origin": ["Fog"]}"#.to_vec());
    let (report, made) = deckle::run(job, &files, options);
    assert!(report.files.iter().all(|file| made.get(&file.path).is_some_and(|bytes| !bytes.is_empty())));
    (report, made)
}

#[test]
fn every_job_runs_in_memory() {
    let mut options = Options::default();
    let (game, games) = ("game.yaml", &["game.yaml"]);
    let making = [
        Job::Build(games),
        Job::Deck(game),
        Job::Preroll(game),
        Job::Zine(games),
        Job::Wording(game),
        Job::Export(game, Tabletop::Foundry),
        Job::Calibrate,
        Job::New("mine", None),
        Job::Import("grammar.json"),
    ];
    for job in making {
        assert!(!run(job, &options).0.files.is_empty(), "{job:?}");
    }
    for job in [Job::Check(games), Job::List(Some(game)), Job::Odds(game), Job::Roll(game, "weather")] {
        assert!(run(job, &options).0.succeeded(), "{job:?}");
    }
    options.wording = Some("absent.yaml".into());
    for job in [Job::BuildAll, Job::CheckAll, Job::ZineAll] {
        assert!(run(job, &options).0.diagnostics.iter().any(|found| found.code == "missing-file"), "{job:?}");
    }
}

#[test]
fn memory_holds_files_by_their_paths() {
    let mut files = Memory::default();
    files.insert("a/b.txt", "one");
    let kept = files.clone();
    files.remove("a/b.txt");
    let found: [Option<&[u8]>; 2] = [files.get("a/b.txt"), kept.get("./a/b.txt")];
    assert_eq!(found, [None, Some(&b"one"[..])]);
}

#[test]
fn a_report_has_dealt_cards_and_other_odds() {
    let mut options = Options::default();
    (options.seed, options.format) = (Some("amber-otter-42".into()), Some(Format::Xlsx));
    let cards: Vec<DealtCard> = run(Job::Deck("game.yaml"), &options).0.cards;
    let card = cards.into_iter().find(|card| card.text == "Fog.").unwrap();
    let as_json = serde_json::to_value(&card).unwrap();
    let DealtCard { deck, title, subtitle, text, footer, .. } = card;
    let fields: [String; 5] = [deck, title, subtitle, text, footer];
    assert_eq!(fields, ["signs", "Sign", "At dusk", "Fog.", "Discard"]);
    assert_eq!(["deck", "title", "subtitle", "text", "footer"].map(|key| as_json[key].as_str().unwrap()), fields);

    let tables = run(Job::Odds("game.yaml"), &Options::default()).0.tables.unwrap();
    let others: Vec<OtherOdds> = tables[0].rows[0].others.clone();
    assert_eq!(serde_json::to_value(&others[0]).unwrap()["chance"], "1/9");
    let OtherOdds { roll, chance, percent, .. } = others[0].clone();
    let fields: (String, String, f64) = (roll, chance, percent);
    assert_eq!(fields, ("2d6 highest".into(), "1/9".into(), 11.11));
}

#[test]
fn every_option_keeps_its_type_and_default() {
    let it = Options::default();
    let switches: [bool; 5] =
        [it.follows_output_link, it.large_print, it.reverse_backs, it.original_pictures, it.raster];
    let for_cards: [bool; 5] = [it.even, it.repeats, it.all_columns, it.distinct, it.tuck_box];
    assert!(switches == [false; 5] && for_cards == [false; 5] && !it.spreads);
    let (lists, copies): ([Vec<String>; 3], Vec<(String, u32)>) = ([it.more_patterns, it.columns, it.cards], it.copies);
    assert!(lists.iter().all(Vec::is_empty) && copies.is_empty());
    let unset: (Option<Length>, Option<PathBuf>, [Option<String>; 2]) = (it.spine, it.keep, [it.deck_title, it.lang]);
    assert_eq!((unset, Length::mm(it.card_thickness)), ((None, None, [None, None]), 0.32));
}

#[test]
fn every_variant_keeps_its_name_and_number() {
    assert_eq!((Ink::Light as u8, Binding::Perfect as u8), (2, 3));
    assert_eq!([Format::Xlsx, Format::Epub, Format::Html].map(|it| it as u8), [3, 4, 5]);
    let layouts = [CardLayout::Game, CardLayout::FullArt, CardLayout::Oracle];
    assert_eq!((layouts.map(|it| it as u8), json!(layouts)), ([4, 5, 6], json!(["game", "full-art", "oracle"])));
}

/// The compiler checks this one.
const _: fn() = || {
    fn shared<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn copied<T: Copy>() {}

    let _ = [shared::<Memory>, shared::<Job>, copied::<Job>, shared::<DealtCard>, shared::<OtherOdds>];
    let _: fn(Job<'_>, &Memory, &Options) -> (Report, Memory) = deckle::run;
};
