//! A pre-rolled booklet as templates see it.

use std::sync::Arc;

use serde::Serialize;

use super::table::points_label;
use super::{PageSetup, Resources, View};
use crate::chance::{Card, Throw};
use crate::game::preroll::scatter::{Arrangement, Cell, Content};
use crate::game::preroll::{Chain, Shown};
use crate::game::{Game, Labels, Material, Table};
use crate::text::{Markup, Numbering, Text};

/// The widest that an address gets, to measure with.
const WIDEST_ADDRESS: (usize, &str) = (888, "MM");

pub struct Booklet<'a> {
    pub game: &'a Game,
    pub material: &'a Material,
    pub chains: &'a [Chain<'a>],
    pub cells: &'a [Cell],
    pub seed: &'a str,
    /// The command that makes it again.
    pub command: &'a str,
}

#[derive(Serialize)]
pub struct WithBooklet<'a> {
    booklet: BookletView<'a>,
}

#[derive(Serialize)]
struct BookletView<'a> {
    site: usize,
    title: &'a Text,
    plain_title: Markup,
    hint: Option<&'a Text>,
    seed: Markup,
    command: Markup,
    sequences: Vec<SequenceView<'a>>,
    pages: Vec<Vec<CellView>>,
    /// Without them, the template only measures the cells.
    columns: Option<usize>,
}

#[derive(Serialize)]
struct SequenceView<'a> {
    title: &'a Text,
    hint: Option<&'a Text>,
    count: Markup,
    starts: Vec<Pointer>,
}

#[derive(Serialize)]
struct Pointer {
    label: Markup,
    address: Markup,
}

#[derive(Serialize)]
struct CellView {
    place: String,
    title: Option<Markup>,
    parts: Vec<PartView>,
    pointers: Vec<Pointer>,
    note: Option<Markup>,
}

#[derive(Serialize)]
struct PartView {
    title: Option<Markup>,
    dice: Vec<DieView>,
    /// Whether its dice need their names.
    named: bool,
    card: Option<PlayingCard>,
    /// Where several dice make one.
    result: Option<i64>,
    rows: Vec<RowView>,
}

#[derive(Serialize)]
struct DieView {
    name: String,
    value: i64,
}

#[derive(Serialize)]
pub struct PlayingCard {
    index: String,
    suit: Option<&'static str>,
}

#[derive(Serialize)]
struct RowView {
    text: Markup,
    points: Option<Markup>,
}

impl From<Card> for PlayingCard {
    fn from(card: Card) -> Self {
        Self { index: card.index(), suit: card.suit() }
    }
}

impl<'a> Booklet<'a> {
    pub fn view(
        &self,
        resources: &mut Resources,
        page: PageSetup,
        arrangement: Option<&Arrangement>,
    ) -> View<'a, WithBooklet<'a>> {
        let Self { game, material, cells, .. } = *self;
        let addresses = arrangement.map(Arrangement::addresses);
        let place_of = |cell: usize| addresses.as_ref().map_or(WIDEST_ADDRESS, |all| (all[cell].0, &all[cell].1));
        let pointer = |label: Markup, cell: usize| {
            let (page, place) = place_of(cell);
            Pointer { label, address: game.labels.fill("address", &[("page", &page), ("place", &place)]) }
        };
        let all = [(0..cells.len()).collect()];
        let pages = arrangement.map_or(&all[..], |arrangement| &arrangement.pages);
        let cell = |cell: &usize| self.cell(&cells[*cell], place_of(*cell).1, &pointer);
        let site = resources.add_titled("booklet", &material.title);
        let booklet = BookletView {
            site: resources.as_piece(site),
            title: &material.title,
            plain_title: material.title.markup.unformatted(),
            hint: material.handling.hint.as_ref(),
            seed: Markup::literal(self.seed),
            command: Markup::literal(self.command),
            sequences: (0..self.chains.len()).map(|chain| self.sequence(chain, &pointer)).collect(),
            pages: pages.iter().map(|page| page.iter().map(cell).collect()).collect(),
            columns: arrangement.map(|arrangement| arrangement.columns),
        };
        View::new(resources, game, &material.theme, page, WithBooklet { booklet })
    }

    pub fn run_name(&self, chain: usize, run: usize) -> Markup {
        let Chain { sequence, runs } = &self.chains[chain];
        match &sequence.run {
            Some(name) => Numbering(Some(run as u32 + 1)).fill(name),
            None if runs.len() > 1 => self.game.labels.fill("run", &[("n", &(run + 1))]),
            None => self.game.labels.get("start"),
        }
    }

    pub fn parts(&self, cell: &Cell) -> &[Shown] {
        let entries = &self.chains[cell.chain].runs[cell.run];
        match cell.content {
            Content::Entry(index) => &entries[index].parts,
            Content::Apart(index) => &entries[index].apart,
            Content::End => &[],
        }
    }

    fn sequence(&self, index: usize, pointer: &dyn Fn(Markup, usize) -> Pointer) -> SequenceView<'a> {
        let Chain { sequence, runs } = &self.chains[index];
        let cells = self.cells.iter().enumerate();
        let firsts = cells.filter(|(_, cell)| cell.chain == index && cell.content == Content::Entry(0));
        SequenceView {
            title: &sequence.title,
            hint: sequence.hint.as_ref(),
            count: self.game.labels.count(if runs.len() > 1 { "entries-each" } else { "entries" }, runs[0].len()),
            starts: firsts.map(|(at, cell)| pointer(self.run_name(index, cell.run), at)).collect(),
        }
    }

    fn cell(&self, cell: &Cell, place: &str, pointer: &dyn Fn(Markup, usize) -> Pointer) -> CellView {
        let (labels, chain) = (&self.game.labels, &self.chains[cell.chain]);
        let apart = chain.sequence.apart.as_ref().map(|(title, _)| &title.markup);
        let pointers = [(apart.cloned(), cell.apart), (Some(labels.get("next")), cell.next)];
        let is_apart = matches!(cell.content, Content::Apart(_));
        let title = apart.filter(|_| is_apart).unwrap_or(&chain.sequence.title.markup);
        CellView {
            place: place.into(),
            title: (self.chains.len() > 1 || apart.is_some()).then(|| title.clone()),
            parts: self.parts(cell).iter().map(|part| part_view(part, labels)).collect(),
            pointers: pointers.into_iter().filter_map(|(label, to)| Some(pointer(label?, to?))).collect(),
            note: match cell.content {
                Content::Entry(_) => None,
                Content::Apart(_) => Some(labels.get("go-back")),
                Content::End if chain.runs.len() > 1 => Some(labels.get("end-of-run")),
                Content::End => Some(labels.get("end-of-sequence")),
            },
        }
    }
}

pub fn part_title(part: &Shown, labels: &Labels) -> Option<Markup> {
    part.title.clone().or_else(|| Some(labels.fill("player", &[("n", &part.seat?)])))
}

fn part_view(part: &Shown, labels: &Labels) -> PartView {
    let (dice, card) = match &part.throw {
        Throw::Dice(dice) => (&dice[..], None),
        Throw::Card(card) => (&[][..], Some((*card).into())),
    };
    let row = |(table, text): (&Arc<Table>, &Markup)| {
        let result = table.roll.result_of(&part.throw);
        let has_points = table.rows.iter().any(|row| row.fields.points.is_some());
        RowView { text: text.clone(), points: has_points.then(|| points_label(table.points_for(result), labels)) }
    };
    PartView {
        title: part_title(part, labels),
        dice: dice.iter().map(|face| DieView { name: face.die.to_string(), value: face.value }).collect(),
        named: dice.iter().any(|face| face.die.sides != 6) && part.tables.is_empty(),
        card,
        result: part
            .tables
            .first()
            .map(|table| table.roll.result_of(&part.throw))
            .filter(|result| dice.len() > 1 || dice.iter().any(|face| face.value != *result)),
        rows: part.tables.iter().zip(&part.texts).map(row).collect(),
    }
}
