// Options to tick, and lists.
#import "/lib/marks.typ": tick, tick-size, ruled, line-pitch, bounded
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": measured, label-text

#let bullet(c) = sym.zws + box(move(dy: -0.12em, outline(c.theme.tick, c.size * 0.36, c.size * 0.36, stroke: none, fill: c.ink.second)))

/// Marked items in as many columns as suit them, read downward. `none` is a blank to write in.
#let arrange(b, c, height, marks, items, mark-width, drop) = {
  let widest = calc.max(24mm, ..items.map(item => measured(c, item).width)) + mark-width + 5mm
  let fitting = clamp(calc.floor((c.width + 3mm) / widest), 1, 4)
  let count = if b.columns == none { fitting } else if c.reflow { calc.min(b.columns, calc.max(fitting, calc.floor(c.width / 44mm))) } else { b.columns }
  let rows = calc.ceil(items.len() / count)
  count = if b.columns == none { calc.ceil(items.len() / rows) } else { count }
  let width = (c.width - 3mm * (count - 1)) / count - mark-width
  let cell(index) = if index < items.len() {
    let item = items.at(index)
    let words = if item == none { ruled(c, width, 7mm) } else { bounded(pad(top: drop, align(start, item))) }
    block(breakable: false, grid(columns: (mark-width, width), align: start + if item == none { bottom } else { top }, marks.at(index), words))
  }
  let indexes(row) = range(count).map(column => column * rows + row)
  let cells = range(rows).map(row => indexes(row).map(cell)).join()
  // Beside a blank, the marks line up with its mark.
  let level(_, row) = if indexes(row).any(index => items.at(index, default: "") == none) { bottom } else { top }
  let laid(gap) = grid(columns: (1fr,) * count, align: level, column-gutter: 3mm, row-gutter: gap, ..cells)
  let gap = 1.4mm * c.zoom
  if height != none and b.fill > 0 and rows > 1 {
    gap += clamp((height - measured(c, laid(gap), width: c.width).height) / (rows - 1), 0mm, 6mm)
  }
  laid(gap)
}

#let body(b, c, height, draw) = {
  let items = b.options + (none,) * if b.write_in == none { 0 } else { b.write_in }
  let marks = range(items.len()).map(index => tick(c, ticked: index in b.picked, name: items.at(index)))
  if not b.inline { return arrange(b, c, height, marks, items, tick-size(c) + 1.6mm, calc.max(0mm, tick-size(c) / 2 - c.size * 0.43)) }
  set par(leading: 1.3mm)
  let option((mark, item)) = {
    let words = if item == none { box(baseline: 0.2em, ruled(c, 28mm, 5.5mm)) } else { item }
    let whole = box(baseline: 0.95mm, mark) + sym.wj + h(1.2mm) + sym.wj + words
    if measured(c, whole).width < c.width { box(whole) } else { whole }
  }
  marks.zip(items).map(option).join(h(2.4mm, weak: true) + " ")
}

#let list-body(b, c, height, draw) = {
  if b.inline and b.numbered { return b.items.enumerate(start: 1).map(((n, item)) => label-text(c, str(n)) + sym.space.nobreak + item).join(h(0.6em) + " ") }
  if b.inline { return b.items.join(text(fill: c.ink.second, weight: "bold", sym.space.nobreak + "/ ")) }
  let marks = range(b.items.len()).map(index => if b.numbered { label-text(c, str(index + 1)) } else { bullet(c) })
  arrange(b, c, height, marks, b.items, if b.numbered { measure(marks.last()).width + 2mm } else { 3.2mm }, 0mm)
}
