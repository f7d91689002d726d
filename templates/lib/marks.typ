// The smallest things on a page, and the labels that the proof reads.
#import "shapes.typ": outline

#let named(name, body) = [#body#label(name)]

#let rtl-languages = ("ar", "dv", "fa", "he", "ks", "pa", "ps", "sd", "ug", "ur", "yi")
#let is-rtl(c) = c.game.lang in rtl-languages

/// A side for `pad`, `inset` or `stroke`: the one where lines start, or the one where they end.
#let at-start(c, value) = if is-rtl(c) { (right: value) } else { (left: value) }
#let at-end(c, value) = if is-rtl(c) { (left: value) } else { (right: value) }

/// The side of a book's page that is away from the spine.
#let outer(c, page) = if calc.even(page) != (c.book-lang in rtl-languages) { left } else { right }

/// Places from the top, and from the side where lines start.
#let from-start(c, x, y, body) = if is-rtl(c) { place(top + right, dx: -x, dy: y, body) } else { place(top + left, dx: x, dy: y, body) }

/// The bare words of a text, without its formatting and icons.
#let words-of(body) = if body == none { "" } else if type(body) != content { str(body) } else if body.has("text") { words-of(body.text) } else if body.has("children") {
  body.children.map(words-of).sum(default: "")
} else if body.has("body") { words-of(body.body) } else if body == [ ] { " " } else { "" }

/// A box that `--fillable` makes a form field of. `name` tells it from the others of its block.
#let fillable(kind, name, body) = named(if name == none { kind } else { kind + ":" + words-of(name) }, body)

/// A box whose content must stay inside it.
#let bounded(body, ..args) = [#block(width: 100%, ..args, body)<frame>]

/// Fine print, which may be as small as 6.5 pt.
#let fine(c, body, ..args) = [#block(..args, text(size: 6.5pt, fill: c.ink.text.lighten(22%), body))<fine>]

/// Ornament: it may overlap and stick out of its box, and screen readers skip it.
#let decor(body) = pdf.artifact[#box(body)<decor>]

#let tick-size(c) = 4mm * c.zoom * if c.theme.tick in ("diamond", "triangle", "hexagon") { 1.15 } else { 1 }

#let tick(c, ticked: false, name: none) = {
  let (side, mark) = (tick-size(c), text(font: "DejaVu Sans", size: 10pt, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", "✓"))
  let shape = outline(c.theme.tick, side, side, stroke: 0.75pt + c.ink.accent, fill: white, body: if ticked { mark })
  fillable(if ticked { "ticked" } else { "tick" }, name, shape)
}

#let line-pitch(c) = 7.5mm * calc.min(c.zoom, 1.2)

#let rule-stroke(c) = (
  solid: 0.5pt + c.ink.rule,
  dotted: (paint: c.ink.rule.darken(20%), thickness: 0.8pt, cap: "round", dash: (0pt, 2.2pt)),
  dashed: (paint: c.ink.rule, thickness: 0.55pt, dash: (3pt, 2pt)),
).at(c.theme.lines)

/// As many lines to write on as fit the height, evenly spaced and at least 7 mm apart.
#let ruled(c, width, height, checks: false, name: none) = {
  let count = calc.max(1, calc.floor((height + 0.01mm) / line-pitch(c)))
  // One or two lines far apart make way for another, at the least pitch.
  if count <= 2 and height >= (count + 1) * 7mm { count += 1 }
  let (pitch, indent) = (height / count, if checks { tick-size(c) + 1.5mm } else { 0mm })
  block(width: width, height: height, {
    for row in range(1, count + 1) {
      from-start(c, indent, row * pitch, line(length: width - indent, stroke: rule-stroke(c)))
      if checks {
        from-start(c, 0mm, row * pitch - tick-size(c), tick(c, name: name))
        from-start(c, indent, (row - 1) * pitch, fillable("write:1", name, box(width: width - indent, height: pitch)))
      }
    }
    if not checks { place(top + left, fillable("write:" + str(count), name, box(width: width, height: height))) }
  })
}

/// 50 by 4.5 mm, to show whether the printer scaled the page.
#let ruler(c, caption: none) = pdf.artifact(box(width: 50mm, height: 4.5mm, {
  let stroke = 0.4pt + c.ink.text
  place(bottom + left, line(length: 50mm, stroke: stroke))
  for step in range(11) {
    place(bottom + left, dx: step * 5mm, line(angle: 90deg, length: if calc.even(step) { 1.7mm } else { 0.9mm }, stroke: stroke))
  }
  place(top + center, fine(c, (c.labels.ruler, caption).filter(part => part != none).join(" · ")))
}))

/// A picture in a box. A template is drawn for exactly this size; other pictures follow `fit`.
#let picture(source, width, height, fit: "contain", alt: none, accent: none) = {
  let path = source.path
  if source.drawn {
    let parts = (width, height).map(side => str(calc.round(calc.max(side.mm(), 1), digits: 2)))
    if accent != none { parts.push(accent.slice(1)) }
    path = path.replace("picture.svg", parts.join("_") + ".svg")
  }
  let drawing = box(image(path, width: width, height: height, fit: if source.drawn { "stretch" } else { fit }, alt: alt))
  if not source.drawn { drawing = named("art", drawing) }
  if alt == none { pdf.artifact(drawing) } else { drawing }
}
