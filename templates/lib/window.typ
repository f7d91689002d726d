// A sheet to lay over an open booklet. It has a hole the size of one entry, and boxes to note the next one in.
#import "marks.typ": bounded, rule-stroke
#import "masthead.typ": masthead
#import "measures.typ": for-type
#import "native.typ": measure
#import "sheet.typ": bordered, compact-share
#import "type.typ": heading-of, hint-text, label-text

#let between-parts = 5mm
// The hole is this much larger than an entry, so that it is easy to place.
#let slack = 1mm
#let note-box = (width: 17mm, height: 9mm)
#let (fewest-note-rows, most-note-rows) = (1, 3)
#let map-cell = (width: 7mm, height: 4.6mm)

/// Where each letter lies on a page, since the sheet hides them.
#let page-map(c, window) = grid(
  columns: (for-type(c, map-cell.width),) * window.columns,
  rows: for-type(c, map-cell.height),
  stroke: 0.4pt + c.ink.rule,
  align: center + horizon,
  ..window.letters.map(letter => label-text(c, letter, size: c.least)),
)

#let hole(c, window) = block(
  width: window.width * 1mm + slack,
  height: window.height * 1mm + slack,
  radius: 1.5mm,
  stroke: (paint: c.ink.text, thickness: 0.7pt, dash: "dashed"),
  align(center + horizon, hint-text(c, c.labels.window-cut)),
)

/// A sequence's title over `rows` of boxes.
#let note-boxes(c, title, rows) = block(breakable: false, above: 3mm, {
  let columns = calc.floor(c.width / for-type(c, note-box.width))
  label-text(c, title) + v(1.2mm)
  grid(columns: (1fr,) * columns, rows: (note-box.height,) * rows, stroke: rule-stroke(c), ..([],) * (columns * rows))
})

#let window-sheet(c, window) = bordered(c, c => context {
  let steps = (c.labels.prepare-window, c.labels.window-use).join(" ")
  let head = {
    masthead(c, window.title, none, scale: compact-share)
    v(between-parts)
    grid(
      columns: (1fr, auto),
      column-gutter: between-parts,
      bounded(steps), page-map(c, window),
    )
  }
  let notes(rows) = {
    block(sticky: true, heading-of((title: c.labels.window-next, hint: c.labels.window-note), c))
    window.sequences.map(title => note-boxes(c, title, rows)).join()
  }
  let spare(rows) = {
    c.tall - measure(block(width: c.width, head + hole(c, window) + notes(rows))).height - 2 * between-parts
  }
  let rows = range(most-note-rows, fewest-note-rows, step: -1).find(rows => spare(rows) > 0mm)
  if rows == none { rows = fewest-note-rows }
  // The more paper lies around the hole, the more it hides.
  let gap = between-parts + calc.max(0mm, spare(rows) / 2 - 0.5mm)
  set text(size: c.size)
  head + v(gap) + align(center, hole(c, window)) + v(gap, weak: true) + notes(rows)
})
