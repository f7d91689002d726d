// The theme's cover ornament with the back's words on a plate, or a picture of the user's.
#import "/lib/marks.typ": named, picture
#import "/lib/native.typ": measure
#import "/lib/panel.typ": panel
#import "/lib/type.typ": cased, title-size
#import "parts.typ": art-of, credit-text, metrics, put, strong-ink

#let credit-height = 3.4mm
/// From the ornament's edge to the plate, and from the plate's edge to its words.
#let (plate-margin, plate-inset) = (3.5mm, 3mm)
/// Words of at most this many letters are a name, and are set as a title.
#let longest-name = 40
#let (name-size, words-size) = (19pt, 11pt)

#let face(c, card, frame) = context {
  let (width, height, scale) = metrics(c)
  let bleed = c.page.bleed
  if card.art != none { return put(-bleed, -bleed, art-of(card, width + 2 * bleed, height + 2 * bleed)) }
  // A white border forgives a back that the printer lays a little off.
  let edge = c.page.safe + 0.5mm
  let foot = if card.credit == none { 0mm } else { credit-height }
  let art = c.theme.ornament.cover
  // With bleed, the ornament runs off the card instead.
  let (inset, below) = if bleed > 0mm { (-bleed, 0mm) } else { (edge, foot) }
  if art != none {
    put(inset, inset, picture(art, width - 2 * inset, height - 2 * inset - below, fit: "cover", accent: card.color))
  }

  let (wide, is-name) = (
    width - 2 * edge - 2 * plate-margin,
    type(card.back) == str and card.back.len() <= longest-name,
  )
  let words = if is-name {
    text(font: c.font.title, weight: "bold", fill: strong-ink(c), cased(c.theme.title_case, card.back))
  } else { card.back }
  let size = if is-name { title-size(c, card.back, wide - 7mm, name-size * scale, lines: 2) } else { words-size }
  let needed = measure(block(width: wide - 2 * plate-inset, text(size: size, words))).height
  let tall = calc.min(needed + 3 * plate-inset, height - 2 * edge - 8mm - foot)
  let (x, y) = ((width - wide) / 2, (height - foot - tall) / 2)
  put(x, y, rect(width: wide, height: tall, fill: white, radius: 1mm))
  put(x + 1mm, y + 1mm, panel(c, wide - 2mm, tall - 2mm))
  let (inner-width, inner-height) = (wide - 2 * plate-inset, tall - 2 * plate-inset)
  put(x + plate-inset, y + plate-inset, frame(
    "back",
    width: inner-width,
    height: inner-height,
    size: size,
    align: horizon + center,
    words,
  ))
  if card.credit != none {
    let label = block(fill: white, outset: 0.7mm, radius: 0.7mm, credit-text(c, card.credit, 30%))
    place(bottom + center, dy: -c.page.safe, named("fine", label))
  }
}
