// Blocks in rows and columns.
#import "field.typ": is-inline

// On a small page, a column narrower than this gives way.
#let least-column = 44mm
// Three of a kind stay together a little longer, since two and one look lopsided.
#let least-third = 36mm

#let widths(shares, total) = {
  let fixed = shares.map(share => share.at("mm", default: 0) * 1mm).sum()
  let weights = shares.map(share => share.at("weight", default: 0)).sum()
  shares.map(share => if "mm" in share { share.mm * 1mm } else { calc.max(1mm, (total - fixed) * share.weight / weights) })
}

#let column-widths(shares, c, gap) = {
  let of(shares) = widths(shares, c.width - gap * (shares.len() - 1))
  let least(shares) = if shares.len() == 3 and shares.dedup().len() == 1 { least-third } else { least-column }
  let is-cramped(shares) = of(shares).zip(shares).any(((width, share)) => "weight" in share and width < least(shares))
  // Short fields stand side by side even on a small page, so only a wide group gives way.
  while c.reflow and shares.len() > 1 and is-cramped(shares) {
    shares = if shares.dedup().len() == 1 and shares.len() != 4 { shares.slice(1) } else if shares.len() == 4 { ((weight: 1),) * 2 } else { ((weight: 1),) }
  }
  of(shares)
}

/// On a small page, a picture's column narrows as much as its height shrinks.
#let shares-of(b, c) = b.columns.enumerate().map(((index, share)) => {
  let is-picture(cell) = cell.kind == "figure" and cell.blocks == ()
  let narrows = c.reflow and "mm" in share and b.blocks.len() == b.columns.len() and is-picture(b.blocks.at(index))
  if narrows { (mm: share.mm * calc.min(1, c.tall / 240mm)) } else { share }
})

/// Rows of cells, each with its block and its width.
#let rows-of(blocks, columns, gap) = {
  let (rows, used) = ((), columns.len())
  for b in blocks {
    let span = calc.min(b.at("span", default: 1), columns.len())
    if used + span > columns.len() {
      rows.push(())
      used = 0
    }
    rows.last().push((b: b, width: columns.slice(used, used + span).sum() + gap * (span - 1)))
    used += span
  }
  rows
}

#let is-line(b, c) = b.kind == "field" and not b.at("frame", default: false) and is-inline((fill: 0, height: none) + b, c)

/// The rows, the gap before each, and the gap between columns.
#let plan(b, c) = {
  let usual = if c.nested { 2.6mm } else { 4.5mm } * c.zoom
  let (across, down) = if b.gap == none { (if c.nested { 4mm } else { 5.5mm }, usual) } else { (b.gap * 1mm,) * 2 }
  let rows = rows-of(b.blocks, column-widths(shares-of(b, c), c, across), across)
  // Where columns gave way, a block left alone in its row takes all of it.
  if c.reflow { rows = rows.map(row => if row.len() == 1 { (row.first() + (width: c.width),) } else { row }) }
  // A line to write on brings its own space above it.
  let gaps = rows.enumerate().map(((index, row)) => {
    if index == 0 { 0mm } else if b.gap == none and row.all(cell => is-line(cell.b, c + (width: cell.width))) { 0.4mm } else { down }
  })
  (rows, gaps, across)
}

/// Whether the blocks all stand one below another.
#let is-stack(rows, c) = rows.all(row => row.len() == 1 and row.first().width == c.width)

#let row-heights(rows, c, draw) = rows.map(row => calc.max(..row.map(cell => draw(cell.b, c + (flowing: false, width: cell.width), measuring: true))))

#let height(b, c, draw) = {
  let (rows, gaps, _) = plan(b, c)
  (row-heights(rows, c, draw) + gaps).sum(default: 0mm)
}

#let body(b, c, height, draw) = {
  let (rows, gaps, across) = plan(b, c)
  if rows == () { return }
  if height == none and is-stack(rows, c) {
    return rows.zip(gaps).map(((row, gap)) => v(gap, weak: true) + draw(row.first().b, c)).join()
  }

  let fixed = c + (flowing: false)
  let heights = row-heights(rows, c, draw)
  let weights = rows.map(row => calc.max(..row.map(cell => cell.b.at("fill", default: 0))))
  let slack = if height == none { 0mm } else { calc.max(0mm, height - heights.sum() - gaps.sum()) }
  if weights.sum() == 0 and b.at("fill", default: 0) > 0 { weights = weights.map(_ => 1) }
  if weights.sum() == 0 and "top" in b and rows.len() > 1 {
    gaps = gaps.map(gap => if gap > 1mm { gap + calc.min(slack / (rows.len() - 1), 9mm) } else { gap })
  }
  for (row, natural, weight, gap) in rows.zip(heights, weights, gaps) {
    let tall = natural + if weight > 0 { slack * weight / weights.sum() } else { 0mm }
    let drawn(cell) = draw(cell.b, fixed + (width: cell.width), height: if weight > 0 or row.len() > 1 { tall })
    v(gap, weak: true)
    if row.len() == 1 { drawn(row.first()) } else { block(breakable: false, grid(columns: row.map(cell => cell.width), column-gutter: across, ..row.map(drawn))) }
  }
}
