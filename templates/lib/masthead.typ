// The top and the foot of a sheet, and the plate that carries a title on a cover.
#import "marks.typ": bounded, fine, legible, named, picture, present, put, ruler
#import "measures.typ": for-type
#import "native.typ": measure
#import "panel.typ": panel
#import "type.typ": hint-text, label-text, small-size, title-size, title-text

#let (band-inset, between-lines, around-words) = (4mm, 1.3mm, 2.5mm)
// The width that a stamp's border and tilt take from its title.
#let stamp-allowance = 9mm
#let under-continued = 4.5mm
#let (folio-width, foot-gutter) = (8mm, 4mm)
// A plate's words keep this far from its edge, or this share of its width if that is less.
#let (plate-inset, plate-inset-share) = (6mm, 0.07)
// The white rim outside a plate's frame.
#let plate-rim = 1.2mm

/// The small capitals over a title.
#let eyebrow-text(c, words, ink) = label-text(c, upper(words), size: small-size(c), tracking: 0.12em, fill: ink)

#let stamped(c, title) = {
  let stamp = block(stroke: 1.6pt + c.ink.second, radius: 1mm, inset: (x: 3mm, top: 2.2mm, bottom: 1mm), named(
    "frame",
    block(title),
  ))
  pad(y: 1.2mm, left: 0.5mm, rotate(-1.5deg, stamp))
}

/// `scale` is 1 on A4, and less for a compact masthead or a small page.
#let masthead(c, title, hint, scale: 1, eyebrow: true) = {
  let (style, art) = (c.theme.masthead, c.theme.ornament.masthead)
  let (is-band, is-stamp) = (style == "band", style == "stamp")
  let reversed = is-band and not c.mono
  let ink = if reversed { white } else { c.ink.accent }
  let inset = if is-band { band-inset * scale } else { 0mm }
  let room = c.width * c.theme.masthead_width / 100 - 2 * inset

  let size = title-size(c, title, room - if is-stamp { stamp-allowance } else { 0mm }, c.theme.title_size * 1mm * scale)
  let name = title-text(c, size, title, fill: if is-stamp { c.ink.second } else { ink })
  name = heading(level: c.level - 1, bookmarked: true, name)
  let lines = present(
    if eyebrow and title != c.game.title {
      eyebrow-text(c, c.game.title, if reversed or is-stamp { ink } else { c.ink.second })
    },
    if is-stamp { stamped(c, name) } else { name },
    if hint != none and not c.large {
      hint-text(c, text(size: legible(c, c.size * 0.95), fill: if reversed { white } else { c.ink.text }, hint))
    },
  )
  let side = if style == "center" { center } else { start }
  let words = bounded(width: room, align(side, stack(spacing: between-lines * scale, ..lines)))

  let padding = if is-band { 1.5 * inset } else { around-words }
  let height = calc.max(c.theme.masthead_height * 1mm * scale, measure(words).height + padding)
  block(width: c.width, height: height, breakable: false, {
    if is-band {
      let look = if reversed { (fill: c.ink.accent) } else { (stroke: 1.2pt + c.ink.accent) }
      place(top + left, rect(width: c.width, height: height, ..look))
    }
    if art != none { place(top + left, picture(art, c.width, height, fit: "cover")) }
    place(side + horizon, dx: inset, words)
  })
  // In large print, a hint has no room beside the ornament.
  if hint != none and c.large { v(around-words) + bounded(width: c.width, align(side, hint-text(c, hint))) }
}

/// In place of the masthead, on a sheet's further pages.
#let continued(c, title) = {
  let words = eyebrow-text(c, (c.game.title, title).dedup().join(" · "), c.ink.second)
  pdf.artifact(block(width: c.width, inset: (bottom: 1.2mm), stroke: (bottom: 0.5pt + c.ink.rule), words))
  v(under-continued)
}

#let credit-line(c, note: none) = present(c.game.credit, ..c.game.credits, c.game.icon_credit, note).join(" · ")

#let foot(c, note: none, with-ruler: false, folio: none) = {
  let ending = present(if with-ruler { ruler(c) }, if folio != none { fine(c, folio, width: for-type(c, folio-width)) })
  block(width: c.width, grid(
    columns: (1fr,) + (auto,) * ending.len(),
    column-gutter: foot-gutter,
    align: (column, _) => bottom + if column == 0 { start } else { right },
    fine(c, credit-line(c, note: note)),
    ..ending,
  ))
}

/// A title on a white ground, to lie over the cover ornament.
#let plate(c, width, title, most, above: none, below: none, level: 1) = {
  let inset = calc.min(plate-inset, width * plate-inset-share)
  let words = title-text(c, title-size(c, title, width - 2 * inset, most, lines: 2), title)
  let lines = present(
    if above != none { eyebrow-text(c, above, c.ink.second) },
    if level == none { words } else { heading(level: level, bookmarked: true, words) },
    if below != none { text(style: "italic", below) },
  )
  let inside = bounded(width: width, inset: inset, align(center, stack(spacing: inset * 0.45, ..lines)))
  let height = measure(inside).height
  block(width: width, height: height, fill: white, radius: 1mm, {
    put(plate-rim, plate-rim, pdf.artifact(panel(c, width - 2 * plate-rim, height - 2 * plate-rim)))
    place(top + left, inside)
  })
}

/// The theme's cover ornament with a plate in its middle.
#let cover(c, width, height, plate, art: auto, alt: none, at: horizon) = {
  let art = if art == auto { c.theme.ornament.cover } else { art }
  let tall = calc.max(height, measure(plate).height)
  block(width: width, height: tall, breakable: false, {
    if art != none { place(top + left, picture(art, width, tall, fit: "cover", alt: alt)) }
    place(center + at, dy: if at == bottom { -height * 0.06 } else { 0mm }, plate)
  })
}
