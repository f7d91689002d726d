// A d66 table as six rows of six, with one die along its top and the other down its side.
#import "/lib/marks.typ": bounded, legible, present, put
#import "/lib/shapes.typ": outline
#import "/lib/type.typ": capital-text, hint-text, label-text, measured

#let faces = 6
// The strip at the top and at the side that holds the dice and their captions.
#let edge = 12mm
#let (gap, cell-inset, die-side) = (1.2mm, 1.6mm, 6.5mm)
// From the middle of a row or column back to its die's corner.
#let die-offset = 3.9mm

#let die(c, value) = {
  let number = capital-text(c, str(value), size: legible(c, 12pt), fill: if c.mono { c.ink.accent } else { white })
  let ground = if not c.mono { c.ink.accent }
  outline("square", die-side, die-side, stroke: 0.9pt + c.ink.accent, fill: ground, body: number)
}

#let cell-words(item, c, cell) = for index in cell.rows {
  let row = item.rows.at(index)
  let name = bounded(if row.title != none { label-text(c, row.title) })
  grid(
    columns: (1fr, auto),
    column-gutter: 1mm,
    align: top,
    name, label-text(c, cell.key, fill: c.ink.second),
  )
  let numbers = present(row.points, row.odds).map(number => " " + box(hint-text(c, number)))
  let words = present(row.text, ..row.cells).join(linebreak())
  block(above: 0.9mm, words + numbers.join())
}

/// `hint` goes in the corner that a triangle of results leaves free.
#let dice-grid(item, c, height, hint: none) = {
  let width = (c.width - edge) / faces
  let face(cell, ..look) = {
    bounded(width: width - gap, inset: cell-inset, radius: 1.2mm, ..look, align(start, cell-words(item, c, cell)))
  }
  let heights = item.grid.map(row => calc.max(..present(..row).map(cell => measured(c, face(cell)).height)) + gap)
  if height != none { heights = heights.map(tall => tall + calc.max(0mm, height - edge - heights.sum()) / faces) }
  let top-of(row) = edge + heights.slice(0, row).sum(default: 0mm)
  let caption(words, length) = block(width: length, align(center, hint-text(c, words)))

  block(width: c.width, height: top-of(faces), {
    if item.across != none { put(0mm, 0mm, caption(item.across, faces * width)) }
    if item.down != none { put(c.width - 3.4mm, edge, rotate(90deg, reflow: true, caption(item.down, heights.sum()))) }
    for (row, cells) in item.grid.enumerate() {
      put((row + 0.5) * width - die-offset, 4.2mm, die(c, row + 1))
      put(faces * width + 0.3mm, top-of(row) + heights.at(row) / 2 - die-offset, die(c, row + 1))
      for (column, cell) in cells.enumerate().filter(((_, cell)) => cell != none) {
        let is-double = row == column
        let stroke = if is-double { 1.3pt + c.ink.second } else { 0.6pt + c.ink.accent }
        let ground = if is-double { c.ink.tint } else { white }
        put(column * width, top-of(row), face(cell, height: heights.at(row) - gap, stroke: stroke, fill: ground))
      }
    }
    if hint != none {
      let words = place(bottom + left, text(size: c.size * 1.1, hint))
      put(0mm, top-of(3), bounded(width: 3 * width - 6mm, height: top-of(faces) - top-of(3) - gap, words))
    }
  })
}
