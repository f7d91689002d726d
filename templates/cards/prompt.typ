// The prompt card: its words as large as the deck allows, under the theme's heading and over the theme's footing.
#import "heading.typ": heading
#import "ornament.typ": footing
#import "parts.typ": *
#import "words.typ": lead, spare-height, words

#let (text-size, name-size) = (15pt, 24pt)
/// The shares of the card's height for its art, for an icon over text, and for an icon alone.
#let (art-share, icon-share, lone-icon-share) = (0.3, 0.17, 0.42)
#let gap = 1.5mm

#let face(c, card, frame) = {
  let (width, height, edge, inner, title-scale) = metrics(c)
  let foot = footing(c, card)
  foot.body
  let to = calc.min(foot.top - gap / 2, height - edge)
  let is-name = card.title != none and is-name-alone(card) and card.stats == ()
  let head = heading(c, if is-name { card + (title: none) } else { card }, frame, c.page.safe + 1mm)
  head.body
  let y = head.foot
  if not is-name {
    let under = lead(c, card, frame, y, edge, side-of(c))
    under.body
    (y, card) = (under.foot, card + (type: none, subtitle: none))
  }
  let spare = spare-height(card, inner, to - y)
  if is-name {
    let name = title-text(c, card.title, strong-ink(c))
    put(edge, y, frame(
      "name",
      width: inner,
      height: spare,
      size: name-size * title-scale,
      align: horizon + center,
      name,
    ))
    y += spare
  } else if card.art != none {
    let tall = calc.min(height * art-share * picture-share(card), spare)
    put(edge, y, art-of(card, inner, tall))
    y += tall + gap
  } else if has-sign(card) and card.text == none and card.lines == 0 {
    let side = calc.min(inner * 0.8, height * lone-icon-share, spare)
    put((width - side) / 2, y + (spare - side) / 2, sign(c, card, side))
    y += spare
  } else if has-sign(card) {
    let side = calc.min(height * icon-share * picture-share(card), spare)
    put-start(c, if side-of(c) == center { (width - side) / 2 } else { edge }, y + gap / 2, sign(c, card, side))
    y += side + gap
  }
  words(c, card, frame, y, to, side: if card.text == none { center } else { side-of(c) })
}
