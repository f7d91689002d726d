//! Lays out one part of a zine by itself. Parts share nothing, so they take all cores, and memory stays flat.

use std::sync::Arc;

use serde::Serialize;

use crate::base::Reported;
use crate::engine::Page;
use crate::jobs::log::Log;
use crate::template::Template;
use crate::typeset::Typesetter;
use crate::view::prose::Listed;
use crate::view::zine::chapter::Anchors;
use crate::view::{Resources, View};

pub struct Part {
    /// Without running heads or numbers, all with their spine at the left.
    pub pages: Vec<Page>,
    pub resources: Resources,
    /// Whether it prints icons that need credit.
    pub has_icons: bool,
    pub anchors: Vec<Anchor>,
    /// What laying it out found, which counts only if it is used.
    pub log: Log,
}

/// Where a line of a manuscript has come to stand.
pub struct Anchor {
    pub line: usize,
    pub listed: Listed,
    /// Among the part's pages, from 0.
    pub page: usize,
    pub y: f64,
}

/// Lays out the parts of one section.
#[derive(Clone, Copy)]
pub struct PartSetter<'a> {
    pub typesetter: &'a Typesetter,
    pub template: &'a Arc<Template>,
    /// Tells its parts from those of other sections.
    pub name: &'a str,
}

/// The share of a page that its text left empty.
pub fn unused(page: &Page) -> f64 {
    page.reported("unused").unwrap_or(0.0)
}

impl Part {
    pub fn spare(&self) -> f64 {
        self.pages.last().map_or(0.0, unused)
    }
}

impl PartSetter<'_> {
    /// A part that fails gives only its log, since the caller may have another way to try.
    pub fn attempt<'v, T: Serialize>(
        self,
        name: &str,
        view: impl FnOnce(&mut Resources, &mut Anchors) -> View<'v, T>,
    ) -> Result<Part, Log> {
        let (mut resources, mut log, mut numbered) = (self.typesetter.resources(), Log::default(), Anchors::new());
        resources.name = format!("{} {name}", self.name);
        let view = view(&mut resources, &mut numbered);
        let Ok(mut document) = self.typesetter.typeset(self.template, &view, &resources, &mut log) else {
            return Err(log);
        };
        // What only measures the rest of a page starts a new one after a full page or a sheet.
        if document.pages.len() > 1 {
            document.pages.pop_if(|last| last.marks().is_empty());
        }
        let mut places = vec![None; numbered.len()];
        for (number, page) in document.pages.iter().enumerate().filter(|_| !numbered.is_empty()) {
            for (anchor, y) in page.all_reported::<usize>("anchor") {
                places.get_mut(anchor).into_iter().for_each(|place| *place = place.or(Some((number, y))));
            }
        }
        let anchor = |((line, listed), place): (_, Option<_>)| place.map(|(page, y)| Anchor { line, listed, page, y });
        let anchors = numbered.into_iter().zip(places).filter_map(anchor).collect();
        Ok(Part { pages: document.pages, resources, has_icons: view.game.icon_credit.is_some(), anchors, log })
    }
}

/// The part, or else the reasons why there is none in the log.
pub fn needed(attempt: Result<Part, Log>, log: &mut Log) -> Result<Part, Reported> {
    attempt.or_else(|found| log.absorb(found).and(Err(Reported)))
}
