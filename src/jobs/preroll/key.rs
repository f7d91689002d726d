//! A pre-roll's results in plain order, for whoever wants to check them.

use crate::chance::Throw;
use crate::game::Labels;
use crate::game::preroll::scatter::Content;
use crate::game::preroll::{Dealt, Shown};
use crate::text::Markup;
use crate::view::booklet::Booklet;
use crate::view::slips::outside;
use crate::view::throws::part_title;

/// A line for each entry: its number, its page and place, and what it holds, with tabs between.
pub fn write(booklet: &Booklet<'_>, addresses: &[(usize, String)], dealt: &Dealt<'_>) -> String {
    let labels = &booklet.game.labels;
    let mut lines = vec![format!("# {}", booklet.material.title.plain()), format!("# {}", booklet.command)];
    for (cell, (page, place)) in booklet.cells.iter().zip(addresses) {
        let chain = &booklet.chains[cell.chain];
        if cell.content == Content::Entry(0) {
            let run = if chain.runs.len() > 1 {
                format!(": {}", booklet.run_name(cell.chain, cell.run).plain())
            } else {
                String::new()
            };
            lines.push(format!("\n# {}{run}", chain.sequence.title.plain()));
        }
        let number = match cell.content {
            Content::Entry(index) => (index + 1).to_string(),
            Content::Apart(index) => format!("{}+", index + 1),
            Content::End => continue,
        };
        let parts: Vec<String> = booklet.parts(cell).iter().map(|part| describe(part, labels)).collect();
        lines.push(format!("{number}\t{page} {place}\t{}", parts.join("\t")));
    }
    for (set, slips) in &dealt.slips {
        lines.push(format!("\n# {}", set.declared.title.plain()));
        for slip in slips {
            let role = slip.role.iter().flat_map(|role| role.texts()).map(|(_, text)| text.plain());
            let secret: Vec<String> = slip.cards.iter().map(ToString::to_string).chain(role).collect();
            lines.push(format!(
                "{}\t{}",
                Vec::from_iter(outside(set, slip, labels).iter().map(Markup::plain)).join(", "),
                secret.join(" ").replace('\n', " ")
            ));
        }
    }
    lines.join("\n") + "\n"
}

fn describe(part: &Shown, labels: &Labels) -> String {
    let raw = match (&part.throw, part.tables.first()) {
        (Throw::Card(card), _) => card.to_string(),
        (throw, Some(table)) => table.roll.result_of(throw).to_string(),
        (Throw::Dice(dice), None) => dice.iter().map(|face| face.value.to_string()).collect::<Vec<_>>().join(" "),
    };
    let title = part_title(part, labels).map(|title| format!("{}:", title.plain()));
    let rows = part.texts.iter().map(|text| text.plain().replace('\n', " "));
    title.into_iter().chain([raw]).chain(rows).collect::<Vec<_>>().join(" ")
}
