// A card's words below its title: the type line, subtitle, text, lines to write on, stats and footer.
#import "/lib/marks.typ": named, ruled
#import "/lib/native.typ": blank
#import "ornament.typ": hairline
#import "parts.typ": *

#let (subtitle-size, stat-size) = (9pt, 12pt)
/// The height of a line of small type, of a line to write on, and of a row of stats.
#let (small-line, writing-line, stat-row) = (3.7mm, 7.5mm, 8.6mm)
#let gap = 1.2mm
/// Below this size, the lines of a labeled paragraph run on, to save room.
#let run-on-size = 9.5pt

/// The height of a short text, at the number of lines that it should take in this width.
#let short-height(card, name, width, size: small-size) = if card.at(name) == none { 0mm } else {
  // Where the guess proves too low, and the type cannot shrink, it gets one more line.
  let is-tight = card.shrink.at(name, default: 0) > if size > small-size { 1 } else { 0 }
  let lines = calc.ceil(letters(card, name) * card.letter-width / width) + int(is-tight)
  clamp(lines, 1, 4) * small-line * (size / small-size) + 0.6mm
}

/// The text, then each labeled paragraph, then the flavor.
/// `spreads` shares out the spare height between them.
#let paragraphs(label-ink, runs-on, spreads, (text: main, labeled, flavor)) = {
  set par(spacing: 0.7em)
  set par(leading: 0.2em) if spreads
  let spare = if spreads { v(0.6em) + v(1fr) }
  if spreads { v(1fr) }
  if main != none { par(main) + spare }
  for (label, text: words, is_list) in labeled {
    show "\n": if runs-on { [~#text(fill: label-ink, sym.bullet) ] } else { linebreak() }
    par(
      text(weight: "bold", fill: label-ink, upper(label))
        + if is_list and not runs-on { linebreak() } else { [ ] + h(0.2em) }
        + words,
    )
    spare
  }
  if flavor != none {
    if main != none or labeled != () {
      block(above: 0.55em, below: 0.55em, line(length: 7mm, stroke: hairline + label-ink))
    }
    par(emph(flavor)) + spare
  }
}

/// What stands in the frame `text`.
#let text-of(card, label-ink, spreads) = if card.has_paragraphs {
  blank("text", with: paragraphs.with(label-ink, card.text-size < run-on-size, spreads))
} else {
  card.text
}

#let stat-width(stat) = calc.max(stat.label_letters * small-letter * 0.9, stat.letters * small-letter * 1.3) + 1mm

/// The stats in as few rows as hold them, with as many in each row as in the next.
#let stat-rows(stats, width) = {
  for count in range(1, stats.len() + 1) {
    let rows = stats.chunks(calc.ceil(stats.len() / count))
    if count == stats.len() or rows.all(row => row.map(stat-width).sum() <= width) { return rows }
  }
  ()
}

/// Each stat over its label. A stat that this card lacks keeps its place, with a dash.
#let stat-bar(c, stats, frame, x, y, width, ink) = for (index, row) in stat-rows(stats, width).enumerate() {
  let spare = (width - row.map(stat-width).sum()) / row.len()
  let (x, y) = (x, y + index * stat-row)
  for stat in row {
    let wide = stat-width(stat) + spare
    let value = bold-text(if stat.is_given { blank(stat.name) } else { "–" }, ink)
    let slot = (width: wide, align: horizon + center)
    put-start(c, x, y, frame(stat.name, ..slot, height: stat-row - small-line, size: stat-size, value))
    put-start(c, x, y + stat-row - small-line, frame(
      stat.name + "-label",
      ..slot,
      height: small-line,
      size: small-size,
      text(fill: ink, stat.label),
    ))
    x += wide
  }
}

/// The height that all but the text take.
#let fixed-height(card, width) = {
  let short = short-height(card, "type", width) + short-height(card, "footer", width)
  let stats = stat-rows(card.stats, width).len() * (stat-row + gap)
  short + short-height(card, "subtitle", width, size: subtitle-size) + card.lines * writing-line + stats + 2 * gap
}

/// The most that a picture may take of `room`, so that the words keep a place.
#let spare-height(card, width, room) = calc.max(
  4mm,
  room - fixed-height(card, width) - if card.text == none { 1mm } else { 13mm },
)

#let short-text(c, card, frame, name, y, edge, side, body, size: small-size) = {
  let width = c.page.width - 2 * edge
  let height = short-height(card, name, width, size: size)
  put(edge, y, frame(name, width: width, height: height, size: size, align: horizon + side, body))
}

/// The type line and the subtitle at `y`, and where the next thing may start.
#let lead(c, card, frame, y, edge, side) = {
  let width = c.page.width - 2 * edge
  let body = {
    if card.type != none {
      short-text(c, card, frame, "type", y, edge, side, bold-text(card.type, strong-ink(c)))
      y += short-height(card, "type", width)
    }
    if card.subtitle != none {
      short-text(c, card, frame, "subtitle", y, edge, side, size: subtitle-size, emph(card.subtitle))
      y += short-height(card, "subtitle", width, size: subtitle-size) + gap
    }
  }
  (body: body, foot: y)
}

/// All the words, between `from` and `to`. `edge` is their distance from the card's sides.
#let words(c, card, frame, from, to, edge: auto, side: center, text-side: auto, spreads: false) = {
  let edge = if edge == auto { metrics(c).edge } else { edge }
  let (width, ink) = (c.page.width - 2 * edge, strong-ink(c))
  let (body, foot: from) = lead(c, card, frame, from, edge, side)
  body
  let footer-top = to - short-height(card, "footer", width)
  let stats-top = footer-top - stat-rows(card.stats, width).len() * (stat-row + gap)
  let lines-top = stats-top - if card.lines > 0 { card.lines * writing-line + gap } else { 0mm }
  if card.lines > 0 {
    let tall = card.lines * writing-line
    let lines = block(width: width, height: calc.min(tall, stats-top - from), place(top, ruled(c, width, tall)))
    put(edge, lines-top, named("part:lines", lines))
  }
  if card.stats != () { put(edge, stats-top + gap / 2, line(length: width, stroke: hairline + ink)) }
  if card.text != none {
    let room = calc.max(lines-top - from - gap / 2, 1mm)
    put(edge, from, frame(
      "text",
      width: width,
      height: room,
      size: card.text-most,
      align: horizon + if text-side == auto { side } else { text-side },
      text-of(card, ink, spreads),
    ))
  }
  stat-bar(c, card.stats, frame, edge, stats-top + gap, width, ink)
  if card.footer != none { short-text(c, card, frame, "footer", footer-top, edge, side, bold-text(card.footer, ink)) }
}
