//! Pre-rolls: what each entry and slip holds.

mod deal;
pub mod scatter;

use std::sync::Arc;

pub use deal::{Chain, Dealt, Shown, Slip};

use super::Table;
use super::deck::{Card, Pattern};
use super::resolver::Resolver;
use crate::chance::{Dice, Pack};
use crate::diagnostic::Diagnostic;
use crate::source::draft::Placed;
use crate::source::draft::preroll::{self as draft, PackName};
use crate::text::Text;

pub struct Preroll {
    pub sequences: Vec<Sequence>,
    pub slips: Vec<Slips>,
    pub columns: Option<u32>,
}

pub struct Sequence {
    pub title: Text,
    pub hint: Option<Text>,
    pub run: Option<Text>,
    pub apart: Option<(Text, Vec<Part>)>,
    count: u32,
    runs: Option<u32>,
    shuffle: Option<String>,
    parts: Vec<Part>,
    /// The table of a plain `from`, whose own rolls these entries are.
    from: Option<Arc<Table>>,
}

pub struct Part {
    title: Option<Text>,
    tables: Vec<Arc<Table>>,
    draw: Draw,
    per_player: bool,
}

enum Draw {
    Dice(Vec<Dice>),
    Card(Pack),
}

pub struct Slips {
    pub declared: draft::Slips,
    roles: Option<Pattern>,
}

impl Preroll {
    pub fn resolve(preroll: &draft::Preroll, title: &Text, resolver: &mut Resolver<'_>) -> Option<Self> {
        let mut sequences = Vec::new();
        if let Some(id) = &preroll.from {
            let table = resolver.table(id)?;
            Draw::of(&table).or_else(|| resolver.fail(not_by_chance(&table).at(&id.at)))?;
            let count = preroll.count.map_or(24, |count| count.count());
            let title = table.title.clone();
            sequences.push(Some(Sequence {
                title,
                hint: None,
                run: None,
                apart: None,
                count,
                runs: None,
                shuffle: None,
                parts: Vec::new(),
                from: Some(table),
            }));
        } else if preroll.count.is_some() || (preroll.sequences.is_empty() && preroll.slips.is_empty()) {
            let error =
                Diagnostic::error("invalid", "a pre-roll needs `from` and `count`, or else `sequences` or `slips`");
            return resolver.fail(error.at(&title.at).hint("Start with `from:` and the id of a table."));
        }
        sequences.extend(preroll.sequences.iter().map(|sequence| Sequence::resolve(sequence, resolver)));
        let slips: Vec<_> = preroll.slips.iter().map(|slips| Slips::resolve(slips, resolver)).collect();
        // Streams are named by title, so two with one title would get the same dice.
        let titles: Vec<&Text> = preroll
            .sequences
            .iter()
            .map(|sequence| &sequence.sequence)
            .chain(preroll.slips.iter().map(|slips| &slips.title))
            .collect();
        if let Some((_, twin)) = titles
            .iter()
            .enumerate()
            .find(|(at, title)| titles[..*at].iter().any(|earlier| earlier.original == title.original))
        {
            return resolver.reader.invalid(&twin.at, "each sequence and set of slips needs a title of its own".into());
        }
        let columns = preroll.columns.map(|columns| columns.count());
        Some(Self {
            sequences: sequences.into_iter().collect::<Option<_>>()?,
            slips: slips.into_iter().collect::<Option<_>>()?,
            columns,
        })
    }
}

fn not_by_chance(table: &Table) -> Diagnostic {
    Diagnostic::error("invalid", format!("`{}` cannot be pre-rolled, since no one roll or card decides it", table.id))
        .hint("Pre-roll the dice themselves, with `dice`, and let the players read the table.")
}

impl Draw {
    fn of(table: &Table) -> Option<Self> {
        table.roll.pack().map(Self::Card).or_else(|| Some(Self::Dice(vec![table.roll.dice()?])))
    }
}

impl Sequence {
    fn resolve(sequence: &draft::Sequence, resolver: &mut Resolver<'_>) -> Option<Self> {
        let mut parts = |parts: &[Placed<draft::Part>]| {
            super::block::check_items(parts.len(), "parts", &sequence.sequence.at, resolver)?;
            parts
                .iter()
                .map(|part| Part::resolve(part, resolver))
                .collect::<Vec<_>>()
                .into_iter()
                .collect::<Option<Vec<_>>>()
        };
        Some(Self {
            title: sequence.sequence.clone(),
            hint: sequence.hint.clone(),
            run: sequence.run.clone(),
            count: sequence.count.count(),
            runs: sequence.runs.map(|runs| runs.count()),
            shuffle: sequence.shuffle.as_ref().map(|name| name.value.clone()),
            parts: parts(&sequence.parts)?,
            apart: match &sequence.apart {
                Some(apart) => Some((apart.title.clone(), parts(&apart.parts)?)),
                None => None,
            },
            from: None,
        })
    }
}

impl Part {
    fn resolve(Placed { value: part, at }: &Placed<draft::Part>, resolver: &mut Resolver<'_>) -> Option<Self> {
        let tables = part.from.0.iter().map(|id| resolver.table(id)).collect::<Option<Vec<_>>>()?;
        let draw = match (&tables[..], &part.dice.0[..], part.draw) {
            ([first, others @ ..], [], None) => {
                if others
                    .iter()
                    .any(|table| (table.roll.pack(), table.roll.dice()) != (first.roll.pack(), first.roll.dice()))
                {
                    return resolver.reader.invalid(
                        at,
                        "these tables do not read the same dice or card; give each a part of its own".into(),
                    );
                }
                Draw::of(first).or_else(|| resolver.fail(not_by_chance(first).at(at)))?
            }
            ([], dice @ [_, ..], None) => Draw::Dice(dice.to_vec()),
            ([], [], Some(PackName::Standard)) => Draw::Card(Pack::Standard),
            ([], [], Some(PackName::Tarot)) => Draw::Card(Pack::MajorArcana),
            _ => return resolver.reader.invalid(at, "a part needs one of `from`, `dice` or `draw`".into()),
        };
        Some(Self { title: part.title.clone(), tables, draw, per_player: part.per_player })
    }
}

impl Slips {
    fn resolve(slips: &draft::Slips, resolver: &mut Resolver<'_>) -> Option<Self> {
        if slips.roles.is_empty() == slips.cards.0.is_empty() || (!slips.roles.is_empty() && slips.count.is_some()) {
            return resolver
                .reader
                .invalid(&slips.title.at, "slips hold either `cards`, or one of the `roles` for each seat".into());
        }
        let from = resolver.input.file.inside.clone();
        let roles: Vec<Card> =
            slips.roles.iter().filter_map(|role| Card::resolve(&role.value, &role.at, &from, resolver)).collect();
        let roles = if roles.is_empty() { None } else { Some(Pattern::over_blocks(roles, resolver)?) };
        Some(Self { declared: slips.clone(), roles })
    }
}
