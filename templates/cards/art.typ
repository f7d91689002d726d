// The picture card: art that runs to the edges, the title on a band, and text below.
#import "ornament.typ": badge, badge-width, window
#import "parts.typ": *
#import "words.typ": spare-height, words

#let (text-size, title-size) = (12.5pt, 14pt)
#let (band-height, badge-side) = (10.5mm, 8.5mm)
/// The share of the card's height that the picture takes over text.
#let picture-height = 0.48
#let gap = 2.2mm

#let band(c, card, frame, y, height) = {
  let (edge, inner, scale, title-scale) = metrics(c)
  if not c.mono { stripe(c, y, height, c.ink.accent) }
  stripe(c, y + height, if not c.mono { 0.9mm } else { 0.35mm }, c.ink.second)
  let (side, marks) = (badge-side * scale, letters(card, "corner"))
  let mark = if card.corner == none { 0mm } else { badge-width(side, marks) + 2mm }
  if card.corner != none {
    put-start(c, edge, y + (height - side) / 2, badge(c, frame, "corner", card.corner, side, marks, c.ink.second))
  }
  if card.title != none {
    let box = (width: inner - mark, height: height - 2mm, size: title-size * title-scale, align: horizon + side-of(c))
    put-start(c, edge + mark, y + 1mm, frame("title", ..box, title-text(c, card.title, ink-on(c, c.ink.accent))))
  }
}

#let face(c, card, frame) = {
  let (width, height, inner, scale) = metrics(c)
  let heading = if (card.title, card.corner) == (none, none) { 0mm } else { band-height * scale }
  let to = height - c.page.safe - 1mm
  let has-words = (card.text, card.subtitle, card.footer, card.type).any(part => part != none)
  let tall = if has-words or card.lines > 0 or card.stats != () {
    let spare = spare-height(card, inner, to - heading - gap)
    if card.text == none { spare } else { calc.min(height * picture-height * picture-share(card), spare) }
  } else if heading > 0mm { to - heading } else { height }
  // Art that is to be seen whole stays inside the safe margin.
  let bleed = if card.art != none and card.art_fit == "fit" { -c.page.safe } else { c.page.bleed }
  let below = if tall == height { bleed } else { calc.min(0mm, bleed / 2) }
  let whole = (width + 2 * bleed, tall + bleed + below)
  put(-bleed, -bleed, if card.art != none { art-of(card, ..whole) } else { window(c, card, ..whole) })
  if heading > 0mm { band(c, card, frame, tall, heading) }
  words(c, card, frame, tall + heading + gap, to, side: side-of(c))
}
