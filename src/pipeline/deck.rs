//! Decks: from cards to sheets, or to an image each.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexMap;

use super::cards::{Face, Press};
use super::pack::Piece;
use super::run::{Log, Output, Purpose};
use super::shop::preset::{Subject, Vendor};
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::game::material::Kind;
use crate::options::{ArtFit, Backs, CardLayout, Format, Options};
use crate::report::Report;
use crate::source::draft::material as draft;
use crate::store::{CardRecord, sha256};
use crate::template::view;
use crate::template::view::card::Design;
use crate::text::slug;
use crate::typeset::Page;

/// Text stays this far inside a card's edge, for the knife's sake.
const SAFE: f64 = 3.0;
/// Cards are typeset this many at a time, so that memory stays flat and every core has work.
const CHUNK: usize = 250;
const CHUNKS_BETWEEN_EVICTIONS: usize = 4;

/// Makes the cards of a spreadsheet, or a game's decks.
///
/// [`Options::only`] may also name a table, list or choice, which becomes a card for each row.
/// [`Options::preset`] makes files for a print shop or a virtual table, and [`Options::changed_since`] only the
/// cards that differ from an earlier build.
pub fn deck(source: &str, options: &Options) -> Report {
    Vendor::writing(Subject::Cards, options, |run, vendor, log| {
        let studio = Studio::open(run, source, log)?;
        let game = &studio.game;
        let from_block = |id: &String| {
            let block = game.blocks.get(id).filter(|_| {
                !game.materials.iter().any(|material| material.id == *id && matches!(material.kind, Kind::Deck(_)))
            })?;
            Some(Material::bare(
                &format!("{}-cards", slug(id)),
                block.title.clone(),
                game.theme.clone(),
                Kind::Deck(Deck::from_block(block)?),
            ))
        };
        let (lists, ids): (Vec<_>, Vec<_>) =
            options.only.iter().map(|id| (from_block(id), id)).partition(|(list, _)| list.is_some());
        let lists: Vec<Material> = lists.into_iter().filter_map(|(list, _)| list).collect();
        let ids: Vec<String> = ids.into_iter().map(|(_, id)| id.clone()).collect();
        let mut chosen = if ids.is_empty() && !lists.is_empty() {
            Vec::new()
        } else {
            studio.chosen(&ids, |kind| matches!(kind, Kind::Deck(_)), log)?
        };
        chosen.extend(&lists);
        if chosen.is_empty() {
            let error = Diagnostic::error("nothing", format!("{} has no deck", game.title.plain())).at(&game.title.at);
            return log
                .fail(error.hint("Make one from a table or list with --only ID, or from several with --pattern."));
        }
        let orders: Vec<Order<'_>> = chosen.iter().filter_map(|material| studio.order(material, vendor, log)).collect();
        if let Some(since) = &options.changed_since {
            return studio.changes(&orders, since, vendor, log);
        }
        log.each(&orders, |order, log| {
            let record = || studio.outlet.record_cards(&record_name(&order.material().id, vendor), order.records());
            let print = || match vendor {
                Some(vendor) => studio.vendor_cards(order, &order.all(), vendor, log),
                None => studio.home_cards(order, "sheets", log).map(drop),
            };
            rayon::join(print, record);
        });
        Some(())
    })
}

/// What was sent to a vendor is recorded apart, since it says nothing of the cards that were printed at home.
pub fn record_name(deck: &str, vendor: Option<&Vendor>) -> String {
    vendor.map_or(deck.into(), |vendor| format!("{deck} for {}", vendor.id))
}

/// A deck as one run is to make it.
pub struct Order<'a> {
    pub press: Press<'a>,
    /// Every copy.
    pub cards: Vec<Arc<Card>>,
    pub backs: Backs,
    /// Empty unless it chose the cards.
    pub seed: &'a str,
}

/// The distinct faces of some copies, and which of them each copy has.
pub struct Faces<'a> {
    pub distinct: Vec<Face<'a>>,
    pub fronts: Vec<usize>,
    /// Empty where backs are not printed.
    pub backs: Vec<usize>,
}

impl Order<'_> {
    pub fn material(&self) -> &Material {
        self.press.design.material
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.cards.len()).collect()
    }

    pub fn faces(&self, copies: &[usize]) -> Faces<'_> {
        let cards = || copies.iter().map(|copy| &self.cards[*copy]);
        let mut fronts = IndexMap::new();
        let front_of =
            cards().map(|card| fronts.insert_full(Arc::as_ptr(card), Face { card, is_back: false }).0).collect();
        let mut backs = IndexMap::new();
        let back_of = cards().filter(|_| self.backs != Backs::None).map(|card| {
            let own = card.back.as_ref().map(|back| (&back.markup, card.color.as_ref().map(|color| &color.0)));
            let entry = backs.entry((own, card.back_art.as_ref().map(|art| &art.id)));
            let index = entry.index();
            entry.or_insert(Face { card, is_back: true });
            fronts.len() + index
        });
        let back_of = back_of.collect();
        Faces { distinct: fronts.into_values().chain(backs.into_values()).collect(), fronts: front_of, backs: back_of }
    }

    pub fn records(&self) -> Vec<CardRecord> {
        records(&self.press, &self.cards, &self.faces(&self.all()))
    }
}

impl Studio<'_> {
    pub fn deck(&self, material: &Material, role: &'static str, log: &mut Log) -> Option<Piece> {
        let order = self.order(material, None, log)?;
        if let Purpose::Pages { cards: Some(wanted), .. } = &self.run.purpose {
            let faces = order.faces(&order.all()).distinct;
            log.kept.faces = Some(faces.len());
            let shown = faces.get(wanted.start..wanted.end.min(faces.len()))?;
            log.each(&Vec::from_iter(shown.chunks(CHUNK)), |chunk, log| order.press.print(chunk, log));
            return None;
        }
        self.outlet.record_cards(&material.id, order.records());
        self.home_cards(&order, role, log)
    }

    fn order<'o>(&'o self, material: &'o Material, vendor: Option<&Vendor>, log: &mut Log) -> Option<Order<'o>> {
        let (options, Kind::Deck(deck)) = (self.options, &material.kind) else { return None };
        let seed = if deck.is_seeded() || options.draw.is_some() { self.run.seed() } else { "" };
        let located = |error: Diagnostic| if error.line.is_some() { error } else { error.at(&material.title.at) };
        let cards = log.ok(deck.cards(&material.id, self.party, seed, options.draw).map_err(located))?;
        if cards.is_empty() {
            return log.fail(Diagnostic::error("nothing", "this deck has no cards to print").at(&material.title.at));
        }
        let has_backs = deck.back.is_some() || cards.iter().any(|card| card.back.is_some() || card.back_art.is_some());
        let backs = options.backs.unwrap_or(if has_backs { Backs::Duplex } else { Backs::None });
        let mut press = self.press(material, deck, log)?;
        if let Some(vendor) = vendor {
            press.design.page = vendor.page(press.design.page.size);
        }
        log.diagnostics.extend(unprinted_columns(&cards).filter(|_| press.front.is_none()));
        Some(Order { press, cards, backs, seed })
    }

    fn home_cards(&self, order: &Order<'_>, role: &'static str, log: &mut Log) -> Option<Piece> {
        let material = order.material();
        if self.options.format != Format::Pdf {
            self.card_images(order, &order.all(), &material.id, log);
            return None;
        }
        let (fronts, backs) = self.card_pages(order, &order.all(), log)?;
        let (fronts, backs): (Vec<&Page>, Vec<&Page>) = (fronts.iter().collect(), backs.iter().collect());
        let output = Output { name: &material.id, role, material: Some(&material.id), pages: None };
        self.card_sheets(material, &fronts, &backs, order.backs, order.seed, output, log)
    }

    /// The fronts of some copies, and their backs if those are printed.
    pub fn card_pages(&self, order: &Order<'_>, copies: &[usize], log: &mut Log) -> Option<(Vec<Page>, Vec<Page>)> {
        let faces = order.faces(copies);
        let pages = self.in_chunks(&order.press, &faces.distinct, |_, page, _| Some(page), log)?;
        let pages_of = |faces: &[usize]| faces.iter().map(|face| pages[*face].clone()).collect();
        Some((pages_of(&faces.fronts), pages_of(&faces.backs)))
    }

    fn press<'p>(&'p self, material: &'p Material, deck: &'p Deck, log: &mut Log) -> Option<Press<'p>> {
        let options = self.options;
        let (front, size) = log.ok(self.front(material, deck))?;
        let layout = options.layout.map(|layout| match layout {
            CardLayout::Prompt => draft::CardLayout::Prompt,
            CardLayout::Art => draft::CardLayout::Art,
            CardLayout::Playing => draft::CardLayout::Playing,
            CardLayout::Tarot => draft::CardLayout::Tarot,
        });
        let art_fit =
            options.art_fit.map(|fit| if fit == ArtFit::Fit { draft::ArtFit::Fit } else { draft::ArtFit::Fill });
        let page = view::Page { size, bleed: options.bleed.0, safe: SAFE };
        if page.size.portrait().width < 25.0 {
            return log.fail(
                Diagnostic::error("invalid", format!("a card of {} is too small for text", page.size))
                    .at(&material.title.at)
                    .hint("For counters, use `tokens`."),
            );
        }
        let design = Design { game: &self.game, material, deck, page, layout, art_fit };
        Some(Press { studio: self, design, deck: self.template(None, "deck", log)?, front })
    }

    /// Prints the faces on all cores, and hands each page to `finish` with its index as soon as it is done.
    pub fn in_chunks<T: Send>(
        &self,
        press: &Press<'_>,
        faces: &[Face<'_>],
        finish: impl Fn(usize, Page, &mut Log) -> Option<T> + Sync,
        log: &mut Log,
    ) -> Option<Vec<T>> {
        let done = AtomicUsize::new(0);
        let chunks: Vec<_> = faces.chunks(CHUNK).enumerate().collect();
        let mut finished = Vec::new();
        for (wave, chunks) in chunks.chunks(CHUNKS_BETWEEN_EVICTIONS).enumerate() {
            if wave > 0 {
                comemo::evict(0);
            }
            finished.extend(log.each(chunks, |(number, chunk), log| {
                let pages: Vec<_> = press.print(chunk, log)?.into_iter().enumerate().collect();
                let finished = log.each(&pages, |(index, page), log| finish(number * CHUNK + index, page.clone(), log));
                if let Some(progress) = &self.options.progress {
                    progress.0(done.fetch_add(chunk.len(), Ordering::Relaxed) + chunk.len(), faces.len());
                }
                finished.into_iter().collect::<Option<Vec<T>>>()
            }));
            // A fault in every row needs no twenty thousand reports.
            if log.diagnostics.iter().filter(|found| found.is_error()).count() > 200 {
                return None;
            }
        }
        finished.into_iter().collect::<Option<Vec<_>>>().map(|chunks| chunks.into_iter().flatten().collect())
    }

    /// An image of each of some copies, named as in the whole deck.
    pub fn card_images(&self, order: &Order<'_>, copies: &[usize], folder: &str, log: &mut Log) {
        let (id, extension) = (&order.material().id, self.options.format.extension());
        let (names, faces) = (file_names(&order.cards), order.faces(copies));
        let mut copies_of = vec![Vec::new(); faces.distinct.len()];
        for (copy, face) in faces.fronts.iter().enumerate().chain(faces.backs.iter().enumerate()) {
            copies_of[*face].push(copies[copy]);
        }
        let write = |face: usize, page: Page, log: &mut Log| {
            let bytes = log.ok(self.image(&page))?;
            let (role, suffix) = if faces.distinct[face].is_back { ("back", ".back") } else { ("card", "") };
            for copy in &copies_of[face] {
                let name = format!("{folder}/{}{suffix}.{extension}", names[*copy]);
                self.outlet.write(Output { name: &name, role, material: Some(id), pages: Some(1) }, &bytes, log)?;
            }
            Some(
                copies_of[face]
                    .iter()
                    .map(|copy| (role == "back", *copy))
                    .zip(std::mem::take(&mut log.files))
                    .collect::<Vec<_>>(),
            )
        };
        let mut written: Vec<_> =
            self.in_chunks(&order.press, &faces.distinct, write, log).into_iter().flatten().flatten().collect();
        written.sort_by_key(|(order, _)| *order);
        log.files.extend(written.into_iter().map(|(_, file)| file));
    }
}

/// Names from the cards' own words, so that adding a card renames no other.
fn file_names(cards: &[Arc<Card>]) -> Vec<String> {
    let (mut taken, mut next) = (HashSet::new(), std::collections::HashMap::new());
    let mut name = |card: &Arc<Card>| {
        let stem = crate::game::file_name(&slug(&card.name()), "card");
        let count = next.entry(stem.clone()).or_insert(0);
        loop {
            *count += 1;
            let name = if *count == 1 { stem.clone() } else { format!("{stem}-{count}") };
            if taken.insert(name.clone()) {
                return name;
            }
        }
    };
    cards.iter().map(&mut name).collect()
}

/// A hash of all that decides how each copy prints.
fn records(press: &Press<'_>, cards: &[Arc<Card>], faces: &Faces<'_>) -> Vec<CardRecord> {
    let mut scene = press.studio.scene();
    let shared = scene.deck(press.design);
    let template = press.template_digest();
    let shared = sha256(format!("{}{}{template}", press.design.page.size, shared["theme"]).as_bytes());
    let view = |face: &Face<'_>| {
        let view = press.view(*face, &mut scene);
        if press.front.is_some() && !face.is_back { view::card::complete(view, face.card) } else { view }.to_string()
    };
    let views: Vec<String> = faces.distinct.iter().map(view).collect();
    let record = |(copy, card): (usize, &Arc<Card>)| {
        let back = faces.backs.get(copy).map_or("", |back| &views[*back]);
        CardRecord {
            title: card.name(),
            hash: sha256(format!("{shared}{}{back}", views[faces.fronts[copy]]).as_bytes()),
        }
    };
    cards.iter().enumerate().map(record).collect()
}

/// Further columns are often a designer's own notes; but where no card has `text`, they were meant to print.
fn unprinted_columns(cards: &[Arc<Card>]) -> Option<Diagnostic> {
    let filled = cards.iter().flat_map(|card| &card.extra).filter(|(_, text)| !text.is_empty());
    let at = &filled.clone().next()?.1.at;
    let names: indexmap::IndexSet<&str> = filled.map(|(name, _)| name.as_str()).collect();
    let message = format!("only a template of your own prints `{}`", Vec::from_iter(names).join("`, `"));
    let report = if cards.iter().any(|card| card.text.is_some()) { Diagnostic::note } else { Diagnostic::warning };
    Some(
        report("unknown-column", message)
            .at(at)
            .hint("Name a column `text`, `subtitle`, `footer` or `corner` to print it."),
    )
}
