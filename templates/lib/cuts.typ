// Marks around pieces that are cut from the middle of a page.
#import "marks.typ": fine, present, put

#let (mark-gap, mark-length, mark-stroke) = (2.5mm, 4mm, 0.4pt)
// What the marks and the caption take from each side of the paper.
#let border = 13mm

/// Marks in line with each of the cuts, outside them all.
#let cut-marks(c, uprights, levels) = pdf.artifact({
  let beyond(cuts) = (cuts.first() - mark-gap - mark-length, cuts.last() + mark-gap)
  let mark(..args) = line(length: mark-length, stroke: mark-stroke + c.ink.text, ..args)
  for across in uprights { for down in beyond(levels) { put(across, down, mark(angle: 90deg)) } }
  for down in levels { for across in beyond(uprights) { put(across, down, mark()) } }
})

/// Fine print at the foot of the page, where it is cut away.
#let offcut-caption(c, ..parts) = place(bottom + center, dy: -c.page.safe - 0.3mm, {
  fine(c, width: c.page.width - 2 * (border + mark-gap), align(center, present(..parts).join(" · ")))
})
