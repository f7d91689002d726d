// The zine's page: mirrored margins, running heads and page numbers.
#import "/lib/flow.typ": draw
#import "/lib/marks.typ": outer
#import "/lib/native.typ": measure
#import "/lib/setup.typ": themed
#import "/lib/sheet.typ": notes
#import "/lib/type.typ": label-text

// A narrower page is a mini's: it has smaller type and no running heads.
#let mini-width = 100mm
#let least-margin = (inside: 14mm, outside: 11mm, top: 15.5mm, bottom: 13.5mm)
// What the margins hold beyond the edge that a printer cannot reach.
#let room-for = (rounding: 0.3mm, spine: 2mm, head: 8.5mm, number: 6.5mm, mini-number: 4.5mm)
#let running-head = (size: 8pt, tracking: 0.08em, height: 4mm, gap: 4.3mm)
#let hairline = 0.4pt
// Keeps a box that fills a page from spilling over by a rounding error.
#let slack = 0.1mm
#let notes-box = (least: 32mm, gap: 6mm)

#let is-mini(c) = c.page.width < mini-width

/// One of two values, by the size of the page.
#let by-page(c, mini: none, usual: none) = if is-mini(c) { mini } else { usual }

/// The values that are there.
#let given(..values) = values.pos().filter(value => value != none)

#let margins(c) = {
  let safe = c.page.safe + room-for.rounding
  if is-mini(c) { return (inside: safe, outside: safe, top: safe, bottom: safe + room-for.mini-number) }
  (
    inside: calc.max(safe + room-for.spine, least-margin.inside),
    outside: calc.max(safe, least-margin.outside),
    top: calc.max(safe + room-for.head, least-margin.top),
    bottom: calc.max(safe + room-for.number, least-margin.bottom),
  )
}

/// A small page takes type a little smaller than its theme's sheets.
#let sized(c) = c + (size: by-page(c, mini: calc.max(8pt, c.size - 2pt), usual: calc.max(8.5pt, c.size - 0.25pt)))

/// The context inside the margins.
#let inside(c) = {
  let margin = margins(c)
  let (width, tall) = (c.page.width - margin.inside - margin.outside, c.page.height - margin.top - margin.bottom)
  sized(c) + (width: width, tall: tall, reflow: true)
}

#let in-theme(c, theme) = sized(themed(c, theme))

/// The context of one game's pages.
#let of-game(c, item) = in-theme(c + (game: item.game, labels: item.labels), item.theme)

/// Pages with `verso` over the left ones and `recto` over the right, but for those that open something.
#let running(c, verso, recto, body) = {
  let head = context {
    let number = here().page()
    if is-mini(c) or query(<opens>).any(opener => opener.location().page() == number) { return }
    let title = upper(if calc.even(number) { verso } else { recto })
    let words = label-text(c, title, size: running-head.size, tracking: running-head.tracking)
    block(width: 100%, height: running-head.height, stroke: (bottom: hairline + c.ink.rule), {
      align(outer(c, number), context if measure(words).width <= c.width { words })
    })
  }
  let foot = context {
    align(outer(c, here().page()), label-text(c, str(here().page()), size: by-page(c, mini: 8pt, usual: 10pt)))
  }
  set page(margin: margins(c), header: head, header-ascent: running-head.gap)
  set page(footer: foot, footer-descent: by-page(c, mini: 1.4mm, usual: 2.8mm))
  body
}

/// Lines for notes in what is left of the page. The pipeline hears how much that was.
#let rest-of-page(c) = block(height: 1fr, width: 100%, layout(rest => {
  metadata((unused: rest.height / c.tall))
  if rest.height > notes-box.least {
    pad(top: notes-box.gap, draw(notes(c), c, height: rest.height - (notes-box.gap + slack)))
  }
}))
