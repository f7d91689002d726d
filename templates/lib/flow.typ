// Draws any block: its frame, its heading, and the body that its kind gives.
// Call these inside `context`, since they measure.
#import "marks.typ": named
#import "native.typ": measure
#import "panel.typ": panel, panel-inset
#import "type.typ": heading-of, small-size
#import "/blocks/area.typ"
#import "/blocks/choice.typ"
#import "/blocks/field.typ"
#import "/blocks/figure.typ" as figure-block
#import "/blocks/grid.typ" as grid-block
#import "/blocks/group.typ"
#import "/blocks/prose.typ"
#import "/blocks/slots.typ"
#import "/blocks/table.typ" as table-block
#import "/blocks/tokens.typ"
#import "/blocks/track.typ"

// Each takes the block, the context, the height to fill or `none`, and `draw` for blocks within.
#let bodies = (
  area: area.body, choice: choice.body, list: choice.list-body, field: field.body, figure: figure-block.body,
  grid: grid-block.body, group: group.body, text: prose.markdown, note: prose.note, ruling: prose.note, fold: prose.fold,
  slots: slots.body, table: table-block.body, tokens: tokens.body, track: track.body,
)

#let defaults = (
  site: none, title: none, hint: none, tag: none, icon: none, ticks: (), fill: 0, height: none, span: 1, frame: false,
  align: none, small: false,
)

/// Whether a block may run from one page to the next.
#let may-break(b, c, natural) = c.flowing and (b.kind == "text" or (b.kind in ("table", "grid", "list", "choice", "group", "field", "slots", "tokens") and natural > c.tall * if b.frame { 0.8 } else if b.kind in ("grid", "group") { 0.42 } else { 0.3 }))

/// Whether a text ends in a heading or a colon, and so must stay with what follows.
#let leads-in(b) = b.kind == "text" and b.markdown != () and {
  let last = b.markdown.last()
  last.kind == "heading" or (type(last.text) == str and last.text.ends-with(":"))
}

/// With `measuring`, gives the height that the block needs. A group adds up its rows', so nothing is laid out twice.
#let draw(b, c, height: none, measuring: false) = {
  let b = defaults + b
  if b.kind == "figure" and c.reflow { b = figure-block.reflowed(b, c, draw) }
  // With no height to share, a figure takes its own.
  if b.kind == "figure" and height == none and not measuring { b.fill = 0 }
  let inset = if b.frame { panel-inset } else { 0mm }
  let inner = c + (width: c.width - 2 * inset, size: if b.small { small-size(c) } else { c.size })
  let has-own-head = (b.kind == "field" and field.is-inline(b, inner)) or (b.kind == "table" and table-block.holds-hint(b, inner))
  let head = if not has-own-head { heading-of(b, inner) } else if b.kind == "table" { heading-of(b + (hint: none), inner) }
  let gap = if head == none { 0mm } else if b.kind == "field" { 0.01mm } else { 1.8mm }
  if b.title != none { inner += (level: c.level + 1, nested: c.nested or b.kind == "group") }
  let body(height, flowing: false, ..extra) = bodies.at(b.kind)(b + extra.named(), inner + (flowing: flowing), height, draw)
  let whole(parts, ..args) = {
    let drawn = block(width: c.width, inset: inset, sticky: leads-in(b), ..args, {
      set text(size: inner.size)
      set align((start: start, center: center, end: end).at(b.align)) if b.align != none
      parts
    })
    if b.site == none { drawn } else { named("site:" + str(b.site), drawn) }
  }

  let least = if b.height == none { 0mm } else { b.height * 1mm * if c.reflow and not (b.kind == "figure" and b.blocks != ()) { calc.min(1, c.tall / 240mm) } else { 1 } }
  let plain() = whole(head + v(gap, weak: true) + body(none, measuring: measuring), breakable: false)
  let head-height() = if head == none { 0mm } else { measure(block(width: inner.width, head)).height + gap }
  if measuring {
    let inside = if b.kind == "group" { 2 * inset + head-height() + group.height(b, inner, draw) } else { measure(plain()).height }
    return calc.max(least, inside)
  }
  if height == none {
    if not (b.frame or c.flowing or least > 0mm) { return plain() }
    let natural = draw(b, c + (flowing: false), measuring: true)
    if may-break(b, c, natural) {
      // A long table repeats its heading on each page.
      let parts = if b.kind == "table" and table-block.is-list(b, inner) { body(none, flowing: true, header: head) } else { head + v(gap, weak: true) + body(none, flowing: true) }
      return whole(parts, stroke: if b.frame { 0.7pt + c.ink.accent })
    }
    if not b.frame and natural > least { return plain() }
    height = natural
  }
  let room = calc.max(0mm, height - 2 * inset - head-height())
  whole(height: height, breakable: false, {
    if b.frame { place(top + left, dx: -inset, dy: -inset, pdf.artifact(panel(c, c.width, height))) }
    // Placed, so that what is too tall runs out of the box for the proof to find, and is not squeezed.
    place(top + start, block(width: inner.width, head))
    place(top + left, dy: height - 2 * inset - room, block(width: inner.width, {
      set align((start: start, center: center, end: end).at(if b.align == none { "start" } else { b.align }))
      body(room)
    }))
  })
}

#let stacked(blocks, gap) = (blocks: blocks, columns: ((weight: 1),), gap: gap, top: true)

/// Blocks below each other; given a height, those that `fill` share what is left of it.
#let draw-all(blocks, c, height: none, gap: none) = group.body(stacked(blocks, gap), c, height, draw)

#let height-of(blocks, c) = group.height(stacked(blocks, none), c, draw)
