// Private slips. Each has three panels: its secret, a mask that the secret folds onto, and its name.
// Secrets lie at the sheet's edges, so that one fold hides them all before anyone cuts.
#import "marks.typ": bounded, named, words-of
#import "native.typ": measure
#import "throws.typ": playing-card
#import "type.typ": measured, label-text, hint-text

#let secret(c, slip) = if slip.role == none {
  set par(leading: 1mm)
  slip.cards.map(card => playing-card(c, card)).join(" ")
} else {
  let (title, subtitle, text, footer, corner) = slip.role
  if corner != none { title = corner + " " + title }
  let parts = (if title != none { label-text(c, title, size: c.size * 1.25) }, if subtitle != none { emph(subtitle) }, text, if footer != none { strong(footer) })
  stack(spacing: 1.4mm, ..parts.filter(part => part != none))
}

/// Crossed lines, so that the secret cannot be read against the light.
#let mask(c, width, height) = pdf.artifact(box(width: width, height: height, clip: true, {
  let strokes = range(calc.ceil((width + height) / 2.2mm)).map(step => step * 2.2mm).map(x => (
    curve.move((x - height, 0mm)), curve.line((x, height)), curve.move((x, 0mm)), curve.line((x - height, height)),
  ))
  place(curve(stroke: 0.3pt + c.ink.accent, ..strokes.join()))
}))

#let slip-rows(c, declared) = context {
  let across = if declared.slips.first().role == none { 2 } else { 1 }
  let width = c.width / across / 3
  let panel(body, ..args) = bounded(width: width, inset: 2.2mm, ..args, align(center + horizon, body))
  let name(c, slip) = stack(spacing: 1mm, label-text(c, slip.outside.first()), ..if slip.outside.len() > 1 { (slip.outside.slice(1).join(" · "),) } else { (hint-text(c, c.labels.keep-secret),) })
  // One height for all, so that a slip's size gives nothing away.
  let needed(c) = calc.max(14mm, ..declared.slips.map(slip => (secret(c, slip), name(c, slip))).join().map(body => measured(c, panel(body)).height))
  let share = calc.min(c.tall * 0.78 / calc.ceil(declared.slips.len() / across), width * if across == 1 { 1.2 } else { 0.7 })
  // A few roles have room for larger type, as long as their longest word does.
  let words = declared.slips.filter(slip => slip.role != none).map(slip => slip.role.values() + slip.outside).flatten().map(part => words-of(part).split()).flatten().dedup()
  let fits(c) = needed(c) <= share * 0.9 and words.all(word => measure(label-text(c, word, size: c.size * 1.25)).width < width - 5mm)
  let larger = if across == 1 { (1.4, 1.25, 1.1).map(zoom => c + (size: c.size * zoom)).find(fits) }
  let c = if larger == none { c } else { larger }
  let height = calc.max(needed(c), share)
  set text(size: c.size)
  let fold = (paint: c.ink.text, thickness: 0.6pt, dash: (4pt, 3pt))
  let drawn(slip, mirrored) = {
    let panels = (panel(secret(c, slip), height: height), box(inset: 1.5mm, mask(c, width - 3mm, height - 3mm)), panel(name(c, slip), height: height))
    block(width: 3 * width, height: height, stroke: 0.4pt + c.ink.text, {
      for (index, body) in (if mirrored { panels.rev() } else { panels }).enumerate() { place(top + left, dx: index * width, body) }
      place(top + left, dx: width * if mirrored { 2 } else { 1 }, line(angle: 90deg, length: height, stroke: fold))
    })
  }
  for row in declared.slips.chunks(across) {
    named("site:" + str(declared.site), block(breakable: false, stack(dir: ltr, ..row.enumerate().map(((index, slip)) => drawn(slip, index == 1)))))
  }
}
