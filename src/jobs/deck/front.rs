//! Card fronts from a user's template, in Typst or SVG.

use std::sync::Arc;

use crate::artboard::{self, CardInput, FrameView, TextOrigin};
use crate::base::options::ArtFit;
use crate::base::units::Size;
use crate::base::{Diagnostic, limits};
use crate::game::Material;
use crate::game::deck::{Card, Deck};
use crate::jobs::run::Run;
use crate::proof::Finding;
use crate::template::{Rendered, Template, Templates};
use crate::text::Markup;
use crate::typeset::Typesetter;
use crate::view::Resources;
use crate::view::card::Design;
use crate::view::deck::{DeckView, OwnFront, WithCard};

/// An SVG template's output, and where the texts are in that.
pub type SvgTexts = (Rendered, Vec<TextOrigin>);

pub struct RenderedFront<'a> {
    pub view: OwnFront<'a, FrameView>,
    /// What a proof of the page cannot see.
    pub findings: Vec<Finding>,
    pub texts: Option<SvgTexts>,
}

/// The user's template for a deck's fronts, if there is one, and the size of its cards.
pub fn template_and_size(
    run: &Run<'_>,
    templates: &Templates,
    material: &Material,
    deck: &Deck,
) -> Result<(Option<Arc<Template>>, Size), Diagnostic> {
    let asked = run.options.template.as_deref().map(|path| run.file(path)).transpose()?.map(|input| input.file);
    let front = asked.as_ref().or(material.template.as_ref()).map(|file| templates.of_card(file)).transpose()?;
    let given = run.options.size.or(deck.is_sized.then_some(deck.size));
    let svg = front.as_ref().filter(|front| front.is_svg() && given.is_none()).map(|front| front.source());
    let drawn = svg.and_then(|svg| artboard::stated_size(&svg.text));
    if let Some(svg) = svg.filter(|_| drawn.is_some_and(|size| size.portrait().height > limits::PAGE_MM)) {
        let most = format!("{} mm a side", limits::PAGE_MM);
        return Err(limits::exceeded("the size of this drawing", most).at(&svg.start()));
    }
    Ok((front, given.or(drawn).unwrap_or(deck.size)))
}

/// Renders the template for one card into the resources.
pub fn render<'a>(
    typesetter: &Typesetter,
    template: &Arc<Template>,
    design: Design<'a>,
    card: &'a Card,
    resources: &mut Resources,
) -> Result<RenderedFront<'a>, Diagnostic> {
    let own = WithCard { card: design.printable(card, resources) };
    let view = DeckView::new(resources, design, own);
    let (mut face, name) = (template.render(&view)?, format!("(card {})", resources.sources.len()));
    if !template.is_svg() {
        // On the template's first line, so that its line numbers hold.
        face.text = format!("#import \"/lib/deckle.typ\": *;#let face(c, card, frame) = [{}\n]", face.text);
        let path = template.beside(&format!("{name}.typ"));
        let view = OwnFront::Typst { card: Box::new(design.whole(card, resources)), template: Markup::literal(&path) };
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
