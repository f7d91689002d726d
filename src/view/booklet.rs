//! A pre-rolled booklet as templates see it.

use serde_json::{Value as Json, json};

use super::table::points_label;
use super::{Page, Scene, plain};
use crate::chance::{Card, Roll, Throw};
use crate::game::preroll::scatter::{Cell, Content};
use crate::game::preroll::{Chain, Shown};
use crate::game::{Game, Labels, Material};
use crate::text::{excerpt, inline, pattern};

/// The page on which entries start; the cover is page 1.
const FIRST_PAGE: usize = 2;

pub struct Booklet<'a> {
    pub game: &'a Game,
    pub material: &'a Material,
    pub chains: &'a [Chain<'a>],
    pub cells: &'a [Cell],
    pub seed: &'a str,
    /// The command that makes it again.
    pub command: &'a str,
}

/// Where the cells lie.
pub struct Arrangement {
    pub pages: Vec<Vec<usize>>,
    pub columns: usize,
}

impl Arrangement {
    /// Each cell's page and letter.
    pub fn addresses(&self) -> Vec<(usize, String)> {
        let mut addresses = vec![(0, String::new()); self.pages.iter().map(Vec::len).sum()];
        for (page, cells) in self.pages.iter().enumerate() {
            cells.iter().enumerate().for_each(|(place, cell)| addresses[*cell] = (page + FIRST_PAGE, letter(place)));
        }
        addresses
    }
}

/// A, B, C and so on, without I and O, which look like digits.
fn letter(place: usize) -> String {
    const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";
    let before = if place < LETTERS.len() { String::new() } else { letter(place / LETTERS.len() - 1) };
    format!("{before}{}", char::from(LETTERS[place % LETTERS.len()]))
}

impl Booklet<'_> {
    pub fn run_name(&self, chain: usize, run: usize) -> String {
        let Chain { sequence, runs } = &self.chains[chain];
        match &sequence.run {
            Some(name) => pattern::fill_from(&name.markup, &[("n", &(run + 1))]),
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

    fn cell(&self, cell: &Cell, address: &dyn Fn(usize) -> String) -> Json {
        let (labels, chain) = (&self.game.labels, &self.chains[cell.chain]);
        let apart = chain.sequence.apart.as_ref().map(|(title, _)| &title.markup);
        let pointers = [(apart.map(|title| title.to_string()), cell.apart), (Some(labels.get("next")), cell.next)];
        let pointers: Vec<Json> = pointers
            .into_iter()
            .filter_map(|(label, to)| Some(json!({"label": label?, "address": address(to?)})))
            .collect();
        let is_apart = matches!(cell.content, Content::Apart(_));
        let note = match cell.content {
            Content::Entry(_) => None,
            Content::Apart(_) => Some(labels.get("go-back")),
            Content::End if chain.runs.len() > 1 => Some(labels.get("end-of-run")),
            Content::End => Some(labels.get("end-of-sequence")),
        };
        let title = apart.filter(|_| is_apart).unwrap_or(&chain.sequence.title.markup);
        let parts: Vec<Json> = self.parts(cell).iter().map(|part| part_view(part, labels)).collect();
        json!({
            "title": (self.chains.len() > 1 || apart.is_some()).then_some(title), "parts": parts, "pointers": pointers,
            "note": note,
        })
    }
}

pub fn part_title(part: &Shown, labels: &Labels) -> Option<String> {
    part.title.clone().or_else(|| Some(labels.fill("player", &[("n", &part.seat?)])))
}

pub fn card_view(card: Card) -> Json {
    json!({"index": card.index(), "suit": card.suit()})
}

fn part_view(part: &Shown, labels: &Labels) -> Json {
    let (dice, card) = match &part.throw {
        Throw::Dice(dice) => {
            (dice.iter().map(|(sides, value)| json!({"name": format!("d{sides}"), "value": value})).collect(), None)
        }
        Throw::Card(card) => (Vec::new(), Some(card_view(*card))),
    };
    let row = |table: &std::sync::Arc<crate::game::Table>| {
        let result = table.roll.result_of(&part.throw);
        let has_points = table.rows.iter().any(|row| row.fields.points.is_some());
        json!({
            "text": table.text_for(result),
            "points": has_points.then(|| points_label(table.points_for(result), labels)),
        })
    };
    // Where several dice make one result, the result is printed too.
    let roll = part.tables.first().map(|table| table.roll).filter(|_| dice.len() > 1);
    let named = dice.iter().any(|die: &Json| die["name"] != "d6") && part.tables.is_empty();
    json!({
        "title": part_title(part, labels), "dice": dice, "named": named, "card": card,
        "result": roll.map(|roll: Roll| roll.result_of(&part.throw)),
        "rows": part.tables.iter().map(row).collect::<Vec<_>>(),
    })
}

impl Scene {
    /// Without an arrangement, the template only measures the cells.
    pub fn booklet(&mut self, booklet: &Booklet<'_>, page: Page, arrangement: Option<&Arrangement>) -> Json {
        let Booklet { game, material, cells, .. } = *booklet;
        let addresses = arrangement.map(Arrangement::addresses);
        let address = |cell: usize| {
            let (page, place) =
                addresses.as_ref().map_or((888, "MM"), |addresses| (addresses[cell].0, &addresses[cell].1));
            game.labels.fill("address", &[("page", &page), ("place", &place)])
        };
        let cell_view = |cell: usize| {
            let mut view = booklet.cell(&cells[cell], &address);
            view["place"] = addresses.as_ref().map_or("MM", |addresses| &addresses[cell].1).into();
            view
        };
        let all = [(0..cells.len()).collect()];
        let pages = arrangement.map_or(&all[..], |arrangement| &arrangement.pages);
        let pages: Vec<Vec<Json>> = pages.iter().map(|page| page.iter().copied().map(cell_view).collect()).collect();
        let sequence = |(index, chain): (usize, &Chain<'_>)| {
            let firsts =
                cells.iter().enumerate().filter(|(_, cell)| cell.chain == index && cell.content == Content::Entry(0));
            let starts: Vec<Json> = firsts
                .map(|(at, cell)| json!({"label": booklet.run_name(index, cell.run), "address": address(at)}))
                .collect();
            let count =
                game.labels.count(if chain.runs.len() > 1 { "entries-each" } else { "entries" }, chain.runs[0].len());
            json!({"title": chain.sequence.title, "hint": chain.sequence.hint, "count": count, "starts": starts})
        };
        let own = json!({"booklet": {
            "site": self.site(&material.title.at, format!("the booklet “{}”", excerpt(&material.title.plain()))),
            "title": material.title, "plain_title": plain(&material.title.markup), "hint": material.handling.hint,
            "seed": inline::literal(booklet.seed), "command": inline::literal(booklet.command),
            "sequences": booklet.chains.iter().enumerate().map(sequence).collect::<Vec<_>>(),
            "pages": pages, "columns": arrangement.map(|arrangement| arrangement.columns),
        }});
        self.stage(game, &material.theme, page, own)
    }
}
