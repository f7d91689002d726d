//! The credit that a deck owes for its icons. It stands once: on the sheets, or else on a card of its own.

use std::sync::Arc;

use super::setter::CardSetter;
use crate::base::options::Backs;
use crate::base::{Code, Diagnostic};
use crate::engine::Page;
use crate::engine::marks::Mark;
use crate::game::deck::Card;
use crate::template::Template;
use crate::text::{Text, icons, inline};
use crate::view::design::{Design, front_uses_icons};

pub struct Credits {
    /// Whether any of the deck's icons need credit.
    pub has_icons: bool,
    /// For where there is no sheet, unless each such card carries the credit itself.
    pub card: Option<Card>,
    /// A user's template that prints such icons without their credit.
    silent: Option<Arc<Template>>,
}

impl Credits {
    pub fn of(setter: &CardSetter<'_>, cards: &[Arc<Card>], backs: Backs) -> Self {
        let design = setter.design;
        let has_foot = design.material.theme.ornaments.get("card_foot").is_some_and(|foot| foot.draws_icons());
        let (mut has_icons, mut silent) = (backs != Backs::None && on_backs(design, cards), None);
        let mut needs_card = has_icons;
        for card in cards {
            let template = setter.template_of(card);
            let in_template = template.map_or(has_foot, |template| draws_icons(&template.source().text));
            if in_template || front_uses_icons(card, template.is_some()) {
                // `card.credit` knows only the icons of the card's own keys.
                let is_credited = template.is_some_and(|template| template.source().text.contains("card.credit"))
                    && front_uses_icons(card, false);
                (has_icons, needs_card) = (true, needs_card || !is_credited);
                silent = silent.or(template.filter(|_| !is_credited).cloned());
            }
        }
        Self { has_icons, card: needs_card.then(|| card(design, cards)), silent }
    }

    /// For images, which are easily passed on without the credits card.
    pub fn warning(&self) -> Option<Diagnostic> {
        let warning =
            Diagnostic::warning(Code::Credit, "this template prints icons from game-icons.net without their credit");
        let hint = "Keep the credits card with the deck, or print {{ card.credit }} in the template.";
        Some(warning.at(&self.silent.as_ref()?.source().start()).hint(hint))
    }
}

fn card(design: Design<'_>, cards: &[Arc<Card>]) -> Card {
    let (game, title) = (design.game, &design.material.title);
    let by = game.author_names().map(|authors| game.labels.fill("by", &[("authors", &authors)]));
    let lines: Vec<String> =
        by.into_iter().chain([game.labels.get("icons-credit")]).map(|line| line.to_string()).collect();
    // It is at home among cards that all have one picture on their backs.
    let back_id = |card: &Card| card.back_art.as_ref().map(|art| art.id.clone());
    let back_art = cards[0].back_art.clone().filter(|_| cards.iter().all(|card| back_id(card) == back_id(&cards[0])));
    let text = Text::new(lines.join("\n\n"), &title.at);
    Card { title: Some(game.title.clone()), back_art, is_credits: true, ..Card::of_text(text) }
}

pub fn on_backs(design: Design<'_>, cards: &[Arc<Card>]) -> bool {
    let ornaments = &design.material.theme.ornaments;
    let in_theme = ornaments.get("back").or(ornaments.get("cover")).is_some_and(|drawing| drawing.draws_icons());
    cards.iter().any(|card| match &card.back_art {
        Some(art) => art.draws_icons(),
        None => in_theme || design.back_text(card).markup.needs_icon_credit(),
    })
}

/// Whether a template names such an icon itself.
fn draws_icons(template: &str) -> bool {
    let called = template.split("icon(\"").skip(1).filter_map(|rest| rest.split('"').next());
    template.contains("icon_path") || called.chain(inline::icon_names(template)).any(icons::needs_credit)
}

/// A warning, if the pages lack the credit that their template was given. `what` they are.
pub fn dropped(pages: &[Page], design: Design<'_>, what: &str) -> Option<Diagnostic> {
    fn gather(marks: &[Mark<'_>], letters: &mut String) {
        for mark in marks {
            match mark {
                Mark::Box { marks, .. } => gather(marks, letters),
                Mark::Text(text) => letters.push_str(text.words),
                _ => {}
            }
        }
    }
    let mut printed = String::new();
    pages.iter().for_each(|page| gather(&page.marks(), &mut printed));
    let bare = |words: &str| words.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let credit = bare(&design.game.labels.get("icon-credit").plain());
    let warning = Diagnostic::warning(Code::Credit, format!("the credit for the icons is missing from {what}"));
    let hint = "Their license asks for it. Print it in your template, as the built-in one does, and keep the label `icon-credit`.";
    (credit.is_empty() || !bare(&printed).contains(&credit)).then(|| warning.at(&design.material.title.at).hint(hint))
}
