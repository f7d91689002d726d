//! A tuck box, as its template sees it.

use serde::Serialize;

use super::design::Design;
use super::{PageSetup, PictureView, Resources, View};
use crate::game::deck::Card;
use crate::impose::tuck_box::Net;
use crate::text::{Markup, Text};

#[derive(Serialize)]
pub struct WithBox<'a> {
    deck: BoxedDeck<'a>,
    net: Net,
    site: usize,
    title: Markup,
}

#[derive(Serialize)]
struct BoxedDeck<'a> {
    title: &'a Text,
    /// The game's title where the deck has another, and else its tagline.
    tagline: Option<&'a Text>,
    count: Markup,
    credit: Option<String>,
    /// The picture on the backs, if all have the same.
    art: Option<PictureView>,
}

pub fn of<'a>(
    resources: &mut Resources,
    design: Design<'a>,
    cards: &[&Card],
    net: Net,
    credits_icons: bool,
) -> View<'a, WithBox<'a>> {
    let Design { game, material, .. } = design;
    let back_id = |card: &Card| card.back_art.as_ref().map(|art| art.id.clone());
    let art = cards[0].back_art.as_ref().filter(|_| cards.iter().all(|card| back_id(card) == back_id(cards[0])));
    let deck = BoxedDeck {
        title: &material.title,
        tagline: if game.title.markup == material.title.markup { game.tagline.as_ref() } else { Some(&game.title) },
        count: game.labels.count("cards", cards.len()),
        credit: design.credit(credits_icons),
        art: art.map(|art| resources.picture(art, &material.theme)),
    };
    let (site, page) = (resources.add_titled("box of", &material.title), PageSetup::at_home(net.sheet));
    let own = WithBox { deck, net, site: resources.as_piece(site), title: material.title.markup.unformatted() };
    View::new(resources, game, &material.theme, page, own)
}
