// Lines to write on.
#import "/lib/marks.typ": ruled, line-pitch, at-start, at-end
#import "/lib/native.typ": measure
#import "/lib/type.typ": label-text, hint-text, titled, extras

/// A single line has its name beside it, if that leaves room to write.
#let is-inline(b, c) = b.lines == 1 and b.fill == 0 and b.height == none and not b.checks and (
  b.title == none or measure(label-text(c, titled(b))).width + measure(extras(b, c)).width < calc.max(c.width * 0.45, c.width - 45mm)
)

#let body(b, c, height, draw) = {
  if not is-inline(b, c) {
    if c.flowing { return range(calc.max(b.lines, if b.height == none { 0 } else { calc.floor(b.height * 1mm / line-pitch(c)) })).map(_ => block(breakable: false, ruled(c, c.width, line-pitch(c), checks: b.checks))).join() }
    return ruled(c, c.width, if height == none { b.lines * line-pitch(c) } else { height }, checks: b.checks, name: if b.site == none { b.title })
  }
  let name = if b.title != none { pad(..at-end(c, 1.8mm), label-text(c, titled(b), bottom-edge: "baseline")) }
  let end = if extras(b, c) != none { pad(..at-start(c, 2mm), extras(b, c)) }
  let rest = c.width - measure(name).width - measure(end).width
  grid(columns: (auto, rest, auto), align: bottom, name, ruled(c, rest, line-pitch(c)), end)
  if b.hint != none { block(above: 1.1mm, hint-text(c, b.hint)) }
}
