// Lines to write on.
#import "/lib/marks.typ": at-end, at-start, line-pitch, ruled, tick, tick-size
#import "/lib/measures.typ": for-type
#import "/lib/native.typ": measure
#import "/lib/type.typ": extras, hint-text, label-text, titled
#import "/lib/written.typ": entry-of, lines-needed

// A name stands beside its line if it takes less than this share of the width, or leaves this much to write on.
#let (name-share, room-to-write) = (0.45, 45mm)
#let (after-tick, after-name, before-extras, above-hint) = (1.6mm, 1.8mm, 2mm, 1.1mm)

/// A single line has its name beside it, if that leaves room to write.
#let is-inline(item, c) = {
  if item.lines != 1 or item.fill != 0 or item.height != none { return false }
  if item.title == none { return not item.checks }
  let taken = measure(label-text(c, titled(item))).width + measure(extras(item, c)).width
  if item.checks { taken += tick-size(c) + after-tick }
  taken < calc.max(c.width * name-share, c.width - for-type(c, room-to-write))
}

#let inline(item, c) = {
  let name = if item.title != none {
    pad(..at-end(c, after-name), label-text(c, titled(item), bottom-edge: "baseline"))
  }
  if item.checks {
    name = grid(
      columns: 2,
      column-gutter: after-tick,
      align: bottom,
      tick(c, name: item.title), name,
    )
  }
  let ending = if extras(item, c) != none { pad(..at-start(c, before-extras), extras(item, c)) }
  let rest = c.width - measure(name).width - measure(ending).width
  grid(
    columns: (auto, rest, auto),
    align: bottom,
    name, ruled(c, rest, line-pitch(c), entry: entry-of(item)), ending,
  )
  if item.hint != none { block(above: above-hint, hint-text(c, item.hint)) }
}

/// Each line by itself, so that a page may end between them.
#let line-by-line(item, c) = {
  let count = calc.max(item.lines, if item.height == none { 0 } else { calc.floor(item.height * 1mm / line-pitch(c)) })
  // Lines that are written on stay together.
  let used = calc.min(count, lines-needed(
    c,
    entry-of(item),
    c.width - if item.checks { 2 * tick-size(c) } else { 0mm },
  ))
  if used > 0 {
    block(breakable: false, ruled(c, c.width, used * line-pitch(c), checks: item.checks, entry: entry-of(item)))
  }
  for _ in range(used, count) { block(breakable: false, ruled(c, c.width, line-pitch(c), checks: item.checks)) }
}

#let body(item, c, height, draw) = {
  if is-inline(item, c) { return inline(item, c) }
  if c.flowing { return line-by-line(item, c) }
  let height = if height == none { item.lines * line-pitch(c) } else { height }
  ruled(c, c.width, height, checks: item.checks, name: if item.site == none { item.title }, entry: entry-of(item))
}
