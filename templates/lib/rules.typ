// The rules as a handout: the premise, and then everything else in columns.
#import "columns.typ": column-pages, drawn-page, has-two-columns, is-heading, pieces-of, running
#import "flow.typ": draw, draw-all
#import "marks.typ": at-start, bounded, legible, named, picture, present, put
#import "masthead.typ": continued, eyebrow-text, masthead
#import "measures.typ": for-type, panel-inset
#import "native.typ": measure
#import "panel.typ": panel
#import "sheet.typ": bordered, largest, masthead-scale, one-page, sized, under-masthead
#import "type.typ": hint-text, label-text, small-size, titled

// The type may shrink to this share of its size to save a page, and grows up to that one to fill the last.
#let (least-share, most-share) = (0.95, 1.25)
#let above-foot = 2mm
// Where the last page has this share of its height to spare, the cover's art ends it, up to this tall.
#let (art-from, most-art, above-art) = (0.3, 0.3, 12mm)
// The premise's type is this many times the body size.
#let premise-scale = 1.14
#let (premise-inset, under-premise) = (4.5mm, 6mm)
// The column beside the premise, and the least width that it leaves to the premise.
#let (facts-width, beside-facts, least-premise) = (42mm, 6mm, 100mm)
// A premise that takes more of the page than this is set in the columns.
#let most-premise-share = 0.5

/// Words with their formatting, as a block.
#let words-block(words, ..keys) = (kind: "list", items: (words,), numbered: false, inline: true, ..keys.named())

/// Blocks that are printed on the same sheet: their titles, their hints, and where to find them.
#let pointer(c, items) = {
  let line(item) = {
    let about = present(item.at("instruction", default: none), item.hint).join(" · ")
    if item.title != none { label-text(c, titled(item)) + h(0.5em) }
    hint-text(c, about)
  }
  let named-items = items.filter(item => item.title != none or item.hint != none)
  let where = text(
    size: small-size(c),
    label-text(c, "→ ", size: small-size(c), fill: c.ink.second) + items.first().elsewhere,
  )
  let inset = (..at-start(c, 2.4mm), y: 0.4mm)
  let stroke = at-start(c, (paint: c.ink.second, thickness: 1.1pt, cap: "round", dash: (0pt, 2.4pt)))
  let words = block(width: 100%, inset: inset, stroke: stroke, (..named-items.map(line), where).join(linebreak()))
  words-block(words, site: items.first().site)
}

/// The pieces, with a pointer in place of each run of blocks that one sheet prints.
#let with-pointers(pieces, c) = {
  let sheet-of(item) = item.at("elsewhere", default: none)
  let runs = ()
  for item in pieces {
    let continues = sheet-of(item) != none and runs != () and sheet-of(runs.last().last()) == sheet-of(item)
    if continues { runs.last().push(item) } else { runs.push((item,)) }
  }
  let within(item) = if item.kind == "group" {
    (
      item
        + (
          blocks: with-pointers(item.blocks, c),
          columns: if item.blocks.any(inner => sheet-of(inner) != none) { ((weight: 1),) } else { item.columns },
        )
    )
  } else { item }
  runs.map(run => if sheet-of(run.first()) == none { within(run.first()) } else { pointer(c, run) })
}

/// Who plays, and with what: each a title and its lines.
#let facts(c, needs) = {
  ((c.labels.who-plays, present(c.game.players, c.game.gm)), (c.labels.you-need, needs)).filter(((_, lines)) => (
    lines != ()
  ))
}

#let facts-in-column(c, facts) = {
  let drawn((title, lines)) = {
    stack(spacing: 1.4mm, eyebrow-text(c, title, c.ink.second), ..lines.map(line => text(size: small-size(c), line)))
  }
  bounded(inset: (top: 1mm), stack(spacing: 3.5mm, ..facts.map(drawn)))
}

#let facts-in-lines(c, facts) = {
  let drawn((title, lines)) = eyebrow-text(c, title, c.ink.second) + h(0.7em) + lines.join(" · ")
  text(size: small-size(c), facts.map(drawn).join(linebreak()))
}

/// The premise in the theme's frame, `width` wide.
#let framed(c, premise, width) = {
  let inner = c + (width: width - 2 * premise-inset, size: c.size * if c.large { 1 } else { premise-scale })
  let label = if premise.any(item => item.at("premise", default: false)) {
    eyebrow-text(c, c.labels.read-aloud, c.ink.second) + v(2mm)
  }
  let words = block(width: width, inset: premise-inset, label + draw-all(premise, inner))
  block(width: width, breakable: false, put(0mm, 0mm, pdf.artifact(panel(c, width, measure(words).height))) + words)
}

/// What stands across the page, above the columns.
#let opening(c, premise, needs) = {
  let facts = facts(c, needs)
  let width = c.width - for-type(c, facts-width) - beside-facts
  let parts = if premise != () and facts != () and width >= for-type(c, least-premise) {
    (
      grid(
        columns: (width, 1fr),
        column-gutter: beside-facts,
        framed(c, premise, width), facts-in-column(c, facts),
      ),
    )
  } else {
    present(if premise != () { framed(c, premise, c.width) }, if facts != () { facts-in-lines(c, facts) })
  }
  for part in parts { block(width: c.width, part) + v(under-premise) }
}

/// The premise and the other pieces. Where no block is marked, an opening paragraph is the premise.
#let parted(blocks) = {
  let is-premise(item) = item.at("premise", default: false)
  let pieces = pieces-of(blocks.filter(item => not is-premise(item)))
  if blocks.any(is-premise) { return (blocks.filter(is-premise), pieces) }
  let leads = pieces != () and pieces.first().kind == "text" and not is-heading(pieces.first())
  if leads { (pieces.slice(0, 1), pieces.slice(1)) } else { ((), pieces) }
}

/// The cover's art, at the foot of what a page has to `spare`. Where ink is saved, the page stays white.
#let tailpiece(c, spare) = if spare > c.tall * art-from and not c.mono and c.theme.ornament.cover != none {
  let height = calc.min(spare - above-art, c.tall * most-art)
  v(spare - height - 1mm) + block(picture(c.theme.ornament.cover, c.width, height, fit: "cover"))
}

/// Pages to read: a masthead, `opening(c)` across the page, and `pieces(c)` in columns.
#let reading-pages(c, view, opening, pieces) = {
  set text(hyphenate: not c.large, costs: (hyphenation: 200%, runt: 200%))
  set par(linebreaks: "optimized")
  context {
    let top = text(hyphenate: false, masthead(c, view.title, view.hint, scale: masthead-scale(c))) + v(under-masthead)
    let head(c, index) = if index == 0 { top + opening(c) } else { continued(c, view.title) }
    let room(c, index) = c.tall - above-foot - measure(block(width: c.width, head(c, index))).height
    let pages-at(size) = {
      let c = c + (size: size)
      column-pages(pieces(c), c, room(c, 0), room(c, 1))
    }
    let least = legible(c, c.size * least-share)
    let fewest = if has-two-columns(c) { pages-at(least) }
    if fewest == none { return named("site:" + str(view.site), block(head(c, 0))) + running(pieces(c), c) }

    let takes-no-more(size) = {
      let pages = pages-at(size)
      pages != none and pages.len() <= fewest.len()
    }
    let c = c + (size: largest(least, c.size * most-share, takes-no-more))
    let pages = pages-at(c.size)
    let drawn((index, columns)) = one-page(c, view.site, {
      let body = drawn-page(c, columns, room(c, index))
      head(c, index) + body
      if index + 1 == pages.len() { tailpiece(c, room(c, index) - measure(body).height) }
    })
    pages.enumerate().map(drawn).join(pagebreak())
  }
}

#let rules-pages(c, rules) = bordered(c, c => {
  let (premise, pieces) = parted(rules.blocks)
  if measure(framed(c, premise, c.width)).height > c.tall * most-premise-share {
    (premise, pieces) = ((), pieces-of(premise) + pieces)
  }
  reading-pages(c, rules, c => opening(c, premise, rules.needs), c => with-pointers(pieces, c))
})
