//! The command line. It uses only the library's public API.

mod answers;
mod flags;
mod jobs;
mod shop;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Turns YAML game data and spreadsheets into sheets, boards, cards, zines and pre-rolled booklets.
///
/// GAME is a YAML file, a folder that holds game.yaml, or the id of a built-in game.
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
    /// Print a report as JSON, alone on standard output
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show the built-in games, or one game's materials and tables
    #[command(after_help = "Example:\n  deckle list my-game")]
    List(answers::List),
    /// Make every material of a game, and one pack to print for tonight
    #[command(after_help = "Example:\n  deckle build my-game --players 4 --paper letter")]
    Build(jobs::Build),
    /// Make the booklet that stands in for dice and cards
    #[command(after_help = "Example:\n  deckle preroll my-game --seed amber-otter-42 --key")]
    Preroll(jobs::Preroll),
    /// Roll on a table
    #[command(after_help = "Example:\n  deckle roll my-game omens --count 3")]
    Roll(answers::Roll),
    /// Show the exact chance of every row of every table
    #[command(after_help = "Example:\n  deckle odds my-game")]
    Odds(answers::Odds),
    /// Make cards from a spreadsheet, or a game's decks
    #[command(
        after_help = "Examples:\n  deckle deck cards.csv --size tarot\n  deckle deck lists.csv --pattern '{who} wants {what}' --draw 54"
    )]
    Deck(jobs::Deck),
    /// Make a zine: a PDF to read, and one to print and fold
    #[command(after_help = "Example:\n  deckle zine anthology --signature 4")]
    Zine(jobs::Zine),
    /// Find everything that a build would find, and write nothing
    #[command(after_help = "Example:\n  deckle check my-game cards.csv")]
    Check(jobs::Check),
    /// Write all of a game's text to one file, to reword or translate
    #[command(after_help = "Example:\n  deckle wording my-game")]
    Wording(jobs::Wording),
    /// Write a game's tables for a virtual tabletop
    #[command(after_help = "Example:\n  deckle export my-game --to foundry")]
    Export(shop::Export),
    /// Make a test sheet that measures how your printer lays the back of a page
    #[command(after_help = "Example:\n  deckle calibrate --paper letter")]
    Calibrate(shop::Calibrate),
    /// List the built-in icons
    #[command(after_help = "Example:\n  deckle icons skull")]
    Icons {
        /// Only those with this in their name
        word: Option<String>,
    },
    /// Print the JSON Schema of game and zine files
    #[command(after_help = "Example:\n  deckle schema > deckle.schema.json")]
    Schema,
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  deckle completions bash > deckle.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn reads_settings(&self) -> bool {
        let answers = matches!(self, Self::List(_) | Self::Roll(_) | Self::Odds(_) | Self::Icons { .. });
        !answers && !matches!(self, Self::Wording(_) | Self::Export(_) | Self::Schema | Self::Completions { .. })
    }
}

pub fn run() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    if let Some(report) = command.reads_settings().then(flags::broken_settings).flatten() {
        return terminal::show(&report, json);
    }
    // Typst recurses deeply on nested layouts. If a pool exists already, it will do.
    let _ = rayon::ThreadPoolBuilder::new().stack_size(32 << 20).build_global();
    let _ = ctrlc::set_handler(|| {
        deckle::abandon();
        std::process::exit(130);
    });
    let report = match command {
        Command::List(list) => list.run(),
        Command::Roll(roll) => roll.run(),
        Command::Odds(odds) => odds.run(),
        Command::Build(build) => build.run(),
        Command::Preroll(preroll) => preroll.run(),
        Command::Deck(deck) => deck.run(),
        Command::Zine(zine) => zine.run(),
        Command::Check(check) => check.run(),
        Command::Wording(wording) => wording.run(),
        Command::Export(export) => export.run(),
        Command::Calibrate(calibrate) => calibrate.run(),
        Command::Icons { word } => return terminal::print(&answers::icons(word.as_deref())),
        Command::Schema => return terminal::print(&deckle::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "deckle", &mut script);
            return terminal::print(&String::from_utf8_lossy(&script));
        }
    };
    terminal::show(&report, json)
}
