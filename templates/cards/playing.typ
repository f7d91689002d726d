// The playing card: rank and suit in two corners, with pips, a court figure, or the card's own words between them.
#import "/lib/icons.typ": red
#import "/lib/panel.typ": panel
#import "parts.typ": *
#import "words.typ": spare-height, words

#let (text-size, title-size, line-size) = (12pt, 12pt, 8.5pt)
/// The rank and suit in a corner.
#let (index-width, index-height, rank-height, rank-size, suit-side) = (9mm, 15mm, 8mm, 17pt, 6mm)
#let (pip-side, court-suit-side) = (12mm, 13mm)
/// The share of the card's height for a picture above its words.
#let art-share = 0.22
#let courts = (J: "♞", Q: "♛", K: "♚")

// Each pip's column and row, from 0 to 1.
#let pips(rank) = {
  let sides(..rows) = rows.pos().map(row => ((0, row), (1, row))).join()
  let middle(..rows) = rows.pos().map(row => (0.5, row))
  let (six, eight) = (sides(0, 0.5, 1), sides(0, 1 / 3, 2 / 3, 1))
  (
    "2": middle(0, 1),
    "3": middle(0, 0.5, 1),
    "4": sides(0, 1),
    "5": sides(0, 1) + middle(0.5),
    "6": six,
    "7": six + middle(0.25),
    "8": six + middle(0.25, 0.75),
    "9": eight + middle(0.5),
    "10": eight + middle(1 / 6, 5 / 6),
  ).at(rank, default: none)
}

#let face(c, card, frame) = {
  let (width, height, inner, scale) = metrics(c)
  if card.color == none and card.icon in ("hearts", "diamonds", "clubs", "spades") {
    c.ink.accent = if card.icon in ("hearts", "diamonds") { red } else { c.ink.text }
  }
  let (edge, column, index-tall) = (c.page.safe + 0.3mm, index-width * scale, index-height * scale)
  let index = block(width: column, height: index-tall, {
    if card.corner != none {
      let box = (width: column, height: rank-height * scale, size: rank-size * scale, align: horizon + center)
      place(frame("corner", ..box, heading-text(c, card.corner, strong-ink(c))))
    }
    place(bottom + center, sign(c, card, suit-side * scale))
  })
  put(edge, edge, index)
  place(bottom + right, dx: -edge, dy: -edge, rotate(180deg, index))

  let (x, wide) = (edge + column + 1mm, width - 2 * (edge + column + 1mm))
  let rank = if type(card.corner) == str { card.corner } else { "" }
  let has-words = (card.title, card.text, card.type).any(part => part != none) or card.stats != ()
  if has-words {
    if card.title != none {
      let box = (width: width - x - edge, height: index-tall, size: title-size * scale, align: horizon + center)
      put(x, edge, frame("title", ..box, heading-text(c, card.title, strong-ink(c))))
    }
    let (y, to) = (edge + index-tall + 2mm * scale, height - edge - index-tall - 0.5mm)
    if card.art != none {
      let tall = calc.min(height * art-share * picture-share(card), spare-height(card, inner, to - y))
      put(x, y, art-of(card, wide, tall))
      y += tall + 1mm
    }
    words(c, card, frame, y, to)
  } else if card.art != none {
    put(x, height * 0.15, art-of(card, wide, height * 0.7))
  } else if pips(rank) != none {
    let side = pip-side * scale
    for (across, down) in pips(rank) {
      let pip = rotate(if down > 0.5 { 180deg } else { 0deg }, sign(c, card, side))
      put(x + 1mm + across * (wide - side - 2mm), height * 0.13 + down * (height * 0.72 - side), pip)
    }
  } else if rank in courts {
    put(x + 1mm, height * 0.16, panel(c, wide - 2mm, height * 0.66))
    set text(font: "DejaVu Sans", size: wide * 0.8, fill: strong-ink(c), top-edge: "bounds", bottom-edge: "bounds")
    place(center + horizon, dy: -height * 0.1, courts.at(rank))
    place(center + horizon, dy: height * 0.17, sign(c, card, court-suit-side * scale))
  } else {
    place(center + horizon, sign(c, card, wide * 0.8))
  }
  if not has-words and (card.footer, card.subtitle) != (none, none) {
    let line = (card.subtitle, card.footer).filter(part => part != none).join(" · ")
    put(x, edge, frame("footer", width: width - x - edge, height: 7mm, size: line-size, align: horizon + end, line))
  }
}
