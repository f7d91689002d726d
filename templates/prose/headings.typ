// Four ranks of heading, each told from the next by more than its color.
#import "/lib/type.typ": heading-of, label-text, small-size

// In a book, the first two ranks are larger than on a sheet by these factors.
#let book-scale = (1.2, 1.16)

/// For a heading that is not in the outline, such as one within a box.
#let quiet-heading(c, rank, body) = if rank <= 1 {
  label-text(c, body, size: c.size * if "book" in c { book-scale.at(1) } else { 1 })
} else if rank == 2 {
  label-text(c, upper(body), size: calc.max(small-size(c), c.size * 0.92), fill: c.ink.second, tracking: 0.05em)
} else {
  text(weight: if rank == 3 { "bold" } else { "regular" }, style: "italic", fill: c.ink.accent, body)
}

/// `depth` is its place in the outline, and `rank` how it looks. They differ where an author skips a level.
#let ranked-heading(c, element, body) = {
  if element.depth == none { return par(quiet-heading(c, element.rank, body)) }
  let level = c.level + element.depth
  if element.rank == 0 {
    heading-of((title: body), c + (level: level, size: c.size * if "book" in c { book-scale.at(0) } else { 1 }))
  } else {
    heading(level: level, bookmarked: "book" in c and level <= 3, quiet-heading(c, element.rank, body))
  }
}
