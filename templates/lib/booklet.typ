// The pages of a pre-rolled booklet.
#import "flow.typ": draw-all
#import "marks.typ": bounded, fine, legible, outer, present, tick
#import "masthead.typ": cover, credit-line, plate
#import "measures.typ": for-type, leeway
#import "native.typ": measure
#import "shapes.typ": outline
#import "sheet.typ": shrunk
#import "throws.typ": die, die-side, playing-card, unbroken, value-text
#import "type.typ": capital-text, heading-of, hint-text, label-text, measured, small-size

#let (cell-gap, cell-inset, folio-height) = (1.6mm, 1.7mm, 5mm)
#let (between-dice, beside-dice, between-parts) = (0.8mm, 1.8mm, 1.1mm)
#let usual-margin = 9mm
// A narrower page is a mini's, and a narrower body has no room for large titles.
#let (mini-page, narrow-body) = (100mm, 90mm)
// Words stand beside their dice only if that leaves them this much width.
#let room-for-words = 34mm
// The least width of a cell, and of what an enlarged one holds: with words, and with dice alone.
#let least-cell = (words: 38mm, dice: 28mm)
#let least-zoomed = (words: 72mm, dice: 24mm)
#let most-columns = 6
// The steps by which results may grow, largest first.
#let zooms = (2.3, 2, 1.7, 1.5, 1.3, 1.15)

// An entry takes at most this share of a page's height, so that its reading window fits on a sheet.
#let tallest-share = 0.5
// The type of the back page grows by this much where there is room.
#let back-growth = 1.3
// What stands in place of a result where a run ends.
#let cross = "×"
// The strokes that stand for letters in a padded line, and how many make each word.
#let stem = (width: 0.08em, gap: 0.15em, height: 0.48em, space: 0.42em)
#let padding-words = (7, 4, 11, 5, 9, 3, 8)

/// The context inside a page's margins.
#let inside(c) = {
  let is-mini = c.page.width < mini-page
  let margin = calc.max(c.page.safe + 0.3mm, if is-mini { 0mm } else { usual-margin })
  let size = legible(c, if is-mini { c.size - 1.5pt } else { calc.max(8.5pt, c.size - 0.5pt) })
  c + (margin: margin, width: c.page.width - 2 * margin, tall: c.page.height - 2 * margin, size: size)
}

#let small-label(c, words) = label-text(c, words, size: small-size(c))

/// The dice or card of a part, and their total.
#let fallen(c, shown) = {
  let face(value) = if shown.crossed { cross } else { value }
  let total = if shown.result != none {
    let (width, words) = (2.1mm * shown.digits + 4mm, value-text(c, "= " + str(face(shown.result)), 10pt))
    box(outline("square", for-type(c, width), for-type(c, die-side), stroke: none, body: words))
  }
  let dice = shown.dice.map(thrown => die(c, thrown + (value: face(thrown.value)), named: shown.named))
  let card = if shown.crossed { (index: cross, suit: none) } else { shown.card }
  present(..dice, if shown.card != none { playing-card(c, card) }, total)
}

/// Strokes that look like a line of words from the corner of an eye.
#let padding(c, width) = box(width: width, height: stem.height, {
  let word(stems) = ((stem.width, stem.gap),) * (stems - 1) + (stem.width, stem.space)
  // After real words, the strokes start with a space.
  let dash = if width == 1fr { (0em, stem.space) } + padding-words.map(word).flatten()
  let strokes = line(length: 100%, stroke: (paint: c.ink.text.lighten(25%), thickness: stem.height, dash: dash))
  pdf.artifact(place(horizon, strokes))
})

/// A row's words after `lead`, padded to the length of the longest that its table has.
#let padded(c, lead, row, width) = {
  let words(row) = lead + row.text + if row.points != none { " " + box(hint-text(c, row.points)) }
  let height(body) = measured(c, body, width: width).height
  let pitch = height([X \ X]) - height([X])
  let tallest = calc.max(..(row, ..c.longest.at(row.table)).map(row => height(words(row))))
  let missing = int(calc.round((tallest - calc.max(height(words(row)), height([X]))) / pitch))
  words(row) + padding(c, 1fr) + (linebreak() + padding(c, 100%)) * calc.max(0, missing)
}

/// Dice that need several lines, sharing them evenly.
#let evenly(c, dice) = {
  let widest = calc.max(..dice.map(one => measure(one).width))
  let per-line = calc.max(1, calc.floor((c.width + between-dice) / (widest + between-dice)))
  grid(columns: calc.ceil(dice.len() / calc.ceil(dice.len() / per-line)), gutter: between-dice, ..dice)
}

/// One roll or draw of an entry, with its name and the rows that it gives.
#let part(c, shown, even: false) = {
  let dice = fallen(c, shown)
  let name = if shown.title != none { small-label(c, shown.title) }
  let throw = if even and name == none and shown.rows == () and dice.len() > 1 {
    evenly(c, dice)
  } else {
    set par(leading: between-dice)
    dice.join(h(between-dice, weak: true) + sym.zws)
  }
  let rows(lead, width) = {
    shown.rows.enumerate().map(((index, row)) => padded(c, if index == 0 { lead }, row, width)).join(linebreak())
  }
  let has-rows = shown.rows != ()
  let wide = measure(throw).width + leeway
  let beside(first, second, columns) = grid(columns: columns, column-gutter: beside-dice, align: horizon, first, second)

  if not has-rows and name == none {
    block(width: 100%, align(center, throw))
  } else if not has-rows and measure(name).width + wide + 2mm <= c.width {
    beside(name, throw, (1fr, wide))
  } else if not has-rows {
    stack(spacing: 1mm, name, throw)
  } else if c.width - wide > for-type(c, room-for-words) {
    beside(throw, bounded(rows(if name != none { name + h(0.5em) }, c.width - wide - beside-dice)), (wide, 1fr))
  } else {
    stack(spacing: 1mm, if name == none { throw } else { beside(throw, name, (wide, 1fr)) }, rows(none, c.width))
  }
}

/// The letter that names an entry's place on its page.
#let letter-badge(c, letter) = box(
  fill: if not c.mono { c.ink.accent },
  stroke: 0.7pt + c.ink.accent,
  radius: 0.8mm,
  height: for-type(c, 4.4mm),
  inset: (x: 1.3mm),
  align(horizon, capital-text(c, letter, size: legible(c, 9.5pt), fill: if c.mono { c.ink.accent } else { white })),
)

/// An entry's results in a cell of `c.width`. `zoom` enlarges them, where a page has room to spare.
#let results(c, entry, zoom) = {
  let parts = entry.parts.map(part.with(c + (width: c.width / zoom), even: zoom > 1))
  let drawn = block(width: c.width / zoom, stack(spacing: between-parts, ..parts))
  if zoom == 1 { return drawn }
  let enlarged = place(top + left, scale(zoom * 100%, origin: top + left, drawn))
  block(width: c.width, height: measure(drawn).height * zoom, enlarged)
}

#let cell(c, entry, width, height: auto, zoom: 1) = {
  let inner = c + (width: width - 2 * cell-inset)
  let pointers = entry.pointers.map(to => box(hint-text(c, to.label + ": ") + small-label(c, to.address)))
  let title = if entry.title != none { hint-text(c, entry.title) }
  // Without a title, the pointer takes its place in the first line, if it fits.
  let is-compact = title == none and pointers.len() == 1 and measure(pointers.first()).width + 15mm < inner.width
  let middle = if is-compact { align(end, pointers.first()) } else { bounded(title) }
  let letter = letter-badge(c, entry.place)
  let head = grid(
    columns: (auto, 1fr, auto),
    column-gutter: 1.5mm,
    align: horizon,
    letter, middle, tick(c),
  )
  let body = present(
    if entry.parts != () { results(inner, entry, zoom) },
    if entry.note != none { hint-text(c, entry.note) },
  )
  let foot = if not is-compact and pointers != () { align(end, pointers.join(h(2mm, weak: true) + " ")) }
  bounded(width: width, height: height, inset: cell-inset, radius: 1.2mm, stroke: 0.5pt + c.ink.rule, {
    // What a cell has to spare goes above and below its results.
    let spring = if height != auto { v(1fr) }
    head + spring
    for part in body { v(between-parts) + block(width: 100%, part) }
    spring
    if foot != none { v(1.4mm) + block(width: 100%, foot) }
  })
}

#let cell-width(c, columns) = (c.width - cell-gap * (columns - 1)) / columns

/// Which of two widths these entries need: words need a fair measure, and dice alone less.
#let width-for(c, entries, widths) = {
  let has-words = entries.any(entry => entry.parts.any(shown => shown.rows != ()))
  for-type(c, if has-words { widths.words } else { widths.dice })
}

/// Reports how many rows of entries fit a page, for each number of columns.
#let measure-entries(c, entries) = context {
  let pointer-width(to) = measure(small-label(c, to.label + ": " + to.address)).width + 2 * cell-inset
  let pointers = entries.map(entry => entry.pointers).join()
  let least = calc.max(width-for(c, entries, least-cell), ..pointers.map(pointer-width))
  let rows(columns) = {
    let width = cell-width(c, columns)
    if width < least and columns > 1 { return 0 }
    let tallest = calc.max(..entries.map(entry => measure(cell(c, entry, width)).height))
    calc.floor((c.tall - folio-height + cell-gap) / (tallest + cell-gap))
  }
  metadata((rows: range(1, most-columns + 1).map(rows)))
}

/// Every cell has one size, so that its size tells nothing.
#let entries-pages(c, booklet) = context {
  let rows = calc.ceil(calc.max(..booklet.pages.map(array.len)) / booklet.columns)
  let (room, width, entries) = (c.tall - folio-height, cell-width(c, booklet.columns), booklet.pages.join())
  let height = (room + cell-gap) / rows - cell-gap
  if rows == 1 {
    height = calc.max(room * tallest-share, ..entries.map(entry => measure(cell(c, entry, width)).height))
  }
  let letters = booklet.pages.sorted(key: array.len).last().map(entry => entry.place)
  metadata((places: (width: width.mm(), height: height.mm(), columns: booklet.columns, letters: letters)))
  let least = width-for(c, entries, least-zoomed)
  let fits(zoom) = {
    width / zoom >= least and entries.all(entry => measure(cell(c, entry, width, zoom: zoom)).height <= height - 1mm)
  }
  let zoom = zooms.find(fits)
  if zoom == none { zoom = 1 }
  let drawn((number, entries)) = {
    let cells = entries.map(entry => cell(c, entry, width, height: height, zoom: zoom))
    if rows == 1 { v((room - height) / 2) }
    grid(columns: booklet.columns, gutter: cell-gap, ..cells)
    place(bottom + outer(c, number), label-text(c, str(number), size: legible(c, 12pt), bottom-edge: "baseline"))
  }
  booklet.pages.enumerate(start: 2).map(drawn).join(pagebreak())
}

/// `body` at the largest size that leaves `spare`, and `rest` in what it leaves.
#let fitted(c, spare, body, rest) = context {
  let set-at(c) = block(width: c.width, text(size: c.size, body(c)))
  let height-at(c) = measure(set-at(c)).height
  let fitting = shrunk(c, c.tall - spare, height-at)
  if fitting == none { return metadata((proof: (over: (height-at(c + (size: c.least)) + spare - c.tall).mm()))) }
  rest(set-at(fitting), c.tall - height-at(fitting))
}

#let front-cover(c, booklet) = context {
  let is-narrow = c.width < narrow-body
  let title = plate(c, c.width * 0.84, booklet.title, if is-narrow { 15pt } else { 28pt }, above: c.game.title)
  let steps = (
    kind: "list",
    title: if not is-narrow { c.labels.how-to-use },
    items: (
      c.labels.booklet-start,
      c.labels.booklet-read + if booklet.longest != (:) { " " + c.labels.booklet-padding },
      c.labels.booklet-empty,
    ),
    numbered: true,
    columns: 1,
    inline: false,
  )
  let seed(c) = label-text(c, c.labels.seed + " ") + strong(unbroken(booklet.seed))
  let command = text(font: ("Courier Prime", "DejaVu Sans"), fill: c.ink.text, unbroken(booklet.command))
  let body(c) = stack(spacing: 2mm, ..present(
    booklet.hint,
    draw-all((steps,), c),
    block(width: 100%, stroke: (top: 0.5pt + c.ink.rule), inset: (top: 1.6mm), seed(c)),
    fine(c, c.labels.make-again + ": " + command),
  ))
  let gap = 3mm
  fitted(c, measure(title).height + gap, body, (words, room) => {
    cover(c, c.width, room - gap, title) + v(gap - leeway) + words
  })
}

/// Where a sequence's runs start, as a choice to tick off.
#let starts-of(c, sequence) = (
  kind: "choice",
  title: sequence.title,
  instruction: sequence.count,
  hint: sequence.hint,
  options: sequence.starts.map(start => start.label + ": " + label-text(c, start.address)),
  write_in: none,
  picked: (),
  columns: none,
  inline: false,
)

/// What the titles in a brief sequence mean.
#let legends-of(sequence) = sequence.legends.map(legend => (
  kind: "list",
  title: legend.title,
  items: legend.rows,
  numbered: false,
  columns: 1,
  inline: false,
))

/// On one page if it can be made to fit, and else on as many as it takes.
#let back-cover(c, booklet) = context {
  let inner = (nested: true, level: 3)
  let has-runs = booklet.sequences.any(sequence => sequence.starts.len() > 1)
  let body(c) = {
    set text(size: c.size)
    heading-of((title: c.labels.where-to-start), c) + v(2.5mm)
    draw-all(booklet.sequences.map(sequence => (starts-of(c, sequence), ..legends-of(sequence))).join(), c + inner)
    block(above: 3mm, hint-text(c, if has-runs { c.labels.end-of-run } else { c.labels.end-of-sequence }))
  }
  let credit = fine(c, credit-line(c), width: c.width)
  let (room, height-at) = (c.tall - measure(credit).height - 2mm, c => measure(block(width: c.width, body(c))).height)
  let roomy = c + (size: c.size * back-growth)
  let fitting = if height-at(roomy) <= room { roomy } else { shrunk(c, room, height-at) }
  body(if fitting == none { c + (flowing: true) } else { fitting })
  v(1fr) + credit
}
