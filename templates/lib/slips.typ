// Private slips. Each has three panels: its secret, a mask that the secret folds onto, and its name.
// Secrets lie at the sheet's edges, so that one fold hides them all before anyone cuts.
#import "marks.typ": bounded, named, present, put, words-of
#import "measures.typ": fold-stroke
#import "native.typ": measure
#import "throws.typ": playing-card
#import "type.typ": hint-text, label-text, measured

#let (panel-padding, least-height) = (2.2mm, 14mm)
#let (mask-inset, mask-pitch) = (1.5mm, 2.2mm)
// A role's title is this many times the body size.
#let title-scale = 1.25
// The share of the page's height that slips spread over.
#let page-share = 0.78
// The steps by which the type of a few roles may grow, largest first.
#let zooms = (1.4, 1.25, 1.1)

#let role-title(c, words) = label-text(c, words, size: c.size * title-scale)

#let secret(c, slip) = if slip.role == none {
  set par(leading: 1mm)
  slip.cards.map(card => playing-card(c, card)).join(" ")
} else {
  let (title, subtitle, text, footer, corner) = slip.role
  if corner != none { title = corner + " " + title }
  let parts = present(
    if title != none { role-title(c, title) },
    if subtitle != none { emph(subtitle) },
    text,
    if footer != none { strong(footer) },
  )
  stack(spacing: 1.4mm, ..parts)
}

/// What shows of a folded slip.
#let name(c, slip) = {
  let (first, ..rest) = slip.outside
  let below = if rest == () { hint-text(c, c.labels.keep-secret) } else { rest.join(" · ") }
  stack(spacing: 1mm, label-text(c, first), below)
}

/// Crossed lines, so that the secret cannot be read against the light.
#let mask(c, width, height) = pdf.artifact(box(width: width, height: height, clip: true, {
  let cross(across) = (
    curve.move((across - height, 0mm)),
    curve.line((across, height)),
    curve.move((across, 0mm)),
    curve.line((across - height, height)),
  )
  let crosses = range(calc.ceil((width + height) / mask-pitch)).map(step => cross(step * mask-pitch))
  place(curve(stroke: 0.3pt + c.ink.accent, ..crosses.join()))
}))

#let panel(body, width, ..args) = bounded(width: width, inset: panel-padding, ..args, align(center + horizon, body))

/// A slip whose panels each have this size. A `mirrored` one has its secret at the right.
#let drawn(c, slip, width, height, mirrored) = {
  let panels = (
    panel(secret(c, slip), width, height: height),
    box(inset: mask-inset, mask(c, width - 2 * mask-inset, height - 2 * mask-inset)),
    panel(name(c, slip), width, height: height),
  )
  if mirrored { panels = panels.rev() }
  block(width: 3 * width, height: height, stroke: 0.4pt + c.ink.text, {
    for (index, body) in panels.enumerate() { put(index * width, 0mm, body) }
    put(width * if mirrored { 2 } else { 1 }, 0mm, line(angle: 90deg, length: height, stroke: fold-stroke(c)))
  })
}

#let slip-rows(c, declared) = context {
  let slips = declared.slips
  let has-roles = slips.first().role != none
  let per-row = if has-roles { 1 } else { 2 }
  let width = c.width / per-row / 3
  // One height for all, so that a slip's size gives nothing away.
  let needed(c) = {
    let bodies = slips.map(slip => (secret(c, slip), name(c, slip))).join()
    calc.max(least-height, ..bodies.map(body => measured(c, panel(body, width)).height))
  }
  let share = calc.min(
    c.tall * page-share / calc.ceil(slips.len() / per-row),
    width * if has-roles { 1.2 } else { 0.7 },
  )

  // A few roles have room for larger type, as long as their longest word does.
  let texts = slips.filter(slip => slip.role != none).map(slip => slip.role.values() + slip.outside).flatten()
  let words = texts.map(part => words-of(part).split()).flatten().dedup()
  let fits(c) = needed(c) <= share * 0.9 and words.all(word => measure(role-title(c, word)).width < width - 5mm)
  let larger = if has-roles { zooms.map(zoom => c + (size: c.size * zoom)).find(fits) }
  let c = if larger == none { c } else { larger }

  let height = calc.max(needed(c), share)
  set text(size: c.size)
  for row in slips.chunks(per-row) {
    let row = row.enumerate().map(((index, slip)) => drawn(c, slip, width, height, index == 1))
    named("site:" + str(declared.site), block(breakable: false, stack(dir: ltr, ..row)))
  }
}
