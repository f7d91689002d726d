// A card from an SVG template: its art, and over that the text frames that were lifted out of it.
#import "/lib/marks.typ": decor, named
#import "/lib/setup.typ": fallback

#let sides = (start: start, center: center, end: end, left: left, right: right, justify: start)
#let levels = (top: top, middle: horizon, bottom: bottom)

/// Sizes are in em, so that all of a frame shrinks together.
#let run((text: words, style), base, is-halo) = {
  let is-stroked = style.stroke != none and style.halo == is-halo
  if style.case == "uppercase" { words = upper(words) } else if style.case == "lowercase" { words = lower(words) }
  if style.small_caps { words = smallcaps(words) }
  if style.underline { words = underline(words) }
  if style.strike { words = strike(words) }
  text(
    font: (style.font, fallback),
    size: style.size / base * 1em,
    weight: style.weight,
    style: if style.italic { "italic" } else { "normal" },
    fill: rgb(style.fill),
    stroke: if is-stroked { (paint: rgb(style.stroke), thickness: style.stroke_width * 1em, join: "round") },
    tracking: style.tracking * 1em,
    spacing: 100% + style.word_spacing * 1em,
    top-edge: style.above * 1em,
    bottom-edge: -style.below * 1em,
    words,
  )
}

#let text-frame(drawn, frame) = {
  set par(leading: 0pt, justify: drawn.align == "justify")
  set text(dir: rtl) if drawn.rtl
  let (width, height) = (drawn.width * 1mm, drawn.height * 1mm)
  let base = drawn.runs.first().style.size
  let words(is-halo) = block(width: width, drawn.runs.map(each => run(each, base, is-halo)).join())
  // Typst strokes over the fill, so a stroke behind it is a second copy.
  let has-halo = drawn.runs.any(each => each.style.stroke != none and each.style.halo)
  let halo = if has-halo { place(top + left, decor(align(sides.at(drawn.align), words(true)))) }
  let body = block(halo + words(false))
  let size = calc.round((drawn.size * 1mm).pt(), digits: 2) * 1pt
  let side = levels.at(drawn.level) + sides.at(drawn.align)
  let framed = frame(drawn.name, body, width: width, height: height, size: size, align: side)
  framed = box(width: width, height: height, framed)
  if drawn.fine { framed = named("fine", box(framed)) }
  let (x, y) = drawn.stretch.map(factor => factor * 100%)
  let origin = top + left
  framed = scale(x: x, y: y, origin: origin, framed)
  framed = skew(ax: drawn.skew * 1deg, origin: origin, framed)
  place(origin, dx: drawn.x * 1mm, dy: drawn.y * 1mm, rotate(drawn.turn * 1deg, origin: origin, framed))
}

#let face(c, card, frame) = {
  let (width, height, bleed) = c.page
  let whole = (width: width + 2 * bleed, height: height + 2 * bleed)
  let art = image(card.drawing, ..whole, fit: "stretch")
  place(top + left, dx: -bleed, dy: -bleed, named("art", box(..whole, art)))
  for drawn in card.frames { text-frame(drawn, frame) }
}
