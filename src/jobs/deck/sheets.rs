//! Puts finished cards on sheets to cut.

use serde_json::json;

use crate::base::options::Backs;
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::game::Material;
use crate::impose::compose::{Side, Window, flattened, portrait};
use crate::impose::grid::{Grid, Spacing};
use crate::impose::placement::Placement;
use crate::jobs::counted;
use crate::jobs::log::Log;
use crate::jobs::pack::{Piece, Sides};
use crate::jobs::run::Output;
use crate::jobs::studio::{Studio, info};
use crate::text::inline;
use crate::typeset::{Page, size_of};

impl Studio<'_> {
    /// `seed` is empty unless it chose the cards.
    #[allow(clippy::too_many_arguments)]
    pub fn card_sheets(
        &self,
        material: &Material,
        fronts: &[&Page],
        backs: &[&Page],
        how: Backs,
        seed: &str,
        output: Output<'_>,
        log: &mut Log,
    ) -> Option<Piece> {
        let options = self.options;
        let (card, bleed, flip) =
            (size_of(fronts.first()?), options.card_bleed().0, options.flip.unwrap_or(Flip::LongEdge));
        let Some(grid) =
            Grid::new(options.paper, card, Spacing { bleed, gutter: options.gutter.0 }, how == Backs::Fold)
        else {
            let error = Diagnostic::error(
                Code::Overflow,
                format!("a card of {card} does not fit on paper of {}", options.paper),
            )
            .at(&material.title.at);
            return log.fail(error.hint("Use larger paper, a smaller --size, or less bleed."));
        };
        let seed = (!seed.is_empty()).then(|| self.game.labels.fill("seeded", &[("seed", &inline::literal(seed))]));
        let marks = json!({"crop": grid.crop_marks(), "fold": grid.fold_marks(), "ruler": grid.ruler(), "seed": seed});
        let mut scene = self.scene();
        let view = scene.marks(&self.game, material, grid.sheet, marks);
        let marks = self.typeset(&self.template(None, "card-marks", log)?, &view, &scene, log)?;
        let overlay = flattened(marks.pages().first()?);

        // Bleed stops at a fold, where front and back meet.
        let window = |at: Placement, is_back: bool| -> Option<Window> {
            let left = if is_back { at.x } else { at.x - bleed };
            (how == Backs::Fold && bleed > 0.0)
                .then_some(((left, at.y - bleed), Size::new(card.width + bleed, card.height + 2.0 * bleed)))
        };
        let mut sides = Vec::new();
        for first in (0..fronts.len()).step_by(grid.per_sheet()) {
            let (mut front, mut back) = (Side::new(grid.sheet), Side::new(grid.sheet));
            for (copy, page) in fronts.iter().enumerate().skip(first).take(grid.per_sheet()) {
                front.add(page, grid.front(copy), window(grid.front(copy), false));
                if let Some(page) = backs.get(copy) {
                    let (side, at) = (if how == Backs::Fold { &mut front } else { &mut back }, grid.back(copy, flip));
                    side.add(page, at, window(at, true));
                }
            }
            front.overlay(&overlay);
            sides.push(front.finish());
            sides.extend((how == Backs::Duplex).then(|| back.finish()));
        }
        let duplex = (how == Backs::Duplex).then_some(flip);
        // Drivers differ in which way they turn a landscape page, and the wrong way would double the printer's error.
        let corrected = (duplex.is_some() && !self.back_offset().is_zero())
            .then(|| self.back_offset().duplex(sides.iter().cloned().map(portrait), flip));
        let preferences = Preferences { duplex, ..Preferences::default() };
        self.write_sides(corrected.as_ref().unwrap_or(&sides), info(&marks), &preferences, output, log)?;
        if output.role == "sheets" {
            log.add(how_to_print(output.name, fronts.len(), sides.len(), how, flip));
        }
        let prepare = self
            .game
            .labels
            .count(if how == Backs::Fold { "prepare-folded-cards" } else { "prepare-cards" }, fronts.len());
        Some(Piece::new(
            material,
            vec![sides],
            material.copies(self.party),
            if duplex.is_some() { Sides::Duplex } else { Sides::Single },
            prepare,
        ))
    }
}

fn how_to_print(id: &str, cards: usize, sides: usize, how: Backs, flip: Flip) -> Diagnostic {
    let sheets = if how == Backs::Duplex { sides / 2 } else { sides };
    let note = Diagnostic::note(
        Code::Printing,
        format!("{id}: {} on {}; print at actual size", counted(cards, "card"), counted(sheets, "sheet")),
    );
    match how {
        Backs::Duplex => note.hint(format!(
            "Print both sides, flipping on the {flip}; \
             or print the odd pages, turn the sheets that way, and print the even ones."
        )),
        Backs::Fold => note.hint("Cut out each pair, fold it between front and back, and glue it."),
        Backs::None => note,
    }
}
