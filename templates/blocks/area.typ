// An empty space to draw in or pile things on.
#import "/lib/marks.typ": named, put
#import "/lib/measures.typ": leeway
#import "/lib/written.typ": entry-of, handwriting

#let (usual-height, least-height) = (30mm, 8mm)
// Between dots, and between the lines of squares.
#let pitch = 5mm
// Of what a spreadsheet writes in it.
#let (words-inset, words-pitch) = (1.5mm, 1.75)

/// Dots or squares, centered in the space.
#let ground(item, c, width, height) = {
  let (columns, rows) = (width, height).map(side => calc.max(1, calc.floor(side / pitch)))
  let (left, top) = ((width - (columns - 1) * pitch) / 2, (height - (rows - 1) * pitch) / 2)
  if item.ground == "dots" {
    let dots = (paint: c.ink.rule, thickness: 1pt, cap: "round", dash: (0mm, pitch))
    for row in range(rows) { put(left, top + row * pitch, line(length: (columns - 1) * pitch + leeway, stroke: dots)) }
  } else if item.ground == "squares" {
    let stroke = 0.25pt + c.ink.rule
    for row in range(rows) { put(0mm, top + row * pitch, line(length: width, stroke: stroke)) }
    for column in range(columns) { put(left + column * pitch, 0mm, line(length: height, angle: 90deg, stroke: stroke)) }
  }
}

#let body(item, c, height, draw) = {
  if height == none {
    height = if item.height == none and item.fill == 0 { usual-height * c.zoom } else { least-height }
  }
  let stroke = if not item.frame { 0.6pt + c.ink.rule }
  let (wide, tall) = (c.width - 2 * words-inset, height - 2 * words-inset)
  let lines = calc.max(1, calc.floor(tall / (c.size * words-pitch)))
  tall = calc.min(tall, lines * c.size * words-pitch)
  named("write:0", block(width: c.width, height: height, radius: 1.5mm, stroke: stroke, {
    ground(item, c, c.width, height)
    put(words-inset, words-inset, block(width: wide, handwriting(c, entry-of(item), wide, tall, lines: lines)))
  }))
}
