// Places for dice, cards and tokens. They keep their size, and wrap.
#import "/lib/marks.typ": bounded, named
#import "/lib/measures.typ": die-slot
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": hint-text, widest-word

// A slot larger than this is for a card, and gets some play around it.
#let (card-from, card-play) = (40mm, 1mm)
// Between slots: at least, usually, for cards, and when they spread to the whole width.
#let (least-gap, usual-gap, card-gap, widest-gap) = (1mm, 2.5mm, 5mm, 20mm)
#let beside-caption = 1.5mm

#let slot(c, width, height, shape: none, caption: none) = {
  let words = if caption != none { bounded(width: width - beside-caption, align(center, hint-text(c, caption))) }
  let shape = if shape == none { "square" } else { shape }
  named("slot", outline(shape, width, height, stroke: 0.8pt + c.ink.accent, fill: white, body: words))
}

#let size-of(item) = {
  if item.size == none { return (die-slot, die-slot) }
  let sides = (item.size.width * 1mm, item.size.height * 1mm)
  if sides.all(side => side > card-from) { sides.map(side => side + card-play) } else { sides }
}

#let body(item, c, height, draw) = {
  if item.count == 0 { return }
  let (width, tall) = size-of(item)
  if c.large { width = calc.max(width, widest-word(item.captions, hint-text.with(c)) + 2 * beside-caption) }
  let wanted = if item.columns == none { item.count } else { calc.min(item.columns, item.count) }
  let per-row = clamp(calc.floor((c.width + least-gap) / (width + least-gap)), 1, wanted)
  // Slots that wrap share their rows evenly.
  if per-row < wanted { per-row = calc.ceil(item.count / calc.ceil(item.count / per-row)) }

  let even = (c.width - per-row * width) / calc.max(1, per-row - 1)
  let gap = if per-row == 1 { 2mm } else { calc.min(even, if width > card-from { card-gap } else { usual-gap }) }
  // Slots that take most of the width spread to all of it, unless they were given a place.
  let spreads = item.columns == none and item.align == none and even <= calc.min(width * 0.8, widest-gap)

  let drawn(index) = slot(c, width, tall, shape: item.shape, caption: item.captions.at(index, default: none))
  let slots = range(item.count).map(drawn)
  let rows = grid(columns: (width,) * per-row, row-gutter: gap, column-gutter: if spreads { even } else {
      gap
    }, ..slots)
  if height != none and item.fill > 0 { block(height: height, align(bottom, rows)) } else { rows }
}
