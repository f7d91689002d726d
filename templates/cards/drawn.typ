// A card from an SVG template: its art, and over that the text frames that were lifted out of it.
#import "/lib/marks.typ": named, decor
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
    font: (style.font, fallback), size: style.size / base * 1em, weight: style.weight,
    style: if style.italic { "italic" } else { "normal" }, fill: rgb(style.fill),
    stroke: if is-stroked { (paint: rgb(style.stroke), thickness: style.stroke_width * 1em, join: "round") },
    tracking: style.tracking * 1em, spacing: 100% + style.word_spacing * 1em,
    top-edge: style.above * 1em, bottom-edge: -style.below * 1em, words,
  )
}

#let lifted(it, frame) = {
  set par(leading: 0pt, justify: it.align == "justify")
  set text(dir: rtl) if it.rtl
  let words(is-halo) = block(width: it.width * 1mm, it.runs.map(each => run(each, it.runs.first().style.size, is-halo)).join())
  // Typst strokes over the fill, so a stroke behind it is a second copy.
  let has-halo = it.runs.any(each => each.style.stroke != none and each.style.halo)
  let body = block(if has-halo { place(top + left, decor(align(sides.at(it.align), words(true)))) } + words(false))
  let size = calc.round((it.size * 1mm).pt(), digits: 2) * 1pt
  let framed = frame(it.name, body, width: it.width * 1mm, height: it.height * 1mm, size: size, align: levels.at(it.level) + sides.at(it.align))
  framed = box(width: it.width * 1mm, height: it.height * 1mm, framed)
  if it.fine { framed = named("fine", box(framed)) }
  let (x, y) = it.stretch.map(factor => factor * 100%)
  let origin = top + left
  place(origin, dx: it.x * 1mm, dy: it.y * 1mm, rotate(it.turn * 1deg, origin: origin, skew(ax: it.skew * 1deg, origin: origin, scale(x: x, y: y, origin: origin, framed))))
}

#let face(c, card, frame) = {
  let (width, height, bleed) = c.page
  let art = image(card.drawing, width: width + 2 * bleed, height: height + 2 * bleed, fit: "stretch")
  place(top + left, dx: -bleed, dy: -bleed, named("art", box(width: width + 2 * bleed, height: height + 2 * bleed, art)))
  for it in card.frames { lifted(it, frame) }
}
