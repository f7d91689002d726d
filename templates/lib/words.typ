// The words of a board or a deck in large print, to lie beside a piece that keeps its size.
#import "columns.typ": in-columns, pieces-of
#import "marks.typ": present
#import "reading.typ": reading-pages, words-block
#import "sheet.typ": bordered
#import "type.typ": label-text

// Cards have short lines, and so stand in narrower columns than a board's blocks.
#let least-column = (cards: 55mm, blocks: 70mm)

/// The block's heading over these blocks, or nothing if there is nothing to read.
#let headed(item, blocks) = {
  let group = item + (kind: "group", blocks: blocks, columns: ((weight: 1),), gap: none, frame: false)
  if blocks != () or present(item.title, item.hint, item.tag) != () { group }
}

/// What there is to read in these blocks, without their pictures and their places to write and to put things.
#let readable(blocks) = {
  let words-of(item) = {
    let item = item + (fill: 0, height: none, span: 1, align: none)
    if item.kind in ("group", "figure") { return headed(item, readable(item.blocks)) }
    if item.kind in ("field", "area") and "entries" in item { return item }
    if item.kind in ("field", "area", "page") { return headed(item, ()) }
    if item.kind == "slots" {
      let captions = present(..item.captions).filter(caption => caption != "").dedup()
      return headed(item, if captions == () { () } else { (words-block(captions.join(" · ")),) })
    }
    if item.kind == "track" { item += (columns: none, size: none) }
    if item.kind == "table" { item.slot = false }
    if item.kind == "grid" and item.lines != none { item += (lines: if item.cells == () and item.down == () { 1 }) }
    if item.kind != "fold" { item }
  }
  present(..blocks.map(words-of))
}

#let card-words(c, card) = {
  let name = present(card.corner, card.title).join(" · ")
  let lines = present(
    if name != none { label-text(c, name, size: c.size * 1.1) },
    if card.subtitle != none { emph(card.subtitle) },
    card.text,
    ..card.others,
    if card.footer != none { strong(card.footer) },
  )
  let words = block(width: 100%, inset: (top: 2.5mm), stroke: (top: 0.5pt + c.ink.rule), lines.join(linebreak()))
  words-block(words, site: card.site)
}

#let words-pages(c, words) = bordered(c, c => {
  let c = in-columns(c, if words.cards == () { least-column.blocks } else { least-column.cards })
  c.theme.ornament.cover = none
  reading-pages(c, words, _ => none, c => pieces-of(readable(words.blocks)) + words.cards.map(card-words.with(c)))
})
