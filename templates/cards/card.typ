// A card as a page, in the design that it asks for.
#import "/lib/marks.typ": is-rtl, named
#import "/lib/native.typ": blank
#import "/lib/shapes.typ": clamp
#import "parts.typ": letter-width, usual-text-size
#import "art.typ"
#import "back.typ"
#import "credits.typ"
#import "full-art.typ"
#import "game.typ"
#import "oracle.typ"
#import "playing.typ"
#import "prompt.typ"
#import "tarot.typ"

#let designs = (
  art: art,
  back: back,
  credits: credits,
  full-art: full-art,
  game: game,
  oracle: oracle,
  playing: playing,
  prompt: prompt,
  tarot: tarot,
)

#let defaults = (
  title: none,
  subtitle: none,
  text: none,
  footer: none,
  corner: none,
  type: none,
  cost: none,
  stats: (),
  icon: none,
  icon_picture: none,
  art: none,
  art_fit: "fill",
  color: none,
  lines: 0,
  credit: none,
  length: 0,
  // Whether `text` holds labeled paragraphs or flavor too.
  has_paragraphs: false,
  // About how many letters each of the short texts has.
  letters: (:),
  // The texts that run from the right; "card" stands for the card as a whole.
  from_right: (),
  // The type sizes that the whole deck keeps to, in points, and the steps that this card has had to shrink from there.
  sizes: (:),
  shrink: (:),
)

#let least-size = 8pt
/// What each step of shrinking leaves of the size.
#let shrink-step = 0.93

#let size-of(card, name, most) = {
  let usual = if name in card.sizes { calc.min(most, card.sizes.at(name) * 1pt) } else { most }
  calc.max(calc.min(most, least-size), usual * calc.pow(shrink-step, card.shrink.at(name, default: 0)))
}

/// A box for one of the card's texts. When the proof finds it overfull, the card is set again with smaller type.
#let frame(card, name, body, width: 100%, height: 20mm, size: 10pt, align: top + start) = {
  let size = size-of(card, name, size)
  named("part:" + name, block(width: width, height: height, {
    if name in card.shrink { metadata((proof: (shrunk: size.pt()))) }
    set text(dir: if name in card.from_right { rtl } else { ltr }) if card.from_right != ()
    place(align, text(size: size, body))
  }))
}

/// One page serves all the cards that differ only in their `blanks`.
#let card-page(c, card, face: none, blanks: ()) = {
  let card = defaults + card
  let frame = frame.with((sizes: card.sizes, shrink: card.shrink, from_right: card.from_right))
  for key in blanks { card.insert(key, blank(key)) }
  if card.color not in (none, "") { c.ink.accent = rgb(card.color) }
  c.from-right = is-rtl(c) or "card" in card.from_right
  if face == none {
    let design = dictionary(designs.at(card.layout))
    // Designs look at the size that the text has come to, since a picture gives way to small type.
    card.text-most = design.at("text-size", default: 14pt) * clamp(c.size / usual-text-size, 0.9, 1.15)
    card.text-size = size-of(card, "text", card.text-most)
    card.letter-width = letter-width(c)
    face = design.face
  }
  set text(dir: rtl) if c.from-right
  page(face(c, card, frame))
}
