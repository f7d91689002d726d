// Frames, in each of the themes' styles.

#let panel-inset = 3mm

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
    put(curve(stroke: (paint: c.ink.second, thickness: if c.mono { 0.4mm } else { 0.9mm }), curve.move((width + 0.5mm, 1.2mm)), curve.line((width + 0.5mm, height + 0.5mm)), curve.line((1.2mm, height + 0.5mm))))
    frame(stroke: (if c.mono { 1pt } else { 1.5pt }) + ink)
  } else if style == "corners" {
    frame(stroke: 0.35pt + c.ink.rule)
    for (x, y, across, down) in ((0mm, 0mm, 1, 1), (width, 0mm, -1, 1), (0mm, height, 1, -1), (width, height, -1, -1)) {
      put(curve(stroke: 1.3pt + ink, curve.move((x + across * 3.5mm, y)), curve.line((x, y)), curve.line((x, y + down * 3.5mm))))
    }
  } else if style == "chamfer" {
    let cut = 3mm
    put(polygon(stroke: 0.8pt + ink, (cut, 0mm), (width, 0mm), (width, height - cut), (width - cut, height), (0mm, height), (0mm, cut)))
  } else if style == "notch" {
    let r = 2.4mm
    put(curve(
      stroke: 0.9pt + ink, curve.move((r, 0mm)), curve.line((width - r, 0mm)), curve.quad((width - r, r), (width, r)),
      curve.line((width, height - r)), curve.quad((width - r, height - r), (width - r, height)), curve.line((r, height)),
      curve.quad((r, height - r), (0mm, height - r)), curve.line((0mm, r)), curve.quad((r, r), (r, 0mm)), curve.close(),
    ))
  } else if style == "dashed" {
    frame(radius: 2mm, stroke: (paint: c.ink.second, thickness: 1pt, cap: "round", dash: (4pt, 3.5pt)))
  } else if style == "tint" and not c.mono {
    frame(radius: 1.5mm, fill: c.ink.tint)
  } else {
    frame(stroke: 0.7pt + ink)
  }
})
