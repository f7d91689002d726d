// Tables to roll on: rows below each other, side by side, or a grid of two dice.
#import "/lib/icons.typ": icon
#import "/lib/marks.typ": bounded, present
#import "/lib/measures.typ": cell-padding, die-slot, for-type
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp
#import "/lib/type.typ": hint-text, label-text, measured
#import "dice-grid.typ": dice-grid
#import "slots.typ": slot

// The least width for a grid of two dice; and on a small page, for a row that stands across and for a column.
#let (least-grid, least-across, least-list) = (165mm, 26mm, 55mm)
#let (least-key, beside-key) = (7.5mm, 3.1mm)
// Above and below a row's words, and how much more it may get: beside a taller block, and with `fill`.
#let (row-padding, most-level-padding, most-fill-padding) = (1.15mm, 2mm, 8mm)
#let (between-columns, beside-slot, under-header) = (4mm, 3mm, 1.8mm)

#let is-grid(item, c) = item.layout == "grid" and c.width > for-type(c, least-grid)

#let is-across(item, c) = {
  item.layout == "across" and not (c.reflow and c.width / item.rows.len() < for-type(c, least-across))
}

#let column-count(item, c) = {
  if item.columns == none { return 1 }
  if c.reflow { clamp(calc.floor(c.width / for-type(c, least-list)), 1, item.columns) } else { item.columns }
}

#let is-list(item, c) = not is-grid(item, c) and not is-across(item, c) and not item.slot and column-count(item, c) == 1

/// A triangle of results leaves a corner free, and the hint goes there.
#let holds-hint(item, c) = is-grid(item, c) and item.grid.last().first() == none

#let row-words(row) = {
  if row.icon != none { icon(row.icon) + h(0.35em) }
  row.markup
}

/// A heading that the table repeats on each page, if it was given one.
#let header-of(item, columns) = if item.at("header", default: none) != none {
  let inset = (x: 0mm, top: 0mm, bottom: under-header)
  table.header(table.cell(colspan: columns, inset: inset, fill: none, stroke: none, align: start, item.header))
}

/// These rows of the table, below each other.
#let listed(rows, item, c, height) = {
  let figures = ("points", "odds").filter(key => rows.any(row => row.at(key) != none))
  let cells-of(row) = {
    let numbers = figures.map(key => box(hint-text(c, row.at(key))))
    (label-text(c, box(row.key)), bounded(row-words(row)), ..numbers).map(table.cell.with(breakable: false))
  }
  let key-width = calc.max(least-key, ..item.rows.map(row => measure(label-text(c, row.key)).width + beside-key))
  let header = present(header-of(item, 2 + figures.len()))
  let laid-out(padding) = table(
    columns: (key-width, 1fr) + (auto,) * figures.len(),
    inset: (x: cell-padding.x, y: padding),
    align: (column, _) => horizon + (center, start).at(column, default: end),
    fill: (_, row) => if calc.even(row + header.len()) and not c.mono { c.ink.tint },
    stroke: (_, row) => if c.mono and row > header.len() { (top: 0.35pt + c.ink.rule) },
    ..header,
    ..rows.map(cells-of).join(),
  )
  let padding = row-padding * c.zoom
  if height != none {
    let slack = height - measured(c, laid-out(padding), width: c.width).height
    padding += clamp(slack / (2 * rows.len()), 0mm, if item.fill > 0 { most-fill-padding } else { most-level-padding })
  }
  laid-out(padding)
}

#let across(item, c) = {
  let head(row) = bounded({
    label-text(c, row.key, size: c.size * 1.1)
    for number in present(row.points, row.odds) { h(0.6em) + hint-text(c, number) }
  })
  table(
    columns: (1fr,) * item.rows.len(),
    rows: (auto, auto),
    inset: cell-padding,
    align: center + top,
    fill: (_, row) => if row == 0 and not c.mono { c.ink.tint },
    stroke: (column, row) => (left: if column > 0 { 0.4pt + c.ink.rule }, bottom: if row == 0 { 0.6pt + c.ink.accent }),
    table.header(..item.rows.map(head)),
    ..item.rows.map(row => bounded(row-words(row))),
  )
}

#let in-columns(item, c, count, height) = {
  let column = c + (width: (c.width - between-columns * (count - 1)) / count)
  let lists = item.rows.chunks(calc.ceil(item.rows.len() / count)).map(rows => listed(rows, item, column, height))
  grid(columns: (1fr,) * count, column-gutter: between-columns, ..lists)
}

#let body(item, c, height, draw) = {
  if is-grid(item, c) { return dice-grid(item, c, height, hint: if holds-hint(item, c) { item.hint }) }
  let inner = c + (width: c.width - if item.slot { die-slot + beside-slot } else { 0mm })
  let count = column-count(item, c)
  let rows = if is-across(item, inner) {
    across(item, inner)
  } else if count == 1 {
    listed(item.rows, item, inner, height)
  } else {
    in-columns(item, inner, count, height)
  }
  if not item.slot { return rows }
  grid(
    columns: (die-slot, 1fr),
    column-gutter: beside-slot,
    align: horizon,
    slot(c, die-slot, die-slot), rows,
  )
}
