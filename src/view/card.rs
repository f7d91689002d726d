//! Cards, their backs and their sheets, as templates see them.

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::{Page, Scene, game_view, uses_icons};
use crate::base::options::{ArtFit, CardLayout};
use crate::base::units::Size;
use crate::game::deck::{Card, Deck, Icon};
use crate::game::{Game, Material};

/// What a run makes of one deck.
#[derive(Clone, Copy)]
pub struct Design<'a> {
    pub game: &'a Game,
    pub material: &'a Material,
    pub deck: &'a Deck,
    pub page: Page,
    pub layout: Option<CardLayout>,
    pub art_fit: Option<ArtFit>,
}

impl Scene {
    /// What a deck's cards share.
    pub fn deck(&mut self, design: Design<'_>) -> Json {
        let Design { game, material, page, .. } = design;
        let deck = json!({"id": material.id, "title": material.title});
        json!({
            "page": page, "mono": self.mono, "game": game_view(game, false), "theme": self.theme(&material.theme),
            "deck": deck,
        })
    }

    /// Only what the card has, since this is made for thousands of them; see [`complete`].
    pub fn card(&mut self, design: Design<'_>, card: &Card) -> Json {
        let mut view = Map::new();
        let own = card.texts().filter(|(name, _)| *name != "back" && card.extra.iter().all(|(extra, _)| extra != name));
        view.extend(own.map(|(name, text)| (name.to_owned(), json!(text))));
        let mut set = |key: &str, value: Json| drop(view.insert(key.into(), value));
        let sees = |scene: &Self| scene.drawing(&design.material.theme);
        match &card.icon {
            Some(Icon::BuiltIn(name)) => set("icon", json!(name)),
            Some(Icon::File(picture)) => {
                let sees = if picture.format == crate::game::PictureFormat::Template { sees(self) } else { Json::Null };
                set("icon_picture", self.picture(picture, || sees));
            }
            None => {}
        }
        if let Some(art) = &card.art {
            let sees = sees(self);
            set("art", self.picture(art, || sees));
            set("art_fit", json!(card.art_fit.or(design.art_fit).or(design.deck.art_fit).unwrap_or(ArtFit::Fill)));
        }
        if let Some(color) = card.color.as_ref().filter(|_| !self.mono) {
            set("color", json!(color));
        }
        if card.lines > 0 {
            set("lines", json!(card.lines));
        }
        let is_tall = design.page.size.height > 1.65 * design.page.size.width;
        let usual = if card.art.is_some() {
            CardLayout::Art
        } else if is_tall {
            CardLayout::Tarot
        } else {
            CardLayout::Prompt
        };
        set("layout", json!(design.layout.or(design.deck.layout).unwrap_or(usual)));
        set(
            "length",
            json!(
                card.text
                    .as_ref()
                    .map_or(0, |text| text.markup.chars().count() + 15 * text.markup.matches('\n').count())
            ),
        );
        let mut view = Json::Object(view);
        if let Some(credit) = credit(design.game, uses_icons(&view)) {
            view["credit"] = credit.into();
        }
        view
    }

    pub fn card_back(&mut self, design: Design<'_>, card: &Card) -> Json {
        let theme = &design.material.theme;
        let text = card.back.as_ref().or(design.deck.back.as_ref()).unwrap_or(&design.material.title);
        let sees = self.drawing(theme);
        let art = card.back_art.as_ref().map(|art| self.picture(art, || sees));
        // A card's color shows on its back only where the back is its own, so that it gives nothing away.
        let color = card.color.as_ref().filter(|_| !self.mono && card.back.is_some());
        let mut view = json!({"layout": "back", "back": text, "art": art, "color": color});
        let credits_icons = card.back_art.is_none() && (uses_icons(&view) || uses_icons(&self.theme(theme)));
        view["credit"] = credits_icons.then(|| design.game.labels.get("icon-credit")).into();
        view
    }

    /// An overlay of marks for one kind of sheet: cards to cut, or the tiles of a board.
    pub fn marks(&mut self, game: &Game, material: &Material, sheet: Size, marks: impl Serialize) -> Json {
        let site = self.site(&material.title.at, "the marks around this piece".into());
        let own = json!({"marks": marks, "site": site, "title": super::plain(&material.title.markup)});
        self.stage(game, &material.theme, Page { size: sheet, bleed: 0.0, safe: 0.0 }, own)
    }
}

/// Parts the view of a card in a built-in layout into its forme, which like cards share, and what fills the blanks.
pub fn forme_of(mut view: Json) -> (Json, Map<String, Json>) {
    /// Texts within so many letters of each other get the same layout.
    const LENGTH_STEP: u64 = 10;
    // A playing card's pips follow its corner, and its other short texts share a line.
    let short: &[&str] = if view["layout"] == "playing" { &[] } else { &["corner", "subtitle", "footer"] };
    let keys = ["title", "text", "art", "icon_picture"].iter().chain(short);
    let own: Map<String, Json> = keys
        .filter_map(|key| Some(((*key).to_owned(), view.as_object_mut()?.shift_remove(*key)?)))
        .filter(|(_, value)| !value.is_null())
        .collect();
    view["blanks"] = own.keys().cloned().collect();
    view["length"] = view["length"].as_u64().unwrap_or(0).next_multiple_of(LENGTH_STEP).into();
    (view, own)
}

fn credit(game: &Game, credits_icons: bool) -> Option<String> {
    let authors: Vec<&str> = game.authors.iter().map(|author| &*author.markup).collect();
    let designer = (!authors.is_empty()).then(|| format!("{} · {}", game.title.markup, authors.join(", ")));
    let lines: Vec<String> =
        designer.into_iter().chain(credits_icons.then(|| game.labels.get("icon-credit"))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// A card's view as a user's template gets it: every key is there, and so are the further columns.
pub fn complete(mut view: Json, card: &Card) -> Json {
    for key in ["title", "subtitle", "text", "footer", "corner", "icon", "color", "credit"] {
        view[key] = view[key].as_str().unwrap_or_default().into();
    }
    for key in ["art", "icon_picture"] {
        view[key] = view[key].take();
    }
    view["lines"] = card.lines.into();
    view["art_fit"] = view["art_fit"].as_str().unwrap_or("fill").into();
    view["back"] = card.back.as_ref().map_or("", |back| &back.markup).into();
    for (name, text) in card.extra.iter().filter(|(name, _)| name != "icon_picture") {
        view[name] = json!(text);
    }
    view
}

/// A complete view as Tera gets it, where everything is to be printed: pictures are paths, and there is a color.
pub fn for_tera(mut view: Json, design: Design<'_>, card: &Card) -> Json {
    for key in ["art", "icon_picture"] {
        view[key] = view[key]["path"].as_str().unwrap_or_default().into();
    }
    // In mono too, where it turns gray like the rest of the template.
    let accent = &design.material.theme.tokens["inks"]["accent"];
    view["color"] = card.color.as_ref().map_or_else(|| accent.clone(), |color| json!(color));
    view
}
