// Covers, contents and credits.
#import "/lib/flow.typ": draw, draw-all
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": named, fine, picture, bounded, decor, rtl-languages
#import "/lib/masthead.typ": plate, masthead
#import "/lib/native.typ": measure
#import "/lib/panel.typ": panel
#import "/lib/type.typ": label-text, hint-text, title-text, title-size, small-size
#import "items.typ": facts, opens
#import "pages.typ": *

/// Art to the edge of the bleed if there is one, and else inside the printer's margin, with `body` over it.
#let full-page(c, art, alt, at, body, site: none) = page(margin: 0pt, header: none, footer: none, context {
  let edge = if c.page.bleed > 0mm { -c.page.bleed } else { 6.2mm }
  let shown = if art != none { picture(art, c.page.width - 2 * edge, c.page.height - 2 * edge, fit: "cover", alt: alt) }
  place(top + left, dx: edge, dy: edge, if site == none { shown } else { named("site:" + str(site), box(shown)) })
  let inset = c.page.safe + c.page.width * 0.04
  place(top + left, dx: inset, dy: inset, bounded(width: c.page.width - 2 * inset, height: c.page.height - 2 * inset, place(center + at, body(c.page.width - 2 * inset))))
})

#let front-cover(c, zine) = {
  let (art, alt) = if zine.cover == none { (c.theme.ornament.cover, none) } else { (zine.cover.picture, zine.cover.alt) }
  let lines = (c.game.tagline, if zine.is_one_game { c.game.by } else { zine.editor }).filter(line => line != none)
  full-page(c, art, alt, if zine.cover == none { horizon } else { top }, site: if zine.cover != none { zine.cover.site }, width => {
    plate(c, width * 0.94, c.game.title, if is-mini(c) { 20pt } else { 40pt }, below: if lines != () { text(size: c.size * if is-mini(c) { 1 } else { 1.2 }, lines.join(linebreak())) })
  })
}

#let listed(zine) = zine.contents.enumerate().filter(((_, item)) => item.kind != "picture")

#let contents-row(c, index, item) = {
  let place-of = query(<opens>).find(opener => opener.value == index)
  let number = if place-of == none { "0" } else { str(place-of.location().page()) }
  let folio = label-text(c, number, size: if is-mini(c) { 10pt } else { 15pt })
  let c = if item.kind == "game" { of-game(c, item) } else { c }
  let side = if is-mini(c) { 0mm } else { 13mm }
  let sign = if item.kind == "game" and side > 0mm and c.theme.at("emblem", default: none) != none { pdf.artifact(emblem(c.theme.emblem, 10.5mm, c.ink.accent)) }
  let title = title-text(c, title-size(c, item.title, c.width - side - 14mm, if is-mini(c) { 10pt } else { 14pt }), item.title)
  let about = if item.kind == "game" {
    (if not is-mini(c) and c.game.tagline != none { text(size: 8.5pt, c.game.tagline) }, text(size: 8pt, weight: "bold", fill: c.ink.second, facts(c.game).join(" · ")))
  } else { () }
  let words = {
    // A game keeps its own direction of writing, on the side where the book's lines start.
    set align(if c.book-lang in rtl-languages { right } else { left })
    set text(lang: c.game.lang, region: c.game.region)
    stack(spacing: 1mm, if place-of == none { title } else { link(place-of.location(), title) }, ..about.filter(part => part != none))
  }
  grid(columns: (side, 1fr, 11mm), align: (start + horizon, start + horizon, end + horizon), sign, bounded(words), folio)
}

/// The rows, spread evenly over as few pages as hold them.
#let contents(c, zine) = context {
  let head = opens(-1) + masthead(c, c.labels.contents, none, scale: calc.min(0.7, c.width / 150mm), eyebrow: false)
  let rows = listed(zine).map(((index, item)) => contents-row(c, index, item))
  let tallest = calc.max(..rows.map(row => measure(block(width: c.width, row)).height)) + if is-mini(c) { 2mm } else { 4mm }
  let room = c.tall - measure(block(width: c.width, head)).height - 0.2mm
  let per-page = calc.ceil(rows.len() / calc.ceil(rows.len() / calc.max(1, calc.floor(room / tallest))))
  let height = calc.min(room / per-page, tallest + 14mm)
  for (number, rows) in rows.chunks(per-page).enumerate() {
    if number == 0 { head } else { pagebreak() + block(height: c.tall - room - 0.2mm) }
    for row in rows { block(width: c.width, height: height, breakable: false, stroke: (bottom: 0.4pt + c.ink.rule), align(horizon, row)) }
  }
  if rows.len() < 6 { rest-of-page(c) }
}

#let game-credit(game) = text(lang: game.lang, region: game.region, (strong(game.title) + if game.by != none { " " + game.by }, ..game.credits).join(". "))

#let credits(c, zine) = {
  context opens(-2) + masthead(c, c.labels.credits, none, scale: calc.min(0.7, c.width / 150mm), eyebrow: false)
  v(4mm)
  set text(size: small-size(c))
  for line in (zine.editor, ..c.game.credits).filter(line => line != none) { par(line) }
  for item in zine.contents.filter(item => item.kind == "game") { par(hanging-indent: 4mm, game-credit(item.game)) }
  for line in zine.colophon { par(emph(line)) }
  rest-of-page(c)
}

/// Whether the credits are short enough to stand on the back cover.
#let credits-on-back(zine) = zine.contents.filter(item => item.kind == "game").len() <= 1 and zine.blurb == none

#let back-cover(c, zine) = full-page(c, c.theme.ornament.cover, none, horizon, width => {
  let inset = if is-mini(c) { 3.5mm } else { 8mm }
  let inner = c + (width: width * 0.94 - 2 * inset)
  let games = zine.contents.filter(item => item.kind == "game")
  let about = if zine.blurb != none { draw(zine.blurb, inner) } else if zine.is_one_game {
    stack(spacing: 2mm, ..(if c.game.tagline != none { emph(c.game.tagline) }, label-text(c, facts(c.game).join(" · "))).filter(part => part != none))
  } else { games.slice(0, calc.min(games.len(), 20)).map(item => item.title).join(" · ") }
  let signs = games.filter(item => item.theme.at("emblem", default: none) != none).map(item => {
    box(pdf.artifact(emblem(item.theme.emblem, if is-mini(c) { 6mm } else { 11mm }, rgb(item.theme.inks.accent))))
  })
  let small = if credits-on-back(zine) {
    let own = if zine.is_one_game { () } else { (zine.editor, ..c.game.credits).filter(line => line != none) }
    fine(c, (own + games.map(item => game-credit(item.game)) + zine.colophon).join(linebreak()))
  }
  let title = title-text(c, title-size(c, c.game.title, inner.width, if is-mini(c) { 13pt } else { 22pt }, lines: 2), c.game.title)
  let parts = (title, about, if signs.len() in range(1, 22) { signs.chunks(7).map(row => row.join(h(2.5mm))).join(linebreak()) }, small)
  let words = block(width: inner.width + 2 * inset, inset: inset, align(center, stack(spacing: inset * 0.6, ..parts.filter(part => part != none))))
  let (width, height) = measure(words)
  block(width: width, height: height, fill: white, radius: 1mm, {
    place(top + left, dx: 1.2mm, dy: 1.2mm, pdf.artifact(panel(c, width - 2.4mm, height - 2.4mm)))
    place(top + left, words)
  })
})
