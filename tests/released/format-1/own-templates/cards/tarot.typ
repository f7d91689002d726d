#let face(c, card, frame) = frame("title", card.title)
