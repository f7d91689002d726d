// The front and back covers.
#import "/lib/flow.typ": draw
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, fine, present
#import "/lib/masthead.typ": plate
#import "/lib/native.typ": measure
#import "/lib/panel.typ": panel
#import "/lib/type.typ": label-text, title-size, title-text
#import "chapter.typ": page-art
#import "items.typ": facts
#import "matter.typ": credit-lines
#import "pages.typ": *

// In shares of the page's width: the space around the words, and their plate's part of what is left.
#let (words-inset, plate-width) = (0.04, 0.94)
#let frame-inset = 1.2mm
#let most-titles = 20
#let emblems = (most: 21, per-row: 7, gap: 2.5mm)

/// Art, with `body` over it.
#let full-page(c, art, alt, at, body, site: none) = page(margin: 0pt, header: none, footer: none, context {
  if art != none { page-art(c, art, alt, site) }
  let inset = c.page.safe + c.page.width * words-inset
  let (width, height) = (c.page.width - 2 * inset, c.page.height - 2 * inset)
  place(top + left, dx: inset, dy: inset, bounded(width: width, height: height, place(center + at, body(width))))
})

#let front-cover(c, zine) = {
  let lines = present(c.game.tagline, ..zine.bylines)
  let below = if lines != () { text(size: c.size * by-page(c, mini: 1, usual: 1.2), lines.join(linebreak())) }
  let title(width) = plate(c, width * plate-width, c.game.title, by-page(c, mini: 20pt, usual: 40pt), below: below)
  if zine.cover == none {
    full-page(c, c.theme.ornament.cover, none, horizon, title)
  } else {
    full-page(c, zine.cover.picture, zine.cover.alt, top, title, site: zine.cover.site)
  }
}

#let about(c, zine) = if zine.blurb != none {
  draw(zine.blurb, c)
} else if zine.is_one_game {
  let tagline = if c.game.tagline != none { emph(c.game.tagline) }
  stack(spacing: 2mm, ..present(tagline, label-text(c, facts(c.game).join(" · "))))
} else if zine.games == () {
  let lines = present(if c.game.tagline != none { emph(c.game.tagline) }, ..zine.bylines)
  if lines != () { stack(spacing: 2mm, ..lines) }
} else {
  let titles = zine.games.map(item => item.game.title)
  titles.slice(0, calc.min(titles.len(), most-titles)).join(" · ")
}

#let emblem-rows(c, zine) = {
  let size = by-page(c, mini: 6mm, usual: 11mm)
  let sign(item) = box(pdf.artifact(emblem(item.theme.emblem, size, rgb(item.theme.inks.accent))))
  let signs = zine.games.filter(item => has-emblem(item.theme)).map(sign)
  if signs.len() <= emblems.most {
    signs.chunks(emblems.per-row).map(row => row.join(h(emblems.gap))).join(linebreak())
  }
}

#let back-cover(c, zine) = full-page(c, c.theme.ornament.cover, none, horizon, width => {
  let inset = by-page(c, mini: 3.5mm, usual: 8mm)
  let inner = c + (width: width * plate-width - 2 * inset)
  let size = title-size(c, c.game.title, inner.width, by-page(c, mini: 13pt, usual: 22pt), lines: 2)
  let credits = if zine.credits != none { fine(c, credit-lines(zine.credits).join(linebreak())) }
  let parts = present(title-text(c, size, c.game.title), about(inner, zine), emblem-rows(c, zine), credits)
  let words = block(width: inner.width + 2 * inset, inset: inset, align(center, stack(spacing: inset * 0.6, ..parts)))
  let (width, height) = measure(words)
  let frame = pdf.artifact(panel(c, width - 2 * frame-inset, height - 2 * frame-inset))
  block(width: width, height: height, fill: white, radius: 1mm, {
    place(top + left, dx: frame-inset, dy: frame-inset, frame)
    place(top + left, words)
  })
})
