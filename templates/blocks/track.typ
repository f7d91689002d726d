// A row of boxes or steps, with captions under those that have one.
#import "/lib/marks.typ": bounded, fillable, from-start, legible, named
#import "/lib/measures.typ": for-type, leeway, rounding
#import "/lib/native.typ": measure
#import "/lib/shapes.typ": clamp, corners, outline
#import "/lib/type.typ": capital-text, label-text, small-size, widest-word
#import "/lib/written.typ": is-marked, pen-mark

// Boxes with labels and empty ones: the gap between them, their least and largest side,
// and how many times their width they may be apart when they spread.
#let labeled-box = (gap: 1.6mm, least: 7mm, most: 11.5mm, spread: 2.6)
#let empty-box = (gap: 1.3mm, least: 4.3mm, most: 6.5mm, spread: 1.6)
#let (least-die, least-reflowed) = (10mm, 11mm)
#let (beside-label, above-caption, between-captions) = (3mm, 1.2mm, 1mm)
#let largest-number = 20pt

#let shape-of(cell, item, c) = {
  if item.shape == "dice" and cell.name in corners { return cell.name }
  if item.shape != none { item.shape } else if cell.label == none { c.theme.tick } else { "square" }
}

#let box-of(cell, item, c, width, height) = {
  let shape = shape-of(cell, item, c)
  let stands-out = cell.start or cell.marked
  let stroke = (if stands-out { 1.7pt } else { 0.75pt }) + if cell.marked { c.ink.second } else { c.ink.accent }
  let is-short = type(cell.label) == str and cell.label.len() <= 3
  let size = calc.min(height * if shape in corners { 0.28 } else { 0.42 }, if is-short { largest-number } else {
    c.size
  })
  let words = if cell.label != none { capital-text(c, cell.label, size: legible(c, size)) }
  let face = outline(
    shape,
    width,
    height,
    stroke: stroke,
    fill: if stands-out { c.ink.tint } else { white },
    body: words,
  )
  let mark = if is-marked(item, cell.index) { pen-mark(c, width, height, ring: cell.label != none) }
  fillable("tick", if cell.label == none { cell.name } else { cell.label }, box(named("frame", face) + mark))
}

#let caption-of(cell, c) = if cell.caption != none { cell.caption } else if cell.start { c.labels.start }

#let caption-text(c, words) = text(size: small-size(c), style: "italic", words)

/// How far apart boxes must be for the longest word of each caption to fit between its neighbors.
#let caption-step(item, c) = {
  let captioned = item.cells.map(cell => caption-of(cell, c)).enumerate().filter(((_, words)) => words != none)
  let step(((first, one), (second, other))) = {
    (widest-word((one, other), caption-text.with(c)) + 2 * between-captions) / (second - first)
  }
  calc.max(0mm, ..captioned.windows(2).map(step))
}

/// Each caption may be as wide as the way to its neighbors allows.
#let captions(cells, c, pitch, width) = {
  let captioned = range(cells.len()).filter(index => caption-of(cells.at(index), c) != none)
  let middle(index) = index * pitch + width / 2
  let placed((order, index)) = {
    let halfway(other) = (middle(captioned.at(other)) + middle(index)) / 2
    let from = if order == 0 { 0mm } else { halfway(order - 1) + between-captions / 2 }
    let to = if order + 1 == captioned.len() { c.width } else { halfway(order + 1) - between-captions / 2 }
    let words = caption-text(c, caption-of(cells.at(index), c))
    let wide = calc.min(measure(words).width + leeway, to - from)
    let across = clamp(middle(index) - wide / 2, from, calc.max(from, to - wide))
    (across: across, body: bounded(width: wide, align(center, words)))
  }
  captioned.enumerate().map(placed)
}

/// The width and height of a box, where each has `room` in its row.
#let box-size(item, c, room, is-labeled) = {
  if item.size != none {
    let (width, tall) = (item.size.width * 1mm, item.size.height * 1mm)
    if c.reflow and width == tall { return (clamp(room, calc.min(width, least-reflowed), width),) * 2 }
    return (width, tall)
  }
  let side = if is-labeled {
    clamp(room, for-type(c, labeled-box.least), labeled-box.most * c.zoom)
  } else {
    clamp(room, empty-box.least, empty-box.most * c.zoom * c.zoom)
  }
  if item.shape == "dice" { return (calc.max(side, for-type(c, least-die)),) * 2 }
  let longest = calc.max(..item.cells.map(cell => measure(label-text(c, cell.label)).width))
  (calc.max(side, longest + beside-label), side)
}

#let body(item, c, height, draw) = {
  item.cells = item.cells.enumerate().map(((index, cell)) => cell + (index: index))
  let (count, is-labeled) = (item.cells.len(), item.cells.first().label != none)
  let (gap, spread) = if is-labeled { labeled-box } else { empty-box }
  let wanted = if item.columns == none { count } else { calc.min(item.columns, count) }
  let (width, tall) = box-size(item, c, (c.width + gap) / wanted - gap, is-labeled)
  if c.large and is-labeled {
    let longest = calc.max(..item.cells.map(cell => measure(label-text(c, cell.label)).width))
    (width, tall) = (calc.max(width, longest + beside-label), calc.max(tall, for-type(c, labeled-box.least)))
  }
  let step = calc.max(width + gap, if c.large { caption-step(item, c) } else { 0mm })
  let per-row = clamp(calc.floor((c.width + gap + rounding) / step), 1, wanted)
  // Boxes that wrap share their rows evenly.
  if per-row < wanted { per-row = calc.ceil(count / calc.ceil(count / per-row)) }
  let spreads = per-row > 1 and (is-labeled or item.cells.any(cell => caption-of(cell, c) != none))
  let pitch = if spreads { calc.min((c.width - width) / (per-row - 1), calc.max(step, width * spread)) } else {
    width + gap
  }

  let row(cells) = {
    let captions = captions(cells, c, pitch, width)
    let below = calc.max(0mm, ..captions.map(caption => measure(caption.body).height + above-caption))
    let length = (cells.len() - 1) * pitch
    block(
      width: if captions == () { length + width } else { c.width },
      height: tall + below,
      {
        if is-labeled { from-start(c, width / 2, tall / 2, line(length: length, stroke: 0.75pt + c.ink.accent)) }
        for (index, cell) in cells.enumerate() { from-start(c, index * pitch, 0mm, box-of(cell, item, c, width, tall)) }
        for caption in captions { from-start(c, caption.across, tall + above-caption, caption.body) }
      },
    )
  }
  let rows = pad(y: 0.4mm, stack(spacing: gap, ..item.cells.chunks(per-row).map(row)))
  if height != none and item.fill > 0 { block(height: height, align(horizon, rows)) } else { rows }
}
