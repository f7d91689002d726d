// The zine's page: mirrored margins, running heads and folios.
#import "/lib/flow.typ": draw
#import "/lib/marks.typ": outer
#import "/lib/native.typ": measure
#import "/lib/setup.typ": themed
#import "/lib/sheet.typ": notes
#import "/lib/type.typ": label-text

#let is-mini(c) = c.page.width < 100mm

#let margins(c) = {
  let safe = c.page.safe + 0.3mm
  if is-mini(c) { return (inside: safe, outside: safe, top: safe, bottom: safe + 4.5mm) }
  (inside: calc.max(safe + 2mm, 14mm), outside: calc.max(safe, 11mm), top: calc.max(safe + 8.5mm, 15.5mm), bottom: calc.max(safe + 6.5mm, 13.5mm))
}

#let sized(c) = c + (size: if is-mini(c) { calc.max(8pt, c.size - 2pt) } else { calc.max(8.5pt, c.size - 0.25pt) })

/// The context inside the margins.
#let inside(c) = {
  let margin = margins(c)
  sized(c) + (width: c.page.width - margin.inside - margin.outside, tall: c.page.height - margin.top - margin.bottom, reflow: true)
}

#let in-theme(c, theme) = sized(themed(c, theme))

/// The context of one game's pages.
#let of-game(c, item) = in-theme(c + (game: item.game, labels: item.labels), item.theme)

/// Pages with `verso` over the left ones and `recto` over the right, but for those that open something.
#let running(c, verso, recto, body) = {
  let head = context if not is-mini(c) and query(<opens>).all(opener => opener.location().page() != here().page()) {
    let words = label-text(c, upper(if calc.even(here().page()) { verso } else { recto }), size: 8pt, tracking: 0.08em)
    block(width: 100%, height: 4mm, stroke: (bottom: 0.4pt + c.ink.rule), align(outer(c, here().page()), context {
      if measure(words).width <= c.width { words }
    }))
  }
  let folio = context align(outer(c, here().page()), label-text(c, str(here().page()), size: if is-mini(c) { 8pt } else { 10pt }))
  set page(margin: margins(c), header: head, header-ascent: 4.3mm, footer: folio, footer-descent: if is-mini(c) { 1.4mm } else { 2.8mm })
  body
}

/// Lines for notes in what is left of the page. The pipeline hears how much that was.
#let rest-of-page(c) = block(height: 1fr, width: 100%, layout(rest => {
  metadata((unused: rest.height / c.tall))
  if rest.height > 32mm { pad(top: 6mm, draw(notes(c), c, height: rest.height - 6.1mm)) }
}))
