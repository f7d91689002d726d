// The marks around one tile of a board that is larger than the paper.
#import "marks.typ": fine, put, ruler

// A pair of ticks in the border marks where to cut this tile, or where the next one's edge comes to lie.
#let (tick-length, tick-gap, tick-stroke) = (4mm, 0.5mm, 0.5pt)
// The dashed line lies just under the next tile, so that it is hidden once they are joined.
#let (seam-stroke, seam-offset) = ((paint: luma(90), thickness: 0.3pt, dash: (2pt, 3pt)), 0.3mm)
#let (caption-indent, caption-top) = (3mm, 7mm)

#let tile-marks(c, marks, tile, caption) = {
  let (border, overlap) = (marks.border * 1mm, marks.overlap * 1mm)
  let (width, height) = (tile.width * 1mm, tile.height * 1mm)
  let beyond(side) = (border - tick-gap - tick-length, border + side + tick-gap)
  let upright-ticks(across) = for down in beyond(height) {
    put(across, down, line(angle: 90deg, length: tick-length, stroke: tick-stroke))
  }
  let level-ticks(down) = for across in beyond(width) {
    put(across, down, line(length: tick-length, stroke: tick-stroke))
  }

  if tile.column > 0 { upright-ticks(border) }
  if tile.row > 0 { level-ticks(border) }
  if tile.column + 1 < marks.columns {
    let seam = border + width - overlap
    upright-ticks(seam)
    put(seam + seam-offset, border, line(angle: 90deg, length: height, stroke: seam-stroke))
  }
  if tile.row + 1 < marks.rows {
    let seam = border + height - overlap
    level-ticks(seam)
    put(border, seam + seam-offset, line(length: width, stroke: seam-stroke))
  }
  put(border + caption-indent, caption-top, fine(c, caption))
  put(border + caption-indent, border + height + seam-offset, ruler(c))
}
