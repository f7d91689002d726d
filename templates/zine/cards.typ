// A deck as a page of cards or as a list, and tokens as a list. Call these inside `context`.
#import "/lib/icons.typ": icon
#import "/lib/marks.typ": bounded, named, picture, present
#import "/lib/masthead.typ": masthead
#import "/lib/measures.typ": for-type
#import "/lib/native.typ": measure
#import "/lib/sheet.typ": compact-share, masthead-scale
#import "/lib/type.typ": heading-of, hint-text, label-text, small-size
#import "breaks.typ": paginated, stacked, together
#import "pages.typ": slack

#let tile = (least-width: 52mm, gap: 2.5mm, inset: 2.2mm, radius: 2mm, lines: 1.2mm)
// The heights that art may have on a card; the first that takes the fewest pages is used.
#let art-heights = (24mm, 17mm, 11mm)
#let row = (inset: (x: 1.5mm, y: 1.1mm), number: 8mm, art: 18mm)
// Rows that are all shorter than this share of the width stand in two columns.
#let short-row = 0.44
// More rows than this simply run on.
#let most-balanced = 60

#let name-of(c, card) = {
  let sign = if card.icon != none { icon(card.icon, size: 1.15em) }
  let words = present(card.corner, sign, card.title)
  if words != () { label-text(c, words.join(h(0.4em))) }
}

#let sited(card, body) = named("site:" + str(card.site), body)

#let tile-words(c, card, width, art) = {
  let number = if card.number != none { label-text(c, str(card.number), fill: c.ink.second) }
  let head = grid(
    columns: (1fr, auto),
    column-gutter: tile.lines,
    name-of(c, card), number,
  )
  let foot = present(card.footer, card.copies).map(words => hint-text(c, words))
  let parts = present(
    block(width: 100%, inset: (bottom: tile.lines), stroke: (bottom: 0.5pt + c.ink.rule), head),
    if card.art != none { picture(card.art, width, art, alt: card.alt) },
    if card.subtitle != none { hint-text(c, card.subtitle) },
    ..card.paragraphs,
    ..foot,
  )
  bounded(width: width, text(size: small-size(c), stack(spacing: tile.lines, ..parts)))
}

/// Rows of cards, each as tall as its tallest.
#let tile-rows(c, cards, art) = {
  let count = calc.clamp(calc.floor(c.width / for-type(c, tile.least-width)), 1, cards.len())
  let width = (c.width + tile.gap) / count - tile.gap
  let drawn(cards) = {
    let words = cards.map(card => tile-words(c, card, width - 2 * tile.inset, art))
    let height = calc.max(..words.map(words => measure(words).height)) + 2 * tile.inset
    let frame = block.with(width: width, height: height, inset: tile.inset, radius: tile.radius)
    let tiles = cards.zip(words).map(((card, words)) => sited(card, frame(stroke: 0.8pt + c.ink.accent, words)))
    block(breakable: false, grid(columns: (width,) * count, column-gutter: tile.gap, ..tiles))
  }
  cards.chunks(count).map(cards => (body: drawn(cards), space: tile.gap))
}

#let list-rows(c, cards) = {
  let words(card) = {
    let asides = present(card.footer, card.copies).map(words => hint-text(c, words))
    let subtitle = if card.subtitle != none { hint-text(c, card.subtitle) }
    let body = if card.paragraphs != () { card.paragraphs.join(linebreak()) }
    text(size: c.size, present(name-of(c, card), subtitle, body, ..asides).join(h(0.4em) + " "))
  }
  let is-short(card) = card.art == none and measure(words(card)).width + row.number < c.width * short-row
  let count = if cards.len() > most-balanced / 2 and cards.all(is-short) { 2 } else { 1 }
  let cell(card) = {
    let number = if card.number != none { block(width: row.number, label-text(c, str(card.number))) }
    let art = if card.art != none { picture(card.art, row.art, row.art, alt: card.alt) }
    sited(card, block(width: 100%, inset: row.inset, grid(
      columns: (auto, 1fr, auto),
      number, words(card), art,
    )))
  }
  let drawn((index, cards)) = {
    let look = if c.mono { (stroke: (top: 0.35pt + c.ink.rule)) } else if calc.even(index) { (fill: c.ink.tint) }
    (body: block(width: c.width, ..look, grid(columns: (1fr,) * count, ..cards.map(cell))), space: 0mm)
  }
  cards.chunks(count).enumerate().map(drawn)
}

/// Rows that each have a `body`, and the `space` above it.
#let rows-of(c, deck, art: art-heights.first()) = {
  if deck.is_list { list-rows(c, deck.cards) } else { tile-rows(c, deck.cards, art) }
}

#let measured(rows) = rows.map(row => (height: measure(row.body).height, cost: 0) + row)

/// The same under a heading, for a few that follow the rules.
#let small-piece(c, deck) = {
  let head = heading-of((title: if deck.title != "" { deck.title }, hint: deck.hints.join(" ")), c)
  let (first, ..rest) = rows-of(c, deck)
  ((body: block(breakable: false, head + v(tile.gap) + first.body), space: 1.5 * c.size), ..rest)
}

#let card-pages(c, deck) = context {
  let scale = masthead-scale(c) * compact-share
  let hints = if deck.hints != () { v(tile.gap) + block(width: c.width, hint-text(c, deck.hints.join(" "))) }
  let head = block(width: c.width, masthead(c, deck.title, none, scale: scale, eyebrow: false) + hints + v(tile.gap))
  let (rows, tall) = (rows-of(c, deck), c.tall - slack)
  let pages-for(art) = paginated(measured(rows-of(c, deck, art: art)), tall - measure(head).height, tall)
  let heights = if rows.len() > most-balanced { () } else if deck.cards.any(card => card.art != none) {
    art-heights
  } else { art-heights.slice(0, 1) }
  let pages = present(..heights.map(pages-for)).sorted(key: array.len).at(0, default: none)
  together("cards") + head
  if pages == none {
    for row in rows { v(row.space, weak: true) + row.body }
  } else {
    pages.map(rows => stacked(rows, 0mm)).join(pagebreak())
  }
  together("cards")
}
