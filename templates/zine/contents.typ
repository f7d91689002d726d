// The contents and the index.
#import "/lib/icons.typ": emblem
#import "/lib/marks.typ": bounded, legible, present, rtl-languages
#import "/lib/native.typ": measure
#import "/lib/type.typ": label-text, small-size, title-size, title-text
#import "/prose/words.typ": link-to
#import "chapter.typ": across, column-gap, gap, page-title
#import "items.typ": facts
#import "matter.typ": title-scale
#import "pages.typ": *

// A row in the contents of a collection: its columns, and how much taller than its words it may get.
#let row = (emblem: 10.5mm, emblem-column: 13mm, number-column: 11mm, number-gap: 3mm, most-growth: 14mm)
// A plain list is set in two columns if it is longer than a page, and the page is as wide as this.
#let least-for-columns = 95mm
#let indent = 0.9em
#let above-line = (main: 0.7em, other: 0.3em, letter: 1em)
// A short list has those spaces wider. One that would leave a few lines for its last page has them narrower.
#let spacings = (loose: 1.8, tight: 0.45)
#let saved-by-tight = 0.13
// Of a column, since a title stays with the line below it.
#let filled-share = 0.96

#let about-game(c) = present(
  if not is-mini(c) and c.game.tagline != none { text(size: legible(c, 8.5pt), c.game.tagline) },
  text(size: c.least, weight: "bold", fill: c.ink.second, facts(c.game).join(" · ")),
)

#let collection-row(c, entry) = {
  let page-number = label-text(c, str(entry.place.page), size: legible(c, by-page(c, mini: 10pt, usual: 15pt)))
  let is-game = entry.of_game != none
  let c = if is-game { of-game(c, entry.of_game) } else { c }
  let emblem-column = by-page(c, mini: 0mm, usual: row.emblem-column)
  let sign = if is-game and not is-mini(c) and has-emblem(c.theme) {
    pdf.artifact(emblem(c.theme.emblem, row.emblem, c.ink.accent))
  }
  let room = c.width - emblem-column - (row.number-column + row.number-gap)
  let title = title-text(c, title-size(c, entry.title, room, by-page(c, mini: 10pt, usual: 14pt)), entry.title)
  let about = if is-game { about-game(c) } else if entry.byline != none { (text(size: small-size(c), entry.byline),) }
  let words = {
    // A game keeps its own direction of writing, on the side where the book's lines start.
    set align(if c.book-lang in rtl-languages { right } else { left })
    set text(lang: c.game.lang, region: c.game.region)
    stack(spacing: 1mm, link-to(entry.place, title), ..about)
  }
  grid(
    columns: (emblem-column, 1fr, row.number-column),
    align: (start + horizon, start + horizon, end + horizon),
    sign, bounded(words), page-number,
  )
}

/// A row for each game and chapter, spread evenly over as few pages as hold them.
#let collection(c, part) = context {
  let head = page-title(c, part.title, title-scale)
  let rows = part.entries.map(entry => collection-row(c, entry))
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
}

/// Lines under a title, in two columns if they are too long for one. `groups` gives them in groups, for a spacing.
#let listing(c, title, groups, is-narrow: false) = context {
  let head = page-title(c, title, title-scale)
  let room = c.tall - measure(block(width: c.width, head)).height - gap.title
  let heights(spacing, width) = groups(spacing).map(group => measure(block(width: width, group)).height)
  let may-fit = not is-narrow and groups(1).len() * c.size < room
  if c.width < least-for-columns or may-fit and heights(1, c.width).sum() <= room {
    let spacing = if heights(spacings.loose, c.width).sum() <= room { spacings.loose } else { 1 }
    return head + v(gap.title) + groups(spacing).join()
  }
  let heights = heights(1, (c.width - column-gap) / 2)
  let (total, page-of-two) = (heights.sum(), 2 * c.tall * filled-share)
  let over = calc.rem((total - 2 * room * filled-share) / page-of-two, 1) * page-of-two
  let groups = groups(if over > 0mm and over < total * saved-by-tight { spacings.tight } else { 1 })
  // On a single page, the columns are about equally long.
  let half = range(heights.len()).find(count => heights.slice(0, count).sum(default: 0mm) >= total / 2)
  if half != none and heights.slice(0, half).sum() <= room { groups.insert(half, colbreak(weak: true)) }
  set columns(gutter: column-gap)
  page(columns: 2, across(head, side: top, clearance: gap.title) + groups.join())
}

#let contents-line(c, entry, spacing, leads-in) = {
  let is-main = entry.depth == 0
  let size = if is-main { c.size * calc.min(calc.max(spacing, 1), 1.15) } else { calc.max(c.least, c.size * 0.94) }
  let style(words) = if is-main { label-text(c, words, size: size) } else { text(size: size, words) }
  let byline = if entry.byline != none { text(size: small-size(c), style: "italic", h(0.6em) + entry.byline) }
  let dots = line(length: 100%, stroke: (paint: c.ink.rule, thickness: 0.7pt, cap: "round", dash: (0pt, 2.6pt)))
  let leader = box(width: 1fr, inset: (x: 0.35em), baseline: -0.3pt, pdf.artifact(dots))
  let above = spacing * if is-main { above-line.main } else { above-line.other }
  block(sticky: leads-in, breakable: false, inset: (top: above), grid(
    columns: (indent * entry.depth, 1fr, auto),
    align: (start, start, end + bottom),
    none, link-to(entry.place, style(entry.title)) + byline + leader, style(str(entry.place.page)),
  ))
}

#let headings(c, part) = listing(c, part.title, spacing => {
  let (lean, groups) = (c + (labels: (:), game: none, theme: none), ())
  for (index, entry) in part.entries.enumerate() {
    let leads-in = part.entries.at(index + 1, default: entry).depth > entry.depth
    let line = contents-line(lean, entry, spacing, leads-in)
    if entry.depth <= 1 and not (index > 0 and part.entries.at(index - 1).depth < entry.depth) or groups == () {
      groups.push(line)
    } else { groups.last() += line }
  }
  groups
})

#let contents(c, part) = {
  let is-collection = part.entries.any(entry => entry.of_game != none) and part.entries.all(entry => entry.depth == 0)
  if is-collection { collection(c, part) } else { headings(c, part) }
}

#let index(c, part) = listing(c, part.title, is-narrow: true, spacing => part.groups.map(group => {
  set text(size: small-size(c))
  block(sticky: true, inset: (top: above-line.letter * spacing), label-text(c, group.letter))
  for term in group.terms {
    let pages = term.places.map(place => link-to(place, text(fill: c.ink.accent, str(place.page))))
    block(inset: (top: above-line.other * spacing), par(hanging-indent: indent, term.words + ", " + pages.join(", ")))
  }
}))
