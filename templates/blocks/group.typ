// Blocks in rows and columns.
#import "/lib/measures.typ": for-page, for-type, least-column
#import "field.typ": is-inline

// Between columns and between rows: on the page, and inside a titled group.
#let usual-gaps = (across: 5.5mm, down: 4.5mm)
#let nested-gaps = (across: 4mm, down: 2.6mm)
// A line to write on brings its own space above it.
#let above-line = 0.4mm
// How much a page's spare height may add between its blocks.
#let most-added-gap = 9mm
// Three of a kind stay together in narrower columns than others, since two and one look lopsided.
#let least-third = 36mm
#let widest-divider = 15mm

#let equal-shares(count) = ((weight: 1),) * count
#let fill-of(item) = item.at("fill", default: 0)

/// Each share is a width, `(mm: 45)`, or a weight in what those leave, `(weight: 2)`.
#let widths(shares, total) = {
  let fixed = shares.map(share => share.at("mm", default: 0) * 1mm).sum()
  let weights = shares.map(share => share.at("weight", default: 0)).sum()
  shares.map(share => if "mm" in share { share.mm * 1mm } else {
    calc.max(1mm, (total - fixed) * share.weight / weights)
  })
}

/// On a small page, columns give way until those that are left are wide enough.
#let column-widths(shares, c, gap) = {
  let widths-of(shares) = widths(shares, c.width - gap * (shares.len() - 1))
  let are-equal(shares) = shares.dedup().len() == 1
  let is-cramped(shares) = {
    let least = for-type(c, if shares.len() == 3 and are-equal(shares) { least-third } else { least-column })
    if c.large and widths-of(shares).sum() > c.width { return true }
    widths-of(shares).zip(shares).any(((width, share)) => "weight" in share and width < least)
  }
  while c.reflow and shares.len() > 1 and is-cramped(shares) {
    shares = if shares.len() == 4 { equal-shares(2) } else if are-equal(shares) { shares.slice(1) } else {
      equal-shares(1)
    }
  }
  widths-of(shares)
}

/// On a small page, a picture's column narrows as much as its height shrinks. In large print, others widen.
#let shares-of(item, c) = {
  let widened(share) = if "mm" in share { (mm: for-type(c, share.mm)) } else { share }
  if not c.reflow or item.blocks.len() != item.columns.len() { return item.columns.map(widened) }
  let narrowed((share, inner)) = {
    let is-picture = inner.kind == "figure" and inner.blocks == ()
    if "mm" in share and is-picture { (mm: for-page(c, share.mm)) } else { widened(share) }
  }
  item.columns.zip(item.blocks).map(narrowed)
}

/// Rows of cells, each with its block and its width.
#let rows-of(blocks, columns, gap) = {
  let (rows, used) = ((), columns.len())
  for item in blocks {
    let span = calc.min(item.at("span", default: 1), columns.len())
    if used + span > columns.len() {
      rows.push(())
      used = 0
    }
    rows.last().push((item: item, width: columns.slice(used, used + span).sum() + gap * (span - 1)))
    used += span
  }
  rows
}

/// A picture in a slim column only divides the others, and has no use once they stand below each other.
#let without-dividers(item, c) = {
  let cells = rows-of(item.blocks, widths(item.columns, c.width), 0mm).sum(default: ())
  cells.filter(cell => cell.item.kind != "figure" or cell.width > widest-divider).map(cell => cell.item)
}

#let is-line(cell, c) = {
  let item = (fill: 0, height: none, frame: false) + cell.item
  not item.frame and (item.kind == "rating" or item.kind == "field" and is-inline(item, c + (width: cell.width)))
}

/// The rows, the gap before each, and the gap between columns.
#let plan(item, c) = {
  let (across, down) = if c.nested { nested-gaps } else { usual-gaps }
  down *= c.zoom
  if item.gap != none { (across, down) = (item.gap * 1mm,) * 2 }
  let columns = column-widths(shares-of(item, c), c, across)
  let blocks = if c.large and columns.len() < item.columns.len() { without-dividers(item, c) } else { item.blocks }
  let rows = rows-of(blocks, columns, across)
  // Where columns gave way, a block left alone in its row takes all of it.
  if c.reflow { rows = rows.map(row => if row.len() == 1 { (row.first() + (width: c.width),) } else { row }) }
  let gap-before((index, row)) = {
    if index == 0 { 0mm } else if item.gap == none and row.all(cell => is-line(cell, c)) { above-line } else { down }
  }
  (rows, rows.enumerate().map(gap-before), across)
}

/// Whether the blocks all stand one below another.
#let is-stack(rows, c) = rows.all(row => row.len() == 1 and row.first().width == c.width)

#let row-heights(rows, c, draw) = {
  let height-of(cell) = draw(cell.item, c + (flowing: false, width: cell.width), measuring: true)
  rows.map(row => calc.max(..row.map(height-of)))
}

#let height(item, c, draw) = {
  let (rows, gaps, _) = plan(item, c)
  (row-heights(rows, c, draw) + gaps).sum(default: 0mm)
}

#let body(item, c, height, draw) = {
  let (rows, gaps, across) = plan(item, c)
  if rows == () { return }
  if height == none and is-stack(rows, c) {
    return rows.zip(gaps).map(((row, gap)) => v(gap, weak: true) + draw(row.first().item, c)).join()
  }

  let heights = row-heights(rows, c, draw)
  let slack = if height == none { 0mm } else { calc.max(0mm, height - heights.sum() - gaps.sum()) }
  let weights = rows.map(row => calc.max(..row.map(cell => fill-of(cell.item))))
  if weights.sum() == 0 and fill-of(item) > 0 { weights = weights.map(_ => 1) }
  if weights.sum() == 0 and "top" in item and rows.len() > 1 {
    gaps = gaps.map(gap => if gap > 1mm { gap + calc.min(slack / (rows.len() - 1), most-added-gap) } else { gap })
  }
  for (row, natural, weight, gap) in rows.zip(heights, weights, gaps) {
    let tall = if weight > 0 { natural + slack * weight / weights.sum() } else if row.len() > 1 { natural }
    let cells = row.map(cell => draw(cell.item, c + (flowing: false, width: cell.width), height: tall))
    v(gap, weak: true)
    if row.len() == 1 {
      cells.first()
    } else {
      block(breakable: false, grid(columns: row.map(cell => cell.width), column-gutter: across, ..cells))
    }
  }
}
