//! Tonight's pack: every piece in one print job, behind a page that says what to do with them.

use super::run::{Log, Output};
use super::studio::{Studio, info};
use crate::diagnostic::Diagnostic;
use crate::export::{Bookmark, Preferences};
use crate::game::Material;
use crate::impose::compose::{Side, centered, flattened, portrait};
use crate::impose::placement::turns_back;
use crate::template::view::sheet::PackItem;
use crate::text::{inline, ranges};
use crate::typeset::{Page, size_of};
use crate::units::Flip;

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
        let own = material.handling.prepare.as_ref().map(|text| text.markup.to_string());
        let prepare =
            [Some(usual_preparation), own].into_iter().flatten().collect::<Vec<_>>().join(" ").trim().to_owned();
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
        if pieces.iter().flat_map(|piece| piece.each_copy()).map(Vec::len).sum::<usize>() > crate::limits::PAGES {
            return log.fail(
                crate::limits::exceeded("the number of pages in the pack", crate::limits::PAGES)
                    .at(&self.game.title.at),
            );
        }
        let template = self.template(None, "pack", log)?;
        // The list names page numbers, so it is made again if it turns out to need more pages itself.
        let mut before = if self.options.two_sided { 2 } else { 1 };
        let (list, mut pages, stack) = loop {
            let stack = self.stack(&pieces, before, flip);
            let mut scene = self.scene();
            let view = scene.pack(&self.game, Self::home_page(paper), self.party, &stack.items, &stack.printing);
            let list = self.print(&template, &view, &scene, Self::home_page(paper), &view["pack"], log)?;
            let mut pages: Vec<Page> = list.pages().iter().map(flattened).collect();
            if pages.len() <= before {
                pages.resize(before, Side::new(paper).finish());
                break (list, pages, stack);
            }
            before = pages.len().next_multiple_of(if self.options.two_sided { 2 } else { 1 });
        };
        pages.extend(stack.pages);
        if self.options.two_sided {
            pages = self.back_offset().duplex(pages, flip);
        }
        let preferences = Preferences {
            duplex: self.options.two_sided.then_some(flip),
            bookmarks: stack.bookmarks,
            accessible: false,
        };
        self.write_sides(
            &pages,
            info(&list),
            &preferences,
            Output { name: "pack", role: "pack", material: None, pages: None },
            log,
        )?;

        let headline = format!(
            "{}: print pack.pdf, {} for {}",
            self.game.id,
            super::counted(pages.len(), "page"),
            super::counted(self.party.players as usize, "player")
        );
        let to_prepare = stack
            .items
            .iter()
            .filter(|item| !item.prepare.is_empty())
            .map(|item| format!("{}: {}", item.title, item.prepare));
        let needs: Vec<&str> = self.game.needs.iter().map(|need| need.markup.trim_end_matches('.')).collect();
        let to_bring = (!needs.is_empty()).then(|| format!("{}: {}.", self.game.labels.get("bring"), needs.join("; ")));
        let lines = stack.printing.into_iter().chain(to_prepare).chain(to_bring);
        log.add(lines.fold(Diagnostic::note("printing", headline), |note, line| note.hint(inline::plain(&line))));
        Some(())
    }

    fn stack(&self, pieces: &[&Piece], before: usize, flip: Flip) -> Stack {
        let labels = &self.game.labels;
        let edge = labels.get(if flip == Flip::LongEdge { "long-edge" } else { "short-edge" });
        let blank = Side::new(self.options.paper.portrait()).finish();
        let how = if self.options.two_sided {
            labels.fill("print-two-sides", &[("edge", &edge)])
        } else {
            labels.get("print-one-side")
        };
        let mut stack = Stack { printing: vec![how], ..Stack::default() };
        for piece in pieces {
            let start = before + stack.pages.len();
            let numbers = |from: usize, to: usize| ranges(from as i64 + 1..=to as i64).replace('-', "–");
            let sides = piece.each_copy().flatten();
            match (self.options.two_sided, piece.sides) {
                (false, Sides::Duplex) => {
                    stack.pages.extend(sides.clone().step_by(2).cloned());
                    let middle = before + stack.pages.len();
                    let backs = sides.skip(1).step_by(2).cloned();
                    stack.pages.extend(backs.map(|back| self.back_offset().corrected(back, flip)));
                    let (fronts, backs) = (numbers(start, middle), numbers(middle, before + stack.pages.len()));
                    stack.printing.push(labels.fill(
                        "feed-twice",
                        &[("title", &piece.title), ("fronts", &fronts), ("backs", &backs), ("edge", &edge)],
                    ));
                }
                (false, _) | (true, Sides::Duplex) => stack.pages.extend(sides.cloned()),
                (true, Sides::Single) => stack.pages.extend(sides.flat_map(|side| [side.clone(), blank.clone()])),
                (true, Sides::Reading) => {
                    for sheet in piece.each_copy().flat_map(|copy| copy.chunks(2)) {
                        let back =
                            sheet.get(1).map(|back| centered(back, size_of(back), turns_back(size_of(back), flip)));
                        stack.pages.extend([sheet[0].clone(), back.unwrap_or(blank.clone())]);
                    }
                }
            }
            stack.bookmarks.push(Bookmark { title: inline::plain(&piece.title), page: start });
            let pages = numbers(start, before + stack.pages.len());
            stack.items.push(PackItem {
                title: piece.title.clone(),
                copies: piece.copies,
                pages,
                prepare: piece.prepare.clone(),
            });
        }
        stack.pages = stack.pages.into_iter().map(portrait).collect();
        stack
    }
}
