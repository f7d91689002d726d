// What lies between the covers: games and pictures.
#import "/lib/flow.typ": draw-all
#import "/lib/marks.typ": fine, named, picture, present
#import "/lib/masthead.typ": cover, credit-line, plate
#import "/lib/native.typ": measure
#import "/lib/throws.typ": unbroken
#import "/lib/type.typ": hint-text, label-text, small-size
#import "chapter.typ": chapter, in-columns, manuscript, sheet-pages
#import "pages.typ": *

// The art above a game's rules, in shares of the page's body.
#let opener = (title-width: 0.8, around-title: 0.08, least-height: 0.3)
#let gap = (opener: 3.5mm, facts: 4.5mm, blocks: 4mm, kit: 5mm, caption: 2mm, chips: 1.5mm, lines: 1.8mm)
// How much smaller the type gets where that saves a page.
#let tightening = 0.75pt
// A picture stands a little above the middle of its page.
#let share-above-picture = 0.45

#let flowing(blocks, c) = {
  set text(hyphenate: true, costs: (hyphenation: 160%, runt: 200%))
  set par(linebreaks: "optimized")
  draw-all(blocks, c + (flowing: true), gap: gap.blocks.mm())
}

#let facts(game) = present(game.players, game.gm, game.tools)

#let small-label(c, words) = label-text(c, words, size: small-size(c))

#let at-a-glance(c) = {
  let chip = box.with(inset: (x: 2mm, y: 1.2mm), radius: 1.2mm, stroke: 0.7pt + c.ink.accent, fill: c.ink.tint)
  let chips = facts(c.game).map(fact => chip(small-label(c, fact))).join(h(gap.chips, weak: true) + " ")
  let needs = if c.game.needs != () {
    text(
      size: small-size(c),
      if c.labels.you-need != "" { small-label(c, c.labels.you-need + ": ") } + c.game.needs.join(" · "),
    )
  }
  let credit = fine(c, credit-line(c + (game: c.game + (icon_credit: none))))
  block(width: c.width, align(center, stack(spacing: gap.lines, ..present(chips, needs, credit))))
}

/// The pieces that are not in the zine, and how to print them. Without the words that say how, there is no box.
#let kit(c, kit) = if kit != none and c.labels.kit-how != "" {
  let lead = if c.labels.the-kit != "" { small-label(c, c.labels.the-kit) + h(0.6em) }
  let pieces = lead + c.labels.kit-how + " " + kit.pieces.map(emph).join(" · ")
  let command = block(above: 1.2mm, text(font: ("Courier Prime", "DejaVu Sans"), unbroken(kit.command)))
  block(width: 100%, breakable: false, inset: (top: gap.lines), stroke: (top: 0.5pt + c.ink.rule), {
    text(size: small-size(c), pieces + command)
  })
}

#let sheet(c, part) = sheet-pages(c + (level: 3), part.sheet)

/// Under a cover that has the same title, the opener gives way to the rules.
#let rules(c, item) = {
  let c = c + (size: if item.fit.tight { calc.max(c.least, c.size - tightening) } else { c.size })
  in-columns(c, item.columns, context {
    let title-size = by-page(c, mini: 16pt, usual: 30pt)
    let title = plate(c, c.width * opener.title-width, item.title, title-size, below: c.game.tagline)
    let least = calc.max(measure(title).height + c.tall * opener.around-title, c.tall * opener.least-height)
    let art = if item.has_opener {
      named("site:" + str(item.site), cover(c, c.width, least + item.fit.opener * c.tall, title)) + v(gap.opener)
    }
    if item.prose == none { art + at-a-glance(c) + v(gap.facts) + flowing(item.blocks, c) } else {
      manuscript(c, art + at-a-glance(c), item.prose, columns: item.columns)
    }
    v(gap.kit, weak: true) + kit(c, item.kit)
    rest-of-page(c)
  })
}

#let cards(c, part) = chapter(c + (level: 3), part)

#let plate-page(c, item) = context {
  let caption = if item.caption != none {
    block(width: c.width, inset: (top: gap.caption), align(center, hint-text(c, item.caption)))
  }
  let room = c.tall - measure(caption).height - slack
  let own-height = if item.picture.drawn { room } else { measure(image(item.picture.path, width: c.width)).height }
  let height = calc.min(room, own-height)
  let art = picture(item.picture, c.width, height, alt: item.alt)
  named("site:" + str(item.site), block(inset: (top: (room - height) * share-above-picture), art + caption))
}
