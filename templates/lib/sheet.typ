// Fits a sheet's blocks to its pages: it grows sparse ones, shrinks full ones, and lets long ones run on.
#import "/lib/shapes.typ": clamp
#import "flow.typ": draw, draw-all, height-of
#import "/blocks/figure.typ": reflowed
#import "/blocks/grid.typ": has-blanks
#import "/blocks/group.typ": is-stack, plan
#import "/blocks/tokens.typ": paired
#import "envelope.typ": envelope, envelope-fits
#import "marks.typ": named, picture
#import "masthead.typ": masthead, foot
#import "native.typ": measure

#let under-masthead = 4mm
// Less room than this is spread between the blocks; more becomes lines for notes.
#let room-for-notes = 34mm

#let sized(c, size) = c + (size: size, zoom: c.zoom * calc.max(1, size / c.size))
#let notes(c) = (kind: "field", title: c.labels.notes, lines: 2, checks: false, fill: 1.5)
#let fills(b) = b.at("fill", default: 0) > 0

/// The largest size between `least`, which fits, and `most`, to a quarter of a point.
#let largest(least, most, fits) = {
  while most - least > 0.3pt {
    let middle = calc.round((least + most).pt() * 2) * 0.25pt
    if fits(middle) { least = middle } else { most = middle }
  }
  least
}

/// `c` at the largest size down to 8 pt at which `height-at` fits, or none.
#let shrunk(c, room, height-at) = {
  let fits(size) = height-at(sized(c, size)) <= room + 0.01mm
  if fits(c.size) { c } else if fits(8pt) { sized(c, largest(8pt, c.size, fits)) }
}

/// Whether a block has a use for more height.
#let stretches(b) = fills(b) and (b.kind in ("field", "area", "figure") or (b.kind == "grid" and has-blanks(b)) or (b.kind == "group" and b.blocks.any(stretches)))

/// Whether it lays blocks over a picture, where larger type might not fit.
#let pins(b) = (b.kind == "figure" and b.blocks != ()) or (b.kind == "group" and b.blocks.any(pins))

/// Tokens, and an envelope for them if they leave room for one.
#let cut-outs(blocks, c, room, title) = {
  let (width, spare) = (calc.min(c.width, 200mm), calc.min(room - height-of(blocks, c) - 10mm, 160mm))
  draw-all(blocks, c)
  if envelope-fits(c, title, width, spare) { v(8mm) + block(envelope(c, title, width, spare)) }
}

/// Blocks that fit, made to fill the room.
#let filled(blocks, c, room, grows: true) = {
  if c.reflow and not blocks.any(stretches) { blocks = blocks.map(b => b + (fill: 0)) }
  if not blocks.any(fills) and grows {
    let writes = blocks.any(b => b.kind == "field")
    let most = c.size * if writes { 1.2 } else { 1.35 }
    c = sized(c, largest(c.size, most + 0.2pt, size => height-of(blocks, sized(c, size)) <= room))
  } else if grows and not blocks.any(stretches) and not blocks.any(pins) {
    // What is only read gains more from larger type than from padding.
    c = sized(c, largest(c.size, calc.min(c.size * 1.2, 12.2pt * c.zoom), size => height-of(blocks, sized(c, size)) <= room * 0.96))
  }
  if not blocks.any(fills) and room - height-of(blocks, c) > room-for-notes {
    blocks = blocks.map(b => if b.kind == "field" and b.lines > 1 { b + (fill: 0.6) } else { b }) + (notes(c),)
  }
  draw-all(blocks, c, height: room)
}

/// Whole blocks, page by page; none if one is taller than a page.
#let paginate(blocks, c, first, later) = {
  let pages = ((),)
  for b in blocks {
    if height-of((b,), c) > first { return none }
    if height-of(pages.last() + (b,), c) > (if pages.len() == 1 { first } else { later }) { pages.push(()) }
    pages.last().push(b)
  }
  pages
}

/// Groups that only arrange, opened up so that a small page can break between their blocks.
#let opened(blocks, c, within: false) = blocks.map(b => {
  if b.kind == "figure" { b = reflowed(b, c, draw) }
  // A picture that stood in a column must not swell to a page.
  if b.kind == "figure" and b.blocks == () and b.height != none and within { b.fill = 0 }
  if b.kind == "group" and b.title == none and not b.frame and b.hint == none and (is-stack(plan(b, c).first(), c) or height-of((b,), c) > c.tall * 0.7) { opened(b.blocks, c, within: true) } else { (b,) }
}).sum(default: ())

/// One side of a sheet, in a body of `c.width` by `c.tall`. It may run on to further pages.
#let sheet-side(c, sheet, side, eyebrow: true) = context {
  let scale = calc.min(c.zoom, c.width / 150mm, c.tall / 225mm + 0.12) * if sheet.masthead == "compact" { 0.72 } else { 1 }
  let head = if sheet.masthead != "none" { masthead(c, side.title, side.hint, scale: scale, eyebrow: eyebrow) + v(under-masthead) }
  let c = if head == none { c + (level: c.level - 1) } else { c }
  let room = c.tall - measure(block(width: c.width, head)).height
  let one-page(body) = named("site:" + str(sheet.site), block(width: c.width, height: c.tall, breakable: false, place(top + start, block(width: c.width, body))))
  let side = if sheet.cut_up { side + (blocks: paired(side.blocks, c)) } else { side }
  let fitting = shrunk(c, room, c => height-of(side.blocks, c))

  if fitting != none {
    return one-page({
      if fitting.size < c.size and not c.reflow { metadata((proof: (shrunk: fitting.size.pt()))) }
      head + if sheet.cut_up { cut-outs(side.blocks, fitting, room, side.title) } else { filled(side.blocks, fitting, room, grows: fitting.size == c.size and not c.reflow) }
    })
  }
  if sheet.fit {
    let least = sized(c, 8pt)
    let first-over = range(side.blocks.len()).find(index => height-of(side.blocks.slice(0, index + 1), least) > room)
    let culprit = if first-over == none { sheet } else { side.blocks.at(first-over) }
    return one-page(named("site:" + str(culprit.site), block(metadata((proof: (over: (height-of(side.blocks, least) - room).mm()))))))
  }
  let blocks = if c.reflow { opened(side.blocks, c) } else { side.blocks }
  let pages = if not sheet.cut_up { paginate(blocks, c, room, c.tall) }
  if pages != none {
    // Smaller type is worth it where it saves a page.
    let tight = paginate(blocks, sized(c, 8pt), room, c.tall)
    let (c, pages) = if c.reflow and tight != none and tight.len() < pages.len() { (sized(c, 8pt), tight) } else { (c, pages) }
    let drawn((index, blocks)) = one-page(if index == 0 { head + filled(blocks, c, room, grows: false) } else { filled(blocks, c, c.tall, grows: false) })
    return pages.enumerate().map(drawn).join(pagebreak())
  }
  named("site:" + str(sheet.site), block(head + draw-all(blocks, c + (flowing: true))))
  if not sheet.cut_up {
    block(height: 1fr, layout(rest => if rest.height > room-for-notes + 5mm { pad(top: 5mm, draw(notes(c), c, height: rest.height - 5.1mm)) }))
  }
}

/// Sets up pages with the theme's margin, border and credits. `body` takes the context for what is inside them.
#let bordered(c, body, note: none, with-ruler: false) = context {
  let zoom = clamp(calc.sqrt((c.page.width / 210mm) * (c.page.height / 297mm)), 1, 1.45)
  let margin = calc.max(c.theme.margin * 1mm, 7mm)
  let c = c + (width: c.page.width - 2 * margin, zoom: if zoom > 1.15 { zoom } else { 1.0 }, size: c.size * if zoom > 1.15 { zoom } else { 1 })
  let foot-of(folio) = foot(c, note: note, with-ruler: with-ruler, folio: folio)
  let below = measure(foot-of("0")).height + 2.2mm
  let border = c.theme.ornament.border
  set page(
    margin: (rest: margin, bottom: margin + below),
    footer-descent: 2.2mm,
    footer: context foot-of(if counter(page).final().first() > 1 { counter(page).display("1/1", both: true) }),
    background: if border != none { picture(border, c.page.width - 12.2mm, c.page.height - 12.2mm, fit: "stretch") },
  )
  body(c + (tall: c.page.height - 2 * margin - below))
}

/// A sheet's sides, each on a page of its own.
#let sheet-pages(c, sheet) = bordered(c + (reflow: sheet.reflow), note: sheet.note, with-ruler: sheet.ruler, c => {
  sheet.sides.map(side => sheet-side(c, sheet, side)).join(pagebreak())
})
