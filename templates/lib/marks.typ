// The smallest things on a page, and the labels that the proof reads.
#import "measures.typ": for-type, least-line-pitch, rounding, tick-side, usual-line-pitch
#import "shapes.typ": outline
#import "written.typ": handwriting

// Pointed shapes need more room to look as large as a square.
#let pointed-tick-growth = 1.15
// In large print, ticks and the room between lines are this many times as large.
#let (large-print-tick, large-print-pitch) = (1.3, 1.25)
#let after-check = 1.5mm
#let most-pitch-growth = 1.2
#let (ruler-length, ruler-step, ruler-height) = (50mm, 5mm, 4.5mm)

#let named(name, body) = [#body#label(name)]

/// Those of `parts` that are there.
#let present(..parts) = parts.pos().filter(part => part != none)

/// Places from the top left.
#let put(across, down, body) = place(top + left, dx: across, dy: down, body)

#let rtl-languages = ("ar", "dv", "fa", "he", "ks", "pa", "ps", "sd", "ug", "ur", "yi")
#let is-rtl(c) = c.game.lang in rtl-languages

/// A side for `pad`, `inset` or `stroke`: the one where lines start, or the one where they end.
#let at-start(c, value) = if is-rtl(c) { (right: value) } else { (left: value) }
#let at-end(c, value) = if is-rtl(c) { (left: value) } else { (right: value) }

/// The side of a book's page that is away from the spine.
#let outer(c, page) = if calc.even(page) != (c.book-lang in rtl-languages) { left } else { right }

/// Places from the top, and from the side where lines start.
#let from-start(c, across, down, body) = {
  if is-rtl(c) { place(top + right, dx: -across, dy: down, body) } else { put(across, down, body) }
}

/// The bare words of a text, without its formatting and icons.
#let words-of(body) = {
  if body == none { return "" }
  if type(body) != content { return str(body) }
  if body.has("text") { return words-of(body.text) }
  if body.has("children") { return body.children.map(words-of).sum(default: "") }
  if body.has("body") { return words-of(body.body) }
  if body == [ ] { " " } else { "" }
}

/// A box that `--fillable` makes a form field of. `name` tells it from the others of its block.
#let fillable(kind, name, body) = named(if name == none { kind } else { kind + ":" + words-of(name) }, body)

/// A box whose content must stay inside it.
#let bounded(body, ..args) = named("frame", block(width: 100%, ..args, body))

/// This size of type, or the least that the page allows.
#let legible(c, size) = calc.max(size, c.least)

/// Fine print, which may be smaller than other text.
#let fine(c, body, ..args) = named("fine", block(..args, text(size: c.least-fine, fill: c.ink.text.lighten(22%), body)))

/// Ornament: it may overlap and stick out of its box, and screen readers skip it.
#let decor(body) = pdf.artifact(named("decor", box(body)))

#let tick-size(c) = {
  let is-pointed = c.theme.tick in ("diamond", "triangle", "hexagon")
  (
    tick-side
      * calc.max(c.zoom, if c.large { large-print-tick } else { 1 })
      * if is-pointed { pointed-tick-growth } else { 1 }
  )
}

#let tick(c, ticked: false, name: none) = {
  let side = tick-size(c)
  let mark = if ticked {
    text(font: "DejaVu Sans", size: legible(c, 10pt), weight: "bold", top-edge: "bounds", bottom-edge: "bounds", "✓")
  }
  let shape = outline(c.theme.tick, side, side, stroke: 0.75pt + c.ink.accent, fill: white, body: mark)
  fillable(if ticked { "ticked" } else { "tick" }, name, shape)
}

#let line-pitch(c) = usual-line-pitch * if c.large { large-print-pitch } else { calc.min(c.zoom, most-pitch-growth) }

#let rule-stroke(c) = (
  solid: 0.5pt + c.ink.rule,
  dotted: (paint: c.ink.rule.darken(20%), thickness: 0.8pt, cap: "round", dash: (0pt, 2.2pt)),
  dashed: (paint: c.ink.rule, thickness: 0.55pt, dash: (3pt, 2pt)),
).at(c.theme.lines)

/// As many lines to write on as fit the height, evenly spaced. They hold the `nth` words of an `entry`.
#let ruled(c, width, height, checks: false, name: none, entry: none, nth: 0) = {
  let count = calc.max(1, calc.floor((height + rounding) / line-pitch(c)))
  // One or two lines far apart make way for another, at the least pitch.
  if count <= 2 and not c.large and height >= (count + 1) * least-line-pitch { count += 1 }
  let pitch = height / count
  let indent = if checks { tick-size(c) + after-check } else { 0mm }
  block(width: width, height: height, {
    for row in range(1, count + 1) {
      from-start(c, indent, row * pitch, line(length: width - indent, stroke: rule-stroke(c)))
      if checks {
        from-start(c, 0mm, row * pitch - tick-size(c), tick(c, name: name))
        from-start(c, indent, (row - 1) * pitch, fillable("write:1", name, box(width: width - indent, height: pitch)))
      }
    }
    handwriting(c, entry, width - indent, height, lines: count, nth: nth)
    if not checks { place(top + left, fillable("write:" + str(count), name, box(width: width, height: height))) }
  })
}

/// Shows whether the printer scaled the page.
#let ruler(c, caption: none) = pdf.artifact(box(width: ruler-length, height: for-type(c, ruler-height), {
  let stroke = 0.4pt + c.ink.text
  place(bottom + left, line(length: ruler-length, stroke: stroke))
  for step in range(int(calc.round(ruler-length / ruler-step)) + 1) {
    let length = if calc.even(step) { 1.7mm } else { 0.9mm }
    place(bottom + left, dx: step * ruler-step, line(angle: 90deg, length: length, stroke: stroke))
  }
  place(top + center, fine(c, present(c.labels.ruler, caption).join(" · ")))
}))

/// A picture in a box. A template is drawn for exactly this size; other pictures follow `fit`.
#let picture(source, width, height, fit: "contain", alt: none, accent: none) = {
  let path = source.path
  if source.drawn {
    let parts = (width, height).map(side => str(calc.round(calc.max(side.mm(), 1), digits: 2)))
    if accent != none { parts.push(accent.slice(1)) }
    path = path.replace("picture.svg", parts.join("_") + ".svg")
  }
  let drawing = box(image(
    path,
    width: width,
    height: height,
    fit: if source.drawn { "stretch" } else { fit },
    alt: alt,
  ))
  if not source.drawn { drawing = named("art", drawing) }
  if alt == none { pdf.artifact(drawing) } else { drawing }
}
