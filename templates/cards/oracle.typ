// The oracle card: a number, an arch with its emblem or picture, a name and its meaning, all on one axis.
#import "/lib/panel.typ": panel
#import "/lib/type.typ": cased
#import "ornament.typ": *
#import "parts.typ": *
#import "words.typ": spare-height, words

#let (text-size, title-size, number-size) = (12pt, 17pt, 12pt)
#let (number-height, number-letter, title-height) = (5.5mm, 3.2mm, 10mm)
/// The shares of the card's height for the arch over text: with a picture in it, and with only a star.
#let (arch-share, star-share) = (0.4, 0.27)
/// Text smaller than this is long, so it is set flush, and an arch with no picture makes way for it.
#let least-centered = 9.5pt
#let (frame-inset, gap) = (2.4mm, 1.6mm)

#let star(across, points, fill) = {
  let corner(step) = {
    let (reach, angle) = (across / 2 * (1, 0.3, 0.62, 0.3).at(calc.rem(step, 4)), step * 180deg / points)
    (across / 2 + reach * calc.sin(angle), across / 2 - reach * calc.cos(angle))
  }
  polygon(fill: fill, ..range(2 * points).map(corner))
}

/// Round themes get a round arch, and angular ones a window with their own corners.
#let arch(c, card, width, height) = {
  let is-round = c.theme.frame not in ("corners", "chamfer", "heavy")
  let radius = if is-round and card.art_fit != "fit" { (top: calc.min(width, height) / 2) } else { 0mm }
  let stroke = if card.art_fit != "fit" { 1pt + c.ink.second }
  box(width: width, height: height, radius: radius, clip: true, stroke: stroke, if card.art != none {
    art-of(card, width, height)
  } else {
    let (across, middle) = (calc.min(width, height) * 0.7, 0.53)
    if not c.mono { put(0mm, 0mm, rect(width: width, height: height, fill: c.ink.accent)) }
    put(0mm, 0mm, rays(c, width, height, white.transparentize(86%), middle: middle))
    medallion(c, card, width / 2, height * middle, across)
    if not has-sign(card) {
      put((width - across * 0.8) / 2, height * middle - across * 0.4, star(across * 0.8, 8, c.ink.second))
    }
  })
}

#let number(c, card, frame, edge, y, ink) = {
  let inner = c.page.width - 2 * edge
  let wide = clamp(letters(card, "corner") * number-letter + 3mm, 10mm, inner)
  let flank = line(length: calc.max((inner - wide) / 2 - 2mm, 0mm), stroke: hairline + ink)
  for put in (put-start, put-end) { put(c, edge + 2mm, y + number-height / 2, flank) }
  let box = (width: wide, height: number-height, size: number-size, align: horizon + center)
  put((c.page.width - wide) / 2, y, frame("corner", ..box, bold-text(cased(c.theme.heading_case, card.corner), ink)))
}

#let face(c, card, frame) = {
  let (width, height, scale, title-scale) = metrics(c)
  let (border, ink) = (c.page.safe + 0.3mm, strong-ink(c))
  let edge = border + frame-inset
  let (inner, to) = (width - 2 * edge, height - edge + 0.5mm)
  let y = edge + if card.corner == none { 0mm } else { number-height }
  let heading = if card.title == none { 0mm } else { title-height * scale + gap }
  let is-long = card.text-size < least-centered
  let has-arch = has-picture(card) or not is-long
  // With no room for an arch, the name itself stands among the rays.
  let is-reversed = not has-arch and not c.mono and card.title != none
  if not c.mono { stripe(c, 0mm, height, c.ink.tint) }
  put(border, border, panel(c + (ink: c.ink + (accent: ink)), width - 2 * border, height - 2 * border))
  if is-reversed {
    let (bleed, foot) = (c.page.bleed, y + heading - gap / 2)
    stripe(c, 0mm, foot, c.ink.accent)
    put(-bleed, -bleed, rays(c, width + 2 * bleed, foot + bleed, white.transparentize(91%), count: 28, middle: 1))
    stripe(c, foot, 0.8mm, c.ink.second)
    ink = ink-on(c, c.ink.accent)
  }
  if card.corner != none { number(c, card, frame, edge, edge - 1mm, if is-reversed { ink } else { c.ink.second }) }
  if has-arch {
    let spare = spare-height(card, inner, to - y - heading - 2 * gap)
    let share = if has-picture(card) { arch-share } else { star-share }
    let tall = if card.text == none { spare } else { calc.min(height * share * picture-share(card), spare) }
    let wide = if card.art == none { calc.min(inner, tall * 2) } else { inner }
    put((width - wide) / 2, y, arch(c, card, wide, tall))
    y += tall + gap
  }
  if card.title != none {
    let (tall, size) = (title-height * scale - gap, title-size * title-scale)
    let name = frame("title", width: inner, height: tall, size: size, align: horizon + center, title-text(
      c,
      card.title,
      ink,
    ))
    put(edge, y + if has-arch { gap / 4 } else { 0mm }, name)
    if not is-reversed { put(width * 0.3, y + tall + gap / 2, divider(c, width * 0.4, c.ink.second)) }
  }
  words(
    c,
    card,
    frame,
    y + heading + gap / 2,
    to,
    edge: edge,
    text-side: if is-long { start } else { center },
    spreads: is-long,
  )
}
