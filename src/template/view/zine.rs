//! A zine as templates see it.

use serde_json::{Value as Json, json};

use super::block::Blocks;
use super::sheet::Setting;
use super::{Page, Scene, plain, uses_icons};
use crate::game::material::Kind;
use crate::game::zine::{Item, Zine};
use crate::game::{Game, Material, Party};
use crate::text::{excerpt, inline};

/// The choices that the pipeline makes for a zine.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub page: Page,
    /// The sheets that are legible on this page.
    pub sheets: &'a [&'a Material],
    /// For each item of the contents.
    pub fits: &'a [Fit],
    /// Pages for notes before the back cover.
    pub padding: usize,
}

/// How a game's rules are made to end at the foot of a page.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Fit {
    /// How much of a page the opener takes beyond its least.
    pub opener: f64,
    /// Whether the type is a little smaller.
    pub tight: bool,
}

/// The table that a material is shown for: the game's usual one, if it is used there.
fn party_for(game: &Game, material: Option<&Material>) -> Party {
    let usual = game.party(None).unwrap_or(Party { players: 4, seats: 4 });
    let needed =
        material.and_then(|material| material.handling.players).filter(|players| !usual.is_within(Some(*players)));
    needed.and_then(|players| game.party(Some(players.least as u32)).ok()).unwrap_or(usual)
}

impl Scene {
    pub fn zine(&mut self, zine: &Zine, plan: Plan<'_>) -> Json {
        let front = &zine.front;
        let site = self.site(&front.title.at, format!("the zine “{}”", excerpt(&front.title.plain())));
        let contents: Vec<Json> =
            zine.contents.iter().zip(plan.fits).map(|(item, fit)| self.item(item, front, plan, *fit)).collect();
        let sees = self.drawing(&front.theme);
        let cover = zine
            .cover
            .as_ref()
            .map(|(picture, alt)| json!({"picture": self.picture(picture, || sees), "alt": plain(&alt.markup)}));
        let themes =
            zine.games().flat_map(|game| game.materials.iter().map(|material| &material.theme).chain([&game.theme]));
        let mut fonts: Vec<&str> = themes
            .chain([&front.theme])
            .flat_map(|theme| theme.fonts.values())
            .map(|font| font.value.as_str())
            .collect();
        fonts.push("DejaVu Sans");
        fonts.sort_unstable();
        fonts.dedup();
        let is_one_game = matches!(&zine.contents[..], [Item::Game(game)] if std::sync::Arc::ptr_eq(game, front));
        let editor = front
            .authors
            .first()
            .filter(|_| !is_one_game)
            .map(|editor| front.labels.fill("edited-by", &[("editor", &editor.markup)]));
        let mut view = json!({
            "site": site, "contents": contents, "cover": cover, "editor": editor, "is_one_game": is_one_game, "padding": plan.padding,
            "blurb": zine.blurb.as_ref().map(|blurb| json!({"kind": "text", "markdown": blurb})),
        });
        let icons =
            (uses_icons(&view) || uses_icons(&self.theme(&front.theme))).then(|| front.labels.get("icons-credit"));
        let fonts = front.labels.fill("fonts-credit", &[("fonts", &fonts.join(", "))]);
        view["colophon"] = [Some(fonts), icons, Some(front.labels.get("colophon"))].into_iter().flatten().collect();
        self.stage(front, &front.theme, plan.page, json!({"zine": view}))
    }

    /// One sheet alone on the zine's page, to see whether it is legible there.
    pub fn sheet_trial(&mut self, front: &Game, game: &Game, material: &Material, page: Page) -> Json {
        let sheet = self.zine_sheet(game, material, page);
        let trial = self.stage(game, &game.theme, page, json!({"kind": "sheet", "sheets": [sheet]}));
        self.stage(front, &front.theme, page, json!({"zine": null, "trial": trial}))
    }

    /// One game's opener and rules alone, to see where they end.
    pub fn rules_trial(&mut self, front: &Game, item: &Item, plan: Plan<'_>, fit: Fit) -> Json {
        let mut trial = self.item(item, front, plan, fit);
        trial["sheets"] = json!([]);
        self.stage(front, &front.theme, plan.page, json!({"zine": null, "trial": trial}))
    }

    fn zine_sheet(&mut self, game: &Game, material: &Material, page: Page) -> Option<Json> {
        let Kind::Sheet(sheet) = &material.kind else { return None };
        let setting = Setting { page, party: party_for(game, Some(material)), reflow: true, prefill: None };
        let mut view = self.sheet_alone(game, material, sheet, setting);
        view["theme"] = self.theme(&material.theme);
        Some(view)
    }

    fn item(&mut self, item: &Item, front: &Game, plan: Plan<'_>, fit: Fit) -> Json {
        match item {
            Item::Chapter { title, text } => {
                let site = self.site(&text.at, format!("the chapter “{}”", excerpt(&title.plain())));
                json!({"kind": "chapter", "title": title, "site": site, "blocks": [{"kind": "text", "site": site, "markdown": text}]})
            }
            Item::Picture { picture, alt, caption } => {
                let (site, sees) = (
                    self.site(&picture.at, format!("the picture `{}`", picture.file.inside)),
                    self.drawing(&front.theme),
                );
                json!({"kind": "picture", "site": site, "picture": self.picture(picture, || sees), "alt": plain(&alt.markup), "caption": caption})
            }
            Item::Game(game) => {
                let party = party_for(game, None);
                let rules = Blocks {
                    scene: self,
                    theme: &game.theme,
                    labels: &game.labels,
                    party,
                    prefill: None,
                    choices: Vec::new(),
                }
                .list(&game.rules);
                let is_shown = |material: &&Material| plan.sheets.iter().any(|shown| std::ptr::eq(*shown, *material));
                let (shown, apart): (Vec<&Material>, Vec<&Material>) = game.materials.iter().partition(is_shown);
                let sheets: Vec<Json> =
                    shown.iter().filter_map(|material| self.zine_sheet(game, material, plan.page)).collect();
                let seed = if apart.iter().any(|material| material.is_seeded() || material.stands_in()) {
                    " --seed WORD"
                } else {
                    ""
                };
                let kit = json!({
                    "pieces": apart.iter().map(|material| &material.title).collect::<Vec<_>>(),
                    "command": inline::literal(&format!("deckle build {}{seed}", game.id)),
                });
                let site = self.site(&game.title.at, format!("the game “{}”", excerpt(&game.title.plain())));
                let own = json!({"kind": "game", "fit": fit, "title": game.title, "site": site, "blocks": rules, "sheets": sheets, "kit": (!apart.is_empty()).then_some(kit)});
                self.stage(game, &game.theme, plan.page, own)
            }
        }
    }
}
