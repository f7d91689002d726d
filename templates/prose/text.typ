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

#let space = (
  paragraph: 0.7em,
  book-paragraph: 0.82em,
  item: 0.5em,
  above-list: 0.55em,
  below-list: 0.75em,
  around-box: 1.1em,
)
// By rank; the last holds for all below it.
#let above-heading = (1.45em, 1em)
#let below-heading = (0.65em, 0.4em)
#let above-book-heading = (1.9em, 1.4em, 1.15em)
#let list-indent = 0.6em
#let running-text = ("paragraph", "list", "definitions")

#let by-rank(spaces, element) = spaces.at(element.rank, default: spaces.last())

/// Whether a paragraph's first line is all bold, as a heading is written where no level is left for it.
#let is-labeled(element) = (
  element.kind == "paragraph"
    and {
      let (first, second) = (element.words.at(0, default: ""), element.words.at(1, default: "\n"))
      type(first) == dictionary and first.at("style", default: none) == "bold" and second == "\n"
    }
)

#let space-between(is-book, is-nested, before, element) = {
  let heading = if element.kind == "shelf" { element.items.first().first() } else { element }
  if heading.kind == "heading" {
    if not is-book { by-rank(above-heading, heading) } else if before.kind == "heading" { space.below-list } else {
      by-rank(above-book-heading, heading)
    }
  } else if before.kind == "heading" {
    let below = if is-nested { below-heading.last() } else { by-rank(below-heading, before) }
    if element.kind == "paragraph" { below } else { calc.max(below.em, space.above-list.em) * 1em }
  } else if before.kind not in running-text or element.kind not in running-text {
    if before.leads_in { space.below-list } else { space.around-box }
  } else if element.kind == "list" and before.kind != "list" {
    space.above-list
  } else if is-book {
    if is-labeled(element) { above-book-heading.last() } else { space.book-paragraph }
  } else if before.kind == "list" { space.below-list } else { space.paragraph }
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
    par(words(c, element.words, note: note))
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
  let (before, note) = (none, if "book" in c { footnote-of.with(c, flow) })
  for element in elements {
    // An ornament alone is no company for a heading.
    if element.kind == "rule" and before != none and before.leads_in { element.leads_in = true }
    let draw-in(c) = placed(element, element-of(c, element, flow, note))
    let apart = if breakout != none and element.kind not in running-text { breakout(c, element, draw-in) }
    if before != none { v(space-between("book" in c, c.nested, before, element), weak: true) }
    if apart == none { draw-in(c) } else { apart }
    before = element
  }
}
