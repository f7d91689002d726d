//! Lays out cards, a page each, and shrinks the text of those that overflow.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use indexmap::IndexSet;
use rayon::prelude::*;
use serde_json::{Map, Value as Json, json};

use crate::artboard::Landmark;
use crate::base::{Code, Diagnostic};
use crate::game::deck::Card;
use crate::impose::compose::flattened;
use crate::jobs::log::Log;
use crate::jobs::studio::Studio;
use crate::proof::{self, Fault, Finding, Standard};
use crate::template::{Rendered, Template};
use crate::typeset::Page;
use crate::view::Scene;
use crate::view::card::{Design, forme_of};

/// Typst's caches are emptied after this many faces, so that memory stays flat.
const WAVE: usize = 1000;
/// How many faces make one document. In a built-in layout they share formes; in a user's, each is work for one core.
const BUILT_IN_BATCH: usize = 500;
const OWN_BATCH: usize = 50;
/// A fault in every row needs no twenty thousand reports.
const MOST_ERRORS: usize = 200;
/// Each step takes 7 % off a frame's type; this many bring any sensible size down to the minimum.
const MOST_STEPS: u32 = 24;

/// One side of one card.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub card: &'a Card,
    pub is_back: bool,
}

/// The templates of a deck.
pub struct Press<'a> {
    pub studio: &'a Studio<'a>,
    pub design: Design<'a>,
    pub deck: Arc<Template>,
    /// A user's template for the fronts.
    pub front: Option<Arc<Template>>,
}

/// A face on its way to fitting.
pub struct Attempt<'a> {
    pub face: Face<'a>,
    /// How many steps each text frame has shrunk.
    steps: BTreeMap<String, u32>,
    page: Option<Page>,
    pub findings: Vec<Finding>,
    /// From an SVG template: its output, and where the texts are in that.
    pub drawn: Option<(Rendered, Vec<Landmark>)>,
}

impl Press<'_> {
    pub fn view(&self, face: Face<'_>, scene: &mut Scene) -> Json {
        if face.is_back { scene.card_back(self.design, face.card) } else { scene.card(self.design, face.card) }
    }

    /// Prints the faces on all cores, and hands each page to `finish` with its index as soon as it is done.
    pub fn print_all<T: Send>(
        &self,
        faces: &[Face<'_>],
        finish: impl Fn(usize, Page, &mut Log) -> Option<T> + Sync,
        log: &mut Log,
    ) -> Option<Vec<T>> {
        let (size, done) = (if self.front.is_some() { OWN_BATCH } else { BUILT_IN_BATCH }, AtomicUsize::new(0));
        let finish = |(index, page): &(usize, Page), log: &mut Log| {
            let finished = finish(*index, page.clone(), log);
            if let Some(progress) = &self.studio.options.progress {
                progress.0(done.fetch_add(1, Ordering::Relaxed) + 1, faces.len());
            }
            finished
        };
        let batches: Vec<_> = (0..).step_by(size).zip(faces.chunks(size)).collect();
        let mut finished = Vec::new();
        for wave in batches.chunks(WAVE / size) {
            if !finished.is_empty() {
                comemo::evict(0);
            }
            finished.extend(log.each(wave, |&(first, batch), log| {
                let pages: Vec<_> = (first..).zip(self.print(batch, log)?).collect();
                log.each(&pages, finish).into_iter().collect::<Option<Vec<T>>>()
            }));
            if log.diagnostics.iter().filter(|found| found.is_error()).count() > MOST_ERRORS {
                return None;
            }
        }
        Some(finished.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// The faces as flattened pages. Nothing is measured beforehand: only what the proof faults is set again.
    fn print(&self, faces: &[Face<'_>], log: &mut Log) -> Option<Vec<Page>> {
        let mut attempts: Vec<Attempt<'_>> = faces
            .iter()
            .map(|face| Attempt { face: *face, steps: BTreeMap::new(), page: None, findings: Vec::new(), drawn: None })
            .collect();
        let mut pending: Vec<&mut Attempt<'_>> = attempts.iter_mut().collect();
        while !pending.is_empty() {
            self.attempt(&mut pending, log)?;
            pending.retain_mut(|attempt| attempt.shrink());
        }
        let mut found = Log::default();
        for attempt in &attempts {
            let findings = attempt.findings.iter().map(|finding| (self.explain(attempt, finding), finding.area));
            self.studio.note_findings(attempt.page.as_ref()?, self.design.page.safe, findings.collect(), &mut found);
        }
        let passed = !found.failed();
        log.absorb(found);
        attempts.into_iter().map(|attempt| attempt.page.filter(|_| passed)).collect()
    }

    fn attempt(&self, attempts: &mut [&mut Attempt<'_>], log: &mut Log) -> Option<()> {
        let mut scene = self.studio.scene();
        let mut view = scene.deck(self.design);
        let (mut formes, mut cards) = (IndexSet::new(), Vec::new());
        for (index, attempt) in attempts.iter_mut().enumerate() {
            attempt.findings.clear();
            let (mut forme, mut card) = match self.front.as_ref().filter(|_| !attempt.face.is_back) {
                Some(template) => {
                    let front = self.own_front(template, attempt, &format!("(card {index})"), &mut scene);
                    (log.ok(front.map_err(|error| error.also(&attempt.face.card.at, "for this card")))?, Map::new())
                }
                None => forme_of(self.view(attempt.face, &mut scene)),
            };
            if !attempt.steps.is_empty() {
                forme["shrink"] = json!(attempt.steps);
            }
            card.insert("forme".into(), formes.insert_full(forme).0.into());
            cards.push(card);
        }
        let count = formes.len();
        (view["formes"], view["cards"]) = (formes.into_iter().collect(), cards.into());
        let source = log.ok(self.deck.render(&view))?;
        let cards = self.studio.workshop.typeset_cards(&source, &scene, &mut log.diagnostics)?;
        let pages = cards.formes.pages().len();
        if pages != count || cards.pages.len() != attempts.len() {
            let error = Diagnostic::error(Code::Template, format!("{count} cards came out as {pages} pages"));
            return log.fail(
                error
                    .at(&self.front.as_ref().unwrap_or(&self.deck).source().start())
                    .hint("A card's template cannot start pages."),
            );
        }
        let standard = Standard { margin: None, safe: self.design.page.safe, saves_ink: false };
        attempts.par_iter_mut().zip(cards.pages).for_each(|(attempt, page)| {
            attempt.findings.extend(proof::proof(&page, standard));
            attempt.page = Some(flattened(&page));
        });
        Some(())
    }

    fn explain(&self, attempt: &Attempt<'_>, finding: &Finding) -> Diagnostic {
        let face = attempt.face;
        let (card, Design { material, deck, .. }) = (face.card, self.design);
        let has_fault = |(name, text): &(&str, &crate::text::Text)| match finding.fault {
            Fault::MissingGlyph(missing) => text.markup.contains(missing),
            _ => finding.part.as_deref() == Some(name),
        };
        let column = card.texts().find(has_fault);
        let part = match (&finding.fault, column) {
            (Fault::LowResolution { .. }, _) if face.is_back => Some("back"),
            (Fault::LowResolution { .. }, _) => Some(finding.part.as_deref().unwrap_or("art")),
            (_, column) => column.map(|(name, _)| name).or(finding.part.as_deref()),
        };
        let named = if card.name().is_empty() { "this card".into() } else { format!("the card “{}”", card.name()) };
        let what = part.map_or(named.clone(), |part| format!("the `{part}` of {named}"));
        let shared_back = deck.back.as_ref().unwrap_or(&material.title);
        let at = column.map_or(
            if face.is_back && card.back.is_none() && card.back_art.is_none() { &shared_back.at } else { &card.at },
            |(_, text)| &text.at,
        );
        let found = proof::explain(&finding.fault, &what);
        let drawn = attempt.drawn.as_ref().filter(|_| found.is_error());
        match drawn.and_then(|(svg, texts)| Some((svg, Landmark::of(finding, texts)?))) {
            // No cell is to blame for what the template itself prints.
            Some((svg, text)) if !text.has_values || matches!(finding.fault, Fault::SmallType { .. }) => {
                proof::explain(&finding.fault, "this text").at(&svg.place(text.line))
            }
            Some((svg, text)) => found.at(at).also(&svg.place(text.line), "it is printed here"),
            None => found.at(at),
        }
    }
}

impl Attempt<'_> {
    /// Takes a step for each frame that overflows and can still shrink; says whether any did.
    fn shrink(&mut self) -> bool {
        let is_least = |part: &Option<String>| {
            self.findings.iter().any(|found| {
                found.part == *part && matches!(found.fault, Fault::Shrunk { size } if size <= proof::LEAST_TYPE)
            })
        };
        let overflows =
            self.findings.iter().filter(|found| matches!(found.fault, Fault::Overflow { .. } | Fault::Margin { .. }));
        let mut parts: Vec<String> =
            overflows.filter(|found| !is_least(&found.part)).filter_map(|found| found.part.clone()).collect();
        parts.dedup();
        parts.retain(|part| self.steps.get(part).is_none_or(|steps| *steps < MOST_STEPS));
        parts.iter().for_each(|part| *self.steps.entry(part.clone()).or_default() += 1);
        if parts.is_empty() && self.findings.iter().any(|found| matches!(found.fault, Fault::Overflow { .. })) {
            // Text that runs over collides with its neighbors, which are not to blame.
            self.findings.retain(|found| !matches!(found.fault, Fault::Shrunk { .. } | Fault::Collision { .. }));
        }
        !parts.is_empty()
    }
}
