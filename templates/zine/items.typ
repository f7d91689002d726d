// What lies between the covers: games, chapters and pictures.
#import "/lib/flow.typ": draw, draw-all
#import "/lib/marks.typ": named, picture, fine, bounded
#import "/lib/masthead.typ": plate, cover, masthead, credit-line
#import "/lib/native.typ": measure
#import "/lib/setup.typ": styled
#import "/lib/sheet.typ": sheet-side
#import "/lib/throws.typ": unbroken
#import "/lib/type.typ": label-text, hint-text, small-size, heading-of
#import "pages.typ": *

/// Tells the pipeline that a page does not run on from the one before.
#let starts = metadata((starts: true))
#let opens(index) = starts + [#metadata(index)<opens>]

#let flowing(blocks, c) = {
  set text(hyphenate: true, costs: (hyphenation: 160%, runt: 200%))
  set par(linebreaks: "optimized")
  draw-all(blocks, c + (flowing: true), gap: 4)
}

#let facts(game) = (game.players, game.gm, game.tools).filter(fact => fact != none)

#let at-a-glance(c) = {
  let chip(words) = box(inset: (x: 2mm, y: 1.2mm), radius: 1.2mm, stroke: 0.7pt + c.ink.accent, fill: c.ink.tint, label-text(c, words, size: small-size(c)))
  let needs = if c.game.needs != () { text(size: small-size(c), label-text(c, c.labels.you-need + ": ", size: small-size(c)) + c.game.needs.join(" · ")) }
  let parts = (facts(c.game).map(chip).join(h(1.5mm, weak: true) + " "), needs, fine(c, credit-line(c + (game: c.game + (icon_credit: none)))))
  block(width: c.width, align(center, stack(spacing: 1.8mm, ..parts.filter(part => part != none))))
}

#let kit(c, kit) = if kit != none {
  block(width: c.width, breakable: false, inset: (top: 1.8mm), stroke: (top: 0.5pt + c.ink.rule), text(size: small-size(c), {
    label-text(c, c.labels.the-kit, size: small-size(c)) + h(0.6em) + c.labels.kit-how + " " + kit.pieces.map(emph).join(" · ")
    block(above: 1.2mm, text(font: ("Courier Prime", "DejaVu Sans"), unbroken(kit.command)))
  }))
}

#let sheet(c, part) = {
  let c = in-theme(c, part.sheet.theme) + (level: 3)
  part.sheet.sides.map(side => styled(c, sheet-side(c, part.sheet, side, eyebrow: false))).join(pagebreak(weak: true))
}

/// Under a cover that has the same title, the opener gives way to the rules.
#let rules(c, item) = {
  let fitted = c + (size: if item.fit.tight { calc.max(8pt, c.size - 0.75pt) } else { c.size })
  styled(fitted, context {
    let c = fitted
    let title = plate(c, c.width * 0.8, item.title, if is-mini(c) { 16pt } else { 30pt }, below: c.game.tagline)
    let height = calc.max(measure(title).height + c.tall * 0.08, c.tall * 0.3) + item.fit.opener * c.tall
    if item.has_opener { named("site:" + str(item.site), cover(c, c.width, height, title)) + v(3.5mm) }
    at-a-glance(c) + v(4.5mm) + flowing(item.blocks, c) + v(5mm, weak: true) + kit(c, item.kit)
    rest-of-page(c)
  })
}

/// A game's rules and sheets are laid out apart, and printed on these pages. Each says how far that is to move.
#let kept-pages(c, item, index) = for number in range(item.pages) {
  pagebreak(weak: true)
  if number == 0 { if item.has_opener { opens(index) } else { starts } }
  block(width: 100%, align(left, block(context metadata((shift: (here().position().x - margins(c).inside).mm())))))
}

#let chapter(c, item, index) = {
  opens(index)
  context masthead(c, item.title, none, scale: calc.min(0.8, c.width / 150mm), eyebrow: false) + v(4mm) + flowing(item.blocks, c)
  rest-of-page(c)
}

#let plate-page(c, item) = context {
  let caption = if item.caption != none { block(width: c.width, inset: (top: 2mm), align(center, hint-text(c, item.caption))) }
  let room = c.tall - measure(caption).height - 0.1mm
  let height = if item.picture.drawn { room } else { calc.min(room, measure(image(item.picture.path, width: c.width)).height) }
  named("site:" + str(item.site), block(inset: (top: (room - height) * 0.45), picture(item.picture, c.width, height, alt: item.alt) + caption))
}
