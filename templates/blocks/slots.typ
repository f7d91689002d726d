// Places for dice, cards and tokens. They keep their size, and wrap.
#import "/lib/marks.typ": bounded
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": hint-text

// Holds a 16 mm die.
#let die-slot = 17.5mm

#let slot(c, width, height, shape: none, caption: none) = {
  let words = if caption != none { bounded(width: width - 1.5mm, align(center, hint-text(c, caption))) }
  [#outline(if shape == none { "square" } else { shape }, width, height, stroke: 0.8pt + c.ink.accent, fill: white, body: words)<slot>]
}

#let body(b, c, height, draw) = {
  if b.count == 0 { return }
  let (width, tall) = if b.size == none { (die-slot, die-slot) } else { (b.size.width * 1mm, b.size.height * 1mm) }
  // A place for a card is a little larger than the card.
  if width > 40mm and tall > 40mm { (width, tall) = (width + 1mm, tall + 1mm) }
  let wanted = if b.columns == none { b.count } else { calc.min(b.columns, b.count) }
  let per-row = clamp(calc.floor((c.width + 1mm) / (width + 1mm)), 1, wanted)
  if per-row < wanted { per-row = calc.ceil(b.count / calc.ceil(b.count / per-row)) }
  let gap = if per-row == 1 { 2mm } else { calc.min((c.width - per-row * width) / (per-row - 1), if width > 40mm { 5mm } else { 2.5mm }) }
  // Slots that take most of the width spread to all of it, unless they were given a place.
  let even = (c.width - per-row * width) / calc.max(1, per-row - 1)
  let spreads = b.columns == none and b.align == none and even <= calc.min(width * 0.8, 20mm)
  let slots = range(b.count).map(index => slot(c, width, tall, shape: b.shape, caption: b.captions.at(index, default: none)))
  let rows = grid(columns: (width,) * per-row, row-gutter: gap, column-gutter: if spreads { even } else { gap }, ..slots)
  if height != none and b.fill > 0 { block(height: height, align(bottom, rows)) } else { rows }
}
