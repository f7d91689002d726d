// Pictures in running text.
#import "/lib/marks.typ": picture
#import "/lib/type.typ": hint-text
#import "words.typ": aspect-of

#let gap = (between: 3mm, caption: 1.6mm)
// In shares of the page's body, so that text still finds room beside a picture that gives no size.
#let most-height = (usual: 0.55, asked: 0.85)

/// What its author asked for; else as wide as there is room, or as it stays sharp.
#let width-of(c, image, room) = {
  let asked = if image.width != none {
    if "percent" in image.width { c.width * image.width.percent / 100 } else { image.width.mm * 1mm }
  } else if image.height != none { image.height * 1mm * image.aspect }
  let usual = if image.sharp == none or image.reach != "column" { room } else {
    image.sharp * 1mm * calc.min(1, image.aspect)
  }
  let share = if asked == none and image.reach == "column" { most-height.usual } else { most-height.asked }
  calc.min(if asked == none { usual } else { asked }, room, c.tall * share * image.aspect)
}

#let figure-of(c, element, caption) = {
  let per-row = calc.max(1, calc.min(element.images.len(), calc.floor(c.width / 14mm)))
  let room = (c.width - gap.between * (per-row - 1)) / per-row
  let shown(image) = {
    image.aspect = aspect-of(image.picture)
    let width = width-of(c, image, room)
    picture(image.picture, width, width / image.aspect, alt: image.alt)
  }
  for (index, row) in element.images.chunks(per-row).enumerate() {
    let cells = grid(columns: row.len(), column-gutter: gap.between, align: bottom, ..row.map(shown))
    block(width: 100%, above: gap.between, sticky: caption != none, breakable: false, align(center, cells))
  }
  if caption != none { block(width: 100%, above: gap.caption, align(center, par(hint-text(c, caption)))) }
}
