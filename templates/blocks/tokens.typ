// Counters to cut out.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, named
#import "/lib/shapes.typ": outline
#import "/lib/type.typ": label-text

#let body(b, c, height, draw) = {
  let (width, tall) = if b.size == none { (22mm, 22mm) } else { (b.size.width * 1mm, b.size.height * 1mm) }
  let (shape, ink) = (if b.shape == none { "square" } else { b.shape }, if b.color == none { c.ink.accent } else { rgb(b.color) })
  if oklab(ink).components().first() > 68% { ink = ink.darken(50%) }
  // The share of its width that a shape has for words.
  let share = (square: 0.92, triangle: 0.62, diamond: 0.66).at(shape, default: 0.84)
  let token(words) = {
    let name = label-text(c, words, fill: ink, size: if b.emblem == none { c.size } else { 8pt })
    let sign = if b.emblem != none { pdf.artifact(emblem(b.emblem, calc.min(width, tall) * share * 0.5, ink)) }
    let face = bounded(width: width * share, align(center, stack(spacing: 0.5mm, ..(sign, name).filter(part => part != none))))
    let fill = if not c.mono { ink.lighten(90%) }
    named("frame", outline(shape, width, tall, stroke: 0.8pt + ink, fill: fill, body: face))
  }
  let per-row = calc.max(1, calc.floor((c.width + 1mm) / (width + 1mm)))
  grid(columns: (width,) * per-row, gutter: 1mm, ..b.labels.map(token))
}
