// A tuck box, laid flat. Each half of it is a wide panel with a narrow side to its right.
#import "/lib/marks.typ": bounded, fine, picture, ruler
#import "/lib/native.typ": measure
#import "back.typ": name-plate, pattern
#import "ornament.typ": divider, ground, hairline
#import "parts.typ": *

#let (cut-line, fold-dashes) = (0.7pt + black, (3pt, 2.5pt))
/// How much narrower a flap is at its end, and the radius of the notch for a thumb.
#let (taper, notch) = (2.5mm, 8mm)
#let (label-size, title-size, words-size) = (16pt, 14pt, 8.5pt)
#let (panel-inset, notes-height) = (4mm, 22mm)

/// The title along a narrow side, as large as fits on one line.
#let spine(c, title, length, depth) = context {
  let words = title-text(c, title, ink-on(c, c.ink.accent))
  let (room, most) = (length - 2 * panel-inset, calc.min(label-size, depth * 0.55))
  let size = calc.max(8pt, most * calc.min(1, 0.98 * room / measure(text(size: most, words)).width))
  box(width: length, height: depth, pad(x: panel-inset, bounded(height: depth, place(center + horizon, text(
    size: size,
    words,
  )))))
}

#let front-panel(c, deck, width, height) = if deck.art != none {
  put(0mm, 0mm, picture(deck.art, width, height, fit: "cover"))
} else {
  let frame(name, body, width: 0mm, height: 0mm, size: 0pt, align: center) = {
    box(width: width, bounded(height: height, place(align, text(size: size, body))))
  }
  put(0mm, 0mm, pattern(c, width, height))
  name-plate(c, deck.title, frame, width, height)
}

#let back-panel(c, deck, width, height) = {
  let (wide, tall, ink) = (width - 2 * panel-inset, height - 2 * panel-inset, strong-ink(c))
  let inner = wide - panel-inset
  put(panel-inset, panel-inset, ground(c, wide, tall, white))
  let name = context {
    let title = title-text(c, deck.title, ink)
    let most = title-size * metrics(c).title-scale
    let words = if type(deck.title) == str { deck.title.split() } else { (deck.title,) }
    let widest = calc.max(1pt, ..words.map(word => measure(text(size: most, title-text(c, word, ink))).width))
    text(size: calc.max(8pt, most * calc.min(1, 0.98 * inner / widest)), title)
  }
  let tagline = if deck.tagline != none { emph(deck.tagline) }
  let parts = (name, divider(c, inner / 2, c.ink.second), tagline, bold-text(deck.count, ink))
  let credit = if deck.credit != none { fine(c, deck.credit) }
  put(1.5 * panel-inset, 1.5 * panel-inset, box(width: inner, bounded(height: tall - panel-inset, {
    set text(size: words-size)
    grid(columns: 100%, rows: (1fr, auto), align: center + horizon, stack(spacing: 2.5mm, ..parts.filter(part => (
        part != none
      ))), credit)
  })))
}

#let glue-here(c, length, depth) = box(width: length, height: depth, place(center + horizon, fine(
  c,
  c.labels.glue-here,
)))

/// One piece of card, from the top left corner of its first wide panel. `halves` are "back" and "front".
#let piece(c, deck, halves, (width, height, depth, tuck, glue)) = {
  let dust = calc.min(depth, width / 2 - 1mm)
  let (above, below, folds) = ((), (), (((0mm, 0mm), (0mm, height)),))
  // The corners of a flap from `x` to `x + wide`, whose end lies `reach` from `y`.
  let flap(x, wide, y, reach) = ((x, y), (x + taper, y + reach), (x + wide - taper, y + reach), (x + wide, y))
  let (grounds, panels) = ((), ())
  for (index, half) in halves.enumerate() {
    let (x, is-back) = (index * (width + depth), half == "back")
    let (side, end) = (x + width, x + width + depth)
    let arc(x, y, radius, angles) = angles.map(angle => (
      x + radius * calc.cos(angle * 1deg),
      y + radius * calc.sin(angle * 1deg),
    ))
    if is-back {
      let (lid, round) = (-depth - tuck, tuck * 0.7)
      above += ((x, 0mm), (x, -depth), ..arc(x + 0.5mm + round, lid + round, round, range(180, 271, step: 10)))
      above += (..arc(side - 0.5mm - round, lid + round, round, range(270, 361, step: 10)), (side, -depth), (side, 0mm))
      below += flap(x, width, height, depth - 1mm)
      // It shows through the notch.
      if not c.mono {
        grounds.push(put(x + round, lid, rect(width: width - 2 * round, height: tuck, fill: c.ink.accent)))
      }
      folds += (((x, -depth), (side, -depth)), ((x, 0mm), (side, 0mm)))
    } else {
      above += ((x, 0mm), ..arc(x + width / 2, 0mm, notch, range(180, -1, step: -10)), (side, 0mm))
      below += ((x, height), (x, height + depth), (side, height + depth), (side, height))
    }
    above += flap(side + 0.4mm, depth - 0.4mm, 0mm, -dust)
    below += flap(side + 0.4mm, depth - 0.4mm, height, dust)
    folds += (((side, 0mm), (end, 0mm)), ((x, height), (end, height)), ((side, 0mm), (side, height)))
    if index > 0 { folds.push(((x, 0mm), (x, height))) }

    let colored(x, y, wide, tall) = if not c.mono { put(x, y, rect(width: wide, height: tall, fill: c.ink.accent)) }
    grounds.push(colored(x, 0mm, width + depth, height))
    grounds.push(colored(x, if is-back { -depth } else { height }, width, depth))
    panels.push(put(x, 0mm, box(width: width, height: height, (if is-back { back-panel } else { front-panel })(
      c,
      deck,
      width,
      height,
    ))))
    panels.push(put(side, 0mm, rotate(90deg, reflow: true, spine(c, deck.title, height, depth))))
    // The lid folds forward, so its title reads from the front.
    panels.push(if is-back { put(x, -depth, rotate(180deg, spine(c, deck.title, width, depth))) } else { none })
    if is-back { panels.push(put(x, height, glue-here(c, width, depth - 1mm))) } else {
      let cut-out = arc(x + width / 2, -0.1mm, notch, range(180, -1, step: -10))
      panels.push(put(0mm, 0mm, polygon(fill: white, ..cut-out)))
    }
  }
  grounds.join()
  panels.join()
  put(-glue, 0mm, rotate(-90deg, reflow: true, glue-here(c, height, glue)))
  let outline = (..above, ..below.rev(), (-glue, height - taper), (-glue, taper))
  put(0mm, 0mm, polygon(stroke: (paint: black, thickness: cut-line.thickness, join: "round"), ..outline))
  let dashed = (paint: c.ink.rule, thickness: hairline, dash: fold-dashes)
  for (start, end) in folds { put(0mm, 0mm, line(start: start, end: end, stroke: dashed)) }
}

/// A page for each piece, on paper of the size `sheet`.
#let box-pages(c, deck, net) = for halves in net.pieces {
  let measures = net.measures.pairs().map(((name, length)) => (name, length * 1mm)).to-dict()
  let (width, height, depth, tuck, glue) = measures
  // The parts of a card take the front of the box for their page.
  let c = c + (page: c.page + (width: width, height: height, safe: 3mm), from-right: false)
  let (paper-width, paper-height) = (net.sheet.width * 1mm, net.sheet.height * 1mm)
  let (wide, tall) = (glue + halves.len() * (width + depth), height + 2 * depth + tuck)
  let has-room-below = paper-height - tall > notes-height + 18mm
  let (x, y) = (
    (paper-width - wide) / 2 + glue,
    (paper-height - tall - if has-room-below { notes-height } else { 0mm }) / 2,
  )
  let notes(width) = block(width: width, stack(spacing: 2mm, text(size: 8pt, c.labels.box-how), ruler(c)))
  page(width: paper-width, height: paper-height, {
    put(x, y + depth + tuck, piece(c, deck, halves, measures))
    if has-room-below {
      place(bottom + center, dy: -9mm, notes(calc.min(paper-width - 20mm, 150mm)))
    } else if "front" in halves {
      // Over the front there is no lid.
      put(x + (halves.len() - 1) * (width + depth) + 3mm, y, notes(width - 5mm))
    }
  })
}
