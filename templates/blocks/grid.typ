// Rows and columns to read or fill in: logs, inventories, two-way tables.
#import "/lib/marks.typ": bounded, fillable, words-of, tick, line-pitch
#import "/lib/native.typ": measure
#import "/lib/type.typ": measured, label-text, small-size

/// Paragraphs side by side start level; shorter cells are centered on each other.
#let is-prose(row) = row.len() > 1 and row.all(words => words-of(words).len() > 50)

/// Whether it has cells to write in.
#let has-blanks(b) = b.lines != none or (not b.checks and (b.cells.len() < b.down.len() or b.cells.any(row => row.len() < b.columns or "" in row)))

#let body(b, c, height, draw) = {
  let has-stubs = b.down != () or b.numbered or b.corner != none
  let stub(row) = if row < b.down.len() { b.down.at(row) } else if b.numbered { str(row + 1) }
  let widths = if b.widths == none { (1fr,) * b.columns } else { b.widths.map(share => if "mm" in share { share.mm * 1mm } else { share.weight * 1fr }) }
  let stub-width = calc.min(c.width * 0.36, calc.max(7mm, ..(b.down + (b.corner,)).map(words => measure(label-text(c, words)).width + 3.4mm)))
  let heads = if b.across != () or (has-stubs and b.corner != none) { (if has-stubs { (b.corner,) } else { () }) + b.across + (none,) * (b.columns - b.across.len()) }
  let head(words) = if words != none { bounded(label-text(c, words, size: small-size(c))) }

  let cell(row, column, tall) = {
    let words = b.cells.at(row, default: ()).at(column, default: "")
    if words != "" { return table.cell(align: if is-prose(b.cells.at(row)) { top + if b.align == "center" { center } else { start } } else { auto }, inset: (x: 1.5mm, y: 1.3mm + (tall - line-pitch(c)) / 2), bounded(words)) }
    let name = words-of(b.down.at(row, default: row + 1)) + if b.columns > 1 or b.across != () { ", " + words-of(b.across.at(column, default: column + 1)) }
    table.cell(inset: 0mm, if b.checks { block(width: 100%, height: tall, align(center + horizon, tick(c, name: name))) } else { fillable("write:1", name, block(width: 100%, height: tall)) })
  }
  let laid(count, tall) = table(
    columns: (if has-stubs { (stub-width,) } else { () }) + widths,
    inset: (x: 1.5mm, y: 1.3mm),
    align: (x, y) => horizon + if (b.numbered and x == 0) or b.align == "center" or (b.checks and (x > 0 or not has-stubs)) { center } else { start },
    fill: (x, y) => if not c.mono and ((y == 0 and heads != none) or (x == 0 and has-stubs)) { c.ink.tint },
    stroke: (_, y) => (rest: 0.45pt + c.ink.rule, top: if y == 1 and heads != none { 0.8pt + c.ink.accent } else { 0.45pt + c.ink.rule }),
    ..if heads != none { (table.header(..heads.map(head)),) },
    ..range(count).map(row => (if has-stubs { (bounded(label-text(c, stub(row))),) } else { () }) + range(b.columns).map(column => cell(row, column, tall))).join(),
  )
  set table.cell(breakable: false)
  let (count, tall) = (calc.max(b.cells.len(), b.down.len()) + if b.lines == none { 0 } else { b.lines }, line-pitch(c))
  if height != none {
    let slack(count) = calc.max(0mm, height - measured(c, laid(count, tall), width: c.width).height)
    if b.lines != none and b.fill > 0 { count += calc.floor(slack(count) / (tall + 0.5mm)) }
    tall += calc.min(slack(count) / count, if c.reflow and not has-blanks(b) { 9mm } else { 1000mm })
  }
  laid(count, tall)
}
