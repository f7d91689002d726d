// Draws any block: its frame, its heading, and the body that its kind gives.
// Call these inside `context`, since they measure. An `item` is a block of the game file, as templates see it.
#import "marks.typ": named, put
#import "measures.typ": for-page, panel-inset, rounding
#import "native.typ": measure
#import "panel.typ": panel
#import "type.typ": alignments, heading-of, small-size
#import "/blocks/area.typ"
#import "/blocks/choice.typ"
#import "/blocks/clock.typ"
#import "/blocks/field.typ"
#import "/blocks/figure.typ" as figure-block
#import "/blocks/grid.typ" as grid-block
#import "/blocks/group.typ"
#import "/blocks/prose.typ"
#import "/blocks/rating.typ"
#import "/blocks/slots.typ"
#import "/blocks/stats.typ"
#import "/blocks/table.typ" as table-block
#import "/blocks/tokens.typ"
#import "/blocks/track.typ"

#let under-heading = 1.8mm
// The share of a page's height from which a block may run on to the next.
#let (breaks-from, rows-break-from, frame-breaks-from) = (0.3, 0.42, 0.8)

// Each takes the item, the context, the height to fill or `none`, and `draw` for blocks within.
#let bodies = (
  area: area.body,
  choice: choice.body,
  clock: clock.body,
  field: field.body,
  figure: figure-block.body,
  fold: prose.fold,
  grid: grid-block.body,
  group: group.body,
  list: choice.list-body,
  note: prose.note,
  rating: rating.body,
  ruling: prose.note,
  slots: slots.body,
  stats: stats.body,
  table: table-block.body,
  text: prose.markdown,
  tokens: tokens.body,
  track: track.body,
)

#let defaults = (
  site: none,
  title: none,
  hint: none,
  tag: none,
  icon: none,
  ticks: (),
  fill: 0,
  height: none,
  span: 1,
  frame: false,
  align: none,
  small: false,
)

/// Whether a block of this height may run from one page to the next.
#let may-break(item, c, height) = {
  if not c.flowing { return false }
  if item.kind == "text" { return true }
  let share = if item.frame { frame-breaks-from } else if item.kind in ("grid", "group") { rows-break-from } else {
    breaks-from
  }
  item.kind in ("table", "grid", "list", "choice", "group", "field", "slots", "tokens") and height > c.tall * share
}

/// Whether a text ends in a heading or a colon, and so must stay with what follows.
#let leads-in(item) = item.kind == "text" and item.elements != () and item.elements.last().leads_in

/// The heading over a block's body, without what the body prints itself.
#let head-of(item, c) = {
  if item.kind in ("clock", "rating") { return }
  if item.kind == "field" and field.is-inline(item, c) { return }
  if item.kind == "table" and table-block.holds-hint(item, c) { item.hint = none }
  heading-of(item, c)
}

/// A block's `height` on this page.
#let least-height(item, c) = {
  if item.height == none { return 0mm }
  let holds-blocks = item.kind == "figure" and item.blocks != ()
  if c.reflow and not holds-blocks { for-page(c, item.height * 1mm) } else { item.height * 1mm }
}

/// With `measuring`, gives the height that the block needs. A group adds up its rows', so nothing is laid out twice.
#let draw(item, c, height: none, measuring: false) = {
  let item = defaults + item
  if item.kind == "figure" and c.reflow { item = figure-block.reflowed(item, c, draw) }
  // With no height to share, a figure takes its own.
  if item.kind == "figure" and height == none and not measuring { item.fill = 0 }

  let inset = if item.frame { panel-inset } else { 0mm }
  let inner = c + (width: c.width - 2 * inset, size: if item.small { small-size(c) } else { c.size })
  let head = head-of(item, inner)
  // A line to write on brings its own space above it.
  let gap = if head == none { 0mm } else if item.kind == "field" { rounding } else { under-heading }
  if item.title != none { inner += (level: c.level + 1, nested: c.nested or item.kind == "group") }

  let body(height, flowing: false, ..extra) = {
    bodies.at(item.kind)(item + extra.named(), inner + (flowing: flowing), height, draw)
  }
  let whole(parts, ..args) = {
    let drawn = block(width: c.width, inset: inset, sticky: leads-in(item), ..args, {
      set text(size: inner.size)
      set align(alignments.at(item.align)) if item.align != none
      parts
    })
    if item.site == none { drawn } else { named("site:" + str(item.site), drawn) }
  }
  let plain() = whole(head + v(gap, weak: true) + body(none, measuring: measuring), breakable: false)
  let head-height() = if head == none { 0mm } else { measure(block(width: inner.width, head)).height + gap }
  let least = least-height(item, c)

  if measuring {
    if item.kind != "group" { return calc.max(least, measure(plain()).height) }
    return calc.max(least, 2 * inset + head-height() + group.height(item, inner, draw))
  }

  if height == none {
    if not (item.frame or c.flowing or least > 0mm) { return plain() }
    let natural = draw(item, c + (flowing: false), measuring: true)
    if may-break(item, c, natural) and not (item.kind == "table" and table-block.stays-whole(item, inner, natural)) {
      // A long table repeats its heading on each page.
      let parts = if item.kind == "table" and table-block.is-list(item, inner) {
        let column = inner + (width: table-block.column-width(item, inner), level: c.level)
        body(none, flowing: true, header: head-of(item, column))
      } else {
        head + v(gap, weak: true) + body(none, flowing: true)
      }
      return whole(parts, stroke: if item.frame { 0.7pt + c.ink.accent })
    }
    if not item.frame and natural > least { return plain() }
    height = natural
  }

  let room = calc.max(0mm, height - 2 * inset - head-height())
  whole(height: height, breakable: false, {
    if item.frame { put(-inset, -inset, pdf.artifact(panel(c, c.width, height))) }
    // Placed, so that what is too tall runs out of the box for the proof to find, and is not squeezed.
    place(top + start, block(width: inner.width, head))
    put(0mm, height - 2 * inset - room, block(width: inner.width, {
      set align(if item.align == none { start } else { alignments.at(item.align) })
      body(room)
    }))
  })
}

#let stacked(blocks, gap) = (blocks: blocks, columns: ((weight: 1),), gap: gap, top: true)

/// Blocks below each other; given a height, those that `fill` share what is left of it.
#let draw-all(blocks, c, height: none, gap: none) = group.body(stacked(blocks, gap), c, height, draw)

#let height-of(blocks, c) = group.height(stacked(blocks, none), c, draw)
