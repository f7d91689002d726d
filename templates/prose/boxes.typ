// Quotations, sidebars and code. Each may run on to the next page.
#import "/lib/marks.typ": at-start
#import "/lib/type.typ": label-text, small-size, title-text
#import "words.typ": code-fonts

#let padding = (x: 3mm, y: 2.6mm)
// A box that takes less of a page than this is never parted.
#let kept-whole = 0.28
#let corner = (round: 2mm, dashed: 1.5mm, tint: 1.5mm)

/// About how tall this many letters are in the width at hand.
#let height-of-letters(c, letters) = letters * c.size * 0.66 * (c.size / c.width)

#let may-part(c, element) = height-of-letters(c, element.length) > c.tall * kept-whole

/// The arguments of `block` for each look.
#let frame(c, look) = {
  let (ink, ground) = (c.ink, if not c.mono { c.ink.tint })
  let radius = corner.at(c.theme.frame, default: 0mm)
  if look == "note" {
    (fill: ground, stroke: if c.mono { 0.5pt + ink.rule }, radius: radius, inset: padding)
  } else if look == "warning" {
    (stroke: (rest: 0.6pt + ink.second, ..at-start(c, 3pt + ink.second)), inset: padding)
  } else if look == "example" {
    (stroke: at-start(c, 1.8pt + ink.second), inset: (..at-start(c, padding.x), y: 0.6mm))
  } else if look == "quote" {
    (stroke: at-start(c, 1.2pt + ink.rule), inset: (..at-start(c, padding.x), y: 0.6mm))
  } else if look == "read-aloud" {
    (fill: ground, stroke: (y: 0.9pt + ink.accent), inset: (x: padding.x * 1.5, y: padding.y * 1.1))
  } else if look == "stats" {
    (stroke: (y: 2pt + ink.accent, x: 0.4pt + ink.rule), inset: padding)
  } else if look == "plain" {
    (stroke: 0.6pt + ink.accent, radius: radius, inset: padding)
  } else { (:) }
}

#let box-title(c, look, words) = if look == "stats" {
  block(width: 100%, inset: (bottom: 1.2mm), stroke: (bottom: 0.6pt + c.ink.second), title-text(
    c,
    c.size * 1.35,
    words,
  ))
} else if look in ("warning", "example") {
  label-text(c, upper(words), size: small-size(c), tracking: 0.05em, fill: c.ink.second)
} else { label-text(c, words) }

/// `inside` takes the context within the box, and gives what is in it.
#let sidebar(c, element, title, inside) = {
  let (look, frame) = (element.look, frame(c, element.look))
  let inner = c + (width: c.width - if frame == (:) { 0mm } else { 3 * padding.x })
  block(width: 100%, breakable: may-part(c, element), ..frame, {
    set align(center) if look == "centered"
    set text(style: "italic") if look == "read-aloud"
    if title != none { block(sticky: true, text(style: "normal", box-title(c, look, title))) + v(0.5em, weak: true) }
    inside(inner)
  })
}

#let code(c, element, lines) = block(width: 100%, breakable: may-part(c, element), ..frame(c, "note"), {
  set text(font: code-fonts, size: small-size(c), style: "normal", dir: ltr, hyphenate: false)
  align(left, par(lines))
})
