// The few kinds of text, and a block's heading in each of the themes' styles.
#import "icons.typ": icon
#import "marks.typ": at-end, at-start, legible, named, present, tick, words-of
#import "measures.typ": leeway
#import "native.typ": measure
#import "shapes.typ": outline
#import "written.typ": entry-of

// Hints and notes are this share of the body size.
#let small-share = 0.88
// A long title shrinks no further than this.
#let least-title = 12pt
// Between a heading and what shares its line; between those things; and above its hint.
#let (beside-heading, between-extras, above-hint) = (2mm, 2.5mm, 1.3mm)
// What must be left of a heading's line for an instruction, a leader, and rules on both sides.
#let (room-for-instruction, room-for-leader, room-for-flanks) = (12mm, 14mm, 20mm)
// The most width that a style takes from its heading's words.
#let style-allowance = 4.6mm
// A longer stamp would stick out if it were tilted.
#let longest-tilted-stamp = 70mm

#let alignments = (start: start, center: center, end: end)

#let small-size(c) = legible(c, c.size * small-share)

/// `measure` knows only the type size where the page began, which may not be the block's.
#let measured(c, body, width: auto) = measure(block(width: width, text(size: c.size, body)))

/// How wide the longest word of these texts is, as `set-word` sets it.
#let widest-word(texts, set-word) = {
  let words = texts.map(words => words-of(words).split(regex("[ \\t\\n]+"))).flatten().dedup()
  calc.max(0mm, ..words.map(word => measure(set-word(word)).width))
}

#let cased(case, body) = if case == "upper" { upper(body) } else { body }

#let hint-text(c, body) = {
  text(size: small-size(c), style: "italic", weight: "regular", font: c.font.body, fill: c.ink.text.lighten(18%), body)
}

/// For the names of fields, the keys of rows, and quiet headings.
#let label-text(c, body, ..style) = {
  text(font: c.font.heading, size: c.size, weight: "bold", fill: c.ink.accent, ..style, body)
}

/// A label that is only as tall as its capitals, to stand in the middle of a box.
#let capital-text(c, body, ..style) = label-text(c, body, top-edge: "cap-height", bottom-edge: "baseline", ..style)

#let title-text(c, size, body, ..style) = {
  set par(leading: 0.1em)
  text(font: c.font.title, size: size, weight: "bold", fill: c.ink.accent, ..style, cased(c.theme.title_case, body))
}

/// The largest size up to `most` at which a title takes at most `lines` lines of this width.
#let title-size(c, body, width, most, lines: 1) = {
  let width-of(words) = measure(title-text(c, most, words)).width
  let words = if type(body) == str and lines > 1 { body.split(" ") } else { () }
  // Lines break between words, so each further line wastes some of the width.
  let line-width = width-of(body) / lines * (0.75 + 0.27 * lines)
  let widest = calc.max(line-width, ..words.map(word => width-of(word) * 1.02))
  let size = calc.max(calc.min(least-title, most), most * calc.min(1, width / calc.max(widest, 1pt)))
  if c.large { legible(c, size) } else { size }
}

#let badge(c, body, reversed: false) = {
  let (ground, ink) = if c.mono or reversed { (white, c.ink.accent) } else { (c.ink.second, white) }
  let stroke = if c.mono { 0.7pt + ink }
  box(inset: (x: 1.5mm, y: 1.1mm), radius: 1.1mm, fill: ground, stroke: stroke, capital-text(c, body, fill: ink))
}

#let labeled-tick(c, words, ticked: false) = {
  grid(
    columns: 2,
    column-gutter: 1.2mm,
    align: horizon,
    tick(c, name: words, ticked: ticked), hint-text(c, words),
  )
}

/// What stands at the end of a heading's line.
#let extras(item, c, instruction: none, reversed: false) = {
  let inked(words) = if reversed { text(fill: white, words) } else { words }
  let ticked((index, words)) = {
    let entry = entry-of(item, part: "tick", index: index)
    labeled-tick(c, inked(words), ticked: entry != none and entry.ticked != ())
  }
  let parts = present(
    if instruction != none { hint-text(c, inked(instruction)) },
    ..item.at("ticks", default: ()).enumerate().map(ticked),
    if item.at("tag", default: none) != none { badge(c, item.tag, reversed: reversed) },
  )
  if parts != () { grid(columns: parts.len(), column-gutter: between-extras, align: horizon, ..parts) }
}

#let titled(item) = {
  if item.at("icon", default: none) != none { icon(item.icon, size: 1.15em) + h(0.35em) }
  item.title
}

#let heading-words(item, c, ..style) = {
  let words = if c.nested {
    label-text(c, titled(item), ..style)
  } else {
    let (case, size) = (c.theme.heading_case, c.size * c.theme.heading_scale)
    label-text(c, cased(case, titled(item)), size: size, tracking: if case == "upper" { 0.04em } else { 0em }, ..style)
  }
  // In a frame of its own, so that the proof finds a word that runs out of a stamp or a tab.
  named("frame", block(heading(level: c.level, bookmarked: c.level <= 2, words)))
}

/// Where a heading stands. A grid's `align` is for its cells.
#let side-of(item) = {
  if item.at("align", default: none) == none or item.kind == "grid" { start } else { alignments.at(item.align) }
}

/// A heading's line: its `words`, a `filler` on whichever sides are free, and the `extras`.
#let heading-row(c, side, extras, words, filler: none, width: 1fr) = {
  let flank(at) = if side == at or width == 1fr { 0mm } else { 1fr }
  grid(
    columns: (flank(start), width, flank(end), auto),
    align: horizon + side,
    if side != start and filler != none { pad(..at-start(c, -beside-heading), ..at-end(c, beside-heading), filler) },
    words,
    if side != end { filler },
    if extras != none { pad(..at-start(c, beside-heading), extras) },
  )
}

/// `words` in one of the themes' styles. `row` makes the line, of which they may take `room`.
#let styled-heading(c, style, words, room, row) = {
  let (accent, second) = (c.ink.accent, c.ink.second)
  let wide = measure(words).width
  let snug(padding) = calc.min(wide + padding + leeway, room)
  let leader(stroke) = if room - wide > room-for-leader {
    pad(..at-start(c, beside-heading), line(length: 100%, stroke: stroke))
  }
  let ground = if not c.mono { accent }

  if style == "rule" {
    block(stroke: (bottom: 0.9pt + accent), inset: (bottom: 1mm), row(words))
  } else if style == "leader" {
    row(words, filler: leader(0.7pt + second), width: snug(0mm))
  } else if style == "band" {
    block(fill: ground, stroke: if c.mono { (y: 0.9pt + accent) }, inset: (x: 2mm, y: 1.1mm), row(words))
  } else if style == "tab" {
    let inset = (x: 2.2mm, top: 1.2mm, bottom: 0.8mm)
    let tab = block(fill: ground, stroke: 0.8pt + accent, radius: (top: 1.5mm), inset: inset, words)
    block(stroke: (bottom: 0.8pt + accent), row(tab, width: snug(4.5mm)))
  } else if style == "stamp" {
    let stamp = block(stroke: 1.1pt + second, radius: 0.6mm, inset: (x: 1.8mm, y: 1mm), words)
    row(rotate(if wide < longest-tilted-stamp { -1deg } else { 0deg }, stamp), width: snug(3.7mm))
  } else if style == "center" {
    let rule = line(length: 100%, stroke: 0.5pt + second)
    let jewel = outline("diamond", 1.6mm, 1.6mm, stroke: none, fill: second)
    let flank = if room - wide > room-for-flanks {
      pad(x: 1.5mm, grid(
        columns: (1fr, auto, 1fr),
        align: horizon,
        rule, jewel, rule,
      ))
    }
    row(grid(
      columns: (1fr, snug(0mm), 1fr),
      align: horizon + center,
      flank, words, flank,
    ))
  } else if style == "marker" {
    let (height, ink) = if c.mono { (0.5mm, second) } else { (2mm, second.lighten(62%)) }
    let stripe = place(bottom + left, dx: -1.2mm, dy: 0.5mm, rect(width: snug(2.4mm), height: height, fill: ink))
    row(block(width: 100%, inset: (x: 1.2mm), stripe + words), width: snug(2.5mm))
  } else if style == "bracket" {
    let bracketed = block(stroke: at-start(c, 2.4pt + second), inset: (..at-start(c, 2mm), y: 0.3mm), words)
    row(bracketed, filler: leader((paint: accent, thickness: 1.4mm, dash: (0.4pt, 2.6pt))), width: snug(2.1mm))
  } else {
    row(words)
  }
}

/// A heading with its badge, ticks and hint. `item` needs only a `title`.
#let heading-of(item, c) = {
  let style = if c.nested { "plain" } else { c.theme.heading }
  let filled = style in ("band", "tab") and not c.mono
  let words = if item.title != none { heading-words(item, c, fill: if filled { white } else { c.ink.accent }) }
  let reversed = filled and style == "band" and words != none

  // An instruction stands on the heading's line if there is room, and else with the hint.
  let instruction = if words != none { item.at("instruction", default: none) }
  let ending = extras(item, c, instruction: instruction, reversed: reversed)
  let hints = present(item.at("hint", default: none))
  if instruction != none and measure(words).width + measure(ending).width + room-for-instruction > c.width {
    hints.insert(0, instruction)
    ending = extras(item, c, reversed: reversed)
  }

  let side = side-of(item)
  let room = c.width - if ending == none { 0mm } else { measure(ending).width + beside-heading }
  // Where a word of the heading does not fit beside them, the extras get a line of their own.
  let is-cramped = (
    words != none
      and ending != none
      and measure(words).width + style-allowance > room
      and {
        widest-word((item.title,), word => heading-words((title: word), c)) + style-allowance > room
      }
  )
  let below = if is-cramped { block(width: 100%, align(side, extras(item, c))) }
  if is-cramped {
    if instruction != none and instruction not in hints { hints.insert(0, instruction) }
    (ending, room) = (none, c.width)
  }
  let row = heading-row.with(c, side, ending)
  let head = if words != none { styled-heading(c, style, words, room, row) } else if ending != none { row(none) }
  let hint = if hints != () {
    let side = if style == "center" and words != none { center } else { side }
    block(width: 100%, align(side, hint-text(c, hints.join(" · "))))
  }
  let parts = present(head, below, hint)
  if parts != () { block(width: c.width, sticky: true, breakable: false, stack(spacing: above-hint, ..parts)) }
}
