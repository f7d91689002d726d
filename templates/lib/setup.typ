// Turns a template's view into `c`, the context that every drawing function takes.

#let fallback = "DejaVu Sans"

/// `c` in another theme.
#let themed(c, theme) = c + (
  theme: theme,
  ink: theme.inks.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict(),
  font: theme.fonts.pairs().map(((role, family)) => (role, (family, theme.fonts.body, fallback))).to-dict(),
  size: calc.round((theme.size * 1mm).pt(), digits: 2) * 1pt,
)

#let setup(page, mono, game, theme, labels: (:)) = themed((
  page: (width: page.width * 1mm, height: page.height * 1mm, bleed: page.bleed * 1mm, safe: page.safe * 1mm),
  mono: mono,
  game: game,
  labels: labels,
  // Which side it is bound on follows this, whatever game is on the page.
  book-lang: game.lang,
  // The width at hand, and the height of a whole page's body.
  width: page.width * 1mm,
  tall: page.height * 1mm,
  level: 2,
  // Boxes grow with the type on sparse or large pages.
  zoom: 1.0,
  // Inside a titled group, where headings are quieter.
  nested: false,
  // On a smaller page than the design was made for, where columns may give way.
  reflow: false,
  // In text that runs from page to page.
  flowing: false,
), theme)

/// Fixed edges give every font the same line height, so that a layout holds under any theme.
#let styled(c, body) = {
  set text(font: c.font.body, size: c.size, fill: c.ink.text, lang: c.game.lang, region: c.game.region)
  set text(top-edge: 0.74em, bottom-edge: -0.22em, overhang: false, hyphenate: false, number-type: "lining")
  set par(leading: 0.27em, spacing: 0.7em)
  set block(spacing: 0pt)
  body
}

#let publication(c, title, body) = {
  let whole = if title in (none, "", c.game.plain_title) { c.game.plain_title } else { c.game.plain_title + ": " + title }
  set document(title: whole, author: c.game.plain_authors, date: none)
  set page(width: c.page.width, height: c.page.height, margin: 0pt)
  set heading(outlined: false)
  show heading: it => block(it.body)
  styled(c, body)
}
