// Inline icons, in the size and color of the text around them.
#import "measures.typ": tick-side
#import "shapes.typ": outline

// Red suits are open and black ones solid, so that they differ without color.
#let suits = (hearts: "♡", diamonds: "♢", clubs: "♣", spades: "♠")
#let signs = (box: "☐", circle: "○", star: "★", arrow: "→", check: "✓", cross: "✕")
#let dice = ("d4", "d6", "d8", "d10", "d12", "d20")
#let red = rgb("#b3202c")

#let blank-width = 18mm
// As shares of an icon's size: how far it hangs below the line, and how thick its outline is.
#let (drop-share, stroke-share) = (0.17, 0.08)

#let sign(glyph, ..style) = text(font: "DejaVu Sans", weight: "regular", style: "normal", ..style, glyph)

#let suit(name, size, ink, is-colored) = {
  let is-red = name in ("hearts", "diamonds")
  let ink = if ink == white or is-colored { ink } else if is-red { red } else { black }
  sign(suits.at(name), size: size, fill: ink, stroke: if is-red { size * 0.035 + ink })
}

#let box-to-tick(size, ink) = {
  let side = calc.max(size, tick-side)
  // Tall enough to keep it clear of a box in the next line.
  let height = side + 0.9mm - 0.27em
  let square = [#outline("square", side, side, stroke: 0.7pt + ink)<tick>]
  box(height: height, baseline: height / 2 - 0.35em, width: side, place(horizon, square))
}

#let card-back(size, ink) = {
  let pip = outline("diamond", size * 0.3, size * 0.42, stroke: none, fill: ink)
  outline("square", size * 0.74, size, stroke: size * stroke-share + ink, body: pip)
}

#let die(name, size, ink) = {
  let face = (d6: "circle", d12: "d12").at(name, default: "triangle")
  let pip = outline(face, size * 0.32, size * 0.32, stroke: none, fill: ink)
  outline(name, size, size, stroke: size * stroke-share + ink, body: pip)
}

/// `name` may be the path of a picture, and may end in a color: `sword #aa0000`.
#let icon(name, size: 1.05em) = context {
  let (name, ..colors) = name.split(" #")
  let size = size.to-absolute()
  let ink = if colors != () { rgb(colors.first()) } else if type(text.fill) == color { text.fill } else { black }
  let lowered(body) = box(baseline: size * drop-share, body)
  if name in suits {
    suit(name, size, ink, colors != ())
  } else if name == "box" {
    box-to-tick(size, ink)
  } else if name in signs {
    sign(signs.at(name), size: size, fill: ink)
  } else if name == "blank" {
    box(width: blank-width, height: 0.7em, baseline: 0.15em, stroke: (bottom: 0.5pt + ink))
  } else if name == "card" {
    lowered(card-back(size, ink))
  } else if name in dice {
    lowered(die(name, size, ink))
  } else if "." in name {
    let path = "/own-icon/" + colors.first(default: "own") + "/" + name + "/icon"
    lowered([#box(image(path, height: size, alt: name))<art>])
  } else {
    lowered(image("/icon/" + name + "/" + rgb(ink).to-hex().slice(1) + ".svg", width: size, height: size, alt: name))
  }
}

/// An icon by itself, in a square of this size.
#let emblem(name, size, ink) = box(width: size, height: size, {
  set text(fill: ink, size: size, top-edge: "bounds", bottom-edge: "bounds")
  place(center + horizon, icon(name, size: if name in suits { size * 1.1 } else { size }))
})
