// Blocks in one column or in two of equal height, from page to page. Call these inside `context`.
// `c.columns` says how many there are.
#import "flow.typ": draw, leads-in
#import "measures.typ": for-type, rounding

#let gutter = 8mm
// The space above a piece, in ems.
#let spaces = (heading: 1.5, under-heading: 0.55, paragraph: 0.65, block: 1.0)
// A short column's spaces may grow by this share, to end level with its neighbor.
#let most-stretch = 0.7

#let width-among(c, count) = (c.width - gutter * (count - 1)) / count
#let column-width(c) = width-among(c, c.columns)

/// `c` with two columns if each is at least this wide, and else with one.
#let in-columns(c, least) = c + (columns: if width-among(c, 2) >= for-type(c, least) { 2 } else { 1 })

/// A text's headings, paragraphs and lists, each as a text of its own.
#let passages(item) = item.elements.map(element => item + (elements: (element,)))

#let is-plain(item) = ("title", "hint", "tag").all(key => item.at(key, default: none) == none) and not item.frame
#let is-heading(item) = item.kind == "text" and item.elements.len() == 1 and item.elements.first().kind == "heading"

/// The blocks in the smallest pieces between which a column may end.
#let pieces-of(blocks) = {
  let split(item) = {
    let item = (frame: false, ticks: ()) + item + (fill: 0)
    if not is-plain(item) or item.ticks != () { return (item,) }
    if item.kind == "text" { passages(item) } else if item.kind == "group" { pieces-of(item.blocks) } else { (item,) }
  }
  blocks.map(split).sum(default: ())
}

#let space-between(before, item) = {
  if before == none { return 0 }
  if is-heading(item) { return spaces.heading }
  if is-heading(before) { return spaces.under-heading }
  if item.kind == "text" and before.kind == "text" { spaces.paragraph } else { spaces.block }
}

/// Each piece with its context and the space above it. Under a text's headings, blocks have quieter ones.
#let spaced(pieces, c) = {
  let quiet = c + (nested: true, level: c.level + 1)
  let (before, is-under-heading, all) = (none, false, ())
  for item in pieces {
    is-under-heading = is-under-heading or is-heading(item)
    let own = if is-under-heading and item.kind != "text" { quiet } else { c }
    all.push((item: item, c: own, space: space-between(before, item) * c.size))
    before = item
  }
  all
}

/// The pieces with their heights, in runs that stay together: a heading or lead-in, and what it leads to.
#let runs-of(pieces, c) = {
  let (runs, is-open) = ((), false)
  for piece in spaced(pieces, c + (width: column-width(c), reflow: true)) {
    piece.height = draw(piece.item, piece.c, measuring: true)
    if is-open { runs.last().push(piece) } else { runs.push((piece,)) }
    is-open = leads-in(piece.item)
  }
  runs
}

#let height-of(runs) = {
  let pieces = runs.sum(default: ())
  if pieces == () { 0mm } else { pieces.map(piece => piece.space + piece.height).sum() - pieces.first().space }
}

/// Two columns that hold these runs, as level as they can be.
#let balanced(runs) = {
  let taller(count) = calc.max(height-of(runs.slice(0, count)), height-of(runs.slice(count)))
  let count = range(runs.len(), 0, step: -1).sorted(key: taller).at(0, default: 0)
  (runs.slice(0, count), runs.slice(count))
}

/// The columns of each page, given the room on the `first` and on `later` ones; none if a piece is too tall.
#let column-pages(pieces, c, first, later) = {
  let columns = ((),)
  let room-in(column) = if column <= c.columns { first } else { later }
  for run in runs-of(pieces, c) {
    if height-of(columns.last() + (run,)) > room-in(columns.len()) { columns.push(()) }
    if height-of((run,)) > room-in(columns.len()) { return none }
    columns.last().push(run)
  }
  if c.columns == 1 { columns.chunks(1) } else { columns.chunks(2).map(pair => balanced(pair.sum())) }
}

#let drawn-column(runs, height) = {
  let pieces = runs.sum(default: ())
  let spaces = pieces.slice(calc.min(1, pieces.len())).map(piece => piece.space).sum(default: 0mm)
  let needed = (height - height-of(runs) - rounding) / calc.max(spaces, rounding)
  // A column that cannot reach the height keeps its usual spaces.
  let stretch = if needed <= most-stretch { calc.max(0, needed) } else { 0 }
  for (index, piece) in pieces.enumerate() {
    if index > 0 { v(piece.space * (1 + stretch)) }
    draw(piece.item, piece.c)
  }
}

/// One page of `column-pages`. Its columns reach the foot of the `room` if they nearly do.
#let drawn-page(c, columns, room) = {
  let tallest = calc.max(..columns.map(height-of))
  let height = if calc.min(..columns.map(height-of)) > room * 0.92 { room } else { tallest }
  grid(columns: (column-width(c),) * c.columns, column-gutter: gutter, ..columns.map(runs => drawn-column(
      runs,
      height,
    )))
}

/// Where columns cannot be balanced, the pieces run on, and a long one breaks wherever its column ends.
#let running(pieces, c) = {
  let drawn = for piece in spaced(pieces, c + (width: column-width(c), reflow: true, flowing: true)) {
    v(piece.space, weak: true) + draw(piece.item, piece.c)
  }
  if c.columns == 1 { drawn } else { columns(c.columns, gutter: gutter, drawn) }
}
