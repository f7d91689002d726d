// The shapes that give a card its theme: plates, badges, rays, and the strip along its foot.
#import "/lib/marks.typ": picture
#import "/lib/shapes.typ": outline
#import "parts.typ": *

#let corner-size = 2.2mm
#let hairline = 0.6pt
#let badge-size = 13pt
#let footing-height = 11mm

/// A rectangle with the corners of the theme's frames.
#let plate(c, width, height, ..paint) = {
  let cut = calc.min(corner-size, height / 4)
  let (right, foot) = (width - cut, height - cut)
  if c.theme.frame == "chamfer" {
    polygon(..paint, (cut, 0mm), (width, 0mm), (width, foot), (right, height), (0mm, height), (0mm, cut))
  } else if c.theme.frame == "notch" {
    curve(
      ..paint,
      curve.move((cut, 0mm)),
      curve.line((right, 0mm)),
      curve.quad((right, cut), (width, cut)),
      curve.line((width, foot)),
      curve.quad((right, foot), (right, height)),
      curve.line((cut, height)),
      curve.quad((cut, foot), (0mm, foot)),
      curve.line((0mm, cut)),
      curve.quad((cut, cut), (cut, 0mm)),
      curve.close(),
    )
  } else {
    rect(
      width: width,
      height: height,
      radius: if c.theme.frame in ("round", "dashed", "tint") { cut } else { 0mm },
      ..paint,
    )
  }
}

/// A plate in this color, or its outline where ink is saved.
#let ground(c, width, height, fill) = if not c.mono {
  plate(c, width, height, fill: fill)
} else {
  plate(c, width, height, fill: white, stroke: hairline + strong-ink(c))
}

/// A badge holds two letters, and grows longer for more.
#let badge-width(side, letters) = side * calc.max(1, 0.3 + 0.3 * letters)

/// A number in the shape of the theme's tick boxes.
#let badge(c, frame, name, body, side, letters, fill) = {
  let width = badge-width(side, letters)
  let paint = if not c.mono { (fill: fill, stroke: 1pt + white) } else { (fill: white, stroke: 0.9pt + strong-ink(c)) }
  let size = badge-size * (side / 9mm) * if letters > 2 { 0.85 } else { 1 }
  box(width: width, height: side, {
    let shape = if c.theme.tick == "triangle" { "circle" } else { c.theme.tick }
    if letters > 2 {
      place(rect(width: width, height: side, radius: if shape == "circle" { side / 2 } else { 1.2mm }, ..paint))
    } else {
      // A diamond needs more room than a circle for the same number.
      let across = side * if shape == "diamond" { 1.2 } else { 1 }
      place(center + horizon, outline(shape, across, across, ..paint))
    }
    let number = bold-text(body, ink-on(c, fill))
    place(center, frame(
      name,
      width: width - 1mm,
      height: side,
      size: calc.max(size, 8pt),
      align: horizon + center,
      number,
    ))
  })
}

/// Rays from the middle of a box to its edges, as wedges or, where ink is saved, as lines.
#let rays(c, width, height, fill, count: 16, middle: 0.5) = {
  let (x, y) = (width / 2, height * middle)
  let at-edge(turns) = {
    let (across, down) = (calc.sin(turns * 360deg), -calc.cos(turns * 360deg))
    let upright = if down < 0 { y } else { height - y }
    let reach = calc.min(x / calc.max(calc.abs(across), 0.001), upright / calc.max(calc.abs(down), 0.001))
    curve.line((x + reach * across, y + reach * down))
  }
  let spread = if not c.mono { (-0.25, -0.12, 0, 0.12, 0.25) } else { (0,) }
  let ray(step) = (curve.move((x, y)), ..spread.map(offset => at-edge((step + offset) / count)))
  let paint = if not c.mono { (fill: fill) } else { (stroke: 0.3pt + c.ink.rule) }
  curve(..paint, ..range(count).map(ray).join())
}

/// The card's icon on a white disc, whose middle is at `x` and `y`.
#let medallion(c, card, x, y, across) = {
  put(x - across / 2, y - across / 2, circle(radius: across / 2, fill: white, stroke: 1pt + c.ink.second))
  let side = across * 0.68
  put(x - side / 2, y - side / 2, sign(c, card, side))
}

/// The card's art in a box, or else its icon among rays.
#let window(c, card, width, height) = box(width: width, height: height, {
  if not c.mono { place(rect(width: width, height: height, fill: c.ink.tint)) }
  if card.art != none { return place(art-of(card, width, height)) }
  if not c.mono { put(0mm, 0mm, rays(c, width, height, c.ink.accent.transparentize(88%))) }
  let side = calc.min(width, height) * 0.76
  place(center + horizon, sign(c, card, side))
})

/// A line with the theme's mark in its middle.
#let divider(c, width, ink) = box(width: width, height: 1.8mm, {
  let flank = line(length: width / 2 - 2mm, stroke: hairline + ink)
  place(left + horizon, flank)
  place(right + horizon, flank)
  place(center + horizon, outline(
    if c.theme.tick == "square" { "diamond" } else { c.theme.tick },
    1.8mm,
    1.8mm,
    stroke: none,
    fill: ink,
  ))
})

/// How far down a torn edge lies at each step along it, from 0 to 1.
#let tear = (0.5, 0.3, 0.42, 0.12, 0.2, 0, 0.26, 0.2, 0.55, 0.48, 0.8, 0.62, 0.7, 1, 0.84, 0.9, 0.6, 0.66)

#let torn-sheet(width, height, depths, ..paint) = {
  let edge = depths.enumerate().map(((step, depth)) => (width * step / (depths.len() - 1), depth * 2.6mm))
  polygon(..paint, ..edge, (width, height), (0mm, height))
}

/// The theme's strip along the card's foot; torn paper if it has none. It sinks as the text needs room.
#let footing(c, card) = {
  let (width, height, scale) = metrics(c)
  let (bleed, tall) = (c.page.bleed, footing-height * calc.min(scale, 1))
  let y = height - tall * picture-share(card)
  let (wide, deep) = (width + 2 * bleed, height - y + bleed)
  let drawing = c.theme.ornament.at("card_foot", default: none)
  let body = if drawing != none {
    put(-bleed, y, picture(drawing, wide, deep, fit: "cover", accent: card.color))
  } else if not c.mono {
    let lower = (height - y) * 0.3
    put(-bleed, y, torn-sheet(wide, deep, tear.rev(), fill: c.ink.second))
    put(-bleed, y + lower, torn-sheet(wide, deep - lower, tear, fill: c.ink.accent))
  } else {
    let edge = tear.enumerate().map(((step, depth)) => (wide * step / (tear.len() - 1), depth * 2.6mm))
    put(-bleed, y, curve(stroke: hairline + strong-ink(c), curve.move(edge.first()), ..edge.map(curve.line)))
  }
  (body: body, top: y)
}
