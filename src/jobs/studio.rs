//! The stages that every piece goes through: template, typeset, proof and export.

use std::sync::Arc;

use serde_json::Value as Json;
use typst::model::{Document as _, DocumentInfo};

use super::log::Log;
use super::preview::ProofPage;
use super::run::{Outlet, Output, Purpose, Run};
use crate::base::options::{Format, Ink, Options};
use crate::base::units::{MARGIN, Size};
use crate::base::{Diagnostic, Place};
use crate::export::{self, Preferences};
use crate::files::Folder;
use crate::game::{Game, Material, Party};
use crate::proof::{self, Fault, Finding, Rect, Standard};
use crate::template::Template;
use crate::text::{Text, is_rtl};
use crate::typeset::{Document, Fonts, Page, Workshop};
use crate::view::{self, Scene};

/// One game, ready to print for one run.
pub struct Studio<'a> {
    pub run: &'a Run<'a>,
    pub options: &'a Options,
    pub game: Arc<Game>,
    pub party: Party,
    pub workshop: Workshop,
    pub outlet: Outlet<'a>,
    /// The games whose text may be on its pages: itself, or those of a zine.
    pub guests: Vec<Arc<Game>>,
}

impl<'a> Studio<'a> {
    pub fn open(run: &'a Run<'a>, name: &str, log: &mut Log) -> Option<Self> {
        let game = Arc::new(run.game(name, log)?);
        Self::new(run, game, Vec::new(), log)
    }

    pub fn new(run: &'a Run<'a>, game: Arc<Game>, mut guests: Vec<Arc<Game>>, log: &mut Log) -> Option<Self> {
        let options = run.options;
        guests.insert(0, game.clone());
        // A template from the command line reads its own folder, not the game's.
        let beside =
            options.template.as_deref().and_then(std::path::Path::parent).map(|path| Folder::Disk(path.into()));
        let fonts = Fonts::load(
            guests.iter().map(|game| &game.folder).chain(&beside),
            &options.font_paths,
            &mut log.diagnostics,
        );
        for game in &guests {
            let themes = game.materials.iter().map(|material| &material.theme).chain([&game.theme]);
            themes.for_each(|theme| fonts.check(theme, &mut log.diagnostics));
        }
        let party = log.ok(game.party(options.players)).filter(|_| !log.failed())?;
        Some(Self {
            run,
            options,
            party,
            workshop: Workshop::new(&game, fonts).within(beside),
            outlet: run.outlet(&game),
            game,
            guests,
        })
    }

    pub fn is_mono(&self) -> bool {
        self.options.ink == Ink::Mono
    }

    pub fn is_rtl(&self) -> bool {
        is_rtl(&self.game.lang)
    }

    pub fn scene(&self) -> Scene {
        Scene::new(self.is_mono())
    }

    /// A page for a home printer: nothing bleeds, and nothing lies in the margin.
    pub fn home_page(size: Size) -> view::Page {
        view::Page { size, bleed: 0.0, safe: MARGIN }
    }

    /// A material's own template, or else the usual one for its kind.
    pub fn template(&self, material: Option<&Material>, usual: &str, log: &mut Log) -> Option<Arc<Template>> {
        let templates = &self.workshop.templates;
        let own = material.and_then(|material| material.template.as_ref());
        log.ok(
            own.map_or_else(|| templates.named(&format!("materials/{usual}.typ.tera")), |file| templates.of_file(file))
        )
    }

    pub fn typeset(&self, template: &Arc<Template>, view: &Json, scene: &Scene, log: &mut Log) -> Option<Document> {
        let source = log.ok(template.render(view))?;
        self.workshop.typeset(&source, scene, &mut log.diagnostics)
    }

    /// Proofs whole pages, and says whether they passed. `piece` is the site to blame where no block is.
    pub fn proof(&self, pages: &[Page], page: view::Page, scene: &Scene, piece: &Json, log: &mut Log) -> Option<()> {
        let standard =
            Standard { margin: (page.bleed == 0.0).then_some(MARGIN), safe: page.safe, saves_ink: self.is_mono() };
        let piece = &scene.sites[piece["site"].as_u64().unwrap_or(0) as usize];
        let explain = |finding: &Finding| {
            let site = finding.site.and_then(|site| scene.sites.get(site)).unwrap_or(piece);
            let what =
                if std::ptr::eq(site, piece) { piece.name.clone() } else { format!("{} on {}", site.name, piece.name) };
            let texts = self.guests.iter().flat_map(|game| game.wording.texts());
            let at = glyph_place(finding, texts, &site.at).unwrap_or_else(|| site.at.clone());
            (proof::explain(&finding.fault, &what).at(&at), finding.area)
        };
        let mut found = Log::default();
        found.each(pages, |proofed, log| {
            self.note_findings(proofed, page.safe, proof::proof(proofed, standard).iter().map(explain).collect(), log)
        });
        let passed = !found.failed();
        log.absorb(found);
        passed.then_some(())
    }

    /// Logs what the proof found on a page. A preview keeps the page too, whether it passed or not.
    pub fn note_findings(&self, page: &Page, safe: f64, findings: Vec<(Diagnostic, Rect)>, log: &mut Log) {
        log.diagnostics.extend(findings.iter().map(|(found, _)| found.clone()));
        if matches!(self.run.purpose, Purpose::Pages { .. }) {
            log.kept.proofed.push(ProofPage::new(page, safe, findings));
        }
    }

    /// Typesets a view and proofs it.
    pub fn print(
        &self,
        template: &Arc<Template>,
        view: &Json,
        scene: &Scene,
        page: view::Page,
        piece: &Json,
        log: &mut Log,
    ) -> Option<Document> {
        let document = self.typeset(template, view, scene, log)?;
        self.proof(document.pages(), page, scene, piece, log).map(|()| document)
    }

    /// Writes a document as it was typeset: one tagged PDF, or an image per page.
    pub fn write_document(
        &self,
        document: &Document,
        preferences: &Preferences,
        output: Output<'_>,
        log: &mut Log,
    ) -> Option<()> {
        self.write_pages(document.pages(), || export::reading_pdf(document, preferences), output, log)
    }

    /// Writes composed sides: one PDF, or an image each.
    pub fn write_sides(
        &self,
        sides: &[Page],
        info: &DocumentInfo,
        preferences: &Preferences,
        output: Output<'_>,
        log: &mut Log,
    ) -> Option<()> {
        self.write_pages(sides, || export::sheets_pdf(sides, info, preferences), output, log)
    }

    fn write_pages(
        &self,
        pages: &[Page],
        pdf: impl FnOnce() -> Result<Vec<u8>, Diagnostic>,
        output: Output<'_>,
        log: &mut Log,
    ) -> Option<()> {
        match &self.run.purpose {
            Purpose::Files => {}
            purpose if !purpose.keeps(output) => return Some(()),
            Purpose::Pages { .. } => {
                log.kept.written.extend_from_slice(pages);
                return Some(());
            }
            Purpose::Pdf { .. } => {
                let bytes = log.ok(pdf())?;
                log.kept.pdf.get_or_insert(bytes);
                return Some(());
            }
        }
        let extension = self.options.file_format().extension();
        if self.options.file_format() == Format::Pdf {
            let bytes = log.ok(pdf())?;
            return self.outlet.write(
                Output { name: &format!("{}.{extension}", output.name), pages: Some(pages.len()), ..output },
                &bytes,
                log,
            );
        }
        let numbered: Vec<_> = pages.iter().enumerate().collect();
        let written = log.each(&numbered, |(index, page), log| {
            let number = if pages.len() > 1 {
                format!("-{:0width$}", index + 1, width = pages.len().to_string().len())
            } else {
                String::new()
            };
            let bytes = log.ok(self.image(page))?;
            self.outlet.write(
                Output { name: &format!("{}{number}.{extension}", output.name), pages: Some(1), ..output },
                &bytes,
                log,
            )
        });
        written.into_iter().collect()
    }

    pub fn image(&self, page: &Page) -> Result<Vec<u8>, Diagnostic> {
        if self.options.file_format() == Format::Svg {
            Ok(export::svg(page))
        } else {
            export::png(page, self.options.dpi)
        }
    }
}

pub fn info(document: &Document) -> &DocumentInfo {
    document.info()
}

/// Where a missing character was typed: in the first text that has it at or after `near`, or else anywhere.
fn glyph_place<'t>(finding: &Finding, texts: impl Iterator<Item = &'t Text>, near: &Place) -> Option<Place> {
    let Fault::MissingGlyph(missing) = finding.fault else { return None };
    let distance = |text: &&Text| {
        (text.at.file.name != near.file.name, text.at.line < near.line, text.at.line.abs_diff(near.line))
    };
    let at = &texts.filter(|text| text.markup.contains(missing)).min_by_key(distance)?.at;
    let typed = at
        .file
        .text
        .lines()
        .enumerate()
        .skip(at.line - 1)
        .find_map(|(index, line)| Some((index, line.chars().position(|c| c == missing)?)));
    Some(typed.map_or(at.clone(), |(line, column)| at.file.place(line + 1, column + 1, 1)))
}
