//! Tonight's pack: every piece in one print job, behind a page that says what to do with them.

use std::ops::Range;

use super::copies;
use super::kit::{Kit, print, template};
use super::log::Log;
use super::outlet::Output;
use super::piece::{COVER, Piece, Sides};
use super::printer::Printer;
use crate::base::report::Role;
use crate::base::units::Flip;
use crate::base::{Code, Diagnostic, Findings, Reported, limits};
use crate::engine::Page;
use crate::export::{Bookmark, Preferences};
use crate::game::{Game, Labels, Material, Party};
use crate::impose::compose::{centered, portrait};
use crate::impose::placement::turns_back;
use crate::text::{Markup, counted, ranges};
use crate::view::pack::{Contents, Item};
use crate::view::{self, PageSetup};

/// The pack's pages after its list.
#[derive(Default)]
struct Stack {
    pages: Vec<Page>,
    contents: Contents,
    bookmarks: Vec<Bookmark>,
}

/// `materials` are those that the pieces are of.
pub fn pack(kit: &Kit<'_>, pieces: &[Piece], materials: &[&Material], log: &mut Log) -> Result<(), Reported> {
    let Kit { game, printer, party, .. } = kit;
    let mut pieces: Vec<&Piece> = pieces.iter().filter(|piece| piece.copies > 0).collect();
    // What a table may do without comes last, so that it is easy not to print.
    pieces.sort_by_key(|piece| piece.is_optional);
    let covers = copies::of_own(kit.run.options, game, COVER) as usize;
    if pieces.is_empty() {
        if !kit.run.options.copies.is_empty() {
            log.report(Diagnostic::warning(Code::Nothing, format!("{}: --copies leaves nothing for a pack", game.id)));
        }
        return Ok(());
    }
    if pieces.iter().flat_map(|piece| piece.each_copy()).map(Vec::len).sum::<usize>() > limits::PAGES {
        return log.fail(limits::exceeded("the number of pages in the pack", limits::PAGES).at(&game.title.at));
    }
    let (template, paper) = (template(kit, None, "pack", log)?, printer.paper.portrait());
    let sides_per_sheet = if printer.two_sided { 2 } else { 1 };
    // The list names page numbers, so it is made again if it turns out to need more pages itself.
    let mut list_length = sides_per_sheet;
    let (list, stack) = loop {
        let mut stack = stack(&pieces, list_length * covers, *printer, &game.labels);
        stack.contents.needs = needs(game, materials);
        let mut resources = kit.typesetter.resources();
        let view = view::pack::pack(&mut resources, game, PageSetup::at_home(paper), *party, &stack.contents);
        let list = print(kit, &template, &view, &resources, log)?;
        if list.pages.len() <= list_length {
            break (list, stack);
        }
        list_length = list.pages.len().next_multiple_of(sides_per_sheet);
    };
    let mut cover: Vec<Page> = list.pages.iter().map(Page::flattened).collect();
    cover.resize(list_length, Page::blank(paper));
    let mut pages = vec![cover; covers].concat();
    pages.extend(stack.pages);
    if printer.two_sided {
        pages = printer.offset.duplex(pages, printer.flip);
    }
    let duplex = printer.two_sided.then_some(printer.flip);
    let preferences = Preferences { duplex, bookmarks: stack.bookmarks, accessible: false };
    kit.outlet.sides(&pages, &list.info, &preferences, Output::new("pack", Role::Pack), log)?;
    log.bookmarks.extend(preferences.bookmarks);
    log.report(how_to_print(game, *party, &stack.contents, pages.len(), sides_per_sheet));
    Ok(())
}

/// What to bring besides these materials.
fn needs(game: &Game, materials: &[&Material]) -> Vec<Markup> {
    let mut needs = Vec::from_iter(game.needs_beside(materials).into_iter().map(|need| need.markup.clone()));
    // Only the designer knows which dice or cards a pre-roll replaces, so an unmarked need stays, with a remark.
    let is_unmarked = game.needs.iter().all(|need| need.unless.is_empty());
    if is_unmarked && needs.iter().any(names_dice_or_cards) && materials.iter().any(|material| material.stands_in()) {
        needs.push(game.labels.get("stands-in"));
    }
    needs
}

fn names_dice_or_cards(need: &Markup) -> bool {
    let is_die = |word: &str| word.trim_matches(|letter: char| letter.is_ascii_digit() || letter == 's') == "d";
    let words = need.plain().to_lowercase();
    words
        .split(|letter: char| !letter.is_alphanumeric())
        .any(|word| is_die(word) || ["die", "dice", "cards", "deck"].contains(&word))
}

/// What the pack's first page says, for the terminal.
fn how_to_print(game: &Game, party: Party, contents: &Contents, pages: usize, sides: usize) -> Diagnostic {
    let paper = if sides > 1 { format!(" on {}", counted(pages.div_ceil(sides), "sheet")) } else { String::new() };
    let (pages, players) = (counted(pages, "page") + &paper, counted(party.players as usize, "player"));
    let note = Diagnostic::note(Code::Printing, format!("{}: print pack.pdf, {pages} for {players}", game.id));
    let mut lines: Vec<String> = contents.printing.iter().map(Markup::plain).collect();
    for item in contents.items.iter().filter(|item| !item.prepare.is_empty()) {
        lines.push(format!("{}: {}", item.title.plain(), item.prepare.plain()));
    }
    let needs: Vec<String> = contents.needs.iter().map(|need| need.plain().trim_end_matches('.').into()).collect();
    if !needs.is_empty() {
        lines.push(format!("{}: {}.", game.labels.get("bring").plain(), needs.join("; ")));
    }
    lines.iter().fold(note, Diagnostic::hint)
}

/// `before` is how many pages the list takes.
fn stack(pieces: &[&Piece], before: usize, printer: Printer, labels: &Labels) -> Stack {
    let edge = labels.get(if printer.flip == Flip::LongEdge { "long-edge" } else { "short-edge" });
    let mut stack = Stack::default();
    let Contents { items, printing, .. } = &mut stack.contents;
    printing
        .push(labels.fill(if printer.two_sided { "print-two-sides" } else { "print-one-side" }, &[("edge", &edge)]));
    for piece in pieces {
        let start = before + stack.pages.len();
        stack.pages.extend(in_printing_order(piece, printer).into_iter().map(portrait));
        let end = before + stack.pages.len();
        if piece.sides == Sides::Duplex && !printer.two_sided {
            let middle = start + (end - start).div_ceil(2);
            let (fronts, backs) = (page_numbers(start..middle), page_numbers(middle..end));
            let first = if printer.reverses_backs { middle } else { start + 1 };
            let mut passes = labels.fill(
                "feed-twice",
                &[("title", &piece.title), ("fronts", &fronts), ("backs", &backs), ("edge", &edge)],
            );
            if middle - start > 1 {
                passes = format!("{passes} {}", labels.fill("feed-first", &[("page", &first)])).into();
            }
            printing.push(passes);
        }
        stack.bookmarks.push(Bookmark { title: piece.title.plain(), page: start });
        let (title, pages, mut prepare) = (piece.title.clone(), page_numbers(start..end), piece.prepare.clone());
        if piece.is_optional {
            prepare = format!("{} {prepare}", labels.fill("optional", &[("pages", &pages)])).trim().into();
        }
        items.push(Item { title, copies: piece.copies, pages, prepare });
    }
    stack
}

/// The sides of all its copies. For a printer without duplex, all fronts come before all backs.
fn in_printing_order(piece: &Piece, printer: Printer) -> Vec<Page> {
    let blank = Page::blank(printer.paper.portrait());
    let sides = piece.each_copy().flatten().cloned();
    match (printer.two_sided, piece.sides) {
        (false, Sides::Duplex) => {
            let [fronts, backs] = printer.passes(&Vec::from_iter(sides));
            let backs = backs.into_iter().map(|back| printer.offset.corrected(back, printer.flip));
            fronts.into_iter().chain(backs).collect()
        }
        (false, _) | (true, Sides::Duplex) => sides.collect(),
        (true, Sides::Single) => sides.flat_map(|side| [side, blank.clone()]).collect(),
        (true, Sides::Reading) => {
            let like_a_book = |back: &Page| centered(back, back.size(), turns_back(back.size(), printer.flip));
            let sheets = piece.each_copy().flat_map(|copy| copy.chunks(2));
            sheets.flat_map(|sheet| [sheet[0].clone(), sheet.get(1).map_or(blank.clone(), like_a_book)]).collect()
        }
    }
}

/// Indices as they print: `3–5`.
fn page_numbers(pages: Range<usize>) -> String {
    ranges(pages.map(|index| index as i64 + 1)).replace('-', "–")
}
