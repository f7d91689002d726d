//! The pages around a zine's contents: title, copyright, contents, index and credits.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::directory::Directory;
use super::part::{Nothing, Plate, byline, of_game, plate};
use crate::game::Game;
use crate::game::zine::Zine;
use crate::picture::Picture;
use crate::text::{Markup, Text};
use crate::view::block::BlockView;
use crate::view::document::{GameView, uses_icons};
use crate::view::prose::Destination;
use crate::view::{PageSetup, Resources, View};

#[derive(Serialize)]
pub struct Credits<'a> {
    title: Markup,
    own: Vec<Markup>,
    games: Vec<GameView<'a>>,
    colophon: Vec<Markup>,
}

#[derive(Serialize)]
pub struct TitlePage {
    bylines: Vec<Markup>,
}

#[derive(Serialize)]
pub struct Copyright<'a> {
    notice: BlockView,
    credits: Credits<'a>,
}

#[derive(Serialize)]
pub struct PicturePage<'a> {
    #[serde(flatten)]
    plate: Plate,
    caption: Option<&'a Text>,
}

#[derive(Serialize)]
pub struct Contents<'a> {
    title: Markup,
    entries: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    title: Markup,
    depth: usize,
    byline: Option<Markup>,
    of_game: Option<View<'a, Nothing>>,
    place: Destination,
}

#[derive(Serialize)]
pub struct Index {
    title: Markup,
    groups: Vec<Letter>,
}

#[derive(Serialize)]
struct Letter {
    letter: Markup,
    terms: Vec<Term>,
}

#[derive(Serialize)]
struct Term {
    words: Markup,
    places: Vec<Destination>,
}

/// Who wrote the zine, and who edited it.
pub fn bylines(zine: &Zine) -> Vec<Markup> {
    let editor = zine.editor.as_ref().map(|editor| zine.front.labels.fill("edited-by", &[("editor", &editor.markup)]));
    byline(&zine.front.authors, &zine.front).filter(|_| zine.has_authors).into_iter().chain(editor).collect()
}

pub fn title_page(zine: &Zine) -> TitlePage {
    TitlePage { bylines: bylines(zine) }
}

/// `has_icons` says whether the pages between the covers print some that need credit.
pub fn credits(zine: &Zine, has_icons: bool) -> Credits<'_> {
    let (front, labels) = (&zine.front, &zine.front.labels);
    let themes = zine.games().flat_map(|game| game.themes()).chain([&front.theme]);
    let mut fonts: Vec<&str> = themes.flat_map(|theme| theme.fonts.values()).map(|font| font.value.as_str()).collect();
    fonts.push("DejaVu Sans");
    fonts.sort_unstable();
    fonts.dedup();
    let on_covers = uses_icons(&(&front.title, &front.tagline, &zine.blurb, &zine.design.copyright));
    let has_emblem = zine.games().chain([front]).any(|game| game.theme.draws_icons());
    let icons = (has_icons || on_covers || has_emblem).then(|| labels.get("icons-credit"));
    let fonts = labels.fill("fonts-credit", &[("fonts", &fonts.join(", "))]);
    let editor = bylines(zine).pop().filter(|_| zine.editor.is_some());
    let own = editor.into_iter().chain(front.credits.iter().map(|line| line.markup.clone()));
    // A book's own kit has its title, and may have nothing to add to that.
    let says_more = |game: &&Arc<Game>| {
        zine.is_one_game() || game.title.markup != front.title.markup || game.authors.len() + game.credits.len() > 0
    };
    Credits {
        title: labels.get("credits"),
        own: own.filter(|_| !zine.is_one_game()).collect(),
        games: zine.games().filter(says_more).map(|game| GameView::of(game, false)).collect(),
        colophon: [Some(fonts), icons, Some(labels.get("colophon"))]
            .into_iter()
            .flatten()
            .filter(|line| !line.is_empty())
            .collect(),
    }
}

pub fn copyright(zine: &Zine, has_icons: bool) -> Copyright<'_> {
    let notice = zine.design.copyright.as_ref().map(|notice| notice.markup.clone()).unwrap_or_default();
    Copyright { notice: BlockView::text(&notice, &zine.front.labels), credits: credits(zine, has_icons) }
}

pub fn picture<'a>(
    resources: &mut Resources,
    front: &Game,
    picture: &Arc<Picture>,
    alt: &Text,
    caption: Option<&'a Text>,
) -> PicturePage<'a> {
    let plate = plate(resources, "picture", picture, alt, front);
    resources.as_piece(plate.site);
    PicturePage { plate, caption }
}

pub fn contents<'a>(
    resources: &mut Resources,
    zine: &'a Zine,
    page: PageSetup,
    directory: &Directory,
    depth: usize,
) -> Contents<'a> {
    let entries = directory.outline.iter().filter(|entry| entry.depth < depth).map(|entry| {
        let item = entry.title_of.map(|item| &zine.contents[item]);
        Line {
            title: entry.words.clone(),
            depth: entry.depth,
            byline: item.and_then(|item| byline(&item.chapter()?.authors, &zine.front)),
            of_game: item.and_then(|item| item.game()).map(|game| of_game(resources, game, page)),
            place: entry.place,
        }
    });
    Contents { title: zine.front.labels.get("contents"), entries: entries.collect() }
}

/// The headings and terms in the order of the alphabet, whatever their case and accents.
pub fn index(zine: &Zine, directory: &Directory) -> Index {
    let mut terms: BTreeMap<String, Term> = BTreeMap::new();
    for entry in directory.terms.iter().chain(&directory.outline) {
        let words = entry.words.plain();
        let words = words.trim_end_matches([':', '.', ' ']);
        let bare =
            words.to_lowercase().nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c)).nfc().collect::<String>();
        let key = bare.trim_start_matches(|c: char| !c.is_alphanumeric());
        let key = if zine.front.lang.starts_with("en") { key.strip_prefix("the ").unwrap_or(key) } else { key };
        let term =
            terms.entry(key.into()).or_insert_with(|| Term { words: Markup::literal(words), places: Vec::new() });
        term.places.push(entry.place);
    }
    let mut groups: Vec<Letter> = Vec::new();
    for (key, mut term) in terms.into_iter().filter(|(key, _)| !key.is_empty()) {
        term.places.sort_by_key(|place| place.page);
        term.places.dedup_by_key(|place| place.page);
        let letter =
            key.chars().next().filter(|c| c.is_alphabetic()).map_or("0–9".into(), |c| c.to_uppercase().to_string());
        match groups.last_mut() {
            Some(group) if *group.letter == letter => group.terms.push(term),
            _ => groups.push(Letter { letter: letter.into(), terms: vec![term] }),
        }
    }
    Index { title: zine.front.labels.get("index"), groups }
}
