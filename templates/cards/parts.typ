// What the card layouts share. Nothing here measures, which keeps a thousand cards quick.
#import "/lib/shapes.typ": clamp
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": from-start, named, picture, ruled
#import "/lib/native.typ": blank
#import "/lib/type.typ": cased

#let poker-width = 63.5mm
/// The height of a subtitle or a footer, and of a line to write on.
#let (short-line, line-pitch) = (7.2mm, 7.5mm)
#let corner-width = 11mm
#let (title-size, subtitle-size, footer-size, credit-size) = (13pt, 9pt, 8.5pt, 6.5pt)
/// Text of more letters than this is set flush, not centered.
#let longest-centered = 260

#let put(x, y, body) = place(top + left, dx: x, dy: y, body)

/// Distances from the edge, and how much larger than poker size the card is.
#let metrics(c) = (
  width: c.page.width,
  height: c.page.height,
  edge: c.page.safe + 1.5mm,
  inner: c.page.width - 2 * c.page.safe - 3mm,
  scale: clamp(calc.min(c.page.width, c.page.height) / poker-width, 0.7, 1.3),
)

/// The share of its height that a picture keeps. It gives way to text that has had to shrink.
#let picture-share(card) = (1, 0.75, 0.55).at(card.shrink.at("text", default: 0), default: 0.55)

/// Whether it has nothing to put under or over its title.
#let is-name-alone(card) = (
  (card.subtitle, card.text, card.art, card.icon, card.icon_picture).all(part => part == none) and card.lines == 0
)

#let is-pale(color) = oklab(color).components().first() > 68%

/// The card's color where it has to be read on white.
#let strong-ink(c) = if is-pale(c.ink.accent) { c.ink.accent.darken(50%) } else { c.ink.accent }

/// A stripe across the card, into the bleed at the sides and at whichever end it touches.
#let stripe(c, y, height, fill) = {
  let bleed = c.page.bleed
  let (from, to) = (
    if y <= 0mm { -bleed } else { y },
    if y + height >= c.page.height - 0.01mm { c.page.height + bleed } else { y + height },
  )
  put(-bleed, from, rect(width: c.page.width + 2 * bleed, height: to - from, fill: fill))
}

#let heading-text(c, body, fill) = text(font: c.font.heading, weight: "bold", fill: fill, cased(
  c.theme.heading_case,
  body,
))

#let sign(c, card, side) = if card.icon_picture != none {
  named("part:icon", box(width: side, height: side, blank("icon_picture", with: source => picture(source, side, side))))
} else if card.icon != none {
  emblem(card.icon, side, strong-ink(c))
}

#let art-of(card, width, height) = {
  let fit = if card.art_fit == "fit" { "contain" } else { "cover" }
  named("part:art", box(width: width, height: height, blank("art", with: source => picture(
    source,
    width,
    height,
    fit: fit,
  ))))
}

#let credit-text(c, body, paleness) = text(
  size: credit-size,
  font: "Barlow Semi Condensed",
  fill: c.ink.text.lighten(paleness),
  body,
)

/// The fine print at the card's foot, and the height that it takes.
#let credit-line(c, card) = {
  if card.credit == none { return (body: none, height: 0mm) }
  let width = c.page.width - 2 * c.page.safe
  // In this narrow face, a letter takes about a millimeter.
  let rows-of(line) = calc.ceil(line.clusters().len() * 1.02mm / width)
  let rows = if type(card.credit) == str { card.credit.split("\n").map(rows-of).sum() } else { 2 }
  let (height, words) = (rows * 2.7mm + 0.4mm, credit-text(c, card.credit, 25%))
  let body = named("fine", block(named("part:credit", block(width: width, height: height, place(
    bottom + center,
    words,
  )))))
  (body: put(c.page.safe, c.page.height - c.page.safe - height, body), height: height)
}

/// The subtitle, text, lines, footer and credit, between `from` and the card's foot.
#let words(c, card, frame, from, centered: true, foot: 0mm) = {
  let (height, edge, inner) = metrics(c)
  let to = height - c.page.safe - 0.8mm - foot
  let credit = credit-line(c, card)
  credit.body
  to -= credit.height
  if card.footer != none {
    to -= short-line
    put(edge, to, frame("footer", width: inner, height: 7mm, size: footer-size, align: horizon + center, heading-text(
      c,
      card.footer,
      strong-ink(c),
    )))
  }
  if card.subtitle != none {
    put(edge, from, frame(
      "subtitle",
      width: inner,
      height: short-line,
      size: subtitle-size,
      align: horizon + center,
      emph(card.subtitle),
    ))
    from += 7.5mm
  }
  if card.lines > 0 {
    let tall = card.lines * line-pitch
    to -= tall + 1.5mm
    let lines = block(width: inner, height: calc.min(tall, tall + to - from), place(top, ruled(c, inner, tall)))
    put(edge, to, named("part:lines", lines))
  }
  if card.text != none {
    let room = calc.max(to - from - 1mm, 1mm)
    // A size at which this much text should fill about half of the room.
    let size = clamp(calc.floor(2 * calc.sqrt(inner.pt() * room.pt() / (1.25 * card.length + 30))) / 2, 9, 14) * 1pt
    let side = if centered and card.length <= longest-centered { center } else { start }
    put(edge, from, frame("text", width: inner, height: room, size: size, align: horizon + side, card.text))
  }
}

/// The title on a band of the card's color, with the corner mark beside it.
#let band(c, card, frame, y, height) = {
  let (edge, inner, scale) = metrics(c)
  let ink = if c.mono or is-pale(c.ink.accent) { c.ink.text } else { white }
  if not c.mono { stripe(c, y, height, c.ink.accent) }
  stripe(c, y + height, if c.mono { 0.35mm } else { 0.9mm }, if c.mono { black } else { c.ink.second })
  let top = calc.max(y + 0.8mm, c.page.safe)
  let (tall, corner) = (y + height - top - 0.8mm, if card.corner == none { 0mm } else { corner-width })
  let on-band(name, width, side) = frame(
    name,
    width: width,
    height: tall,
    size: title-size * scale,
    align: horizon + side,
    heading-text(c, card.at(name), ink),
  )
  if card.corner != none { from-start(c, edge, top, on-band("corner", corner, start)) }
  if card.title != none {
    let side = if card.corner == none { center } else { end }
    from-start(c, edge + corner, top, on-band("title", inner - corner, side))
  }
}
