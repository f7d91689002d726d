//! Scatters a booklet's entries, so that a run is spread widely, and those read in turn are never in view together.

use std::collections::HashMap;

use super::Chain;
use crate::chance::Stream;

/// The page on which entries start; the cover is page 1.
const FIRST_PAGE: usize = 2;
/// The last cells may find room only beside those that they must avoid.
const TRIES: usize = 20;

/// What is printed in one place of the booklet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Entry(usize),
    Apart(usize),
    /// Where a run's last entry points, so that it looks like any other.
    End,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub chain: usize,
    pub run: usize,
    pub content: Content,
    /// The cells that it points to.
    pub next: Option<usize>,
    pub apart: Option<usize>,
    /// The earlier cells that must lie on other spreads.
    avoid: Vec<usize>,
}

/// Where the cells lie.
pub struct Arrangement {
    pub pages: Vec<Vec<usize>>,
    pub columns: usize,
    /// Before the list of starts, so that the pages come out even.
    pub blank_pages: usize,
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

/// The cells in the order of reading.
pub fn cells(chains: &[Chain<'_>]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for (chain, dealt) in chains.iter().enumerate() {
        for (run, entries) in dealt.runs.iter().enumerate() {
            let mut avoid = Vec::new();
            for (index, entry) in entries.iter().enumerate() {
                let (here, has_apart) = (cells.len(), !entry.apart.is_empty());
                let next = here + 1 + usize::from(has_apart);
                cells.push(Cell {
                    chain,
                    run,
                    content: Content::Entry(index),
                    next: Some(next),
                    apart: has_apart.then_some(here + 1),
                    avoid,
                });
                if has_apart {
                    cells.push(Cell {
                        chain,
                        run,
                        content: Content::Apart(index),
                        next: None,
                        apart: None,
                        avoid: vec![here],
                    });
                }
                avoid = (here..next).collect();
            }
            cells.push(Cell { chain, run, content: Content::End, next: None, apart: None, avoid });
        }
    }
    cells
}

/// The cells on each of `pages` facing pages; `None` if that many cannot keep them apart.
///
/// Only the seed and the counts decide a place, so a place tells nothing of the result in it.
pub fn scatter(cells: &[Cell], pages: usize, seed: &str) -> Option<Vec<Vec<usize>>> {
    let mut stream = Stream::new(seed, &["scatter"]);
    let room = 2 * cells.len().div_ceil(pages);
    let spread_of = (0..TRIES).find_map(|_| spreads(cells, pages / 2, room, &mut stream))?;
    let mut placed = vec![Vec::new(); pages];
    for cell in stream.order(cells.len()) {
        let left = 2 * spread_of[cell];
        let emptier = left + usize::from(placed[left].len() > placed[left + 1].len());
        placed[emptier].push(cell);
    }
    Some(placed)
}

/// The spread of each cell. A run opens no spread again while there is one that it has opened less often.
fn spreads(cells: &[Cell], count: usize, room: usize, stream: &mut Stream) -> Option<Vec<usize>> {
    let (mut spread_of, mut filled) = (vec![usize::MAX; cells.len()], vec![0; count]);
    let mut opened = HashMap::<(usize, usize), Vec<usize>>::new();
    // The ends hide nothing, so they take what the entries leave.
    let (ends, entries): (Vec<usize>, Vec<usize>) = (0..cells.len()).partition(|at| cells[*at].content == Content::End);
    for at in entries.into_iter().chain(ends) {
        let Cell { chain, run, avoid, .. } = &cells[at];
        let opened = opened.entry((*chain, *run)).or_insert_with(|| vec![0; count]);
        let is_open = |spread: &usize| filled[*spread] < room && avoid.iter().all(|other| spread_of[*other] != *spread);
        let spread =
            stream.order(count).into_iter().filter(is_open).min_by_key(|spread| (opened[*spread], filled[*spread]))?;
        (spread_of[at], opened[spread], filled[spread]) = (spread, opened[spread] + 1, filled[spread] + 1);
    }
    Some(spread_of)
}
