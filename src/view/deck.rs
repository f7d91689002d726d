//! Many cards as the deck's template sees them.
//!
//! Faces that differ only in their words and pictures share a *master page*, which is laid out once, with blanks for
//! those. Templates know it as a `forme`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use super::card::{Content, FaceView, Layout, Style};
use super::design::Design;
use super::document::{GameView, ThemeView};
use super::whole_card::WholeCard;
use super::{PageSetup, PictureView, Resources};
use crate::base::options::CardLayout;
use crate::text::{Markup, Text};

/// The type size that all cards keep to in a frame, in points.
pub type Sizes = BTreeMap<String, f64>;

/// How many steps the type in each of a card's frames has shrunk.
pub type Shrink = BTreeMap<String, u32>;

/// What a deck's cards share, and `own`: one card for a user's template, or many for the deck's.
#[derive(Serialize)]
pub struct DeckView<'a, T> {
    page: PageSetup,
    mono: bool,
    game: GameView<'a>,
    theme: ThemeView,
    deck: DeckName<'a>,
    #[serde(flatten)]
    pub own: T,
}

#[derive(Serialize)]
struct DeckName<'a> {
    id: &'a str,
    title: &'a Text,
}

#[derive(Serialize)]
pub struct WithCard<'a> {
    pub card: WholeCard<'a, String>,
}

/// `F` is a text frame of an SVG template.
#[derive(Serialize)]
#[serde(bound = "F: Serialize")]
pub struct Faces<'a, F> {
    #[serde(rename = "formes", serialize_with = "values")]
    masters: IndexMap<Key<'a>, Master<'a, F>>,
    cards: Vec<Fillings<'a>>,
    sizes: Sizes,
}

/// What tells one master page from the others.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Shared(std::sync::Arc<SharedMaster<'a>>),
    /// The index of its one face.
    Own(usize),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Master<'a, F> {
    Shared(std::sync::Arc<SharedMaster<'a>>),
    Own {
        #[serde(flatten)]
        front: OwnFront<'a, F>,
        shrink: Shrink,
        from_right: Vec<&'a str>,
    },
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct SharedMaster<'a> {
    #[serde(flatten)]
    style: Style<'a>,
    #[serde(flatten, serialize_with = "entries")]
    fixed: Content<'a>,
    blanks: Vec<std::borrow::Cow<'static, str>>,
    shrink: Shrink,
}

/// A front that a user's template has made, with the path of what it rendered.
#[derive(Serialize)]
#[serde(untagged)]
pub enum OwnFront<'a, F> {
    Typst {
        #[serde(flatten)]
        card: Box<WholeCard<'a, Option<PictureView>>>,
        template: Markup,
    },
    Svg {
        drawing: Markup,
        frames: Vec<F>,
    },
}

#[derive(Serialize)]
struct Fillings<'a> {
    #[serde(rename = "forme")]
    master: usize,
    #[serde(flatten, serialize_with = "entries")]
    content: Content<'a>,
}

fn values<K, V: Serialize, S: Serializer>(map: &IndexMap<K, V>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.values())
}

fn entries<S: Serializer>(content: &Content<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(content.iter().map(|(key, filling)| (key, filling)))
}

impl<'a, T> DeckView<'a, T> {
    pub fn new(resources: &mut Resources, design: Design<'a>, own: T) -> Self {
        let Design { game, material, page, .. } = design;
        let (theme, deck) =
            (ThemeView::of(&material.theme, resources), DeckName { id: &material.id, title: &material.title });
        Self { page, mono: resources.saves_ink(), game: GameView::of(game, false), theme, deck, own }
    }
}

impl<'a, F> Faces<'a, F> {
    pub fn new(sizes: Sizes) -> Self {
        Self { masters: IndexMap::new(), cards: Vec::new(), sizes }
    }

    pub fn master_count(&self) -> usize {
        self.masters.len()
    }

    pub fn add(&mut self, FaceView { style, content }: FaceView<'a>, shrink: Shrink) {
        // A playing card's pips follow its corner and icon, and its other short texts share a line.
        let is_playing = style.layout == Layout::Front(CardLayout::Playing);
        let (fixed, content): (Content<'a>, Content<'a>) = content
            .into_iter()
            .partition(|(key, _)| is_playing && ["corner", "icon", "subtitle", "footer"].contains(&&**key));
        let blanks = content.iter().map(|(key, _)| key.clone()).collect();
        let shared = std::sync::Arc::new(SharedMaster { style, fixed, blanks, shrink });
        let (master, _) = self.masters.insert_full(Key::Shared(shared.clone()), Master::Shared(shared));
        self.cards.push(Fillings { master, content });
    }

    pub fn add_own(&mut self, front: OwnFront<'a, F>, from_right: Vec<&'a str>, shrink: Shrink) {
        let (master, _) =
            self.masters.insert_full(Key::Own(self.cards.len()), Master::Own { front, shrink, from_right });
        self.cards.push(Fillings { master, content: Vec::new() });
    }
}
