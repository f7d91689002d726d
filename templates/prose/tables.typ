// Tables in running text. Columns are as wide as their content needs.
#import "/lib/marks.typ": at-start
#import "/lib/native.typ": measure
#import "/lib/type.typ": label-text
#import "boxes.typ": may-part
#import "words.typ": words

#let padding = (usual: 1.6mm, snug: 1.1mm, tight: 0.7mm, y: 1.15mm)
#let gutter = 4mm
// A long narrow table is set in columns, in bands of this many rows if it is longer than one band may be.
#let folding = (least-rows: 10, most-columns: 4, band: 10, longest-band: 18)
// A table that needs less of the width than this is not stretched over all of it.
#let narrow = 0.5
// Saves a line that fits exactly from breaking by a rounding error.
#let slack = 0.05mm

#let table-size(c) = calc.max(c.least, c.size * 0.94)

#let cell-text(c, body, is-label) = if is-label { label-text(c, body) } else { text(size: c.size, body) }

/// For each column: the width of its longest line, and that of its longest word.
#let extents(c, element, pad) = element.columns.map(column => {
  let width(sample) = measure(cell-text(c, words(c, sample.words), sample.is_head or column.is_key)).width
  let widest(samples) = calc.max(0mm, ..samples.map(width)) + 2 * pad + slack
  let whole = widest(column.longest)
  (whole: whole, least: calc.min(whole, widest(column.words)), ..column)
})

#let total(columns, key) = columns.map(column => column.at(key)).sum()

/// The width at which no line of it breaks.
#let natural-width(c, element) = total(extents(c + (size: table-size(c)), element, padding.usual), "whole")

/// Short columns get what they need, and the others share the rest by how much they hold.
#let widths(columns, room) = {
  if total(columns, "whole") <= room {
    let grows(column) = not column.is_key or columns.all(column => column.is_key)
    let growth = (room - total(columns, "whole")) / total(columns.filter(grows), "whole")
    return columns.map(column => column.whole * if grows(column) { 1 + growth } else { 1 })
  }
  let at(scale) = columns.map(column => calc.max(column.least, calc.min(column.whole, column.weight * scale)))
  let (low, high) = (0mm, room)
  for _ in range(18) {
    let middle = (low + high) / 2
    if at(middle).sum() > room { high = middle } else { low = middle }
  }
  at(low)
}

/// `shown` are the indexes of the columns to print.
#let drawn(c, element, rows, shown, widths, pad, note) = {
  let (head, is-whole) = (element.head.len(), shown.len() == element.columns.len())
  let cells(row, is-head, is-long: false) = for index in shown {
    let (cell, column) = (row.at(index), element.columns.at(index))
    if cell == none { if not is-whole { ([],) } } else {
      let body = cell-text(c, words(c, cell.words, note: note), is-head or column.is_key)
      let spans = if is-whole { (colspan: cell.across, rowspan: cell.down) }
      (table.cell(body, breakable: is-long, ..spans),)
    }
  }
  let side(column) = (start: start, center: center, end: end).at(column.align)
  let hairline = 0.35pt + c.ink.rule
  table(
    columns: widths,
    inset: (x: pad, y: padding.y),
    align: (x, y) => side(element.columns.at(shown.at(x))) + if y < head { bottom } else { top },
    fill: (_, y) => if y >= head and calc.even(y - head) and not c.mono and not element.has_spans { c.ink.tint },
    stroke: (x, y) => if element.has_spans { hairline } else {
      if c.mono and y > head { (top: hairline) }
      if element.columns.at(shown.at(x)).starts_over { at-start(c, hairline) }
    },
    ..if head > 0 {
      (table.header(..element.head.map(row => cells(row, true)).join(), table.hline(stroke: 0.8pt + c.ink.accent)),)
    } else { (table.hline(stroke: 0.6pt + c.ink.accent),) },
    ..rows.map(row => cells(row, false, is-long: row.any(cell => cell != none and cell.is_long))).join(),
    table.hline(stroke: 0.6pt + c.ink.accent),
  )
}

/// The columns in as few sets as fit the width. Each set starts with the first column, unless that is wide.
#let column-sets(columns, room) = {
  let first = if columns.first().least < room / 3 { (0,) } else { () }
  let sets = (first,)
  for index in range(first.len(), columns.len()) {
    let grown = sets.last() + (index,)
    if sets.last() != first and grown.map(index => columns.at(index).least).sum() > room {
      sets.push(first + (index,))
    } else { sets.last() = grown }
  }
  sets
}

#let folded(c, element, columns, count, note) = {
  let (rows, all) = (element.rows, range(columns.len()))
  let widths = widths(columns, (c.width - gutter * (count - 1)) / count)
  let band = if rows.len() <= count * folding.longest-band { rows.len() } else { count * folding.band }
  for rows in rows.chunks(band) {
    let parts = rows.chunks(calc.ceil(rows.len() / count))
    let tables = parts.map(rows => drawn(c, element, rows, all, widths, padding.usual, note))
    block(above: gutter * 0.6, breakable: false, grid(columns: (1fr,) * count, column-gutter: gutter, ..tables))
  }
}

/// Whether its words fit the width without being broken.
#let fits(c, element) = total(extents(c + (size: c.least), element, padding.tight), "least") <= c.width

/// With `fills`, it takes the whole width however little it holds.
#let table-of(c, element, note: none, fills: false) = {
  set text(style: "normal")
  set par(leading: 0.27em)
  let (c, pad) = (c + (size: table-size(c)), padding.usual)
  let columns = extents(c, element, pad)
  let natural = total(columns, "whole")
  let count = calc.min(calc.floor((c.width + gutter) / (natural + gutter)), folding.most-columns)
  if count > 1 and element.rows.len() >= folding.least-rows and element.may_fold {
    return folded(c, element, columns, calc.min(count, calc.floor(element.rows.len() / 5)), note)
  }
  // Smaller type and less padding, where words would not fit, or where that keeps each row on one line.
  let shrunk = (natural - 2 * padding.usual * columns.len()) * (c.least / c.size) + 2 * padding.snug * columns.len()
  if natural > c.width and shrunk <= c.width * 1.06 {
    (c.size, pad) = (c.least, padding.snug)
    columns = extents(c, element, pad)
  }
  if total(columns, "least") > c.width {
    (c.size, pad) = (c.least, padding.tight)
    columns = extents(c, element, pad)
  }
  // Words are hyphenated where one alone is too wide.
  set text(hyphenate: true) if columns.any(column => column.least > c.width * 0.6)
  columns = columns.map(column => column + (least: calc.min(column.least, c.width * 0.6)))
  let room = if fills or natural > c.width * narrow { c.width } else { calc.max(natural * 1.2, c.width * narrow) }
  for shown in column-sets(columns, room) {
    let widths = widths(shown.map(index => columns.at(index)), room)
    block(above: gutter * 0.6, breakable: may-part(c, element), drawn(
      c,
      element,
      element.rows,
      shown,
      widths,
      pad,
      note,
    ))
  }
}

/// Small tables, in rows of as many as fit. `draw` takes an item and the context of its place.
#let side-by-side(c, items, draw) = {
  let place-for(count) = (c.width - gutter * (count - 1)) / count
  // A line or two may break for the sake of a neighbor.
  let needs = items.map(item => natural-width(c, item.last()) * 0.88)
  let count = if items.len() not in (2, 4) and needs.all(need => need <= place-for(3) * 0.88) { 3 } else { 2 }
  let rows = ()
  for (item, need) in items.zip(needs) {
    let is-narrow = need <= place-for(count)
    if is-narrow and rows != () and rows.last().is-narrow and rows.last().items.len() < count {
      rows.last().items.push(item)
    } else { rows.push((is-narrow: is-narrow, items: (item,))) }
  }
  for row in rows {
    v(1.15em, weak: true)
    if row.items.len() == 1 and not (row.is-narrow and rows.any(row => row.items.len() > 1)) {
      draw(row.items.first(), c)
    } else {
      let cells = row.items.map(item => draw(item, c + (width: place-for(count))))
      block(breakable: false, grid(columns: (1fr,) * count, column-gutter: gutter, ..cells))
    }
  }
}
