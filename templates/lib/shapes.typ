// Outlines by name, for ticks, tracks, tokens and dice.

// As shares of the width and the height.
#let corners = (
  triangle: ((0.5, 0), (1, 1), (0, 1)),
  diamond: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
  hexagon: ((0.5, 0), (0.96, 0.25), (0.96, 0.75), (0.5, 1), (0.04, 0.75), (0.04, 0.25)),
  d4: ((0.5, 0.02), (1, 0.92), (0, 0.92)),
  d6: ((0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92)),
  d8: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
  d10: ((0.5, 0), (0.98, 0.42), (0.98, 0.62), (0.5, 1), (0.02, 0.62), (0.02, 0.42)),
  d12: ((0.5, 0), (1, 0.38), (0.81, 0.97), (0.19, 0.97), (0, 0.38)),
  d20: ((0.5, 0), (0.96, 0.25), (0.96, 0.75), (0.5, 1), (0.04, 0.75), (0.04, 0.25)),
)
// How far below its center a shape looks centered, as a share of its height.
#let drops = (triangle: 0.2, d4: 0.17, d12: 0.04)
// A square's corners are rounded by a share of its width, up to a limit.
#let (corner-share, most-radius) = (0.13, 3mm)

/// A shape of exactly this size, with `body` in its visual middle.
#let outline(shape, width, height, stroke: 0.7pt, fill: none, body: none) = box(width: width, height: height, {
  let drawn = if shape in corners {
    polygon(stroke: stroke, fill: fill, ..corners.at(shape).map(((across, down)) => (across * width, down * height)))
  } else if shape == "circle" {
    ellipse(width: width, height: height, stroke: stroke, fill: fill)
  } else {
    rect(width: width, height: height, radius: calc.min(width * corner-share, most-radius), stroke: stroke, fill: fill)
  }
  place(top + left, drawn)
  if body != none { place(center + horizon, dy: drops.at(shape, default: 0) * height, body) }
})

/// Like `calc.clamp`, for lengths too.
#let clamp(value, least, most) = calc.max(least, calc.min(value, most))
