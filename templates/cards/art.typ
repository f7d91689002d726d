// A picture that runs to the edges, a title on a band, and text below.
#import "parts.typ": *

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let has-words = (card.text, card.subtitle, card.footer, card.credit).any(part => part != none) or card.lines > 0
  let title = if card.title == none and card.corner == none { 0mm } else { 11mm * scale }
  let tall = if has-words { height * picture-share(card) * if card.length > 170 { 0.36 } else if card.text == none { 0.62 } else { 0.48 } } else if title > 0mm { height - title - c.page.safe - 1mm } else { height }
  let bleed = if card.art_fit == "fit" { -c.page.safe } else { c.page.bleed }
  if card.art != none {
    put(-bleed, -bleed, art-of(card, width + 2 * bleed, tall + bleed + if tall == height { bleed } else { calc.min(0mm, bleed / 2) }))
  } else {
    stripe(c, 0mm, tall, c.ink.tint)
    let side = calc.min(width, tall) * 0.62
    put((width - side) / 2, (tall - side) / 2 + 1mm, sign(c, card, side))
  }
  if title > 0mm { band(c, card, frame, tall, title) }
  words(c, card, frame, tall + title + 2.5mm)
}
