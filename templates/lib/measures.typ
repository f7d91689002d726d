// The measures that several templates share. A file's own measures stand at its top.

// The smallest type that the proof accepts. Templates read these as `c.least` and `c.least-fine`.
#let least-type = 8pt
#let least-fine-type = 6.5pt
#let large-type = 14pt
#let large-fine-type = 10pt
// How much more room words need in large print.
#let large-print-growth = 1.5

// Lines to write on.
#let usual-line-pitch = 7.5mm
#let least-line-pitch = 7mm

#let tick-side = 4mm
// Holds a 16 mm die.
#let die-slot = 17.5mm
// Between a frame and what it holds.
#let panel-inset = 3mm
// Around the words in a cell of a table or grid.
#let cell-padding = (x: 1.5mm, y: 1.3mm)
// On a small page, a column narrower than this gives way.
#let least-column = 44mm
// The body of the page that sheets are designed for. On a shorter page, given heights shrink in proportion.
#let design-height = 240mm

// Added to a measured width, so that rounding cannot make the words wrap.
#let leeway = 0.1mm
// Lengths that differ by less than this are equal.
#let rounding = 0.01mm
// Longer than any page.
#let endless = 1000mm

/// A length that holds words, such as a column's least width. It grows in large print.
#let for-type(c, length) = if c.large { length * large-print-growth } else { length }

/// A given height on this page.
#let for-page(c, length) = length * calc.min(1, c.tall / design-height)

/// The line to fold on.
#let fold-stroke(c) = (paint: c.ink.text, thickness: 0.6pt, dash: (4pt, 3pt))
