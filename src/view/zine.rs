//! A zine as templates see it.

use serde_json::{Value as Json, json};

use super::block::Blocks;
use super::sheet::Setting;
use super::{Page, Scene, extend, plain, uses_icons};
use crate::game::material::Sheet;
use crate::game::zine::{Item, Zine};
use crate::game::{Game, Material, Party};
use crate::text::{excerpt, inline, shell_word};

/// The choices that the pipeline makes for a zine.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub page: Page,
    /// For each item of the contents.
    pub extents: &'a [Extent],
    /// Pages for notes before the back cover.
    pub padding: usize,
}

/// What the book needs to know of a game's pages, which are laid out apart.
#[derive(Clone, Copy)]
pub struct Extent {
    pub pages: usize,
    /// Whether they print icons that need credit.
    pub has_icons: bool,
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
        let contents: Vec<Json> = zine
            .contents
            .iter()
            .zip(plan.extents)
            .map(|(item, extent)| self.item(item, front, plan.page, *extent))
            .collect();
        let sees = self.drawing(&front.theme);
        let cover = zine.cover.as_ref().map(|(picture, alt)| {
            let site = self.site(&picture.at, format!("the cover `{}`", picture.file.inside));
            json!({"site": site, "picture": self.picture(picture, || sees), "alt": plain(&alt.markup)})
        });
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
            "site": site, "contents": contents, "cover": cover, "editor": editor, "is_one_game": is_one_game,
            "padding": plan.padding,
            "blurb": zine.blurb.as_ref().map(|blurb| json!({"kind": "text", "markdown": blurb})),
        });
        let has_icons = plan.extents.iter().any(|extent| extent.has_icons)
            || uses_icons(&view)
            || uses_icons(&self.theme(&front.theme));
        let icons = has_icons.then(|| front.labels.get("icons-credit"));
        let fonts = front.labels.fill("fonts-credit", &[("fonts", &fonts.join(", "))]);
        view["colophon"] = [Some(fonts), icons, Some(front.labels.get("colophon"))].into_iter().flatten().collect();
        self.stage(front, &front.theme, plan.page, json!({"zine": view}))
    }

    /// One sheet alone on the zine's page.
    pub fn zine_sheet(&mut self, front: &Game, game: &Game, material: &Material, sheet: &Sheet, page: Page) -> Json {
        let setting = Setting { page, party: party_for(game, Some(material)), reflow: true, prefill: None };
        let mut sheet = self.sheet_alone(game, material, sheet, setting);
        sheet["theme"] = self.theme(&material.theme);
        self.part(front, game, page, json!({"kind": "sheet", "site": sheet["site"], "sheet": sheet}))
    }

    /// One game's opener and rules alone, and how to print the materials that are `apart` from the zine.
    pub fn zine_rules(&mut self, front: &Game, game: &Game, apart: &[&Material], page: Page, fit: Fit) -> Json {
        let (theme, labels, party) = (&game.theme, &game.labels, party_for(game, None));
        let blocks = Blocks { scene: self, theme, labels, party, prefill: None, choices: Vec::new() }.list(&game.rules);
        let needs_seed = apart.iter().any(|material| material.is_seeded() || material.stands_in());
        let command =
            format!("deckle build {}{}", shell_word(&game.source), if needs_seed { " --seed WORD" } else { "" });
        let pieces: Vec<_> = apart.iter().map(|material| &material.title).collect();
        let kit = (!apart.is_empty()).then(|| json!({"pieces": pieces, "command": inline::literal(&command)}));
        let mut own = self.game_item(front, game);
        extend(&mut own, json!({"kind": "rules", "fit": fit, "blocks": blocks, "kit": kit}));
        self.part(front, game, page, own)
    }

    fn part(&mut self, front: &Game, game: &Game, page: Page, own: Json) -> Json {
        let part = self.stage(game, &game.theme, page, own);
        self.stage(front, &front.theme, page, json!({"part": part}))
    }

    fn game_item(&mut self, front: &Game, game: &Game) -> Json {
        let site = self.site(&game.title.at, format!("the game “{}”", excerpt(&game.title.plain())));
        json!({"kind": "game", "title": game.title, "site": site, "has_opener": !std::ptr::eq(front, game)})
    }

    fn item(&mut self, item: &Item, front: &Game, page: Page, extent: Extent) -> Json {
        match item {
            Item::Chapter { title, text } => {
                let site = self.site(&text.at, format!("the chapter “{}”", excerpt(&title.plain())));
                json!({
                    "kind": "chapter", "title": title, "site": site,
                    "blocks": [{"kind": "text", "site": site, "markdown": text}],
                })
            }
            Item::Picture { picture, alt, caption } => {
                let (site, sees) = (
                    self.site(&picture.at, format!("the picture `{}`", picture.file.inside)),
                    self.drawing(&front.theme),
                );
                json!({
                    "kind": "picture", "site": site, "picture": self.picture(picture, || sees),
                    "alt": plain(&alt.markup), "caption": caption,
                })
            }
            Item::Game(game) => {
                let mut own = self.game_item(front, game);
                own["pages"] = extent.pages.into();
                self.stage(game, &game.theme, page, own)
            }
        }
    }
}
