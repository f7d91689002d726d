// The top and the foot of a sheet, and the plate that carries a title on a cover.
#import "marks.typ": picture, fine, ruler, bounded, decor
#import "native.typ": measure
#import "panel.typ": panel
#import "type.typ": title-text, title-size, label-text, hint-text, small-size

/// `scale` is 1 on A4, and less for a compact masthead or a small page.
#let masthead(c, title, hint, scale: 1, eyebrow: true) = {
  let (style, art) = (c.theme.masthead, c.theme.ornament.masthead)
  let reversed = style == "band" and not c.mono
  let (inset, ink) = (if style == "band" { 4mm * scale } else { 0mm }, if reversed { white } else { c.ink.accent })
  let room = c.width * c.theme.masthead_width / 100 - 2 * inset
  let size = title-size(c, title, room - if style == "stamp" { 9mm } else { 0mm }, c.theme.title_size * 1mm * scale)
  let name = heading(level: c.level - 1, bookmarked: true, title-text(c, size, title, fill: if style == "stamp" { c.ink.second } else { ink }))
  if style == "stamp" { name = pad(y: 1.2mm, left: 0.5mm, rotate(-1.5deg, block(stroke: 1.6pt + c.ink.second, radius: 1mm, inset: (x: 3mm, top: 2.2mm, bottom: 1mm), name))) }
  let above = if eyebrow and title != c.game.title {
    label-text(c, upper(c.game.title), size: small-size(c), tracking: 0.12em, fill: if reversed or style == "stamp" { ink } else { c.ink.second })
  }
  let below = if hint != none { hint-text(c, text(size: calc.max(8pt, c.size * 0.95), fill: if reversed { white } else { c.ink.text }, hint)) }
  let side = if style == "center" { center } else { start }
  let words = bounded(width: room, align(side, stack(spacing: 1.3mm * scale, ..(above, name, below).filter(part => part != none))))
  let height = calc.max(c.theme.masthead_height * 1mm * scale, measure(words).height + if style == "band" { 1.5 * inset } else { 2.5mm })
  block(width: c.width, height: height, breakable: false, {
    if style == "band" { place(top + left, rect(width: c.width, height: height, fill: if reversed { c.ink.accent }, stroke: if not reversed { 1.2pt })) }
    if art != none { place(top + left, picture(art, c.width, height, fit: "cover")) }
    place(side + horizon, dx: inset, words)
  })
}

#let credit-line(c, note: none) = (c.game.credit, ..c.game.credits, c.game.icon_credit, note).filter(part => part != none).join(" · ")

#let foot(c, note: none, with-ruler: false, folio: none) = {
  let end = (if with-ruler { ruler(c) }, if folio != none { fine(c, folio, width: 8mm) }).filter(part => part != none)
  block(width: c.width, grid(columns: (1fr,) + (auto,) * end.len(), column-gutter: 4mm, align: (x, _) => bottom + if x == 0 { start } else { right }, fine(c, credit-line(c, note: note)), ..end))
}

/// A title on a white ground, to lie over the cover ornament.
#let plate(c, width, title, most, above: none, below: none, level: 1) = {
  let inset = calc.min(6mm, width * 0.07)
  let words = title-text(c, title-size(c, title, width - 2 * inset, most, lines: 2), title)
  let parts = (
    if above != none { label-text(c, upper(above), size: small-size(c), tracking: 0.12em, fill: c.ink.second) },
    if level == none { words } else { heading(level: level, bookmarked: true, words) },
    if below != none { text(style: "italic", below) },
  )
  let inside = bounded(width: width, inset: inset, align(center, stack(spacing: inset * 0.45, ..parts.filter(part => part != none))))
  let height = measure(inside).height
  block(width: width, height: height, fill: white, radius: 1mm, {
    place(top + left, dx: 1.2mm, dy: 1.2mm, pdf.artifact(panel(c, width - 2.4mm, height - 2.4mm)))
    place(top + left, inside)
  })
}

/// The theme's cover ornament with a plate in its middle.
#let cover(c, width, height, plate, art: auto, alt: none, at: horizon) = block(width: width, height: calc.max(height, measure(plate).height), breakable: false, {
  let art = if art == auto { c.theme.ornament.cover } else { art }
  if art != none { place(top + left, picture(art, width, calc.max(height, measure(plate).height), fit: "cover", alt: alt)) }
  place(center + at, dy: if at == bottom { -height * 0.06 } else { 0mm }, plate)
})
