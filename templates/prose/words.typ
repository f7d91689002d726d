// What stands within a line of running text: styles, links, marks of footnotes and small pictures.
#import "/lib/marks.typ": picture
#import "/lib/native.typ": measure
#import "/lib/type.typ": small-size

#let code-fonts = ("Courier Prime", "DejaVu Sans")
// A picture among words is as tall as they are, unless it says otherwise.
#let inline-picture = (height: 1.15em, drop: 0.22em)

/// A picture's width over its height. A template has none of its own.
#let aspect-of(source) = if source.drawn { 16 / 9 } else {
  let size = measure(image(source.path))
  size.width / size.height
}

/// Raised and lowered type is fine print.
#let with-scripts(c, body) = {
  let size = calc.max(c.least-fine + 0.3pt, c.size * 0.7)
  set super(typographic: false, size: size, baseline: -0.33em)
  set sub(typographic: false, size: size)
  show selector(super).or(sub): script => [#sym.wj#box(script)<fine>]
  body
}

#let styled(c, style, body) = if style == "bold" {
  strong(body)
} else if style == "italic" {
  emph(body)
} else if style == "struck" {
  strike(body)
} else if style == "underlined" {
  underline(body, offset: 0.15em)
} else if style == "raised" {
  super(body)
} else if style == "lowered" {
  sub(body)
} else if style == "marked" and c.mono {
  underline(body, offset: 0.18em, stroke: 1.2pt + c.ink.second)
} else if style == "marked" {
  highlight(body, fill: c.ink.second.lighten(78%), top-edge: 0.8em, bottom-edge: -0.22em)
} else if style == "code" {
  text(font: code-fonts, hyphenate: false, body)
} else { body }

/// Tells the job on which page something came to stand.
#let anchor(number) = if number != none { metadata((anchor: number)) }

/// A link to a place in the book: its page, and how far down that page it is.
#let link-to(place, body) = link((page: place.page, x: 0mm, y: place.y * 1mm), body)

/// `note` makes a footnote of a span that has one. Without it, only the mark is printed.
#let words(c, spans, note: none) = for span in spans {
  if type(span) != dictionary {
    span
  } else if span.kind == "styled" {
    styled(c, span.style, words(c, span.words, note: note))
  } else if span.kind == "web" {
    let shown = words(c, span.words, note: note)
    let is-address = span.words == (span.url,)
    link(span.url, if is-address { shown } else { underline(shown, stroke: 0.4pt + c.ink.second, offset: 0.15em) })
    // A sheet has no room to spare for it, and its text was fitted without.
    if span.address != () and c.reflow { text(size: small-size(c), " (" + words(c, span.address) + ")") }
  } else if span.kind == "page" {
    let cited = if span.cited != "" { text(fill: c.ink.accent, " (" + span.cited + ")") }
    link-to(span.place, words(c, span.words) + cited)
  } else if span.kind == "note" {
    if note == none or span.prose == () { super(str(span.number)) } else { note(span) }
  } else if span.kind == "anchor" {
    anchor(span.anchor)
  } else if span.kind == "seam" {
    h(0.01pt)
  } else if span.kind == "image" {
    let height = if span.height == none { inline-picture.height.em * c.size } else { span.height * 1mm }
    let aspect = aspect-of(span.picture)
    let width = calc.min(height * aspect, c.width * 0.9, c.tall * 0.4 * aspect)
    box(baseline: inline-picture.drop, picture(span.picture, width, width / aspect, alt: span.alt))
  }
}
