//! Lays out a game's rules and each of its pieces alone, side by side.

use super::parts::{Part, PartSetter, fitted};
use crate::base::{Code, Findings, Reported};
use crate::game::Material;
use crate::game::zine::{Form, Held};
use crate::jobs::log::Log;
use crate::jobs::proofreader::Proofreader;
use crate::view::zine::game::{Fit, GameViews, is_small};

/// Lays out the game at one place in a zine's contents.
pub struct GameLayout<'a> {
    pub setter: PartSetter<'a>,
    pub proofreader: &'a Proofreader,
    pub views: GameViews<'a>,
}

impl GameLayout<'_> {
    /// Its sheets and cards; and those that were too large, as `game/material` with the reason.
    pub fn pieces(&self, log: &mut Log) -> Result<(Vec<Part>, Vec<String>), Reported> {
        let GameViews { game, holdings, .. } = self.views;
        log.report_all(holdings.notes.iter().cloned());
        let pieces = Vec::from_iter(holdings.pieces.iter().filter(|held| !is_small(held)).enumerate());
        let laid_out = log.all(&pieces, |(order, held), _| Ok(self.legible(order + 1, held)))?;
        let name = |material: &Material, why: &str| format!("{}/{} ({why})", game.id, material.id);
        let mut left_out = Vec::from_iter(holdings.left_out.iter().map(|(deck, why)| name(deck, why)));
        let mut parts = Vec::new();
        for ((_, held), part) in pieces.iter().zip(laid_out) {
            match part {
                Ok(part) => parts.push(part),
                Err(why) => left_out.push(name(held.material, &why)),
            }
        }
        Ok((parts, left_out))
    }

    /// The template fits blocks to their pages by itself, which takes one layout.
    pub fn rules(&self, is_odd: Option<bool>) -> Result<Part, Log> {
        let attempt = |tightness| {
            let fit = Fit::new(is_odd, tightness);
            self.setter.attempt("(rules)", |resources, anchors| self.views.rules(resources, fit, anchors))
        };
        if self.views.rules.is_some() { fitted(self.views.context.columns(), attempt) } else { attempt(0.0) }
    }

    /// A sheet or a deck's cards that pass every proof on the small page, or else why they do not. A sheet is tried
    /// again with its blocks below each other.
    fn legible(&self, order: usize, held: &Held<'_>) -> Result<Part, String> {
        let attempt = |is_plain| {
            let name = format!("piece {order}");
            let part = self.setter.attempt(&name, |resources, _| self.views.piece(resources, held, is_plain))?;
            let mut trial = Log::default();
            let passed = self.proofreader.check(&part.pages, self.views.context.page, &part.resources, &mut trial);
            if passed.is_err() || trial.diagnostics.iter().any(|found| found.is(Code::Ink)) {
                return Err(trial);
            }
            Ok(Part { log: Log::default(), order, ..part })
        };
        let part =
            attempt(false).or_else(|log| if matches!(held.form, Form::Sheet(_)) { attempt(true) } else { Err(log) });
        part.map_err(|log: Log| {
            let fault = log.diagnostics.into_iter().find(|found| found.is_error() || found.is(Code::Ink));
            fault.map(|fault| fault.message).unwrap_or_default()
        })
    }
}
