// Pages that are only read. Their type grows until the last of them is as full as it can be.
#import "columns.typ": column-pages, drawn-page, running
#import "marks.typ": legible, named, picture
#import "masthead.typ": continued, masthead
#import "native.typ": measure
#import "sheet.typ": largest, masthead-scale, one-page, under-masthead

// The type may shrink to this share of its size to save a page, and grows up to that one to fill the last.
#let (least-share, most-share) = (0.95, 1.25)
#let above-foot = 2mm
// Where the last page has this share of its height to spare, the cover's art ends it, up to this tall.
#let (art-from, most-art, above-art) = (0.24, 0.3, 12mm)

/// Words with their formatting, as a block.
#let words-block(words, ..keys) = (kind: "list", items: (words,), numbered: false, inline: true, ..keys.named())

/// The cover's art, at the foot of what a page has to `spare`. Where ink is saved, the page stays white.
#let tailpiece(c, spare) = if spare > c.tall * art-from and not c.mono and c.theme.ornament.cover != none {
  let height = calc.min(spare - above-art, c.tall * most-art)
  v(spare - height - 1mm) + block(picture(c.theme.ornament.cover, c.width, height, fit: "cover"))
}

/// Pages to read: a masthead, `opening(c)` across the page, and `pieces(c)` in columns.
#let reading-pages(c, view, opening, pieces) = {
  set text(hyphenate: not c.large, costs: (hyphenation: 200%, runt: 200%))
  set par(linebreaks: "optimized")
  context {
    let top = text(hyphenate: false, masthead(c, view.title, view.hint, scale: masthead-scale(c))) + v(under-masthead)
    let head(c, index) = if index == 0 { top + opening(c) } else { continued(c, view.title) }
    let room(c, index) = c.tall - above-foot - measure(block(width: c.width, head(c, index))).height
    let pages-at(size) = {
      let c = c + (size: size)
      column-pages(pieces(c), c, room(c, 0), room(c, 1))
    }
    let least = legible(c, c.size * least-share)
    let fewest = pages-at(least)
    if fewest == none { return named("site:" + str(view.site), block(head(c, 0))) + running(pieces(c), c) }

    let takes-no-more(size) = {
      let pages = pages-at(size)
      pages != none and pages.len() <= fewest.len()
    }
    let c = c + (size: largest(least, c.size * most-share, takes-no-more))
    let pages = pages-at(c.size)
    let drawn((index, columns)) = one-page(c, view.site, {
      let body = drawn-page(c, columns, room(c, index))
      head(c, index) + body
      if index + 1 == pages.len() { tailpiece(c, room(c, index) - measure(body).height) }
    })
    pages.enumerate().map(drawn).join(pagebreak())
  }
}
