// Rows and columns to read or fill in: logs, inventories, two-way tables.
#import "/lib/marks.typ": bounded, fillable, line-pitch, tick, words-of
#import "/lib/measures.typ": cell-padding, endless, for-type, leeway
#import "/lib/native.typ": measure
#import "/lib/type.typ": label-text, measured, small-size, widest-word

// The column of row headings: its least width, the room beside its words, and its largest share of the width.
#let (least-stub, beside-stub, stub-share) = (7mm, 3.4mm, 0.36)
// Cells with more letters than this are paragraphs.
#let longest-phrase = 50
// On a small page, a row that is only read grows by no more than this.
#let most-reflowed-padding = 9mm
// In large print a grid may have a page to itself, and a row to write in grows by no more than this.
#let most-large-padding = 16mm
#let between-parts = 3mm

/// Paragraphs side by side start level; shorter cells are centered on each other.
#let is-prose(row) = row.len() > 1 and row.all(words => words-of(words).len() > longest-phrase)

/// Whether it has cells to write in.
#let has-blanks(item) = {
  if item.lines != none { return true }
  if item.checks { return false }
  item.cells.len() < item.down.len() or item.cells.any(row => row.len() < item.columns or "" in row)
}

/// Whether its rows have headings.
#let has-stubs(item) = item.down != () or item.numbered or item.corner != none

#let stub(item, c, row) = {
  let words = if row < item.down.len() { item.down.at(row) } else if item.numbered { str(row + 1) }
  bounded(label-text(c, words))
}

#let stub-width(item, c) = {
  if not has-stubs(item) { return 0mm }
  let stubs = (..item.down, item.corner).map(words => measure(label-text(c, words)).width + beside-stub)
  calc.min(c.width * stub-share, calc.max(for-type(c, least-stub), ..stubs))
}

/// The width that each column needs for its longest word, or to be written in.
#let least-widths(item, c) = range(item.columns).map(column => {
  let head = widest-word((item.across.at(column, default: none),), label-text.with(c))
  let cells = widest-word(item.cells.map(row => row.at(column, default: none)), word => text(
    size: c.size,
    strong(word),
  ))
  calc.max(line-pitch(c), calc.max(head, cells) + 2 * cell-padding.x + leeway)
})

#let column-widths(item, c) = {
  let width-of(share) = if "mm" in share { share.mm * 1mm } else { share.weight * 1fr }
  let widths = if item.widths == none { (1fr,) * item.columns } else { item.widths.map(width-of) }
  if c.large {
    // Each column gets what it needs, and the rest is shared out as asked.
    let least = least-widths(item, c)
    let spare = calc.max(0mm, c.width - stub-width(item, c) - least.sum())
    let weights = widths.map(width => if type(width) == fraction { width / 1fr } else { 0 })
    if weights.sum() == 0 { weights = widths.map(width => width.mm()) }
    widths = least.zip(weights).map(((width, weight)) => width + spare * weight / weights.sum())
  }
  if has-stubs(item) { (stub-width(item, c), ..widths) } else { widths }
}

/// The grid as narrower ones, where its columns do not all fit in large print.
#let parts-of(item, c) = {
  if not c.large or item.columns == 1 or stub-width(item, c) + least-widths(item, c).sum() <= c.width { return (item,) }
  let part(from, to) = {
    let cut(row) = row.slice(calc.min(from, row.len()), calc.min(to, row.len()))
    let widths = if item.widths != none { cut(item.widths) }
    item + (columns: to - from, across: cut(item.across), cells: item.cells.map(cut), widths: widths)
  }
  let middle = calc.ceil(item.columns / 2)
  parts-of(part(0, middle), c) + parts-of(part(middle, item.columns), c)
}

/// The row of column headings, or none.
#let heads-of(item, c) = {
  if item.across == () and item.corner == none { return }
  let heads = item.across + (none,) * (item.columns - item.across.len())
  if has-stubs(item) { heads.insert(0, item.corner) }
  table.header(..heads.map(words => if words != none { bounded(label-text(c, words, size: small-size(c))) }))
}

#let cell(item, c, row, column, height) = {
  let words = item.cells.at(row, default: ()).at(column, default: "")
  if words != "" {
    let side = if is-prose(item.cells.at(row)) { top + if item.align == "center" { center } else { start } } else {
      auto
    }
    let inset = (x: cell-padding.x, y: cell-padding.y + (height - line-pitch(c)) / 2)
    return table.cell(align: side, inset: inset, bounded(words))
  }
  let name = words-of(item.down.at(row, default: row + 1))
  if item.columns > 1 or item.across != () { name += ", " + words-of(item.across.at(column, default: column + 1)) }
  let blank = if item.checks {
    block(width: 100%, height: height, align(center + horizon, tick(c, name: name)))
  } else {
    fillable("write:1", name, block(width: 100%, height: height))
  }
  table.cell(inset: 0mm, blank)
}

/// The grid with `count` rows, each at least `height` tall.
#let laid-out(item, c, count, height) = {
  let heads = heads-of(item, c)
  let is-stub(column) = column == 0 and has-stubs(item)
  let is-centered(column) = item.align == "center" or if is-stub(column) { item.numbered } else { item.checks }
  let cells-of(row) = {
    if has-stubs(item) { (stub(item, c, row),) }
    range(item.columns).map(column => cell(item, c, row, column, height))
  }
  let rule = 0.45pt + c.ink.rule
  table(
    columns: column-widths(item, c),
    inset: cell-padding,
    align: (column, _) => horizon + if is-centered(column) { center } else { start },
    fill: (column, row) => if not c.mono and ((row == 0 and heads != none) or is-stub(column)) { c.ink.tint },
    stroke: (_, row) => (rest: rule, top: if row == 1 and heads != none { 0.8pt + c.ink.accent } else { rule }),
    ..if heads != none { (heads,) },
    ..range(count).map(cells-of).join(),
  )
}

#let body(item, c, height, draw) = {
  let parts = parts-of(item, c)
  if parts.len() > 1 { return parts.map(part => body(part, c, none, draw)).join(v(between-parts)) }
  set table.cell(breakable: false)
  let count = calc.max(item.cells.len(), item.down.len()) + if item.lines == none { 0 } else { item.lines }
  let row-height = line-pitch(c)
  if height != none {
    let slack(count) = calc.max(0mm, height - measured(c, laid-out(item, c, count, row-height), width: c.width).height)
    if item.lines != none and item.fill > 0 { count += calc.floor(slack(count) / (row-height + 0.5mm)) }
    let most = if c.reflow and not has-blanks(item) { most-reflowed-padding } else if c.large {
      most-large-padding
    } else { endless }
    row-height += calc.min(slack(count) / count, most)
  }
  laid-out(item, c, count, row-height)
}
