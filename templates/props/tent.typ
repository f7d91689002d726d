// Name tents. Both faces have their tops at the fold, so both are upright once it stands.
#import "/lib/cuts.typ": border, cut-marks, offcut-caption
#import "/lib/flow.typ": draw-all, height-of
#import "/lib/marks.typ": bounded, named, picture, present, put, rule-stroke
#import "/lib/masthead.typ": eyebrow-text
#import "/lib/measures.typ": fold-stroke, rounding
#import "/lib/native.typ": measure
#import "/lib/panel.typ": panel
#import "/lib/sheet.typ": grown, shrunk, sized
#import "/lib/type.typ": hint-text, label-text, title-size, title-text, titled
#import "/lib/written.typ": entry-of, handwriting

// The theme's cover shows in a rim around the words; at the ends, it is this share of the width.
#let (rim, end-share, plate-rim, padding) = (4mm, 0.085, 1.2mm, 4mm)
#let (between-parts, under-name) = (1.5mm, 1mm)
// The line for the name is at least this tall, and what is on it at most this large.
#let (least-name, largest-name) = (10mm, 54pt)
// Blocks that leave room grow by up to this.
#let most-growth = 1.35

#let is-name(item) = item.kind == "field" and item.lines == 1 and not item.checks

/// A line to be read across the table, with its caption below it.
#let name-line(item, c, height) = {
  let caption = align(center, present(label-text(c, titled(item)), hint-text(c, item.hint)).join(" "))
  let tall = height - measure(block(width: c.width, caption)).height - under-name
  let name = handwriting(c, entry-of(item), c.width, tall, most: largest-name, side: center)
  stack(spacing: under-name, block(width: c.width, height: tall, stroke: (bottom: rule-stroke(c)), name), caption)
}

/// Without blocks, a tent shows its title. A `field` that comes first takes the height that the others leave.
#let words(c, side, height, is-back) = {
  let eyebrow = if not is-back { align(center, eyebrow-text(c, c.game.title, c.ink.second)) + v(between-parts) }
  let room = height - measure(block(width: c.width, eyebrow)).height
  let name = if side.blocks != () and is-name(side.blocks.first()) { side.blocks.first() }
  let blocks = side.blocks.slice(if name == none { 0 } else { 1 })
  let for-name = if name == none { 0mm } else { least-name + 2 * c.size }
  let fitting = shrunk(c, room - for-name, c => height-of(blocks, c))
  eyebrow
  if fitting != none and fitting.size < c.size { metadata((proof: (shrunk: fitting.size.pt()))) }
  if side.blocks == () {
    let title = title-text(c, title-size(c, side.title, c.width, calc.min(largest-name, room * 0.6)), side.title)
    let lines = present(title, if side.hint != none { text(style: "italic", size: c.size * 1.2, side.hint) })
    bounded(height: room, align(center + horizon, stack(spacing: between-parts, ..lines)))
  } else if fitting == none {
    metadata((proof: (over: (height-of(blocks, sized(c, c.least)) + for-name - room).mm())))
  } else if name != none {
    name-line(name, c, room - height-of(blocks, fitting) - if blocks == () { 0mm } else { between-parts })
    if blocks != () { v(between-parts) + draw-all(blocks, fitting) }
  } else if blocks.any(item => item.fill > 0) {
    draw-all(blocks, fitting, height: room)
  } else {
    let c = grown(blocks, fitting, room, fitting.size * most-growth)
    v((room - height-of(blocks, c)) / 2) + draw-all(blocks, c)
  }
}

#let face(c, tent, index, width, height) = block(width: width, height: height, {
  let art = if not c.mono { c.theme.ornament.cover }
  let ends = if art == none { rim } else { calc.max(rim, width * end-share) }
  let (wide, tall) = (width - 2 * ends, height - 2 * rim)
  if art != none { put(0mm, 0mm, picture(art, width, height, fit: "cover")) }
  put(ends, rim, block(width: wide, height: tall, fill: white, radius: 1mm, {
    put(plate-rim, plate-rim, pdf.artifact(panel(c, wide - 2 * plate-rim, tall - 2 * plate-rim)))
    let (inner, room) = (c + (width: wide - 3 * padding, nested: true), tall - 2 * padding)
    let inside = place(top + start, block(width: inner.width, words(inner, tent.sides.at(index), room, index > 0)))
    put(1.5 * padding, padding, named("site:" + str(tent.site), block(width: inner.width, height: room, inside)))
  }))
})

#let tent-pages(c, sheet, tents, size) = context {
  let (width, height) = (size.width * 1mm, size.height * 1mm)
  let fitting(paper, side) = calc.max(1, calc.floor((paper - 2 * border + rounding) / side))
  let (columns, rows) = (fitting(c.page.width, width), fitting(c.page.height, 2 * height))
  let (left, top) = ((c.page.width - columns * width) / 2, (c.page.height - rows * 2 * height) / 2)
  for some in tents.chunks(columns * rows) {
    page({
      for (index, tent) in some.enumerate() {
        let (across, fold) = (
          left + calc.rem(index, columns) * width,
          top + (2 * calc.quo(index, columns) + 1) * height,
        )
        put(across, fold - height, rotate(180deg, face(c, tent, 0, width, height)))
        put(across, fold, face(c, tent, tent.sides.len() - 1, width, height))
        put(left - border / 2, fold, line(length: columns * width + border, stroke: fold-stroke(c)))
      }
      let uprights = range(calc.min(some.len(), columns) + 1).map(column => left + column * width)
      cut-marks(c, uprights, range(calc.ceil(some.len() / columns) + 1).map(row => top + row * 2 * height))
      offcut-caption(c, sheet.title, c.game.credit, c.game.icon_credit)
    })
  }
}
