//! Lays out cards, a page each, and shrinks the text of those that overflow.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;
use serde_json::{Map, Value as Json, json};

use super::run::Log;
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::impose::compose::flattened;
use crate::proof::{self, Fault, Finding, Standard};
use crate::source::Input;
use crate::source::spreadsheet::is_spreadsheet;
use crate::store::sha256;
use crate::template::view::Scene;
use crate::template::view::card::{Design, complete, for_tera, forme_of};
use crate::template::{Rendered, Template, inkscape};
use crate::text::inline;
use crate::typeset::Page;
use crate::typeset::artboard::{self, Landmark, Order};
use crate::units::Size;

/// Each step takes 7 % off a frame's type; this many bring any sensible size down to the minimum.
const MOST_STEPS: u32 = 24;

/// One side of one card.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub card: &'a Card,
    pub is_back: bool,
}

/// The templates of a deck.
pub struct Press<'a> {
    pub studio: &'a Studio<'a>,
    pub design: Design<'a>,
    pub deck: Arc<Template>,
    /// A user's template for the fronts.
    pub front: Option<Arc<Template>>,
}

/// A face on its way to fitting.
struct Attempt<'a> {
    face: Face<'a>,
    /// How many steps each text frame has shrunk.
    steps: BTreeMap<String, u32>,
    page: Option<Page>,
    findings: Vec<Finding>,
    /// From an SVG template: its output, and where the texts are in that.
    drawn: Option<(Rendered, Vec<Landmark>)>,
}

impl Studio<'_> {
    /// The user's template for a deck's fronts, if there is one, and the size of its cards.
    pub fn front(&self, material: &Material, deck: &Deck) -> Result<(Option<Arc<Template>>, Size), Diagnostic> {
        let asked = self.options.template.as_deref().map(Input::at).transpose()?.map(|input| input.file);
        let file = asked.as_ref().or(material.template.as_ref());
        let front = file.map(|file| self.workshop.templates.of_card(file)).transpose()?;
        let given = self.options.size.or(deck.is_sized.then_some(deck.size));
        let svg = front.as_ref().filter(|front| front.is_svg() && given.is_none()).map(|front| front.source());
        let drawn = svg.and_then(|svg| artboard::stated_size(&svg.text));
        if let Some(svg) = svg.filter(|_| drawn.is_some_and(|size| size.portrait().height > crate::limits::PAGE_MM)) {
            let most = format!("{} mm a side", crate::limits::PAGE_MM);
            return Err(crate::limits::exceeded("the size of this drawing", most).at(&svg.start()));
        }
        Ok((front, given.or(drawn).unwrap_or(deck.size)))
    }
}

impl Press<'_> {
    pub fn view(&self, face: Face<'_>, scene: &mut Scene) -> Json {
        if face.is_back { scene.card_back(self.design, face.card) } else { scene.card(self.design, face.card) }
    }

    /// A user's template, with a hash of each file that it names or whose folder it names. Else empty.
    pub fn template_digest(&self) -> String {
        let Some(template) = self.front.as_ref().map(|front| &front.source().text) else { return String::new() };
        let (folder, named) = (&self.studio.workshop.templates.folder, inkscape::percent_decoded(template));
        let is_named = |path: &&String| {
            let (within, name) = path.rsplit_once('/').unwrap_or(("", path));
            let by_tag = format!("{}/{{", within.rsplit('/').next().unwrap_or_default());
            !is_spreadsheet(name) && (named.contains(name) || (!within.is_empty() && named.contains(&by_tag)))
        };
        let files = folder.files();
        let linked =
            files.iter().filter(is_named).filter_map(|path| folder.read(path, crate::limits::ASSET_BYTES).ok());
        linked.fold(template.clone(), |digest, file| digest + &sha256(&file.bytes))
    }

    /// The faces as flattened pages. Nothing is measured beforehand: only what the proof faults is set again.
    pub fn print(&self, faces: &[Face<'_>], log: &mut Log) -> Option<Vec<Page>> {
        let mut attempts: Vec<Attempt<'_>> = faces
            .iter()
            .map(|face| Attempt { face: *face, steps: BTreeMap::new(), page: None, findings: Vec::new(), drawn: None })
            .collect();
        let mut pending: Vec<&mut Attempt<'_>> = attempts.iter_mut().collect();
        while !pending.is_empty() {
            self.attempt(&mut pending, log)?;
            pending.retain_mut(|attempt| attempt.shrink());
        }
        let mut found = Log::default();
        for attempt in &attempts {
            let findings = attempt.findings.iter().map(|finding| (self.explain(attempt, finding), finding.area));
            self.studio.note_findings(attempt.page.as_ref()?, self.design.page.safe, findings.collect(), &mut found);
        }
        let passed = !found.failed();
        log.absorb(found);
        attempts.into_iter().map(|attempt| attempt.page.filter(|_| passed)).collect()
    }

    fn attempt(&self, attempts: &mut [&mut Attempt<'_>], log: &mut Log) -> Option<()> {
        let mut scene = self.studio.scene();
        let mut view = scene.deck(self.design);
        let (mut formes, mut cards) = (IndexSet::new(), Vec::new());
        for (index, attempt) in attempts.iter_mut().enumerate() {
            attempt.findings.clear();
            let (mut forme, mut card) = match self.front.as_ref().filter(|_| !attempt.face.is_back) {
                Some(template) => {
                    let front = self.own_front(template, attempt, &format!("(card {index})"), &mut scene);
                    (log.ok(front.map_err(|error| error.also(&attempt.face.card.at, "for this card")))?, Map::new())
                }
                None => forme_of(self.view(attempt.face, &mut scene)),
            };
            if !attempt.steps.is_empty() {
                forme["shrink"] = json!(attempt.steps);
            }
            card.insert("forme".into(), formes.insert_full(forme).0.into());
            cards.push(card);
        }
        let count = formes.len();
        (view["formes"], view["cards"]) = (formes.into_iter().collect(), cards.into());
        let source = log.ok(self.deck.render(&view))?;
        let cards = self.studio.workshop.typeset_cards(&source, &scene, &mut log.diagnostics)?;
        let pages = cards.formes.pages().len();
        if pages != count || cards.pages.len() != attempts.len() {
            let error = Diagnostic::error("template", format!("{count} cards came out as {pages} pages"));
            return log.fail(
                error
                    .at(&self.front.as_ref().unwrap_or(&self.deck).source().start())
                    .hint("A card's template cannot start pages."),
            );
        }
        let standard = Standard { margin: None, safe: self.design.page.safe, saves_ink: false };
        for (attempt, page) in attempts.iter_mut().zip(&cards.pages) {
            attempt.findings.extend(proof::proof(page, standard));
            attempt.page = Some(flattened(page));
        }
        Some(())
    }

    /// Renders a user's template for one card into the scene, and gives the view that sets it.
    fn own_front(
        &self,
        template: &Arc<Template>,
        attempt: &mut Attempt<'_>,
        name: &str,
        scene: &mut Scene,
    ) -> Result<Json, Diagnostic> {
        let card = attempt.face.card;
        let own = self.view(attempt.face, scene);
        let credit = own["credit"].as_str().unwrap_or_default().to_owned();
        let mut whole = complete(own, card);
        let mut view = scene.deck(self.design);
        view["card"] = for_tera(whole.clone(), self.design, card);
        let mut face = template.render(&view)?;
        if !template.is_svg() {
            // On the template's first line, so that its line numbers hold.
            face.text = format!("#import \"/lib/deckle.typ\": *;#let face(c, card, frame) = [{}\n]", face.text);
            let path = template.beside(&format!("{name}.typ"));
            whole["template"] = inline::literal(&path).into();
            // Further columns by these names are for Tera alone, since the deck's template reads them.
            (whole["shrink"], whole["drawing"]) = (json!({}), Json::Null);
            scene.sources.insert(path, face);
            return Ok(whole);
        }
        let texts = card.texts().map(|(name, text)| (name, &*text.markup));
        let texts: Vec<(&str, &str)> = texts.chain([("credit", credit.as_str())]).collect();
        let order = Order {
            template,
            page: self.design.page,
            font: view["theme"]["fonts"]["body"].as_str().unwrap_or_default(),
            texts: &texts,
            art: view["card"]["art"].as_str().filter(|path| !path.is_empty()),
            crops_art: whole["art_fit"] == "fill",
            scene,
        };
        let artboard = self.studio.workshop.artboard(&face, order)?;
        let path = template.beside(&format!("{name}.svg"));
        attempt.findings = artboard.findings;
        attempt.drawn = Some((face.with_text(String::new()), artboard.texts));
        scene.sources.insert(path.clone(), face.with_text(artboard.art));
        Ok(json!({"drawing": inline::literal(&path), "frames": artboard.frames}))
    }

    fn explain(&self, attempt: &Attempt<'_>, finding: &Finding) -> Diagnostic {
        let face = attempt.face;
        let (card, Design { material, deck, .. }) = (face.card, self.design);
        let has_fault = |(name, text): &(&str, &crate::text::Text)| match finding.fault {
            Fault::MissingGlyph(missing) => text.markup.contains(missing),
            _ => finding.part.as_deref() == Some(name),
        };
        let column = card.texts().find(has_fault);
        let part = match (&finding.fault, column) {
            (Fault::LowResolution { .. }, _) => Some(finding.part.as_deref().unwrap_or("art")),
            (_, column) => column.map(|(name, _)| name).or(finding.part.as_deref()),
        };
        let what = match part {
            Some(part) => format!("the `{part}` of the card “{}”", card.name()),
            None => format!("the card “{}”", card.name()),
        };
        let shared_back = deck.back.as_ref().unwrap_or(&material.title);
        let at = column.map_or(
            if face.is_back && card.back.is_none() && card.back_art.is_none() { &shared_back.at } else { &card.at },
            |(_, text)| &text.at,
        );
        let found = proof::explain(&finding.fault, &what);
        let drawn = attempt.drawn.as_ref().filter(|_| found.is_error());
        match drawn.and_then(|(svg, texts)| Some((svg, Landmark::of(finding, texts)?))) {
            // No cell is to blame for what the template itself prints.
            Some((svg, text)) if !text.has_values || matches!(finding.fault, Fault::SmallType { .. }) => {
                proof::explain(&finding.fault, "this text").at(&svg.place(text.line))
            }
            Some((svg, text)) => found.at(at).also(&svg.place(text.line), "it is printed here"),
            None => found.at(at),
        }
    }
}

impl Attempt<'_> {
    /// Takes a step for each frame that overflows and can still shrink; says whether any did.
    fn shrink(&mut self) -> bool {
        let is_least = |part: &Option<String>| {
            self.findings.iter().any(|found| {
                found.part == *part && matches!(found.fault, Fault::Shrunk { size } if size <= proof::LEAST_TYPE)
            })
        };
        let overflows =
            self.findings.iter().filter(|found| matches!(found.fault, Fault::Overflow { .. } | Fault::Margin { .. }));
        let mut parts: Vec<String> =
            overflows.filter(|found| !is_least(&found.part)).filter_map(|found| found.part.clone()).collect();
        parts.dedup();
        parts.retain(|part| self.steps.get(part).is_none_or(|steps| *steps < MOST_STEPS));
        parts.iter().for_each(|part| *self.steps.entry(part.clone()).or_default() += 1);
        if parts.is_empty() && self.findings.iter().any(|found| matches!(found.fault, Fault::Overflow { .. })) {
            self.findings.retain(|found| !matches!(found.fault, Fault::Shrunk { .. }));
        }
        !parts.is_empty()
    }
}
