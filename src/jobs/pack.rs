//! Tonight's pack: every piece in one print job, behind a page that says what to do with them.

use std::ops::Range;

use super::counted;
use super::log::Log;
use super::run::Output;
use super::studio::{Studio, info};
use crate::base::limits;
use crate::base::units::Flip;
use crate::base::{Code, Diagnostic};
use crate::export::{Bookmark, Preferences};
use crate::game::Material;
use crate::impose::compose::{Side, centered, flattened, portrait};
use crate::impose::placement::turns_back;
use crate::text::{inline, ranges};
use crate::typeset::{Page, size_of};
use crate::view::sheet::PackItem;

/// How a piece's sides belong on paper.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// Pages to read, on one side of the paper or on both.
    Reading,
    /// Imposed fronts and backs, in turn.
    Duplex,
    /// Nothing may be behind them.
    Single,
}

/// What a material adds to the pack.
pub struct Piece {
    pub title: String,
    /// The flattened sides of a copy; of each copy, where they differ.
    versions: Vec<Vec<Page>>,
    copies: u32,
    sides: Sides,
    prepare: String,
}

/// The pack's pages after its first.
#[derive(Default)]
struct Stack {
    pages: Vec<Page>,
    items: Vec<PackItem>,
    bookmarks: Vec<Bookmark>,
    printing: Vec<String>,
}

impl Piece {
    pub fn new(
        material: &Material,
        versions: Vec<Vec<Page>>,
        copies: u32,
        sides: Sides,
        usual_preparation: String,
    ) -> Self {
        let own = material.handling.prepare.as_ref().map_or("", |text| &text.markup);
        let prepare = format!("{usual_preparation} {own}").trim().to_owned();
        let copies = if material.handling.pack == Some(false) { 0 } else { copies };
        Self { title: material.title.markup.to_string(), versions, copies, sides, prepare }
    }

    fn each_copy(&self) -> impl Iterator<Item = &Vec<Page>> + Clone {
        self.versions.iter().cycle().take(self.copies as usize)
    }
}

impl Studio<'_> {
    pub fn pack(&self, pieces: &[Piece], log: &mut Log) -> Option<()> {
        let (paper, flip) = (self.options.paper.portrait(), self.options.flip.unwrap_or(Flip::LongEdge));
        let pieces: Vec<&Piece> = pieces.iter().filter(|piece| piece.copies > 0).collect();
        if pieces.is_empty() {
            return Some(());
        }
        if pieces.iter().flat_map(|piece| piece.each_copy()).map(Vec::len).sum::<usize>() > limits::PAGES {
            return log
                .fail(limits::exceeded("the number of pages in the pack", limits::PAGES).at(&self.game.title.at));
        }
        let (template, page) = (self.template(None, "pack", log)?, Self::home_page(paper));
        let sides_per_sheet = if self.options.two_sided { 2 } else { 1 };
        // The list names page numbers, so it is made again if it turns out to need more pages itself.
        let mut before = sides_per_sheet;
        let (list, stack) = loop {
            let stack = self.stack(&pieces, before, flip);
            let mut scene = self.scene();
            let view = scene.pack(&self.game, page, self.party, &stack.items, &stack.printing);
            let list = self.print(&template, &view, &scene, page, &view["pack"], log)?;
            if list.pages().len() <= before {
                break (list, stack);
            }
            before = list.pages().len().next_multiple_of(sides_per_sheet);
        };
        let how_to_print = self.how_to_print_pack(&stack, before + stack.pages.len());
        let mut pages: Vec<Page> = list.pages().iter().map(flattened).collect();
        pages.resize(before, Side::new(paper).finish());
        pages.extend(stack.pages);
        if self.options.two_sided {
            pages = self.back_offset().duplex(pages, flip);
        }
        let duplex = self.options.two_sided.then_some(flip);
        let preferences = Preferences { duplex, bookmarks: stack.bookmarks, accessible: false };
        let output = Output { name: "pack", role: "pack", material: None, pages: None };
        self.write_sides(&pages, info(&list), &preferences, output, log)?;
        log.add(how_to_print);
        Some(())
    }

    /// What the pack's first page says, for the terminal.
    fn how_to_print_pack(&self, stack: &Stack, pages: usize) -> Diagnostic {
        let (pages, players) = (counted(pages, "page"), counted(self.party.players as usize, "player"));
        let note = Diagnostic::note(Code::Printing, format!("{}: print pack.pdf, {pages} for {players}", self.game.id));
        let mut lines = stack.printing.clone();
        for item in stack.items.iter().filter(|item| !item.prepare.is_empty()) {
            lines.push(format!("{}: {}", item.title, item.prepare));
        }
        let needs: Vec<&str> = self.game.needs.iter().map(|need| need.markup.trim_end_matches('.')).collect();
        if !needs.is_empty() {
            lines.push(format!("{}: {}.", self.game.labels.get("bring"), needs.join("; ")));
        }
        lines.iter().fold(note, |note, line| note.hint(inline::plain(line)))
    }

    /// `before` is how many pages the list takes.
    fn stack(&self, pieces: &[&Piece], before: usize, flip: Flip) -> Stack {
        let labels = &self.game.labels;
        let edge = labels.get(if flip == Flip::LongEdge { "long-edge" } else { "short-edge" });
        let how =
            labels.fill(if self.options.two_sided { "print-two-sides" } else { "print-one-side" }, &[("edge", &edge)]);
        let mut stack = Stack { printing: vec![how], ..Stack::default() };
        for piece in pieces {
            let start = before + stack.pages.len();
            stack.pages.extend(self.in_printing_order(piece, flip).into_iter().map(portrait));
            let end = before + stack.pages.len();
            if piece.sides == Sides::Duplex && !self.options.two_sided {
                let middle = start + (end - start).div_ceil(2);
                let (title, fronts, backs) = (&piece.title, page_numbers(start..middle), page_numbers(middle..end));
                let passes = labels
                    .fill("feed-twice", &[("title", title), ("fronts", &fronts), ("backs", &backs), ("edge", &edge)]);
                stack.printing.push(passes);
            }
            stack.bookmarks.push(Bookmark { title: inline::plain(&piece.title), page: start });
            let (title, prepare) = (piece.title.clone(), piece.prepare.clone());
            stack.items.push(PackItem { title, copies: piece.copies, pages: page_numbers(start..end), prepare });
        }
        stack
    }

    /// The sides of all its copies. For a printer without duplex, all fronts come before all backs.
    fn in_printing_order(&self, piece: &Piece, flip: Flip) -> Vec<Page> {
        let blank = Side::new(self.options.paper.portrait()).finish();
        let sides = piece.each_copy().flatten().cloned();
        match (self.options.two_sided, piece.sides) {
            (false, Sides::Duplex) => {
                let backs = sides.clone().skip(1).step_by(2).map(|back| self.back_offset().corrected(back, flip));
                sides.step_by(2).chain(backs).collect()
            }
            (false, _) | (true, Sides::Duplex) => sides.collect(),
            (true, Sides::Single) => sides.flat_map(|side| [side, blank.clone()]).collect(),
            (true, Sides::Reading) => {
                let like_a_book = |back: &Page| centered(back, size_of(back), turns_back(size_of(back), flip));
                let sheets = piece.each_copy().flat_map(|copy| copy.chunks(2));
                sheets.flat_map(|sheet| [sheet[0].clone(), sheet.get(1).map_or(blank.clone(), like_a_book)]).collect()
            }
        }
    }
}

/// Indices as they print: `3–5`.
fn page_numbers(pages: Range<usize>) -> String {
    ranges(pages.map(|index| index as i64 + 1)).replace('-', "–")
}
