// The contents and the credits.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, rtl-languages
#import "/lib/native.typ": measure
#import "/lib/type.typ": label-text, small-size, title-size, title-text
#import "items.typ": facts, gap, opens, page-title
#import "pages.typ": *

#let title-scale = 0.7
// A row of the contents: its columns, and how much taller than its words it may get.
#let row = (emblem: 10.5mm, emblem-column: 13mm, number-column: 11mm, number-gap: 3mm, most-growth: 14mm)
// With fewer rows than this, the rest of the page is for notes.
#let few-rows = 6

#let games-of(zine) = zine.contents.filter(item => item.kind == "game")
#let listed(zine) = zine.contents.enumerate().filter(((_, item)) => item.kind != "picture")
#let has-emblem(theme) = theme.at("emblem", default: none) != none

#let about-game(c) = given(
  if not is-mini(c) and c.game.tagline != none { text(size: 8.5pt, c.game.tagline) },
  text(size: 8pt, weight: "bold", fill: c.ink.second, facts(c.game).join(" · ")),
)

#let contents-row(c, index, item) = {
  let opener = query(<opens>).find(opener => opener.value == index)
  let number = if opener == none { "0" } else { str(opener.location().page()) }
  let page-number = label-text(c, number, size: by-page(c, mini: 10pt, usual: 15pt))
  let is-game = item.kind == "game"
  let c = if is-game { of-game(c, item) } else { c }
  let emblem-column = by-page(c, mini: 0mm, usual: row.emblem-column)
  let sign = if is-game and not is-mini(c) and has-emblem(c.theme) {
    pdf.artifact(emblem(c.theme.emblem, row.emblem, c.ink.accent))
  }
  let room = c.width - emblem-column - (row.number-column + row.number-gap)
  let title = title-text(c, title-size(c, item.title, room, by-page(c, mini: 10pt, usual: 14pt)), item.title)
  let words = {
    // A game keeps its own direction of writing, on the side where the book's lines start.
    set align(if c.book-lang in rtl-languages { right } else { left })
    set text(lang: c.game.lang, region: c.game.region)
    stack(
      spacing: 1mm,
      if opener == none { title } else { link(opener.location(), title) },
      ..if is-game { about-game(c) },
    )
  }
  grid(
    columns: (emblem-column, 1fr, row.number-column),
    align: (start + horizon, start + horizon, end + horizon),
    sign, bounded(words), page-number,
  )
}

/// The rows, spread evenly over as few pages as hold them.
#let contents(c, zine) = context {
  let head = opens(-1) + page-title(c, c.labels.contents, title-scale)
  let rows = listed(zine).map(((index, item)) => contents-row(c, index, item))
  let height-of(body) = measure(block(width: c.width, body)).height
  let tallest = calc.max(..rows.map(height-of)) + by-page(c, mini: 2mm, usual: 4mm)
  let room = c.tall - height-of(head) - 2 * slack
  let pages = calc.ceil(rows.len() / calc.max(1, calc.floor(room / tallest)))
  let per-page = calc.ceil(rows.len() / pages)
  let height = calc.min(room / per-page, tallest + row.most-growth)
  let ruled-row = block.with(width: c.width, height: height, breakable: false, stroke: (bottom: hairline + c.ink.rule))
  for (number, rows) in rows.chunks(per-page).enumerate() {
    if number == 0 { head } else { pagebreak() + block(height: c.tall - room - 2 * slack) }
    for words in rows { ruled-row(align(horizon, words)) }
  }
  if rows.len() < few-rows { rest-of-page(c) }
}

#let game-credit(game) = {
  let title = strong(game.title) + if game.by != none { " " + game.by }
  text(lang: game.lang, region: game.region, (title, ..game.credits).join(". "))
}

#let credits(c, zine) = {
  context opens(-2) + page-title(c, c.labels.credits, title-scale)
  v(gap.title)
  set text(size: small-size(c))
  for line in given(zine.editor, ..c.game.credits) { par(line) }
  for item in games-of(zine) { par(hanging-indent: 4mm, game-credit(item.game)) }
  for line in zine.colophon { par(emph(line)) }
  rest-of-page(c)
}

/// Whether the credits are short enough to stand on the back cover.
#let credits-on-back(zine) = games-of(zine).len() <= 1 and zine.blurb == none
