// The full-art card: the picture is the whole card, and the words lie on a plate at its foot.
#import "ornament.typ": *
#import "parts.typ": *
#import "words.typ": fixed-height, words

#let (text-size, title-size) = (9.5pt, 14pt)
#let (title-height, badge-side) = (9.5mm, 9mm)
/// The shares of the card's height for its text, at full size and at the least.
#let (text-share, most-text-share) = (0.17, 0.55)
#let plate-inset = 2.2mm

#let face(c, card, frame) = {
  let (width, height, scale, title-scale) = metrics(c)
  let (bleed, border) = (c.page.bleed, c.page.safe + 0.8mm)
  let (inner, side) = (width - 2 * border, badge-side * scale)

  // The plate grows as the text shrinks, so a wordy deck shows less of its pictures.
  let growth = calc.pow((card.text-most - card.text-size) / (card.text-most - tight-size), 2)
  let text-room = if card.text == none { 0mm } else { height * (text-share + (most-text-share - text-share) * growth) }
  let has-words = (
    (card.text, card.subtitle, card.footer, card.type).any(part => part != none) or card.lines > 0 or card.stats != ()
  )
  let heading = if card.title == none { 0mm } else { title-height * scale }
  let body = if has-words { fixed-height(card, inner - 2 * plate-inset) + text-room } else { 0mm }
  let foot = height - border
  let top = calc.max(
    foot - body - heading,
    border + if (card.corner, card.cost) == (none, none) { 0mm } else { side + 1mm },
  )

  let whole = (width + 2 * bleed, height + 2 * bleed)
  if card.art == none {
    if not c.mono { stripe(c, 0mm, height, c.ink.accent) }
    let middle = calc.max(top, height * 0.2) / 2 + border / 2
    put(-bleed, -bleed, rays(c, ..whole, white.transparentize(86%), middle: (middle + bleed) / whole.last()))
    if has-sign(card) { medallion(c, card, width / 2, middle, clamp(top - border - 4mm, 8mm, inner * 0.8)) }
  } else if card.art_fit == "fit" {
    put(border, border, art-of(card, inner, calc.max(top - border - 1mm, 8mm)))
  } else {
    put(-bleed, -bleed, art-of(card, ..whole))
  }

  if has-words {
    let paper = if not c.mono { (fill: white.transparentize(7%)) } else {
      (fill: white, stroke: hairline + strong-ink(c))
    }
    put(border, top + heading / 2, plate(c, inner, foot - top - heading / 2, ..paper))
  }
  let mark(name, fill) = badge(c, frame, name, card.at(name), side, letters(card, name), fill)
  if card.corner != none { put-start(c, border, border, mark("corner", c.ink.accent)) }
  if card.cost != none { put-end(c, border, border, mark("cost", c.ink.second)) }
  if card.title != none {
    let color = if card.art == none { c.ink.second } else { c.ink.accent }
    let x = border + if has-words { plate-inset } else { 0mm }
    put(x, top, ground(c, width - 2 * x, heading, color))
    let box = (
      width: width - 2 * x - 3mm,
      height: heading - 1.8mm,
      size: title-size * title-scale,
      align: horizon + center,
    )
    put(x + 1.5mm, top + 0.9mm, frame("title", ..box, title-text(c, card.title, ink-on(c, color))))
  }
  words(c, card, frame, top + heading + 1mm, foot - 1mm, edge: border + plate-inset)
}
