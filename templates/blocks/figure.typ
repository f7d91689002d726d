// A picture, with blocks laid over it.
#import "/lib/marks.typ": picture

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
    for pinned in if height == none and stretches { () } else { b.blocks } {
      let (x, y, across, down) = pinned.at("at").map(percent => percent / 100)
      place(top + left, dx: x * width, dy: y * tall, draw(pinned, c + (width: across * width), height: down * tall))
    }
  })))
}
