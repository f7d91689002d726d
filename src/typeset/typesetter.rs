//! Lays out the documents of one game, in one ink.

use std::sync::Arc;

use serde::Serialize;

use super::sources::DocumentSources;
use super::store::Store;
use crate::base::observer::Activity;
use crate::base::options::{Ink, Options};
use crate::base::{Findings, Reported, limits};
use crate::engine::{self, Cards, Compiled, Document, Fonts, Page, Sources, Supplies};
use crate::picture::Bitmaps;
use crate::template::{Template, Templates};
use crate::view::Resources;

pub struct Typesetter {
    pub templates: Templates,
    pub fonts: Arc<Fonts>,
    ink: Ink,
    large_print: bool,
    pub store: Store,
}

impl Typesetter {
    pub fn new(templates: Templates, fonts: Arc<Fonts>, options: &Options) -> Self {
        let store = Store::new(Supplies { fonts: fonts.clone(), bitmaps: Bitmaps::new(options) });
        Self { templates, fonts, ink: options.ink, large_print: options.large_print, store }
    }

    /// Empty, for the views of a new document to fill.
    pub fn resources(&self) -> Resources {
        Resources::new(self.ink, self.large_print)
    }

    /// Errors lie at the lines of the templates.
    pub fn typeset(
        &self,
        template: &Arc<Template>,
        view: &impl Serialize,
        resources: &Resources,
        log: &mut impl Findings,
    ) -> Result<Document, Reported> {
        let mut document = self.compile(engine::compile, template, view, resources, log)?;
        if document.pages.len() > limits::PAGES {
            return log.fail(limits::exceeded("the number of pages", limits::PAGES).at(&template.source().start()));
        }
        self.finish(&mut document.pages);
        Ok(document)
    }

    /// The same for a deck, whose template lays out master pages.
    pub fn typeset_cards(
        &self,
        template: &Arc<Template>,
        view: &impl Serialize,
        resources: &Resources,
        log: &mut impl Findings,
    ) -> Result<Cards, Reported> {
        let mut cards = self.compile(engine::compile_cards, template, view, resources, log)?;
        self.finish(&mut cards.pages);
        Ok(cards)
    }

    fn finish(&self, pages: &mut [Page]) {
        pages.iter_mut().for_each(|page| page.supply(&self.store.supplies));
        if self.ink == Ink::Mono {
            pages.iter_mut().for_each(|page| *page = page.in_gray());
        }
    }

    fn compile<T>(
        &self,
        compile: fn(&Fonts, &dyn Sources) -> Compiled<T>,
        template: &Arc<Template>,
        view: &impl Serialize,
        resources: &Resources,
        log: &mut impl Findings,
    ) -> Result<T, Reported> {
        let main = log.ok(template.render(view))?;
        let sources = DocumentSources::new(&self.templates, &self.store, resources, &main);
        let Compiled { output, complaints } = compile(&self.fonts, &sources);
        log.report_all(complaints.into_iter().map(|complaint| sources.explain(complaint)));
        self.templates.observer.tell(Activity::Typeset(&|| sources.everything()));
        output.ok_or(Reported)
    }
}
