// What a spreadsheet fills in, as if by hand. It never moves anything, so a filled sheet is laid out like a blank one.
// `--fillable` takes whatever is labeled `written` off the page, and makes it the value of the field that it lies in.
#import "measures.typ": rounding
#import "native.typ": measure

#let blue-ink = rgb("#1f3a80")
// Handwriting looks small for its size: it starts at this many times the body size, and shrinks no further than this.
#let (hand-growth, least-hand) = (1.5, 11pt)
#let (above-line, before-words) = (1mm, 1mm)
#let (pen-width, ring-width) = (1.1pt, 2pt)

#let pen(c) = if c.mono { c.ink.text } else { blue-ink }
#let hand-font(c) = (c.theme.fonts.at("hand", default: "Caveat"), ..c.font.body)
#let written(body) = [#body<written>]

/// The entry for one part of a block, or none.
#let entry-of(item, part: "body", index: none) = {
  item.at("entries", default: ()).find(entry => entry.part == part and entry.at("index", default: none) == index)
}

/// Whether the box with this index is marked. Without an entry, as many are as `start` says.
#let is-marked(item, index, start: 0) = if entry-of(item) == none { index < start } else {
  index in entry-of(item).ticked
}

/// How many lines an entry's words take at their full size.
#let lines-needed(c, entry, width) = if entry == none { 0 } else {
  let words = text(font: hand-font(c), size: c.size * hand-growth, top-edge: 1em, bottom-edge: 0em, entry.words.first())
  let set-in = block(width: width - before-words, par(leading: 0mm, words))
  int(calc.round(measure(set-in).height / (c.size * hand-growth)))
}

/// An entry's words, placed over `lines` lines that share this height. What does not fit is an error at its cell.
#let handwriting(c, entry, width, height, lines: 1, nth: 0, most: auto, side: start) = {
  if entry == none or nth >= entry.words.len() { return }
  let (pitch, is-centered) = (height / lines, side == center)
  let room = width - if is-centered { 0mm } else { before-words }
  let least = calc.max(least-hand, c.least)
  let most = calc.max(least, calc.min(if most == auto { c.size * hand-growth } else { most }, pitch * 0.85))
  let set-in(size, width) = block(width: width, {
    let drop = if is-centered { (pitch - size * 0.55) / 2 } else { above-line }
    set par(leading: 0mm, spacing: 0mm, justify: false)
    set text(font: hand-font(c), size: size, fill: pen(c), top-edge: pitch - drop, bottom-edge: -drop)
    align(top + side, entry.words.at(nth))
  })
  let over(size) = measure(set-in(size, room)).height - height
  let fits(size) = over(size) <= rounding and (lines > 1 or measure(set-in(size, auto)).width <= room)
  let size = most
  while size > least and not fits(size) { size = calc.max(least, size - 0.5pt) }
  let words = block(width: room, height: height, if over(size) > rounding {
    metadata((proof: (over: over(size).mm())))
  } else {
    if size < most and not is-centered { metadata((proof: (shrunk: size.pt()))) }
    written(set-in(size, room))
  })
  place(top + end, [#words#label("site:" + str(entry.site))])
}

/// A cross in a box of this size or, where the box has words, a ring around them.
#let pen-mark(c, width, height, ring: false) = place(top + left, written(box(width: width, height: height, {
  let stroke = (paint: pen(c), thickness: if ring { ring-width } else { pen-width }, cap: "round")
  if ring {
    place(center + horizon, rotate(-12deg, ellipse(width: width * 1.02, height: height * 0.82, stroke: stroke)))
  } else {
    place(top + left, line(start: (22%, 24%), end: (78%, 78%), stroke: stroke))
    place(top + left, line(start: (78%, 20%), end: (24%, 80%), stroke: stroke))
  }
})))
