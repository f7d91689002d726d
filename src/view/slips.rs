//! Private slips as templates see them.

use serde_json::{Value as Json, json};

use super::booklet::card_view;
use super::{Page, Scene, plain};
use crate::game::preroll::{Slip, Slips};
use crate::game::{Game, Labels, Material};
use crate::text::{Text, excerpt, inline, pattern};

/// What the outside of a slip says: its seat, then its run and number where there are several.
pub fn outside(slips: &Slips, slip: &Slip, labels: &Labels) -> Vec<String> {
    let declared = &slips.declared;
    let numbered = |name: &Option<Text>, usual: &str, n: u32| match name {
        Some(name) => pattern::fill_from(&name.markup, &[("n", &n)]),
        None => labels.fill(usual, &[("n", &n)]),
    };
    let seat = numbered(&declared.seats.get(slip.seat as usize - 1).cloned(), "player", slip.seat);
    let run = (declared.runs.is_some() || declared.run.is_some()).then(|| numbered(&declared.run, "run", slip.run));
    let number =
        (declared.count.is_some() || declared.slip.is_some()).then(|| numbered(&declared.slip, "slip", slip.number));
    [Some(seat), run, number].into_iter().flatten().collect()
}

impl Scene {
    pub fn slips(
        &mut self,
        game: &Game,
        material: &Material,
        page: Page,
        dealt: &[(&Slips, Vec<Slip>)],
        seed: &str,
        command: &str,
    ) -> Json {
        let mut set = |(slips, dealt): &(&Slips, Vec<Slip>)| {
            let slip = |slip: &Slip| {
                let role = slip.role.as_ref().map(|role| {
                    json!({
                        "title": role.title, "subtitle": role.subtitle, "text": role.text, "footer": role.footer,
                        "corner": role.corner,
                    })
                });
                json!({
                    "outside": outside(slips, slip, &game.labels),
                    "cards": slip.cards.iter().copied().map(card_view).collect::<Vec<_>>(), "role": role,
                })
            };
            let title = &slips.declared.title;
            let site = self.site(&title.at, format!("the slips “{}”", excerpt(&title.plain())));
            json!({
                "site": site, "title": title, "hint": slips.declared.hint,
                "slips": dealt.iter().map(slip).collect::<Vec<_>>(),
            })
        };
        let sets: Vec<Json> = dealt.iter().map(&mut set).collect();
        let own = json!({
            "plain_title": plain(&material.title.markup), "sets": sets, "seed": inline::literal(seed),
            "command": inline::literal(command),
        });
        self.stage(game, &material.theme, page, json!({"slips": own}))
    }
}
