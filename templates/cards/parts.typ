// What the card layouts share. Nothing here measures, which keeps a thousand cards quick.
#import "/lib/shapes.typ": clamp
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": picture, named, ruled, from-start
#import "/lib/native.typ": blank
#import "/lib/type.typ": cased

#let put(x, y, body) = place(top + left, dx: x, dy: y, body)

/// Distances from the edge, and how much larger than poker size the card is.
#let metrics(c) = (
  width: c.page.width, height: c.page.height, edge: c.page.safe + 1.5mm, inner: c.page.width - 2 * c.page.safe - 3mm,
  scale: clamp(calc.min(c.page.width, c.page.height) / 63.5mm, 0.7, 1.3),
)

/// The share of its height that a picture keeps. It gives way to text that has had to shrink.
#let picture-share(card) = (1, 0.75, 0.55).at(card.shrink.at("text", default: 0), default: 0.55)

/// Whether it has nothing to put under or over its title.
#let is-name-alone(card) = (card.subtitle, card.text, card.art, card.icon, card.icon_picture).all(part => part == none) and card.lines == 0

#let is-pale(color) = oklab(color).components().first() > 68%

/// The card's color where it has to be read on white.
#let strong-ink(c) = if is-pale(c.ink.accent) { c.ink.accent.darken(50%) } else { c.ink.accent }

/// A stripe across the card, into the bleed at the sides and at whichever end it touches.
#let stripe(c, y, height, fill) = {
  let bleed = c.page.bleed
  let (from, to) = (if y <= 0mm { -bleed } else { y }, if y + height >= c.page.height - 0.01mm { c.page.height + bleed } else { y + height })
  put(-bleed, from, rect(width: c.page.width + 2 * bleed, height: to - from, fill: fill))
}

#let heading-text(c, body, fill) = text(font: c.font.heading, weight: "bold", fill: fill, cased(c.theme.heading_case, body))

#let sign(c, card, side) = if card.icon_picture != none {
  named("part:icon", box(width: side, height: side, blank("icon_picture", with: source => picture(source, side, side))))
} else if card.icon != none {
  emblem(card.icon, side, strong-ink(c))
}

#let art-of(card, width, height) = {
  let fit = if card.art_fit == "fit" { "contain" } else { "cover" }
  named("part:art", box(width: width, height: height, blank("art", with: source => picture(source, width, height, fit: fit))))
}

/// The fine print at the card's foot, and the height that it takes.
#let credit-line(c, card) = {
  if card.credit == none { return (body: none, height: 0mm) }
  let width = c.page.width - 2 * c.page.safe
  // In this narrow face, a letter takes about a millimeter.
  let rows = if type(card.credit) == str { card.credit.split("\n").map(line => calc.ceil(line.clusters().len() * 1.02mm / width)).sum() } else { 2 }
  let (height, words) = (rows * 2.7mm + 0.4mm, text(size: 6.5pt, font: "Barlow Semi Condensed", fill: c.ink.text.lighten(25%), card.credit))
  let body = named("fine", block(named("part:credit", block(width: width, height: height, place(bottom + center, words)))))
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
    to -= 7.2mm
    put(edge, to, frame("footer", width: inner, height: 7mm, size: 8.5pt, align: horizon + center, heading-text(c, card.footer, strong-ink(c))))
  }
  if card.subtitle != none {
    put(edge, from, frame("subtitle", width: inner, height: 7.2mm, size: 9pt, align: horizon + center, emph(card.subtitle)))
    from += 7.5mm
  }
  if card.lines > 0 {
    to -= card.lines * 7.5mm + 1.5mm
    put(edge, to, named("part:lines", block(width: inner, height: calc.min(card.lines * 7.5mm, card.lines * 7.5mm + to - from), place(top, ruled(c, inner, card.lines * 7.5mm)))))
  }
  if card.text != none {
    let room = calc.max(to - from - 1mm, 1mm)
    // A size at which this much text should fill about half of the room.
    let size = clamp(calc.floor(2 * calc.sqrt(inner.pt() * room.pt() / (1.25 * card.length + 30))) / 2, 9, 14) * 1pt
    put(edge, from, frame("text", width: inner, height: room, size: size, align: horizon + if centered and card.length <= 260 { center } else { start }, card.text))
  }
}

/// The title on a band of the card's color, with the corner mark beside it.
#let band(c, card, frame, y, height) = {
  let (edge, inner, scale) = metrics(c)
  let ink = if c.mono or is-pale(c.ink.accent) { c.ink.text } else { white }
  if not c.mono { stripe(c, y, height, c.ink.accent) }
  stripe(c, y + height, if c.mono { 0.35mm } else { 0.9mm }, if c.mono { black } else { c.ink.second })
  let top = calc.max(y + 0.8mm, c.page.safe)
  let (tall, corner) = (y + height - top - 0.8mm, if card.corner == none { 0mm } else { 11mm })
  if card.corner != none { from-start(c, edge, top, frame("corner", width: corner, height: tall, size: 13pt * scale, align: horizon + start, heading-text(c, card.corner, ink))) }
  if card.title != none {
    let side = if card.corner == none { center } else { end }
    from-start(c, edge + corner, top, frame("title", width: inner - corner, height: tall, size: 13pt * scale, align: horizon + side, heading-text(c, card.title, ink)))
  }
}
