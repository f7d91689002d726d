//! Typst measures and draws: generated source in, laid-out pages out.

mod fonts;
mod forme;
mod gray;
mod native;
mod world;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value as Json;
use typst::World as _;
use typst::diag::SourceResult;
use typst::engine::Engine;
use typst::foundations::{Content, Output, StyleChain, Target};
use typst::introspection::{Introspector, Location, Locator, MetadataElem, Tag};
use typst::layout::{Abs, Frame, FrameItem};
use typst::utils::hash128;
pub use typst_layout::{Page, PagedDocument as Document};

pub use fonts::Fonts;
pub use forme::Cards;
pub use world::{Workshop, traced};

use crate::base::limits;
use crate::base::units::Size;
use crate::base::{Code, Diagnostic};
use crate::template::Rendered;
use crate::view::Scene;

/// A document that shares no location with one of another [name](Scene::name), so that their pages can be joined.
struct Joinable(Document);

impl Output for Joinable {
    fn target() -> Target {
        Target::Paged
    }

    fn create(engine: &mut Engine, content: &Content, styles: StyleChain) -> SourceResult<Self> {
        let root = Location::new(hash128(engine.world.main().vpath().get_with_slash()));
        typst_layout::layout_document_for_bundle(engine, content, Locator::synthesize(root), styles).map(Self)
    }

    fn introspector(&self) -> &dyn Introspector {
        Output::introspector(&self.0)
    }
}

impl Workshop {
    /// `None` if there are errors; they are in `diagnostics`, at the lines of the templates.
    pub fn typeset(&self, main: &Rendered, scene: &Scene, diagnostics: &mut Vec<Diagnostic>) -> Option<Document> {
        let Joinable(document) = self.compile(main, scene, diagnostics)?;
        if document.pages().len() > limits::PAGES {
            diagnostics.push(limits::exceeded("the number of pages", limits::PAGES).at(&main.place(1)));
            return None;
        }
        Some(if scene.mono { gray::document(&document) } else { document })
    }

    /// The same for a deck, whose template lays out [formes](forme).
    pub fn typeset_cards(&self, main: &Rendered, scene: &Scene, diagnostics: &mut Vec<Diagnostic>) -> Option<Cards> {
        let mut cards: Cards = self.compile(main, scene, diagnostics)?;
        if scene.mono {
            cards.pages.iter_mut().for_each(gray::page);
        }
        Some(cards)
    }

    fn compile<T: Output>(&self, main: &Rendered, scene: &Scene, diagnostics: &mut Vec<Diagnostic>) -> Option<T> {
        let world = world::World::new(self, main, scene);
        let Ok(compiled) = catch_unwind(AssertUnwindSafe(|| typst::compile::<T>(&world))) else {
            diagnostics.push(Diagnostic::error(Code::Template, "Typst could not lay this out").at(&main.place(1)));
            return None;
        };
        if let Some(Err(error)) =
            std::env::var_os("DECKLE_KEEP_SOURCE").map(|folder| world.keep_source(folder.as_ref()))
        {
            diagnostics
                .push(Diagnostic::warning(Code::Write, format!("the generated source could not be kept: {error}")));
        }
        diagnostics.extend(compiled.warnings.iter().map(|warning| world.explain(warning)));
        crate::base::activity::progress();
        compiled.output.map_err(|errors| diagnostics.extend(world.explain_errors(&errors))).ok()
    }
}

/// A page's trim size.
pub fn size_of(page: &Page) -> Size {
    Size::new(page.frame.width().to_mm(), page.frame.height().to_mm())
}

pub fn typst_size(size: Size) -> typst::layout::Size {
    typst::layout::Size::new(Abs::mm(size.width), Abs::mm(size.height))
}

/// What a template said with `#metadata(..)`, if this item is such.
pub fn metadata(item: &FrameItem) -> Option<Json> {
    let FrameItem::Tag(Tag::Start(content, _)) = item else { return None };
    serde_json::to_value(&content.to_packed::<MetadataElem>()?.value).ok()
}

/// The values of all the metadata on a page that has `key`.
pub fn reported(frame: &Frame, key: &str) -> Vec<Json> {
    let in_item = |(_, item): &(_, FrameItem)| match item {
        FrameItem::Group(group) => reported(&group.frame, key),
        _ => metadata(item).and_then(|mut said| said.get_mut(key).map(Json::take)).into_iter().collect(),
    };
    frame.items().flat_map(in_item).collect()
}
