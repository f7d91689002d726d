// A card's title and corner mark, in each of the themes' styles of heading.
#import "/lib/native.typ": blank
#import "ornament.typ": badge, badge-width, divider, hairline
#import "parts.typ": *

#let title-size = 16pt
#let (title-height, badge-side) = (10.5mm, 9mm)
/// From the title to whatever follows it.
#let under-title = 3mm

/// What is drawn behind a title that stands from `y` to `foot`.
#let trimming(c, style, y, foot) = {
  let (width, edge, inner) = metrics(c)
  let (ink, second) = (strong-ink(c), c.ink.second)
  let under = foot + 0.8mm
  if style == "band" and not c.mono {
    stripe(c, 0mm, under, c.ink.accent)
    stripe(c, under, 0.8mm, second)
  } else if style == "tab" {
    let paint = if not c.mono { (fill: c.ink.accent) } else { (stroke: hairline + ink) }
    let radius = if c.from-right { (left: 100%) } else { (right: 100%) }
    let bleed = c.page.bleed + 1mm
    put-start(c, -bleed, y - 0.3mm, rect(
      width: width - c.page.safe + bleed,
      height: foot - y + 0.6mm,
      radius: radius,
      ..paint,
    ))
  } else if style in ("rule", "band") {
    put(edge, under, line(length: inner, stroke: 1.2pt + second))
  } else if style == "leader" {
    let x = if side-of(c) == center { width / 2 - 6mm } else { edge }
    put-start(c, x, under, line(length: 12mm, stroke: 1.6pt + second))
  } else if style == "center" {
    put(edge, foot, divider(c, inner, second))
  } else if style == "bracket" {
    put-start(c, edge, under, line(length: inner, stroke: (paint: ink, thickness: 1.2mm, dash: (0.4pt, 2.6pt))))
    put-start(c, edge, under, line(length: 10mm, stroke: 1.2mm + second))
  }
}

/// The title with what its style draws around the words themselves.
#let lettering(c, card, style) = {
  let second = c.ink.second
  if style in ("band", "tab") {
    title-text(c, card.title, ink-on(c, c.ink.accent))
  } else if style == "stamp" {
    let stamp = block.with(stroke: 1.1pt + second, radius: 0.6mm, inset: (x: 1.6mm, top: 1.5mm, bottom: 0.3mm))
    title-text(c, blank("title", with: words => rotate(-1.5deg, stamp(words))), second)
  } else if style == "marker" {
    let swash = if not c.mono { (stroke: 0.42em + second.lighten(62%), offset: -0.04em) } else {
      (stroke: 0.9pt + second, offset: 0.18em)
    }
    underline(..swash, background: true, evade: false, title-text(c, card.title, strong-ink(c)))
  } else {
    title-text(c, card.title, strong-ink(c))
  }
}

/// The corner mark and the title at `y`, and where the next thing may start.
#let heading(c, card, frame, y, style: auto) = {
  if (card.title, card.corner) == (none, none) { return (body: none, foot: y + 1.5mm) }
  let (edge, inner, scale, title-scale) = metrics(c)
  let style = if card.title == none { "plain" } else if style == auto { c.theme.heading } else { style }
  let (tall, side) = (title-height * scale, badge-side * scale)
  let mark = if card.corner == none { 0mm } else { calc.min(badge-width(side, letters(card, "corner")) + 2mm, inner) }
  let body = {
    trimming(c, style, y, y + tall)
    if card.corner != none {
      put-start(c, edge, y + (tall - side) / 2, badge(
        c,
        frame,
        "corner",
        card.corner,
        side,
        letters(card, "corner"),
        c.ink.second,
      ))
    }
    if card.title != none {
      let box = (width: inner - mark, height: tall, size: title-size * title-scale, align: horizon + side-of(c))
      put-start(c, edge + mark, y, frame("title", ..box, lettering(c, card, style)))
    }
  }
  (body: body, foot: y + tall + under-title)
}
