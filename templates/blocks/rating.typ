// A name and a row of dots, on one line.
#import "/lib/marks.typ": at-end, at-start, bounded, fillable, put
#import "/lib/measures.typ": leeway, tick-side
#import "/lib/native.typ": measure
#import "/lib/type.typ": extras, hint-text, label-text, titled
#import "/lib/written.typ": is-marked, written

#let (between-dots, beside-leader, above-row, above-hint) = (1mm, 1.5mm, 1.4mm, 0.6mm)
// Between the rim of a dot and what fills it.
#let dot-rim = 0.65mm

#let dot(item, c, side, index) = fillable("tick", index + 1, box(width: side, height: side, {
  put(0mm, 0mm, circle(radius: side / 2, stroke: 0.75pt + c.ink.accent, fill: white))
  if is-marked(item, index, start: item.start) {
    put(dot-rim, dot-rim, written(box(circle(radius: side / 2 - dot-rim, fill: c.ink.accent, stroke: none))))
  }
}))

#let body(item, c, height, draw) = {
  let side = tick-side * c.zoom
  let per-row = calc.max(1, calc.min(item.count, calc.floor((c.width + between-dots) / (side + between-dots))))
  let dots = grid(columns: per-row, gutter: between-dots, ..range(item.count).map(dot.with(item, c, side)))
  let ending = if extras(item, c) != none { pad(..at-start(c, beside-leader), extras(item, c)) }
  let name = if item.title != none { pad(..at-end(c, beside-leader), label-text(c, titled(item))) }
  let rest = c.width - measure(name).width - measure(dots).width - measure(ending).width - leeway
  let leader = if name != none and rest > 3 * beside-leader {
    let stroke = (paint: c.ink.rule, thickness: 0.8pt, cap: "round", dash: (0pt, 2.6pt))
    pad(..at-end(c, beside-leader), top: side * 0.45, line(length: 100%, stroke: stroke))
  }
  pad(top: above-row, if rest >= 0mm {
    grid(
      columns: (auto, if name == none { 0mm } else { 1fr }, auto, auto),
      align: horizon,
      name, leader, dots, ending,
    )
  } else {
    stack(
      spacing: between-dots,
      bounded(grid(
        columns: (1fr, auto),
        name, ending,
      )),
      dots,
    )
  })
  if item.hint != none { block(above: above-hint, hint-text(c, item.hint)) }
}
