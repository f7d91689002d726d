// The illustrated deck for the Typst command line. `--input each=1` puts each card on a page of its own.
#let is-single = "each" in sys.inputs
#let (card-width, card-height) = (2.5in, 3.5in)
#let across = if is-single { 1 } else { 3 }
#set page(width: card-width, height: card-height, margin: 0pt) if is-single
#set page(paper: "a4", margin: (x: 9.7mm, y: 15mm)) if not is-single

#let front((title, text, art)) = box(width: card-width, height: card-height, inset: 3mm, stroke: 0.3pt + gray, {
  strong(title)
  image(art, width: 100%, height: 45mm, fit: "cover")
  text
})

#for cards in csv(sys.inputs.at("cards", default: "cards.csv"), row-type: dictionary).chunks(across * across) {
  grid(columns: across, ..cards.map(front))
  pagebreak(weak: true)
}
