//! A manuscript's text in a book, with its pictures, its links and the pieces of games that it places.

use serde::Serialize;

use super::directory::Directory;
use super::kit::KitView;
use super::part::byline;
use crate::base::units::{INCH, Size};
use crate::game::manuscript::Chapter;
use crate::game::material::{Kind, Sheet};
use crate::game::zine::{Piece, Zine, party_for};
use crate::game::{Game, Material};
use crate::text::prose::{self, Measure};
use crate::text::{Markup, Text};
use crate::view::block::{BlockView, Blocks};
use crate::view::document::ThemeView;
use crate::view::prose::{Book, Destination, Element, Image, Listed, Setter, heading_levels};
use crate::view::sheet::{Setting, SheetView, oriented};
use crate::view::{PageSetup, Resources};

/// A picture that gives no size is printed with at least this many pixels to the inch.
const SHARP_DPI: f64 = 205.0;
/// A page wider than this, in millimeters, has two columns unless the zine says otherwise.
const WIDE_PAGE: f64 = 185.0;
const LEAST_FOR_COLUMNS: f64 = 120.0;

/// What a place in the text was numbered for, and its line.
pub type Anchors = Vec<(usize, Listed)>;

/// One item of one zine, as far as its pages are known.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub zine: &'a Zine,
    pub item: usize,
    pub page: PageSetup,
    pub directory: &'a Directory,
    /// The levels of heading that the zine's chapters use.
    pub levels: &'a [u8],
}

#[derive(Serialize)]
pub struct ChapterView {
    site: usize,
    title: Option<Text>,
    byline: Option<Markup>,
    columns: u32,
    /// From 0 to 1: how much closer than usual it is set, to save a nearly empty page.
    tightness: f64,
    prose: Vec<Passage>,
    /// A book without games gives its address once, at the end of its text.
    kit: Option<KitView>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Passage {
    Text(Element),
    /// `depth` is that of the headings which it stands under.
    Piece {
        anchor: usize,
        depth: usize,
        leads_in: bool,
        #[serde(flatten)]
        piece: PieceView,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum PieceView {
    Block { block: Box<BlockView> },
    Sheet { sheet: Box<ThemedSheet> },
}

#[derive(Serialize)]
pub struct ThemedSheet {
    #[serde(flatten)]
    pub sheet: SheetView,
    theme: ThemeView,
    /// The paper that it was designed for.
    design: Size,
    /// Whether it is a board or a large sheet, which may go across a spread.
    is_large: bool,
    /// Whether its blocks are to stand below each other.
    pub is_plain: bool,
}

impl ThemedSheet {
    pub fn of(resources: &mut Resources, game: &Game, material: &Material, sheet: &Sheet, page: PageSetup) -> Self {
        let setting = Setting { page, party: party_for(game, Some(material)), reflow: true, prefill: None };
        let design = oriented(sheet, sheet.size.unwrap_or(Size::A4));
        Self {
            design,
            is_plain: false,
            is_large: sheet.is_board || !design.fits(Size::A4),
            sheet: SheetView::of(resources, game, material, sheet, setting),
            theme: ThemeView::of(&material.theme, resources),
        }
    }
}

/// The levels of the headings in all of a zine's chapters. A chapter whose own start lower moves them up.
pub fn levels(zine: &Zine) -> Vec<u8> {
    heading_levels(zine.contents.iter().filter_map(|item| item.chapter()).flat_map(|chapter| &chapter.blocks))
}

struct Pages<'a> {
    context: Context<'a>,
    chapter: &'a Chapter,
    resources: &'a mut Resources,
    anchors: &'a mut Anchors,
}

impl Book for Pages<'_> {
    fn site(&mut self, line: usize, name: String) -> usize {
        self.resources.add_origin(&self.chapter.manuscript.place(line), name)
    }

    fn image(&mut self, image: &prose::Image) -> Option<Image> {
        let picture = self.chapter.manuscript.pictures.get(&image.path)?;
        let alt = [&image.alt, &image.title, &picture.file.inside].into_iter().find(|words| !words.trim().is_empty());
        Some(Image {
            picture: self.resources.picture(picture, &self.context.zine.front.theme),
            alt: Markup::literal(alt.map_or("Picture", String::as_str)).to_string(),
            sharp: picture
                .bitmap()
                .map(|bitmap| f64::from(bitmap.facts.width.max(bitmap.facts.height)) / SHARP_DPI * INCH),
            reach: image.reach,
            width: image.width,
            height: if let Some(Measure::Mm(height)) = image.height { Some(height) } else { None },
        })
    }

    fn destination(&mut self, target: &str) -> Option<Destination> {
        let Context { zine, item, directory, .. } = self.context;
        Some(directory.find(*zine.links.get(item)?.get(target)?))
    }

    fn anchor(&mut self, line: usize, listed: Listed) -> usize {
        self.anchors.push((line, listed));
        self.anchors.len() - 1
    }
}

impl Context<'_> {
    pub fn chapter(
        self,
        resources: &mut Resources,
        chapter: &Chapter,
        tightness: f64,
        anchors: &mut Anchors,
    ) -> ChapterView {
        let front = &self.zine.front;
        let site = resources.add_titled("chapter", chapter.title.as_ref().unwrap_or(&front.title));
        let is_last = self.zine.contents.iter().rposition(|item| item.chapter().is_some()) == Some(self.item);
        let has_games = self.zine.contents.iter().any(|item| item.game().is_some());
        ChapterView {
            site: resources.as_piece(site),
            title: chapter.title.clone(),
            byline: byline(&chapter.authors, front),
            columns: self.columns(),
            tightness,
            prose: self.passages(resources, chapter, anchors),
            kit: front.url.as_ref().filter(|_| is_last && !has_games).and_then(KitView::of),
        }
    }

    /// A manuscript that breaks its columns by hand was written for two.
    pub fn columns(self) -> u32 {
        let chapter = self.zine.contents.get(self.item).and_then(|item| item.chapter());
        let breaks_columns = chapter.is_some_and(|chapter| chapter.manuscript.breaks_columns);
        let width = self.page.size.width;
        self.zine.design.columns.unwrap_or(if width > WIDE_PAGE || (width > LEAST_FOR_COLUMNS && breaks_columns) {
            2
        } else {
            1
        })
    }

    pub fn passages(self, resources: &mut Resources, chapter: &Chapter, anchors: &mut Anchors) -> Vec<Passage> {
        let is_placed = |block: &prose::Block| matches!(block.kind, prose::Kind::Placed(_));
        let mut piece = |block: &prose::Block| {
            let prose::Kind::Placed(name) = &block.kind else { return None };
            self.piece(resources, self.zine.pieces.get(&(self.item, name.clone()))?)
        };
        let runs: Vec<_> =
            chapter.blocks.split_inclusive(is_placed).map(|run| (run, run.last().and_then(&mut piece))).collect();
        let top = heading_levels(&chapter.blocks).first().copied().unwrap_or(0);
        let levels = self.levels.iter().copied().filter(|level| *level >= top.min(2)).collect();
        let mut pages = Pages { context: self, chapter, resources, anchors };
        let mut setter = Setter::new(&chapter.manuscript.notes, &self.zine.front.labels, levels, Some(&mut pages));
        let mut passages = Vec::new();
        for (run, piece) in runs {
            passages.extend(setter.outlined(run).into_iter().map(Passage::Text));
            let (anchor, depth) = setter.here();
            passages.extend(piece.zip(anchor).map(|(piece, anchor)| Passage::Piece {
                anchor,
                depth,
                leads_in: false,
                piece,
            }));
        }
        passages
    }

    fn piece(self, resources: &mut Resources, piece: &Piece) -> Option<PieceView> {
        Some(match piece {
            Piece::Block(game, block) => {
                let mut blocks = Blocks::new(resources, &self.zine.front.theme, &game.labels, party_for(game, None));
                PieceView::Block { block: Box::new(blocks.list(std::slice::from_ref(block)).pop()?) }
            }
            Piece::Sheet(game, place) => {
                let material = &game.materials[*place];
                let Kind::Sheet(sheet) = &material.kind else { return None };
                PieceView::Sheet { sheet: Box::new(ThemedSheet::of(resources, game, material, sheet, self.page)) }
            }
        })
    }
}
