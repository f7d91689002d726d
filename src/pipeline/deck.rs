//! Decks: from cards to sheets, or to an image each.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexMap;

use super::cards::{Face, Press};
use super::pack::Piece;
use super::run::{Log, Output, Run};
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::game::material::Kind;
use crate::options::{ArtFit, Backs, CardLayout, Format, Options};
use crate::report::Report;
use crate::source::Input;
use crate::source::draft::material as draft;
use crate::store::{CardRecord, sha256};
use crate::template::view;
use crate::template::view::card::Design;
use crate::text::slug;
use crate::typeset::Page;

/// Text stays this far inside a card's edge, for the knife's sake.
const SAFE: f64 = 3.0;
/// Cards are typeset this many at a time, so that memory stays flat and every core has work.
const CHUNK: usize = 63;
const CHUNKS_BETWEEN_EVICTIONS: usize = 16;

/// Makes the cards of a spreadsheet, or a game's decks.
///
/// [`Options::only`] may also name a table, list or choice, which becomes a card for each row.
pub fn deck(source: &str, options: &Options) -> Report {
    Run::writing("deck", options, |run, log| {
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
        log.each(&chosen, |material, log| {
            if let Kind::Deck(deck) = &material.kind { studio.deck(material, deck, "sheets", log) } else { None }
        });
        Some(())
    })
}

/// The distinct faces of a deck, and which of them each copy has.
struct Faces<'a> {
    distinct: Vec<Face<'a>>,
    fronts: Vec<usize>,
    /// Empty where backs are not printed.
    backs: Vec<usize>,
}

impl<'a> Faces<'a> {
    fn of(cards: &'a [Arc<Card>], with_backs: bool) -> Self {
        let mut fronts = IndexMap::new();
        let front_of =
            cards.iter().map(|card| fronts.insert_full(Arc::as_ptr(card), Face { card, is_back: false }).0).collect();
        let mut backs = IndexMap::new();
        let back_of = |card: &'a Arc<Card>| {
            let own = card.back.as_ref().map(|back| (&back.markup, card.color.as_ref().map(|color| &color.0)));
            let entry = backs.entry((own, card.back_art.as_ref().map(|art| &art.id)));
            let index = entry.index();
            entry.or_insert(Face { card, is_back: true });
            fronts.len() + index
        };
        let back_of = cards.iter().filter(|_| with_backs).map(back_of).collect();
        Self { distinct: fronts.into_values().chain(backs.into_values()).collect(), fronts: front_of, backs: back_of }
    }
}

impl Studio<'_> {
    pub fn deck(&self, material: &Material, deck: &Deck, role: &'static str, log: &mut Log) -> Option<Piece> {
        let options = self.options;
        let seed = if deck.is_seeded() || options.draw.is_some() { self.run.seed() } else { "" };
        let located = |error: Diagnostic| if error.line.is_some() { error } else { error.at(&material.title.at) };
        let cards = log.ok(deck.cards(&material.id, self.party, seed, options.draw).map_err(located))?;
        if cards.is_empty() {
            return log.fail(Diagnostic::error("nothing", "this deck has no cards to print").at(&material.title.at));
        }
        let has_backs = deck.back.is_some() || cards.iter().any(|card| card.back.is_some() || card.back_art.is_some());
        let backs = options.backs.unwrap_or(if has_backs { Backs::Duplex } else { Backs::None });
        let press = self.press(material, deck, log)?;
        let faces = Faces::of(&cards, backs != Backs::None);
        self.outlet.record_cards(&material.id, records(&press, &cards, &faces));
        if options.format != Format::Pdf {
            self.card_images(&press, &cards, &faces, log);
            return None;
        }
        let pages = self.in_chunks(&press, &faces.distinct, |_, page, _| Some(page), log)?;
        let pages_of = |faces: &[usize]| faces.iter().map(|face| &pages[*face]).collect::<Vec<&Page>>();
        let output = Output { name: &material.id, role, material: Some(&material.id), pages: None };
        self.card_sheets(material, &pages_of(&faces.fronts), &pages_of(&faces.backs), backs, seed, output, log)
    }

    fn press<'p>(&'p self, material: &'p Material, deck: &'p Deck, log: &mut Log) -> Option<Press<'p>> {
        let options = self.options;
        let asked = match &options.template {
            Some(path) => Some(log.ok(Input::at(path))?.file),
            None => None,
        };
        let front = log.ok(asked
            .as_ref()
            .or(material.template.as_ref())
            .map(|file| self.workshop.templates.of_file(file))
            .transpose())?;
        let layout = options.layout.map(|layout| match layout {
            CardLayout::Prompt => draft::CardLayout::Prompt,
            CardLayout::Art => draft::CardLayout::Art,
            CardLayout::Playing => draft::CardLayout::Playing,
            CardLayout::Tarot => draft::CardLayout::Tarot,
        });
        let art_fit =
            options.art_fit.map(|fit| if fit == ArtFit::Fit { draft::ArtFit::Fit } else { draft::ArtFit::Fill });
        let page = view::Page { size: options.size.unwrap_or(deck.size), bleed: options.bleed.0, safe: SAFE };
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
    fn in_chunks<T: Send>(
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

    fn card_images(&self, press: &Press<'_>, cards: &[Arc<Card>], faces: &Faces<'_>, log: &mut Log) {
        let (id, extension) = (&press.design.material.id, self.options.format.extension());
        let names = file_names(cards);
        let mut copies_of = vec![Vec::new(); faces.distinct.len()];
        for (copy, face) in faces.fronts.iter().enumerate().chain(faces.backs.iter().enumerate()) {
            copies_of[*face].push(copy);
        }
        let write = |face: usize, page: Page, log: &mut Log| {
            let bytes = log.ok(self.image(&page))?;
            let (role, suffix) = if faces.distinct[face].is_back { ("back", ".back") } else { ("card", "") };
            for copy in &copies_of[face] {
                let name = format!("{id}/{}{suffix}.{extension}", names[*copy]);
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
            self.in_chunks(press, &faces.distinct, write, log).into_iter().flatten().flatten().collect();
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
    let template = press.front.as_ref().map_or("", |template| &template.source().text);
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
