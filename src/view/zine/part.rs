//! What the views of all parts share.

use std::sync::Arc;

use serde::Serialize;

use crate::game::Game;
use crate::picture::Picture;
use crate::text::{Markup, Text};
use crate::view::{PageSetup, PictureView, Resources, View};

#[derive(Serialize)]
pub struct WithPart<T> {
    /// Which function of `templates/zine` draws it.
    kind: &'static str,
    part: T,
}

/// A picture with a page to itself.
#[derive(Serialize)]
pub struct Plate {
    pub site: usize,
    picture: PictureView,
    alt: Markup,
}

/// A game's own title, theme and labels.
#[derive(Serialize)]
pub struct Nothing {}

/// `front` has the zine's own title, theme and labels.
pub fn part<'a, T: Serialize>(
    resources: &mut Resources,
    front: &'a Game,
    page: PageSetup,
    kind: &'static str,
    part: T,
) -> View<'a, WithPart<T>> {
    let site = resources.add_titled("zine", &front.title);
    resources.as_piece(site);
    View::new(resources, front, &front.theme, page, WithPart { kind, part })
}

pub fn of_game<'a>(resources: &mut Resources, game: &'a Game, page: PageSetup) -> View<'a, Nothing> {
    View::new(resources, game, &game.theme, page, Nothing {})
}

pub fn plate(resources: &mut Resources, noun: &str, picture: &Arc<Picture>, alt: &Text, front: &Game) -> Plate {
    let site = resources.add_origin(&picture.at, format!("the {noun} `{}`", picture.file.inside));
    Plate { site, picture: resources.picture(picture, &front.theme), alt: alt.markup.unformatted() }
}

/// “by Ada, Bram”, if there is anyone.
pub fn byline(authors: &[Text], front: &Game) -> Option<Markup> {
    let names: Vec<&str> = authors.iter().map(|author| &*author.markup).collect();
    (!names.is_empty()).then(|| front.labels.fill("by", &[("authors", &names.join(", "))]))
}
