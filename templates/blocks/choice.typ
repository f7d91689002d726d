// Options to tick, and lists.
#import "/lib/marks.typ": bounded, line-pitch, ruled, tick, tick-size
#import "/lib/measures.typ": for-type, least-column, least-line-pitch
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": label-text, measured
#import "/lib/written.typ": entry-of, is-marked

#let (between-columns, most-columns) = (3mm, 4)
// A column is at least as wide as this, and this much wider than its longest entry.
#let (least-entry, beside-entry) = (24mm, 5mm)
// Between rows, and how much more with `fill`.
#let (between-rows, most-fill-gap) = (1.4mm, 6mm)
#let (after-tick, after-number, bullet-width) = (1.6mm, 2mm, 3.2mm)
#let inline-blank = (width: 28mm, height: 5.5mm)

/// The line of the option with this index, which is one to write in.
#let write-in(item, c, index, width, height) = {
  ruled(c, width, height, entry: entry-of(item), nth: index - item.options.len())
}

#let bullet(c) = {
  let side = c.size * 0.36
  sym.zws + box(move(dy: -0.12em, outline(c.theme.tick, side, side, stroke: none, fill: c.ink.second)))
}

/// How many columns and rows these entries take.
#let shape-of(item, c, entries, mark-width) = {
  let widest = calc.max(least-entry, ..entries.map(entry => measured(c, entry).width)) + mark-width + beside-entry
  let fitting = clamp(calc.floor((c.width + between-columns) / widest), 1, most-columns)
  let columns = if item.columns == none { fitting } else { item.columns }
  if c.reflow { columns = calc.min(columns, calc.max(fitting, calc.floor(c.width / for-type(c, least-column)))) }
  let rows = calc.ceil(entries.len() / columns)
  (if item.columns == none { calc.ceil(entries.len() / rows) } else { columns }, rows)
}

/// Marked entries in as many columns as suit them, read downward. `none` is a blank to write in.
/// `drop` lowers an entry's words to the middle of its mark.
#let arrange(item, c, height, marks, entries, mark-width, drop) = {
  let (columns, rows) = shape-of(item, c, entries, mark-width)
  let width = (c.width - between-columns * (columns - 1)) / columns - mark-width
  let cell(index) = if index < entries.len() {
    let entry = entries.at(index)
    let (words, level) = if entry == none {
      (write-in(item, c, index, width, if c.large { line-pitch(c) } else { least-line-pitch }), bottom)
    } else {
      (bounded(pad(top: drop, align(start, entry))), top)
    }
    block(breakable: false, grid(
      columns: (mark-width, width),
      align: start + level,
      marks.at(index), words,
    ))
  }
  let indexes(row) = range(columns).map(column => column * rows + row)
  let cells = range(rows).map(row => indexes(row).map(cell)).join()
  // Beside a blank, the marks line up with its mark.
  let level(_, row) = if indexes(row).any(index => entries.at(index, default: "") == none) { bottom } else { top }
  let laid-out(gap) = {
    grid(columns: (1fr,) * columns, align: level, column-gutter: between-columns, row-gutter: gap, ..cells)
  }
  let gap = between-rows * c.zoom
  if height != none and item.fill > 0 and rows > 1 {
    gap += clamp((height - measured(c, laid-out(gap), width: c.width).height) / (rows - 1), 0mm, most-fill-gap)
  }
  laid-out(gap)
}

/// Options that run on like a sentence.
#let inline-options(item, c, marks, options) = {
  set par(leading: 1.3mm)
  let drawn((index, (mark, option))) = {
    let blank = if option == none { box(baseline: 0.2em, write-in(item, c, index, ..inline-blank.values())) }
    let whole = box(baseline: 0.95mm, mark) + sym.wj + h(1.2mm) + sym.wj + if option == none { blank } else { option }
    if measured(c, whole).width < c.width { box(whole) } else { whole }
  }
  marks.zip(options).enumerate().map(drawn).join(h(2.4mm, weak: true) + " ")
}

#let body(item, c, height, draw) = {
  let options = item.options + (none,) * if item.write_in == none { 0 } else { item.write_in }
  let is-ticked(index) = index in item.picked or is-marked(item, index)
  let marks = options.enumerate().map(((index, option)) => tick(c, ticked: is-ticked(index), name: option))
  if item.inline { return inline-options(item, c, marks, options) }
  let drop = calc.max(0mm, tick-size(c) / 2 - c.size * 0.43)
  arrange(item, c, height, marks, options, tick-size(c) + after-tick, drop)
}

#let list-body(item, c, height, draw) = {
  let entries = item.items
  let marks = range(entries.len()).map(index => if item.numbered { label-text(c, str(index + 1)) } else { bullet(c) })
  if item.inline and item.numbered {
    marks.zip(entries).map(((number, entry)) => number + sym.space.nobreak + entry).join(h(0.6em) + " ")
  } else if item.inline {
    entries.join(text(fill: c.ink.second, weight: "bold", sym.space.nobreak + "/ "))
  } else {
    let mark-width = if item.numbered { measure(marks.last()).width + after-number } else { for-type(c, bullet-width) }
    arrange(item, c, height, marks, entries, mark-width, 0mm)
  }
}
