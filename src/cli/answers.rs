//! The commands that answer in the terminal: `list`, `odds`, `roll` and `icons`.

use std::fmt::Write;

use clap::Args;
use deckle::{GameInfo, OtherOdds, Report, Rolled, TableOdds};

use super::flags::{Reading, at_least_one};

#[derive(Args)]
pub struct List {
    /// A game file, a folder with a game.yaml in it, an id from `deckle list`, or a Markdown file
    game: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args)]
pub struct Odds {
    /// A game file, a folder with a game.yaml in it, an id from `deckle list`, or a Markdown file
    game: String,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args)]
pub struct Roll {
    /// A game file, a folder with a game.yaml in it, an id from `deckle list`, or a Markdown file
    game: String,
    /// The id of a table or list; `deckle list GAME` shows them
    table: String,
    /// How many times
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    count: Option<u32>,
    /// Any word. The same word gives the same results [default: a new one each time]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

impl List {
    pub fn run(self) -> Report {
        deckle::list(self.game.as_deref(), &self.reading.options())
    }
}

impl Odds {
    pub fn run(self) -> Report {
        deckle::odds(&self.game, &self.reading.options())
    }
}

impl Roll {
    pub fn run(self) -> Report {
        let mut options = self.reading.options();
        options.count = self.count;
        options.seed = self.seed;
        deckle::roll(&self.game, &self.table, &options)
    }
}

pub fn icons(word: Option<&str>, json: bool) -> String {
    let word = word.unwrap_or_default().trim().to_lowercase().replace(' ', "-");
    let names: std::collections::BTreeSet<&str> =
        deckle::internal::icons().filter(|name| name.contains(&word)).collect();
    if json {
        let mut report = serde_json::json!(Report::default());
        report["icons"] = names.into_iter().collect();
        return format!("{report:#}\n");
    }
    if names.is_empty() {
        anstream::eprintln!("No icon has that in its name.");
    }
    names.into_iter().flat_map(|name| [name, "\n"]).collect()
}

/// What a report answers, if it was a question.
pub fn describe(report: &Report) -> String {
    let mut text = String::new();
    write_report(&mut text, report).expect("a string takes all text");
    text
}

fn write_report(out: &mut String, report: &Report) -> std::fmt::Result {
    let games = report.games.as_deref().unwrap_or_default();
    for game in games {
        write_game(out, game)?;
        writeln!(out)?;
    }
    if let [game] = games {
        write_contents(out, game)?;
    }
    for table in report.tables.iter().flatten() {
        write_odds(out, table)?;
    }
    for Rolled { roll, text, .. } in report.rolls.iter().flatten() {
        writeln!(out, "{roll:>4}  {}", one_line(text))?;
    }
    Ok(())
}

fn one_line(text: &str) -> String {
    text.replace('\n', " · ")
}

fn write_game(out: &mut String, game: &GameInfo) -> std::fmt::Result {
    let gm = game.gm.as_ref().map_or("no GM".into(), |gm| format!("one is {gm}"));
    let players = game.players.as_ref().map(|players| format!("{players} players, {gm}"));
    let facts: Vec<&str> = players.iter().chain(&game.tools).map(String::as_str).collect();
    writeln!(out, "{:<22} {}", game.id, game.title)?;
    let needs = (!game.needs.is_empty()).then(|| format!("Needs: {}", game.needs.join("; ")));
    let lines = [game.tagline.clone(), Some(facts.join(" · ")), needs];
    for line in lines.into_iter().flatten().filter(|line| !line.is_empty()) {
        writeln!(out, "{:<22} {}", "", one_line(&line))?;
    }
    Ok(())
}

fn write_contents(out: &mut String, game: &GameInfo) -> std::fmt::Result {
    writeln!(out, "Materials")?;
    for material in &game.materials {
        writeln!(out, "  {:<20} {:<8} {}", material.id, material.kind, material.title)?;
    }
    writeln!(out, "\nTables")?;
    for table in &game.tables {
        writeln!(out, "  {:<20} {}", table.id, table.title)?;
    }
    Ok(())
}

fn write_odds(out: &mut String, table: &TableOdds) -> std::fmt::Result {
    const BAR: usize = 20;
    writeln!(out, "{} ({})", table.title, table.id)?;
    let widest = |width: &dyn Fn(&deckle::RowOdds) -> usize| table.rows.iter().map(width).max().unwrap_or(0).min(24);
    let (key_width, chance_width) = (
        widest(&|row| row.key.chars().count()),
        widest(&|row| {
            row.others.iter().map(|other| &other.chance).chain(&row.chance).map(String::len).max().unwrap_or(0)
        }),
    );
    let likeliest = table.rows.iter().filter_map(|row| row.percent).fold(0.01, f64::max);
    for row in &table.rows {
        let text = one_line(&row.text);
        let text = text.char_indices().nth(48).map_or(text.clone(), |(at, _)| format!("{}…", &text[..at]));
        match (&row.chance, row.percent) {
            (Some(chance), Some(percent)) => {
                let bar = "█".repeat((percent / likeliest * BAR as f64).ceil() as usize);
                writeln!(
                    out,
                    "  {:>key_width$}  {chance:>chance_width$}  {percent:>6.2} %  {bar:<BAR$}  {text}",
                    row.key
                )?;
            }
            _ => writeln!(out, "  {:>key_width$}  no fixed odds  {text}", row.key)?,
        }
        for OtherOdds { roll, chance, percent, .. } in &row.others {
            writeln!(out, "  {:key_width$}  {chance:>chance_width$}  {percent:>6.2} %  with {roll}", "")?;
        }
    }
    writeln!(out)
}
