// Tables to roll on: rows below each other, side by side, or a grid of two dice.
#import "/lib/icons.typ": icon
#import "/lib/marks.typ": bounded
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": measured, label-text, hint-text, small-size
#import "slots.typ": slot, die-slot

#let is-grid(b, c) = b.layout == "grid" and c.width > 165mm
#let is-across(b, c) = b.layout == "across" and not (c.reflow and c.width / b.rows.len() < 26mm)
#let column-count(b, c) = if b.columns == none { 1 } else if c.reflow { clamp(calc.floor(c.width / 55mm), 1, b.columns) } else { b.columns }
#let is-list(b, c) = not is-grid(b, c) and not is-across(b, c) and not b.slot and column-count(b, c) == 1

/// A triangle of results leaves a corner free, and the hint goes there.
#let holds-hint(b, c) = is-grid(b, c) and b.grid.last().first() == none

#let words-of(row) = { if row.icon != none { icon(row.icon) + h(0.35em) }; row.markup }
#let figures(row, c) = (row.points, row.odds).filter(part => part != none).map(part => hint-text(c, part))

#let listed(rows, b, c, height) = {
  let extra = (rows.any(row => row.points != none), rows.any(row => row.odds != none))
  let count = 2 + extra.filter(has => has).len()
  let cells(row) = (
    label-text(c, box(row.key)), bounded(words-of(row)),
    ..(row.points, row.odds).zip(extra).filter(((_, has)) => has).map(((part, _)) => box(hint-text(c, part))),
  ).map(table.cell.with(breakable: false))
  let header = if "header" in b and b.header != none { (table.header(table.cell(colspan: count, inset: (x: 0mm, top: 0mm, bottom: 1.8mm), fill: none, stroke: none, align: start, b.header)),) } else { () }
  let laid(padding) = table(
    columns: (calc.max(7.5mm, ..b.rows.map(row => measure(label-text(c, row.key)).width + 3.1mm)), 1fr) + (auto,) * (count - 2),
    inset: (x: 1.5mm, y: padding),
    align: (x, _) => horizon + (center, start).at(x, default: end),
    fill: (_, y) => if calc.even(y + header.len()) and not c.mono { c.ink.tint },
    stroke: (_, y) => if c.mono and y > header.len() { (top: 0.35pt + c.ink.rule) },
    ..header, ..rows.map(cells).join(),
  )
  let padding = 1.15mm * c.zoom
  if height != none { padding += clamp((height - measured(c, laid(padding), width: c.width).height) / (2 * rows.len()), 0mm, if b.fill > 0 { 8mm } else { 2mm }) }
  laid(padding)
}

#let across(b, c, height) = table(
  columns: (1fr,) * b.rows.len(),
  rows: (auto, auto),
  inset: (x: 1.5mm, y: 1.3mm),
  align: center + top,
  fill: (_, y) => if y == 0 and not c.mono { c.ink.tint },
  stroke: (x, y) => (left: if x > 0 { 0.4pt + c.ink.rule }, bottom: if y == 0 { 0.6pt + c.ink.accent }),
  table.header(..b.rows.map(row => bounded(label-text(c, row.key, size: c.size * 1.1) + figures(row, c).map(part => h(0.6em) + part).join()))),
  ..b.rows.map(row => bounded(words-of(row))),
)

#let dice-grid(b, c, height) = {
  let (edge, gap) = (12mm, 1.2mm)
  let width = (c.width - edge) / 6
  let words(cell) = cell.rows.map(index => b.rows.at(index)).map(row => {
    let name = if row.title != none { label-text(c, row.title) }
    grid(columns: (1fr, auto), column-gutter: 1mm, align: top, bounded(name), label-text(c, cell.key, fill: c.ink.second))
    block(above: 0.9mm, row.text + figures(row, c).map(part => " " + box(part)).join())
  }).join()
  let face(cell, ..args) = bounded(width: width - gap, inset: 1.6mm, radius: 1.2mm, ..args, align(start, words(cell)))
  let heights = b.grid.map(row => calc.max(..row.filter(cell => cell != none).map(cell => measured(c, face(cell)).height)) + gap)
  if height != none { heights = heights.map(tall => tall + calc.max(0mm, height - edge - heights.sum()) / 6) }
  let die(value) = outline("square", 6.5mm, 6.5mm, stroke: 0.9pt + c.ink.accent, fill: if not c.mono { c.ink.accent }, body: {
    label-text(c, str(value), size: 12pt, fill: if c.mono { black } else { white }, top-edge: "cap-height", bottom-edge: "baseline")
  })
  let put(x, y, body) = place(top + left, dx: x, dy: y, body)
  let top-of(row) = edge + heights.slice(0, row).sum(default: 0mm)
  block(width: c.width, height: top-of(6), {
    if b.across != none { put(0mm, 0mm, block(width: 6 * width, align(center, hint-text(c, b.across)))) }
    if b.down != none { put(c.width - 3.4mm, edge, rotate(90deg, reflow: true, block(width: heights.sum(), align(center, hint-text(c, b.down))))) }
    for (row, cells) in b.grid.enumerate() {
      put((row + 0.5) * width - 3.9mm, 4.2mm, die(row + 1))
      put(6 * width + 0.3mm, top-of(row) + heights.at(row) / 2 - 3.9mm, die(row + 1))
      for (column, cell) in cells.enumerate().filter(((_, cell)) => cell != none) {
        let stroke = if row == column { 1.3pt + c.ink.second } else { 0.6pt + c.ink.accent }
        put(column * width, top-of(row), face(cell, height: heights.at(row) - gap, stroke: stroke, fill: if row == column { c.ink.tint } else { white }))
      }
    }
    if holds-hint(b, c) and b.hint != none {
      put(0mm, top-of(3), bounded(width: 3 * width - 6mm, height: top-of(6) - top-of(3) - gap, place(bottom + left, text(size: c.size * 1.1, b.hint))))
    }
  })
}

#let body(b, c, height, draw) = {
  if is-grid(b, c) { return dice-grid(b, c, height) }
  let inner = c + (width: c.width - if b.slot { die-slot + 3mm } else { 0mm })
  let count = column-count(b, c)
  let rows = if is-across(b, inner) {
    across(b, inner, height)
  } else if count == 1 {
    listed(b.rows, b, inner, height)
  } else {
    let column = inner + (width: (inner.width - 4mm * (count - 1)) / count)
    grid(columns: (1fr,) * count, column-gutter: 4mm, ..b.rows.chunks(calc.ceil(b.rows.len() / count)).map(rows => listed(rows, b, column, height)))
  }
  if b.slot { grid(columns: (die-slot, 1fr), column-gutter: 3mm, align: horizon, slot(c, die-slot, die-slot), rows) } else { rows }
}
