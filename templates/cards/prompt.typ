// A title on a band, then an icon and text in the theme's frame, set as large as they can comfortably be.
#import "/lib/panel.typ": panel
#import "parts.typ": *

#let (band-height, bare-band-height) = (12mm, 3mm)
#let name-size = 21pt
/// The shares of the card's height for its art, and for an icon by what stands under it.
#let art-share = 0.3
#let icon-shares = (alone: 0.42, usual: 0.19, crowded: 0.12)

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let (edge, y) = (c.page.safe + 0.5mm, c.page.safe + 0.5mm)
  let is-bare = card.corner == none and is-name-alone(card)
  if card.title != none or card.corner != none {
    y = c.page.safe + if is-bare { bare-band-height } else { band-height * scale }
    band(c, if is-bare { card + (title: none) } else { card }, frame, 0mm, y)
    y += 3.4mm
  }
  let foot = credit-line(c, card)
  foot.body
  put(edge, y, panel(c + (ink: c.ink + (accent: strong-ink(c))), width - 2 * edge, height - y - edge - foot.height))
  c.page.safe += 1.5mm
  y += 2.2mm
  if is-bare and card.title != none {
    // A name and nothing else takes the whole card.
    let (edge, inner) = metrics(c)
    let room = height - y - edge - 1mm - foot.height - if card.footer == none { 0mm } else { 7.5mm }
    put(edge, y, frame(
      "title",
      width: inner,
      height: room,
      size: name-size * scale,
      align: horizon + center,
      heading-text(c, card.title, strong-ink(c)),
    ))
  } else if card.art != none {
    let tall = height * art-share * picture-share(card)
    put(metrics(c).edge, y, art-of(card, metrics(c).inner, tall))
    y += tall + 2mm
  } else if card.icon != none or card.icon_picture != none {
    let is-alone = card.text == none and card.lines == 0
    let company = if is-alone { "alone" } else if card.length > 240 or card.lines > 2 { "crowded" } else { "usual" }
    let side = calc.min(width * 0.6, height * picture-share(card) * icon-shares.at(company))
    if is-alone and card.subtitle == none { y += (height - foot.height - y - side) * 0.4 }
    put((width - side) / 2, y + 1mm, sign(c, card, side))
    y += side + 2mm
  }
  words(c, card + (credit: none), frame, y, foot: foot.height + 0.5mm)
}
