//! Lays out each game's rules and each of its sheets alone, side by side, trying what fits the small page.

use std::sync::Arc;

use crate::base::{Code, Reported};
use crate::engine::Page;
use crate::game::material::{Kind, Sheet};
use crate::game::{Material, block};
use crate::jobs::log::Log;
use crate::jobs::proofreader::Proofreader;
use crate::template::Template;
use crate::typeset::Typesetter;
use crate::view::zine::{Fit, Section, WithPart};
use crate::view::{Resources, View};

/// A sheet that needs more small pages than this for each of its sides is better printed apart.
const MOST_PAGES_PER_SIDE: usize = 3;
/// Smaller type is tried where the rules leave more than this share of their last page.
const WORTH_SAVING: f64 = 0.6;
/// The most and the least of a page that an opener grows by.
const OPENER_GROWTH: (f64, f64) = (0.42, 0.04);

pub struct Part {
    /// Without running heads or folios, all with the margins of a right-hand page.
    pub pages: Vec<Page>,
    pub resources: Resources,
    /// Whether it prints icons that need credit.
    pub has_icons: bool,
    /// What laying it out found, which counts only if it is used.
    log: Log,
}

#[derive(Default)]
pub struct GamePages {
    /// Its rules, then its sheets.
    pub parts: Vec<Part>,
    /// The sheets that were too large, as `game/material`.
    pub left_out: Vec<String>,
}

/// Lays out the game at one place in a zine's contents.
pub struct GameLayout<'a> {
    pub typesetter: &'a Typesetter,
    pub proofreader: &'a Proofreader,
    pub template: &'a Arc<Template>,
    pub section: Section<'a>,
    pub position: usize,
}

/// The share of a page that its text left empty.
pub fn unused(page: &Page) -> f64 {
    page.reported("unused").unwrap_or(0.0)
}

/// The sheet that a material is, if it belongs in zines.
fn zine_sheet(material: &Material) -> Option<&Sheet> {
    let Kind::Sheet(sheet) = &material.kind else { return None };
    let is_usual = !sheet.is_board && sheet.size.is_none() && !material.handling.stand_in;
    material.handling.zine.unwrap_or(is_usual).then_some(sheet)
}

impl Part {
    fn spare(&self) -> f64 {
        self.pages.last().map_or(0.0, unused)
    }
}

impl<'a> GameLayout<'a> {
    pub fn pages(&self, with_sheets: bool, log: &mut Log) -> Result<GamePages, Reported> {
        let game = self.section.game;
        let tried = |material: &'a Material| zine_sheet(material).filter(|_| with_sheets);
        let sheets =
            log.all(&game.materials, |material, _| Ok(tried(material).and_then(|own| self.legible(material, own))))?;
        let apart = game.materials.iter().zip(&sheets).filter(|(_, sheet)| sheet.is_none());
        let apart: Vec<&Material> = apart.map(|(material, _)| material).collect();
        let mut rules = self.fitted_rules(&apart, log)?;
        log.absorb(std::mem::take(&mut rules.log))?;
        let left_out = apart.iter().filter(|material| tried(material).is_some());
        Ok(GamePages {
            parts: [rules].into_iter().chain(sheets.into_iter().flatten()).collect(),
            left_out: left_out.map(|material| format!("{}/{}", game.id, material.id)).collect(),
        })
    }

    fn lay_out(&self, name: &str, view: impl FnOnce(&mut Resources) -> View<'a, WithPart<'a>>) -> Result<Part, Log> {
        let (mut resources, mut log) = (self.typesetter.resources(), Log::default());
        resources.name = format!("{} {name}", self.position);
        let view = view(&mut resources);
        let Ok(document) = self.typesetter.typeset(self.template, &view, &resources, &mut log) else { return Err(log) };
        Ok(Part { pages: document.pages, resources, has_icons: view.own.part.game.icon_credit.is_some(), log })
    }

    /// Smaller type where it saves a nearly empty page, and then as large an opener as adds none.
    fn fitted_rules(&self, apart: &[&'a Material], log: &mut Log) -> Result<Part, Reported> {
        let rules = |fit: Fit| self.lay_out("(rules)", |resources| self.section.rules(resources, apart, fit));
        let usual = rules(Fit::default()).or_else(|found| log.absorb(found).and(Err(Reported)))?;
        if std::ptr::eq(self.section.front, self.section.game) {
            return Ok(usual);
        }
        let tight = (usual.spare() > WORTH_SAVING).then(|| rules(Fit { tight: true, opener: 0.0 }).ok()).flatten();
        let tight = tight.filter(|tight| tight.pages.len() < usual.pages.len());
        let (is_tight, least) = (tight.is_some(), tight.unwrap_or(usual));
        let growths = [0.95, 0.7, 0.4].map(|share| least.spare().min(OPENER_GROWTH.0) * share);
        let larger = growths
            .into_iter()
            .filter(|growth| *growth > OPENER_GROWTH.1)
            .flat_map(|opener| rules(Fit { tight: is_tight, opener }))
            .find(|larger| larger.pages.len() == least.pages.len());
        Ok(larger.unwrap_or(least))
    }

    /// A sheet, if it passes every proof on the small page.
    fn legible(&self, material: &Material, sheet: &Sheet) -> Option<Part> {
        if material.template.is_some() {
            return None;
        }
        let part = self.lay_out(&material.id, |resources| self.section.sheet(resources, material, sheet)).ok()?;
        let sides = sheet.sides(self.section.party_for(Some(material)));
        let most = match material.handling.zine {
            Some(true) => usize::MAX,
            // A fold hides nothing that has moved to another page.
            _ if sheet.blocks.iter().any(|block| matches!(*block.kind, block::Kind::Fold)) => sides,
            _ => sides * MOST_PAGES_PER_SIDE,
        };
        let mut trial = Log::default();
        self.proofreader.check(&part.pages, self.section.page, &part.resources, &mut trial).ok()?;
        (part.pages.len() <= most && !trial.diagnostics.iter().any(|found| found.is(Code::Ink))).then_some(part)
    }
}
