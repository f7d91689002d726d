// What makes a handout look like a letter, a clipping or a dossier: its type, its paper and its head.
#import "/lib/marks.typ": bounded, legible, present
#import "/lib/type.typ": title-size, title-text
#import "/lib/written.typ": hand-font, pen

#let stamp-red = rgb("#a5231c")
#let (between-lines, under-head) = (2.2mm, 5mm)

/// `c` in these families and this ink. The game's own headings and frames would break the spell.
#let dressed(c, ink, size, body, heading, title) = {
  let font = (body: body + c.font.body, heading: heading + c.font.body, title: title + c.font.body)
  let inks = (text: ink, accent: ink, second: ink, rule: ink.lighten(50%), tint: ink.transparentize(92%))
  let theme = (heading: "plain", frame: "line", tick: "square", lines: "dotted", title_case: "typed")
  theme += (heading_case: "typed", heading_scale: 1.15)
  c + (font: font, ink: c.ink + inks, size: legible(c, size), theme: c.theme + theme)
}

#let rule(c, thickness) = line(length: c.width, stroke: thickness + c.ink.text)
#let double-rule(c) = stack(spacing: 0.7mm, rule(c, 1.3pt), rule(c, 0.4pt))

#let lines(c, side, ..parts) = if present(..parts) != () {
  bounded(width: c.width, inset: (bottom: under-head), align(side, stack(spacing: between-lines, ..present(..parts))))
}

#let headline(c, words, most, lines: 2) = if words != "" {
  heading(level: 1, title-text(c, title-size(c, words, c.width, most, lines: lines), words))
}

#let letterhead(c, handout, side) = if handout.head != none {
  let printed = c + (ink: c.ink + (text: luma(40)))
  let words = text(font: c.font.title, size: legible(c, 12pt), fill: printed.ink.text, tracking: 0.06em, handout.head)
  lines(c, center, words, rule(printed + (width: c.width * 0.3), 0.5pt))
}

#let newspaper-head(c, handout, side) = lines(
  c,
  center,
  if handout.head != none { text(font: ("Grenze Gotisch", ..c.font.body), size: legible(c, 17pt), handout.head) },
  if handout.head != none { double-rule(c) },
  headline(c, side.title, 30pt),
  if side.hint != none { text(style: "italic", size: c.size * 1.2, side.hint) },
  rule(c, 0.4pt),
)

#let file-head(c, handout, side) = lines(
  c,
  start,
  if handout.head != none { text(tracking: 0.1em, size: legible(c, c.size * 0.9), upper(handout.head)) },
  double-rule(c) + v(1.5mm),
  headline(c, upper(side.title), 20pt),
  side.hint,
  rule(c, 0.4pt),
)

#let plain-head(c, handout, side) = lines(
  c,
  center,
  if handout.head != none { text(font: c.font.heading, tracking: 0.1em, upper(handout.head)) },
  headline(c, side.title, 34pt),
  if side.hint != none { text(style: "italic", side.hint) },
)

/// A rubber stamp.
#let stamp(c, words) = {
  let ink = if c.mono { c.ink.text } else { stamp-red }
  let words = text(font: ("Special Elite", ..c.font.body), size: legible(c, 15pt), fill: ink, tracking: 0.1em, words)
  let inner = box(stroke: 0.5pt + ink, inset: (x: 2.6mm, top: 2mm, bottom: 0.9mm), upper(words))
  rotate(-5deg, reflow: true, box(stroke: 1.5pt + ink, inset: 0.9mm, radius: 0.8mm, inner))
}

/// `paper` is the color of a handout that is cut out, and `padding` the margin inside it, as a share of its width.
#let style-of(c, name) = {
  let (press, typed) = (luma(25), ("Special Elite",))
  let usual = (paper: none, padding: 0.09, column: none, justify: false, leading: 0.36em)
  (
    usual
      + (
        letter: (
          c: dressed(c, pen(c), if c.large { 20pt } else { 16pt }, hand-font(c), hand-font(c), ("IM FELL English SC",)),
          head: letterhead,
          paper: rgb("#fcf7ea"),
          leading: 0.24em,
        ),
        clipping: (
          c: dressed(c, press, 10.5pt, ("Crimson Pro",), ("Crimson Pro",), ("DM Serif Display",)),
          head: newspaper-head,
          paper: rgb("#f2efe7"),
          padding: 0.055,
          // Without `columns`, as many as hold this many times the size of the type.
          column: 14,
          justify: true,
          leading: 0.18em,
        ),
        dossier: (
          c: dressed(c, press, 10.5pt, ("Courier Prime",), typed, typed),
          head: file-head,
          paper: rgb("#f8f0dc"),
        ),
        plain: (c: c + (size: c.size * 1.15), head: plain-head),
      ).at(name)
  )
}
