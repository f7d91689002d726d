//! The sheet that lies over an open booklet and shows one entry, as its template sees it.

use serde::{Deserialize, Serialize};

use super::booklet::Booklet;
use super::{PageSetup, Resources, View};
use crate::text::{Markup, Text};

/// What a booklet's template reports of its pages.
#[derive(Deserialize, Serialize)]
pub struct Places {
    /// Of an entry, in millimeters.
    width: f64,
    height: f64,
    columns: usize,
    /// Those of a full page.
    letters: Vec<String>,
}

#[derive(Serialize)]
pub struct WithWindow<'a> {
    window: WindowView<'a>,
}

#[derive(Serialize)]
struct WindowView<'a> {
    site: usize,
    title: Markup,
    plain_title: Markup,
    sequences: Vec<&'a Text>,
    #[serde(flatten)]
    places: Places,
}

pub fn title(booklet: &Booklet<'_>) -> Markup {
    booklet.game.labels.get("window")
}

pub fn window<'a>(
    resources: &mut Resources,
    booklet: &Booklet<'a>,
    page: PageSetup,
    places: Places,
) -> View<'a, WithWindow<'a>> {
    let (site, title) = (resources.add_titled("reading window of", &booklet.material.title), title(booklet));
    let sequences = booklet.chains.iter().map(|chain| &chain.sequence.title).collect();
    let window =
        WindowView { site: resources.as_piece(site), plain_title: title.unformatted(), title, sequences, places };
    View::new(resources, booklet.game, &booklet.material.theme, page, WithWindow { window })
}
