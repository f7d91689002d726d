//! Lays out a game's rules and each of its sheets alone, side by side, trying what fits the small page.

use super::parts::{Part, PartSetter, needed};
use crate::base::{Code, Reported};
use crate::game::material::Kind;
use crate::game::zine::cards_as_chapter;
use crate::game::{Material, block};
use crate::jobs::log::Log;
use crate::jobs::proofreader::Proofreader;
use crate::view::zine::chapter::party_for;
use crate::view::zine::game::{Fit, GameViews};

/// A sheet that needs more small pages than this for each of its sides is better printed apart.
const MOST_PAGES_PER_SIDE: usize = 3;
/// Smaller type is tried where the rules leave more than this share of their last page.
const WORTH_SAVING: f64 = 0.6;
/// The most and the least of a page that an opener grows by.
const OPENER_GROWTH: (f64, f64) = (0.42, 0.04);

/// Lays out the game at one place in a zine's contents.
pub struct GameLayout<'a> {
    pub setter: PartSetter<'a>,
    pub proofreader: &'a Proofreader,
    pub views: GameViews<'a>,
}

fn belongs_in_zines(material: &Material) -> bool {
    match &material.kind {
        Kind::Sheet(sheet) => {
            material.handling.zine.unwrap_or(!sheet.is_board && sheet.size.is_none() && !material.handling.stand_in)
        }
        Kind::Deck(deck) => material.handling.zine == Some(true) && !deck.is_seeded(),
        _ => false,
    }
}

impl<'a> GameLayout<'a> {
    /// Its rules, then its sheets and cards; and those that were too large, as `game/material`.
    pub fn parts(&self, with_sheets: bool, log: &mut Log) -> Result<(Vec<Part>, Vec<String>), Reported> {
        let (game, zine) = (self.views.game, self.views.context.zine);
        let is_placed = |material: &Material| zine.places_sheet(game, material);
        let is_tried = |material: &Material| with_sheets && belongs_in_zines(material) && !is_placed(material);
        let sheets =
            log.all(&game.materials, |material, _| Ok(is_tried(material).then(|| self.legible(material)).flatten()))?;
        let apart =
            game.materials.iter().zip(&sheets).filter(|(material, sheet)| sheet.is_none() && !is_placed(material));
        let apart: Vec<&Material> = apart.map(|(material, _)| material).collect();
        let rules = self.fitted_rules(&apart, log)?;
        let left_out =
            apart.iter().filter(|material| is_tried(material)).map(|material| format!("{}/{}", game.id, material.id));
        Ok(([rules].into_iter().chain(sheets.into_iter().flatten()).collect(), left_out.collect()))
    }

    /// Smaller type where it saves a nearly empty page, and then as large an opener as adds none.
    fn fitted_rules(&self, apart: &[&'a Material], log: &mut Log) -> Result<Part, Reported> {
        let rules = |fit: Fit| {
            self.setter.attempt("(rules)", |resources, anchors| self.views.rules(resources, apart, fit, anchors))
        };
        let usual = needed(rules(Fit::default()), log)?;
        if self.views.context.zine.is_one_game() {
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

    /// A sheet or a deck's cards, if they pass every proof on the small page.
    fn legible(&self, material: &Material) -> Option<Part> {
        let (part, most) = match &material.kind {
            Kind::Sheet(sheet) if material.template.is_none() => {
                let sides = sheet.sides(party_for(self.views.game, Some(material)));
                // A fold hides nothing that has moved to another page.
                let folds = sheet.blocks.iter().any(|block| matches!(*block.kind, block::Kind::Fold));
                let part =
                    self.setter.attempt(&material.id, |resources, _| self.views.sheet(resources, material, sheet));
                (part.ok()?, if folds { sides } else { sides * MOST_PAGES_PER_SIDE })
            }
            _ => {
                let cards = cards_as_chapter(self.views.game, material)?;
                (self.setter.attempt(&material.id, |resources, _| self.views.cards(resources, &cards)).ok()?, 0)
            }
        };
        let mut trial = Log::default();
        self.proofreader.check(&part.pages, self.views.context.page, &part.resources, &mut trial).ok()?;
        let is_short = part.pages.len() <= most || material.handling.zine == Some(true);
        (is_short && !trial.diagnostics.iter().any(|found| found.is(Code::Ink)))
            .then_some(Part { log: Log::default(), ..part })
    }
}
