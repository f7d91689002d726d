//! Lays out cards, a page each, and shrinks the text of those that overflow.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::run::Log;
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::game::deck::Card;
use crate::impose::compose::flattened;
use crate::proof::{self, Fault, Finding, Standard};
use crate::template::Template;
use crate::template::view::Scene;
use crate::template::view::card::{Design, complete};
use crate::typeset::Page;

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
struct Attempt<'a> {
    face: Face<'a>,
    /// How many steps each text frame has shrunk.
    steps: BTreeMap<String, u32>,
    page: Option<Page>,
    findings: Vec<Finding>,
}

impl Press<'_> {
    pub fn view(&self, face: Face<'_>, scene: &mut Scene) -> Json {
        if face.is_back { scene.card_back(self.design, face.card) } else { scene.card(self.design, face.card) }
    }

    /// The faces as flattened pages. Nothing is measured beforehand: only what the proof faults is set again.
    pub fn print(&self, faces: &[Face<'_>], log: &mut Log) -> Option<Vec<Page>> {
        let mut attempts: Vec<Attempt<'_>> = faces
            .iter()
            .map(|face| Attempt { face: *face, steps: BTreeMap::new(), page: None, findings: Vec::new() })
            .collect();
        let mut pending: Vec<&mut Attempt<'_>> = attempts.iter_mut().collect();
        while !pending.is_empty() {
            self.attempt(&mut pending, log)?;
            pending.retain_mut(|attempt| attempt.shrink());
        }
        let mut found = Log::default();
        for attempt in &attempts {
            let findings = attempt.findings.iter().map(|finding| (self.explain(attempt.face, finding), finding.area));
            self.studio.note_findings(attempt.page.as_ref()?, self.design.page.safe, findings.collect(), &mut found);
        }
        let passed = !found.failed();
        log.absorb(found);
        attempts.into_iter().map(|attempt| attempt.page.filter(|_| passed)).collect()
    }

    fn attempt(&self, attempts: &mut [&mut Attempt<'_>], log: &mut Log) -> Option<()> {
        let mut scene = self.studio.scene();
        let mut view = scene.deck(self.design);
        let mut cards = Vec::new();
        for (index, attempt) in attempts.iter().enumerate() {
            let mut card = self.view(attempt.face, &mut scene);
            if let Some(template) = self.front.as_ref().filter(|_| !attempt.face.is_back) {
                card = complete(card, attempt.face.card);
                view["card"] = card.clone();
                let mut face = log.ok(template.render(&view))?;
                // On the template's first line, so that its line numbers hold.
                face.text = format!("#import \"/lib/deckle.typ\": *;#let face(c, card, frame) = [{}\n]", face.text);
                card["template"] = format!("/card/{index}.typ").into();
                scene.sources.insert(format!("/card/{index}.typ"), face);
            }
            if !attempt.steps.is_empty() {
                card["shrink"] = json!(attempt.steps);
            }
            cards.push(card);
        }
        view["cards"] = cards.into();
        let document = self.studio.typeset(&self.deck, &view, &scene, log)?;
        if document.pages().len() != attempts.len() {
            let error = Diagnostic::error(
                "template",
                format!("{} cards came out as {} pages", attempts.len(), document.pages().len()),
            );
            return log.fail(
                error
                    .at(&self.front.as_ref().unwrap_or(&self.deck).source().start())
                    .hint("A card's template cannot start pages."),
            );
        }
        let standard = Standard { margin: None, safe: self.design.page.safe, saves_ink: false };
        for (attempt, page) in attempts.iter_mut().zip(document.pages()) {
            attempt.findings = proof::proof(page, standard);
            attempt.page = Some(flattened(page));
        }
        Some(())
    }

    fn explain(&self, face: Face<'_>, finding: &Finding) -> Diagnostic {
        let (card, Design { material, deck, .. }) = (face.card, self.design);
        let has_fault = |(name, text): &(&str, &crate::text::Text)| match finding.fault {
            Fault::MissingGlyph(missing) => text.markup.contains(missing),
            _ => finding.part.as_deref() == Some(name),
        };
        let column = card.texts().find(has_fault);
        let part = match (&finding.fault, column) {
            (Fault::LowResolution { .. }, _) => Some(finding.part.as_deref().unwrap_or("art")),
            (_, column) => column.map(|(name, _)| name).or(finding.part.as_deref()),
        };
        let what = match part {
            Some(part) => format!("the `{part}` of the card “{}”", card.name()),
            None => format!("the card “{}”", card.name()),
        };
        let shared_back = deck.back.as_ref().unwrap_or(&material.title);
        let at = column
            .map_or(if face.is_back && card.back.is_none() { &shared_back.at } else { &card.at }, |(_, text)| &text.at);
        proof::explain(&finding.fault, &what).at(at)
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
            self.findings.retain(|found| !matches!(found.fault, Fault::Shrunk { .. }));
        }
        !parts.is_empty()
    }
}
