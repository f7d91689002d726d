// Tables to roll on: rows below each other, side by side, or a grid of two dice.
#import "/lib/icons.typ": icon
#import "/lib/marks.typ": bounded, present
#import "/lib/measures.typ": cell-padding, die-slot, for-type
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp
#import "/lib/type.typ": hint-text, label-text, measured, small-size
#import "dice-grid.typ": dice-grid
#import "slots.typ": slot

// The least width for a grid of two dice; and on a small page, for a row that stands across and for a column.
#let (least-grid, least-across, least-list) = (165mm, 26mm, 55mm)
#let (least-key, beside-key) = (7.5mm, 3.1mm)
// Above and below a row's words, and how much more it may get: beside a taller block, and with `fill`.
#let (row-padding, most-level-padding, most-fill-padding) = (1.15mm, 2mm, 8mm)
// Of the width, for one of several columns of words.
#let (least-share, most-share) = (0.16, 0.6)
// Of a page, for a table in several columns.
#let tallest-whole = 0.85
#let (between-columns, beside-slot, under-header) = (4mm, 3mm, 1.8mm)

#let is-grid(item, c) = item.layout == "grid" and c.width > for-type(c, least-grid)

#let is-across(item, c) = {
  let is-narrow = c.reflow and c.width / item.rows.len() < for-type(c, least-across)
  item.layout == "across" and not is-narrow and item.odds_headings == ()
}

#let key-width(item, c) = calc.max(least-key, ..item.rows.map(row => (
  measure(label-text(c, row.key)).width + beside-key
)))

#let column-count(item, c) = {
  if item.columns == none { return 1 }
  if not c.reflow { return item.columns }
  // Rows of a word or two need less than the least width.
  let widest = calc.max(..item.rows.map(row => measured(c, row.markup).width))
  let needed = calc.min(for-type(c, least-list), key-width(item, c) + widest + 2 * cell-padding.x + between-columns)
  clamp(calc.floor(c.width / needed), 1, item.columns)
}

#let column-width(item, c) = (c.width + between-columns) / column-count(item, c) - between-columns

#let is-list(item, c) = not is-grid(item, c) and not is-across(item, c) and not item.slot

/// Whether it stays on one page: columns of equal length keep their order only there.
#let stays-whole(item, c, height) = is-list(item, c) and column-count(item, c) > 1 and height <= c.tall * tallest-whole

/// A triangle of results leaves a corner free, and the hint goes there.
#let holds-hint(item, c) = is-grid(item, c) and item.grid.last().first() == none

#let with-icon(row, words) = {
  if row.icon != none { icon(row.icon) + h(0.35em) }
  words
}

/// A row's words, for each of the table's columns of words.
#let word-cells(row, item) = {
  let has-lead = item.headings == () or item.rows.any(row => row.lead != none)
  let (first, ..others) = (if has-lead { (row.lead,) } else { () }) + row.cells
  (with-icon(row, first), ..others)
}

/// Columns of words share the width by how much they hold, so that long texts wrap and short ones do not.
#let word-widths(item, c) = {
  if item.headings == () { return (1fr,) }
  let rows = item.rows.map(row => word-cells(row, item))
  let headings = (none,) * (rows.first().len() - item.headings.len()) + item.headings
  let widest = rows.fold(headings.map(heading => measure(label-text(c, heading)).width), (widest, cells) => {
    widest.zip(cells).map(((most, cell)) => calc.max(most, measured(c, cell).width))
  })
  let (least, most) = (c.width * least-share, c.width * most-share)
  widest.map(width => clamp(width + 2 * cell-padding.x, least, most) / 1mm * 1fr)
}

/// What the table repeats on each page: the heading that it was given, and those of its columns.
#let header-rows(item, c, words, figures) = {
  let count = 1 + words + figures + item.odds_headings.len()
  let inset = (x: 0mm, top: 0mm, bottom: under-header)
  let given = present(item.at("header", default: none)).map(header => {
    (table.cell(colspan: count, inset: inset, fill: none, stroke: none, align: start, header),)
  })
  if item.headings == () and item.odds_headings == () { return given }
  let label(heading) = label-text(c, heading, size: small-size(c))
  let of-words = (none,) * (1 + words - item.headings.len()) + item.headings.map(heading => bounded(label(heading)))
  let of-numbers = (none,) * figures + item.odds_headings.map(heading => box(label(heading)))
  given + ((of-words + of-numbers).map(table.cell.with(fill: none, stroke: (bottom: 0.6pt + c.ink.accent))),)
}

/// These rows of the table, below each other.
#let listed(rows, item, c, height) = {
  let figures = ("points", "odds").filter(key => rows.any(row => row.at(key) != none))
  let cells-of(row) = {
    let numbers = (figures.map(key => row.at(key)) + row.other_odds).map(number => box(hint-text(c, number)))
    let cells = (label-text(c, box(row.key)), ..word-cells(row, item).map(bounded), ..numbers)
    cells.map(table.cell.with(breakable: false))
  }
  let widths = word-widths(item, c)
  let header = header-rows(item, c, widths.len(), figures.len())
  let laid-out(padding) = table(
    columns: (key-width(item, c), ..widths) + (auto,) * (figures.len() + item.odds_headings.len()),
    inset: (x: cell-padding.x, y: padding),
    align: (column, _) => horizon + if column == 0 { center } else if column <= widths.len() { start } else { end },
    fill: (_, row) => if calc.even(row + header.len()) and not c.mono { c.ink.tint },
    stroke: (_, row) => if c.mono and row > header.len() { (top: 0.35pt + c.ink.rule) },
    ..if header != () { (table.header(..header.join()),) },
    ..rows.map(cells-of).join(),
  )
  let padding = row-padding * c.zoom
  if height != none {
    let slack = height - measured(c, laid-out(padding), width: c.width).height
    let most = if item.fill > 0 { most-fill-padding } else { most-level-padding }
    padding += clamp(slack / (2 * (header.len() + rows.len())), 0mm, most)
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
    ..item.rows.map(row => bounded(with-icon(row, row.markup))),
  )
}

#let in-columns(item, c, count, height) = {
  let column = c + (width: column-width(item, c))
  if "header" in item { return columns(count, gutter: between-columns, listed(item.rows, item, column, none)) }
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
