// The printer test page, whose two sides show how far a printer lays the back off the front.
#import "marks.typ": bounded
#import "type.typ": title-text

// The back's lines are `pitch` apart and the front's one `step` more, so the pair that meets names the offset.
// The pitch is over twice the range, or two pairs would meet.
#let (pitch, step, steps) = (6.5mm, 0.25, 12)
// How far the verniers lie from the middle. The back is symmetric, so it reads the same after either flip.
#let (beside, above) = (86mm, 98mm)
// The rulers in whole millimeters: how far they reach, and how far they lie from the middle.
#let (coarse-reach, coarse-offset) = (10, 12mm)
#let text-panel = (width: 130mm, height: 56mm)
#let hair = 0.5pt + black

// Everything is placed from the middle of the sheet, the one point that both sides share.
#let at(across, down, body) = place(center + horizon, dx: across, dy: down, body)
#let upright(across, down, length) = at(across, down, line(angle: 90deg, length: length, stroke: hair))
#let level(across, down, length) = at(across, down, line(length: length, stroke: hair))

#let number(value) = {
  text(size: 8pt, weight: if value == 0 { "bold" } else { "regular" }, (if value > 0 { "+" }) + str(value))
}
#let name(c, words) = text(size: 10pt, weight: "bold", fill: c.ink.accent, words)

/// Numbered instructions, counting from `first`.
#let instructions(c, first, ..texts) = {
  let cells = texts.pos().enumerate(start: first).map(((number, words)) => (name(c, str(number)), words))
  grid(columns: (6mm, 1fr), row-gutter: 3mm, align: top, ..cells.flatten())
}

#let verniers(c) = for side in (-1, 1) {
  for index in range(-steps, steps + 1) {
    let (along, length) = (index * (pitch + step * 1mm), if calc.even(index) { 5mm } else { 3.5mm })
    upright(along, side * (above - length / 2), length)
    level(side * (beside - length / 2), along, length)
    if calc.even(index) {
      at(along, side * (above - 7.5mm), number(index * step))
      at(side * (beside - 9.5mm), along, number(index * step))
    }
  }
  at(0mm, side * (above - 12.5mm), name(c, "back-right"))
  at(side * (beside - 15.5mm), 0mm, rotate(side * 90deg, reflow: true, name(c, "back-down")))
}

/// Whole millimeters, for a printer that errs by more than the verniers hold.
#let coarse-rulers = for index in range(-coarse-reach, coarse-reach + 1) {
  let is-numbered = calc.rem(index, 5) == 0
  let length = if is-numbered { 3.5mm } else { 2mm }
  upright(index * 1mm, -coarse-offset - length / 2, length)
  level(-coarse-offset - length / 2, index * 1mm, length)
  if is-numbered {
    at(index * 1.15mm, -coarse-offset - 6mm, number(index))
    at(-coarse-offset - 7.5mm, index * 1mm, number(index))
  }
}

#let long-ruler = box(width: 100mm, height: 7mm, {
  place(bottom + left, line(length: 100mm, stroke: hair))
  for millimeter in range(101) {
    let is-numbered = calc.rem(millimeter, 10) == 0
    let length = if is-numbered { 3.5mm } else if calc.rem(millimeter, 5) == 0 { 2.5mm } else { 1.5mm }
    place(bottom + left, dx: millimeter * 1mm, line(angle: 90deg, length: length, stroke: 0.3pt))
    if is-numbered { place(top + center, dx: (millimeter - 50) * 1mm, text(size: 8pt, str(millimeter))) }
  }
})

/// The command that saves the readings, with blanks for them.
#let command(c) = {
  let blank = box(width: 17mm, height: 7mm, stroke: (bottom: 0.5pt + c.ink.text))
  pad(left: 6mm, strong({
    "deckle calibrate --save --flip " + blank + blank + linebreak()
    "--back-right " + blank + "mm --back-down " + blank + "mm"
  }))
}

/// `corrected` says which offsets the sheet already allows for, if any.
#let front(c, corrected) = {
  let labels = c.labels
  let panel(down, body) = at(0mm, down, bounded(..text-panel, align(start + horizon, body)))
  at(0mm, -above - 19mm, title-text(c, 26pt, labels.calibrate))
  verniers(c)
  coarse-rulers
  let reading = (labels.calibrate-print, labels.calibrate-flip, labels.calibrate-read, labels.calibrate-coarse)
  panel(-51mm, instructions(c, 1, ..reading))
  panel(48mm, if corrected == none {
    instructions(c, 5, labels.calibrate-save)
    v(2mm)
    command(c)
    v(6mm)
    instructions(c, 6, labels.calibrate-verify)
  } else {
    instructions(c, 5, strong(corrected))
  })
  at(0mm, above + 19mm, long-ruler)
}

#let back(c) = {
  for side in (-1, 1) {
    for index in range(-steps - 1, steps + 2) {
      upright(index * pitch, side * (above + 2mm), 10mm)
      level(side * (beside + 2mm), index * pitch, 10mm)
    }
  }
  upright(0mm, 0mm, 46mm)
  level(0mm, 0mm, 46mm)
  let answer(flip) = stack(spacing: 3mm, c.labels.calibrate-answer, title-text(c, 22pt, "--flip " + flip))
  at(0mm, -above - 21mm, answer("long-edge"))
  at(0mm, above + 21mm, rotate(180deg, answer("short-edge")))
}
