//! The command line. It uses only what the library exports.

mod answers;
mod build;
mod calibrate;
mod check;
pub mod child;
mod deck;
mod export;
mod flags;
pub mod guard;
mod import;
mod math;
mod new;
mod observer;
mod preroll;
mod preview;
mod progress;
pub mod supervisor;
pub mod terminal;
mod wording;
mod zine;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

/// Makes sheets, boards, cards, zines and booklets of rolls from your text files and spreadsheets.
///
/// Where a command asks for a GAME, name a game file, a folder with a game.yaml in it, an id from `deckle list`, or a
/// Markdown file.
#[derive(Parser)]
#[command(
    name = "deckle",
    version,
    max_term_width = 110,
    after_help = "Example:\n  deckle list\n  deckle build --all --paper letter"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// For scripts: show a report as JSON, and nothing else on standard output
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show the built-in games, or one game's materials and tables
    #[command(after_help = "Example:\n  deckle list my-game")]
    List(answers::List),
    /// Make a game's sheets, boards and cards, and one PDF of them all to print for tonight
    #[command(after_help = "Example:\n  deckle build my-game --players 4 --paper letter")]
    Build(build::Build),
    /// Make a booklet of ready-made rolls, for playing without dice or cards
    #[command(after_help = "Example:\n  deckle preroll my-game --seed amber-otter-42 --key")]
    Preroll(preroll::Preroll),
    /// Roll on a table or list
    #[command(after_help = "Example:\n  deckle roll my-game omens --count 3")]
    Roll(answers::Roll),
    /// Show the exact chance of every row of every table
    #[command(after_help = "Example:\n  deckle odds my-game")]
    Odds(answers::Odds),
    /// Make cards from a spreadsheet, or a game's decks
    #[command(after_help = "Examples:\n  deckle deck cards.csv --size tarot\n  \
                      deckle deck lists.csv --pattern \"{who} wants {what}\" --draw 54")]
    Deck(deck::Deck),
    /// Make a zine: a PDF to read, and one to print and fold
    #[command(after_help = "Example:\n  deckle zine anthology --signature 4")]
    Zine(zine::Zine),
    /// Look for mistakes, without making any files
    #[command(after_help = "Example:\n  deckle check my-game cards.csv")]
    Check(check::Check),
    /// Start a game of your own, or copy a built-in one
    #[command(after_help = "Example:\n  deckle new my-game")]
    New(new::New),
    /// Turn random tables from other tools (Tracery or Datasworn) into a game folder
    #[command(after_help = "Example:\n  deckle import grammar.json")]
    Import(import::Import),
    /// Show the pages in your browser, and update them whenever you save
    #[command(after_help = "Example:\n  deckle preview my-game")]
    Preview(preview::Preview),
    /// Write all of a game's text to one file, to reword or translate
    #[command(after_help = "Example:\n  deckle wording my-game")]
    Wording(wording::Wording),
    /// Write a game's tables for a virtual tabletop
    #[command(after_help = "Example:\n  deckle export my-game --to foundry")]
    Export(export::Export),
    /// Make a test page for lining up the fronts and backs that your printer prints
    #[command(after_help = "Example:\n  deckle calibrate --paper letter")]
    Calibrate(calibrate::Calibrate),
    /// List the built-in icons
    #[command(after_help = "Example:\n  deckle icons skull")]
    Icons {
        /// Only those with this in their name
        word: Option<String>,
    },
    /// Show the JSON Schema of game and zine files, which lets an editor suggest keys
    #[command(after_help = "Example:\n  deckle schema > deckle.schema.json")]
    Schema,
    /// Show a script that lets your terminal complete Deckle's commands
    #[command(after_help = "Example:\n  deckle completions bash > deckle.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn reads_settings(&self) -> bool {
        matches!(
            self,
            Self::Build(_)
                | Self::Preroll(_)
                | Self::Deck(_)
                | Self::Zine(_)
                | Self::Check(_)
                | Self::Preview(_)
                | Self::Calibrate(_)
        )
    }
}

/// Capitals do not matter in an option's fixed choices.
fn arguments() -> ArgMatches {
    let forgiving = |command: clap::Command| {
        command.mut_args(|flag| if flag.get_possible_values().is_empty() { flag } else { flag.ignore_case(true) })
    };
    Cli::command().mut_subcommands(forgiving).try_get_matches().unwrap_or_else(|mut error| {
        let is_word = error.get(ContextKind::InvalidArg).is_some_and(|typed| !typed.to_string().starts_with('-'));
        if error.kind() == ErrorKind::UnknownArgument && is_word {
            let tip = "put straight quotes around anything with a space in it, as in \"my cards.csv\"";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    })
}

pub fn run() -> ExitCode {
    let matches = arguments();
    let Cli { command, json } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let named = matches.subcommand().and_then(|(_, flags)| flags.try_get_one::<PathBuf>("out").ok()?).cloned();
    let out = named.or_else(|| Some(deckle::Options::default().out).filter(|out| !out.is_symlink()));
    guard::quiet_panics();
    let _ = ctrlc::set_handler(|| {
        deckle::internal::abandon();
        supervisor::dismiss_and_wait();
        std::process::exit(child::INTERRUPTED.into());
    });
    guard::caught(|| dispatch(command, out.as_deref(), json)).unwrap_or_else(|report| terminal::show(&report, json))
}

fn dispatch(command: Command, out: Option<&Path>, json: bool) -> ExitCode {
    if command.reads_settings()
        && let Some(report) = flags::broken_settings()
    {
        return terminal::show(&report, json);
    }
    match command {
        Command::List(list) => guard::run(|| list.run(), out, json),
        Command::Roll(roll) => guard::run(|| roll.run(), out, json),
        Command::Odds(odds) => guard::run(|| odds.run(), out, json),
        Command::Build(build) => guard::run(|| build.run(), out, json),
        Command::Preroll(preroll) => guard::run(|| preroll.run(), out, json),
        Command::Deck(deck) => guard::run(|| deck.run(), out, json),
        Command::Zine(zine) => guard::run(|| zine.run(), out, json),
        Command::Check(check) => guard::run(|| check.run(), out, json),
        Command::Wording(wording) => guard::run(|| wording.run(), out, json),
        Command::Export(export) => guard::run(|| export.run(), out, json),
        Command::Calibrate(calibrate) => guard::run(|| calibrate.run(), out, json),
        Command::New(new) => guard::run(|| new.run(), out, json),
        Command::Import(import) => guard::run(|| import.run(), out, json),
        Command::Preview(preview) => preview.run(json),
        Command::Icons { word } => terminal::print(&answers::icons(word.as_deref(), json)),
        Command::Schema => terminal::print(&deckle::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "deckle", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))
        }
    }
}
