// Dice and cards as they fell, for booklets and slips.
#import "marks.typ": rtl-languages
#import "icons.typ": icon
#import "shapes.typ": outline
#import "type.typ": label-text, hint-text

#let value-text(c, body, size) = label-text(c, body, size: size, fill: c.ink.text, top-edge: "cap-height", bottom-edge: "baseline")

/// With `named`, the die has its shape and says what it is.
#let die(c, thrown, named: false) = {
  let side = if named { 7.6mm } else { 5.6mm }
  let face = outline(if named { thrown.name } else { "square" }, side, side, stroke: 0.7pt + c.ink.accent, fill: white, body: value-text(c, str(thrown.value), if thrown.value > 99 { 8pt } else { 10pt }))
  box(if named { stack(spacing: 0.3mm, face, box(width: side, align(center, hint-text(c, thrown.name)))) } else { face })
}

#let playing-card(c, card) = box(stroke: 0.7pt + c.ink.accent, radius: 1mm, fill: white, width: 11.5mm, height: 7mm, align(center + horizon, {
  value-text(c, card.index + if card.suit != none { h(0.3mm) + icon(card.suit) }, 11pt)
}))

/// Words that may break anywhere, such as a command or a seed.
#let unbroken(words) = context {
  let pieces = words.split(" ").map(word => word.clusters().chunks(22).map(chunk => box(text(dir: ltr, chunk.join()))).join()).join(" ")
  // A command reads from the left in any language.
  if text.lang in rtl-languages { box(text(dir: ltr, pieces)) } else { pieces }
}
