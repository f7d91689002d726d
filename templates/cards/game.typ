// The game card: a title and cost, a window for art, a type line, a box of rules and flavor, and stats at the foot.
#import "/lib/native.typ": blank
#import "ornament.typ": *
#import "parts.typ": *
#import "words.typ": short-height, spare-height, stat-bar, stat-row, stat-rows, words

#let (text-size, title-size) = (12pt, 13.5pt)
#let (head-height, badge-side) = (9.5mm, 9mm)
/// The share of the card's height for its window.
#let window-share = 0.35
/// From the edge of the box to its words, and between the parts of the card.
#let (box-inset, gap) = (2.2mm, 0.9mm)
/// So many stats stand in the corners; more stand in a row.
#let corner-stats = 2

#let head(c, card, frame, border, tall) = {
  let (width, scale, title-scale) = metrics(c)
  let side = badge-side * scale
  let room(name) = if card.at(name) == none { 0mm } else { badge-width(side, letters(card, name)) + 1.5mm }
  let mark(name, fill) = badge(c, frame, name, card.at(name), side, letters(card, name), fill)
  let y = border + (tall - side) / 2 - gap / 2
  if card.corner != none { put-start(c, border, y, mark("corner", c.ink.accent)) }
  if card.title != none {
    let wide = width - 2 * border - room("corner") - room("cost") - 1mm
    let box = (width: wide, height: tall - 1.6 * gap, size: title-size * title-scale, align: horizon + start)
    put-start(c, border + room("corner") + 0.5mm, border, frame("title", ..box, title-text(c, card.title, ink-on(
      c,
      c.ink.accent,
    ))))
  }
  if card.cost != none { put-end(c, border, y, mark("cost", c.ink.second)) }
}

/// A badge in each corner, with its label beside it. A single stat takes the far corner.
#let corners(c, stats, frame, border, y, side) = for (index, stat) in stats.enumerate() {
  if not stat.is_given { continue }
  let (put, align) = if index == stats.len() - 1 { (put-end, end) } else { (put-start, start) }
  let taken = badge-width(side, stat.letters) + 1.6mm
  let wide = (c.page.width - 2 * border) / stats.len() - taken
  let label = bold-text(stat.label, ink-on(c, c.ink.accent))
  put(c, border, y, badge(c, frame, stat.name, blank(stat.name), side, stat.letters, c.ink.second))
  put(c, border + taken, y + side * 0.3, frame(
    stat.name + "-label",
    width: wide,
    height: side * 0.7,
    size: small-size,
    align: horizon + align,
    label,
  ))
}

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let border = c.page.safe + 0.6mm
  let (inner, side) = (width - 2 * border, badge-side * scale)
  if not c.mono { stripe(c, 0mm, height, c.ink.accent) }

  let fits-corner(stat) = (
    badge-width(side, stat.letters) + stat.label_letters * small-letter + 2mm < inner / card.stats.len()
  )
  let in-corners = card.stats != () and card.stats.len() <= corner-stats and card.stats.all(fits-corner)
  // Badges overlap the foot of the box.
  let overlap = if in-corners { side * 0.3 } else { 0mm }
  let foot = (
    height - border - if in-corners { side - overlap } else { stat-rows(card.stats, inner).len() * (stat-row + gap) }
  )
  let has-head = (card.title, card.cost, card.corner).any(part => part != none)
  let y = border + if has-head { head-height * scale } else { 0mm }
  let (rules, words-width) = (card + (type: none, stats: ()), inner - 2 * box-inset)
  let ribbon = if card.type != none { short-height(card, "type", words-width) + 0.8mm } else { 0mm }
  let heading = if has-head { head(c, card, frame, border, y - border) }

  if has-picture(card) {
    let spare = spare-height(rules, words-width, foot - y - ribbon - overlap - box-inset)
    let tall = calc.min(height * window-share * picture-share(card), spare)
    put(border, y, window(c, card, inner, tall))
    if c.mono { put(border, y, rect(width: inner, height: tall, stroke: hairline + strong-ink(c))) }
    y += tall + gap
  }
  let (ribbon-top, box-top) = (y, y + if card.type != none { ribbon + gap } else { 0mm })
  if card.type != none { put(border, ribbon-top, ground(c, inner, ribbon, c.ink.second)) }
  put(border, box-top, ground(c, inner, foot - box-top, white))
  heading
  if card.type != none {
    let box = (width: words-width, height: ribbon, size: small-size, align: horizon + side-of(c))
    put(border + box-inset, ribbon-top, frame("type", ..box, bold-text(card.type, ink-on(c, c.ink.second))))
  }
  let (from, to) = (box-top + box-inset * 0.7, foot - calc.max(overlap, box-inset * 0.5))
  words(c, rules, frame, from, to, edge: border + box-inset, side: side-of(c))
  if in-corners {
    corners(c, card.stats, frame, border, foot - overlap, side)
  } else {
    stat-bar(c, card.stats, frame, border, foot + gap * 1.6, inner, ink-on(c, c.ink.accent))
  }
}
