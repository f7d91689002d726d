//! Takes from a sheet what would waste a book's pages: empty logs, and what the rules have just said.

use std::collections::HashSet;
use std::sync::Arc;

use crate::game::block::Kind;
use crate::game::deck::Card;
use crate::game::material::Sheet;
use crate::game::{Block, Party};
use crate::source::draft::Share;
use crate::source::draft::block::{Grid, InZine};
use crate::text::Text;

/// Fewer empty rows are a few things to fill in, unless they grow to fill the page.
const LEAST_LOG: usize = 3;

/// What a game's rules print.
#[derive(Default)]
pub struct Printed {
    blocks: Vec<Arc<Kind>>,
    /// Their rows and items.
    texts: HashSet<String>,
}

impl Printed {
    pub fn by(rules: &[Block], party: Party) -> Self {
        let mut printed = Self::default();
        printed.add(rules, party);
        printed
    }

    fn add(&mut self, blocks: &[Block], party: Party) {
        for block in blocks.iter().filter(|block| party.counts(&block.layout) && block.layout.zine != Some(InZine::No))
        {
            self.blocks.push(block.kind.clone());
            self.texts.extend(block.items().iter().map(|item| item.plain()));
            if let Kind::Table(table) = &*block.kind {
                self.texts.extend(table.rows.iter().filter_map(|row| Some(row.body()?.plain())));
            }
            self.add(block.kind.children(), party);
        }
    }

    fn has(&self, block: &Block) -> bool {
        self.blocks.iter().any(|kind| Arc::ptr_eq(kind, &block.kind))
    }

    /// Whether a card only repeats a row or an item.
    pub fn has_card(&self, card: &Card) -> bool {
        let adds = card.art.is_some() || card.subtitle.is_some() || card.footer.is_some() || !card.parts.is_empty();
        !adds && card.text.as_ref().is_some_and(|text| self.texts.contains(&text.plain()))
    }
}

/// The blocks as their `zine` keys would have them.
pub fn for_a_zine(blocks: &[Block]) -> Vec<Block> {
    blocks.iter().filter_map(|block| without(block, &|_| false)).collect()
}

/// `None` if nothing of use would be left. A board is played on, so it keeps what the rules say too.
pub fn trimmed(sheet: &Sheet, printed: &Printed, party: Party) -> Option<Vec<Block>> {
    let is_repeated = |block: &Block| is_only_read(block) && printed.has(block);
    let is_unseen = |block: &Block| !party.counts(&block.layout);
    let is_waste = |block: &Block| is_unseen(block) || is_log(block) || !sheet.is_board && is_repeated(block);
    let mut kept = Vec::new();
    for side in sheet.blocks.chunk_by(|_, next| !matches!(*next.kind, Kind::Page)) {
        let left: Vec<Block> = side.iter().filter_map(|block| without(block, &is_waste)).collect();
        // Pictures and remarks that stood around what has gone are no reason for a page.
        let extent = |blocks: &[Block]| blocks.iter().map(|block| block.extent).sum::<usize>();
        let has_lost =
            extent(&left) < extent(&Vec::from_iter(side.iter().filter_map(|block| without(block, &is_unseen))));
        if left.iter().any(|block| if has_lost { is_of_use(block) } else { !matches!(*block.kind, Kind::Page) }) {
            kept.extend(left);
        }
    }
    // The sheet's own title heads its first side.
    let starts_with_page = kept.first().is_some_and(|block| matches!(*block.kind, Kind::Page));
    Some(kept.split_off(usize::from(starts_with_page))).filter(|kept| !kept.is_empty())
}

/// The empty grids that [`trimmed`] takes out.
pub fn logs(blocks: &[Block]) -> Vec<&Block> {
    let judged =
        blocks.iter().filter(|block| block.layout.zine.is_none() && !matches!(*block.kind, Kind::Figure { .. }));
    judged.flat_map(|block| if is_log(block) { vec![block] } else { logs(block.kind.children()) }).collect()
}

fn has_blanks(grid: &Grid, columns: usize) -> bool {
    let is_short = |row: &Vec<Text>| row.len() < columns || row.iter().any(|cell| cell.is_empty());
    grid.lines.is_some() || grid.cells.len() < grid.down.len() || grid.cells.iter().any(|row| is_short(&row.value))
}

/// Whether it is rows with nothing in them but their numbers.
fn is_log(block: &Block) -> bool {
    let Kind::Grid { grid, .. } = &*block.kind else { return false };
    let rows = grid.cells.len().max(grid.down.len()) + grid.lines.map_or(0, |lines| lines.count() as usize);
    let grows = block.layout.fill.is_some_and(|fill| fill.0 > 0.0);
    !grid.checks
        && (rows >= LEAST_LOG || grows)
        && grid.cells.iter().flat_map(|row| &row.value).all(|cell| cell.is_empty())
        && grid.down.iter().all(|stub| stub.markup.chars().all(|c| c.is_ascii_digit()))
}

fn is_only_read(block: &Block) -> bool {
    block.layout.ticks.is_none()
        && match &*block.kind {
            Kind::Text | Kind::Note | Kind::Ruling | Kind::List(_) => true,
            Kind::Table(table) => !table.style.slot,
            Kind::Grid { grid, columns } => !has_blanks(grid, *columns),
            Kind::Group { blocks, .. } => blocks.iter().all(is_only_read),
            _ => false,
        }
}

fn is_of_use(block: &Block) -> bool {
    match &*block.kind {
        Kind::Page | Kind::Fold => false,
        Kind::Figure { blocks, .. } | Kind::Group { blocks, .. } => blocks.iter().any(is_of_use),
        _ => true,
    }
}

/// The block without the waste in it, or `None` if it is waste. Its `zine` key overrules that judgment.
fn without(block: &Block, is_waste: &dyn Fn(&Block) -> bool) -> Option<Block> {
    let mut block = block.clone();
    let is_waste: &dyn Fn(&Block) -> bool = match block.layout.zine.take() {
        Some(InZine::No) => return None,
        None if is_waste(&block) => return None,
        // A picture has a place drawn for each block on it.
        None if !matches!(*block.kind, Kind::Figure { .. }) => is_waste,
        _ => &|_| false,
    };
    let within: Vec<Option<Block>> = block.kind.children().iter().map(|inner| without(inner, is_waste)).collect();
    let left: Vec<Block> = within.iter().flatten().cloned().collect();
    let (columns, repeat, gap) = match &*block.kind {
        Kind::Figure { picture, alt, .. } => {
            return Some(block.of_kind(Kind::Figure { picture: picture.clone(), alt: alt.clone(), blocks: left }));
        }
        Kind::Group { columns, repeat, gap, .. } => (columns, *repeat, *gap),
        _ => return Some(block),
    };
    if left.len() == within.len() {
        return Some(block.of_kind(Kind::Group { blocks: left, columns: columns.clone(), repeat, gap }));
    }
    // A single row gives up the columns that it has emptied. Several rows would slide out of theirs.
    let are_equal = columns.windows(2).all(|pair| matches!(pair, [Share::Weight(a), Share::Weight(b)] if a == b));
    let mut columns = match within.len() == columns.len() {
        true => columns.iter().zip(&within).filter(|(_, block)| block.is_some()).map(|(share, _)| *share).collect(),
        false if are_equal => columns[..columns.len().min(left.len())].to_vec(),
        false => Vec::new(),
    };
    if columns.len() < 2 {
        columns = vec![Share::Weight(1.0)];
    }
    let group = Kind::Group { blocks: left, columns, repeat, gap };
    (!group.children().is_empty()).then(|| block.of_kind(group))
}
