// What all the card designs share: measures, inks, type and pictures.
// Nothing here measures, which keeps a thousand cards quick.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": named, picture
#import "/lib/native.typ": blank
#import "/lib/shapes.typ": clamp
#import "/lib/type.typ": cased

#let poker-width = 63.5mm
/// The designs' sizes are for a theme with these sizes of text and title, and follow those of others.
#let (usual-text-size, usual-title-size) = (9.5pt, 33pt)
/// From the safe margin to the words.
#let breathing-room = 2mm
/// Type lines, labels and footers, and how wide one letter of them is at most.
#let (small-size, small-letter) = (8pt, 1.72mm)
/// A picture keeps its whole height beside text of the first size, and `least-share` of it at the second.
#let (roomy-size, tight-size, least-share) = (10pt, 8pt, 0.4)

#let put(x, y, body) = place(top + left, dx: x, dy: y, body)
/// Places from the side where this card's lines start, or end.
#let put-start(c, x, y, body) = if c.from-right { place(top + right, dx: -x, dy: y, body) } else { put(x, y, body) }
#let put-end(c, x, y, body) = put-start((from-right: not c.from-right), x, y, body)

/// Distances from the edge, and how much larger than poker size the card is.
#let metrics(c) = {
  let (width, height, safe) = c.page
  let scale = clamp(calc.min(width, height) / poker-width, 0.7, 1.3)
  let edge = safe + breathing-room * scale * scale
  // A theme whose title font runs small asks for large titles.
  let title-scale = scale * clamp(c.theme.title_size * 1mm / usual-title-size, 0.9, 1.25)
  (width: width, height: height, edge: edge, inner: width - 2 * edge, scale: scale, title-scale: title-scale)
}

/// About how wide a letter of small type is.
#let letter-width(c) = small-letter * if ("Courier", "Mono").any(word => word in c.theme.fonts.body) { 1 } else { 0.82 }

#let letters(card, name) = card.letters.at(name, default: 0)

/// The share of its height that a picture keeps.
#let picture-share(card) = {
  least-share + (1 - least-share) * clamp((card.text-size - tight-size) / (roomy-size - tight-size), 0, 1)
}

#let has-sign(card) = card.icon != none or card.icon_picture != none
#let has-picture(card) = card.art != none or has-sign(card)

/// Whether it has nothing to put under or over its title.
#let is-name-alone(card) = (card.subtitle, card.text) == (none, none) and not has-picture(card) and card.lines == 0

#let is-pale(color) = oklab(color).components().first() > 62%

/// The card's color where it has to be read on white.
#let strong-ink(c) = if is-pale(c.ink.accent) { c.ink.accent.darken(50%) } else { c.ink.accent }

/// What to write with on a ground of this color. Where ink is saved, there is no ground.
#let ink-on(c, ground) = if c.mono { strong-ink(c) } else if is-pale(ground) { c.ink.text } else { white }

/// Themes with a centered masthead center their cards too.
#let side-of(c) = if c.theme.masthead == "center" { center } else { start }

#let heading-text(c, body, fill) = text(font: c.font.heading, weight: "bold", fill: fill, cased(
  c.theme.heading_case,
  body,
))

#let title-text(c, body, fill) = {
  set par(leading: 0.1em)
  text(font: c.font.title, weight: "bold", fill: fill, cased(c.theme.title_case, body))
}

#let bold-text(body, fill) = text(weight: "bold", fill: fill, body)

/// A stripe across the card, into the bleed at the sides and at whichever end it touches.
#let stripe(c, y, height, fill) = {
  let bleed = c.page.bleed
  let from = if y <= 0mm { -bleed } else { y }
  let to = if y + height >= c.page.height - 0.01mm { c.page.height + bleed } else { y + height }
  put(-bleed, from, rect(width: c.page.width + 2 * bleed, height: to - from, fill: fill))
}

/// The card's icon, in a square of this side.
#let sign(c, card, side, ink: auto) = {
  let ink = if ink == auto { strong-ink(c) } else { ink }
  if card.icon_picture != none {
    let drawn = blank("icon_picture", with: source => picture(source, side, side))
    named("part:icon", box(width: side, height: side, drawn))
  } else if type(card.icon) == str {
    emblem(card.icon, side, ink)
  } else if card.icon != none {
    box(width: side, height: side, blank("icon", with: name => emblem(name, side, ink)))
  }
}

#let art-of(card, width, height) = {
  let fit = if card.art_fit == "fit" { "contain" } else { "cover" }
  let drawn = blank("art", with: source => picture(source, width, height, fit: fit))
  named("part:art", box(width: width, height: height, drawn))
}
