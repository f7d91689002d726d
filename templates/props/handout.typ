// A thing from the story, to hand across the table. Nothing of the game's is printed on it.
#import "/lib/cuts.typ": cut-marks, offcut-caption
#import "/lib/flow.typ": draw-all
#import "/lib/marks.typ": named, put
#import "/lib/measures.typ": rounding
#import "/lib/sheet.typ": largest
#import "styles.typ": stamp, style-of

#let (least-padding, whole-page-padding, between-columns) = (5mm, 14mm, 5mm)
// The color of the paper runs this far past the cut.
#let paper-bleed = 1.5mm
#let most-columns = 4
// The type of a short text grows by up to this, until it takes this share of the room.
#let (most-growth, full-share) = (1.3, 0.85)

/// The least height at which `body` fits its columns, or none if `room` is too little.
#let balanced(c, body, count, column-width, room) = {
  let height = measure(body, width: column-width).height / count + rounding
  // Columns that run over measure exactly the height that they were given.
  let fits(height) = {
    measure(columns(count, gutter: between-columns, body), width: c.width, height: height).height < height - rounding
  }
  while count > 1 and height <= room and not fits(height) { height += c.size / 2 }
  if height <= room { height }
}

/// What lies behind the words of a handout of this size, in the middle of the page.
#let ground(c, style, handout, sheet, width, height) = {
  let (left, top) = ((c.page.width - width) / 2, (c.page.height - height) / 2)
  let icons = if handout.has_icons { c.labels.icon-credit }
  if handout.size == none { return if icons != none { offcut-caption(c, icons) } }
  if style.paper != none and not c.mono {
    put(left, top, pdf.artifact(rect(width: width, height: height, outset: paper-bleed, fill: style.paper)))
  }
  cut-marks(c, (left, left + width), (top, top + height))
  offcut-caption(c, sheet.title, c.game.credit, icons)
}

#let handout-side(c, handout, sheet, side, is-first) = context {
  let style = style-of(c, handout.style)
  let is-cut-out = handout.size != none
  let (width, height) = if is-cut-out { (handout.size.width * 1mm, handout.size.height * 1mm) } else {
    (c.page.width, c.page.height)
  }
  let padding = calc.max(
    if is-cut-out { least-padding } else { whole-page-padding },
    calc.min(width, height) * style.padding,
  )
  let inner = style.c + (width: width - 2 * padding, tall: height - 2 * padding, flowing: true)
  let count = if handout.columns != none { handout.columns } else if style.column == none { 1 } else {
    calc.clamp(calc.floor(inner.width / (style.column * inner.size)), 1, most-columns)
  }
  let column-width = (inner.width - between-columns * (count - 1)) / count
  let styled(c, body) = {
    set text(font: c.font.body, size: c.size, fill: c.ink.text, hyphenate: style.justify)
    set par(leading: style.leading, spacing: style.leading + 0.6em)
    body
  }
  let head = named("site:" + str(sheet.site), block(width: inner.width, styled(inner, {
    if is-first and handout.stamp != none { align(end, pad(bottom: 2mm, stamp(inner, handout.stamp))) }
    if is-first or side.title != sheet.title { (style.head)(inner, handout, side) }
  })))
  let above = measure(head).height
  let body-at(size) = styled(inner + (size: size), {
    set par(justify: style.justify)
    draw-all(side.blocks, inner + (size: size, width: column-width))
  })
  let is-cut-close = is-cut-out and handout.style == "clipping"
  let fills = side.blocks.any(item => item.fill > 0)
  let has-room(size) = measure(body-at(size), width: column-width).height < (inner.tall - above) * count * full-share
  let body = body-at(if is-cut-close or fills { inner.size } else {
    largest(inner.size, inner.size * most-growth, has-room)
  })

  let tall = balanced(inner, body, count, column-width, inner.tall - above)
  if tall != none and is-cut-close { height = above + tall + 2 * padding }
  let margin = (x: (c.page.width - width) / 2 + padding, y: (c.page.height - height) / 2 + padding)
  let flows = tall == none and count > 1
  set page(margin: margin, background: ground(c, style, handout, sheet, width, height))
  set page(columns: count) if flows
  set columns(gutter: between-columns)
  metadata((cut-out: is-cut-out))
  if flows {
    place(top, float: true, scope: "parent", clearance: 0mm, head)
    body
  } else if count > 1 {
    head + place(block(height: tall, columns(count, body)))
  } else if tall != none and fills {
    head + styled(inner, draw-all(side.blocks, inner + (flowing: false), height: inner.tall - above - rounding))
  } else {
    head + body
  }
}

#let handout-pages(c, handout, sheet) = for (index, side) in sheet.sides.enumerate() {
  handout-side(c, handout, sheet, side, index == 0)
}
