//! Lays out each game's rules and each of its sheets alone, side by side, trying what fits the small page.

use std::sync::Arc;

use serde_json::Value as Json;

use crate::base::Code;
use crate::game::material::Kind;
use crate::game::{Game, Material, block};
use crate::jobs::log::Log;
use crate::jobs::studio::Studio;
use crate::template::Template;
use crate::typeset::{self, Document, Page};
use crate::view::zine::Fit;
use crate::view::{self, Scene};

/// A sheet that needs more small pages than this for each of its sides is better printed apart.
const MOST_PAGES_PER_SIDE: usize = 3;
/// Smaller type is tried where the rules leave more than this share of their last page.
const WORTH_SAVING: f64 = 0.6;
/// The most and the least of a page that an opener grows by.
const OPENER_GROWTH: (f64, f64) = (0.42, 0.04);

/// Pages without running heads or folios, all with the margins of a right-hand page.
pub struct Part {
    pub document: Document,
    pub scene: Scene,
    pub view: Json,
    /// What laying it out found, which counts only if it is used.
    log: Log,
}

/// The pages of one game.
#[derive(Default)]
pub struct Section {
    /// Its rules, then its sheets.
    pub parts: Vec<Part>,
    /// The sheets that were too large, as `game/material`.
    pub left_out: Vec<String>,
}

/// What lays out the game at one place in a zine's contents.
pub struct Compositor<'a> {
    pub studio: &'a Studio<'a>,
    pub template: &'a Arc<Template>,
    pub page: view::Page,
    pub game: &'a Game,
    pub position: usize,
}

/// The share of a page that its text left for notes.
pub fn unused(page: &Page) -> f64 {
    typeset::reported(&page.frame, "unused").first().and_then(Json::as_f64).unwrap_or(0.0)
}

fn belongs_in_zines(material: &Material) -> bool {
    let Kind::Sheet(sheet) = &material.kind else { return false };
    material.handling.zine.unwrap_or(!sheet.is_board && sheet.size.is_none() && !material.handling.stand_in)
}

impl Part {
    fn pages(&self) -> usize {
        self.document.pages().len()
    }

    fn spare(&self) -> f64 {
        self.document.pages().last().map_or(0.0, unused)
    }
}

impl Compositor<'_> {
    pub fn section(&self, with_sheets: bool, log: &mut Log) -> Option<Section> {
        let materials = &self.game.materials;
        let is_tried = |material: &Material| with_sheets && belongs_in_zines(material);
        let sheets = log.each(materials, |material, _| is_tried(material).then(|| self.legible(material)).flatten());
        let apart: Vec<&Material> =
            materials.iter().zip(&sheets).filter(|(_, sheet)| sheet.is_none()).map(|(material, _)| material).collect();
        let mut rules = self.fitted_rules(&apart, log)?;
        log.absorb(std::mem::take(&mut rules.log));
        let left_out = apart.iter().filter(|material| is_tried(material));
        Some(Section {
            parts: [rules].into_iter().chain(sheets.into_iter().flatten()).collect(),
            left_out: left_out.map(|material| format!("{}/{}", self.game.id, material.id)).collect(),
        })
    }

    fn lay_out(&self, name: &str, view: impl FnOnce(&mut Scene) -> Json) -> Result<Part, Log> {
        let mut scene = Scene { name: format!("{} {name}", self.position), ..self.studio.scene() };
        let (view, mut log) = (view(&mut scene), Log::default());
        match self.studio.typeset(self.template, &view, &scene, &mut log) {
            Some(document) => Ok(Part { document, scene, view, log }),
            None => Err(log),
        }
    }

    /// Smaller type where it saves a nearly empty page, and then as large an opener as adds none.
    fn fitted_rules(&self, apart: &[&Material], log: &mut Log) -> Option<Part> {
        let (front, game) = (&*self.studio.game, self.game);
        let rules = |fit: Fit| self.lay_out("(rules)", |scene| scene.zine_rules(front, game, apart, self.page, fit));
        let usual = rules(Fit::default()).map_err(|found| log.absorb(found)).ok()?;
        if std::ptr::eq(front, game) {
            return Some(usual);
        }
        let tight = (usual.spare() > WORTH_SAVING).then(|| rules(Fit { tight: true, opener: 0.0 }).ok()).flatten();
        let tight = tight.filter(|tight| tight.pages() < usual.pages());
        let (is_tight, least) = (tight.is_some(), tight.unwrap_or(usual));
        let growths = [0.95, 0.7, 0.4].map(|share| least.spare().min(OPENER_GROWTH.0) * share);
        let larger = growths
            .into_iter()
            .filter(|growth| *growth > OPENER_GROWTH.1)
            .filter_map(|opener| rules(Fit { tight: is_tight, opener }).ok())
            .find(|larger| larger.pages() == least.pages());
        Some(larger.unwrap_or(least))
    }

    /// A sheet, if it passes every proof on the small page.
    fn legible(&self, material: &Material) -> Option<Part> {
        let (Kind::Sheet(sheet), None) = (&material.kind, &material.template) else { return None };
        let view = |scene: &mut Scene| scene.zine_sheet(&self.studio.game, self.game, material, sheet, self.page);
        let part = self.lay_out(&material.id, view).ok()?;
        let sides = part.view["part"]["sheet"]["sides"].as_array().map_or(1, Vec::len);
        let most = match material.handling.zine {
            Some(true) => usize::MAX,
            // A fold hides nothing that has moved to another page.
            _ if sheet.blocks.iter().any(|block| matches!(*block.kind, block::Kind::Fold)) => sides,
            _ => sides * MOST_PAGES_PER_SIDE,
        };
        let mut trial = Log::default();
        self.studio.proof(part.document.pages(), self.page, &part.scene, &part.view["part"], &mut trial)?;
        (part.pages() <= most && trial.diagnostics.iter().all(|found| !found.is(Code::Ink))).then_some(part)
    }
}
