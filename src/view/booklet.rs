//! A pre-rolled booklet as templates see it.

use indexmap::IndexMap;
use serde::Serialize;

use super::throws::{LongestRows, PartView, brief_title};
use super::{PageSetup, Resources, View};
use crate::game::preroll::scatter::{Arrangement, Cell, Content};
use crate::game::preroll::{Chain, Shown};
use crate::game::table::Row;
use crate::game::{Game, Material, Table};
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
    blank_pages: usize,
    longest: LongestRows,
}

#[derive(Serialize)]
struct SequenceView<'a> {
    title: &'a Text,
    hint: Option<&'a Text>,
    count: Markup,
    starts: Vec<Pointer>,
    /// The tables of which its entries print only the titles.
    legends: Vec<Legend<'a>>,
}

#[derive(Serialize)]
struct Legend<'a> {
    title: &'a Text,
    rows: Vec<Markup>,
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
            blank_pages: arrangement.map_or(0, |arrangement| arrangement.blank_pages),
            longest: self.longest_rows(),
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
        let Chain { sequence, runs }: &'a Chain<'a> = &self.chains[index];
        let cells = self.cells.iter().enumerate();
        let firsts = cells.filter(|(_, cell)| cell.chain == index && cell.content == Content::Entry(0));
        let tables = runs[0]
            .iter()
            .take(1)
            .flat_map(|entry| entry.parts.iter().chain(&entry.apart))
            .flat_map(|part| &part.tables);
        let tables: IndexMap<_, _> = tables.filter(|_| sequence.is_brief).map(|table| (&table.id, table)).collect();
        let legend = |table: &'a Table| {
            let rows = table.rows.iter().filter(|row| brief_title(row).is_some()).map(Row::markup);
            Legend { title: &table.title, rows: rows.collect() }
        };
        SequenceView {
            legends: tables.into_values().map(|table| legend(table)).filter(|legend| !legend.rows.is_empty()).collect(),
            title: &sequence.title,
            hint: sequence.hint.as_ref(),
            count: self.game.labels.count(if runs.len() > 1 { "entries-each" } else { "entries" }, runs[0].len()),
            starts: firsts.map(|(at, cell)| pointer(self.run_name(index, cell.run), at)).collect(),
        }
    }

    /// The end of a run looks like one of its entries, with crosses for results.
    fn cell(&self, cell: &Cell, place: &str, pointer: &dyn Fn(Markup, usize) -> Pointer) -> CellView {
        let (labels, Chain { sequence, runs }) = (&self.game.labels, &self.chains[cell.chain]);
        let (is_end, is_apart) = (cell.content == Content::End, matches!(cell.content, Content::Apart(_)));
        let apart = sequence.apart.as_ref().map(|(title, _)| &title.markup);
        let to = |label: Markup, to: Option<usize>| match to {
            Some(cell) => Some(pointer(label, cell)),
            None => is_end.then(|| Pointer { label, address: labels.get("back-page") }),
        };
        let pointers = [apart.and_then(|label| to(label.clone(), cell.apart)), to(labels.get("next"), cell.next)];
        let parts = if is_end { &runs[cell.run][0].parts } else { self.parts(cell) };
        let parts = parts.iter().map(|part| PartView::of(part, sequence.is_brief, labels));
        let title = apart.filter(|_| is_apart).unwrap_or(&sequence.title.markup);
        CellView {
            place: place.into(),
            title: (self.chains.len() > 1 || apart.is_some()).then(|| title.clone()),
            parts: parts.map(|part| if is_end { part.crossed_out(labels) } else { part }).collect(),
            pointers: pointers.into_iter().flatten().collect(),
            note: is_apart.then(|| labels.get("go-back")),
        }
    }

    fn longest_rows(&self) -> LongestRows {
        let mut longest = LongestRows::default();
        for cell in self.cells {
            let is_brief = self.chains[cell.chain].sequence.is_brief;
            self.parts(cell).iter().for_each(|part| longest.add(part, is_brief, &self.game.labels));
        }
        longest
    }
}
