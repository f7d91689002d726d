//! Sheets, boards and tokens.

use std::sync::Arc;

use serde_json::Value as Json;

use super::log::Log;
use super::pack::{Piece, Sides};
use super::run::Output;
use super::studio::Studio;
use crate::base::limits;
use crate::base::options::Format;
use crate::base::units::{Flip, Size};
use crate::base::{Code, Diagnostic};
use crate::export::form::{Form, Titles};
use crate::export::{self, Preferences};
use crate::game::Material;
use crate::game::material::Sheet;
use crate::impose::compose::{centered, flattened};
use crate::impose::placement::turns_back;
use crate::source::draft::material::{Orientation, Token};
use crate::template::Template;
use crate::text::inline;
use crate::typeset::Document;
use crate::view::sheet::{Prefill, Setting};

/// Sheets are designed for A4 and Letter; on less than they share, a layout has to give.
const DESIGN_SIZE: Size = Size::new(210.0, 279.0);

impl Studio<'_> {
    pub fn sheet(&self, material: &Material, sheet: &Sheet, log: &mut Log) -> Option<Piece> {
        let (paper, setting) = (self.options.paper.portrait(), self.setting(sheet));
        let (size, copies) = (setting.page.size, material.copies(self.party));
        let template = self.sheet_template(material, log)?;
        let seats: Vec<Option<u32>> =
            if self.options.prefilled && sheet.prefill { (1..=copies).map(Some).collect() } else { vec![None] };
        let documents = log.each(&seats, |seat, log| {
            let prefill = seat.map(|seat| Prefill { seed: self.run.seed(), material: &material.id, seat });
            let mut scene = self.scene();
            let view = scene.sheet(&self.game, material, sheet, Setting { prefill, ..setting });
            Some((self.print(&template, &view, &scene, setting.page, &view["sheet"], log)?, view))
        });
        let (documents, views): (Vec<Document>, Vec<Json>) = documents.into_iter().collect::<Option<_>>()?;
        let (first, output) = (documents.first()?, material_output(material));
        if !size.portrait().fits(paper) {
            return self.tiles(material, first, log);
        }
        // A sheet of two sides reads like a book, whichever way it lies.
        let flip = if turns_back(size, Flip::LongEdge) { Flip::ShortEdge } else { Flip::LongEdge };
        let preferences = Preferences { duplex: (first.pages().len() > 1).then_some(flip), ..Preferences::default() };
        if self.options.fillable {
            self.write_form(first, &views[0]["sheet"], &preferences, output, log)?;
        } else {
            self.write_document(first, &preferences, output, log)?;
        }
        let paper = if size.is_landscape() { paper.landscape() } else { paper };
        let on_paper = |document: &Document| {
            document.pages().iter().map(|page| centered(&flattened(page), paper, false)).collect()
        };
        Some(Piece::new(material, documents.iter().map(on_paper).collect(), copies, Sides::Reading, String::new()))
    }

    /// On small paper a sheet reflows, and a board keeps its size and is tiled.
    fn setting(&self, sheet: &Sheet) -> Setting<'static> {
        let paper = self.options.paper.portrait();
        let is_cramped = !DESIGN_SIZE.fits(paper);
        let own_size = sheet.size.or((is_cramped && sheet.is_board).then_some(Size::A4));
        let size = match (own_size.unwrap_or(paper), sheet.orientation) {
            (size, Some(Orientation::Landscape)) => size.landscape(),
            (size, Some(Orientation::Portrait)) => size.portrait(),
            (size, None) => size,
        };
        let reflow = is_cramped && own_size.is_none();
        Setting { page: Self::home_page(size), party: self.party, reflow, prefill: None }
    }

    fn sheet_template(&self, material: &Material, log: &mut Log) -> Option<Arc<Template>> {
        let template = self.template(Some(material), "sheet", log)?;
        if template.is_svg() {
            let error = Diagnostic::error(Code::Template, "only a deck's template can be an SVG");
            let at = material.handling.template.as_ref().map_or(&material.title.at, |path| &path.at);
            return log.fail(error.at(at).hint("Make the drawing a `figure`, and lay blocks over it with `at`."));
        }
        Some(template)
    }

    fn write_form(
        &self,
        document: &Document,
        sheet: &Json,
        preferences: &Preferences,
        output: Output<'_>,
        log: &mut Log,
    ) -> Option<()> {
        if self.options.file_format() != Format::Pdf {
            log.add(Diagnostic::warning(Code::Fillable, "only a PDF can have form fields"));
            return self.write_document(document, preferences, output, log);
        }
        let mut titles = Titles::new();
        sheet["sides"].as_array().into_iter().flatten().for_each(|side| add_titles(side, &[], &mut titles));
        let (form, blank) = Form::of(document, &titles, self.is_rtl());
        let bytes = log.ok(export::fillable_pdf(&blank, &form, preferences))?;
        let (name, pages) = (&format!("{}.pdf", output.name), Some(document.pages().len()));
        self.outlet.write(Output { name, pages, ..output }, &bytes, log)
    }

    pub fn tokens(&self, material: &Material, tokens: &[Token], log: &mut Log) -> Option<Piece> {
        let count = |token: &Token| {
            token.count.map_or(1, |count| count.of(self.party.seats)) * if token.seats { self.party.seats } else { 1 }
        };
        if let Some(token) = tokens.iter().find(|token| count(token) > limits::BOXES) {
            return log.fail(limits::exceeded("the number of these tokens", limits::BOXES).at(&token.token.at));
        }
        let page = Self::home_page(self.options.paper.portrait());
        let mut scene = self.scene();
        let setting = Setting { page, party: self.party, reflow: false, prefill: None };
        let view = scene.tokens_sheet(&self.game, material, tokens, setting);
        let document = self.print(&self.sheet_template(material, log)?, &view, &scene, page, &view["sheet"], log)?;
        self.write_document(&document, &Preferences::default(), material_output(material), log)?;
        let sides = document.pages().iter().map(flattened).collect();
        let prepare = self.game.labels.get("prepare-tokens");
        Some(Piece::new(material, vec![sides], material.copies(self.party), Sides::Single, prepare))
    }
}

/// Notes what each block in a view is called, after the titles of those around it.
fn add_titles(view: &Json, around: &[String], titles: &mut Titles) {
    for block in view["blocks"].as_array().into_iter().flatten() {
        let own = block["title"].as_str().map(inline::plain);
        let path: Vec<String> = around.iter().cloned().chain(own).collect();
        add_titles(block, &path, titles);
        titles.extend(block["site"].as_u64().map(|site| (site as usize, path)));
    }
}

pub fn material_output(material: &Material) -> Output<'_> {
    Output { name: &material.id, role: "material", material: Some(&material.id), pages: None }
}
