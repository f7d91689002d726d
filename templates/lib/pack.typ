// The pack's first page: what is in it, how to print it, and what to bring.
#import "flow.typ": draw-all, height-of
#import "masthead.typ": cover, plate
#import "native.typ": measure
#import "sheet.typ": bordered, sized

#let (under-art, above-foot) = (7mm, 3mm)
#let (title-size, plate-share, least-art-share) = (36pt, 0.66, 0.3)
#let type-growth = 1.12

#let listed(title, items) = (kind: "list", title: title, items: items, numbered: false, columns: 1, inline: false)

#let pieces(c, pack) = (
  kind: "grid",
  title: c.labels.in-this-pack,
  across: (c.labels.piece, c.labels.copies, c.labels.pages, c.labels.before-play),
  widths: ((weight: 2.4), (weight: 1.1), (weight: 1.1), (weight: 4.6)),
  cells: pack.items.map(item => {
    (strong(item.title), str(item.copies), item.pages, if item.prepare == "" { "–" } else { item.prepare })
  }),
  columns: 4,
  down: (),
  corner: none,
  lines: none,
  numbered: false,
  checks: false,
  fill: 1,
)

#let pack-cover(c, pack) = bordered(c, with-ruler: true, c => {
  let advice = (listed(c.labels.printing, pack.printing),)
  if c.game.needs != () { advice.push(listed(c.labels.bring, c.game.needs)) }
  let blocks = (pieces(c, pack), (kind: "group", blocks: advice, columns: ((weight: 1),) * advice.len(), gap: none))

  let title = plate(c, c.width * plate-share, c.game.title, title-size, above: pack.title, below: c.game.tagline)
  let large = sized(c, c.size * type-growth)
  let least = calc.max(c.tall * least-art-share, measure(title).height)
  let spare = c.tall - least - under-art - height-of(blocks, large) - above-foot
  // The art takes most of what the list leaves, and the list's rows the rest.
  let height = least + calc.max(0mm, spare - calc.min(spare * 0.3, pack.items.len() * 3.5mm))
  cover(c, c.width, height, title) + v(under-art)
  if spare < 0mm {
    draw-all(blocks, c + (flowing: true))
  } else {
    text(size: large.size, draw-all(blocks, large, height: c.tall - height - under-art - above-foot))
  }
})
