//! Booklets and slips that stand in for dice and cards.

use super::key;
use super::log::Log;
use super::pack::{Piece, Sides};
use super::run::{Output, Run};
use super::sheet::material_output;
use super::studio::Studio;
use crate::base::options::{Binding, Options};
use crate::base::report::Report;
use crate::base::units::Flip;
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::game::Material;
use crate::game::preroll::scatter::cells;
use crate::game::preroll::{Dealt, Preroll};
use crate::impose::compose::flattened;
use crate::text::inline;
use crate::text::shell_word;
use crate::typeset::Document;
use crate::view::booklet::Booklet;

/// Why a material is being made.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    /// The game as the command line named it.
    pub name: &'a str,
    pub in_pack: bool,
}

/// Makes everything of a game's that stands in for dice and cards: booklets, private slips, and cut-outs.
pub fn preroll(game: &str, options: &Options) -> Report {
    Run::writing("preroll", options, |run, log| {
        let studio = Studio::open(run, game, log)?;
        let mut materials = studio.chosen(&options.only, |_| true, log)?;
        materials.retain(|material| material.stands_in());
        match (&materials[..], &studio.game.no_preroll) {
            ([], Some(reason)) => log.add(Diagnostic::note(Code::NoPreroll, reason.plain())),
            ([], None) => {
                let error = Diagnostic::error(Code::Nothing, format!("{} has no pre-roll", studio.game.title.plain()))
                    .at(&studio.game.title.at);
                log.add(error.hint("Add a material with `preroll:` and a title, and `from:` with a table's id."));
            }
            _ => {
                let occasion = Occasion { name: game, in_pack: false };
                log.each(&materials, |material, log| studio.material(material, occasion, log));
            }
        }
        Some(())
    })
}

impl Studio<'_> {
    pub fn preroll(
        &self,
        material: &Material,
        preroll: &Preroll,
        occasion: Occasion<'_>,
        log: &mut Log,
    ) -> Option<Vec<Piece>> {
        let (seed, command) = (self.run.seed(), self.command(occasion.name));
        let dealt = log.ok(preroll.deal(&material.id, seed, self.party, self.options.count))?;
        let cells = cells(&dealt.chains);
        let booklet =
            Booklet { game: &self.game, material, chains: &dealt.chains, cells: &cells, seed, command: &command };
        let (mut pieces, mut addresses) = (Vec::new(), Vec::new());
        if !cells.is_empty() {
            let (document, arrangement, binding) = self.bound_booklet(&booklet, preroll, log)?;
            pieces.extend(self.write_booklet(material, &document, binding, occasion, log));
            addresses = arrangement.addresses();
        }
        if !dealt.slips.is_empty() {
            pieces.push(self.slips(&booklet, &dealt, occasion, log)?);
        }
        if self.options.key {
            let output = Output { name: &format!("{}-key.txt", material.id), role: "key", ..material_output(material) };
            self.outlet.write(output, key::write(&booklet, &addresses, &dealt).as_bytes(), log)?;
        }
        Some(pieces)
    }

    /// The command that makes the same results, on the same pages.
    fn command(&self, game: &str) -> String {
        let (options, seed) = (self.options, self.run.seed());
        // A value that starts with a hyphen could be taken for a flag.
        let joint = if seed.starts_with('-') { "=" } else { " " };
        let (game, seed, players) = (shell_word(game), shell_word(seed), self.party.players);
        let mut command = format!("deckle preroll {game} --seed{joint}{seed} --players {players}");
        if let Some(count) = options.count {
            command += &format!(" --count {count}");
        }
        if options.paper != Options::default().paper {
            command += &format!(" --paper {}", options.paper.name());
        }
        command
            + match options.binding {
                Some(Binding::Saddle) => " --binding saddle",
                Some(Binding::Mini) => " --binding mini",
                Some(Binding::None) | None => "",
            }
    }

    /// Gives the piece for the pack, if there is to be one.
    fn write_booklet(
        &self,
        material: &Material,
        document: &Document,
        binding: Binding,
        occasion: Occasion<'_>,
        log: &mut Log,
    ) -> Option<Piece> {
        let output =
            Output { role: if occasion.in_pack { "material" } else { "reading" }, ..material_output(material) };
        self.write_document(document, &Preferences::default(), output, log)?;
        if binding == Binding::None {
            return None;
        }
        let flip = self.options.flip.unwrap_or(Flip::ShortEdge);
        let sides = log.ok(self.impose(document, binding, flip))?;
        self.write_imposed(document, &sides, flip, output, log)?;
        if !occasion.in_pack {
            log.add(self.how_to_bind(&material.id, document, binding, flip));
            return None;
        }
        let pack_flip = self.options.flip.unwrap_or(Flip::LongEdge);
        let sides = if pack_flip == flip { sides } else { log.ok(self.impose(document, binding, pack_flip))? };
        let (how, label) =
            if binding == Binding::Mini { (Sides::Single, "prepare-mini") } else { (Sides::Duplex, "prepare-saddle") };
        Some(Piece::new(material, vec![sides], material.copies(self.party), how, self.game.labels.get(label)))
    }

    fn slips(&self, booklet: &Booklet<'_>, dealt: &Dealt<'_>, occasion: Occasion<'_>, log: &mut Log) -> Option<Piece> {
        let (material, page) = (booklet.material, Self::home_page(self.options.paper.portrait()));
        let mut scene = self.scene();
        let view = scene.slips(&self.game, material, page, &dealt.slips, booklet.seed, booklet.command);
        let document =
            self.print(&self.template(None, "slips", log)?, &view, &scene, page, &view["slips"]["sets"][0], log)?;
        let name = if booklet.cells.is_empty() { material.id.clone() } else { format!("{}-slips", material.id) };
        let output = Output { name: &name, ..material_output(material) };
        self.write_document(&document, &Preferences::default(), output, log)?;
        let prepare = self.game.labels.get("prepare-slips");
        if !occasion.in_pack {
            log.add(
                Diagnostic::note(Code::Printing, format!("{name}: print it on one side, and do not read it"))
                    .hint(inline::plain(&prepare)),
            );
        }
        let mut piece =
            Piece::new(material, vec![document.pages().iter().map(flattened).collect()], 1, Sides::Single, prepare);
        piece.title = dealt.slips[0].0.declared.title.markup.to_string();
        Some(piece)
    }
}
