//! An image of each card.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::plan::DeckPlan;
use crate::base::report::Role;
use crate::base::{Findings, Reported};
use crate::engine::Page;
use crate::game::deck::Card;
use crate::game::file_name;
use crate::jobs::kit::Kit;
use crate::jobs::log::Log;
use crate::jobs::outlet::Output;
use crate::text::{numbered, slug};

/// Of each of some copies, named as in the whole deck, and of the credits card.
pub fn write(
    kit: &Kit<'_>,
    plan: &DeckPlan<'_>,
    copies: &[usize],
    folder: &str,
    log: &mut Log,
) -> Result<(), Reported> {
    let (outlet, copies, mut names) = (&kit.outlet, plan.with_credits(copies), file_names(&plan.cards));
    names.extend(numbered("credits".into()).find(|name| !names.contains(name)));
    let (faces, extension) = (plan.faces(&copies), outlet.format.extension());
    log.report_all(plan.credits.warning());
    let mut copies_of = vec![Vec::new(); faces.distinct.len()];
    for (copy, face) in faces.fronts.iter().enumerate().chain(faces.backs.iter().enumerate()) {
        let is_repeat = !kit.run.options.cards.is_empty() && copies_of[*face].contains(&copies[copy]);
        if copies_of[*face].is_empty() || !(kit.run.options.distinct || is_repeat) {
            copies_of[*face].push(copies[copy]);
        }
    }
    let write = |face: usize, page: Page, log: &mut Log| {
        let is_back = faces.distinct[face].is_back;
        let bytes = log.ok(outlet.image(&plan.oriented(page, is_back)))?;
        let (role, suffix) = if is_back { (Role::Back, ".back") } else { (Role::Card, "") };
        for copy in &copies_of[face] {
            let role = if *copy == plan.cards.len() { Role::Credits } else { role };
            let name = &format!("{folder}/{}{suffix}.{extension}", names[*copy]);
            outlet.bytes(Output { name, pages: Some(1), ..Output::of(plan.material(), role) }, bytes.clone(), log)?;
        }
        Ok(Vec::from_iter(copies_of[face].iter().map(|copy| (is_back, *copy)).zip(std::mem::take(&mut log.files))))
    };
    // The report lists the fronts in deck order, and then the backs.
    let mut written: Vec<_> = plan.setter.set_all(&faces.distinct, write, log)?.into_iter().flatten().collect();
    written.sort_by_key(|(place, _)| *place);
    log.files.extend(written.into_iter().map(|(_, file)| file));
    Ok(())
}

/// Names from the cards' own words, so that adding a card renames no other.
pub fn file_names(cards: &[Arc<Card>]) -> Vec<String> {
    let (mut taken, mut untried) = (HashSet::new(), HashMap::new());
    let name = |card: &Arc<Card>| {
        let stem = file_name(&slug(&card.name()), "card");
        let names = untried.entry(stem.clone()).or_insert_with(|| numbered(stem));
        names.find(|name| taken.insert(name.clone())).unwrap_or_default()
    };
    cards.iter().map(name).collect()
}
