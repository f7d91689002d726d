// The rules as a handout: the premise, and then everything else in columns.
#import "columns.typ": in-columns, is-heading, pieces-of
#import "flow.typ": draw-all
#import "marks.typ": at-start, bounded, is-rtl, present, put
#import "masthead.typ": eyebrow-text
#import "measures.typ": for-type
#import "native.typ": measure
#import "panel.typ": panel
#import "reading.typ": reading-pages, words-block
#import "sheet.typ": bordered
#import "type.typ": badge, hint-text, label-text, small-size, titled

#let least-column = 70mm
// The premise's type is this many times the body size.
#let premise-scale = 1.14
#let (premise-inset, under-premise) = (4.5mm, 6mm)
// The column beside the premise, and the least width that it leaves to the premise.
#let (facts-width, beside-facts, least-premise) = (42mm, 6mm, 100mm)
// A premise that takes more of the page than this is set in the columns.
#let most-premise-share = 0.5

/// Blocks that are printed on the same sheet: their titles, their hints, and where to find them.
#let pointer(c, items) = {
  let line(item) = {
    let about = present(item.at("instruction", default: none), item.hint).join(" · ")
    if item.title != none { label-text(c, titled(item)) + h(0.5em) }
    if item.tag != none { badge(c + (size: small-size(c)), item.tag) + h(0.5em) }
    hint-text(c, about)
  }
  let named-items = items.filter(item => item.title != none or item.hint != none)
  let arrow = label-text(c, if is-rtl(c) { "← " } else { "→ " }, size: small-size(c), fill: c.ink.second)
  let where = text(size: small-size(c), arrow + items.first().elsewhere)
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
  let within(item) = {
    if item.kind != "group" { return item }
    if item.blocks.any(inner => sheet-of(inner) != none) { item.columns = ((weight: 1),) }
    item + (blocks: with-pointers(item.blocks, c))
  }
  runs.map(run => if sheet-of(run.first()) == none { within(run.first()) } else { pointer(c, run) })
}

/// Who plays, and with what: each a title and its lines.
#let facts(c, needs) = {
  let all = ((c.labels.who-plays, present(c.game.players, c.game.gm)), (c.labels.you-need, needs))
  all.filter(((_, lines)) => lines != ())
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
    let cells = (framed(c, premise, width), facts-in-column(c, facts))
    (grid(columns: (width, 1fr), column-gutter: beside-facts, ..cells),)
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

#let rules-pages(c, rules) = bordered(c, c => {
  let (premise, pieces) = parted(rules.blocks)
  if measure(framed(c, premise, c.width)).height > c.tall * most-premise-share {
    (premise, pieces) = ((), pieces-of(premise) + pieces)
  }
  reading-pages(
    in-columns(c, least-column),
    rules,
    c => opening(c, premise, rules.needs),
    c => with-pointers(pieces, c),
  )
})
