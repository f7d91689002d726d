// Counters to cut out.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, named, picture, present, put
#import "/lib/measures.typ": fold-stroke, for-type, least-type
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
// Between a fold and the faces on each side of it, and between folded rows.
#let (beside-fold, between-strips) = (1mm, 4mm)
// The share of a pointed shape that holds a picture whole. Other shapes are filled by it.
#let picture-shares = (triangle: 0.5, diamond: 0.5, hexagon: 0.68)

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

/// A picture in a shape, with any `words` on a white tab near its foot.
#let pictured(art, shape, width, height, stroke, words) = box(width: width, height: height, {
  let share = picture-shares.at(shape, default: 1)
  let radius = if shape == "circle" { 50% } else { calc.min(width * 0.13, 3mm) }
  let drawn = picture(art, width * share, height * share, fit: if share == 1 { "cover" } else { "contain" })
  put(0mm, 0mm, outline(shape, width, height, stroke: stroke, body: if share < 1 { drawn }))
  if share == 1 { put(0mm, 0mm, box(width: width, height: height, radius: radius, clip: true, stroke: stroke, drawn)) }
  if words != none {
    place(bottom + center, dy: -height * if shape in ("square", "triangle") { 0.05 } else { 0.17 }, words)
  }
})

#let token(item, c, words) = {
  let (width, height) = size-of(item, c)
  let shape = if item.shape == none { "square" } else { item.shape }
  let ink = if item.color == none { c.ink.accent } else { rgb(item.color) }
  if oklab(ink).components().first() > palest-ink { ink = ink.darken(50%) }
  let share = word-shares.at(shape, default: usual-word-share)
  // One that has a size keeps its type too; in large print, its heading says what it is.
  let is-fixed = c.large and item.size != none
  let size = if is-fixed { least-type } else if item.emblem == none { c.size } else { c.least }
  if item.art != none {
    let tab = box(fill: white, radius: 1mm, inset: (x: 1mm, y: 0.4mm), label-text(c, words, fill: ink, size: calc.min(
      size,
      c.least,
    )))
    let words = if words != "" { named(if is-fixed { "fixed" } else { "frame" }, block(tab)) }
    return named("frame", pictured(item.art, shape, width, height, 0.8pt + ink, words))
  }
  let parts = present(
    if item.emblem != none { pdf.artifact(emblem(item.emblem, calc.min(width, height) * share * 0.5, ink)) },
    if words != "" { label-text(c, words, fill: ink, size: size) },
  )
  let face = bounded(width: width * share, align(center, stack(spacing: 0.5mm, ..parts)))
  if is-fixed { face = named("fixed", block(face)) }
  let ground = if not c.mono { ink.lighten(90%) }
  named("frame", outline(shape, width, height, stroke: 0.8pt + ink, fill: ground, body: face))
}

/// A row of fronts under their backs, which are upside down until the row is folded.
#let strip(item, c, indexes, gutter) = {
  let row(item, turn) = grid(columns: indexes.len(), column-gutter: gutter, ..indexes.map(index => {
      rotate(turn, token(item, c, item.labels.at(index)))
    }))
  let length = indexes.len() * (size-of(item, c).first() + gutter) - gutter
  let fold = line(length: length, stroke: fold-stroke(c))
  block(breakable: false, stack(spacing: beside-fold, row(item + item.back, 180deg), fold, row(item, 0deg)))
}

#let body(item, c, height, draw) = {
  let width = size-of(item, c).first()
  let per-row = calc.max(1, calc.floor((c.width + gap) / (width + gap)))
  // Full rows reach the margin, where that takes only a little more between them.
  let even = (c.width - per-row * width) / calc.max(1, per-row - 1)
  let gutter = if even <= widest-gap { even } else { gap }
  if item.back != none {
    let strips = range(item.labels.len()).chunks(per-row).map(indexes => strip(item, c, indexes, gutter))
    return grid(row-gutter: between-strips, ..strips)
  }
  grid(
    columns: (width,) * per-row,
    row-gutter: gap,
    column-gutter: gutter,
    ..item.labels.map(token.with(item, c)),
  )
}
