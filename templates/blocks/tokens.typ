// Counters to cut out.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, named, present
#import "/lib/measures.typ": for-type, least-type
#import "/lib/shapes.typ": outline
#import "/lib/type.typ": label-text

#let usual-side = 22mm
// Between tokens, and at most when a row spreads to the margin.
#let (gap, widest-gap) = (1mm, 3mm)
// Two kinds in one row: the least width of each, and the room between them.
#let (least-kind, between-kinds) = (60mm, 6mm)
// The share of its width that a shape has for words.
#let (word-shares, usual-word-share) = ((square: 0.92, triangle: 0.62, diamond: 0.66), 0.84)
// A color lighter than this is darkened, to be read on white.
#let palest-ink = 68%

/// A token without a size of its own grows with the type.
#let size-of(item, c) = {
  if item.size == none { (usual-side * (c.least / least-type),) * 2 } else {
    (item.size.width * 1mm, item.size.height * 1mm)
  }
}

/// Kinds with only a few tokens, two to a row.
#let paired(blocks, c) = {
  let widths = blocks.map(item => calc.max(
    for-type(c, least-kind),
    item.labels.len() * (size-of(item, c).first() + gap),
  ))
  let (rows, index) = ((), 0)
  while index < blocks.len() {
    let pair = widths.slice(index, calc.min(index + 2, blocks.len()))
    if pair.len() == 2 and pair.sum() + between-kinds <= c.width {
      let (both, columns) = (blocks.slice(index, index + 2), pair.map(width => (weight: width.mm())))
      rows.push((kind: "group", title: none, hint: none, frame: false, blocks: both, columns: columns, gap: none))
      index += 2
    } else {
      rows.push(blocks.at(index))
      index += 1
    }
  }
  rows
}

#let token(item, c, words) = {
  let (width, height) = size-of(item, c)
  let shape = if item.shape == none { "square" } else { item.shape }
  let ink = if item.color == none { c.ink.accent } else { rgb(item.color) }
  if oklab(ink).components().first() > palest-ink { ink = ink.darken(50%) }
  let share = word-shares.at(shape, default: usual-word-share)
  // One that has a size keeps its type too; in large print, its heading says what it is.
  let is-fixed = c.large and item.size != none
  let size = if is-fixed { least-type } else if item.emblem == none { c.size } else { c.least }
  let parts = present(
    if item.emblem != none { pdf.artifact(emblem(item.emblem, calc.min(width, height) * share * 0.5, ink)) },
    label-text(c, words, fill: ink, size: size),
  )
  let face = bounded(width: width * share, align(center, stack(spacing: 0.5mm, ..parts)))
  if is-fixed { face = named("fixed", block(face)) }
  let ground = if not c.mono { ink.lighten(90%) }
  named("frame", outline(shape, width, height, stroke: 0.8pt + ink, fill: ground, body: face))
}

#let body(item, c, height, draw) = {
  let width = size-of(item, c).first()
  let per-row = calc.max(1, calc.floor((c.width + gap) / (width + gap)))
  // Full rows reach the margin, where that takes only a little more between them.
  let even = (c.width - per-row * width) / calc.max(1, per-row - 1)
  grid(
    columns: (width,) * per-row,
    row-gutter: gap,
    column-gutter: if even <= widest-gap { even } else { gap },
    ..item.labels.map(token.with(item, c)),
  )
}
