//! A zine as templates see it: the book, and the parts that are laid out apart from it.

use std::sync::Arc;

use serde::Serialize;

use super::block::{BlockView, Blocks};
use super::document::{ThemeView, uses_icons};
use super::sheet::{Setting, SheetView};
use super::{PageSetup, PictureView, Resources, View};
use crate::game::material::Sheet;
use crate::game::zine::{Item, Zine};
use crate::game::{Game, Material, Party};
use crate::picture::Picture;
use crate::text::{Markup, Text, excerpt, shell_word};

/// The choices that the job makes for a zine.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub page: PageSetup,
    /// For each item of the contents.
    pub extents: &'a [Extent],
    /// Pages to add before the back cover.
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
#[derive(Clone, Copy, Default, Serialize)]
pub struct Fit {
    /// How much of a page the opener takes beyond its least.
    pub opener: f64,
    /// Whether the type is a little smaller.
    pub tight: bool,
}

#[derive(Serialize)]
pub struct WithZine<'a> {
    zine: ZineView<'a>,
}

#[derive(Serialize)]
struct ZineView<'a> {
    site: usize,
    contents: Vec<ItemView<'a>>,
    cover: Option<Plate>,
    editor: Option<Markup>,
    is_one_game: bool,
    padding: usize,
    blurb: Option<BlockView>,
    colophon: Vec<Markup>,
}

/// A picture with a page to itself.
#[derive(Serialize)]
struct Plate {
    site: usize,
    picture: PictureView,
    alt: Markup,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ItemView<'a> {
    Chapter {
        title: &'a Text,
        site: usize,
        blocks: Vec<BlockView>,
    },
    Picture {
        #[serde(flatten)]
        plate: Plate,
        caption: Option<&'a Text>,
    },
    Game(Box<View<'a, KeptPages<'a>>>),
}

#[derive(Serialize)]
struct KeptPages<'a> {
    #[serde(flatten)]
    opener: Opener<'a>,
    pages: usize,
}

#[derive(Serialize)]
pub struct Opener<'a> {
    title: &'a Text,
    site: usize,
    has_opener: bool,
}

#[derive(Serialize)]
pub struct WithPart<'a> {
    pub part: View<'a, PartView<'a>>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PartView<'a> {
    Rules {
        #[serde(flatten)]
        opener: Opener<'a>,
        fit: Fit,
        blocks: Vec<BlockView>,
        kit: Option<Kit<'a>>,
    },
    Sheet {
        site: usize,
        sheet: Box<ThemedSheet>,
    },
}

/// The materials that are not in the zine, and how to print them.
#[derive(Serialize)]
pub struct Kit<'a> {
    pieces: Vec<&'a Text>,
    command: Markup,
}

#[derive(Serialize)]
pub struct ThemedSheet {
    #[serde(flatten)]
    sheet: SheetView,
    theme: ThemeView,
}

/// One game in one zine.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    /// The zine's own title, theme and labels.
    pub front: &'a Game,
    pub game: &'a Game,
    pub page: PageSetup,
}

pub fn zine<'a>(resources: &mut Resources, zine: &'a Zine, plan: Plan<'_>) -> View<'a, WithZine<'a>> {
    let front = &zine.front;
    let site = resources.add_titled("zine", &front.title);
    let items = zine.contents.iter().zip(plan.extents);
    let is_one_game = matches!(&zine.contents[..], [Item::Game(game)] if Arc::ptr_eq(game, front));
    let editor = front.authors.first().filter(|_| !is_one_game);
    let mut view = ZineView {
        site: resources.as_piece(site),
        contents: items.map(|(item, extent)| item_view(resources, item, front, plan.page, *extent)).collect(),
        cover: zine.cover.as_ref().map(|(picture, alt)| plate(resources, "cover", picture, alt, front)),
        editor: editor.map(|editor| front.labels.fill("edited-by", &[("editor", &editor.markup)])),
        is_one_game,
        padding: plan.padding,
        blurb: zine.blurb.as_ref().map(|blurb| BlockView::text(&blurb.markup, None)),
        colophon: Vec::new(),
    };
    let has_icons =
        plan.extents.iter().any(|extent| extent.has_icons) || front.theme.draws_icons() || uses_icons(&view);
    let fonts = front.labels.fill("fonts-credit", &[("fonts", &font_names(zine))]);
    let icons = has_icons.then(|| front.labels.get("icons-credit"));
    view.colophon = [Some(fonts), icons, Some(front.labels.get("colophon"))].into_iter().flatten().collect();
    View::new(resources, front, &front.theme, plan.page, WithZine { zine: view })
}

fn font_names(zine: &Zine) -> String {
    let themes = zine.games().flat_map(|game| game.themes()).chain([&zine.front.theme]);
    let mut fonts: Vec<&str> = themes.flat_map(|theme| theme.fonts.values()).map(|font| font.value.as_str()).collect();
    fonts.push("DejaVu Sans");
    fonts.sort_unstable();
    fonts.dedup();
    fonts.join(", ")
}

fn plate(resources: &mut Resources, noun: &str, picture: &Arc<Picture>, alt: &Text, front: &Game) -> Plate {
    let site = resources.add_origin(&picture.at, format!("the {noun} `{}`", picture.file.inside));
    Plate { site, picture: resources.picture(picture, &front.theme), alt: alt.markup.unformatted() }
}

fn item_view<'a>(
    resources: &mut Resources,
    item: &'a Item,
    front: &'a Game,
    page: PageSetup,
    extent: Extent,
) -> ItemView<'a> {
    match item {
        Item::Chapter { title, text } => {
            let site = resources.add_origin(&text.at, format!("the chapter “{}”", excerpt(&title.plain())));
            ItemView::Chapter { title, site, blocks: vec![BlockView::text(&text.markup, Some(site))] }
        }
        Item::Picture { picture, alt, caption } => {
            ItemView::Picture { plate: plate(resources, "picture", picture, alt, front), caption: caption.as_ref() }
        }
        Item::Game(game) => {
            let own = KeptPages { opener: Section { front, game, page }.opener(resources), pages: extent.pages };
            ItemView::Game(Box::new(View::new(resources, game, &game.theme, page, own)))
        }
    }
}

impl<'a> Section<'a> {
    /// One sheet alone on the zine's page.
    pub fn sheet(self, resources: &mut Resources, material: &Material, sheet: &Sheet) -> View<'a, WithPart<'a>> {
        let setting = Setting { page: self.page, party: self.party_for(Some(material)), reflow: true, prefill: None };
        let sheet = SheetView::of(resources, self.game, material, sheet, setting);
        let (site, theme) = (sheet.site, ThemeView::of(&material.theme, resources));
        self.part(resources, PartView::Sheet { site, sheet: Box::new(ThemedSheet { sheet, theme }) })
    }

    /// The game's opener and rules alone, and how to print the materials that are `apart` from the zine.
    pub fn rules(self, resources: &mut Resources, apart: &[&'a Material], fit: Fit) -> View<'a, WithPart<'a>> {
        let game = self.game;
        let blocks = Blocks::new(resources, &game.theme, &game.labels, self.party_for(None)).list(&game.rules);
        let needs_seed = apart.iter().any(|material| material.is_seeded() || material.stands_in());
        let command =
            format!("deckle build {}{}", shell_word(&game.source), if needs_seed { " --seed WORD" } else { "" });
        let kit =
            Kit { pieces: apart.iter().map(|material| &material.title).collect(), command: Markup::literal(&command) };
        let opener = self.opener(resources);
        self.part(resources, PartView::Rules { opener, fit, blocks, kit: (!apart.is_empty()).then_some(kit) })
    }

    fn part(self, resources: &mut Resources, own: PartView<'a>) -> View<'a, WithPart<'a>> {
        let part = View::new(resources, self.game, &self.game.theme, self.page, own);
        View::new(resources, self.front, &self.front.theme, self.page, WithPart { part })
    }

    fn opener(self, resources: &mut Resources) -> Opener<'a> {
        let (title, has_opener) = (&self.game.title, !std::ptr::eq(self.front, self.game));
        let site = resources.add_titled("game", title);
        Opener { title, site: resources.as_piece(site), has_opener }
    }

    /// The table that a material is shown for: the game's usual one, if it is used there.
    pub fn party_for(self, material: Option<&Material>) -> Party {
        let usual = self.game.party(None).unwrap_or(Party { players: 4, seats: 4, is_seeded: false });
        let needed = material.and_then(|material| material.handling.players);
        let needed = needed.filter(|players| !usual.is_within(Some(*players)));
        needed.and_then(|players| self.game.party(Some(players.least as u32)).ok()).unwrap_or(usual)
    }
}
