// A row of boxes or steps, with captions under those that have one.
#import "/lib/marks.typ": named, fillable, bounded, from-start
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, outline, corners
#import "/lib/type.typ": label-text, small-size

#let box-of(cell, b, c, width, height) = {
  let shape = if b.shape == "dice" and cell.name in corners { cell.name } else if b.shape != none { b.shape } else if cell.label == none { c.theme.tick } else { "square" }
  let stroke = if cell.marked { 1.7pt + c.ink.second } else if cell.start { 1.7pt + c.ink.accent } else { 0.75pt + c.ink.accent }
  let size = clamp(height * if shape in corners { 0.28 } else { 0.42 }, 8pt, if type(cell.label) == str and cell.label.len() <= 3 { 20pt } else { c.size })
  let words = if cell.label != none { label-text(c, cell.label, size: size, top-edge: "cap-height", bottom-edge: "baseline") }
  let face = outline(shape, width, height, stroke: stroke, fill: if cell.start or cell.marked { c.ink.tint } else { white }, body: words)
  fillable("tick", if cell.label == none { cell.name } else { cell.label }, box(named("frame", face)))
}

#let caption-of(cell, c) = if cell.caption != none { cell.caption } else if cell.start { c.labels.start }

/// Each caption may be as wide as the way to its neighbors allows.
#let captions(cells, c, pitch, width) = {
  let spoken = range(cells.len()).filter(index => caption-of(cells.at(index), c) != none)
  let middle(index) = index * pitch + width / 2
  spoken.enumerate().map(((order, index)) => {
    let from = if order == 0 { 0mm } else { (middle(spoken.at(order - 1)) + middle(index)) / 2 + 0.5mm }
    let to = if order + 1 == spoken.len() { c.width } else { (middle(spoken.at(order + 1)) + middle(index)) / 2 - 0.5mm }
    let words = text(size: small-size(c), style: "italic", caption-of(cells.at(index), c))
    let wide = calc.min(measure(words).width + 0.1mm, to - from)
    (x: clamp(middle(index) - wide / 2, from, calc.max(from, to - wide)), body: bounded(width: wide, align(center, words)))
  })
}

#let body(b, c, height, draw) = {
  let (count, labeled) = (b.cells.len(), b.cells.first().label != none)
  let gap = if labeled { 1.6mm } else { 1.3mm }
  let wanted = if b.columns == none { count } else { calc.min(b.columns, count) }
  let fitting = (c.width + gap) / wanted - gap
  let side = if labeled { clamp(fitting, 7mm, 11.5mm * c.zoom) } else { clamp(fitting, 4.3mm, 6.5mm * c.zoom * c.zoom) }
  let longest = calc.max(..b.cells.map(cell => measure(label-text(c, cell.label)).width))
  let (width, tall) = if b.size != none { (b.size.width * 1mm, b.size.height * 1mm) } else if b.shape == "dice" { (calc.max(side, 10mm),) * 2 } else { (calc.max(side, longest + 3mm), side) }
  if c.reflow and b.size != none and width == tall { (width, tall) = (clamp(fitting, calc.min(width, 11mm), width),) * 2 }
  let per-row = clamp(calc.floor((c.width + gap + 0.01mm) / (width + gap)), 1, wanted)
  if per-row < wanted { per-row = calc.ceil(count / calc.ceil(count / per-row)) }
  let spreads = labeled or b.cells.any(cell => caption-of(cell, c) != none)
  let pitch = if spreads and per-row > 1 { calc.min((c.width - width) / (per-row - 1), width * if labeled { 2.6 } else { 1.6 }) } else { width + gap }

  let row(cells) = {
    let spoken = captions(cells, c, pitch, width)
    let below = calc.max(0mm, ..spoken.map(caption => measure(caption.body).height + 1.2mm))
    block(width: if spoken == () { (cells.len() - 1) * pitch + width } else { c.width }, height: tall + below, {
      if labeled { from-start(c, width / 2, tall / 2, line(length: (cells.len() - 1) * pitch, stroke: 0.75pt + c.ink.accent)) }
      for (index, cell) in cells.enumerate() { from-start(c, index * pitch, 0mm, box-of(cell, b, c, width, tall)) }
      for caption in spoken { from-start(c, caption.x, tall + 1.2mm, caption.body) }
    })
  }
  let rows = pad(y: 0.4mm, stack(spacing: gap, ..b.cells.chunks(per-row).map(row)))
  if height != none and b.fill > 0 { block(height: height, align(horizon, rows)) } else { rows }
}
