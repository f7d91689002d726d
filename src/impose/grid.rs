//! Cards on sheets: how many fit, where fronts and backs lie, and where to cut.

use serde::Serialize;

use super::placement::{Placement, SLACK, turns_back};
use crate::base::units::{Flip, MARGIN, Size};

const MARK_LENGTH: f64 = 4.0;
/// Blank paper between cards, marks and the ruler. Small, so that marks near the paper's edge still print.
const CLEARANCE: f64 = 0.5;
const RULER: Size = Size::new(50.0, 4.5);

/// The room around each card, in mm.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spacing {
    pub bleed: f64,
    /// Blank paper between one card's bleed and the next one's.
    pub gutter: f64,
}

/// A mark, drawn rightward or downward.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Line {
    pub from: (f64, f64),
    pub to: (f64, f64),
}

/// Upright cards in rows and columns, centered on the sheet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// Portrait, unless landscape holds more cards, or as many and the ruler too.
    pub sheet: Size,
    card: Size,
    fold: bool,
    across: Axis,
    down: Axis,
}

/// The pieces to cut out along one direction. A piece is a card, or a front and its back joined by a fold.
#[derive(Clone, Copy, Debug)]
struct Axis {
    paper: f64,
    piece: f64,
    bleed: f64,
    pitch: f64,
    count: usize,
    /// Blank paper before the first bleed, and after the last.
    border: f64,
}

impl Axis {
    fn new(paper: f64, piece: f64, spacing: Spacing) -> Option<Self> {
        let (bleed, gutter) = (spacing.bleed.max(0.0), spacing.gutter.max(0.0));
        let pitch = piece + 2.0 * bleed + gutter;
        let count = ((paper - 2.0 * MARGIN + gutter + SLACK) / pitch) as usize;
        let border = (paper - count as f64 * pitch + gutter) / 2.0;
        (count > 0).then_some(Self { paper, piece, bleed, pitch, count, border })
    }

    fn start(self, index: usize) -> f64 {
        self.border + self.bleed + index as f64 * self.pitch
    }

    /// Neighbors that touch share a cut.
    fn cuts(self) -> Vec<f64> {
        let mut cuts: Vec<f64> = (0..self.count).flat_map(|at| [self.start(at), self.start(at) + self.piece]).collect();
        cuts.dedup_by(|a, b| (*a - *b).abs() < SLACK);
        cuts
    }

    /// Where marks begin and end, before the cards and after them.
    fn mark_spans(self) -> [(f64, f64); 2] {
        let (before, after) = (self.border - CLEARANCE, self.paper - self.border + CLEARANCE);
        [(before - MARK_LENGTH, before), (after, after + MARK_LENGTH)]
    }

    /// Where the ruler starts along this axis if it lies in the border of `other`, into which `marks` reach.
    fn ruler_start(self, other: Axis, marks: &[f64]) -> Option<f64> {
        let spare = other.border - MARGIN - RULER.height - CLEARANCE;
        if spare < 0.0 {
            return None;
        }
        let in_the_way = if spare >= MARK_LENGTH + CLEARANCE { &[] } else { marks };
        let starts = [MARGIN].into_iter().chain(in_the_way.iter().map(|mark| mark + CLEARANCE));
        let ends = in_the_way.iter().map(|mark| mark - CLEARANCE).chain([self.paper - MARGIN]);
        let off_center = |middle: &f64| (middle - self.paper / 2.0).abs();
        let middle = starts
            .zip(ends)
            .filter(|(start, end)| end - start >= RULER.width)
            .map(|(start, end)| (start + end) / 2.0)
            .min_by(|a, b| off_center(a).total_cmp(&off_center(b)))?;
        Some(middle - RULER.width / 2.0)
    }
}

impl Grid {
    /// The grid that holds the most cards, or `None` if not one fits inside the margin.
    pub fn new(paper: Size, card: Size, spacing: Spacing, fold: bool) -> Option<Self> {
        let piece_width = if fold { 2.0 * card.width } else { card.width };
        let on = |sheet: Size| {
            let across = Axis::new(sheet.width, piece_width, spacing)?;
            Some(Self { sheet, card, fold, across, down: Axis::new(sheet.height, card.height, spacing)? })
        };
        let grids = [paper.portrait(), paper.landscape()].into_iter().filter_map(on);
        grids.max_by_key(|grid| (grid.per_sheet(), grid.ruler().is_some(), !grid.sheet.is_landscape()))
    }

    pub fn per_sheet(&self) -> usize {
        self.across.count * self.down.count
    }

    /// Where a card lies on its sheet, which is sheet `card / per_sheet()`.
    pub fn front(&self, card: usize) -> Placement {
        let (slot, columns) = (card % self.per_sheet(), self.across.count);
        Placement::upright(card, self.across.start(slot % columns), self.down.start(slot / columns))
    }

    /// Where its back lies on the reverse; or, to fold, touching the front's right edge, where neither may bleed.
    pub fn back(&self, card: usize, flip: Flip) -> Placement {
        let front = self.front(card);
        if self.fold {
            return Placement { x: front.x + self.card.width, ..front };
        }
        let behind = Placement { x: self.sheet.width - front.x - self.card.width, ..front };
        if turns_back(self.sheet, flip) { behind.half_turned(self.card, self.sheet) } else { behind }
    }

    /// Marks around the grid at both ends of every cut. They are the same on the reverse.
    pub fn crop_marks(&self) -> Vec<Line> {
        let beside = |y| self.across.mark_spans().map(|(from, to)| Line { from: (from, y), to: (to, y) });
        let mut marks = self.marks_above_and_below(self.across.cuts());
        marks.extend(self.down.cuts().into_iter().flat_map(beside));
        marks
    }

    pub fn fold_marks(&self) -> Vec<Line> {
        self.marks_above_and_below(self.folds())
    }

    /// The top left of a free strip of 50 × 4.5 mm, below the cards or else to their left, and whether it is vertical.
    pub fn ruler(&self) -> Option<(f64, f64, bool)> {
        let mut marks_below = [self.across.cuts(), self.folds()].concat();
        marks_below.sort_by(f64::total_cmp);
        let bottom = self.sheet.height - MARGIN - RULER.height;
        let below = self.across.ruler_start(self.down, &marks_below).map(|x| (x, bottom, false));
        below.or_else(|| self.down.ruler_start(self.across, &self.down.cuts()).map(|y| (MARGIN, y, true)))
    }

    fn folds(&self) -> Vec<f64> {
        let columns = if self.fold { self.across.count } else { 0 };
        (0..columns).map(|column| self.across.start(column) + self.card.width).collect()
    }

    fn marks_above_and_below(&self, xs: Vec<f64>) -> Vec<Line> {
        let pair = |x| self.down.mark_spans().map(|(from, to)| Line { from: (x, from), to: (x, to) });
        xs.into_iter().flat_map(pair).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::placement::simulation::{A4, LETTER, near, seeded, seen_from_front};
    use super::*;

    const TIGHT: Spacing = Spacing { bleed: 0.0, gutter: 0.0 };

    /// Left, top, right and bottom.
    type Area = [f64; 4];

    fn overlap(a: Area, b: Area) -> bool {
        a[0] < b[2] - 1e-5 && b[0] < a[2] - 1e-5 && a[1] < b[3] - 1e-5 && b[1] < a[3] - 1e-5
    }

    fn inside(area: Area, sheet: Size, margin: f64) -> bool {
        [area[0], area[1], sheet.width - area[2], sheet.height - area[3]].iter().all(|gap| *gap > margin - 1e-5)
    }

    fn stroke(line: &Line) -> Area {
        [line.from.0 - 0.1, line.from.1 - 0.1, line.to.0 + 0.1, line.to.1 + 0.1]
    }

    #[test]
    fn nine_poker_cards_and_a_ruler_fit_a4_and_letter() {
        for (paper, vertical) in [(A4, false), (LETTER, true)] {
            let grid = Grid::new(paper, Size::POKER, TIGHT, false).unwrap();
            assert_eq!((grid.sheet, grid.per_sheet(), grid.crop_marks().len()), (paper, 9, 16));
            assert_eq!(grid.ruler().unwrap().2, vertical);
            let middle = grid.front(4);
            assert!(near(middle.x + 31.75, paper.width / 2.0) && near(middle.y + 44.45, paper.height / 2.0));
        }
    }

    #[test]
    fn the_sheet_turns_when_it_then_holds_more() {
        let grid = Grid::new(A4, Size::POKER, Spacing { bleed: 3.0, gutter: 0.0 }, false).unwrap();
        assert_eq!((grid.sheet, grid.per_sheet()), (A4.landscape(), 8));
    }

    #[test]
    fn of_two_grids_that_hold_as_many_the_one_with_a_ruler_wins() {
        // Both ways four fit. The larger cards leave borders of 9 and 9.5 mm upright, but 11.5 and 7 turned.
        let paper = Size::new(200.0, 205.0);
        let sheet = |card| Grid::new(paper, card, TIGHT, false).unwrap().sheet;
        assert_eq!(sheet(Size::new(91.0, 93.0)), paper.landscape());
        assert_eq!(sheet(Size::new(80.0, 80.0)), paper);
    }

    #[test]
    fn a_card_may_reach_the_margin_but_not_cross_it() {
        assert!(Grid::new(LETTER, Size::new(203.9, 267.4), TIGHT, false).is_some());
        assert!(Grid::new(LETTER, Size::new(204.0, 267.4), TIGHT, false).is_none());
        assert!(Grid::new(Size::new(4.0, 4.0), Size::POKER, TIGHT, false).is_none());
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn printed_and_cut_every_card_is_whole_with_its_own_back_upright(
            paper in prop_oneof![Just((210.0, 297.0)), Just((215.9, 279.4)), (140.0..450.0, 140.0..450.0)],
            card in (30.0..130.0, 30.0..130.0),
            bleed in prop_oneof![Just(0.0), 0.0..5.0],
            gutter in prop_oneof![Just(0.0), 0.0..8.0],
            count in 1..60usize,
            fold: bool,
            flip in prop_oneof![Just(Flip::LongEdge), Just(Flip::ShortEdge)],
        ) {
            let (paper, card) = (Size::new(paper.0, paper.1), Size::new(card.0, card.1));
            let width = if fold { 2.0 * card.width } else { card.width };
            let Some(grid) = Grid::new(paper, card, Spacing { bleed, gutter }, fold) else {
                let needed = Size::new(width + 2.0 * (bleed + MARGIN), card.height + 2.0 * (bleed + MARGIN));
                prop_assert!(!needed.fits(paper) && !needed.fits(paper.turned()));
                return Ok(());
            };
            let (crops, folds) = (grid.crop_marks(), grid.fold_marks());
            let marks_at_x = |marks: &[Line], x| marks.iter().filter(|m| near(m.from.0, x) && near(m.to.0, x)).count();
            let marks_at_y = |y| crops.iter().filter(|m| near(m.from.1, y) && near(m.to.1, y)).count();
            prop_assert_eq!(folds.is_empty(), !fold);

            for index in 0..count {
                let (front, back) = (grid.front(index), grid.back(index, flip));
                prop_assert!(front.page == index && !front.upside_down);
                let landed = if fold {
                    let crease = front.x + card.width;
                    prop_assert_eq!((marks_at_x(&folds, crease), marks_at_x(&crops, crease)), (2, 0));
                    Placement { x: 2.0 * crease - back.x - card.width, ..back }
                } else {
                    seen_from_front(back, card, grid.sheet, flip)
                };
                prop_assert!(landed.page == index && !landed.upside_down);
                prop_assert!(near(landed.x, front.x) && near(landed.y, front.y));
                prop_assert_eq!([front.x, front.x + width].map(|x| marks_at_x(&crops, x)), [2, 2]);
                prop_assert_eq!([front.y, front.y + card.height].map(marks_at_y), [2, 2]);
            }

            let grown = |at: Placement, by: f64| [at.x - by, at.y - by, at.x + width + by, at.y + card.height + by];
            let fronts: Vec<Placement> = (0..grid.per_sheet()).map(|index| grid.front(index)).collect();
            let mut ink: Vec<Area> = fronts.iter().map(|front| grown(*front, bleed)).collect();
            for (index, front) in fronts.iter().enumerate() {
                prop_assert!(inside(ink[index], grid.sheet, MARGIN));
                prop_assert!(!ink[..index].iter().any(|other| overlap(*other, grown(*front, bleed + gutter))));
            }
            let marks: Vec<Area> = crops.iter().chain(&folds).map(stroke).collect();
            for mark in &marks {
                prop_assert!(inside(*mark, grid.sheet, 1.0) && !ink.iter().any(|card| overlap(*card, *mark)));
            }
            ink.extend(marks);
            if let Some((x, y, vertical)) = grid.ruler() {
                let strip = if vertical { [x, y, x + 4.5, y + 50.0] } else { [x, y, x + 50.0, y + 4.5] };
                prop_assert!(inside(strip, grid.sheet, MARGIN) && !ink.iter().any(|other| overlap(*other, strip)));
            }
        }
    }
}
