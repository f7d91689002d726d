// The card that carries a deck's credits, where there is no sheet for them to stand on.
#import "ornament.typ": divider, footing
#import "parts.typ": *

#let (text-size, title-size) = (9pt, 16pt)

#let face(c, card, frame) = {
  let (width, height, edge, inner, scale) = metrics(c)
  let foot = footing(c, card + (text-size: roomy-size))
  foot.body
  let middle = height * 0.4
  put(edge, edge, frame(
    "heading",
    width: inner,
    height: middle - edge - 2mm,
    size: title-size * scale,
    align: bottom + center,
    title-text(c, card.title, strong-ink(c)),
  ))
  put(width * 0.3, middle, divider(c, width * 0.4, c.ink.second))
  put(edge, middle + 4mm, frame(
    "credits",
    width: inner,
    height: foot.top - middle - 5mm,
    size: text-size,
    align: top + center,
    card.text,
  ))
}
