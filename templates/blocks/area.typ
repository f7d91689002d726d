// An empty space to draw in or pile things on.
#import "/lib/marks.typ": named

#let body(b, c, height, draw) = {
  let height = if height == none { if b.height == none and b.fill == 0 { 30mm * c.zoom } else { 8mm } } else { height }
  let (across, down) = (c.width, height).map(side => calc.max(1, calc.floor(side / 5mm)))
  let (left-over, top-over) = ((c.width - (across - 1) * 5mm) / 2, (height - (down - 1) * 5mm) / 2)
  let dots = (paint: c.ink.rule, thickness: 1pt, cap: "round", dash: (0mm, 5mm))
  named("write:0", block(width: c.width, height: height, radius: 1.5mm, stroke: if not b.frame { 0.6pt + c.ink.rule }, {
    let put(x, y, ..args) = place(top + left, dx: x, dy: y, line(..args))
    for row in range(down) {
      if b.ground == "dots" { put(left-over, top-over + row * 5mm, length: (across - 1) * 5mm + 0.1mm, stroke: dots) }
      if b.ground == "squares" { put(0mm, top-over + row * 5mm, length: c.width, stroke: 0.25pt + c.ink.rule) }
    }
    for column in range(if b.ground == "squares" { across } else { 0 }) {
      put(left-over + column * 5mm, 0mm, length: height, angle: 90deg, stroke: 0.25pt + c.ink.rule)
    }
  }))
}
