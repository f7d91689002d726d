// Boxes for numbers, each with its caption below it, so that all of the box is left to write in.
#import "/lib/marks.typ": bounded, fillable
#import "/lib/measures.typ": leeway
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, outline
#import "/lib/type.typ": label-text
#import "/lib/written.typ": entry-of, handwriting

// A box shrinks from its usual side to its least before the row wraps.
#let (usual-side, least-side) = (17mm, 12mm)
#let (between-boxes, between-rows, above-caption) = (2.5mm, 3mm, 1.3mm)
// A longer caption takes two lines.
#let longest-caption = 7em
#let largest-value = 26pt
// The share of its width that a shape has for writing.
#let write-shares = (square: 0.92, diamond: 0.62, triangle: 0.5)

#let stat(item, c, (width, height), index) = {
  let (shape, caption) = (if item.shape == none { "square" } else { item.shape }, item.captions.at(index))
  let (wide, tall) = (width * write-shares.at(shape, default: 0.8), height * 0.66)
  let value = handwriting(c, entry-of(item, part: "stat", index: index), wide, tall, most: largest-value, side: center)
  let space = fillable("stat", caption, box(width: wide, height: tall, value))
  block(breakable: false, align(center, stack(
    spacing: above-caption,
    outline(shape, width, height, stroke: 1.1pt + c.ink.accent, fill: white, body: space),
    bounded(label-text(c, caption)),
  )))
}

#let body(item, c, height, draw) = {
  let count = item.captions.len()
  let wanted = if item.columns == none { count } else { calc.min(item.columns, count) }
  let side = clamp((c.width + between-boxes) / wanted - between-boxes, least-side, usual-side * c.zoom)
  let size = if item.size == none { (side, side) } else { (item.size.width * 1mm, item.size.height * 1mm) }
  let widest = calc.max(..item.captions.map(caption => measure(label-text(c, caption)).width))
  let width = calc.max(size.first(), calc.min(widest, longest-caption.em * c.size))
  let per-row = clamp(calc.floor((c.width + between-boxes + leeway) / (width + between-boxes)), 1, wanted)
  // Boxes that wrap share their rows evenly.
  if per-row < wanted { per-row = calc.ceil(count / calc.ceil(count / per-row)) }
  // They spread over the width, but not so far that they stop being a row.
  let column = calc.min((c.width + between-boxes) / per-row - between-boxes, width * 1.9)
  let boxes = range(count).map(stat.with(item, c, size))
  pad(top: 0.4mm, grid(columns: (column,) * per-row, column-gutter: between-boxes, row-gutter: between-rows, ..boxes))
}
