// Markdown, notes, rulings and fold lines.
#import "/lib/marks.typ": at-start
#import "/lib/measures.typ": leeway
#import "/lib/native.typ": measure
#import "/lib/type.typ": heading-of, hint-text, label-text, small-size
#import "choice.typ": bullet

#let around-list = (above: 0.55em, below: 0.75em)
#let around-heading = (above: 1.45em, below: 0.65em)
#let around-subheading = (above: 1em, below: 0.4em)
#let (item-indent, between-items) = (0.6em, 0.5em)
// A fold's caption leaves at least this much of the width to its dashes.
#let least-dashes = 24mm

/// A run of list items as nested lists.
#let lists(items, depth) = {
  let starts = range(items.len()).filter(index => index == 0 or items.at(index).depth <= depth)
  for (start, end) in starts.zip(starts.slice(1) + (items.len(),)) {
    let item = items.at(start)
    let words = item.text + if end > start + 1 { lists(items.slice(start + 1, end), depth + 1) }
    if item.number == none { list.item(words) } else { enum.item(item.number, words) }
  }
}

#let markdown(item, c, height, draw) = {
  let look = (body-indent: item-indent, spacing: between-items, tight: false)
  set list(marker: bullet(c), ..look)
  set enum(numbering: number => label-text(c, str(number)), ..look)
  show link: underline.with(stroke: 0.4pt + c.ink.second, offset: 0.15em)
  let listed = ()
  for element in item.elements + ((kind: "end"),) {
    if element.kind == "item" {
      listed.push(element)
      continue
    }
    if listed != () {
      v(around-list.above, weak: true)
      block(lists(listed, 0))
      v(around-list.below, weak: true)
      listed = ()
    }
    if element.kind == "heading" {
      let nested = c.nested or element.depth > 0
      v(if element.depth == 0 { around-heading.above } else { around-subheading.above }, weak: true)
      heading-of((title: element.text), c + (level: c.level + element.depth, nested: nested))
      v(if nested { around-subheading.below } else { around-heading.below }, weak: true)
    } else if element.kind == "paragraph" {
      par(element.text)
    }
  }
}

/// A note, or a ruling.
#let note(item, c, height, draw) = {
  set text(size: small-size(c))
  if item.kind == "ruling" {
    let lead = label-text(c, upper(c.labels.ruling), size: small-size(c), tracking: 0.05em) + h(0.55em)
    let inset = (..at-start(c, 2.4mm), y: 0.5mm)
    block(width: 100%, stroke: at-start(c, 1.8pt + c.ink.second), inset: inset, lead + item.text)
  } else {
    let look = if c.mono { (stroke: (y: 0.4pt + c.ink.rule)) } else { (fill: c.ink.tint) }
    block(width: 100%, inset: (x: 2.2mm, y: 1.7mm), ..look, item.text)
  }
}

#let fold(item, c, height, draw) = {
  let dashes = line(length: 100%, stroke: (paint: c.ink.text, thickness: 0.6pt, dash: (5pt, 3pt)))
  let words = hint-text(c, if item.text == "" { c.labels.fold-here } else { item.text })
  let width = calc.min(measure(words).width + leeway, c.width - least-dashes)
  pad(y: 1mm, grid(
    columns: (1fr, width, 1fr),
    column-gutter: 2mm,
    align: horizon + center,
    dashes, words, dashes,
  ))
}
