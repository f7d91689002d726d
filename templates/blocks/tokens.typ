// Counters to cut out.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, named
#import "/lib/shapes.typ": outline
#import "/lib/type.typ": label-text

#let size-of(b) = if b.size == none { (22mm, 22mm) } else { (b.size.width * 1mm, b.size.height * 1mm) }

/// Kinds with only a few tokens, two to a row.
#let paired(blocks, c) = {
  let widths = blocks.map(b => calc.max(60mm, b.labels.len() * (size-of(b).first() + 1mm)))
  let index = 0
  while index < blocks.len() {
    let pair = widths.slice(index, calc.min(index + 2, blocks.len()))
    if pair.len() == 2 and pair.sum() + 6mm <= c.width {
      ((kind: "group", title: none, hint: none, frame: false, blocks: blocks.slice(index, index + 2), columns: pair.map(width => (weight: width.mm())), gap: none),)
      index += 2
    } else {
      (blocks.at(index),)
      index += 1
    }
  }
  ()
}

#let body(b, c, height, draw) = {
  let (width, tall) = size-of(b)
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
  // Full rows reach the margin, where that takes only a little more between them.
  let even = (c.width - per-row * width) / calc.max(1, per-row - 1)
  grid(columns: (width,) * per-row, row-gutter: 1mm, column-gutter: if even <= 3mm { even } else { 1mm }, ..b.labels.map(token))
}
