// Dice and cards as they fell, for booklets and slips.
#import "icons.typ": icon
#import "marks.typ": legible, rtl-languages
#import "measures.typ": for-type
#import "shapes.typ": outline
#import "type.typ": capital-text, hint-text

#let (die-side, named-die-side) = (5.6mm, 7.6mm)
#let (card-width, card-height) = (11.5mm, 7mm)
// A longer word may break in the middle.
#let longest-unbroken = 22

#let value-text(c, body, size) = capital-text(c, body, size: legible(c, size), fill: c.ink.text)

/// With `named`, the die has its shape and says what it is.
#let die(c, thrown, named: false) = {
  let (shape, side) = if named { (thrown.name, named-die-side) } else { ("square", die-side) }
  side = for-type(c, side)
  let value = value-text(c, str(thrown.value), if str(thrown.value).clusters().len() > 2 { 8pt } else { 10pt })
  let face = outline(shape, side, side, stroke: 0.7pt + c.ink.accent, fill: white, body: value)
  if not named { return box(face) }
  box(stack(spacing: 0.3mm, face, box(width: side, align(center, hint-text(c, thrown.name)))))
}

#let playing-card(c, card) = box(
  width: for-type(c, card-width),
  height: for-type(c, card-height),
  stroke: 0.7pt + c.ink.accent,
  radius: 1mm,
  fill: white,
  align(center + horizon, value-text(c, card.index + if card.suit != none { h(0.3mm) + icon(card.suit) }, 11pt)),
)

/// Words that may break anywhere, such as a command or a seed.
#let unbroken(words) = context {
  let in-pieces(word) = word.clusters().chunks(longest-unbroken).map(chunk => box(text(dir: ltr, chunk.join()))).join()
  let pieces = words.split(" ").map(in-pieces).join(" ")
  // A command reads from the left in any language.
  if text.lang in rtl-languages { box(text(dir: ltr, pieces)) } else { pieces }
}
