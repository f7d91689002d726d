//! A board larger than the paper, split over sheets to tape together.

use serde::Serialize;

use super::placement::SLACK;
use crate::base::units::Size;

/// Narrower windows are of no use, and would come in millions.
const LEAST_WINDOW: f64 = 20.0;

#[derive(Clone, Debug)]
pub(crate) struct Tiling {
    /// The paper, turned if that takes fewer sheets.
    pub sheet: Size,
    pub columns: usize,
    pub rows: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

/// The window on the board that one sheet shows, in mm from the board's top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Tile {
    pub column: usize,
    pub row: usize,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// Equal windows that overlap by `overlap` and keep `inset` from the paper's edges.
///
/// There are no tiles at all if the paper leaves less than 20 mm, or less than twice the overlap.
pub(crate) fn tile(board: Size, paper: Size, inset: f64, overlap: f64) -> Tiling {
    let upright = paper.portrait();
    if upright.width - 2.0 * inset < LEAST_WINDOW.max(2.0 * overlap) {
        return Tiling { sheet: upright, columns: 0, rows: 0, tiles: Vec::new() };
    }
    let count =
        |board: f64, sheet: f64| ((board - overlap - SLACK) / (sheet - 2.0 * inset - overlap)).ceil().max(1.0) as usize;
    let counts = |sheet: Size| (count(board.width, sheet.width), count(board.height, sheet.height));
    let sheets = |sheet: Size| counts(sheet).0 * counts(sheet).1;
    let sheet = if sheets(upright.turned()) < sheets(upright) { upright.turned() } else { upright };
    let (columns, rows) = counts(sheet);
    let step = Size::new((board.width - overlap) / columns as f64, (board.height - overlap) / rows as f64);
    let window = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        let (x, y) = (column as f64 * step.width, row as f64 * step.height);
        Tile { column, row, x, y, width: step.width + overlap, height: step.height + overlap }
    };
    Tiling { sheet, columns, rows, tiles: (0..columns * rows).map(window).collect() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::placement::simulation::{A4, near, seeded};
    use super::*;

    #[test]
    fn the_paper_turns_only_to_save_sheets() {
        let layout = |width, height| {
            let tiling = tile(Size::new(width, height), A4, 6.0, 10.0);
            (tiling.sheet.is_landscape(), tiling.columns, tiling.rows)
        };
        assert_eq!(layout(100.0, 100.0), (false, 1, 1));
        assert_eq!(layout(386.0, 285.0), (false, 2, 1));
        assert_eq!(layout(285.0, 386.0), (true, 1, 2));
    }

    #[test]
    fn paper_with_no_room_gives_no_tiles() {
        assert!(tile(A4, Size::new(22.0, 22.0), 6.0, 10.0).tiles.is_empty());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn equal_tiles_cover_the_board_and_overlap_exactly(
            board in (5.0..1500.0, 5.0..1500.0),
            paper in (100.0..450.0, 100.0..450.0),
            inset in 0.0..15.0,
            overlap in 0.0..20.0,
        ) {
            let board = Size::new(board.0, board.1);
            let Tiling { sheet, columns, rows, tiles } = tile(board, Size::new(paper.0, paper.1), inset, overlap);
            prop_assert_eq!(tiles.len(), columns * rows);
            let (first, last) = (tiles[0], tiles[tiles.len() - 1]);
            prop_assert!(near(last.x + last.width, board.width) && near(last.y + last.height, board.height));
            prop_assert!(Size::new(first.width + 2.0 * inset, first.height + 2.0 * inset).fits(sheet));
            for (index, tile) in tiles.iter().enumerate() {
                prop_assert_eq!(tile.row * columns + tile.column, index);
                prop_assert_eq!((tile.width, tile.height), (first.width, first.height));
                let x = if tile.column == 0 { 0.0 } else { tiles[index - 1].x + first.width - overlap };
                let y = if tile.row == 0 { 0.0 } else { tiles[index - columns].y + first.height - overlap };
                prop_assert!(near(tile.x, x) && near(tile.y, y));
            }
        }
    }
}
