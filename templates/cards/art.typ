// A picture that runs to the edges, a title on a band, and text below.
#import "parts.typ": *

#let band-height = 11mm
#let under-band = 2.5mm
/// The shares of the card's height that the picture takes, by how much text is under it.
#let shares = (no-text: 0.62, usual: 0.48, long-text: 0.36)
#let long-text = 170
/// The share of the picture's place that an icon takes in its stead.
#let icon-share = 0.62

#let picture-height(c, card, band) = {
  let has-words = (card.text, card.subtitle, card.footer, card.credit).any(part => part != none) or card.lines > 0
  if has-words {
    let amount = if card.length > long-text { "long-text" } else if card.text == none { "no-text" } else { "usual" }
    c.page.height * picture-share(card) * shares.at(amount)
  } else if band > 0mm {
    c.page.height - band - c.page.safe - 1mm
  } else {
    c.page.height
  }
}

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  let heading = if card.title == none and card.corner == none { 0mm } else { band-height * scale }
  let tall = picture-height(c, card, heading)
  let bleed = if card.art_fit == "fit" { -c.page.safe } else { c.page.bleed }
  if card.art != none {
    let below = if tall == height { bleed } else { calc.min(0mm, bleed / 2) }
    put(-bleed, -bleed, art-of(card, width + 2 * bleed, tall + bleed + below))
  } else {
    stripe(c, 0mm, tall, c.ink.tint)
    let side = calc.min(width, tall) * icon-share
    put((width - side) / 2, (tall - side) / 2 + 1mm, sign(c, card, side))
  }
  if heading > 0mm { band(c, card, frame, tall, heading) }
  words(c, card, frame, tall + heading + under-band)
}
