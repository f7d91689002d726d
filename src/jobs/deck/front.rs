//! Card fronts from a user's template, in Typst or SVG.

use std::collections::HashMap;
use std::sync::Arc;

use crate::artboard::{self, CardInput, FrameView, TextOrigin};
use crate::base::options::ArtFit;
use crate::base::units::Size;
use crate::base::{Diagnostic, limits};
use crate::game::Material;
use crate::game::deck::Card;
use crate::jobs::run::Run;
use crate::proof::Finding;
use crate::template::{Rendered, Template, Templates};
use crate::text::Markup;
use crate::typeset::Typesetter;
use crate::view::deck::{DeckView, OwnFront, WithCard};
use crate::view::design::Design;
use crate::view::{Resources, whole_card};

/// An SVG template's output, and where the texts are in that.
pub type SvgTexts = (Rendered, Vec<TextOrigin>);

pub struct RenderedFront<'a> {
    pub view: OwnFront<'a, FrameView>,
    /// What a proof of the page cannot see.
    pub findings: Vec<Finding>,
    pub texts: Option<SvgTexts>,
}

/// The user's templates for a deck's fronts.
#[derive(Clone)]
pub struct Fronts {
    /// For the cards that name no design of their own.
    pub usual: Option<Arc<Template>>,
    /// Those that cards name, by their files' names.
    named: HashMap<String, Arc<Template>>,
}

impl Fronts {
    pub fn new(
        run: &Run<'_>,
        templates: &Templates,
        material: &Material,
        cards: &[Arc<Card>],
    ) -> Result<Self, Diagnostic> {
        let asked = run.options.template.as_deref().map(|path| run.file(path)).transpose()?.map(|input| input.file);
        let usual = asked.as_ref().or(material.template.as_ref()).map(|file| templates.of_card(file)).transpose()?;
        let files = cards.iter().filter_map(|card| card.template.as_deref());
        let named = files.map(|file| Ok((file.name.clone(), templates.of_card(file)?)));
        Ok(Self { usual, named: named.collect::<Result<_, Diagnostic>>()? })
    }

    /// `None` for a built-in design.
    pub fn of(&self, card: &Card) -> Option<&Arc<Template>> {
        match &card.template {
            Some(file) => self.named.get(&file.name),
            None => self.usual.as_ref().filter(|_| card.layout.is_none() && !card.is_credits),
        }
    }

    /// The size of the deck's drawing, or else of the first that a card has.
    pub fn drawn_size(&self, cards: &[Arc<Card>]) -> Result<Option<Size>, Diagnostic> {
        let first = self.usual.as_ref().or_else(|| cards.iter().find_map(|card| self.of(card)));
        let Some(svg) = first.filter(|front| front.is_svg()).map(|front| front.source()) else { return Ok(None) };
        let drawn = artboard::stated_size(&svg.text);
        if drawn.is_some_and(|size| size.portrait().height > limits::PAGE_MM) {
            let most = format!("{} mm a side", limits::PAGE_MM);
            return Err(limits::exceeded("the size of this drawing", most).at(&svg.start()));
        }
        Ok(drawn)
    }
}

/// Renders the template for one card into the resources.
pub fn render<'a>(
    typesetter: &Typesetter,
    template: &Arc<Template>,
    design: Design<'a>,
    card: &'a Card,
    resources: &mut Resources,
) -> Result<RenderedFront<'a>, Diagnostic> {
    let own = WithCard { card: whole_card::for_tera(design, card, resources) };
    let template = &match &own.card.typed_names()[..] {
        [] => template.clone(),
        texts => typesetter.templates.with_typed_tests(template, texts)?,
    };
    let view = DeckView::new(resources, design, own);
    let (mut face, name) = (template.render(&view)?, format!("(card {})", resources.sources.len()));
    if !template.is_svg() {
        // On the template's first line, so that its line numbers hold.
        face.text = format!("#import \"/lib/deckle.typ\": *;#let face(c, card, frame) = [{}\n]", face.text);
        let path = template.beside(&format!("{name}.typ"));
        let view = OwnFront::Typst {
            card: Box::new(whole_card::for_typst(design, card, resources)),
            template: Markup::literal(&path),
        };
        resources.sources.insert(path, face);
        return Ok(RenderedFront { view, findings: Vec::new(), texts: None });
    }
    let shown = &view.own.card;
    let texts = card.texts().map(|(name, text)| (name, &*text.markup));
    let input = CardInput {
        template,
        page: design.page,
        font: design.material.theme.fonts.get("body").map_or("", |family| &family.value),
        texts: &Vec::from_iter(texts.chain([("credit", shown.credit.as_str())])),
        art: Some(shown.art.as_str()).filter(|path| !path.is_empty()),
        crops_art: shown.art_fit == ArtFit::Fill,
        resources,
    };
    let artboard = artboard::take_apart(typesetter, &face, input)?;
    let path = template.beside(&format!("{name}.svg"));
    let view = OwnFront::Svg { drawing: Markup::literal(&path), frames: artboard.frames };
    resources.sources.insert(path, face.with_text(artboard.art));
    Ok(RenderedFront {
        view,
        findings: artboard.findings,
        texts: Some((face.with_text(String::new()), artboard.texts)),
    })
}
