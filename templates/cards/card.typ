// A card as a page, in the layout that it asks for.
#import "/lib/marks.typ": named
#import "/lib/native.typ": blank
#import "art.typ"
#import "back.typ"
#import "playing.typ"
#import "prompt.typ"
#import "tarot.typ"

#let faces = (art: art.face, back: back.face, playing: playing.face, prompt: prompt.face, tarot: tarot.face)

#let defaults = (
  title: none,
  subtitle: none,
  text: none,
  footer: none,
  corner: none,
  icon: none,
  icon_picture: none,
  art: none,
  art_fit: "fill",
  color: none,
  lines: 0,
  credit: none,
  length: 0,
  shrink: (:),
)

#let least-size = 8pt
/// What each step of shrinking leaves of the size.
#let shrink-step = 0.93

/// A box for one of the card's texts. When the proof finds it overfull, the card is set again with smaller type.
#let frame(shrink, name, body, width: 100%, height: 20mm, size: 10pt, align: top + start) = {
  let steps = shrink.at(name, default: 0)
  let size = calc.max(calc.min(size, least-size), size * calc.pow(shrink-step, steps))
  named("part:" + name, block(width: width, height: height, {
    if steps > 0 { metadata((proof: (shrunk: size.pt()))) }
    place(align, text(size: size, body))
  }))
}

/// One page serves all the cards that differ only in their `blanks`.
#let card-page(c, card, face: none, blanks: ()) = {
  let card = defaults + card
  for key in blanks { card.insert(key, blank(key)) }
  if card.color not in (none, "") { c.ink.accent = rgb(card.color) }
  let face = if face == none { faces.at(card.layout) } else { face }
  page(face(c, card, frame.with(card.shrink)))
}
