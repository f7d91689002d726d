// Markdown, notes, rulings and fold lines.
#import "/lib/marks.typ": at-start
#import "/lib/measures.typ": leeway
#import "/lib/native.typ": measure
#import "/lib/type.typ": hint-text, label-text, small-size
#import "/prose/text.typ": flow
#import "/prose/words.typ": with-scripts

// A fold's caption leaves at least this much of the width to its dashes.
#let least-dashes = 24mm

#let markdown(item, c, height, draw) = with-scripts(c, flow(c, item.elements))

/// A note, or a ruling.
#let note(item, c, height, draw) = {
  set text(size: small-size(c))
  if item.kind == "ruling" {
    let lead = if c.labels.ruling != "" {
      label-text(c, upper(c.labels.ruling), size: small-size(c), tracking: 0.05em) + h(0.55em)
    }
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
