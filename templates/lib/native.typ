// What Deckle adds to Typst.

/// Like Typst's own, which stands in for it elsewhere, but blind to counters and so done only once.
#let measure = sys.inputs.at("measure", default: std.measure)

/// Stands for one of a card's own values, and takes the whole block that it is in. `with` makes content of the value.
#let blank(key, with: none) = context metadata((blank: key, with: with, styles: (sys.inputs.styles)()))
