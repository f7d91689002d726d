// The few kinds of text, and a block's heading in each of the themes' styles.
#import "icons.typ": icon
#import "marks.typ": tick, tick-size, decor, at-start, at-end
#import "native.typ": measure
#import "shapes.typ": outline

#let small-size(c) = calc.max(8pt, c.size * 0.88)
/// `measure` knows only the type size where the page began, which may not be the block's.
#let measured(c, body, width: auto) = measure(block(width: width, text(size: c.size, body)))

#let cased(case, body) = if case == "upper" { upper(body) } else { body }

#let hint-text(c, body) = text(size: small-size(c), style: "italic", weight: "regular", font: c.font.body, fill: c.ink.text.lighten(18%), body)

/// For the names of fields, the keys of rows, and quiet headings.
#let label-text(c, body, ..style) = text(font: c.font.heading, size: c.size, weight: "bold", fill: c.ink.accent, ..style, body)

#let title-text(c, size, body, ..style) = {
  set par(leading: 0.1em)
  text(font: c.font.title, size: size, weight: "bold", fill: c.ink.accent, ..style, cased(c.theme.title_case, body))
}

/// The largest size up to `most` at which a title takes at most `lines` lines of this width.
#let title-size(c, body, width, most, lines: 1) = {
  let words = if type(body) == str and lines > 1 { body.split(" ") } else { () }
  let widest = calc.max(measure(title-text(c, most, body)).width / lines * (0.75 + 0.27 * lines), ..words.map(word => measure(title-text(c, most, word)).width * 1.02))
  calc.max(calc.min(12pt, most), most * calc.min(1, width / calc.max(widest, 1pt)))
}

#let badge(c, body, reversed: false) = {
  let (ground, ink) = if c.mono { (white, black) } else if reversed { (white, c.ink.accent) } else { (c.ink.second, white) }
  let words = label-text(c, body, fill: ink, top-edge: "cap-height", bottom-edge: "baseline")
  box(inset: (x: 1.5mm, y: 1.1mm), radius: 1.1mm, fill: ground, stroke: if c.mono { 0.7pt }, words)
}

#let labeled-tick(c, words) = grid(columns: 2, column-gutter: 1.2mm, align: horizon, tick(c, name: words), hint-text(c, words))

/// What stands at the end of a heading's line.
#let extras(b, c, instruction: none, reversed: false) = {
  let note = if instruction != none { hint-text(c, if reversed { text(fill: white, instruction) } else { instruction }) }
  let ticks = b.at("ticks", default: ()).map(words => labeled-tick(c, if reversed { text(fill: white, words) } else { words }))
  let tag = if b.at("tag", default: none) != none { badge(c, b.tag, reversed: reversed) }
  let parts = (note, ..ticks, tag).filter(part => part != none)
  if parts != () { grid(columns: parts.len(), column-gutter: 2.5mm, align: horizon, ..parts) }
}

#let titled(b) = {
  if b.at("icon", default: none) != none { icon(b.icon, size: 1.15em) + h(0.35em) }
  b.title
}

#let heading-words(b, c, ..style) = heading(level: c.level, bookmarked: c.level <= 2, if c.nested {
  label-text(c, titled(b), ..style)
} else {
  let tracking = if c.theme.heading_case == "upper" { 0.04em } else { 0em }
  label-text(c, cased(c.theme.heading_case, titled(b)), size: c.size * c.theme.heading_scale, tracking: tracking, ..style)
})

/// Where a heading stands. A grid's `align` is for its cells.
#let side-of(b) = if b.at("align", default: none) == none or b.kind == "grid" { start } else { (start: start, center: center, end: end).at(b.align) }

/// A heading with its badge, ticks and hint. `b` needs only a `title`.
#let heading-of(b, c) = {
  let style = if c.nested { "plain" } else { c.theme.heading }
  let filled = style in ("band", "tab") and not c.mono
  let words = if b.title != none { heading-words(b, c, fill: if filled { white } else { c.ink.accent }) }
  let instruction = if b.title != none { b.at("instruction", default: none) }
  let end = extras(b, c, instruction: instruction, reversed: filled and style == "band" and words != none)
  let hints = (b.at("hint", default: none),)
  let wide = measure(words).width
  if instruction != none and wide + measure(end).width + 12mm > c.width {
    hints.insert(0, instruction)
    end = extras(b, c, reversed: filled and style == "band")
  }
  let room = c.width - if end == none { 0mm } else { measure(end).width + 2mm }
  let snug(pad) = calc.min(wide + pad + 0.1mm, room)
  let side = side-of(b)
  let row(first, middle: none, width: 1fr) = {
    let flank = if width == 1fr { 0mm } else { 1fr }
    let before = if side != start and middle != none { pad(..at-start(c, -2mm), ..at-end(c, 2mm), middle) }
    grid(
      columns: (if side == start { 0mm } else { flank }, width, if side == alignment.end { 0mm } else { flank }, auto), align: horizon + side,
      before, first, if side != alignment.end { middle }, if end != none { pad(..at-start(c, 2mm), end) },
    )
  }
  let (accent, second) = (c.ink.accent, c.ink.second)
  let bar(stroke) = if room - wide > 14mm { pad(..at-start(c, 2mm), line(length: 100%, stroke: stroke)) }

  let head = if words == none {
    if end != none { row(none) }
  } else if style == "rule" {
    block(stroke: (bottom: 0.9pt + accent), inset: (bottom: 1mm), row(words))
  } else if style == "leader" {
    row(words, middle: bar(0.7pt + second), width: snug(0mm))
  } else if style == "band" {
    block(fill: if filled { accent }, stroke: if not filled { (y: 0.9pt) }, inset: (x: 2mm, y: 1.1mm), row(words))
  } else if style == "tab" {
    let tab = block(fill: if filled { accent }, stroke: 0.8pt + accent, radius: (top: 1.5mm), inset: (x: 2.2mm, top: 1.2mm, bottom: 0.8mm), words)
    block(stroke: (bottom: 0.8pt + accent), row(tab, width: snug(4.5mm)))
  } else if style == "stamp" {
    row(rotate(if wide < 70mm { -1deg } else { 0deg }, block(stroke: 1.1pt + second, radius: 0.6mm, inset: (x: 1.8mm, y: 1mm), words)), width: snug(3.7mm))
  } else if style == "center" {
    let flank = if room - wide > 20mm { pad(x: 1.5mm, grid(columns: (1fr, auto, 1fr), align: horizon, line(length: 100%, stroke: 0.5pt + second), outline("diamond", 1.6mm, 1.6mm, stroke: none, fill: second), line(length: 100%, stroke: 0.5pt + second))) }
    row(grid(columns: (1fr, snug(0mm), 1fr), align: horizon + center, flank, words, flank))
  } else if style == "marker" {
    row(block(width: 100%, inset: (x: 1.2mm), {
      place(bottom + left, dx: -1.2mm, dy: 0.5mm, rect(width: snug(2.4mm), height: if c.mono { 0.5mm } else { 2mm }, fill: if c.mono { second } else { second.lighten(62%) }))
      words
    }), width: snug(2.5mm))
  } else if style == "bracket" {
    row(block(stroke: at-start(c, 2.4pt + second), inset: (..at-start(c, 2mm), y: 0.3mm), words), middle: bar((paint: accent, thickness: 1.4mm, dash: (0.4pt, 2.6pt))), width: snug(2.1mm))
  } else {
    row(words)
  }
  hints = hints.filter(hint => hint != none)
  let hint = if hints != () { block(width: 100%, align(if style == "center" and words != none { center } else { side }, hint-text(c, hints.join(" · ")))) }
  let parts = (head, hint).filter(part => part != none)
  if parts != () { block(width: c.width, sticky: true, breakable: false, stack(spacing: 1.3mm, ..parts)) }
}
