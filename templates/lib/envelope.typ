// An envelope to cut out and glue, for what a sheet of tokens leaves of its page.
#import "icons.typ": sign
#import "marks.typ": decor, words-of
#import "masthead.typ": plate, cover
#import "native.typ": measure
#import "type.typ": hint-text, title-text

#let (tab, flap) = (9mm, 22mm)

#let name-plate(c, title, width) = plate(c, (width - flap) * 0.36, title, 18pt, above: c.game.title, level: none)

/// Whether one worth making fits, and its title fits on it.
#let envelope-fits(c, title, width, height) = width >= 150mm and height >= 58mm and {
  let words = (words-of(title) + " " + c.game.plain_title).split()
  let has-room(word) = measure(title-text(c, 12pt, word)).width < (width - flap) * 0.3
  words.all(has-room) and measure(name-plate(c, title, width)).height <= height - 2 * tab - 6mm
}

/// From the left: the flap that closes it, the front with a tab to glue above and below, and the back.
#let envelope(c, title, width, height) = decor(box(width: width, height: height, {
  let side = (width - flap) / 2
  let (spine, foot) = (flap + side, height - tab)
  let put(x, y, body) = place(top + left, dx: x, dy: y, body)
  let fold = (paint: c.ink.text, thickness: 0.6pt, dash: (4pt, 3pt))
  put(0mm, 0mm, polygon(
    stroke: 0.7pt + c.ink.text, (0mm, tab + 8mm), (flap, tab), (flap + 6mm, 0mm), (spine - 6mm, 0mm), (spine, tab), (width - 2mm, tab),
    (width - 2mm, foot), (spine, foot), (spine - 6mm, height), (flap + 6mm, height), (flap, foot), (0mm, foot - 8mm),
  ))
  put(flap, tab, rect(width: side, height: foot - tab, stroke: fold))
  for y in (2mm, foot + 2mm) {
    for step in range(calc.floor((side - 18mm) / 2mm)) { put(flap + 8mm + step * 2mm, y, line(end: (3mm, tab - 4mm), stroke: 0.3pt + c.ink.rule)) }
    put(flap, y, block(width: side, height: tab - 4mm, align(center + horizon, box(fill: white, inset: (x: 2mm), height: 100%, hint-text(c, c.labels.glue-here)))))
  }
  put(flap + 3mm, tab + 3mm, cover(c, side - 6mm, foot - tab - 6mm, name-plate(c, title, width)))
  for x in (flap - 5mm, spine + 2mm) {
    put(x, tab, rotate(-90deg, reflow: true, block(width: foot - tab, align(center, hint-text(c, c.labels.fold-here)))))
  }
  put(spine + 8mm, tab - 4.6mm, sign("✂", size: 13pt))
}))
