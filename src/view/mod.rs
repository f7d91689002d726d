//! What templates see: plain values made for them, never the model itself. `docs/templates.md` describes them.

mod block;
pub mod booklet;
mod calibration;
pub mod card;
pub mod sheet;
pub mod slips;
mod table;
pub mod zine;

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::base::Place;
use crate::base::units::Size;
use crate::game::{Game, Picture, PictureFormat, Theme};
use crate::template::Rendered;
use crate::text::{icons, inline};

/// What every layout takes as input.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Page {
    #[serde(flatten)]
    pub size: Size,
    pub bleed: f64,
    /// How far inside the trim text must stay.
    pub safe: f64,
}

/// A block or piece that a proof can name.
pub struct Site {
    pub at: Place,
    pub name: String,
}

/// What one document's views refer to.
#[derive(Default)]
pub struct Scene {
    /// Tells apart documents whose pages will be joined.
    pub name: String,
    pub mono: bool,
    pub sites: Vec<Site>,
    /// By id; a template comes with what it is to see.
    pub pictures: HashMap<String, (Arc<Picture>, Json)>,
    /// Typst files rendered for this document alone, by path.
    pub sources: HashMap<String, Rendered>,
}

impl Scene {
    pub fn new(mono: bool) -> Self {
        Self { mono, ..Self::default() }
    }

    fn site(&mut self, at: &Place, name: String) -> usize {
        self.sites.push(Site { at: at.clone(), name });
        self.sites.len() - 1
    }

    /// `sees` is asked only for a template.
    fn picture(&mut self, picture: &Arc<Picture>, sees: impl FnOnce() -> Json) -> Json {
        let drawn = picture.format == PictureFormat::Template;
        let sees = if drawn { sees() } else { Json::Null };
        let id = if drawn {
            crate::native::store::sha256(format!("{}{sees}", picture.id).as_bytes())[..20].to_owned()
        } else {
            picture.id.clone()
        };
        let path = format!("/picture/{id}/picture.{}", picture.format.extension());
        let credited = drawn && picture.file.bytes.windows(9).any(|word| word == b"icon_path");
        self.pictures.entry(id).or_insert_with(|| (picture.clone(), sees));
        json!({"path": path, "drawn": drawn, "credited": credited})
    }

    /// A theme's tokens in the ink of this run.
    fn tokens(&self, theme: &Theme) -> Json {
        let mut tokens = theme.tokens.clone();
        if self.mono {
            tokens["inks"] = json!({
                "text": "#000000", "accent": "#000000", "second": "#555555", "tint": "#ffffff", "rule": "#8c8c8c",
            });
        }
        if let Some(tokens) = tokens.as_object_mut() {
            tokens.retain(|key, _| key != "base" && key != "ornament");
        }
        tokens
    }

    /// What an SVG template sees, besides its size.
    fn drawing(&self, theme: &Theme) -> Json {
        let tokens = self.tokens(theme);
        json!({"inks": tokens["inks"], "theme": tokens, "mono": self.mono})
    }

    fn theme(&mut self, theme: &Theme) -> Json {
        let mut tokens = self.tokens(theme);
        for role in ["masthead", "border", "cover"] {
            let sees = self.drawing(theme);
            tokens["ornament"][role] = theme.ornaments.get(role).map(|picture| self.picture(picture, || sees)).into();
        }
        tokens
    }

    /// What every template sees. `own` adds what is particular to one, and decides whether icons need credit.
    fn stage(&mut self, game: &Game, theme: &Theme, page: Page, own: Json) -> Json {
        let theme = self.theme(theme);
        let credits_icons = uses_icons(&own) || uses_icons(&theme["ornament"]);
        let mut view = json!({
            "page": page, "mono": self.mono, "game": game_view(game, credits_icons), "theme": theme,
            "labels": game.labels,
        });
        extend(&mut view, own);
        view
    }
}

fn game_view(game: &Game, credits_icons: bool) -> Json {
    let authors: Vec<&str> = game.authors.iter().map(|author| &*author.markup).collect();
    let by = (!authors.is_empty()).then(|| game.labels.fill("by", &[("authors", &authors.join(", "))]));
    let credit = by.as_ref().map_or(game.title.markup.to_string(), |by| format!("{} {by}", game.title.markup));
    let (lang, region) = game.lang.split_once('-').map_or((&*game.lang, None), |(lang, region)| (lang, Some(region)));
    let players = game.players.as_ref().map(|(span, _)| {
        game.labels.fill(if span.most == Some(1) { "players-one" } else { "players" }, &[("n", span)])
    });
    let gm = game
        .gm
        .as_ref()
        .map_or_else(|| game.labels.get("no-gm"), |gm| game.labels.fill("with-gm", &[("gm", &gm.markup)]));
    json!({
        "id": game.id, "title": game.title, "tagline": game.tagline, "authors": authors, "by": by, "credit": credit,
        "credits": game.credits, "icon_credit": credits_icons.then(|| game.labels.get("icon-credit")),
        "plain_title": plain(&game.title.markup),
        "plain_authors": authors.iter().map(|author| plain(author)).collect::<Vec<_>>(), "lang": lang, "region": region,
        "players": players, "gm": game.players.is_some().then_some(gm), "tools": game.tools, "needs": game.needs,
    })
}

/// Markup for the bare words, where Typst needs a string.
fn plain(markup: &str) -> String {
    inline::literal(&inline::plain(markup))
}

fn extend(view: &mut Json, more: Json) {
    if let (Json::Object(view), Json::Object(more)) = (view, more) {
        view.extend(more);
    }
}

/// Whether a view prints an icon that needs credit.
fn uses_icons(view: &Json) -> bool {
    match view {
        Json::String(markup) => inline::icon_names(markup).any(icons::needs_credit),
        Json::Array(items) => items.iter().any(uses_icons),
        Json::Object(fields) => fields.iter().any(|(key, value)| match (key.as_str(), value) {
            ("icon" | "emblem", Json::String(name)) => icons::needs_credit(name),
            ("credited", Json::Bool(credited)) => *credited,
            _ => uses_icons(value),
        }),
        _ => false,
    }
}
