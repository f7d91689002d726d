//! A box for the whole deck, to cut out and glue.

use super::credits;
use super::plan::DeckPlan;
use crate::base::report::Role;
use crate::base::{Code, Diagnostic, Findings, Reported};
use crate::export::Preferences;
use crate::game::deck::Card;
use crate::impose::tuck_box::Measures;
use crate::jobs::kit::{Kit, print, template};
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::text::counted;
use crate::view::tuck_box;

pub fn write(kit: &Kit<'_>, plan: &DeckPlan<'_>, log: &mut Log) -> Result<(), Reported> {
    let (design, paper, thickness) = (plan.setter.design, kit.printer.paper, kit.run.options.card_thickness.0);
    if !(0.05..=5.0).contains(&thickness) {
        return log.fail(Diagnostic::error(Code::Option, "--card-thickness must be from 0.05 to 5 mm"));
    }
    let cards: Vec<&Card> = plan.cards.iter().map(|card| &**card).collect();
    let (count, stack) =
        (counted(cards.len(), "card"), (cards.len() + plan.credits.card.iter().len()) as f64 * thickness);
    let measures = Measures::around(design.page.size, stack);
    let inside = format!("{:.1} × {:.1} × {:.1} mm", measures.width, measures.height, measures.depth);
    let Some(net) = measures.net(paper) else {
        let error = Diagnostic::error(
            Code::Overflow,
            format!("a box of {inside}, for {count}, does not fit on paper of {paper}"),
        );
        return log.fail(error.at(&design.material.title.at).hint("Use larger paper, such as --paper a3."));
    };
    let (name, pieces) = (format!("{}-box", plan.id()), counted(net.pieces.len(), "piece"));
    let mut resources = kit.typesetter.resources();
    let credits_icons = plan.credits.has_icons || credits::on_backs(design, &plan.cards);
    let view = tuck_box::of(&mut resources, design, &cards, net, credits_icons);
    let document = print(kit, &template(kit, None, "box", log)?, &view, &resources, log)?;
    log.report_all(credits::dropped(&document.pages, design, "the box").filter(|_| credits_icons));
    let output = Output { name: &name, ..Output::of(design.material, Role::Box) };
    kit.outlet.document(&document, &Preferences::default(), output, log)?;
    let note = Diagnostic::note(Code::Printing, format!("{name}: {inside}, in {pieces}; print on card at actual size"));
    log.report(note.hint(format!("It holds {count} of {thickness} mm each. For others, give --card-thickness.")));
    Ok(())
}
