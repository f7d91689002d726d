// A progress clock: a dial in segments, with its name beside or below it.
#import "/lib/marks.typ": bounded, fillable, line-pitch, present, put, ruled
#import "/lib/type.typ": alignments, extras, hint-text, label-text, titled
#import "/lib/written.typ": is-marked, written

#let usual-side = 19mm
// A dial grows by this much for each segment past eight.
#let per-segment = 0.9mm
// The name stands beside the dial if that leaves it this much, times the body size.
#let least-name = 8
#let (beside-dial, under-dial, between-lines) = (3mm, 1.6mm, 1.1mm)
// How far from the hub a segment's form field lies, as a share of the radius.
#let field-share = 0.62

#let dial(item, c, side) = box(width: side, height: side, {
  let (radius, turn) = (side / 2, 360deg / item.count)
  let point(angle, share: 1) = (radius * (1 + share * calc.sin(angle)), radius * (1 - share * calc.cos(angle)))
  let field = calc.min(radius * 0.5, radius * field-share * turn.rad() * 0.7)
  put(0mm, 0mm, circle(radius: radius, fill: white, stroke: none))
  for index in range(item.count) {
    let (across, down) = point(turn * (index + 0.5), share: field-share).map(middle => middle - field / 2)
    let arc = range(25).map(step => point(turn * (index + step / 24)))
    let wedge = polygon(fill: c.ink.second.lighten(35%), (radius, radius), ..arc)
    let shade = if is-marked(item, index, start: item.start) {
      written(box(width: field, height: field, put(-across, -down, wedge)))
    }
    put(across, down, fillable("tick", index + 1, box(width: field, height: field, shade)))
  }
  for index in range(item.count) {
    put(0mm, 0mm, line(start: (radius, radius), end: point(turn * index), stroke: 0.65pt + c.ink.accent))
  }
  put(0mm, 0mm, circle(radius: radius, stroke: 1.3pt + c.ink.accent))
})

/// A clock without a title has a line to write one on.
#let words(item, c, width, side) = bounded(width: width, align(side, stack(spacing: between-lines, ..present(
  if item.title == none { ruled(c, width, line-pitch(c), name: "name") } else { label-text(c, titled(item)) },
  if item.hint != none { hint-text(c, item.hint) },
  extras(item, c),
))))

#let body(item, c, height, draw) = {
  let usual = (usual-side + per-segment * calc.max(0, item.count - 8)) * c.zoom
  let side = if item.size == none { calc.min(usual, c.width) } else { item.size * 1mm }
  let rest = c.width - side - beside-dial
  if item.align in (none, "start") and rest >= least-name * c.size {
    grid(
      columns: (side, rest),
      column-gutter: beside-dial,
      align: horizon,
      dial(item, c, side), words(item, c, rest, start),
    )
  } else {
    let place = if item.align == none { center } else { alignments.at(item.align) }
    align(place, stack(spacing: under-dial, dial(item, c, side), words(item, c, c.width, place)))
  }
}
