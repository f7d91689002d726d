// Rank and suit in two corners, with pips, a court figure, or the card's own words between them.
#import "/lib/icons.typ": red
#import "/lib/panel.typ": panel
#import "parts.typ": *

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
#let courts = (J: "♞", Q: "♛", K: "♚")

/// The rank and suit in a corner.
#let (index-width, index-height, rank-height, rank-size, suit-side) = (9mm, 15mm, 8mm, 17pt, 6mm)
#let pip-side = 12mm
/// The share of the card's height for a picture above its words.
#let art-share = 0.22

#let face(c, card, frame) = {
  let (width, height, scale) = metrics(c)
  if card.color == none and card.icon in ("hearts", "diamonds", "clubs", "spades") {
    c.ink.accent = if card.icon in ("hearts", "diamonds") { red } else { c.ink.text }
  }
  let (edge, column) = (c.page.safe + 0.3mm, index-width * scale)
  let index = block(width: column, height: index-height * scale, {
    if card.corner != none {
      place(frame(
        "corner",
        width: column,
        height: rank-height * scale,
        size: rank-size * scale,
        align: horizon + center,
        heading-text(c, card.corner, strong-ink(c)),
      ))
    }
    place(bottom + center, sign(c, card, suit-side * scale))
  })
  put(edge, edge, index)
  place(bottom + right, dx: -edge, dy: -edge, rotate(180deg, index))

  let (x, wide) = (edge + column + 1mm, width - 2 * (edge + column + 1mm))
  let rank = if type(card.corner) == str { card.corner } else { "" }
  let has-words = card.title != none or card.text != none
  if has-words {
    if card.title != none {
      put(x, edge, frame(
        "title",
        width: width - x - edge,
        height: index-height * scale,
        size: 12pt * scale,
        align: horizon + center,
        heading-text(c, card.title, strong-ink(c)),
      ))
    }
    let y = edge + 17mm * scale
    if card.art != none {
      let tall = height * art-share * picture-share(card)
      put(x, y, art-of(card, wide, tall))
      y += tall + 1mm
    }
    words(c, card + (credit: none), frame, y, foot: index-height * scale)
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
    place(center + horizon, dy: -height * 0.1, text(
      font: "DejaVu Sans",
      size: wide * 0.8,
      fill: strong-ink(c),
      top-edge: "bounds",
      bottom-edge: "bounds",
      courts.at(rank),
    ))
    place(center + horizon, dy: height * 0.17, sign(c, card, 13mm * scale))
  } else {
    place(center + horizon, sign(c, card, wide * 0.8))
  }
  if card.credit != none {
    let small = block(width: width - x - edge, height: 9mm, place(bottom + start, credit-text(c, card.credit, 30%)))
    put(edge, height - edge - 9mm, named("fine", block(named("part:credit", small))))
  }
  if not has-words and (card.footer, card.subtitle) != (none, none) {
    let line = (card.subtitle, card.footer).filter(part => part != none).join(" · ")
    put(x, edge, frame("footer", width: width - x - edge, height: 7mm, size: footer-size, align: horizon + end, line))
  }
}
