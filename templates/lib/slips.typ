// Private slips, on pairs of pages. The first is a cover with the names, and the second has only the secrets.
// Whoever keeps the cover on top can tape and cut both without seeing a secret.
#import "marks.typ": bounded, is-rtl, named, present, put, words-of
#import "masthead.typ": masthead
#import "native.typ": measure
#import "sheet.typ": compact-share
#import "throws.typ": playing-card
#import "type.typ": hint-text, label-text, measured

#let (panel-padding, least-height, most-height) = (3mm, 17mm, 60mm)
#let (mask-inset, mask-pitch) = (1.5mm, 2.4mm)
#let (above-steps, under-steps) = (2.5mm, 4mm)
// Every slip has an edge of the paper, where the tape is its hinge.
#let per-row = 2
// A role's title is this many times the body size.
#let title-scale = 1.25
// The steps by which the type of a few roles may grow, largest first.
#let zooms = (1.4, 1.25, 1.1)

#let cut-line(c) = 0.6pt + c.ink.text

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

/// What shows of a closed slip.
#let name(c, slip) = {
  let (first, ..rest) = slip.outside
  let below = if rest == () { hint-text(c, c.labels.keep-secret) } else { rest.join(" · ") }
  block(fill: white, inset: (x: 3mm, y: 1.4mm), radius: 1mm, stack(spacing: 1mm, label-text(c, first), below))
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

/// No line runs down its outer side, where a cut would take off the hinge.
#let cover-of(c, slip, width, height, is-first) = block(width: width, height: height, stroke: (y: cut-line(c)), {
  let inner-side = if is-first == is-rtl(c) { 0mm } else { width }
  put(inner-side, 0mm, line(angle: 90deg, length: height, stroke: cut-line(c)))
  put(mask-inset, mask-inset, mask(c, width - 2 * mask-inset, height - 2 * mask-inset))
  panel(name(c, slip), width, height: height)
})

/// It has no outline, which a cut along the cover's would miss.
#let secret-of(c, slip, width, height, _) = panel(secret(c, slip), width, height: height)

/// One height for all, so that a slip's size gives nothing away.
#let needed(c, slips, width) = {
  let bodies = slips.map(slip => (secret(c, slip), name(c, slip))).join()
  calc.max(least-height, ..bodies.map(body => measured(c, panel(body, width)).height))
}

/// A few roles have room for larger type, as long as their longest word does.
#let enlarged(c, slips, width, height) = {
  if slips.first().role == none { return c }
  let words = slips.map(slip => slip.role.values() + slip.outside).flatten().map(part => words-of(part).split())
  let is-narrow(c, word) = measure(role-title(c, word)).width < width - 2 * panel-padding
  let fits(c) = needed(c, slips, width) <= height * 0.9 and words.flatten().dedup().all(is-narrow.with(c))
  zooms.map(zoom => c + (size: c.size * zoom)).filter(fits).at(0, default: c)
}

#let slip-pages(c, declared, seed) = context {
  let (slips, width) = (declared.slips, c.width / per-row)
  let head(title, hint, words) = block(width: c.width, {
    masthead(c, title, hint, scale: compact-share)
    block(above: above-steps, inset: (bottom: under-steps), words)
  })
  let heads = (
    head(declared.title, declared.hint, strong(c.labels.prepare-covered-slips) + " " + seed),
    head(c.labels.slips-do-not-read, none, strong(c.labels.slips-under)),
  )
  // The secrets must lie exactly under their covers.
  let head-height = calc.max(..heads.map(head => measure(head).height))
  let room = c.tall - head-height - 1mm
  let rows = calc.ceil(slips.len() / per-row)
  let pairs = calc.ceil(rows / calc.max(1, calc.floor(room / needed(c, slips, width))))
  let per-page = calc.ceil(rows / pairs)
  let height = calc.max(needed(c, slips, width), calc.min(room / per-page, most-height))
  let larger = enlarged(c, slips, width, height)
  let sheet(head, slips, draw) = {
    let cells = slips
      .enumerate()
      .map(((index, slip)) => {
        text(size: larger.size, draw(larger, slip, width, height, calc.even(index)))
      })
    block(height: head-height, head) + named("site:" + str(declared.site), block(grid(columns: per-row, ..cells)))
  }
  let pair(slips) = (sheet(heads.first(), slips, cover-of), sheet(heads.last(), slips, secret-of))
  slips.chunks(per-page * per-row).map(pair).join().join(pagebreak())
}
