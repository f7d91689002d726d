//! The stated limits, far above real use. `docs/limits.md` lists the same figures.

use std::fmt::Display;

use crate::base::{Code, Diagnostic};

pub const YAML_BYTES: u64 = 16 << 20;
pub const SPREADSHEET_BYTES: u64 = 64 << 20;
pub const UNPACKED_WORKBOOK_BYTES: u64 = 256 << 20;
pub const SPREADSHEET_CELLS: usize = 2_000_000;
pub const ASSET_BYTES: u64 = 64 << 20;
pub const TEXT_CHARS: usize = 200_000;
/// One Markdown file, or one chapter.
pub const MANUSCRIPT_CHARS: usize = 10_000_000;
pub const YAML_DEPTH: usize = 64;
/// Counted with aliases expanded.
pub const YAML_NODES: usize = 1_000_000;
/// In one material or the rules, with `use` and `repeat` expanded.
pub const BLOCKS: usize = 2_000;
/// This many boxes, cells, lines or rows count as one more block.
pub const BOXES_PER_BLOCK: usize = 3;
/// This many cells of a grid's row count as one box.
pub const CELLS_PER_BOX: usize = 3;
/// How many blocks one may lie within.
pub const BLOCK_DEPTH: usize = 8;
/// Boxes, lines, slots, columns and repeats of one block.
pub const BOXES: u32 = 500;
/// Rows, options or items of one block.
pub const ROWS: usize = 2_000;
pub const DICE: u32 = 100;
pub const SIDES: u32 = 10_000;
/// Dice times sides, in a roll of several dice.
pub const DICE_RANGE: u32 = 2_000;
/// The same, where more than one of the dice is kept.
pub const KEPT_RANGE: u32 = 400;
/// Of one roll.
pub const RESULTS: i64 = 10_000;
/// Lists within lists, and the words and picks that they come to, on one card.
pub const GRAMMAR_DEPTH: usize = 200;
pub const GRAMMAR_PARTS: usize = 20_000;
pub const PLAYERS: u32 = 100;
/// What grows with the players is held to its limit at this many, when a game is read.
pub const ASSUMED_SEATS: u32 = 8;
pub const COPIES: u32 = 500;
pub const CARDS: usize = 50_000;
pub const ENTRIES: u32 = 2_000;
pub const ROLLS: u32 = 100_000;
pub const PAGES: usize = 12_000;
pub const PAGE_MM: f64 = 3_000.0;
pub const PIXELS: u64 = 150_000_000;

pub fn is_too_long(text: &str) -> bool {
    text.len() > TEXT_CHARS && text.chars().count() > TEXT_CHARS
}

pub fn exceeded(what: &str, most: impl Display) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("{what} is over the limit of {most}"))
}
