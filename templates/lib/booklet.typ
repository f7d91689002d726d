// The pages of a pre-rolled booklet.
#import "flow.typ": draw-all
#import "marks.typ": outer, tick, named, bounded, fine
#import "masthead.typ": plate, cover, credit-line
#import "native.typ": measure
#import "shapes.typ": outline
#import "sheet.typ": shrunk, notes
#import "throws.typ": die, playing-card, value-text, unbroken
#import "type.typ": label-text, hint-text, heading-of, small-size

#let (cell-gap, cell-inset, folio-height) = (1.6mm, 1.7mm, 5mm)

/// The context inside a page's margins.
#let inside(c) = {
  let is-mini = c.page.width < 100mm
  let margin = calc.max(c.page.safe + 0.3mm, if is-mini { 0mm } else { 9mm })
  c + (margin: margin, width: c.page.width - 2 * margin, tall: c.page.height - 2 * margin, size: if is-mini { calc.max(8pt, c.size - 1.5pt) } else { calc.max(8.5pt, c.size - 0.5pt) })
}

/// With `even`, dice that need several lines share them evenly.
#let part(c, shown, even: false) = {
  let fallen = shown.dice.map(thrown => die(c, thrown, named: shown.named))
  if shown.card != none { fallen.push(playing-card(c, shown.card)) }
  if shown.result != none { fallen.push(box(outline("square", (2.1mm * str(shown.result).len() + 4mm), 5.6mm, stroke: none, body: value-text(c, "= " + str(shown.result), 10pt)))) }
  let (gap, name) = (0.8mm, if shown.title != none { label-text(c, shown.title, size: small-size(c)) })
  let throw = { set par(leading: gap); fallen.join(h(gap, weak: true) + sym.zws) }
  if even and name == none and shown.rows == () and fallen.len() > 1 {
    let per-line = calc.max(1, calc.floor((c.width + gap) / (calc.max(..fallen.map(one => measure(one).width)) + gap)))
    let columns = calc.ceil(fallen.len() / calc.ceil(fallen.len() / per-line))
    throw = grid(columns: columns, gutter: gap, ..fallen)
  }
  let rows = shown.rows.map(row => row.text + if row.points != none { " " + box(hint-text(c, row.points)) }).join(linebreak())
  let wide = measure(throw).width + 0.1mm
  let beside(first, second, columns) = grid(columns: columns, column-gutter: 1.8mm, align: horizon, first, second)
  if rows == none {
    if name == none { block(width: 100%, align(center, throw)) } else if measure(name).width + wide + 2mm <= c.width { beside(name, throw, (1fr, wide)) } else { stack(spacing: 1mm, name, throw) }
  } else if c.width - wide > 34mm {
    beside(throw, bounded(if name != none { name + h(0.5em) } + rows), (wide, 1fr))
  } else {
    stack(spacing: 1mm, if name == none { throw } else { beside(throw, name, (wide, 1fr)) }, rows)
  }
}

/// `zoom` enlarges the results, where a page has room to spare.
#let cell(c, entry, width, height: auto, zoom: 1) = {
  let inner = c + (width: width - 2 * cell-inset)
  let letter = box(fill: if not c.mono { c.ink.accent }, stroke: 0.7pt + c.ink.accent, radius: 0.8mm, height: 4.4mm, inset: (x: 1.3mm), align(horizon, {
    label-text(c, entry.place, size: 9.5pt, fill: if c.mono { black } else { white }, top-edge: "cap-height", bottom-edge: "baseline")
  }))
  let pointers = entry.pointers.map(to => box(hint-text(c, to.label + ": ") + label-text(c, to.address, size: small-size(c))))
  let title = if entry.title != none { hint-text(c, entry.title) }
  // Without a title, the pointer takes its place in the first line, if it fits.
  let is-compact = title == none and pointers.len() == 1 and measure(pointers.first()).width + 15mm < inner.width
  let head = grid(columns: (auto, 1fr, auto), column-gutter: 1.5mm, align: horizon, letter, if is-compact { align(end, pointers.first()) } else { bounded(title) }, tick(c))
  let results = block(width: inner.width / zoom, stack(spacing: 1.1mm, ..entry.parts.map(part.with(inner + (width: inner.width / zoom), even: zoom > 1))))
  if zoom > 1 { results = block(width: inner.width, height: measure(results).height * zoom, place(top + left, scale(zoom * 100%, origin: top + left, results))) }
  let body = (if entry.parts != () { results }, if entry.note != none { hint-text(c, entry.note) }).filter(part => part != none)
  let foot = if not is-compact and pointers != () { align(end, pointers.join(h(2mm, weak: true) + " ")) }
  bounded(width: width, height: height, inset: cell-inset, radius: 1.2mm, stroke: 0.5pt + c.ink.rule, {
    // What a cell has to spare goes above and below its results.
    let spring = if height != auto { v(1fr) }
    head + spring
    for part in body { v(1.1mm) + block(width: 100%, part) }
    spring
    if foot != none { v(1.4mm) + block(width: 100%, foot) }
  })
}

#let cell-width(c, columns) = (c.width - cell-gap * (columns - 1)) / columns

/// Reports how many rows of entries fit a page in one to six columns.
#let measure-entries(c, entries) = context {
  let has-text = entries.any(entry => entry.parts.any(shown => shown.rows != ()))
  let pointers = entries.map(entry => entry.pointers).join().map(to => measure(label-text(c, to.label + ": " + to.address, size: small-size(c))).width)
  let least = calc.max(if has-text { 38mm } else { 28mm }, ..pointers.map(width => width + 2 * cell-inset))
  let rows(columns) = {
    let width = cell-width(c, columns)
    if width < least and columns > 1 { return 0 }
    calc.floor((c.tall - folio-height + cell-gap) / (calc.max(..entries.map(entry => measure(cell(c, entry, width)).height)) + cell-gap))
  }
  metadata((rows: range(1, 7).map(rows)))
}

#let entries-page(c, entries, number, columns, width, height, zoom) = {
  grid(columns: columns, gutter: cell-gap, ..entries.map(entry => cell(c, entry, width, height: height, zoom: zoom)))
  place(bottom + outer(c, number), label-text(c, str(number), size: 12pt, bottom-edge: "baseline"))
}

/// Every cell has one size, so that its size tells nothing.
#let entries-pages(c, booklet) = context {
  let rows = calc.ceil(calc.max(..booklet.pages.map(array.len)) / booklet.columns)
  let (width, height) = (cell-width(c, booklet.columns), (c.tall - folio-height + cell-gap) / rows - cell-gap)
  let entries = booklet.pages.join()
  // Text needs a fair measure; dice alone need less.
  let least = if entries.any(entry => entry.parts.any(shown => shown.rows != ())) { 48mm } else { 24mm }
  let fits(zoom) = width / zoom >= least and entries.all(entry => measure(cell(c, entry, width, zoom: zoom)).height <= height - 1mm)
  let zoom = (1.7, 1.5, 1.3, 1.15).find(fits)
  let drawn((index, entries)) = entries-page(c, entries, index + 2, booklet.columns, width, height, if zoom == none { 1 } else { zoom })
  booklet.pages.enumerate().map(drawn).join(pagebreak())
}

/// `body` at the largest size that leaves `spare`, and `rest` in what it leaves.
#let fitted(c, spare, body, rest) = context {
  let height-at(c) = measure(block(width: c.width, text(size: c.size, body(c)))).height
  let fitting = shrunk(c, c.tall - spare, height-at)
  if fitting == none { return metadata((proof: (over: (height-at(c + (size: 8pt)) + spare - c.tall).mm()))) }
  rest(block(width: c.width, text(size: fitting.size, body(fitting))), c.tall - height-at(fitting))
}

#let front-cover(c, booklet) = context {
  let title = plate(c, c.width * 0.84, booklet.title, if c.width < 90mm { 15pt } else { 28pt }, above: c.game.title)
  let steps = (c.labels.booklet-start, c.labels.booklet-read, c.labels.booklet-empty)
  let body(c) = stack(
    spacing: 2mm,
    ..if booklet.hint != none { (booklet.hint,) },
    draw-all(((kind: "list", title: if c.width > 90mm { c.labels.how-to-use }, items: steps, numbered: true, columns: 1, inline: false),), c),
    block(width: 100%, stroke: (top: 0.5pt + c.ink.rule), inset: (top: 1.6mm), label-text(c, c.labels.seed + " ") + strong(unbroken(booklet.seed))),
    fine(c, c.labels.make-again + ": " + text(font: ("Courier Prime", "DejaVu Sans"), fill: c.ink.text, unbroken(booklet.command))),
  )
  fitted(c, measure(title).height + 3mm, body, (words, room) => cover(c, c.width, room - 3mm, title) + v(2.9mm) + words)
}

#let back-cover(c, booklet) = {
  let sequence(c, declared) = {
    let starts = declared.starts.map(start => start.label + ": " + label-text(c, start.address))
    (kind: "choice", title: declared.title, instruction: declared.count, hint: declared.hint, options: starts, write_in: none, picked: (), columns: none, inline: false)
  }
  let body(c) = heading-of((title: c.labels.where-to-start), c) + v(2.5mm) + draw-all(booklet.sequences.map(sequence.with(c)), c + (nested: true, level: 3))
  let credit = fine(c, credit-line(c), width: c.width)
  context fitted(c, measure(credit).height + 2mm, body, (words, room) => {
    let spare = room - measure(credit).height - 8mm
    words
    if spare > 22mm { v(4mm) + draw-all((notes(c),), c, height: spare) }
    place(bottom, credit)
  })
}
