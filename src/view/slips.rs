//! Private slips as templates see them.

use serde::Serialize;

use super::booklet::Booklet;
use super::throws::PlayingCard;
use super::{PageSetup, Resources, View};
use crate::game::Labels;
use crate::game::preroll::{Slip, Slips};
use crate::text::{Markup, Numbering, Text};

#[derive(Serialize)]
pub struct WithSlips<'a> {
    slips: SlipsView<'a>,
}

#[derive(Serialize)]
struct SlipsView<'a> {
    plain_title: Markup,
    sets: Vec<SetView<'a>>,
    seed: Markup,
    command: Markup,
}

#[derive(Serialize)]
struct SetView<'a> {
    site: usize,
    title: &'a Text,
    hint: Option<&'a Text>,
    slips: Vec<SlipView<'a>>,
}

#[derive(Serialize)]
struct SlipView<'a> {
    outside: Vec<Markup>,
    cards: Vec<PlayingCard>,
    role: Option<RoleView<'a>>,
}

#[derive(Serialize)]
struct RoleView<'a> {
    title: &'a Option<Text>,
    subtitle: &'a Option<Text>,
    text: &'a Option<Text>,
    footer: &'a Option<Text>,
    corner: &'a Option<Text>,
}

/// What the outside of a slip says: its seat, then its run and number where there are several.
pub fn outside(slips: &Slips, slip: &Slip, labels: &Labels) -> Vec<Markup> {
    let declared = &slips.declared;
    let numbered = |name: Option<&Text>, usual: &str, n: u32| match name {
        Some(name) => Numbering(Some(n)).fill(name),
        None => labels.fill(usual, &[("n", &n)]),
    };
    let (run, number) = (declared.run.as_ref(), declared.slip.as_ref());
    let seat = numbered(declared.seats.get(slip.seat as usize - 1), "player", slip.seat);
    let run = (declared.runs.is_some() || run.is_some()).then(|| numbered(run, "run", slip.run));
    let number = (declared.count.is_some() || number.is_some()).then(|| numbered(number, "slip", slip.number));
    [Some(seat), run, number].into_iter().flatten().collect()
}

pub fn slips<'a>(
    resources: &mut Resources,
    booklet: &Booklet<'a>,
    page: PageSetup,
    dealt: &'a [(&Slips, Vec<Slip>)],
) -> View<'a, WithSlips<'a>> {
    let Booklet { game, material, seed, command, .. } = *booklet;
    let mut sets = Vec::new();
    for (set, slips) in dealt {
        let slip = |slip: &'a Slip| SlipView {
            outside: outside(set, slip, &game.labels),
            cards: slip.cards.iter().copied().map(PlayingCard::from).collect(),
            role: slip.role.as_ref().map(|role| RoleView {
                title: &role.title,
                subtitle: &role.subtitle,
                text: &role.text,
                footer: &role.footer,
                corner: &role.corner,
            }),
        };
        let (title, hint) = (&set.declared.title, set.declared.hint.as_ref());
        let site = resources.add_titled("slips", title);
        sets.push(SetView { site: resources.as_piece(site), title, hint, slips: slips.iter().map(slip).collect() });
    }
    let (seed, command) = (Markup::literal(seed), Markup::literal(command));
    let slips = SlipsView { plain_title: material.title.markup.unformatted(), sets, seed, command };
    View::new(resources, game, &material.theme, page, WithSlips { slips })
}
