// Running text: the elements of a `text` block or a chapter, one below another. Call these inside `context`.
#import "/blocks/choice.typ": bullet
#import "/lib/marks.typ": named, tick, tick-size
#import "/lib/shapes.typ": outline
#import "/lib/type.typ": label-text, small-size
#import "boxes.typ": code, sidebar
#import "figures.typ": figure-of
#import "headings.typ": ranked-heading
#import "tables.typ": side-by-side, table-of
#import "words.typ": anchor, words

#let space = (paragraph: 0.7em, item: 0.5em, above-list: 0.55em, below-list: 0.75em, around-box: 1.1em)
// By rank; the last holds for all below it.
#let above-heading = (1.45em, 1em)
#let below-heading = (0.65em, 0.4em)
#let above-book-heading = (1.9em, 1.4em, 1.15em)
#let list-indent = 0.6em

#let by-rank(spaces, element) = spaces.at(element.rank, default: spaces.last())

#let space-between(c, before, element) = {
  let kinds = (before.kind, element.kind)
  let heading = if element.kind == "shelf" { element.items.first().first() } else { element }
  if heading.kind == "heading" {
    let spaces = if "book" in c { above-book-heading } else { above-heading }
    if before.kind == "heading" and "book" in c { 0.9em } else { by-rank(spaces, heading) }
  } else if before.kind == "heading" {
    let below = if c.nested { below-heading.last() } else { by-rank(below-heading, before) }
    if element.kind == "paragraph" { below } else { calc.max(below.em, space.above-list.em) * 1em }
  } else if kinds.any(kind => kind not in ("paragraph", "list", "definitions")) {
    if before.leads_in { space.below-list } else { space.around-box }
  } else if before.kind == "list" { space.below-list } else if element.kind == "list" { space.above-list } else {
    space.paragraph
  }
}

#let ornament(c) = pdf.artifact(align(center, {
  let diamond = box(outline(c.theme.tick, c.size * 0.4, c.size * 0.4, stroke: none, fill: c.ink.second))
  block(inset: (y: 0.3em), ((diamond,) * 3).join(h(1em)))
}))

/// `flow` sets the elements of an item.
#let list-of(c, element, flow) = {
  let inner = c + (width: c.width - 2.4 * c.size)
  let style = (body-indent: list-indent, spacing: space.item, tight: false)
  let kind(item) = if item.ticked != none { "task" } else if item.number == none { "bullet" } else { "number" }
  let runs = ()
  for item in element.items {
    if runs != () and kind(runs.last().last()) == kind(item) and runs.last().last().ticked == item.ticked {
      runs.last().push(item)
    } else { runs.push((item,)) }
  }
  for run in runs {
    let (first, body) = (run.first(), item => flow(inner, item.prose))
    v(space.item, weak: true)
    block(if kind(first) == "number" {
      enum(
        numbering: number => label-text(c, str(number)),
        ..style,
        ..run.map(item => enum.item(item.number, body(item))),
      )
    } else if kind(first) == "task" {
      let mark = sym.zws + box(baseline: tick-size(c) / 2 - 0.33em, tick(c, ticked: first.ticked))
      list(marker: mark, ..style, ..run.map(body))
    } else { list(marker: bullet(c), ..style, ..run.map(body)) })
  }
}

#let numbered-note(c, flow, span) = {
  set text(size: c.size, style: "normal", weight: "regular")
  grid(
    columns: (1.6em, 1fr),
    label-text(c, str(span.number)), flow(c, span.prose),
  )
}

/// One element. `flow` sets those within it, and `note` its footnotes.
#let element-of(c, element, flow, note) = {
  let (kind, line) = (element.kind, spans => if spans != () { words(c, spans, note: note) })
  if kind == "paragraph" {
    par(line(element.words))
  } else if kind == "heading" {
    ranked-heading(c, element, words(c, element.words))
    // A heading is measured, and so can hold only the marks of its footnotes.
    for span in element.notes { place(note(span, is-marked: false)) }
  } else if kind == "list" {
    list-of(c, element, flow)
  } else if kind == "definitions" {
    let rest(item) = if item.prose != () { parbreak() + flow(c + (width: c.width - 1.2 * c.size), item.prose) }
    let item(item) = terms.item(
      anchor(item.anchor) + label-text(c, line(item.term)),
      [] + line(item.words) + rest(item),
    )
    set terms(separator: h(0.35em) + " ", hanging-indent: 1.2em, spacing: space.item, tight: false)
    terms(..element.items.map(item))
  } else if kind == "sidebar" {
    sidebar(c, element, line(element.title), c => flow(c, element.prose))
  } else if kind == "quote" {
    show quote: quoted => quoted.body
    quote(block: true, sidebar(c, element + (look: "quote"), none, c => flow(c, element.prose)))
  } else if kind == "table" {
    table-of(c, element, note: note, fills: element.is_shelved)
  } else if kind == "shelf" {
    side-by-side(c, element.items, (item, c) => flow(c, item))
  } else if kind == "figure" {
    figure-of(c, element, line(element.caption))
  } else if kind == "code" {
    code(c, element, line(element.words))
  } else if kind == "rule" {
    ornament(c)
  } else if kind == "space" {
    v(element.lines * 0.6em)
  } else if kind == "notes" {
    element.notes.map(numbered-note.with(c + (size: small-size(c)), flow)).join(v(space.item, weak: true))
  }
}

/// An element with its place in the file, for the proof. One that leads in stays with the next.
#let placed(element, body) = if element.site == none and not element.leads_in { anchor(element.anchor) + body } else {
  let whole = block(width: 100%, sticky: element.leads_in, anchor(element.anchor) + body)
  if element.site == none { whole } else { named("site:" + str(element.site), whole) }
}

#let footnote-of(c, flow, span, is-marked: true) = {
  let number = if is-marked { str(span.number) } else { sym.zws }
  let inner = c + (size: small-size(c), width: c.width - 2 * c.size)
  footnote(numbering: (..) => number, numbered-note(inner, flow, span))
}

/// `breakout` may take an element out of the column, and gives `none` to leave it there.
#let flow(c, elements, breakout: none) = {
  let before = none
  for element in elements {
    let draw-in(c) = placed(element, element-of(c, element, flow, if "book" in c { footnote-of.with(c, flow) }))
    let apart = if breakout != none and element.kind != "paragraph" { breakout(c, element, draw-in) }
    if before != none { v(space-between(c, before, element), weak: true) }
    if apart == none { draw-in(c) } else { anchor(element.anchor) + apart }
    before = element
  }
}
