//! Sheets, boards, token sheets and the pack's first page, as templates see them.

use serde_json::{Value as Json, json};

pub use super::block::Prefill;
use super::block::{Blocks, numbered};
use super::{Page, Scene, plain};
use crate::game::material::Sheet;
use crate::game::{Game, Material, Party};
use crate::source::draft::Count;
use crate::source::draft::material::Token;
use crate::text::{excerpt, inline};

/// How one copy of a sheet is to be laid out.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub page: Page,
    pub party: Party,
    /// The page is smaller than the sheet was designed for, so columns may give way and pages run on.
    pub reflow: bool,
    pub prefill: Option<Prefill<'a>>,
}

/// A line of the pack's list.
#[derive(serde::Serialize)]
pub struct PackItem {
    pub title: String,
    pub copies: u32,
    pub pages: String,
    pub prepare: String,
}

impl Scene {
    pub fn sheet(&mut self, game: &Game, material: &Material, sheet: &Sheet, setting: Setting<'_>) -> Json {
        let view = self.sheet_alone(game, material, sheet, setting);
        self.stage(game, &material.theme, setting.page, json!({"sheet": view}))
    }

    pub(super) fn sheet_alone(
        &mut self,
        game: &Game,
        material: &Material,
        sheet: &Sheet,
        setting: Setting<'_>,
    ) -> Json {
        let Setting { party, prefill, .. } = setting;
        let mut viewer =
            Blocks { scene: self, theme: &material.theme, labels: &game.labels, party, prefill, choices: Vec::new() };
        let blocks = viewer.list(&sheet.blocks);
        let prefill = prefill.filter(|_| !viewer.choices.is_empty());
        let mut sides = vec![json!({"title": material.title, "hint": material.handling.hint, "blocks": []})];
        for block in blocks {
            match sides.last_mut().and_then(|side| side["blocks"].as_array_mut()) {
                Some(blocks) if block["kind"] != "page" => blocks.push(block),
                _ => sides.push(json!({
                    "title": block["title"].as_str().unwrap_or(&material.title.markup), "hint": block["hint"],
                    "blocks": [],
                })),
            }
        }
        let mut view = self.heading(material, sides, setting);
        view["fit"] = (sheet.fit && !setting.reflow).into();
        view["masthead"] = json!(sheet.masthead);
        view["note"] =
            prefill.map(|prefill| game.labels.fill("quick-start", &[("seed", &inline::literal(prefill.seed))])).into();
        view
    }

    pub fn tokens_sheet(&mut self, game: &Game, material: &Material, tokens: &[Token], setting: Setting<'_>) -> Json {
        let seats = setting.party.seats;
        let mut block = |token: &Token| {
            let count = token.count.unwrap_or(Count::ONE).of(seats) as usize;
            let labels = vec![json!(token.token); count];
            let labels: Vec<Json> = if token.seats {
                (1..=seats).flat_map(|seat| numbered(labels.clone(), seat)).collect()
            } else {
                labels
            };
            let name = crate::text::pattern::fill(&token.token.markup, |name| (name == "n").then(String::new));
            json!({
                "kind": "tokens",
                "site": self.site(&token.token.at, format!("the token “{}”", excerpt(&token.token.plain()))),
                "title": name.trim(), "hint": token.hint, "tag": format!("× {}", labels.len()), "labels": labels,
                "emblem": token.icon, "shape": token.shape, "size": token.size,
                "color": token.color.as_ref().filter(|_| !self.mono),
            })
        };
        let blocks: Vec<Json> = tokens.iter().map(&mut block).filter(|block| block["labels"][0].is_string()).collect();
        let side = json!({"title": material.title, "hint": material.handling.hint, "blocks": blocks});
        let mut view = self.heading(material, vec![side], setting);
        view["cut_up"] = true.into();
        self.stage(game, &material.theme, setting.page, json!({"sheet": view}))
    }

    fn heading(&mut self, material: &Material, sides: Vec<Json>, setting: Setting<'_>) -> Json {
        let site = self.site(
            &material.title.at,
            format!(
                "the {} “{}”",
                material.kind_name().replace("tokens", "token sheet"),
                excerpt(&material.title.plain())
            ),
        );
        json!({
            "id": material.id, "kind": material.kind_name(), "site": site, "title": material.title,
            "plain_title": plain(&material.title.markup), "ruler": sides.iter().any(needs_ruler), "sides": sides,
            "fit": false, "masthead": "full", "note": null, "cut_up": false, "reflow": setting.reflow,
            "players": setting.party.players,
        })
    }

    pub fn pack(&mut self, game: &Game, page: Page, party: Party, items: &[PackItem], printing: &[String]) -> Json {
        let site = self.site(&game.title.at, "the pack's first page".into());
        let title = game.labels.count("pack-for", party.players as usize);
        self.stage(
            game,
            &game.theme,
            page,
            json!({"pack": {"site": site, "title": title, "items": items, "printing": printing}}),
        )
    }
}

/// Whether something in the view depends on its printed size.
fn needs_ruler(view: &Json) -> bool {
    let holds_things = view["kind"] == "slots" || view["kind"] == "tokens" || view["slot"] == true;
    holds_things || view["blocks"].as_array().is_some_and(|blocks| blocks.iter().any(needs_ruler))
}
