//! Answers a viewer's questions about one source, and keeps what makes the next answer quick.

#![expect(missing_docs, reason = "no part of the public library")]

use clap::ValueEnum;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::layout::{PACK, Preview};
use super::page::ProofPage;
use super::reply::{self, findings, id_of};
use crate::base::Code;
use crate::base::options::{Ink, Options};
use crate::base::report::failure;
use crate::base::threads::on_large_stacks;

/// Any other page is laid out again when its picture is wanted.
const PAGES_KEPT: usize = 600;

/// What the page's controls say. Empty leaves it as the options have it.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    material: String,
    settings: Settings,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    paper: String,
    ink: String,
    players: String,
    seed: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    Pages { from: usize, to: usize },
    Picture { id: String, index: usize, dpi: u64 },
    Pdf,
}

#[derive(Serialize, Deserialize)]
pub struct Task {
    /// Files are read again when this changes.
    pub edition: u64,
    pub view: View,
    pub wanted: Wanted,
}

/// What a [`Task`] asked for.
pub struct Answer {
    /// What there is to say.
    pub facts: Json,
    /// The picture or the PDF, if it could be made.
    pub bytes: Option<Vec<u8>>,
}

/// One source, as a viewer asks about it.
pub struct Session {
    read: Box<dyn Fn(&Options) -> Preview + Send>,
    options: Options,
    open: Option<(u64, Settings, Preview)>,
    /// By id, oldest first. Pages are drawn only when the viewer wants to show them.
    pages: IndexMap<String, ProofPage>,
}

impl View {
    /// `control` gives each control's value by its name.
    pub fn of(control: impl Fn(&str) -> String) -> Self {
        let [material, paper, ink, players, seed] = ["material", "paper", "ink", "players", "seed"].map(control);
        Self { material, settings: Settings { paper, ink, players, seed } }
    }
}

impl From<Json> for Answer {
    fn from(facts: Json) -> Self {
        Self { facts, bytes: None }
    }
}

impl Settings {
    /// The error says which of them cannot be understood.
    fn over(&self, options: &Options) -> Result<Options, String> {
        let mut options = options.clone();
        if !self.paper.is_empty() {
            options.paper = self.paper.parse()?;
        }
        if !self.ink.is_empty() {
            options.ink = Ink::from_str(&self.ink, true).map_err(|_| "the ink must be color, light or mono")?;
        }
        if !self.players.is_empty() {
            let players = self.players.parse().map_err(|_| "the number of players must be a whole number, from 1");
            options.players = Some(players?);
        }
        options.seed = Some(self.seed.clone()).filter(|seed| !seed.is_empty()).or(options.seed);
        Ok(options)
    }
}

fn picture(page: &ProofPage, dpi: u64) -> Answer {
    Answer { facts: json!({"id": id_of(page)}), bytes: page.png(dpi as f64).ok() }
}

impl Session {
    /// `read` reads the source as it is now.
    pub fn new(options: Options, read: impl Fn(&Options) -> Preview + Send + 'static) -> Self {
        Self { read: Box::new(read), options, open: None, pages: IndexMap::new() }
    }

    /// Takes over the pages of an earlier one, so that the last good pages can be drawn while a file is broken.
    #[must_use]
    pub fn after(self, earlier: Option<Self>) -> Self {
        Self { pages: earlier.map(|earlier| earlier.pages).unwrap_or_default(), ..self }
    }

    /// Lays out only what the task needs.
    pub fn answer(&mut self, task: Task) -> Answer {
        on_large_stacks(|| self.work_out(task))
    }

    fn work_out(&mut self, Task { edition, view, wanted }: Task) -> Answer {
        if let Wanted::Picture { id, dpi, .. } = &wanted
            && let Some(page) = self.pages.get(id)
        {
            return picture(page, *dpi);
        }
        let options = match view.settings.over(&self.options) {
            Ok(options) => options,
            Err(mistake) => {
                let mut reply = findings(&failure(Code::Option, &mistake, None));
                reply["settings"] = reply::settings(&self.options, None);
                return reply.into();
            }
        };
        if let Some(old) = self.open.take_if(|(then, settings, _)| *then != edition || *settings != view.settings) {
            // Freeing a long deck takes a while, and the new page need not wait for it.
            rayon::spawn(move || drop(old));
        }
        let (.., preview) = self.open.get_or_insert_with(|| (edition, view.settings, (self.read)(&options)));
        let chosen = preview.materials.iter().find(|material| material.id == view.material);
        let material = chosen.or(preview.materials.first()).map_or(PACK, |material| &material.id);
        match wanted {
            Wanted::Pdf => preview.pdf(material).map_or_else(
                |report| findings(&report).into(),
                |pdf| Answer { facts: json!({"file": preview.file_name(material)}), bytes: Some(pdf) },
            ),
            Wanted::Picture { index, dpi, .. } => {
                let proofs = preview.pages(material, index..index.saturating_add(1));
                proofs.pages.get(index - proofs.first).map_or(Json::Null.into(), |page| picture(page, dpi))
            }
            Wanted::Pages { from, to } => {
                let proofs = preview.pages(material, from..to);
                let reply = reply::pages(preview, material, &options, &proofs);
                self.pages.drain(..self.pages.len().saturating_sub(PAGES_KEPT));
                for page in proofs.pages {
                    self.pages.insert_before(self.pages.len(), id_of(&page), page);
                }
                reply.into()
            }
        }
    }
}
