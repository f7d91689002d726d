//! Scatters a booklet's entries, so that those read in turn are never in view together.

use super::Chain;
use crate::chance::Stream;

/// The page on which entries start; the cover is page 1.
const FIRST_PAGE: usize = 2;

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

/// The cells on each of `pages` facing pages, evenly spread; `None` if that cannot keep them apart.
///
/// Only the seed and the counts decide a place, so a place tells nothing of the result in it.
pub fn scatter(cells: &[Cell], pages: usize, seed: &str) -> Option<Vec<Vec<usize>>> {
    let mut stream = Stream::new(seed, &["scatter"]);
    // Left pages fill first, so that even two entries have a spread each.
    let page_of_slot = |slot: usize| slot * 2 % pages + slot * 2 / pages % 2;
    (0..200).find_map(|_| {
        let mut free: Vec<usize> = stream.order(cells.len()).into_iter().map(page_of_slot).collect();
        let mut page_of: Vec<usize> = Vec::new();
        for cell in cells {
            let is_apart = |page: &usize| cell.avoid.iter().all(|other| page_of[*other] / 2 != page / 2);
            let page = free.remove(free.iter().position(is_apart)?);
            page_of.push(page);
        }
        let mut placed = vec![Vec::new(); pages];
        stream.order(cells.len()).into_iter().for_each(|cell| placed[page_of[cell]].push(cell));
        Some(placed)
    })
}
