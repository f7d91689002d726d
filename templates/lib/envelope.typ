// An envelope to cut out and glue, for what a sheet of tokens leaves of its page.
#import "icons.typ": sign
#import "marks.typ": decor, legible, put, words-of
#import "masthead.typ": cover, plate
#import "measures.typ": fold-stroke
#import "native.typ": measure
#import "type.typ": hint-text, title-text

// The tabs to glue and the flap that closes it, and how much their sides slant.
#let (tab, flap) = (9mm, 22mm)
#let (tab-slant, flap-slant) = (6mm, 8mm)
// The back is this much shorter than the front, so that the flap closes.
#let back-gap = 2mm
#let (around-cover, hatch-pitch) = (3mm, 2mm)
#let smallest = (width: 150mm, height: 58mm)

#let name-plate(c, title, width) = plate(c, (width - flap) * 0.36, title, 18pt, above: c.game.title, level: none)

/// Whether one worth making fits, and its title fits on it.
#let envelope-fits(c, title, width, height) = {
  if width < smallest.width or height < smallest.height { return false }
  let words = (words-of(title) + " " + c.game.plain_title).split()
  let has-room(word) = measure(title-text(c, legible(c, 12pt), word)).width < (width - flap) * 0.3
  words.all(has-room) and measure(name-plate(c, title, width)).height <= height - 2 * tab - 2 * around-cover
}

/// The hatching and the word on a tab to glue, from `down`.
#let glue-marks(c, width, down) = {
  let height = tab - 4mm
  for step in range(calc.floor((width - 18mm) / hatch-pitch)) {
    put(flap + 8mm + step * hatch-pitch, down, line(end: (3mm, height), stroke: 0.3pt + c.ink.rule))
  }
  let word = box(fill: white, inset: (x: 2mm), height: 100%, hint-text(c, c.labels.glue-here))
  put(flap, down, block(width: width, height: height, align(center + horizon, word)))
}

/// From the left: the flap that closes it, the front with a tab to glue above and below, and the back.
#let envelope(c, title, width, height) = decor(box(width: width, height: height, {
  let front = (width - flap) / 2
  let (spine, foot) = (flap + front, height - tab)
  let upper-edge = (
    (0mm, tab + flap-slant),
    (flap, tab),
    (flap + tab-slant, 0mm),
    (spine - tab-slant, 0mm),
    (spine, tab),
    (width - back-gap, tab),
  )
  let lower-edge = upper-edge.rev().map(((across, down)) => (across, height - down))
  put(0mm, 0mm, polygon(stroke: 0.7pt + c.ink.text, ..upper-edge, ..lower-edge))
  put(flap, tab, rect(width: front, height: foot - tab, stroke: fold-stroke(c)))
  for down in (2mm, foot + 2mm) { glue-marks(c, front, down) }

  let art = cover(c, front - 2 * around-cover, foot - tab - 2 * around-cover, name-plate(c, title, width))
  put(flap + around-cover, tab + around-cover, art)
  let caption = block(width: foot - tab, align(center, hint-text(c, c.labels.fold-here)))
  for across in (flap - 5mm, spine + 2mm) { put(across, tab, rotate(-90deg, reflow: true, caption)) }
  put(spine + 8mm, tab - 4.6mm, sign("✂", size: legible(c, 13pt)))
}))
