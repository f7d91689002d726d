// A number, an emblem or picture, a name and its text, inside the theme's frame.
#import "/lib/panel.typ": panel
#import "/lib/type.typ": cased
#import "parts.typ": *

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let (edge, ink) = (c.page.safe + 0.8mm, strong-ink(c))
  put(edge, edge, panel(c, width - 2 * edge, height - 2 * edge))
  c.page.safe += 3mm
  let (edge, inner) = metrics(c)
  let y = edge
  if card.corner != none {
    put(edge, y, frame("corner", width: inner, height: 8mm, size: 15pt * scale, align: horizon + center, heading-text(c, card.corner, c.ink.second)))
    y += 9mm
  }
  let tall = height * picture-share(card) * if card.text == none { 0.58 } else if card.length > 200 { 0.2 } else { 0.33 }
  // The picture gives way to the words, which need at least this much.
  let lines = (card.subtitle, card.footer).filter(part => part != none).len() + card.lines
  let needed = lines * 7.5mm + credit-line(c, card).height + 14mm * scale + if card.text == none { 5mm } else { 17mm }
  tall = calc.max(6mm, calc.min(tall, height - edge - y - needed))
  if card.art != none {
    put(edge, y, art-of(card, inner, tall))
    y += tall + 2mm
  } else if card.icon != none or card.icon_picture != none {
    let side = calc.min(tall, inner)
    put((width - side) / 2, y + (tall - side) / 2, circle(radius: side / 2, fill: c.ink.tint, stroke: 0.6pt + c.ink.second))
    put((width - side * 0.68) / 2, y + (tall - side * 0.68) / 2, sign(c, card, side * 0.68))
    y += tall + 2mm
  }
  if card.title != none {
    let name = text(font: c.font.title, weight: "bold", fill: ink, cased(c.theme.title_case, card.title))
    let (room, size, side) = if is-name-alone(card) { (height * 0.56 - y, 24pt, bottom) } else { (14mm * scale, 15pt, horizon) }
    put(edge, y + 0.5mm, frame("title", width: inner, height: room - 1.5mm, size: size * scale, align: side + center, name))
    y += room + if is-name-alone(card) { 3mm } else { 0.5mm }
    put(width * 0.38, y, line(length: width * 0.24, stroke: 0.8pt + c.ink.second))
  }
  words(c, card, frame, y + 1.5mm)
}
