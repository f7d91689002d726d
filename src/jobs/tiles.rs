//! A sheet or board that is larger than the paper, as overlapping tiles.

use serde_json::json;

use super::log::Log;
use super::pack::{Piece, Sides};
use super::sheet::material_output;
use super::studio::{Studio, info};
use crate::base::units::Size;
use crate::base::{Code, Diagnostic};
use crate::export::Preferences;
use crate::game::Material;
use crate::impose::compose::{Side, flattened};
use crate::impose::placement::Placement;
use crate::impose::tiles::{self, Tile, Tiling};
use crate::typeset::{Document, size_of};

/// Holds a tile's marks.
const BORDER: f64 = 11.0;
const OVERLAP: f64 = 10.0;

impl Studio<'_> {
    pub fn tiles(&self, material: &Material, board: &Document, log: &mut Log) -> Option<Piece> {
        let at = &material.title.at;
        if self.options.fillable {
            let note = Diagnostic::note(Code::Fillable, "this is tiled, and so has no form fields");
            log.add(note.at(at).hint("Give --paper a size that holds it whole."));
        }
        let tiling = tiles::tile(size_of(board.pages().first()?), self.options.paper, BORDER, OVERLAP);
        if tiling.tiles.is_empty() {
            return log.fail(Diagnostic::error(Code::Overflow, "the paper is too small to tile this on").at(at));
        }
        let marks = self.tile_marks(material, &tiling, log)?;
        let mut sides = Vec::new();
        for page in board.pages().iter().map(flattened) {
            for (tile, marks) in tiling.tiles.iter().zip(marks.pages()) {
                let mut side = Side::new(tiling.sheet);
                let window = ((BORDER, BORDER), Size::new(tile.width, tile.height));
                side.add(&page, Placement::upright(0, BORDER - tile.x, BORDER - tile.y), Some(window));
                side.overlay(&flattened(marks));
                sides.push(side.finish());
            }
        }
        self.write_sides(&sides, info(board), &Preferences::default(), material_output(material), log)?;
        let prepare = self.game.labels.get("prepare-tiles");
        Some(Piece::new(material, vec![sides], material.copies(self.party), Sides::Single, prepare))
    }

    /// A page for each tile, with its caption and where to trim and join it.
    fn tile_marks(&self, material: &Material, tiling: &Tiling, log: &mut Log) -> Option<Document> {
        let Tiling { sheet, columns, rows, tiles } = tiling;
        let caption = |tile: &Tile| {
            let (title, row, column) = (&material.title.markup, tile.row + 1, tile.column + 1);
            self.game.labels.fill(
                "tile",
                &[("title", title), ("row", &row), ("rows", rows), ("column", &column), ("columns", columns)],
            )
        };
        let captions: Vec<String> = tiles.iter().map(caption).collect();
        let marks = json!({
            "tiles": tiles, "captions": captions, "rows": rows, "columns": columns,
            "border": BORDER, "overlap": OVERLAP,
        });
        let mut scene = self.scene();
        let view = scene.marks(&self.game, material, *sheet, marks);
        self.print(&self.template(None, "tiles", log)?, &view, &scene, Self::home_page(*sheet), &view, log)
    }
}
