//! Moves the seams between a board's tiles, so that the knife misses its text.

use super::tiles::{Tile, Tiling};
use crate::base::Rect;
use crate::base::units::Size;

/// Seams are tried this many millimeters apart.
const STEP: f64 = 0.5;
/// How far a cut by hand may stray.
const CLEARANCE: f64 = 1.0;
/// Narrower tiles are hard to join.
const LEAST_PITCH: f64 = 30.0;
/// Cutting a millimeter of text is as bad as moving a seam by this many.
const CUT_COST: f64 = 1e4;
/// The far edge of an overlap matters little, since the next tile hides it.
const HIDDEN_SHARE: f64 = 0.01;

/// A run of text along one axis, and how much of it a seam there would cut.
struct Obstacle {
    from: f64,
    to: f64,
    length: f64,
}

impl Obstacle {
    fn cut_at(&self, at: f64) -> f64 {
        match (self.from - at).max(at - self.to) {
            ..0.0 => self.length,
            ..CLEARANCE => self.length / 20.0,
            _ => 0.0,
        }
    }
}

/// The same number of tiles, none larger than its paper allows. Seams that cut no `texts` stay where they were.
pub(crate) fn around_text(even: Tiling, board: Size, texts: &[Rect], inset: f64, overlap: f64) -> Tiling {
    let Tiling { sheet, columns, rows, .. } = even;
    let across = texts.iter().map(|text| Obstacle { from: text.left, to: text.right, length: text.height() });
    let down = texts.iter().map(|text| Obstacle { from: text.top, to: text.bottom, length: text.width() });
    let room = |side: f64| side - 2.0 * inset - overlap;
    let lefts = edges(board.width - overlap, columns, room(sheet.width), overlap, &Vec::from_iter(across));
    let tops = edges(board.height - overlap, rows, room(sheet.height), overlap, &Vec::from_iter(down));
    let moved = |&Tile { column, row, .. }: &Tile| {
        let (x, y) = (lefts[column], tops[row]);
        Tile { column, row, x, y, width: lefts[column + 1] - x + overlap, height: tops[row + 1] - y + overlap }
    };
    Tiling { tiles: even.tiles.iter().map(moved).collect(), ..even }
}

/// The cheapest way to part a `length` into `count` pieces of at most `longest`: from 0, by each seam, to its end.
fn edges(length: f64, count: usize, longest: f64, overlap: f64, obstacles: &[Obstacle]) -> Vec<f64> {
    let pitch = length / count as f64;
    let allowed = LEAST_PITCH.min(pitch) - 1e-6..=longest.max(pitch) + 1e-6;
    let cost = |at: f64, even: f64| {
        let cut = |at: f64| obstacles.iter().map(|text| text.cut_at(at)).sum::<f64>();
        CUT_COST * (cut(at) + HIDDEN_SHARE * cut(at + overlap)) + (at - even).abs()
    };
    // For each place of the latest edge, the best edges up to it and their cost.
    let mut best: Vec<(Vec<f64>, f64)> = vec![(vec![0.0], 0.0)];
    for edge in 1..=count {
        let (even, reach) = (pitch * edge as f64, if edge == count { 0 } else { (longest / STEP) as i32 });
        let extended = |at: f64| {
            let before = best.iter().filter(|(edges, _)| allowed.contains(&(at - edges[edge - 1])));
            let (edges, sum) = before.min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(([edges, &[at][..]].concat(), sum + cost(at, even)))
        };
        best = (-reach..=reach).map(|steps| even + f64::from(steps) * STEP).filter_map(extended).collect();
    }
    best.pop().map_or_else(|| (0..=count).map(|edge| pitch * edge as f64).collect(), |(edges, _)| edges)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::placement::simulation::{A4, near, seeded};
    use super::super::tiles::tile;
    use super::*;

    const A3: Size = Size::new(297.0, 420.0);

    #[test]
    fn a_seam_moves_only_for_text_and_only_as_far_as_it_must() {
        let even = tile(A3, A4, 11.0, 10.0);
        assert_eq!(around_text(even.clone(), A3, &[], 11.0, 10.0).tiles, even.tiles);
        let line = Rect { left: 20.0, top: 204.0, right: 100.0, bottom: 208.0 };
        let moved = around_text(even.clone(), A3, &[line], 11.0, 10.0);
        assert_eq!((even.tiles[3].y, moved.tiles[3].y, moved.tiles[3].x), (205.0, 203.0, even.tiles[3].x));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

        #[test]
        fn tiles_still_cover_the_board_and_fit_the_paper(
            board in (200.0..600.0, 300.0..600.0),
            places in prop::collection::vec((0.0..600.0, 0.0..600.0), 0..60),
        ) {
            let board = Size::new(board.0, board.1);
            let texts = Vec::from_iter(places.iter().map(|&(x, y)| Rect::of(Size::new(40.0, 4.0)).moved(x, y)));
            let Tiling { sheet, tiles, .. } = around_text(tile(board, A4, 11.0, 10.0), board, &texts, 11.0, 10.0);
            let last = tiles[tiles.len() - 1];
            prop_assert!(near(last.x + last.width, board.width) && near(last.y + last.height, board.height));
            prop_assert!(tiles.iter().all(|tile| Size::new(tile.width + 22.0, tile.height + 22.0).fits(sheet)));
        }
    }
}
