//! Decks: from cards to sheets, or to an image each.

mod front;
mod images;
mod order;
mod press;
mod records;
mod sheets;

pub use order::Order;
pub use records::record_name;

use super::log::Log;
use super::pack::Piece;
use super::run::{Output, Purpose};
use super::shop::preset::{Subject, Vendor};
use super::studio::Studio;
use crate::base::options::{Format, Options};
use crate::base::report::Report;
use crate::base::{Code, Diagnostic};
use crate::game::Material;
use crate::game::deck::Deck;
use crate::game::material::Kind;
use crate::text::slug;
use crate::typeset::Page;

/// Makes the cards of a spreadsheet, or a game's decks.
///
/// [`Options::only`] may also name a table, list or choice, which becomes a card for each row.
/// [`Options::preset`] makes files for a print shop or a virtual table, and [`Options::changed_since`] only the
/// cards that differ from an earlier build.
pub fn deck(source: &str, options: &Options) -> Report {
    Vendor::writing(Subject::Cards, options, |run, vendor, log| {
        let studio = Studio::open(run, source, log)?;
        let (lists, decks) = studio.decks_asked_for(log)?;
        let chosen = decks.into_iter().chain(&lists);
        let orders: Vec<Order<'_>> = chosen.filter_map(|material| studio.order(material, vendor, log)).collect();
        if let Some(since) = &options.changed_since {
            return studio.changes(&orders, since, vendor, log);
        }
        log.each(&orders, |order, log| {
            let record = || studio.outlet.record_cards(&record_name(&order.material().id, vendor), order.records());
            let print = || match vendor {
                Some(vendor) => studio.vendor_cards(order, &order.all(), vendor, log),
                None => studio.home_cards(order, "sheets", log).map(drop),
            };
            rayon::join(print, record);
        });
        Some(())
    })
}

impl Studio<'_> {
    /// The decks made of the tables and lists that `--only` names, and the game's own.
    fn decks_asked_for(&self, log: &mut Log) -> Option<(Vec<Material>, Vec<&Material>)> {
        let (mut lists, mut ids) = (Vec::new(), Vec::new());
        for id in &self.options.only {
            match self.deck_of_block(id) {
                Some(list) => lists.push(list),
                None => ids.push(id.clone()),
            }
        }
        let wants_own = !ids.is_empty() || lists.is_empty();
        let own = if wants_own { self.chosen(&ids, |kind| matches!(kind, Kind::Deck(_)), log)? } else { Vec::new() };
        if own.is_empty() && lists.is_empty() {
            let title = &self.game.title;
            let error = Diagnostic::error(Code::Nothing, format!("{} has no deck", title.plain())).at(&title.at);
            return log
                .fail(error.hint("Make one from a table or list with --only ID, or from several with --pattern."));
        }
        Some((lists, own))
    }

    /// A card for each row of a block, unless a deck has the same id.
    fn deck_of_block(&self, id: &str) -> Option<Material> {
        let game = &self.game;
        let is_deck = game.materials.iter().any(|material| material.id == id && matches!(material.kind, Kind::Deck(_)));
        let block = game.blocks.get(id).filter(|block| block.is_list() && !is_deck)?;
        let deck = Kind::Deck(Deck::from_list(block));
        Some(Material::bare(&format!("{}-cards", slug(id)), block.title.clone(), game.theme.clone(), deck))
    }

    pub fn deck(&self, material: &Material, role: &'static str, log: &mut Log) -> Option<Piece> {
        let order = self.order(material, None, log)?;
        if let Purpose::Pages { cards: Some(wanted), .. } = &self.run.purpose {
            let faces = order.faces(&order.all()).distinct;
            log.kept.faces = Some(faces.len());
            let shown = faces.get(wanted.start..wanted.end.min(faces.len()))?;
            order.press.print_all(shown, |_, _, _| Some(()), log);
            return None;
        }
        self.outlet.record_cards(&material.id, order.records());
        self.home_cards(&order, role, log)
    }

    fn home_cards(&self, order: &Order<'_>, role: &'static str, log: &mut Log) -> Option<Piece> {
        let material = order.material();
        if self.options.file_format() != Format::Pdf {
            self.card_images(order, &order.all(), &material.id, log);
            return None;
        }
        let (fronts, backs) = self.card_pages(order, &order.all(), log)?;
        let (fronts, backs): (Vec<&Page>, Vec<&Page>) = (fronts.iter().collect(), backs.iter().collect());
        let output = Output { name: &material.id, role, material: Some(&material.id), pages: None };
        self.card_sheets(material, &fronts, &backs, order.backs, order.seed, output, log)
    }

    /// The fronts of some copies, and their backs if those are printed.
    pub fn card_pages(&self, order: &Order<'_>, copies: &[usize], log: &mut Log) -> Option<(Vec<Page>, Vec<Page>)> {
        let faces = order.faces(copies);
        let pages = order.press.print_all(&faces.distinct, |_, page, _| Some(page), log)?;
        let pages_of = |faces: &[usize]| faces.iter().map(|face| pages[*face].clone()).collect();
        Some((pages_of(&faces.fronts), pages_of(&faces.backs)))
    }
}
