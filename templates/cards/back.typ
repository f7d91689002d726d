// The theme's back with the deck's name on a plate, or a picture of the user's.
#import "/lib/marks.typ": picture
#import "/lib/native.typ": measure
#import "/lib/type.typ": title-size
#import "ornament.typ": hairline, plate
#import "parts.typ": *

/// Words of at most this many letters are a name, and are set as a title.
#let longest-name = 40
#let (name-size, words-size) = (17pt, 11pt)
/// From the card's edge to the plate, and from the plate's edge to its words.
#let (plate-margin, plate-inset) = (7.5mm, 2.6mm)
#let widest-plate = 90mm
/// How far down the card the plate's middle lies, under the figure of the theme's back.
#let plate-level = 0.78

/// The theme's drawing for backs, at this size.
#let pattern(c, width, height, accent: none) = {
  let (back, cover) = c.theme.ornament
  let drawing = if back != none { back } else { cover }
  if drawing != none { picture(drawing, width, height, fit: "cover", accent: accent) }
}

/// `words` on a plate, in a card or a side of a box of this size.
#let name-plate(c, words, frame, width, height) = context {
  let (scale, title-scale) = metrics(c)
  let wide = calc.min(width - 2 * plate-margin * scale, widest-plate)
  let (inner, is-name) = (wide - 2 * plate-inset, type(words) == str and words.clusters().len() <= longest-name)
  let size = if is-name { title-size(c, words, inner - 1mm, name-size * title-scale, lines: 2) } else { words-size }
  let words = if is-name { title-text(c, words, strong-ink(c)) } else { words }
  let needed = measure(block(width: inner, text(size: size, words))).height + 2 * plate-inset + 1.5mm
  let margin = c.page.safe + 2.5mm
  let tall = calc.min(needed, height - 2 * margin)
  // A cover has no figure to keep clear of.
  let level = if c.theme.ornament.back == none { 0.5 } else { plate-level }
  let (x, y) = ((width - wide) / 2, calc.min(height * level - tall / 2, height - margin - tall))
  put(x, y, plate(c, wide, tall, fill: white))
  put(x + 0.8mm, y + 0.8mm, plate(c, wide - 1.6mm, tall - 1.6mm, stroke: hairline + c.ink.second))
  let box = (width: inner, height: tall - 2 * plate-inset, size: size, align: horizon + center)
  put(x + plate-inset, y + plate-inset, frame("back", ..box, words))
}

#let face(c, card, frame) = {
  let (width, height, bleed, safe) = c.page
  if card.art != none { return put(-bleed, -bleed, art-of(card, width + 2 * bleed, height + 2 * bleed)) }
  // A white border forgives a back that the printer lays a little off. With bleed, the drawing runs off the card.
  let inset = if bleed > 0mm { -bleed } else { safe }
  put(inset, inset, pattern(c, width - 2 * inset, height - 2 * inset, accent: card.color))
  if c.mono { put(safe, safe, rect(width: width - 2 * safe, height: height - 2 * safe, stroke: 0.9pt + strong-ink(c))) }
  name-plate(c, card.back, frame, width, height)
}
