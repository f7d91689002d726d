// A manuscript's pages: its text in columns, and what breaks out of them.
#import "/lib/flow.typ": draw
#import "/lib/marks.typ": named, picture
#import "/lib/setup.typ": styled
#import "/lib/masthead.typ": masthead
#import "/lib/type.typ": hint-text
#import "/prose/boxes.typ": height-of-letters
#import "/prose/tables.typ": fits
#import "/prose/text.typ": flow
#import "/prose/words.typ": anchor, with-scripts, words
#import "kit.typ": kit-box
#import "pages.typ": *
#import "sheets.typ": sheet-pages

#let column-gap = 5.5mm
#let leading = 0.36em
// The most that the type and the leading give up to save a nearly empty page.
#let tightest = (size: 0.2pt, leading: 0.07em)
#let gap = (title: 5mm, float: 4.5mm, piece: 4mm)
// Without bleed, art stops here, since a home printer reaches no farther.
#let printer-edge = 6.2mm
// What would take more of a page than this does not float across its columns, but gets pages of its own.
#let tallest-float = 0.45
#let divider-ornament = 28mm

/// A title in the theme's masthead, at most `scale` times as large as on a sheet.
#let page-title(c, title, scale, below: none) = if title != "" {
  masthead(c, title, below, scale: calc.min(scale, c.width / 150mm), eyebrow: false)
}

/// A picture over the whole page, to the edge of the bleed if there is one.
#let page-art(c, art, alt, site) = {
  let edge = if c.page.bleed > 0mm { -c.page.bleed } else { printer-edge }
  let (width, height) = (c.page.width - 2 * edge, c.page.height - 2 * edge)
  let shown = block(width: width, height: height, picture(art, width, height, fit: "cover", alt: alt))
  place(top + left, dx: edge, dy: edge, if site == none { shown } else { named("site:" + str(site), shown) })
}

#let across(body, side: auto, clearance: gap.float) = {
  place(side, float: true, scope: "parent", clearance: clearance, body)
}

/// It takes the next whole page, and the text runs on around it.
#let full-page-figure(c, element, image, caption) = across(side: top, clearance: 0mm, {
  block(width: c.width, height: c.tall - slack, {
    bare + anchor(element.anchor)
    let sheet = block(width: c.page.width, height: c.page.height, page-art(c, image.picture, image.alt, element.site))
    place(top + left, dx: -c.margin.inside, dy: -c.margin.top, sheet)
    if caption != () { place(bottom + center, block(fill: white, inset: 2mm, hint-text(c, words(c, caption)))) }
  })
})

/// What cannot stand within a column. `whole` is the context of the whole page, and `draw-in` draws it in a context.
#let breakout(whole, c, element, draw-in) = {
  let (kind, has-columns) = (element.kind, c.width < whole.width)
  let reaches(reach) = kind == "figure" and element.images.any(image => image.reach == reach)
  if kind == "page" {
    pagebreak(weak: true)
  } else if kind == "column" {
    if has-columns { colbreak(weak: true) } else { [] }
  } else if kind == "sheet" {
    page(columns: 1, anchor(element.anchor) + sheet-pages(whole + (level: c.level + element.depth + 1), element.sheet))
  } else if kind == "block" {
    let own = (labels: whole.labels, level: c.level + element.depth, nested: true, flowing: true)
    anchor(element.anchor) + draw(element.block, c + own)
  } else if reaches("page") {
    for (index, image) in element.images.enumerate() {
      full-page-figure(whole, element, image, if index == 0 { element.caption } else { () })
    }
  } else if has-columns and reaches("wide") {
    across(draw-in(whole))
  } else if has-columns and (element.at("is_wide", default: false) or kind == "table" and not fits(c, element)) {
    let floats = height-of-letters(whole, element.length) < whole.tall * tallest-float
    if floats { across(draw-in(whole)) } else { page(columns: 1, draw-in(whole)) }
  }
}

/// `head` stands over all its columns. `tightness` is from 0 to 1.
#let manuscript(whole, head, prose, columns: 1, tightness: 0) = {
  let whole = whole + (book: true, size: calc.max(whole.least, whole.size - tightness * tightest.size))
  // Typst looks through all of the context at each call, so the text gets only what it needs.
  let lean = (
    labels: (:),
    game: (lang: whole.game.lang),
    theme: whole.theme + (ornament: none, inks: none, fonts: none),
  )
  let c = whole + lean + (width: (whole.width - column-gap * (columns - 1)) / columns)
  set text(size: c.size)
  set par(leading: leading - tightness * tightest.leading)
  show: with-scripts.with(c)
  if head != none { if columns > 1 { across(head, side: top, clearance: gap.title) } else { head + v(gap.title) } }
  flow(c, prose, breakout: breakout.with(whole))
}

/// What the pages of a manuscript need. Footnotes take their look from here, and not from where they are marked.
#let in-columns(c, count, body) = {
  set page(columns: count)
  set columns(gutter: column-gap)
  set footnote.entry(separator: line(length: 18mm, stroke: hairline + c.ink.rule), gap: 0.35em, clearance: 1.1em)
  show footnote.entry: entry => with-scripts(c, block(entry.note.body))
  styled(c, body)
}

#let title-of(c, part) = named("site:" + str(part.site), block(page-title(c, part.title, 0.8, below: part.byline)))

/// A title with no text of its own, such as “Part Two”, is set as a divider between chapters.
#let divider(c, part) = in-columns(c, 1, context {
  v(2fr) + title-of(c, part)
  block(width: 100%, height: divider-ornament, page-ornament(c))
  v(3fr)
})

#let chapter-pages(c, part) = in-columns(c, part.columns, context {
  let head = if part.title != none { title-of(c, part) }
  let c = if head == none { c + (level: c.level - 1) } else { c }
  manuscript(c, head, part.prose, columns: part.columns, tightness: part.tightness)
  if part.kit != none { v(gap.title, weak: true) + kit-box(c, part.kit) }
  rest-of-page(c)
})

#let chapter(c, part) = {
  let is-divider = part.title != none and part.prose == () and part.kit == none
  if is-divider { divider(c, part) } else { chapter-pages(c, part) }
}
