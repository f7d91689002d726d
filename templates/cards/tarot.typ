// A number, an emblem or picture, a name and its text, inside the theme's frame.
#import "/lib/panel.typ": panel
#import "/lib/type.typ": cased
#import "parts.typ": *

/// The shares of the card's height that the picture takes, by how much text is under it.
#let shares = (no-text: 0.58, usual: 0.33, long-text: 0.2)
#let long-text = 200
/// The share of its disc that an icon takes.
#let icon-share = 0.68
#let name-height = 14mm

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let (edge, ink) = (c.page.safe + 0.8mm, strong-ink(c))
  put(edge, edge, panel(c, width - 2 * edge, height - 2 * edge))
  c.page.safe += 3mm
  let (edge, inner) = metrics(c)
  let y = edge
  if card.corner != none {
    put(edge, y, frame("corner", width: inner, height: 8mm, size: 15pt * scale, align: horizon + center, heading-text(
      c,
      card.corner,
      c.ink.second,
    )))
    y += 9mm
  }
  let amount = if card.text == none { "no-text" } else if card.length > long-text { "long-text" } else { "usual" }
  let tall = height * picture-share(card) * shares.at(amount)
  // The picture gives way to the words, which need at least this much.
  let lines = (card.subtitle, card.footer).filter(part => part != none).len() + card.lines
  let needed = (
    lines * line-pitch + credit-line(c, card).height + name-height * scale + if card.text == none { 5mm } else { 17mm }
  )
  tall = calc.max(6mm, calc.min(tall, height - edge - y - needed))
  if card.art != none {
    put(edge, y, art-of(card, inner, tall))
    y += tall + 2mm
  } else if card.icon != none or card.icon_picture != none {
    let side = calc.min(tall, inner)
    put((width - side) / 2, y + (tall - side) / 2, circle(
      radius: side / 2,
      fill: c.ink.tint,
      stroke: 0.6pt + c.ink.second,
    ))
    put((width - side * icon-share) / 2, y + (tall - side * icon-share) / 2, sign(c, card, side * icon-share))
    y += tall + 2mm
  }
  if card.title != none {
    let name = text(font: c.font.title, weight: "bold", fill: ink, cased(c.theme.title_case, card.title))
    let (room, size, side) = if is-name-alone(card) { (height * 0.56 - y, 24pt, bottom) } else {
      (name-height * scale, 15pt, horizon)
    }
    put(edge, y + 0.5mm, frame(
      "title",
      width: inner,
      height: room - 1.5mm,
      size: size * scale,
      align: side + center,
      name,
    ))
    y += room + if is-name-alone(card) { 3mm } else { 0.5mm }
    put(width * 0.38, y, line(length: width * 0.24, stroke: 0.8pt + c.ink.second))
  }
  words(c, card, frame, y + 1.5mm)
}
