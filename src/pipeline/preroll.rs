//! Booklets and slips that stand in for dice and cards.

use super::binding::{MINI_PAGES, page_size};
use super::key;
use super::pack::{Piece, Sides};
use super::run::{Log, Output, Run};
use super::sheet::material_output;
use super::studio::Studio;
use crate::diagnostic::Diagnostic;
use crate::export::Preferences;
use crate::game::Material;
use crate::game::preroll::scatter::{cells, scatter};
use crate::game::preroll::{Dealt, Preroll};
use crate::impose::compose::flattened;
use crate::options::{Binding, Options};
use crate::report::Report;
use crate::template::view::booklet::{Arrangement, Booklet};
use crate::typeset::{self, Document};
use crate::units::Flip;

/// The pages of a booklet that hold no entries: its covers.
const COVERS: usize = 2;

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
            ([], Some(reason)) => log.add(Diagnostic::note("no-preroll", reason.plain())),
            ([], None) => {
                let error = Diagnostic::error("nothing", format!("{} has no pre-roll", studio.game.title.plain()))
                    .at(&studio.game.title.at);
                log.add(error.hint("Add a material with `preroll:` and a title, and `from:` with a table's id."));
            }
            _ => drop(log.each(&materials, |material, log| {
                studio.material(material, Occasion { name: game, in_pack: false }, log)
            })),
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
        let quoted =
            |word: &str| match word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) && !word.is_empty() {
                true => word.to_owned(),
                false => format!("'{}'", word.replace('\'', r"'\''")),
            };
        let (options, seed) = (self.options, self.run.seed());
        let mut command = format!(
            "deckle preroll {} --seed{}{}",
            quoted(game),
            if seed.starts_with('-') { "=" } else { " " },
            quoted(seed)
        );
        command += &format!(" --players {}", self.party.players);
        command.extend(options.count.map(|count| format!(" --count {count}")));
        command
            .extend((options.paper != Options::default().paper).then(|| format!(" --paper {}", options.paper.name())));
        command.extend(
            options
                .binding
                .filter(|binding| *binding != Binding::None)
                .map(|binding| format!(" --binding {binding:?}").to_lowercase()),
        );
        command
    }

    /// Left to itself, a booklet is a mini if it fits one.
    fn bound_booklet(
        &self,
        booklet: &Booklet<'_>,
        preroll: &Preroll,
        log: &mut Log,
    ) -> Option<(Document, Arrangement, Binding)> {
        let lay_out = |binding, log: &mut Log| {
            self.booklet(booklet, preroll, binding, log).map(|(document, arrangement)| (document, arrangement, binding))
        };
        match self.options.binding {
            Some(binding) => lay_out(binding, log),
            None => {
                let mut trial = Log::default();
                let mini = lay_out(Binding::Mini, &mut trial).filter(|_| trial.diagnostics.is_empty());
                mini.or_else(|| lay_out(Binding::Saddle, log))
            }
        }
    }

    fn booklet(
        &self,
        booklet: &Booklet<'_>,
        preroll: &Preroll,
        binding: Binding,
        log: &mut Log,
    ) -> Option<(Document, Arrangement)> {
        let page = Self::home_page(page_size(binding, self.options.paper));
        let template = self.template(Some(booklet.material), "booklet", log)?;
        let (count, at) = (booklet.cells.len(), &booklet.material.title.at);

        let mut scene = self.scene();
        let measured = self.typeset(&template, &scene.booklet(booklet, page, None), &scene, log)?;
        let rows =
            measured.pages().iter().flat_map(|page| typeset::reported(&page.frame, "rows")).next().unwrap_or_default();
        let capacity = |columns: usize| columns * rows[columns - 1].as_u64().unwrap_or(0) as usize;
        let choices = preroll.columns.map_or(1..=6, |columns| columns as usize..=columns as usize);
        let most = choices.clone().map(capacity).max().unwrap_or(0);
        if most == 0 {
            let error = Diagnostic::error(
                "overflow",
                format!("an entry of this booklet does not fit on a page of {}", page.size),
            )
            .at(at);
            return log.fail(error.hint("Use larger paper or fewer `columns`, or put less in an entry."));
        }
        let least = (count.div_ceil(most) + COVERS).max(MINI_PAGES).next_multiple_of(4);
        let Some(pages) =
            (least..least + 40).step_by(4).find_map(|total| scatter(booklet.cells, total - COVERS, booklet.seed))
        else {
            return log.fail(
                Diagnostic::error("overflow", "these entries cannot be kept out of each other's view")
                    .at(at)
                    .hint("Raise `count`."),
            );
        };
        if binding == Binding::Mini && pages.len() + COVERS > MINI_PAGES {
            let error = Diagnostic::error(
                "overflow",
                format!("this booklet needs {} pages, and a mini has {MINI_PAGES}", pages.len() + COVERS),
            )
            .at(at);
            return log.fail(error.hint(format!(
                "A mini holds about {} entries of this size. Lower --count, or use --binding saddle.",
                most * (MINI_PAGES - COVERS) - 1
            )));
        }
        let columns = choices.into_iter().find(|columns| capacity(*columns) >= count.div_ceil(pages.len()))?;
        let arrangement = Arrangement { pages, columns };

        let mut scene = self.scene();
        let view = scene.booklet(booklet, page, Some(&arrangement));
        let document = self.print(&template, &view, &scene, page, &view["booklet"], log)?;
        if document.pages().len() != arrangement.pages.len() + COVERS {
            return log.fail(
                Diagnostic::error(
                    "template",
                    "the booklet's template must make a cover, each page of entries, and a back",
                )
                .at(at),
            );
        }
        Some((document, arrangement))
    }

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
        self.write_imposed(document, &self.impose(document, binding, flip), flip, output, log)?;
        if !occasion.in_pack {
            log.add(self.how_to_bind(&material.id, document, binding, flip));
        }
        let sides = self.impose(document, binding, self.options.flip.unwrap_or(Flip::LongEdge));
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
        self.write_document(
            &document,
            &Preferences::default(),
            Output { name: &name, ..material_output(material) },
            log,
        )?;
        let prepare = self.game.labels.get("prepare-slips");
        if !occasion.in_pack {
            log.add(
                Diagnostic::note("printing", format!("{name}: print it on one side, and do not read it"))
                    .hint(crate::text::inline::plain(&prepare)),
            );
        }
        let mut piece =
            Piece::new(material, vec![document.pages().iter().map(flattened).collect()], 1, Sides::Single, prepare);
        piece.title = dealt.slips[0].0.declared.title.markup.to_string();
        Some(piece)
    }
}
