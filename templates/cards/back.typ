// The theme's cover ornament with the back's words on a plate, or a picture of the user's.
#import "/lib/marks.typ": picture, named
#import "/lib/native.typ": measure
#import "/lib/panel.typ": panel
#import "/lib/type.typ": cased, title-size
#import "parts.typ": put, metrics, strong-ink, art-of

#let face(c, card, frame) = context {
  let (width, height, scale) = metrics(c)
  let bleed = c.page.bleed
  if card.art != none { return put(-bleed, -bleed, art-of(card, width + 2 * bleed, height + 2 * bleed)) }
  // A white border forgives a back that the printer lays a little off.
  let edge = c.page.safe + 0.5mm
  let foot = if card.credit == none { 0mm } else { 3.4mm }
  let art = c.theme.ornament.cover
  // With bleed, the ornament runs off the card instead.
  let (inset, below) = if bleed > 0mm { (-bleed, 0mm) } else { (edge, foot) }
  if art != none { put(inset, inset, picture(art, width - 2 * inset, height - 2 * inset - below, fit: "cover", accent: card.color)) }

  let (wide, is-name) = (width - 2 * edge - 7mm, type(card.back) == str and card.back.len() <= 40)
  let words = if is-name { text(font: c.font.title, weight: "bold", fill: strong-ink(c), cased(c.theme.title_case, card.back)) } else { card.back }
  let size = if is-name { title-size(c, card.back, wide - 7mm, 19pt * scale, lines: 2) } else { 11pt }
  let tall = calc.min(measure(block(width: wide - 6mm, text(size: size, words))).height + 9mm, height - 2 * edge - 8mm - foot)
  let (x, y) = ((width - wide) / 2, (height - foot - tall) / 2)
  put(x, y, rect(width: wide, height: tall, fill: white, radius: 1mm))
  put(x + 1mm, y + 1mm, panel(c, wide - 2mm, tall - 2mm))
  put(x + 3mm, y + 3mm, frame("back", width: wide - 6mm, height: tall - 6mm, size: size, align: horizon + center, words))
  if card.credit != none {
    place(bottom + center, dy: -c.page.safe, named("fine", block(fill: white, outset: 0.7mm, radius: 0.7mm, text(size: 6.5pt, font: "Barlow Semi Condensed", fill: c.ink.text.lighten(30%), card.credit))))
  }
}
