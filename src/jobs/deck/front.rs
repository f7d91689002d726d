//! Card fronts from a user's template, in Typst or SVG.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::press::{Attempt, Press};
use crate::artboard::{self, Order};
use crate::base::Diagnostic;
use crate::base::units::Size;
use crate::files::Input;
use crate::game::Material;
use crate::game::deck::Deck;
use crate::jobs::studio::Studio;
use crate::native::store::sha256;
use crate::source::spreadsheet::is_spreadsheet;
use crate::template::{Template, inkscape};
use crate::text::inline;
use crate::view::Scene;
use crate::view::card::{complete, for_tera};

impl Studio<'_> {
    /// The user's template for a deck's fronts, if there is one, and the size of its cards.
    pub fn front(&self, material: &Material, deck: &Deck) -> Result<(Option<Arc<Template>>, Size), Diagnostic> {
        let asked = self.options.template.as_deref().map(Input::at).transpose()?.map(|input| input.file);
        let file = asked.as_ref().or(material.template.as_ref());
        let front = file.map(|file| self.workshop.templates.of_card(file)).transpose()?;
        let given = self.options.size.or(deck.is_sized.then_some(deck.size));
        let svg = front.as_ref().filter(|front| front.is_svg() && given.is_none()).map(|front| front.source());
        let drawn = svg.and_then(|svg| artboard::stated_size(&svg.text));
        if let Some(svg) =
            svg.filter(|_| drawn.is_some_and(|size| size.portrait().height > crate::base::limits::PAGE_MM))
        {
            let most = format!("{} mm a side", crate::base::limits::PAGE_MM);
            return Err(crate::base::limits::exceeded("the size of this drawing", most).at(&svg.start()));
        }
        Ok((front, given.or(drawn).unwrap_or(deck.size)))
    }
}

impl Press<'_> {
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
            files.iter().filter(is_named).filter_map(|path| folder.read(path, crate::base::limits::ASSET_BYTES).ok());
        linked.fold(template.clone(), |digest, file| digest + &sha256(&file.bytes))
    }

    /// Renders a user's template for one card into the scene, and gives the view that sets it.
    pub(super) fn own_front(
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
}
