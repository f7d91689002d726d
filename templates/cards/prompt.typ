// A title, an icon, and text set as large as it can comfortably be.
#import "/lib/panel.typ": panel
#import "parts.typ": *

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let y = c.page.safe + 12.5mm * scale
  if card.title != none or card.corner != none {
    band(c, card, frame, 0mm, y)
    y += 3.5mm
  } else {
    // Words alone get a frame, so that the card does not look unfinished.
    let edge = c.page.safe + 0.5mm
    put(edge, edge, panel(c, width - 2 * edge, height - 2 * edge))
    c.page.safe += 2mm
    y = c.page.safe + 3mm
  }
  if card.art != none {
    put(metrics(c).edge, y, art-of(card, metrics(c).inner, height * 0.3))
    y += height * 0.3 + 2mm
  } else if card.icon != none or card.icon_picture != none {
    let side = calc.min(width * 0.6, height * if card.text == none and card.lines == 0 { 0.45 } else if card.length > 240 or card.lines > 2 { 0.13 } else { 0.2 })
    if card.text == none and card.lines == 0 and card.subtitle == none { y += (height - y - side) * 0.35 }
    put((width - side) / 2, y + 1mm, sign(c, card, side))
    y += side + 2.5mm
  }
  words(c, card, frame, y)
}
