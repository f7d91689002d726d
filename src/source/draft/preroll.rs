//! What a pre-roll holds.

use super::card::Card;
use super::{Name, Number, OneOrMore, Placed};
use crate::base::limits::ENTRIES;
use crate::chance::Dice;
use crate::text::Text;

words! {
    PackName { Standard, Tarot }
}

records! {
    Preroll "a pre-roll" {
        /// The id of a table: each entry is one roll on it.
        from: Option<Name>,
        /// How many entries `from` gives; 24 by default.
        count: Option<Number<1, ENTRIES>>,
        /// Chains of concealed entries, bound as one booklet.
        sequences: Vec<Sequence>,
        /// Folded slips, for what only one player may see.
        slips: Vec<Slips>,
        /// How many entries stand side by side; by default, whatever saves paper.
        columns: Option<Number<1, 6>>,
    }

    Sequence "a sequence" {
        /// Its title.
        sequence: Text,
        /// When and how to read it.
        hint: Option<Text>,
        /// How many entries; with `runs`, in each run.
        count: Number<1, ENTRIES>,
        /// How many runs, each with a start and a shuffle of its own.
        runs: Option<Number<1, 100>>,
        /// The name of a run, with `{n}` for its number.
        run: Option<Text>,
        /// Sequences and slips with the same name here draw from one shuffle in each run.
        shuffle: Option<Name>,
        /// Keeps its `count` and `runs` whatever --count says.
        fixed: bool,
        /// Prints only the titles of a table's rows, where they have them.
        brief: bool,
        /// What each entry holds.
        parts: Vec<Placed<Part>>,
        /// A second entry that each one points to, for what must be read later.
        apart: Option<Apart>,
    }

    Apart "`apart`" {
        /// What the pointer calls it.
        title: Text,
        /// What it holds.
        parts: Vec<Placed<Part>>,
    }

    Part "a part" {
        /// Its label.
        title: Option<Text>,
        /// The id of a table, or of several that read the same roll or card.
        from: OneOrMore<Name>,
        /// Dice shown as rolled: 4d6, or a list such as [d4, d6].
        dice: OneOrMore<Dice>,
        /// A card from the 52, or from the 22 major arcana.
        draw: Option<PackName>,
        /// Repeats it for each player; `{n}` in the title is their number.
        per_player: bool,
    }

    Slips "slips" {
        /// Their title.
        title: Text,
        /// When and how to open them.
        hint: Option<Text>,
        /// The name of each seat; by default, a numbered one for each player.
        seats: Vec<Text>,
        /// How many slips each seat gets in a run.
        count: Option<Number<1, 52>>,
        /// The name of a seat's slip, with `{n}` for its number.
        slip: Option<Text>,
        /// How many playing cards on a slip. In a list, the last number goes for the rest.
        cards: OneOrMore<Number<1, 52>>,
        /// Roles to deal, one to a seat. An `{id}` in their text is picked once for all.
        roles: Vec<Placed<Card>>,
        /// How many runs, each from a fresh shuffle.
        runs: Option<Number<1, 100>>,
        /// The name of a run, with `{n}` for its number.
        run: Option<Text>,
        /// Sequences and slips with the same name here draw from one shuffle in each run.
        shuffle: Option<Name>,
    }
}
