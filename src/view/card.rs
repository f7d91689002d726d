//! One side of one card, as templates see it.

use indexmap::IndexMap;
use serde::Serialize;

use super::{PageSetup, PictureView, Resources};
use crate::base::options::{ArtFit, CardLayout};
use crate::game::deck::{Card, Deck, Icon};
use crate::game::{Game, Material};
use crate::text::{Text, icons};

/// What a run makes of one deck.
#[derive(Clone, Copy)]
pub struct Design<'a> {
    pub game: &'a Game,
    pub material: &'a Material,
    pub deck: &'a Deck,
    pub page: PageSetup,
    /// Options, which win over the deck's own keys.
    pub layout: Option<CardLayout>,
    pub art_fit: Option<ArtFit>,
}

/// A face for a built-in layout. What it lacks is left out, since this is made for thousands of them.
pub struct FaceView<'a> {
    pub style: Style<'a>,
    pub content: Content<'a>,
}

/// What decides how a face is laid out.
#[derive(PartialEq, Eq, Hash, Serialize)]
pub struct Style<'a> {
    pub layout: Layout,
    #[serde(skip_serializing_if = "Option::is_none")]
    icon: Option<&'a str>,
    art_fit: ArtFit,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<&'a str>,
    lines: u32,
    /// Of its text, about.
    pub length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    credit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    back: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Back,
    #[serde(untagged)]
    Front(CardLayout),
}

/// A face's words and pictures, by the keys that templates know.
pub type Content<'a> = Vec<(&'static str, Filling<'a>)>;

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Filling<'a> {
    Words(&'a str),
    Picture(PictureView),
}

/// A front for a user's template: every key is there, and so are the further columns. `P` is a picture.
#[derive(Serialize)]
pub struct WholeCard<'a, P> {
    title: &'a str,
    subtitle: &'a str,
    text: &'a str,
    footer: &'a str,
    corner: &'a str,
    back: &'a str,
    icon: &'a str,
    color: &'a str,
    pub credit: String,
    pub art: P,
    icon_picture: P,
    pub art_fit: ArtFit,
    lines: u32,
    layout: Layout,
    length: usize,
    #[serde(flatten)]
    columns: IndexMap<&'a str, &'a Text>,
}

impl<'a> Design<'a> {
    pub fn front(self, card: &'a Card, resources: &mut Resources) -> FaceView<'a> {
        let texts = [
            ("title", &card.title),
            ("text", &card.text),
            ("corner", &card.corner),
            ("subtitle", &card.subtitle),
            ("footer", &card.footer),
        ];
        let texts = texts.into_iter().filter_map(|(key, text)| Some((key, &text.as_ref()?.markup)));
        let (icon, icon_picture) = match &card.icon {
            Some(Icon::BuiltIn(name)) => (Some(name.as_str()), None),
            Some(Icon::File(picture)) => (None, Some(picture)),
            None => (None, None),
        };
        let pictures = [("art", card.art.as_ref()), ("icon_picture", icon_picture)];
        let pictures = pictures.into_iter().filter_map(|(key, picture)| Some((key, picture?)));
        let uses_icons = icon.is_some_and(icons::needs_credit)
            || texts.clone().any(|(_, text)| text.needs_icon_credit())
            || pictures.clone().any(|(_, picture)| picture.draws_icons());
        let style = Style {
            layout: Layout::Front(self.layout_of(card)),
            icon,
            art_fit: self.art_fit_of(card),
            color: card.color.as_ref().filter(|_| !resources.mono).map(|color| color.0.as_str()),
            lines: card.lines,
            length: card.text_length(),
            credit: self.credit(uses_icons),
            back: None,
        };
        let pictures =
            pictures.map(|(key, picture)| (key, Filling::Picture(resources.picture(picture, &self.material.theme))));
        FaceView { style, content: texts.map(|(key, text)| (key, Filling::Words(text))).chain(pictures).collect() }
    }

    pub fn back(self, card: &'a Card, resources: &mut Resources) -> FaceView<'a> {
        let (theme, text) = (&self.material.theme, &self.back_text(card).markup);
        let credits_icons = card.back_art.is_none() && (text.needs_icon_credit() || theme.draws_icons());
        let style = Style {
            layout: Layout::Back,
            icon: None,
            art_fit: ArtFit::Fill,
            // A card's color shows on its back only where the back is its own, so that it gives nothing away.
            color: card.color.as_ref().filter(|_| !resources.mono && card.back.is_some()).map(|color| color.0.as_str()),
            lines: 0,
            length: 0,
            credit: credits_icons.then(|| self.game.labels.get("icon-credit").to_string()),
            back: Some(text),
        };
        let art = card.back_art.iter().map(|art| ("art", Filling::Picture(resources.picture(art, theme))));
        FaceView { style, content: art.collect() }
    }

    /// For a user's Typst, with pictures as its function `picture` takes them.
    pub fn whole(self, card: &'a Card, resources: &mut Resources) -> WholeCard<'a, Option<PictureView>> {
        let color = card.color.as_ref().filter(|_| !resources.mono).map_or("", |color| &color.0);
        self.whole_with(card, color, resources, |picture| picture)
    }

    /// For Tera, where everything is to be printed: pictures are paths, and there is a color, in mono too.
    pub fn printable(self, card: &'a Card, resources: &mut Resources) -> WholeCard<'a, String> {
        let color = card.color.as_ref().map_or(&self.material.theme.inks.accent, |color| &color.0);
        self.whole_with(card, color, resources, |picture| picture.map(|picture| picture.path).unwrap_or_default())
    }

    fn whole_with<P>(
        self,
        card: &'a Card,
        color: &'a str,
        resources: &mut Resources,
        show: fn(Option<PictureView>) -> P,
    ) -> WholeCard<'a, P> {
        /// The deck's template reads these, so no further column can take their place.
        const RESERVED: [&str; 3] = ["art", "icon_picture", "color"];
        let Style { layout, icon, art_fit, lines, length, credit, .. } = self.front(card, resources).style;
        let words = |text: &'a Option<Text>| text.as_ref().map_or("", |text| &text.markup);
        let mut picture =
            |picture: Option<_>| show(picture.map(|picture| resources.picture(picture, &self.material.theme)));
        let columns = card.extra.iter().map(|(name, text)| (name.as_str(), text));
        WholeCard {
            title: words(&card.title),
            subtitle: words(&card.subtitle),
            text: words(&card.text),
            footer: words(&card.footer),
            corner: words(&card.corner),
            back: words(&card.back),
            icon: icon.unwrap_or_default(),
            color,
            credit: credit.unwrap_or_default(),
            art: picture(card.art.as_ref()),
            icon_picture: picture(if let Some(Icon::File(icon)) = &card.icon { Some(icon) } else { None }),
            art_fit,
            lines,
            layout,
            length,
            columns: columns.filter(|(name, _)| !RESERVED.contains(name)).collect(),
        }
    }

    fn layout_of(self, card: &Card) -> CardLayout {
        let is_tall = self.page.size.height > 1.65 * self.page.size.width;
        let usual = match card.art {
            Some(_) => CardLayout::Art,
            None if is_tall => CardLayout::Tarot,
            None => CardLayout::Prompt,
        };
        self.layout.or(self.deck.layout).unwrap_or(usual)
    }

    pub fn art_fit_of(self, card: &Card) -> ArtFit {
        let asked = card.art_fit.or(self.art_fit).or(self.deck.art_fit);
        asked.filter(|_| card.art.is_some()).unwrap_or(ArtFit::Fill)
    }

    pub fn back_text(self, card: &'a Card) -> &'a Text {
        card.back.as_ref().or(self.deck.back.as_ref()).unwrap_or(&self.material.title)
    }

    fn credit(self, credits_icons: bool) -> Option<String> {
        let game = self.game;
        let designer = game.author_names().map(|authors| format!("{} · {authors}", game.title.markup));
        let icons = credits_icons.then(|| game.labels.get("icon-credit").to_string());
        designer.into_iter().chain(icons).reduce(|above, below| format!("{above}\n{below}"))
    }
}
