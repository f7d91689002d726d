// Markdown, notes, rulings and fold lines.
#import "/lib/marks.typ": at-start
#import "/lib/native.typ": measure
#import "/lib/type.typ": heading-of, label-text, hint-text, small-size
#import "choice.typ": bullet

/// A run of list items as nested lists.
#let lists(items, depth) = {
  let starts = range(items.len()).filter(index => index == 0 or items.at(index).depth <= depth)
  for (start, end) in starts.zip(starts.slice(1) + (items.len(),)) {
    let item = items.at(start)
    let words = item.text + if end > start + 1 { lists(items.slice(start + 1, end), depth + 1) }
    if item.number == none { list.item(words) } else { enum.item(item.number, words) }
  }
}

#let markdown(b, c, height, draw) = {
  set list(marker: bullet(c), body-indent: 0.6em, spacing: 0.5em, tight: false)
  set enum(numbering: n => label-text(c, str(n)), body-indent: 0.6em, spacing: 0.5em, tight: false)
  show link: underline.with(stroke: 0.4pt + c.ink.second, offset: 0.15em)
  let items = ()
  for element in b.markdown + ((kind: "end"),) {
    if element.kind == "item" {
      items.push(element)
      continue
    }
    if items != () {
      v(0.55em, weak: true)
      block(lists(items, 0))
      v(0.75em, weak: true)
      items = ()
    }
    if element.kind == "heading" {
      v(if element.depth == 0 { 1.45em } else { 1em }, weak: true)
      heading-of((title: element.text), c + (level: c.level + element.depth, nested: c.nested or element.depth > 0))
      v(if element.depth == 0 and not c.nested { 0.65em } else { 0.4em }, weak: true)
    } else if element.kind == "paragraph" {
      par(element.text)
    }
  }
}

#let note(b, c, height, draw) = {
  set text(size: small-size(c))
  let lead = if b.kind == "ruling" { label-text(c, upper(c.labels.ruling), size: small-size(c), tracking: 0.05em) + h(0.55em) }
  let stroke = if b.kind == "ruling" { at-start(c, 1.8pt + c.ink.second) } else if c.mono { (y: 0.4pt + c.ink.rule) }
  let inset = if b.kind == "ruling" { (..at-start(c, 2.4mm), y: 0.5mm) } else { (x: 2.2mm, y: 1.7mm) }
  block(width: 100%, fill: if b.kind == "note" and not c.mono { c.ink.tint }, stroke: stroke, inset: inset, lead + b.text)
}

#let fold(b, c, height, draw) = {
  let dashes = line(length: 100%, stroke: (paint: c.ink.text, thickness: 0.6pt, dash: (5pt, 3pt)))
  let words = hint-text(c, if b.text == "" { c.labels.fold-here } else { b.text })
  pad(y: 1mm, grid(columns: (1fr, calc.min(measure(words).width + 0.1mm, c.width - 24mm), 1fr), column-gutter: 2mm, align: horizon + center, dashes, words, dashes))
}
