// Fits a sheet's blocks to its pages: it grows sparse ones, shrinks full ones, and lets long ones run on.
#import "envelope.typ": envelope, envelope-fits
#import "flow.typ": draw, draw-all, height-of
#import "marks.typ": named, picture
#import "masthead.typ": continued, foot, masthead
#import "measures.typ": rounding
#import "native.typ": measure
#import "shapes.typ": clamp
#import "/blocks/figure.typ": reflowed
#import "/blocks/grid.typ": has-blanks
#import "/blocks/group.typ": is-stack, plan, without-dividers
#import "/blocks/tokens.typ": paired

#let (under-masthead, above-foot, above-envelope) = (4mm, 2.2mm, 8mm)
#let least-margin = 7mm
// The theme's border keeps this far from the paper's edge.
#let border-inset = 6.1mm
// On a page this much larger than A4 everything grows, up to the limit.
#let (zooms-from, most-zoom) = (1.15, 1.45)
// A masthead has its full size on a body this wide and about this tall; a compact one is a share of it.
#let (masthead-width, masthead-tall, compact-share) = (150mm, 225mm, 0.72)
// How much the type of a sparse page may grow: if it is written on, and if it is only read.
#let (writing-growth, reading-growth) = (1.2, 1.35)
#let (largest-padded-type, padded-growth) = (12.2pt, 1.2)
// The share of a page's height from which a group is opened, so that a page may end within it.
#let opens-from = 0.7
#let stays-whole = 0.25
// The share of its height that a last page should fill.
#let least-last-page = 0.3
#let largest-envelope = (width: 200mm, height: 160mm)
// Less room than this is spread between the blocks; more goes to those that are written on.
#let room-to-share = 20mm

#let sized(c, size) = c + (size: size, zoom: c.zoom * calc.max(1, size / c.size))
#let fills(item) = item.at("fill", default: 0) > 0

/// The largest size between `least`, which fits, and `most`, to a quarter of a point.
#let largest(least, most, fits) = {
  while most - least > 0.3pt {
    let middle = calc.round((least + most).pt() * 2) * 0.25pt
    if fits(middle) { least = middle } else { most = middle }
  }
  least
}

/// `c` at the largest legible size at which `height-at` fits, or none.
#let shrunk(c, room, height-at) = {
  let fits(size) = height-at(sized(c, size)) <= room + rounding
  if fits(c.size) { c } else if fits(c.least) { sized(c, largest(c.least, c.size, fits)) }
}

/// `c` at the largest size up to `most` at which the blocks fit.
#let grown(blocks, c, room, most) = sized(c, largest(c.size, most, size => height-of(blocks, sized(c, size)) <= room))

/// Whether a block has a use for more height.
#let stretches(item) = {
  if not fills(item) { return false }
  if item.kind == "group" { return item.blocks.any(stretches) }
  item.kind in ("field", "area", "figure") or (item.kind == "grid" and has-blanks(item))
}

/// The block, made to grow if it is written on, or holds something that is.
#let inviting(item) = {
  if item.kind == "group" {
    let blocks = item.blocks.map(inviting)
    return item + (blocks: blocks, fill: if blocks.any(fills) { 1 } else { 0 })
  }
  let is-written-on = item.kind == "area" or (item.kind == "field" and item.lines > 1 and not item.checks)
  item + (fill: if is-written-on { 1 } else { 0 })
}

/// Whether it lays blocks over a picture, where larger type might not fit.
#let pins(item) = (item.kind == "figure" and item.blocks != ()) or (item.kind == "group" and item.blocks.any(pins))

/// Tokens, and an envelope for them if they leave room for one.
#let cut-outs(blocks, c, room, title) = {
  let width = calc.min(c.width, largest-envelope.width)
  let height = calc.min(room - height-of(blocks, c) - above-envelope - 2mm, largest-envelope.height)
  draw-all(blocks, c)
  if envelope-fits(c, title, width, height) { v(above-envelope) + block(envelope(c, title, width, height)) }
}

/// Blocks that fit, made to fill the room.
#let filled(blocks, c, room, grows: true) = {
  if c.reflow and not blocks.any(stretches) { blocks = blocks.map(item => item + (fill: 0)) }
  if grows and not blocks.any(fills) {
    let growth = if blocks.any(item => item.kind == "field") { writing-growth } else { reading-growth }
    c = grown(blocks, c, room, c.size * growth + 0.2pt)
  } else if grows and not blocks.any(stretches) and not blocks.any(pins) {
    // What is only read gains more from larger type than from padding.
    c = grown(blocks, c, room * 0.96, calc.min(c.size * padded-growth, largest-padded-type * c.zoom))
  }
  let needed = height-of(blocks, c)
  if not blocks.any(fills) and room - needed > room-to-share and blocks.map(inviting).any(fills) {
    // What is written on may double; the rest of the page stays white.
    blocks = blocks.map(inviting)
    room = calc.min(room, needed + height-of(blocks.filter(fills), c))
  }
  draw-all(blocks, c, height: room)
}

/// The blocks in runs that stay on one page: a heading with what it leads to, and lines with the words above them.
#let runs-of(blocks) = {
  let runs = ()
  for item in blocks {
    let is-bare = item.kind in ("field", "area") and item.at("title", default: none) == none
    let follows = runs != () and ("leads" in runs.last().last() or (is-bare and runs.last().last().kind != item.kind))
    if follows { runs.last().push(item) } else { runs.push((item,)) }
  }
  runs
}

/// Whole blocks, page by page, given the room on the `first` page and on `later` ones; none if one is too tall.
#let paginate(blocks, c, first, later) = {
  let height(runs) = height-of(runs.sum(default: ()), c)
  let pages = ((),)
  for run in runs-of(blocks) {
    let room = if pages.len() == 1 { first } else { later }
    if height((run,)) > (if pages == ((),) { first } else { later }) { return none }
    if height(pages.last() + (run,)) > room { pages.push(()) }
    pages.last().push(run)
  }
  // A last page with only a few lines takes blocks from the one before.
  while pages.len() > 1 and pages.at(-2).len() > 1 {
    let (before, last) = pages.slice(-2)
    let (kept, longer) = (before.slice(0, -1), before.slice(-1) + last)
    if height(last) > later * least-last-page or height(longer) > height(kept) { break }
    pages = pages.slice(0, -2) + (kept, longer)
  }
  pages.map(runs => runs.sum(default: ()))
}

/// Groups that only arrange, opened up so that a small page can break between their blocks.
#let opened(blocks, c, within: false) = {
  let open(item) = {
    if item.kind == "figure" { item = reflowed(item, c, draw) }
    // A picture that stood in a column must not swell to a page.
    if item.kind == "figure" and item.blocks == () and item.height != none and within { item.fill = 0 }
    let only-arranges = item.kind == "group" and item.title == none and not item.frame and item.hint == none
    // In large print, a few blocks that were grouped stay on one page.
    if c.large and height-of((item,), c) < c.tall * stays-whole { return (item,) }
    if only-arranges and (is-stack(plan(item, c).first(), c) or height-of((item,), c) > c.tall * opens-from) {
      opened(if c.large { without-dividers(item, c) } else { item.blocks }, c, within: true)
    } else if c.large and item.kind == "group" and height-of((item,), c) > c.tall * opens-from {
      (item + (blocks: (), frame: false, fill: 0, height: none, leads: true), ..opened(item.blocks, c, within: true))
    } else {
      (item,)
    }
  }
  blocks.map(open).sum(default: ())
}

/// Tells the proof by how much blocks that have to fit do not, and which is the first to run over.
#let overflow(sheet, blocks, c, room) = {
  let least = sized(c, c.least)
  let first-over = range(blocks.len()).find(index => height-of(blocks.slice(0, index + 1), least) > room)
  let culprit = if first-over == none { sheet } else { blocks.at(first-over) }
  named("site:" + str(culprit.site), block(metadata((proof: (over: (height-of(blocks, least) - room).mm())))))
}

#let masthead-scale(c) = calc.min(c.zoom, c.width / masthead-width, c.tall / masthead-tall + 0.12)

/// A page's body, out of which nothing may run. Faults are laid to the block or sheet with this `site`.
#let one-page(c, site, body) = named(
  "site:" + str(site),
  block(width: c.width, height: c.tall, breakable: false, place(top + start, block(width: c.width, body))),
)

/// One side of a sheet, in a body of `c.width` by `c.tall`. It may run on to further pages.
#let sheet-side(c, sheet, side, eyebrow: true) = context {
  let scale = masthead-scale(c)
  if sheet.masthead == "compact" { scale *= compact-share }
  let head = if sheet.masthead != "none" {
    masthead(c, side.title, side.hint, scale: scale, eyebrow: eyebrow) + v(under-masthead)
  }
  let c = if head == none { c + (level: c.level - 1) } else { c }
  let room = c.tall - measure(block(width: c.width, head)).height
  let one-page = one-page.with(c, sheet.site)
  let blocks = if sheet.cut_up { paired(side.blocks, c) } else { side.blocks }

  let fitting = shrunk(c, room, c => height-of(blocks, c))
  if fitting != none {
    return one-page({
      if fitting.size < c.size and not c.reflow { metadata((proof: (shrunk: fitting.size.pt()))) }
      head
      if sheet.cut_up {
        cut-outs(blocks, fitting, room, side.title)
      } else {
        filled(blocks, fitting, room, grows: fitting.size == c.size and not c.reflow)
      }
    })
  }
  if sheet.fit and not c.large { return one-page(overflow(sheet, blocks, c, room)) }

  if c.reflow { blocks = opened(blocks, c) }
  // A loose page says which sheet it belongs to. In a book, the running head does.
  let later-head = if eyebrow and head != none { continued(c, side.title) }
  let later = c.tall - measure(block(width: c.width, later-head)).height
  let pages = if not sheet.cut_up { paginate(blocks, c, room, later) }
  if pages == none { return named("site:" + str(sheet.site), block(head + draw-all(blocks, c + (flowing: true)))) }

  // Smaller type is worth it where it saves a page.
  let tight = paginate(blocks, sized(c, c.least), room, later)
  if c.reflow and tight != none and tight.len() < pages.len() { (c, pages) = (sized(c, c.least), tight) }
  let drawn((index, blocks)) = {
    let (head, room) = if index == 0 { (head, room) } else { (later-head, later) }
    one-page(head + filled(blocks, c, room, grows: false))
  }
  pages.enumerate().map(drawn).join(pagebreak())
}

/// Sets up pages with the theme's margin, border and credits. `body` takes the context for what is inside them.
#let bordered(c, body, note: none, with-ruler: false) = context {
  let zoom = clamp(calc.sqrt((c.page.width / 210mm) * (c.page.height / 297mm)), 1, most-zoom)
  if zoom <= zooms-from { zoom = 1.0 }
  let margin = calc.max(c.theme.margin * 1mm, least-margin)
  let c = c + (width: c.page.width - 2 * margin, zoom: zoom, size: c.size * zoom)
  let foot-of(folio) = foot(c, note: note, with-ruler: with-ruler, folio: folio)
  let below = measure(foot-of("0")).height + above-foot
  let border = c.theme.ornament.border
  set page(
    margin: (rest: margin, bottom: margin + below),
    footer-descent: above-foot,
    footer: context foot-of(if counter(page).final().first() > 1 { counter(page).display("1/1", both: true) }),
    background: if border != none {
      picture(border, c.page.width - 2 * border-inset, c.page.height - 2 * border-inset, fit: "stretch")
    },
  )
  body(c + (tall: c.page.height - 2 * margin - below))
}

/// A sheet's sides, each on a page of its own.
#let sheet-pages(c, sheet) = {
  let sides(c) = sheet.sides.map(side => sheet-side(c, sheet, side)).join(pagebreak())
  bordered(c + (reflow: sheet.reflow or c.large), sides, note: sheet.note, with-ruler: sheet.ruler)
}
