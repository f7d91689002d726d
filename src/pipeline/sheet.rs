//! Sheets, boards and tokens.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::pack::{Piece, Sides};
use super::run::{Log, Output};
use super::studio::{Studio, info};
use crate::diagnostic::Diagnostic;
use crate::export::form::{Form, Titles};
use crate::export::{self, Preferences};
use crate::game::Material;
use crate::game::material::Sheet;
use crate::impose::compose::{Side, centered, flattened};
use crate::impose::placement::{Placement, turns_back};
use crate::impose::tiles;
use crate::limits;
use crate::options::Format;
use crate::source::draft::material::{Orientation, Token};
use crate::template::Template;
use crate::template::view::sheet::{Prefill, Setting};
use crate::text::inline;
use crate::typeset::{Document, Page, size_of};
use crate::units::{Flip, Size};

/// Sheets are designed for A4 and Letter; on less than they share, a layout has to give.
const DESIGN_SIZE: Size = Size::new(210.0, 279.0);
/// The border of a tile, which holds its marks, and how far tiles overlap.
const TILE_BORDER: f64 = 11.0;
const TILE_OVERLAP: f64 = 10.0;

impl Studio<'_> {
    pub fn sheet(&self, material: &Material, sheet: &Sheet, log: &mut Log) -> Option<Piece> {
        let paper = self.options.paper.portrait();
        let is_cramped = !DESIGN_SIZE.fits(paper);
        let own_size = sheet.size.or((is_cramped && sheet.is_board).then_some(Size::A4));
        let size = match (own_size.unwrap_or(paper), sheet.orientation) {
            (size, Some(Orientation::Landscape)) => size.landscape(),
            (size, Some(Orientation::Portrait)) => size.portrait(),
            (size, None) => size,
        };
        let setting = Setting {
            page: Self::home_page(size),
            party: self.party,
            reflow: is_cramped && own_size.is_none(),
            prefill: None,
        };
        let template = self.sheet_template(material, log)?;
        let copies = material.copies(self.party);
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
            if self.options.fillable {
                let note = Diagnostic::note("fillable", "this is tiled, and so has no form fields");
                log.add(note.at(&material.title.at).hint("Give --paper a size that holds it whole."));
            }
            let sides = self.tiled(material, first, log)?;
            self.write_sides(&sides, info(first), &Preferences::default(), output, log)?;
            return Some(Piece::new(
                material,
                vec![sides],
                copies,
                Sides::Single,
                self.game.labels.get("prepare-tiles"),
            ));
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

    fn sheet_template(&self, material: &Material, log: &mut Log) -> Option<Arc<Template>> {
        let template = self.template(Some(material), "sheet", log)?;
        if template.is_svg() {
            let error = Diagnostic::error("template", "only a deck's template can be an SVG");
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
        if self.options.format != Format::Pdf {
            log.add(Diagnostic::warning("fillable", "only a PDF can have form fields"));
            return self.write_document(document, preferences, output, log);
        }
        let mut titles = Titles::new();
        sheet["sides"].as_array().into_iter().flatten().for_each(|side| add_titles(side, &[], &mut titles));
        let lang = self.game.lang.split('-').next().and_then(|lang| lang.parse::<typst::text::Lang>().ok());
        let (form, blank) = Form::of(document, &titles, lang.is_some_and(|lang| !lang.dir().is_positive()));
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
        let view = scene.tokens_sheet(
            &self.game,
            material,
            tokens,
            Setting { page, party: self.party, reflow: false, prefill: None },
        );
        let document = self.print(&self.sheet_template(material, log)?, &view, &scene, page, &view["sheet"], log)?;
        self.write_document(&document, &Preferences::default(), material_output(material), log)?;
        let sides = document.pages().iter().map(flattened).collect();
        Some(Piece::new(
            material,
            vec![sides],
            material.copies(self.party),
            Sides::Single,
            self.game.labels.get("prepare-tokens"),
        ))
    }

    /// A board that is larger than the paper, as overlapping tiles.
    fn tiled(&self, material: &Material, board: &Document, log: &mut Log) -> Option<Vec<Page>> {
        let tiling = tiles::tile(size_of(board.pages().first()?), self.options.paper, TILE_BORDER, TILE_OVERLAP);
        if tiling.tiles.is_empty() {
            return log
                .fail(Diagnostic::error("overflow", "the paper is too small to tile this on").at(&material.title.at));
        }
        let caption = |tile: &tiles::Tile| {
            let (row, column) = (tile.row + 1, tile.column + 1);
            self.game.labels.fill(
                "tile",
                &[
                    ("title", &material.title.markup),
                    ("row", &row),
                    ("rows", &tiling.rows),
                    ("column", &column),
                    ("columns", &tiling.columns),
                ],
            )
        };
        let captions: Vec<String> = tiling.tiles.iter().map(caption).collect();
        let marks = json!({"tiles": tiling.tiles, "captions": captions, "rows": tiling.rows, "columns": tiling.columns, "border": TILE_BORDER, "overlap": TILE_OVERLAP});
        let mut scene = self.scene();
        let view = scene.marks(&self.game, material, tiling.sheet, marks);
        let marks =
            self.print(&self.template(None, "tiles", log)?, &view, &scene, Self::home_page(tiling.sheet), &view, log)?;
        let mut sides = Vec::new();
        for page in board.pages().iter().map(flattened) {
            for (tile, marks) in tiling.tiles.iter().zip(marks.pages()) {
                let mut side = Side::new(tiling.sheet);
                let placement =
                    Placement { page: 0, x: TILE_BORDER - tile.x, y: TILE_BORDER - tile.y, upside_down: false };
                side.add(&page, placement, Some(((TILE_BORDER, TILE_BORDER), Size::new(tile.width, tile.height))));
                side.overlay(&flattened(marks));
                sides.push(side.finish());
            }
        }
        Some(sides)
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
