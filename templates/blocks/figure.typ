// A picture, with blocks laid over it.
#import "/lib/marks.typ": picture
#import "/lib/native.typ": measure

/// On a small page, blocks that no longer fit their places leave the picture and stand in the order of reading.
#let reflowed(b, c, draw) = {
  if b.blocks == () { return b }
  let height = calc.min(if b.height == none { 1000mm } else { b.height * 1mm }, c.tall * 0.72)
  let fits(pinned) = {
    let (_, _, across, down) = pinned.at("at").map(percent => percent / 100)
    across * c.width > 24mm and draw(pinned, c + (width: across * c.width, flowing: false), measuring: true) <= down * height * 0.95
  }
  // Where they cover little of it, the picture is the point, and stays.
  let covered = b.blocks.map(pinned => pinned.at("at").at(2) * pinned.at("at").at(3)).sum() / 10000
  if covered < 0.4 or b.blocks.all(fits) { return b + (height: height.mm()) }
  let in-order = b.blocks.sorted(key: pinned => (calc.round(pinned.at("at").at(1) / 8), pinned.at("at").at(0)))
  b + (kind: "group", blocks: in-order.map(pinned => pinned + (fill: 0)), columns: ((weight: 1),), gap: none, height: none, fill: 0)
}

#let body(b, c, height, draw) = {
  let (width, stretches) = (c.width, b.fill > 0 or b.height != none)
  let own = if b.picture.drawn { width * 0.45 } else {
    let size = measure(image(b.picture.path))
    width * (size.height / size.width)
  }
  let tall = if height != none { height } else if stretches { 12mm } else { calc.min(own, c.tall * 0.6) }
  // A file keeps its proportions; a template is drawn to fit.
  if not b.picture.drawn { (width, tall) = if own > tall { (width * (tall / own), tall) } else { (width, own) } }
  block(width: c.width, height: if height == none { tall } else { height }, place(center + horizon, block(width: width, height: tall, {
    place(top + left, picture(b.picture, width, tall, alt: b.alt))
    for pinned in if b.at("measuring", default: false) { () } else { b.blocks } {
      let (x, y, across, down) = pinned.at("at").map(percent => percent / 100)
      place(top + left, dx: x * width, dy: y * tall, draw(pinned, c + (width: across * width), height: down * tall))
    }
  })))
}
