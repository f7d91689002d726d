// Frames, in each of the themes' styles.

#let (corner-arm, chamfer, notch) = (3.5mm, 3mm, 2.4mm)
// The shadow of a heavy frame: how far it lies off, and how far from the top left corner it starts.
#let (shadow-offset, shadow-start) = (0.5mm, 1.2mm)

#let shadow(c, width, height) = curve(
  stroke: (paint: c.ink.second, thickness: if c.mono { 0.4mm } else { 0.9mm }),
  curve.move((width + shadow-offset, shadow-start)),
  curve.line((width + shadow-offset, height + shadow-offset)),
  curve.line((shadow-start, height + shadow-offset)),
)

/// The corner at `(across, down)`, with arms that point inward.
#let corner(across, down, stroke) = {
  let inward(position) = if position == 0mm { corner-arm } else { position - corner-arm }
  curve(
    stroke: stroke,
    curve.move((inward(across), down)),
    curve.line((across, down)),
    curve.line((across, inward(down))),
  )
}

#let chamfered(width, height, stroke) = polygon(
  stroke: stroke,
  (chamfer, 0mm),
  (width, 0mm),
  (width, height - chamfer),
  (width - chamfer, height),
  (0mm, height),
  (0mm, chamfer),
)

#let notched(width, height, stroke) = curve(
  stroke: stroke,
  curve.move((notch, 0mm)),
  curve.line((width - notch, 0mm)),
  curve.quad((width - notch, notch), (width, notch)),
  curve.line((width, height - notch)),
  curve.quad((width - notch, height - notch), (width - notch, height)),
  curve.line((notch, height)),
  curve.quad((notch, height - notch), (0mm, height - notch)),
  curve.line((0mm, notch)),
  curve.quad((notch, notch), (notch, 0mm)),
  curve.close(),
)

/// The theme's frame, with nothing in it.
#let panel(c, width, height) = box(width: width, height: height, {
  let (style, ink) = (c.theme.frame, c.ink.accent)
  let put(shape, by: 0mm) = place(top + left, dx: by, dy: by, shape)
  let frame(inset: 0mm, ..args) = put(by: inset, rect(width: width - 2 * inset, height: height - 2 * inset, ..args))
  if style == "round" {
    frame(radius: 3mm, stroke: 0.9pt + ink)
  } else if style == "double" {
    frame(stroke: 1pt + ink)
    frame(inset: 0.8mm, stroke: 0.35pt + c.ink.second)
  } else if style == "heavy" {
    put(shadow(c, width, height))
    frame(stroke: (if c.mono { 1pt } else { 1.5pt }) + ink)
  } else if style == "corners" {
    frame(stroke: 0.35pt + c.ink.rule)
    for down in (0mm, height) {
      for across in (0mm, width) { put(corner(across, down, 1.3pt + ink)) }
    }
  } else if style == "chamfer" {
    put(chamfered(width, height, 0.8pt + ink))
  } else if style == "notch" {
    put(notched(width, height, 0.9pt + ink))
  } else if style == "dashed" {
    frame(radius: 2mm, stroke: (paint: c.ink.second, thickness: 1pt, cap: "round", dash: (4pt, 3.5pt)))
  } else if style == "tint" and not c.mono {
    frame(radius: 1.5mm, fill: c.ink.tint)
  } else {
    frame(stroke: 0.7pt + ink)
  }
})
