//! `deckle build`

use clap::{Args, value_parser};
use deckle::Report;

use super::flags::{Players, Printing, at_least_one};

#[derive(Args)]
pub struct Build {
    /// Game files, folders with a game.yaml in them, or ids from `deckle list`
    #[arg(value_name = "GAME", required_unless_present = "all", conflicts_with = "all")]
    games: Vec<String>,
    /// All the built-in games. With --players, only those for that many players
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    players: Players,
    /// Make only these materials, and no pack. `deckle list GAME` shows their ids
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    only: Vec<String>,
    /// How many copies go in the pack, such as rules=4,cover=0. Name a material's id, `rules`, or `cover` for the first
    /// page
    #[arg(long, value_name = "ID=N,…", value_delimiter = ',', value_parser = copies, conflicts_with = "only")]
    copies: Vec<(String, u32)>,
    /// Whether the pack is printed on one side of the paper or on two [default: 1]
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    sides: Option<u8>,
    /// Any word. Adds a booklet of ready-made rolls, and any decks that are dealt by chance. The same word gives the
    /// same results
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// With --seed, how many rolls the booklet has or, in some games, how many whole games it lasts [default: as the
    /// game says]
    #[arg(long, value_name = "N", value_parser = at_least_one, requires = "seed")]
    count: Option<u32>,
    /// With --seed, tick the choices on character sheets by chance, for a quick start
    #[arg(long, requires = "seed")]
    prefilled: bool,
    /// Make sheets that players can fill in on a screen
    #[arg(long)]
    fillable: bool,
    #[command(flatten)]
    printing: Printing,
}

impl Build {
    pub fn run(self) -> Report {
        let mut options = self.printing.options();
        options.players = self.players.count;
        options.only = self.only;
        options.two_sided = self.sides.map_or(options.two_sided, |sides| sides == 2);
        options.seed = self.seed;
        options.copies = self.copies;
        options.count = self.count;
        options.prefilled = self.prefilled;
        options.fillable = self.fillable;
        if self.all { deckle::build_all(&options) } else { deckle::build(&self.games, &options) }
    }
}

fn copies(typed: &str) -> Result<(String, u32), &'static str> {
    let read = typed.split_once('=').and_then(|(id, count)| Some((id.trim().to_owned(), count.trim().parse().ok()?)));
    read.ok_or("give a material's id and a whole number, such as resident=3")
}
