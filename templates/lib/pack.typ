// The pack's first page: what is in it, how to print it, and what to bring.
#import "flow.typ": draw-all, height-of
#import "marks.typ": present
#import "masthead.typ": cover, plate
#import "native.typ": measure
#import "shapes.typ": clamp
#import "sheet.typ": bordered, grown, shrunk

#let (under-art, above-foot, around-plate) = (7mm, 3mm, 8mm)
#let (title-size, plate-share) = (34pt, 0.66)
// The share of the page's height that the art takes, at least and at most.
#let (least-art, most-art) = (0.2, 0.38)
// On a page with room to spare, the type grows up to this many times its size, and each row by this much.
#let (most-growth, most-row-padding) = (1.3, 6mm)

#let listed(title, items) = if items != () {
  (kind: "list", title: title, items: items, numbered: false, columns: 1, inline: false)
}

#let pieces(c, pack) = {
  let row(item) = (
    strong(item.title),
    str(item.copies),
    item.pages,
    if item.prepare == "" { "–" } else { item.prepare },
  )
  (
    kind: "grid",
    title: c.labels.in-this-pack,
    across: (c.labels.piece, c.labels.copies, c.labels.pages, c.labels.before-play),
    widths: ((weight: 2.4), (weight: 1.1), (weight: 1.1), (weight: 4.6)),
    cells: pack.items.map(row),
    columns: 4,
    down: (),
    corner: none,
    lines: none,
    numbered: false,
    checks: false,
    fill: 1,
  )
}

#let pack-cover(c, pack) = bordered(c, with-ruler: true, c => {
  let advice = present(listed(c.labels.printing, pack.printing), listed(c.labels.bring, pack.needs))
  let columns = ((weight: 3), (weight: 2)).slice(0, advice.len())
  let blocks = (pieces(c, pack), (kind: "group", blocks: advice, columns: columns, gap: none))

  let title = plate(c, c.width * plate-share, c.game.title, title-size, above: pack.title, below: c.game.tagline)
  let least = calc.max(c.tall * least-art, measure(title).height + 2 * around-plate)
  let room = c.tall - under-art - above-foot
  let fitting = shrunk(c, room - least, c => height-of(blocks, c))
  if fitting == none { return cover(c, c.width, least, title) + v(under-art) + draw-all(blocks, c + (flowing: true)) }

  // The list comes first: the art takes what it leaves, up to its share.
  let most = calc.max(least, c.tall * most-art)
  if height-of(blocks, fitting) < room - most { fitting = grown(blocks, c, room - most, c.size * most-growth) }
  let needed = height-of(blocks, fitting)
  let art = clamp(room - needed, least, most)
  cover(c, c.width, art, title) + v(under-art)
  let height = calc.min(room - art, needed + pack.items.len() * most-row-padding)
  text(size: fitting.size, draw-all(blocks, fitting, height: height))
})
